package check

import (
	"maps"
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Lowest returns the oldest target on which m means what it does on its own, and the oldest version that allows m
// there. For a valid module neither is newer than its own. Of targets with one number, a plain one is preferred to
// a family's and that to an architecture's own. It reports false if no target has all that m uses.
// If m has something that the grammar lacks, the result is its own version and target.
func Lowest(m *ast.Module) (version isa.Version, target isa.Target, ok bool) {
	if m == nil {
		m = &ast.Module{}
	}
	_ = Stream(m.Stream(), Lenient(), MaxErrors(1), OnLowest(func(v isa.Version, t isa.Target) { version, target, ok = v, t, true }))
	return version, target, ok
}

// OnLowest calls f with what [Lowest] finds, if anything, so that a stream need be read only once.
// That is before the check returns, and whether or not the module is valid.
func OnLowest(f func(isa.Version, isa.Target)) Option { return func(o *options) { o.onLowest = f } }

// needs gathers what a module asks of its header. A nil *needs ignores it.
type needs struct {
	version isa.Version         // at least
	sm      uint16              // at least
	others  [][]isa.Requirement // one of each list must be met
	partial bool                // the module has something that the grammar lacks, which may need anything
}

func (n *needs) unknown() {
	if n != nil {
		n.partial = true
	}
}

func (n *needs) atLeast(version isa.Version, sm uint16) {
	if n != nil {
		n.version, n.sm = max(n.version, version), max(n.sm, sm)
	}
}

func (n *needs) add(alternatives ...isa.Requirement) {
	if n == nil {
		return
	}
	switch r := alternatives[0]; {
	case len(alternatives) == 1 && !r.Removed && len(r.Targets) == 0:
		n.atLeast(r.Version, 0)
	case len(alternatives) == 1 && !r.Removed && len(r.Targets) == 1 && r.Targets[0].Suffix == 0:
		n.atLeast(r.Version, r.Targets[0].Number)
	case !slices.ContainsFunc(n.others, func(known []isa.Requirement) bool { return slices.EqualFunc(known, alternatives, sameDemand) }):
		n.others = append(n.others, slices.Clone(alternatives))
	}
}

func sameDemand(a, b isa.Requirement) bool {
	return a.Version == b.Version && a.Removed == b.Removed && slices.Equal(a.Targets, b.Targets)
}

func (n *needs) metBy(version isa.Version, target isa.Target) bool {
	unmet := func(alternatives []isa.Requirement) bool { return !anyAllows(alternatives, version, target) }
	return version >= n.version && target.Number >= n.sm && !slices.ContainsFunc(n.others, unmet)
}

// lowest stays within the module's own header if it can.
func (c *checker) lowest() (isa.Version, isa.Target, bool) {
	if c.needs.partial {
		return c.version, c.target, c.hasVersion && c.target != isa.Target{}
	}
	if version, target, ok := c.needs.lowestUpTo(c.version, c.highestTarget); ok {
		return version, target, true
	}
	return c.needs.lowestUpTo(isa.Newest(), math.MaxUint16)
}

func (n *needs) lowestUpTo(lastVersion isa.Version, lastTarget uint16) (isa.Version, isa.Target, bool) {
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

// keepMeaning notes that a feature changed what something does. Older versions and targets take the same text,
// so the feature binds only a module that has it.
func (c *checker) keepMeaning(r isa.Requirement) {
	if c.needs != nil && (c.has(r) || c.version >= r.Version && c.target == isa.Target{}) {
		c.needs.add(r)
	}
}

// linked notes an .extern name, which needs relocatable code.
func (c *checker) linked() { c.keepMeaning(feature.RelocatableCode) }
