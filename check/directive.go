package check

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// These map names to what the grammar says of each directive, attribute and flag, and of each option of .target.
var directives, targetOptions = indexByName(isa.Directives()), indexByName(isa.TargetOptions())

func indexByName(all iter.Seq[isa.Directive]) func() map[string]*isa.Directive {
	return sync.OnceValue(func() map[string]*isa.Directive {
		byName := map[string]*isa.Directive{}
		for d := range all {
			byName[d.Name] = &d
		}
		return byName
	})
}

// requireDirective checks that the module's version and target have the directive with that name.
func (c *checker) requireDirective(at ast.Node, name string) {
	if facts := directives()[name]; facts != nil {
		c.requireAllOf(at, facts)
	}
}

// requireAllOf reports the first requirement in facts that the module does not meet.
func (c *checker) requireAllOf(at ast.Node, facts *isa.Directive) {
	for _, r := range facts.Requirements {
		if !c.meets(r) {
			c.require(at, phrase.Code(facts.Name), r).successor(r)
			return
		}
	}
}

// lookupDirective returns the facts about a directive, an attribute or a flag, and checks its version and target. If
// the grammar lacks the name, it returns nil, and reports an error unless the check is lenient.
func (c *checker) lookupDirective(at ast.Node, name string, code diag.Code, noun string) *isa.Directive {
	facts := directives()[name]
	if facts != nil {
		c.requireAllOf(at, facts)
	} else if !c.lenient {
		c.errorf(code, at, "%s is not %s", phrase.Code(name), noun)
	} else {
		c.required.noteUnknown()
	}
	return facts
}

func (c *checker) unknownDirective(d *ast.UnknownDirective) {
	c.incomplete = true // it may declare any name
	c.required.noteUnknown()
	if !c.lenient {
		name, _, _ := strings.Cut(strings.TrimSuffix(d.Text, ";"), " ")
		c.errorf(code.Directive, d, "%s is not a directive", phrase.Code(name))
	}
}

// directive returns the last directive with that name, or nil.
func (sig signature) directive(name ast.DirectiveName) (found *ast.Directive) {
	for _, stmt := range sig.directives {
		if d, _ := stmt.(*ast.Directive); d != nil && d.Name == name {
			found = d
		}
	}
	return found
}

// headDirectives checks the directives, such as .maxntid, that follow the parameters of a kernel, a function or a
// prototype.
func (c *checker) headDirectives(sig signature, place isa.Place) {
	var earlier []*isa.Directive
	last := map[string]*ast.Directive{}
	for _, stmt := range sig.directives {
		if d, ok := ast.Unwrap(stmt).(*ast.Directive); ok {
			last[string(d.Name)] = d
		}
	}
	for _, stmt := range sig.directives {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Directive:
			facts := c.lookupDirective(stmt, string(stmt.Name), code.Directive, "a directive")
			if facts == nil || !c.checkPlacement(stmt, facts, place) {
				continue
			}
			c.directiveValues(stmt, facts)
			c.directiveDependencies(stmt, facts, last)
			if place != isa.OnKernel {
				c.directiveOrder(stmt, facts, earlier)
			}
			if !slices.Contains(earlier, facts) {
				earlier = append(earlier, facts)
			}
		case *ast.Pragma:
			if place == isa.OnKernel {
				c.pragma(stmt, place)
			} else {
				c.errorf(code.Misplaced, stmt, "a function's pragmas belong in its body")
			}
		case *ast.UnknownDirective:
			c.unknownDirective(stmt)
		default:
			c.errorf(code.Misplaced, stmt, "this cannot stand before the body of this function")
		}
	}
	if d := sig.directive(ast.NoReturn); d != nil && len(sig.results) > 0 {
		c.errorf(code.Directive, d, "a function with a result cannot be `.noreturn`")
	}
}

// checkPlacement reports whether d has an effect at that place. If not, it gives an error or a warning.
func (c *checker) checkPlacement(d *ast.Directive, facts *isa.Directive, place isa.Place) bool {
	name := phrase.Code(d.Name)
	switch {
	case facts.Places&place != 0:
		return true
	case facts.Ignored&place != 0:
		c.warnf(code.Ignored, d, "ptxas ignores %s here", name)
	case place == isa.OnKernel:
		c.errorf(code.Directive, d, "%s is not for kernels", name)
	case place == isa.OnPrototype && facts.Places&isa.OnFunction != 0:
		c.errorf(code.Directive, d, "%s belongs to a function's definition, not to a prototype", name)
	case facts.Places == 0:
		c.errorf(code.Directive, d, "%s cannot stand before the body of a function", name)
	default:
		c.errorf(code.Directive, d, "%s is only for %s", name, facts.Places)
	}
	return false
}

func (c *checker) directiveValues(d *ast.Directive, facts *isa.Directive) {
	for _, arg := range d.Args {
		switch arg := ast.Unwrap(arg).(type) {
		case *ast.IntLit:
			c.directiveNumber(arg, facts)
		case *ast.StringLit:
			if len(facts.Words) > 0 && !slices.Contains(facts.Words, strings.ToLower(arg.Value)) {
				c.errorUnlessNew(code.Directive, arg, "%s does not take this name", phrase.Code(d.Name)).
					note(nil, "it takes %s", phrase.Or(phrase.Codes(facts.Words)))
			}
		}
	}
}

func (c *checker) directiveNumber(literal *ast.IntLit, facts *isa.Directive) {
	n, fits := c.uint32Value(literal)
	if fits && !inRanges(facts.Values, int64(n)) {
		c.errorUnlessNew(code.Directive, literal, "a value of %s must be %s, not %d", phrase.Code(facts.Name), describeRanges(facts.Values), n)
	}
}

// directiveDependencies checks that the directives which d needs are present, and that those which it excludes are not.
// Only the last directive of each name counts, and last holds those.
func (c *checker) directiveDependencies(d *ast.Directive, facts *isa.Directive, last map[string]*ast.Directive) {
	if last[facts.Name] != d {
		return
	}
	lacks := func(name string) bool { return last[name] == nil }
	if slices.ContainsFunc(facts.Needs, lacks) {
		c.errorf(code.Directive, d, "%s needs %s", phrase.Code(d.Name), phrase.And(phrase.Codes(facts.Needs)))
	}
	for _, name := range facts.Excludes {
		first, second := last[name], d
		if first == nil {
			continue
		}
		if first.From > second.From {
			first, second = second, first
		}
		c.errorf(code.Directive, second, "%s conflicts with %s", phrase.Code(second.Name), phrase.Code(first.Name)).
			note(first, "it is given here")
	}
}

// directiveOrder checks that a directive of a .func is not repeated, and is in order with the earlier ones.
func (c *checker) directiveOrder(d *ast.Directive, facts *isa.Directive, earlier []*isa.Directive) {
	switch {
	case len(earlier) == 0:
	case slices.Contains(earlier, facts):
		c.errorf(code.Directive, d, "%s is given twice", phrase.Code(d.Name))
	case facts.Rank < earlier[len(earlier)-1].Rank:
		c.errorf(code.Directive, d, "%s must come before %s", phrase.Code(d.Name), phrase.Code(earlier[len(earlier)-1].Name))
	}
}

// attributes checks the attributes of a variable or a function. The place is 0 for a variable that cannot have any.
func (c *checker) attributes(list []*ast.Attribute, place isa.Place) {
	for _, a := range list {
		if a == nil {
			continue
		}
		facts := c.lookupDirective(a, a.Name, code.Attribute, "an attribute")
		switch {
		case facts == nil || facts.Places&place != 0:
		case facts.Places&isa.OnVariable != 0 && place == 0:
			c.errorf(code.Attribute, a, "%s is only for `.global` variables", phrase.Code(a.Name))
		default:
			c.errorf(code.Attribute, a, "%s is only for %s", phrase.Code(a.Name), facts.Places)
		}
	}
}

// flags checks the flags of a declaration, such as .hidden. Allowed says whether the declaration may have any.
func (c *checker) flags(decl *ast.Declaration, allowed bool) {
	for i, flag := range decl.Flags {
		if flag == nil {
			continue
		}
		facts := c.lookupDirective(flag, flag.Name, code.Attribute, "an attribute")
		switch {
		case facts == nil:
		case !allowed || facts.Places&isa.OnParameter == 0:
			c.errorf(code.Attribute, flag, "%s is only for a kernel's parameters", phrase.Code(flag.Name))
		case i > 0 && decl.Flags[i-1] != nil && decl.Flags[i-1].Name == flag.Name:
			c.errorf(code.Attribute, flag, "%s is given twice", phrase.Code(flag.Name))
		default:
			for _, arg := range flag.Args {
				c.directiveNumber(arg, facts)
			}
		}
	}
}
