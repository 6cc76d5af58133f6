package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
		case entry.IsDir() && slices.Contains([]string{"testdata", "clients", ".git"}, entry.Name()):
			return fs.SkipDir
		case slices.Contains([]string{".go", ".peg", ".mod", ".sum", ".txt"}, filepath.Ext(path)):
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

// edit replaces a text that ptx.peg has.
func (p project) edit(before, after string) {
	p.Helper()
	grammar := p.read("ptx.peg")
	if !strings.Contains(grammar, before) {
		p.Fatalf("ptx.peg does not have:\n%s", before)
	}
	p.write("ptx.peg", strings.Replace(grammar, before, after, 1))
}

// followGuide makes each edit that docs/grammar.md shows.
func (p project) followGuide() {
	guide := project{p.T, cases.Root()}.read("docs/grammar.md")
	for _, block := range strings.Split(guide, "```diff\n")[1:] {
		diff, _, _ := strings.Cut(block, "```")
		var before, after string
		for line := range strings.Lines(diff) {
			text := line[min(1, len(line)-1):]
			if line[0] != '+' {
				before += text
			}
			if line[0] != '-' {
				after += text
			}
		}
		p.edit(before, after)
	}
}

// kernel writes a module with one kernel, and returns its path.
func (p project) kernel(header, heading, body string) string {
	version, target, _ := strings.Cut(header, " ")
	p.write("k.ptx", ".version "+version+"\n.target "+target+"\n.address_size 64\n.entry k"+heading+
		"\n{\n.reg .b32 a;\n.reg .pred p;\n"+body+"\n}\n")
	return "k.ptx"
}

func TestTheGuide(t *testing.T) {
	if testing.Short() {
		t.Skip("it rebuilds the project")
	}
	original, p := project{t, cases.Root()}, copyProject(t)
	p.followGuide()
	generated := []string{"grammar/pigeon", "grammar/tuned", "isa/names", "isa/tables", "internal/spec/label/labels", "internal/spec/feature/features", "view/views"}
	for _, name := range generated {
		p.write(name+"_gen.go", "this does not compile")
	}
	p.expect("", "go", "run", "-trimpath", "./internal/tools/generate")

	changed := 0
	for _, name := range generated {
		changed += newLines(original.read(name+"_gen.go"), p.read(name+"_gen.go"))
	}
	if changed > 3000 {
		t.Errorf("a few new rules change %d generated lines", changed)
	}

	ptxpeg := filepath.Join(p.dir, "ptxpeg.exe")
	p.expect("", "go", "build", "-trimpath", "-o", ptxpeg, "./cmd/ptxpeg")
	testRelease(p, ptxpeg)
	testInstruction(p, ptxpeg)
	testBranch(p, ptxpeg)
	testStore(p, ptxpeg)
	testDirectives(p, ptxpeg)
}

// newLines counts the lines of after that before does not have below the same line. A real diff gives up on files this long.
func newLines(before, after string) (count int) {
	known := map[[2]string]bool{}
	previous := ""
	for line := range strings.Lines(before) {
		known[[2]string{previous, line}], previous = true, line
	}
	for line := range strings.Lines(after) {
		if !known[[2]string{previous, line}] {
			count++
		}
		previous = line
	}
	return count
}

// survivesJSON checks a valid module, and looks for want in it after fmt, and again after a trip through JSON.
func (p project) survivesJSON(ptxpeg, valid, want string) {
	p.Helper()
	if output := p.expect("", ptxpeg, "check", valid); output != "" {
		p.Errorf("check says of a valid module:\n%s", output)
	}
	p.write("k.json", p.expect("", ptxpeg, "parse", "--format", "json", valid))
	p.expect(p.expect(want, ptxpeg, "fmt", valid), ptxpeg, "fmt", "--from-json", "k.json")
}

func testRelease(p project, ptxpeg string) {
	const tooMuchShared = ".shared .b8 s[65537]; st.shared.b8 [s], a;"
	p.expect("PTX 9.6: came with CUDA 13.6", ptxpeg, "isa", "9.6")
	p.expect("error: `sm_130` needs PTX 9.6", ptxpeg, "check", p.kernel("9.5 sm_130", "()", ""))
	p.expect("error: `k` uses 65537 bytes of static shared memory", ptxpeg, "check", p.kernel("9.6 sm_130a", "()", tooMuchShared))
	p.expect("sm_130 has no room for 1025 threads", ptxpeg, "check", p.kernel("9.6 sm_130", "() .maxntid 1025", ""))
	p.expect("error: `%dieid` needs sm_130", ptxpeg, "check", p.kernel("9.6 sm_90", "()", "mov.u32 a, %dieid;"))
	p.expect("error: `.bf16` needs PTX 9.6", ptxpeg, "check", p.kernel("9.5 sm_90", "()", ".reg .bf16 h;"))
	p.expect("error: `h` is .bf16", ptxpeg, "check", p.kernel("9.6 sm_90", "()", ".reg .bf16 h; add.f16 h, h, h;"))

	valid := p.kernel("9.6 sm_130a", "()", ".reg .bf16 h; add.bf16 h, h, h; mov.u32 a, %dieid;")
	p.expect("1 .bf16", ptxpeg, "info", valid)
	p.survivesJSON(ptxpeg, valid, "%dieid")
}

func testInstruction(p project, ptxpeg string) {
	p.expect("bswap{.pairs}.type d, a{, mask};", ptxpeg, "isa", "bswap")
	p.expect("Pairs bool", "go", "doc", "./view", "Bswap")
	p.expect("error: unknown instruction `bswapp`; did you mean `bswap`?", ptxpeg, "parse", p.kernel("9.6 sm_90", "()", "bswapp.b32 a, a;"))
	p.expect("error: `bswap.b32` needs PTX 9.6", ptxpeg, "check", p.kernel("9.5 sm_90", "()", "bswap.b32 a, a;"))
	p.expect("error: `.pairs` needs sm_100", ptxpeg, "check", p.kernel("9.6 sm_90", "()", "bswap.pairs.b32 a, a;"))
	p.expect("error: operand 3", ptxpeg, "check", p.kernel("9.6 sm_90", "()", "bswap.b32 a, a, 256;"))

	valid := p.kernel("9.6 sm_100", "()", "bswap.b32.pairs a, a, 3;")
	p.expect("bswap.b32.pairs D=a A=a Mask=3  <Bswap>", ptxpeg, "parse", "--format", "tree", valid)
	p.survivesJSON(ptxpeg, valid, "bswap.b32.pairs")
}

func testBranch(p project, ptxpeg string) {
	p.expect("error: `a` is a register, but `jmpz` needs a label", ptxpeg, "check", p.kernel("9.6 sm_90", "()", "jmpz a;"))

	valid := p.kernel("9.6 sm_90", "()", "again: add.u32 a, a, 1; @p jmpz again; ret;")
	p.expect(`{"from":0,"to":0,"kind":"branch"}`, ptxpeg, "cfg", "--format", "json", valid)
	p.expect(`{"from":0,"to":1,"kind":"fallthrough"}`, ptxpeg, "cfg", "--format", "json", valid)
	p.expect(`"control":2`, ptxpeg, "info", "--json", valid)
	p.survivesJSON(ptxpeg, valid, "@p jmpz \tagain;")
}

func testStore(p project, ptxpeg string) {
	p.expect("error: `n` is an input parameter, which cannot be written",
		ptxpeg, "check", p.kernel("9.6 sm_90", "(.param .u32 n)", "stz.param.b32 [n];"))

	valid := p.kernel("9.6 sm_90", "()", ".shared .align 8 .b8 s[8]; stz.shared.b64 [s];")
	p.expect(`"stores":{"shared":1}`, ptxpeg, "info", "--json", valid)
	p.expect("stores 8 bytes of .shared memory", ptxpeg, "isa", "stz.shared.b64")
	p.survivesJSON(ptxpeg, valid, "stz.shared.b64 \t[s];")
}

func testDirectives(p project, ptxpeg string) {
	p.expect("error: `.maxl2size` needs sm_100", ptxpeg, "check", p.kernel("9.6 sm_90", "() .maxl2size 4", ""))
	p.expect("error: a value of `.maxl2size` must be from 1 to 1024", ptxpeg, "check", p.kernel("9.6 sm_100", "() .maxl2size 1025", ""))
	p.expect("error: `.restrict` needs PTX 9.6", ptxpeg, "check", p.kernel("9.5 sm_90", "(.param .u64 .restrict q)", ""))
	p.expect("error: `cold` needs PTX 9.6", ptxpeg, "check", p.kernel("9.5 sm_90", "()", `.pragma "cold";`))

	valid := p.kernel("9.6 sm_100", "(.param .u64 .restrict q) .maxl2size 64", `.pragma "cold";`)
	p.expect(".maxl2size 64", ptxpeg, "info", valid)
	p.survivesJSON(ptxpeg, valid, ".param .u64 .restrict q\n)\n.maxl2size 64\n")
}

func TestAnEditThatBreaksProgramsIsRefused(t *testing.T) {
	for _, edit := range []struct{ before, after, lost string }{
		{`CacheHint  ← ".L2::cache_hint"`, `CacheHint  ← ".L2::cache_hint" / ".L1::cache_hint"`, "view: type Ld struct, Hint bool"},
		{`ClampOrWrap ← ".clamp"`, `ClampOrWrap ← ".Clamp" / ".clamp"`, `isa: const Clamp Modifier = ".clamp"`},
	} {
		p := project{t, t.TempDir()}
		p.write("ptx.peg", project{t, cases.Root()}.read("ptx.peg"))
		p.edit(edit.before, edit.after)
		t.Chdir(cases.Root())
		files, err := generate(filepath.Join(p.dir, "ptx.peg"))
		if err != nil {
			t.Fatal(err)
		}
		exported, err := exportedAPI(files)
		if err != nil {
			t.Fatal(err)
		}
		if err := exported.refuseLosses(); err == nil || !strings.Contains(err.Error(), edit.lost) {
			t.Errorf("%s: got %v, want the loss of %s", edit.after, err, edit.lost)
		}
	}
}
