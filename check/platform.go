package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/isa"
)

// platform holds the version and the target that a module is checked against.
type platform struct {
	version          isa.Version
	target           isa.Target
	highestTarget    uint16 // the highest number so far, since a body may have a .target of its own
	addressBits      int    // 0 without .address_size
	skipRequirements bool   // versions and targets are not checked, as when the header is wrong
	newerTarget      bool   // the module is newer, and so is its target
	newer            bool   // the .version is newer than the grammar, and the check is lenient

	textureMode         *ast.Ident // the option of .target that chose it, or nil
	independentTextures bool       // that option is texmode_independent
	debug               *ast.Ident

	order                 astutil.HeaderOrder
	hasVersion, hasTarget bool

	// earlyTarget is a target that the module's version does not have yet, and targetSince is its first version. ptxas
	// refuses such a target only once the module declares a name.
	earlyTarget *ast.Ident
	targetSince isa.Version

	required *requirements // nil unless the caller wants the lowest header
}

// compareTargets orders targets by number, and then plain before "f" before "a".
func compareTargets(a, b isa.Target) int {
	const suffixes = "fa"
	return cmp.Or(cmp.Compare(a.Number, b.Number),
		cmp.Compare(strings.IndexByte(suffixes, a.Suffix), strings.IndexByte(suffixes, b.Suffix)))
}

func anyAllows(alternatives []isa.Requirement, v isa.Version, t isa.Target) bool {
	return slices.ContainsFunc(alternatives, func(r isa.Requirement) bool { return r.Allows(v, t) })
}

// meets reports whether the module meets one of the alternatives, and records that it needs to.
func (p *platform) meets(alternatives ...isa.Requirement) bool {
	p.required.add(alternatives...)
	return p.allows(alternatives)
}

// allows is like meets, but records nothing. It also reports true if the alternatives cannot be checked.
func (p *platform) allows(alternatives []isa.Requirement) bool {
	return p.skipRequirements || anyAllows(alternatives, p.version, p.target) || slices.ContainsFunc(alternatives, p.mayHave)
}

// has reports whether the module's version and target have a feature. Unlike meets, it does not record that the module
// needs the feature.
func (p *platform) has(r isa.Requirement) bool { return r.Allows(p.version, p.target) }

// errorSince reports something that ptxas refuses from the given version on. In an older module it is only a warning,
// because the toolkit that made the module accepts it.
func (c *checker) errorSince(version isa.Version, kind diag.Code, at ast.Node, format string, args ...any) report {
	if c.version >= version {
		return c.errorf(kind, at, format, args...)
	}
	return c.warnf(kind, at, format, args...).note(nil, "the ptxas of CUDA %s refuses this, though older ones take it", isa.Newest().CUDA())
}

// require reports an error unless the module meets one of the alternatives. What is the feature's name in the message.
func (c *checker) require(at ast.Node, what string, alternatives ...isa.Requirement) report {
	c.required.add(alternatives...)
	return c.reportIfUnmet(at, what, alternatives...)
}

// reportIfUnmet is like require, but does not affect the lowest header. Of the alternatives, it explains the first that
// only needs a later version, or else the first.
func (c *checker) reportIfUnmet(at ast.Node, what string, alternatives ...isa.Requirement) report {
	if c.allows(alternatives) {
		return report{}
	}
	nearest := max(0, slices.IndexFunc(alternatives, func(r isa.Requirement) bool {
		return r.Allows(max(r.Version, c.version), c.target)
	}))
	unmet := alternatives[nearest]
	c.harmlessErrors++
	return c.errorf(c.unmetCode(unmet), at, "%s %s", what, c.describeUnmet(unmet))
}

func (c *checker) unmetCode(r isa.Requirement) diag.Code {
	switch {
	case r.Removed:
		return code.Removed
	case r.Allows(max(r.Version, c.version), c.target):
		return code.NeedsVersion
	}
	return code.NeedsTarget
}

// describeUnmet says what r needs, and what the module has instead.
func (c *checker) describeUnmet(r isa.Requirement) string {
	var wanted, actual []string
	if r.Removed && r.Version > 0 || c.version < r.Version {
		wanted = append(wanted, "PTX "+r.Version.String()+" or later")
		actual = append(actual, "is PTX "+c.version.String())
	}
	if len(r.Targets) > 0 && (r.Removed || !slices.ContainsFunc(r.Targets, c.target.Includes)) {
		wanted = append(wanted, describeTargets(r.Targets))
		actual = append(actual, "targets "+c.target.String())
	}
	if r.Removed {
		return fmt.Sprintf("does not exist in %s; this module %s", describeRemoval(r), phrase.And(actual))
	}
	return fmt.Sprintf("needs %s; this module %s", phrase.And(wanted), phrase.And(actual))
}

// describeRemoval names the version and the targets from which a feature no longer exists.
func describeRemoval(r isa.Requirement) string {
	var parts []string
	if r.Version > 0 {
		parts = append(parts, "PTX "+r.Version.String()+" or later")
	}
	if len(r.Targets) > 0 {
		parts = append(parts, describeTargets(r.Targets))
	}
	return strings.Join(parts, " on ")
}

func describeTargets(targets []isa.Target) string {
	var names, families []string
	for _, t := range targets {
		switch t.Suffix {
		case 0:
			names = append(names, t.String()+" or later")
		case 'f':
			families = append(families, t.String())
		default:
			names = append(names, t.String())
		}
	}
	if len(families) > 0 {
		names = append(names, "an `a` or `f` target in the family of "+phrase.Or(families))
	}
	return phrase.Or(names)
}

// specialRegister checks that the module's version and target have a special register, and that the kernel may read it.
func (c *checker) specialRegister(name *ast.Ident, sym *Symbol) {
	if !c.meets(resolve.SpecialRegister(sym).Requirement) {
		c.require(name, phrase.Code(name.Name), resolve.SpecialRegister(sym).Requirement)
	}
	needed := ast.DirectiveName(resolve.SpecialRegister(sym).Needs)
	if needed != "" && c.Function != nil && c.Function.Kernel && !c.advisor.IsDoubtful(c.Function) &&
		writtenSignature(c.Function).directive(needed) == nil {
		c.errorf(code.Special, name, "a kernel that reads %s needs %s", phrase.Code(name.Name), phrase.Code(needed))
	}
}
