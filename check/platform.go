package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/header"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/isa"
)

// platform is what a module is judged against.
type platform struct {
	version       isa.Version
	target        isa.Target
	highestTarget uint16 // the number; a body may have a .target of its own
	addressBits   int    // 0 without .address_size
	unjudged      bool   // the header is at fault, so requirements are not
	newerTarget   bool   // than the grammar, in a module that is newer too
	newer         bool   // than the grammar, and that is allowed

	textureMode         *ast.Ident // the option of .target that chose it, or nil
	independentTextures bool       // that option is texmode_independent
	debug               *ast.Ident

	order                 header.Order
	hasVersion, hasTarget bool

	// ptxas holds a target to the version that brought it only once the module declares a name.
	earlyTarget *ast.Ident
	targetSince isa.Version

	needs *needs // nil unless the lowest header is asked for
}

func compareTargets(a, b isa.Target) int {
	const suffixes = "fa"
	return cmp.Or(cmp.Compare(a.Number, b.Number),
		cmp.Compare(strings.IndexByte(suffixes, a.Suffix), strings.IndexByte(suffixes, b.Suffix)))
}

func anyAllows(alternatives []isa.Requirement, v isa.Version, t isa.Target) bool {
	return slices.ContainsFunc(alternatives, func(r isa.Requirement) bool { return r.Allows(v, t) })
}

// meets reports whether the module meets one of the alternatives.
func (p *platform) meets(alternatives ...isa.Requirement) bool {
	p.needs.add(alternatives...)
	return p.allows(alternatives)
}

// allows reports whether the module meets one of the alternatives, or cannot be judged by them.
func (p *platform) allows(alternatives []isa.Requirement) bool {
	return p.unjudged || anyAllows(alternatives, p.version, p.target) || slices.ContainsFunc(alternatives, p.mayHave)
}

// has reports whether the module's version and target have a feature. Unlike meets, it does not say that the module needs it.
func (p *platform) has(r isa.Requirement) bool { return r.Allows(p.version, p.target) }

// errorSince reports what the ptxas of a version and all later ones refuse, but earlier ones took. In a module of
// an earlier version that is only a warning, since the toolkit that made the module assembles it.
func (c *checker) errorSince(version isa.Version, kind diag.Code, at ast.Node, format string, args ...any) report {
	if c.version >= version {
		return c.errorf(kind, at, format, args...)
	}
	return c.warnf(kind, at, format, args...).note(nil, "the ptxas of CUDA %s refuses this, though older ones take it", isa.Newest().CUDA())
}

// require asks that one of the alternatives is met. It explains the first whose target is.
func (c *checker) require(at ast.Node, what string, alternatives ...isa.Requirement) report {
	c.needs.add(alternatives...)
	return c.judgeOnly(at, what, alternatives...)
}

// judgeOnly is require for what says nothing about the lowest header.
func (c *checker) judgeOnly(at ast.Node, what string, alternatives ...isa.Requirement) report {
	if c.allows(alternatives) {
		return report{}
	}
	nearest := max(0, slices.IndexFunc(alternatives, func(r isa.Requirement) bool {
		return r.Allows(max(r.Version, c.version), c.target)
	}))
	unmet := alternatives[nearest]
	c.unmet++
	return c.errorf(c.shortfallCode(unmet), at, "%s %s", what, c.shortfall(unmet))
}

func (c *checker) shortfallCode(r isa.Requirement) diag.Code {
	switch {
	case r.Removed:
		return code.Removed
	case r.Allows(max(r.Version, c.version), c.target):
		return code.NeedsVersion
	}
	return code.NeedsTarget
}

// shortfall says why the module does not meet r.
func (c *checker) shortfall(r isa.Requirement) string {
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

// describeRemoval says from where on something is gone.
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

// specialRegister checks that a special register exists here.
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
