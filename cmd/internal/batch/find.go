package batch

import (
	"fmt"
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

const stdinName = "<stdin>"

// find returns the modules of the paths that the flags select.
func (r *Runner) find(paths []string) (items []item) {
	var others []isa.Target // of the modules that were passed over
	taken := false
	for _, path := range paths {
		refused := "" // the last binary that was
		for module, err := range r.modulesAt(path) {
			file := path
			if module != nil {
				file = module.Path // which may be in a folder
			}
			if err := r.guardOutput(file); err != nil {
				return []item{{err: err}}
			}
			switch {
			case err != nil:
				items = append(items, item{err: err})
			case r.Rewrites && module.Number != 0:
				if refused != module.Path {
					items, refused = append(items, item{err: neverRewritten(module)}), module.Path
				}
			default:
				if target, other := r.otherTarget(module); other {
					others = append(others, target)
				} else {
					items, taken = append(items, item{module: module}), true
				}
			}
		}
	}
	if !taken && others != nil {
		items = append(items, item{err: fmt.Errorf("no module is for %s; there is PTX for %s", phrase.Or(namesOf(r.Archs)), phrase.And(namesOf(others)))})
	}
	return items
}

func neverRewritten(module *input.Module) error {
	return fmt.Errorf("%s is a binary or a listing, and is never rewritten; `ptxpeg extract -o DIR` writes its modules out", module.Path)
}

func (r *Runner) modulesAt(path string) iter.Seq2[*input.Module, error] {
	if path == "-" {
		return input.Read(stdinName, r.Stdin)
	}
	if r.Extensions != nil {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return input.Folder(path, r.Extensions...)
		}
	}
	return input.Modules(path)
}

// otherTarget returns the module's target if that is not wanted. As for cuobjdump, sm_90 also stands for sm_90a.
func (r *Runner) otherTarget(module *input.Module) (target isa.Target, other bool) {
	if r.Archs == nil {
		return target, false
	}
	target, known := targetOf(module)
	wanted := slices.Contains(r.Archs, target) || slices.Contains(r.Archs, isa.Target{Number: target.Number})
	return target, known && !wanted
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

// namesOf names each of the targets once.
func namesOf(targets []isa.Target) (names []string) {
	for _, target := range targets {
		if !slices.Contains(names, target.String()) {
			names = append(names, target.String())
		}
	}
	return names
}
