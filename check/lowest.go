package check

import (
	"maps"
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Lowest returns the oldest target on which m keeps its meaning, and the oldest version that allows m on that target.
// For a valid module, neither is newer than the module's own. Among targets with one number it prefers the plain one,
// then the "f" one, then the "a" one.
//
// It reports false if no target has everything that m uses. If m uses something that the grammar lacks, the result is
// m's own version and target.
func Lowest(m *ast.Module) (version isa.Version, target isa.Target, ok bool) {
	if m == nil {
		m = &ast.Module{}
	}
	_ = Stream(m.Stream(), Lenient(), MaxErrors(1), OnLowest(func(v isa.Version, t isa.Target) { version, target, ok = v, t, true }))
	return version, target, ok
}

// requirements collects what a module needs of its version and target. The methods add and noteUnknown ignore a
// nil receiver.
type requirements struct {
	version isa.Version         // the lowest version
	sm      uint16              // the lowest number of a target
	others  [][]isa.Requirement // one of each list must be met
	partial bool                // the module has something that the grammar lacks, which may need anything
}

func (n *requirements) noteUnknown() {
	if n != nil {
		n.partial = true
	}
}

func (n *requirements) atLeast(version isa.Version, sm uint16) {
	n.version, n.sm = max(n.version, version), max(n.sm, sm)
}

// add records that one of the alternatives must be met. Most requirements are simple lower bounds, and need no list.
func (n *requirements) add(alternatives ...isa.Requirement) {
	if n == nil {
		return
	}
	r := alternatives[0]
	switch isBound := len(alternatives) == 1 && !r.Removed; {
	case isBound && len(r.Targets) == 0:
		n.atLeast(r.Version, 0)
	case isBound && len(r.Targets) == 1 && r.Targets[0].Suffix == 0:
		n.atLeast(r.Version, r.Targets[0].Number)
	case !slices.ContainsFunc(n.others, func(known []isa.Requirement) bool { return slices.EqualFunc(known, alternatives, sameRequirement) }):
		n.others = append(n.others, slices.Clone(alternatives))
	}
}

func sameRequirement(a, b isa.Requirement) bool {
	return a.Version == b.Version && a.Removed == b.Removed && slices.Equal(a.Targets, b.Targets)
}

func (n *requirements) metBy(version isa.Version, target isa.Target) bool {
	unmet := func(alternatives []isa.Requirement) bool { return !anyAllows(alternatives, version, target) }
	return version >= n.version && target.Number >= n.sm && !slices.ContainsFunc(n.others, unmet)
}

// lowest searches up to the module's own header first, and goes beyond it only if the module is not valid there.
func (c *checker) lowest() (isa.Version, isa.Target, bool) {
	if c.required.partial {
		return c.version, c.target, c.hasVersion && c.target != isa.Target{}
	}
	if version, target, ok := c.required.lowestUpTo(c.version, c.highestTarget); ok {
		return version, target, true
	}
	return c.required.lowestUpTo(isa.Newest(), math.MaxUint16)
}

// lowestUpTo returns the first target, and the first version for it, that meet all the requirements within those
// bounds.
func (n *requirements) lowestUpTo(lastVersion isa.Version, lastTarget uint16) (isa.Version, isa.Target, bool) {
	first := maps.Collect(isa.Targets())
	for _, target := range slices.SortedFunc(maps.Keys(first), compareTargets) {
		for version := range isa.Versions() {
			if first[target] <= version && version <= lastVersion && target.Number <= lastTarget && n.metBy(version, target) {
				return version, target, true
			}
		}
	}
	return 0, isa.Target{}, false
}

// pinFeature keeps the lowest header from going below a feature that changed the meaning of some code. Older versions
// and targets accept the same text, so the feature counts only if the module's own header has it.
func (c *checker) pinFeature(r isa.Requirement) {
	if c.required != nil && (c.has(r) || c.version >= r.Version && c.target == isa.Target{}) {
		c.required.add(r)
	}
}

// noteExtern records that the module has an .extern name, which needs relocatable code.
func (c *checker) noteExtern() { c.pinFeature(feature.RelocatableCode) }
