package batch

import (
	"cmp"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// item is a module or, in its place in the order, what went wrong in finding modules.
type item struct {
	module *input.Module
	err    error
}

// size is how much text will be read. None is of a module past the limit.
func (it item) size() int64 {
	if it.module == nil || it.module.Size > parser.MaxSize {
		return 0
	}
	return it.module.Size
}

func (r *Runner) find(paths []string) (items []item) {
	var others []string // the targets that were passed over
	taken := false
	for _, path := range paths {
		refused := ""
		for module, err := range r.modulesAt(path) {
			if err == nil && r.isOutput(module) {
				return []item{{err: overwrites(module)}}
			}
			if err == nil && r.Rewrites && module.Number != 0 {
				if refused != module.Path {
					refused = module.Path
					items = append(items, item{err: fmt.Errorf("%s is a binary or a listing, and is never rewritten; `ptxpeg extract -o DIR` writes its modules out", refused)})
				}
				continue
			}
			if err == nil && r.Archs != nil {
				if target, known := targetOf(module); known && !r.wants(target) {
					others = append(others, target.String())
					continue
				}
			}
			items, taken = append(items, item{module, err}), taken || err == nil
		}
	}
	if !taken && others != nil {
		items = append(items, item{err: r.noneForArch(others)})
	}
	return items
}

func (r *Runner) modulesAt(path string) iter.Seq2[*input.Module, error] {
	if path == "-" {
		return input.Read("<stdin>", r.Stdin)
	}
	if r.Extensions != nil {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return input.Folder(path, r.Extensions...)
		}
	}
	return input.Modules(path)
}

// wants follows cuobjdump, for which sm_90 also stands for sm_90a.
func (r *Runner) wants(target isa.Target) bool {
	return slices.Contains(r.Archs, target) || slices.Contains(r.Archs, isa.Target{Number: target.Number})
}

// targetOf returns what the module's container says or, for a text file, its header. A module that says nothing
// is worked on, so that its errors show.
func targetOf(module *input.Module) (target isa.Target, known bool) {
	if module.Target != (isa.Target{}) {
		return module.Target, true
	}
	text, err := module.Text()
	if err != nil {
		return isa.Target{}, false
	}
	for stmt := range parser.StreamString(module.Name, text).Statements() {
		switch stmt := stmt.(type) {
		case *ast.Version:
			continue
		case *ast.Target:
			for _, name := range stmt.Names {
				if target, ok := isa.ParseTarget(name.Name); ok {
					return target, true
				}
			}
		}
		break
	}
	return isa.Target{}, false
}

func (r *Runner) noneForArch(others []string) error {
	var wanted []string
	for _, arch := range r.Archs {
		wanted = append(wanted, arch.String())
	}
	var distinct []string
	for _, other := range others {
		if !slices.Contains(distinct, other) {
			distinct = append(distinct, other)
		}
	}
	return fmt.Errorf("no module is for %s; there is PTX for %s", phrase.Or(wanted), phrase.And(distinct))
}

// Protect has the runner refuse to work if the file at path, which is about to be replaced, is among the inputs.
func (r *Runner) Protect(path string) {
	r.output = nil
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		r.output = info
	}
}

func (r *Runner) isOutput(module *input.Module) bool {
	if r.output == nil {
		return false
	}
	info, err := r.stat(module)
	return err == nil && os.SameFile(info, r.output)
}

// stat describes the file that holds a module.
func (r *Runner) stat(module *input.Module) (fs.FileInfo, error) {
	if stdin, ok := r.Stdin.(fs.File); ok && module.Path == "" {
		return stdin.Stat()
	}
	return os.Stat(module.Path)
}

func overwrites(module *input.Module) error {
	return fmt.Errorf("the output would overwrite the input %s", cmp.Or(module.Path, module.Name))
}
