package lineinfo_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/parser"
)

func Example() {
	m, _ := parser.ParseReader("k.ptx", strings.NewReader(`
		.version 9.2
		.target sm_90
		.entry k() {
			.loc 1 6 3
			.loc 2 134 49, function_name sync, inlined_at 1 6 3
			bar.sync 0;
			.loc 1 7 1
			ret;
		}
		.file 1 "/src/caf\303\251.cu"
		.file 2 "/cuda/sync.h"`))
	files := lineinfo.FilesOf(m)
	for fn := range m.Functions() {
		for in, place := range lineinfo.Instructions(fn) {
			fmt.Println(in.Mnemonic, files.Brief(place), files.Position(place.Outermost()))
		}
	}
	// Output:
	// bar.sync sync.h:134 from café.cu:6 /src/café.cu:6:3
	// ret café.cu:7 /src/café.cu:7:1
}

func TestNames(t *testing.T) {
	for _, test := range []struct{ dir, name, want string }{
		{"", `C:\\src\\new\\k.cu`, `C:\src\new\k.cu`},
		{"", `C:\src\new\k.cu`, `C:\src\new\k.cu`},
		{"", `C:\temp\a.cu`, `C:\temp\a.cu`},
		{"", `C:\temp\test.cu`, `C:\temp\test.cu`},
		{"", `\\server\share\k.cu`, `\\server\share\k.cu`},
		{"", `a\tb\033.cu`, "a\tb\x1b.cu"},
		{"", `\377.cu`, "\xff.cu"},
		{"", `ends\`, `ends\`},
		{"", "", "file 1"},
		{`/caf\303\251`, "k.cu", "/café/k.cu"},
		{"/src", "/k.cu", "/k.cu"},
		{"/src", `D:\\k.cu`, `D:\k.cu`},
	} {
		file := &ast.File{Index: 1, Name: &ast.StringLit{Value: test.name}}
		if test.dir != "" {
			file.Dir = &ast.StringLit{Value: test.dir}
		}
		var files lineinfo.Files
		files.Read(file)
		if got := files.Name(1); got != test.want {
			t.Errorf("%s %s: got %q, want %q", test.dir, test.name, got, test.want)
		}
	}
}

func TestChains(t *testing.T) {
	const in = ", function_name f, inlined_at "
	for locs, want := range map[string][]uint32{
		"1 0 0": nil,
		"1 1 0;1 2 0" + in + "1 1 0;1 3 0" + in + "1 2 0":                           {3, 2, 1},
		"1 2 0" + in + "1 1 0;1 2 0" + in + "1 9 0;1 3 0" + in + "1 2 0":            {3, 2, 9},
		"1 1 0;1 0 0" + in + "1 1 0":                                                {1},
		"1 1 0;1 0 0" + in + "1 1 0;1 3 0" + in + "1 0 0":                           {3, 1},
		"1 5 0;" + "1 1 0" + in + "1 5 0" + strings.Repeat(";1 1 0"+in+"1 1 0", 99): append(slices.Repeat([]uint32{1}, lineinfo.MaxChain-1), 5),
	} {
		text := ".version 9.2\n.target sm_90\n.entry k() { {\n.loc " + strings.ReplaceAll(locs, ";", "\n.loc ") + "\n} ret; }"
		m, err := parser.ParseReader("k.ptx", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		fn := m.Stmts[2].(*ast.Function)
		var got []uint32
		for place := range lineinfo.Find(fn, fn.Body.Stmts[1]).Chain() {
			got = append(got, place.Line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got lines %v, want %v", locs, got, want)
		}
	}
}
