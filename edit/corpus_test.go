package edit_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// With CORPUS set to a folder of folders of PTX files, the tests here run over those and not over the project's
// own. With PTXAS set as well, ptxas assembles each result.
var corpus, ptxas = os.Getenv("CORPUS"), os.Getenv("PTXAS")

func assemble(t *testing.T, m *ast.Module) error {
	if corpus == "" || ptxas == "" {
		return nil
	}
	path := filepath.Join(t.TempDir(), "out.ptx")
	if err := os.WriteFile(path, []byte(printer.String(m)), 0o600); err != nil {
		t.Fatal(err)
	}
	arch := m.Target().Arch()
	arch.Number = max(arch.Number, 75)
	args := []string{"-O0", "-arch=" + arch.String(), path, "-o", os.DevNull}
	if m.Version().Number >= 31 {
		args = append(args, "-c")
	}
	if output, err := exec.Command(ptxas, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%.500s", output)
	}
	return nil
}

func wantAssembled(t *testing.T, m *ast.Module) {
	t.Helper()
	if err := check.Module(m); err != nil {
		t.Fatal(err)
	}
	if err := assemble(t, m); err != nil {
		t.Error(err)
	}
}

// eachValidModule runs a test for each file. If the test's result does not assemble, the file must not either.
func eachValidModule(t *testing.T, test func(*testing.T, *ast.Module) *ast.Module) {
	paths := cases.Corpus(t)
	if corpus != "" {
		paths = must(filepath.Glob(filepath.Join(corpus, "*", "*.ptx")))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			m := must(parser.ParseFile(path))
			if check.Module(m) != nil {
				t.Skip("it is invalid")
			}
			result := test(t, ast.Clone(m))
			if err := check.Module(result); err != nil {
				t.Fatal(err)
			}
			if err := assemble(t, result); err != nil && assemble(t, m) == nil {
				t.Error(err)
			}
		})
	}
}

// renameSymbols adds a suffix to the name of each symbol that wanted reports true for.
func renameSymbols(t *testing.T, m *ast.Module, wanted func(*check.Symbol) bool) {
	to := map[*ast.Ident]string{}
	for _, sym := range check.Names(m).Defs {
		if wanted(sym) {
			to[sym.Ident] = sym.Name + "$x"
		}
	}
	if err := edit.RenameAll(m, to); err != nil {
		t.Fatal(err)
	}
}

func isExtern(sym *check.Symbol) bool {
	fn, ok := sym.Stmt.(*ast.Function)
	return ok && fn.Linkage == ast.Extern
}

func TestEditsOverCorpus(t *testing.T) {
	eachValidModule(t, func(t *testing.T, m *ast.Module) *ast.Module {
		var registers edit.Registers
		for i, fn := range slices.Collect(m.Functions()) {
			if fn.Body == nil || m.Version().Number < 20 || m.Target().Arch().Number < 20 {
				continue
			}
			edit.Rewrite(fn, func(in *ast.Instruction) []ast.Stmt {
				if in.Class() != isa.ClassLoad || in.Space() == isa.Param {
					return []ast.Stmt{in}
				}
				return []ast.Stmt{edit.Instruction("mov.u32", must(registers.New(fn, isa.U32)), edit.Name("%clock")), in}
			})
			if i >= 8 {
				continue
			}
			err := edit.AddParameter(m, fn, edit.Variable(isa.Param, isa.B32, "added"), func(*ast.Instruction, *ast.Function) ast.Expr { return ast.Int(1) })
			if err != nil && !strings.Contains(err.Error(), "is taken here") && !strings.Contains(err.Error(), "bytes of parameters") {
				t.Error(err)
			}
		}
		renameSymbols(t, m, func(sym *check.Symbol) bool { return !isExtern(sym) })
		return m
	})
}

// A module is merged with a copy of itself that has other strong names, so every other name clashes.
func TestMergeOverCorpus(t *testing.T) {
	eachValidModule(t, func(t *testing.T, m *ast.Module) *ast.Module {
		other := ast.Clone(m)
		renameSymbols(t, other, func(sym *check.Symbol) bool {
			switch stmt := sym.Stmt.(type) {
			case *ast.Function:
				return stmt.Linkage == ast.Visible || stmt.Kernel && stmt.Linkage == ""
			case *ast.Declaration:
				return stmt.Linkage == ast.Visible
			}
			return false
		})
		merged, err := edit.Merge(m, other)
		if d, ok := errors.AsType[*diag.Diagnostic](err); ok && d.Code == "too-large" {
			t.Skip("two copies do not fit")
		} else if err != nil {
			t.Fatal(err)
		}
		return merged
	})
}

func BenchmarkEdits(b *testing.B) {
	m := must(parser.ParseFile(cases.Large(b)[0]))
	fn := slices.Collect(m.Kernels())[0]
	run := func(name string, f func() error) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(m.Source.Text)))
			for b.Loop() {
				if err := f(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("Rename", func() error { return edit.Rename(m, fn.Name, fn.Name.Name+"x") })
	run("Merge", func() error {
		_, err := edit.Merge(m, edit.Module(m.Version().Number, m.Target().Arch(), edit.Kernel("other")))
		return err
	})
}
