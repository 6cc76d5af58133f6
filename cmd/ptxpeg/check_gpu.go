package main

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// codeGPU is also the code that package check gives a module that does not compile for the GPU.
const codeGPU diag.Code = "gpu"

// gpuChecker implements "check --gpu". A module that is not part of a binary must compile for the GPU. In a binary,
// each fatbin must have machine code or PTX that the GPU can use, and the rest of the fatbin does not matter.
type gpuChecker struct {
	gpu isa.Target // zero without --gpu

	// compiledFor has an entry for each module of a binary. Its value is the target that the driver would compile the
	// module for, or zero if the driver would not use the module.
	compiledFor map[*input.Module]isa.Target
}

// isOn reports whether --gpu was given.
func (g *gpuChecker) isOn() bool { return g.gpu != isa.Target{} }

// targetFor returns what a module must compile for, or zero if it need not compile for the GPU.
func (g *gpuChecker) targetFor(module *input.Module) isa.Target {
	if target, inBinary := g.compiledFor[module]; inBinary {
		return target
	}
	return g.gpu
}

// checkFile returns errors for the fatbins that the GPU cannot use, with one error for all that have the same contents.
// It also finds the modules that the driver would compile, so it must be called before [gpuChecker.targetFor].
func (g *gpuChecker) checkFile(file *input.File) diag.List {
	if !g.isOn() {
		return nil
	}
	if g.compiledFor == nil {
		g.compiledFor = map[*input.Module]isa.Target{}
	}
	for module, err := range file.Modules() {
		if err == nil && module.Fatbin != nil && module.Name != file.Name { // "libk.so#2" is treated like a text file
			g.compiledFor[module] = isa.Target{}
		}
	}

	var unusable []*input.Fatbin
	for _, fatbin := range g.needed(file.Fatbins()) {
		if g.hasImage(fatbin) {
			continue
		}
		if module := g.bestModule(fatbin); module != nil {
			g.compiledFor[module] = isa.Target{Number: g.gpu.Number, Suffix: module.Target.Suffix}
		} else {
			unusable = append(unusable, fatbin)
		}
	}

	var errs diag.List
	for _, alike := range groupByContents(unusable) {
		message := fmt.Sprintf("%s nothing that %s can use, only %s", batch.FatbinsHave(file, alike), g.gpu, contentsOf(alike[0]))
		d := batch.FileDiagnostic(file, diag.Error, codeGPU, message)
		if modules := alike[0].Modules; len(modules) > 0 {
			d.Notes = []diag.Note{{Message: "the PTX is in " + modules[0].Name + when(len(alike) > 1, ", for example")}}
		}
		errs = append(errs, d)
	}
	return errs
}

// needed returns the fatbins that the driver would load. Where code was compiled with -rdc and linked, it takes the
// linked code if the GPU can run that, and otherwise links the relocatable code again.
func (g *gpuChecker) needed(fatbins []*input.Fatbin) []*input.Fatbin {
	hasLinked := slices.ContainsFunc(fatbins, func(f *input.Fatbin) bool { return f.Linked })
	relinks := slices.ContainsFunc(fatbins, func(f *input.Fatbin) bool { return f.Linked && !g.hasImage(f) })
	hasFinalCode := slices.ContainsFunc(fatbins, func(f *input.Fatbin) bool { return !f.Relocatable })
	return slices.DeleteFunc(slices.Clone(fatbins), func(f *input.Fatbin) bool {
		switch {
		case !f.Relocatable:
			return f.Linked
		case f.Member != "":
			return false // a member of an archive may not have been linked yet, whatever the other members are
		case isOnlyLTO(f):
			return hasFinalCode // the driver never loads LTO IR, only the code that the linker made from it
		}
		return hasLinked && !relinks
	})
}

func isOnlyLTO(fatbin *input.Fatbin) bool {
	return len(fatbin.Modules) == 0 && !slices.ContainsFunc(fatbin.Images, func(i *input.Image) bool { return i.Kind != input.LTOIR })
}

// hasImage reports whether the fatbin has machine code or obfuscated PTX that the GPU can use.
func (g *gpuChecker) hasImage(fatbin *input.Fatbin) bool {
	return slices.ContainsFunc(fatbin.Images, func(image *input.Image) bool {
		return image.Kind == input.MachineCode && image.Target.RunsOn(g.gpu) ||
			image.Kind == input.ObfuscatedPTX && image.Target.CompilesOn(g.gpu)
	})
}

// bestModule returns the module for the newest target that the GPU's driver can compile, or nil.
func (g *gpuChecker) bestModule(fatbin *input.Fatbin) (best *input.Module) {
	for _, module := range fatbin.Modules {
		if module.Target.CompilesOn(g.gpu) && (best == nil || module.Target.Compare(best.Target) > 0) {
			best = module
		}
	}
	return best
}

// groupByContents groups the fatbins that have the same kinds of code for the same targets, and keeps their order.
func groupByContents(fatbins []*input.Fatbin) (groups [][]*input.Fatbin) {
	index := map[string]int{}
	for _, fatbin := range fatbins {
		contents := contentsOf(fatbin)
		if _, seen := index[contents]; !seen {
			index[contents] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[contents]] = append(groups[index[contents]], fatbin)
	}
	return groups
}

// contentsOf describes a fatbin, as "machine code for sm_80 and sm_90, and PTX for sm_90".
func contentsOf(fatbin *input.Fatbin) string {
	images, ptx := input.Describe(fatbin.Images), "PTX for "+phrase.And(ptxTargets(fatbin))
	switch {
	case len(fatbin.Modules) == 0:
		return images
	case len(fatbin.Images) == 0:
		return ptx
	}
	return images + ", and " + ptx
}

func ptxTargets(fatbin *input.Fatbin) []string {
	var targets []isa.Target
	for _, module := range fatbin.Modules {
		targets = append(targets, module.Target)
	}
	return isa.TargetNames(targets)
}
