package check

import (
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Lowest returns the oldest target that has all that m uses, and the oldest version that allows m there.
// Of targets with one number, a plain one is preferred to a family's and that to an architecture's own.
// It reports false if no target has it all.
func Lowest(m *ast.Module) (version isa.Version, target isa.Target, ok bool) {
	_ = Module(m, Lenient(), MaxErrors(1), OnLowest(func(v isa.Version, t isa.Target) { version, target, ok = v, t, true }))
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

func (n *needs) lowest() (isa.Version, isa.Target, bool) {
	first := maps.Collect(isa.Targets())
	for _, target := range slices.SortedFunc(maps.Keys(first), compareTargets) {
		for version := range isa.Versions() {
			if version >= first[target] && n.metBy(version, target) {
				return version, target, true
			}
		}
	}
	return 0, isa.Target{}, false
}
