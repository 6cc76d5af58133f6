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
		if err := r.guardOutput(path); err != nil {
			return []item{{err: err}}
		}
		for file, err := range r.filesAt(path) {
			if err != nil {
				items = append(items, item{err: err})
				continue
			}
			if err := r.guardOutput(file.Path); err != nil { // it may be in a folder
				return []item{{err: err}}
			}
			for _, it := range r.itemsOf(file, file.Name == path) {
				if target, other := r.otherTarget(it.module); other {
					others = append(others, target)
				} else {
					items, taken = append(items, it), taken || it.module != nil
				}
			}
		}
	}
	if !taken && others != nil {
		wanted, present := phrase.Or(isa.TargetNames(r.Archs)), phrase.And(isa.TargetNames(others))
		items = append(items, item{err: fmt.Errorf("no module is for %s; there is PTX for %s", wanted, present)})
	}
	return items
}

// itemsOf returns the modules and the errors of a file, which the user has named or which is in a folder.
func (r *Runner) itemsOf(file *input.File, named bool) (items []item) {
	for module, err := range file.Modules() {
		if err == nil && module.Number != 0 && r.Rewrites && (named || !r.ReadsBinaries) {
			return []item{{err: neverRewritten(module)}}
		}
		if !r.excuses(file, err) {
			items = append(items, item{module, err})
		}
	}
	if len(items) >= largeBinary {
		if r.large == nil {
			r.large = map[string]bool{}
		}
		r.large[file.Name] = true
	}
	if r.OnFile != nil {
		r.OnFile(file)
	}
	return items
}

func neverRewritten(module *input.Module) error {
	return fmt.Errorf("%s is a binary or a listing, and is never rewritten; `ptxpeg extract -o DIR` writes its modules out", module.Path)
}

func (r *Runner) filesAt(path string) iter.Seq2[*input.File, error] {
	if path == "-" {
		return func(yield func(*input.File, error) bool) { yield(input.ReadFile(stdinName, r.Stdin)) }
	}
	if r.Extensions != nil {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return input.FilesNamed(path, r.Extensions...)
		}
	}
	return input.Files(path)
}

// WantsTarget reports whether --arch takes code for a target. As for cuobjdump, sm_90 also stands for sm_90a.
func (r *Runner) WantsTarget(target isa.Target) bool {
	return r.Archs == nil || slices.Contains(r.Archs, target) || slices.Contains(r.Archs, isa.Target{Number: target.Number})
}

// otherTarget returns the target of a module, which may be nil, if that target is not wanted.
func (r *Runner) otherTarget(module *input.Module) (target isa.Target, other bool) {
	if r.Archs == nil || module == nil {
		return target, false
	}
	target, known := targetOf(module)
	return target, known && !r.WantsTarget(target)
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
