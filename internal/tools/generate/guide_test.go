package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

// project is a copy of the project's sources.
type project struct {
	*testing.T
	dir string
}

func copyProject(t *testing.T) project {
	p := project{t, t.TempDir()}
	err := fs.WalkDir(os.DirFS(cases.Root()), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata" || entry.Name() == ".git" && entry.IsDir():
			return fs.SkipDir
		case slices.Contains([]string{".go", ".peg", ".mod", ".sum"}, filepath.Ext(path)):
			p.write(path, project{t, cases.Root()}.read(path))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (p project) read(path string) string {
	data, err := os.ReadFile(filepath.Join(p.dir, path))
	if err != nil {
		p.Fatal(err)
	}
	return string(data)
}

func (p project) write(path, text string) {
	path = filepath.Join(p.dir, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		p.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		p.Fatal(err)
	}
}

// expect runs a command and looks for want in its output. The command must succeed, unless an error is wanted.
func (p project) expect(want string, line ...string) string {
	p.Helper()
	command := exec.Command(line[0], line[1:]...)
	command.Dir = p.dir
	output, err := command.CombinedOutput()
	if !strings.Contains(string(output), want) || (err != nil) != strings.HasPrefix(want, "error: ") {
		p.Fatalf("%s: %v, want %q in:\n%s", command, err, want, output)
	}
	return string(output)
}

// guideEdit returns the text before and after the diff in docs/grammar.md.
func guideEdit(original project) (before, after string) {
	_, diff, _ := strings.Cut(original.read("docs/grammar.md"), "```diff\n")
	diff, _, _ = strings.Cut(diff, "```")
	for line := range strings.Lines(diff) {
		text := line[min(1, len(line)-1):]
		if line[0] != '+' {
			before += text
		}
		if line[0] != '-' {
			after += text
		}
	}
	return before, after
}

func TestTheGuidesExample(t *testing.T) {
	if testing.Short() {
		t.Skip("it rebuilds the project")
	}
	original, p := project{t, cases.Root()}, copyProject(t)
	before, after := guideEdit(original)
	if !strings.Contains(p.read("ptx.peg"), before) {
		t.Fatalf("the guide edits text that ptx.peg does not have:\n%s", before)
	}
	p.write("ptx.peg", strings.Replace(p.read("ptx.peg"), before, after, 1))
	generated := []string{"grammar/pigeon", "grammar/tuned", "isa/names", "isa/tables", "internal/label/labels", "view/views"}
	for _, name := range generated {
		p.write(name+suffix, "this does not compile")
	}
	p.expect("", "go", "run", "-trimpath", "./internal/tools/generate")

	changed := 0
	for _, name := range generated {
		for _, edit := range udiff.Lines(original.read(name+suffix), p.read(name+suffix)) {
			changed += strings.Count(edit.New, "\n") + strings.Count(original.read(name + suffix)[edit.Start:edit.End], "\n")
		}
	}
	if changed > 500 {
		t.Errorf("one new instruction changes %d generated lines", changed)
	}

	ptxpeg := filepath.Join(p.dir, "ptxpeg.exe")
	p.expect("", "go", "build", "-trimpath", "-o", ptxpeg, "./cmd/ptxpeg")
	module := func(version, target, statement string) string {
		p.write("k.ptx", ".version "+version+"\n.target "+target+"\n.entry k() {\n.reg .b32 a;\n"+statement+"\n}\n")
		return "k.ptx"
	}
	p.expect("bswap{.pairs}.type d, a{, mask};", ptxpeg, "isa", "bswap")
	p.expect("Pairs bool", "go", "doc", "./view", "Bswap")
	p.expect("error: unknown instruction `bswapp`; did you mean `bswap`?", ptxpeg, "parse", module("9.5", "sm_90", "bswapp.b32 a, a;"))
	p.expect("error: `bswap.b32` needs PTX 9.5", ptxpeg, "check", module("9.4", "sm_90", "bswap.b32 a, a;"))
	p.expect("error: `.pairs` needs sm_100", ptxpeg, "check", module("9.5", "sm_90", "bswap.pairs.b32 a, a;"))
	p.expect("error: operand 3", ptxpeg, "check", module("9.5", "sm_90", "bswap.b32 a, a, 256;"))

	valid := module("9.5", "sm_100", "bswap.b32.pairs a, a, 3;")
	p.expect("", ptxpeg, "check", valid)
	p.expect("bswap.b32.pairs D=a A=a Mask=3  <Bswap>", ptxpeg, "parse", "--format", "tree", valid)
	p.write("k.json", p.expect(`"bswap"`, ptxpeg, "parse", "--format", "json", valid))
	p.expect(p.expect("bswap.b32.pairs", ptxpeg, "fmt", valid), ptxpeg, "fmt", "--from-json", "k.json")
}
