package peg

import (
	"errors"
	"slices"
	"strings"
)

// lint reports common mistakes in a grammar. Each stage assumes that the stages before it found none.
func (g *Grammar) lint() error {
	for _, stage := range []func() []error{g.undefinedRules, g.unreachableRules, g.unlimitedRecursion, g.hiddenAlternatives} {
		if err := errors.Join(stage()...); err != nil {
			return err
		}
	}
	return nil
}

func (g *Grammar) undefinedRules() (errs []error) {
	for _, rule := range g.Rules {
		for e := range rule.Expr.All() {
			if e.Kind == Ref && g.Rule(e.Text) == nil {
				errs = append(errs, g.Errorf(e.Line, "rule %s is undefined", e.Text))
			}
		}
	}
	return errs
}

// callees returns the rules that a rule refers to, once for each reference.
func (g *Grammar) callees(rule *Rule) (callees []*Rule) {
	for e := range rule.Expr.All() {
		if e.Kind == Ref {
			callees = append(callees, g.Rule(e.Text))
		}
	}
	return callees
}

func (g *Grammar) unreachableRules() (errs []error) {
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

// unlimitedRecursion finds recursion that the depth limit does not cover, which deeply nested input would turn into a
// stack overflow. It is a depth-first search for cycles that stops at the rules marked "nests".
func (g *Grammar) unlimitedRecursion() (errs []error) {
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

// hiddenAlternatives finds alternatives that can never match, because an earlier alternative matches first.
func (g *Grammar) hiddenAlternatives() (errs []error) {
	for _, rule := range g.Rules {
		for e := range rule.Expr.All() {
			if e.Kind == Choice {
				errs = append(errs, g.checkChoice(e)...)
			}
		}
	}
	return errs
}

func (g *Grammar) checkChoice(choice *Expr) (errs []error) {
	var earlier []string
	for i, alt := range choice.Subs {
		literals, _, _ := g.Literals(alt)
		for _, literal := range literals {
			// A literal is hidden by an earlier one that is its prefix. A literal that comes from another rule may
			// repeat an earlier one, since two such sets may overlap.
			isOwn := alt == literal // and not from another rule
			at := slices.IndexFunc(earlier, func(text string) bool {
				return strings.HasPrefix(literal.Text, text) && (text != literal.Text || isOwn)
			})
			if at >= 0 && (isOwn || !slices.Contains(earlier[:at], literal.Text)) {
				errs = append(errs, g.Errorf(alt.Line, "%q is hidden by the earlier alternative %q", literal.Text, earlier[at]))
			}
		}
		for _, literal := range literals {
			earlier = append(earlier, literal.Text)
		}
		isSameRule := func(other *Expr) bool { return other.Kind == Ref && alt.Kind == Ref && other.Text == alt.Text }
		if slices.ContainsFunc(choice.Subs[:i], isSameRule) {
			errs = append(errs, g.Errorf(alt.Line, "%s is listed twice", alt.Text))
		}
		if i > 0 && !g.canFail(choice.Subs[i-1]) {
			errs = append(errs, g.Errorf(alt.Line, "this alternative is hidden by the earlier one, which always matches"))
		}
	}
	return errs
}
