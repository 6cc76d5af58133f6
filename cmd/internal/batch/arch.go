package batch

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// WantsTarget reports whether --arch selects a target. As in cuobjdump, sm_90 also selects sm_90a.
func (r *Runner) WantsTarget(target isa.Target) bool {
	return r.Archs == nil || slices.Contains(r.Archs, target) || slices.Contains(r.Archs, isa.Target{Number: target.Number})
}

// archFilter applies --arch to the files of one run. It remembers what it has left out, because a run that is left
// with nothing to look at must fail.
type archFilter struct {
	runner      *Runner
	keptAny     bool
	otherPTX    []isa.Target
	otherImages []*input.Image
}

// apply returns the items of a file without the modules for other targets.
func (f *archFilter) apply(file *input.File, items []item) (kept []item) {
	if f.runner.Archs == nil {
		return items
	}
	for _, it := range items {
		if it.module != nil {
			if target, known := targetOf(it.module); known && !f.runner.WantsTarget(target) {
				f.otherPTX = append(f.otherPTX, target)
				continue
			}
			f.keptAny = true
		}
		kept = append(kept, it)
	}
	if f.runner.usesMachineCode(file) {
		for _, fatbin := range file.Fatbins() {
			for _, image := range fatbin.Images {
				if f.runner.WantsTarget(image.Target) {
					f.keptAny = true
				} else {
					f.otherImages = append(f.otherImages, image)
				}
			}
		}
	}
	return kept
}

// err returns an error if --arch has left out all the code that was found.
func (f *archFilter) err() error {
	wanted := phrase.Or(isa.TargetNames(f.runner.Archs))
	switch {
	case f.keptAny:
		return nil
	case f.otherPTX != nil:
		return fmt.Errorf("no module is for %s; there is PTX for %s", wanted, phrase.And(isa.TargetNames(f.otherPTX)))
	case f.otherImages != nil:
		return fmt.Errorf("no code is for %s; there is %s", wanted, input.Describe(f.otherImages))
	}
	return nil
}

// targetOf returns the target that a binary records for the module, or else the one in its .target directive. A module
// with an unknown target is not filtered out, so that its errors are reported.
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
