package peg

import (
	"errors"
	"slices"
	"strings"
)

// lint refuses the usual slips. Each stage relies on the ones before it.
func (g *Grammar) lint() error {
	for _, stage := range []func() []error{g.undefined, g.unreachable, g.unlimited, g.hidden} {
		if err := errors.Join(stage()...); err != nil {
			return err
		}
	}
	return nil
}

func (g *Grammar) undefined() (errs []error) {
	for _, rule := range g.Rules {
		for e := range rule.Expr.All() {
			if e.Kind == Ref && g.Rule(e.Text) == nil {
				errs = append(errs, g.Errorf(e.Line, "rule %s is undefined", e.Text))
			}
		}
	}
	return errs
}

func (g *Grammar) callees(rule *Rule) (callees []*Rule) {
	for e := range rule.Expr.All() {
		if e.Kind == Ref {
			callees = append(callees, g.Rule(e.Text))
		}
	}
	return callees
}

func (g *Grammar) unreachable() (errs []error) {
	reached := map[*Rule]bool{}
	var reach func(*Rule)
	reach = func(rule *Rule) {
		if !reached[rule] {
			reached[rule] = true
			for _, callee := range g.callees(rule) {
				reach(callee)
			}
		}
	}
	for _, rule := range g.Rules {
		if rule.Entry {
			reach(rule)
		}
	}
	for _, rule := range g.Rules {
		if !reached[rule] {
			errs = append(errs, g.Errorf(rule.Line, "rule %s is unreachable: no rule in use lists it", rule.Name))
		}
	}
	return errs
}

// unlimited finds recursion that no depth limit covers, which input could turn into a stack overflow.
// It is a depth-first search for cycles, which stops at the rules that nest.
func (g *Grammar) unlimited() (errs []error) {
	open, done := map[*Rule]bool{}, map[*Rule]bool{}
	var visit func(*Rule)
	visit = func(rule *Rule) {
		switch {
		case rule.Nests || done[rule]:
		case open[rule]:
			errs = append(errs, g.Errorf(rule.Line, `rule %s is recursive, so it needs the mark "//: nests"`, rule.Name))
		default:
			open[rule] = true
			for _, callee := range g.callees(rule) {
				visit(callee)
			}
			done[rule] = true
		}
	}
	for _, rule := range g.Rules {
		visit(rule)
	}
	return errs
}

// hidden finds alternatives that can never match, because an earlier one takes their input.
func (g *Grammar) hidden() (errs []error) {
	for _, rule := range g.Rules {
		for e := range rule.Expr.All() {
			if e.Kind == Choice {
				errs = append(errs, g.hiddenIn(e)...)
			}
		}
	}
	return errs
}

func (g *Grammar) hiddenIn(choice *Expr) (errs []error) {
	var earlier []string
	for i, alt := range choice.Subs {
		literals, _, _ := g.Literals(alt)
		for _, literal := range literals {
			// Sets of literals may overlap, as long as one that is spelt out is not lost.
			at := slices.IndexFunc(earlier, func(text string) bool {
				return strings.HasPrefix(literal.Text, text) && (text != literal.Text || alt == literal)
			})
			if at >= 0 && (alt == literal || !slices.Contains(earlier[:at], literal.Text)) {
				errs = append(errs, g.Errorf(alt.Line, "%q is hidden by the earlier alternative %q", literal.Text, earlier[at]))
			}
		}
		for _, literal := range literals {
			earlier = append(earlier, literal.Text)
		}
		twin := func(other *Expr) bool { return other.Kind == Ref && alt.Kind == Ref && other.Text == alt.Text }
		if slices.ContainsFunc(choice.Subs[:i], twin) {
			errs = append(errs, g.Errorf(alt.Line, "%s is listed twice", alt.Text))
		}
		if i > 0 && !g.canFail(choice.Subs[i-1]) {
			errs = append(errs, g.Errorf(alt.Line, "this alternative is hidden by the earlier one, which always matches"))
		}
	}
	return errs
}
