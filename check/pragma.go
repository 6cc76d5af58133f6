package check

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// pragmaPlace returns the place of a .pragma that is a statement, and not a part of a kernel's header.
func (c *checker) pragmaPlace() isa.Place {
	switch {
	case c.Function == nil:
		return isa.InModule
	case c.Function.Kernel:
		return isa.InKernel
	}
	return isa.InFunction
}

func (c *checker) pragma(p *ast.Pragma, place isa.Place) {
	c.requireDirective(p, ".pragma")
	for _, s := range p.Strings {
		if s != nil && c.ascii(s) {
			c.pragmaString(s, place)
		}
	}
}

// pragmaString checks one string of a .pragma: its name, its place and its argument.
func (c *checker) pragmaString(s *ast.StringLit, place isa.Place) {
	facts, argument, known := isa.LookupPragma(s.Value)
	name, inBody := phrase.Code(facts.Name), place&(isa.InKernel|isa.InFunction) != 0
	switch {
	case !known:
		c.unknownPragma(s, place)
		return
	case facts.Tolerated && place != isa.InModule && !c.skipRequirements && c.version < facts.Requirements[0].Version:
		if c.firstTime(facts.Name) {
			since := facts.Requirements[0].Version
			c.errorSince(since, code.Pragma, s, "%s needs PTX %s or later", name, since)
		}
		return
	case facts.Places&place != 0:
	case facts.Ignored&place != 0:
		if c.firstTime(facts.Name) {
			c.warnf(code.Ignored, s, "ptxas ignores the pragma %s", name)
		}
	case !inBody:
		c.errorf(code.Pragma, s, "%s must be in the body of a function", name)
		return
	case place == isa.InKernel:
		c.errorf(code.Pragma, s, "%s cannot be in the body of a kernel", name)
		return
	default:
		c.errorf(code.Pragma, s, "%s is only for kernels", name)
		return
	}
	if facts.Places&place != 0 || inBody {
		c.pragmaArgument(s, &facts, argument)
	}
	if !inBody { // outside a body, ptxas checks neither the version nor the target
		return
	}
	c.requireAllOf(s, &facts)
	if earlier := c.body.pragmas[facts.Name]; earlier != nil && facts.Once {
		c.errorf(code.Pragma, s, "%s is given twice", name).note(earlier, "it is given here")
	}
	if c.body.pragmas == nil {
		c.body.pragmas = map[string]*ast.StringLit{}
	}
	c.body.pragmas[facts.Name] = s
	if facts.StaticShared {
		c.staticSharedPragmas, c.KeepBody = append(c.staticSharedPragmas, staticSharedPragma{usage{s.Span, c.stmt, c.Function}, facts.Name}), true
	}
}

func (c *checker) unknownPragma(s *ast.StringLit, place isa.Place) {
	var r report
	meant, isGarbled := pragmaByPrefix(s.Value)
	switch {
	case c.newer:
		name, _, _ := strings.Cut(s.Value, " ")
		c.warnUnchecked(s, "unknown pragma "+phrase.Code(name))
		return
	case isGarbled && (place == isa.InModule || meant.Places&place != 0):
		c.errorf(code.Pragma, s, "ptxas reads this as the pragma %s, which must be followed by a space and %s", phrase.Code(meant.Name), meant.Takes)
		return
	case place == isa.InModule:
		r = c.errorf(code.Pragma, s, "%s is not a pragma for a whole module", phrase.Code(s.Value))
	case c.firstTime(s.Value):
		r = c.warnf(code.Ignored, s, "ptxas does not know the pragma %s, and ignores it", phrase.Code(s.Value))
	}
	if r.Diagnostic == nil {
		return
	}
	var known []string
	for pragma := range isa.Pragmas() {
		// "unroll" is close to "nounroll" in spelling, but means the opposite.
		if pragma.Places&place != 0 && !strings.HasPrefix(s.Value, strings.TrimPrefix(pragma.Name, "no")) {
			known = append(known, pragma.Name)
		}
	}
	word, _, _ := strings.Cut(s.Value, " ")
	if closest, found := phrase.Closest(word, slices.Values(known)); found && closest != word {
		r.note(nil, "did you mean %s?", phrase.Code(closest))
	}
}

func (c *checker) pragmaArgument(s *ast.StringLit, facts *isa.Directive, argument string) {
	name := phrase.Code(facts.Name)
	switch facts.Takes {
	case isa.ArgumentNumber:
		n, ok := numberAsInC(argument)
		if !ok {
			c.errorf(code.Pragma, s, "%s must be followed by a number, and nothing else", name)
		} else if !inRanges(facts.Values, n) {
			c.errorf(code.Pragma, s, "the number of %s must be %s, not %d", name, describeRanges(facts.Values), n)
		}
	case isa.ArgumentList:
		items := strings.Split(argument, ",")
		isWrong := func(item string) bool {
			_, isNumber := numberAsInC(strings.TrimLeft(item, " "))
			return !isNumber && item != "all"
		}
		if len(items) > 2 || slices.ContainsFunc(items, isWrong) {
			c.errorf(code.Pragma, s, "%s must be followed by `all`, or by one or two numbers", name)
		}
	case isa.ArgumentRanges:
		for item := range strings.SplitSeq(argument, ",") {
			if !isRange(strings.TrimLeft(item, " ")) {
				c.errorf(code.Pragma, s, "%s must be followed by numbers or ranges with commas, as in `4-8,10`", name)
				return
			}
		}
	}
}

// isRange reports whether text is empty, a number, or two numbers joined by a hyphen.
func isRange(text string) bool {
	first, last, hasLast := strings.Cut(text, "-")
	_, firstOK := numberAsInC(first)
	_, lastOK := numberAsInC(last)
	return text == "" || firstOK && (lastOK || !hasLast)
}

// pragmaByPrefix returns the known pragma that ptxas mistakes text for. ptxas matches only the start of a pragma, and
// then fails to find its argument. So "frequency1" is an error, while "nounroll1" is ignored.
func pragmaByPrefix(text string) (isa.Directive, bool) {
	for pragma := range isa.Pragmas() {
		rest, starts := strings.CutPrefix(text, pragma.Name)
		needsArgument := pragma.Takes == isa.ArgumentNumber || pragma.Takes == isa.ArgumentList
		if starts && needsArgument && (strings.HasPrefix(rest, "<") || !strings.ContainsAny(rest, " \t")) {
			return pragma, true
		}
	}
	return isa.Directive{}, false
}

// numberAsInC parses all of text as C's strtol does. That clamps large values, and lacks Go's "0b", "0o" and "_".
func numberAsInC(text string) (int64, bool) {
	digits := strings.ToLower(strings.TrimLeft(text, "+-"))
	if strings.HasPrefix(digits, "0b") || strings.HasPrefix(digits, "0o") || strings.Contains(digits, "_") {
		return 0, false
	}
	n, err := strconv.ParseInt(text, 0, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}
