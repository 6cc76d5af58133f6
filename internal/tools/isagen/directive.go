package isagen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

// listingRules are the rules that list directives. A keyword in such a rule must have a fact, and may appear in the given
// place. The place of an attribute comes from its own fact.
var listingRules = []struct{ rule, place string }{
	{"KernelDirective", "kernels"}, {"FuncDirective", "functions"}, {"CallDirective", "prototypes"},
	{"EarlyFlag", "parameters"}, {"LateFlag", "parameters"}, {"Attribute", ""},
}

// isNamedFact reports whether a fact names what it is about, as "directive .maxnreg: ptx 1.3" does.
func isNamedFact(fact peg.Fact) bool {
	keyword, _, _ := strings.Cut(fact.Text, " ")
	return slices.Contains([]string{"directive", "pragma", "option", "feature", "limit"}, keyword)
}

func (set *ISA) readDirectives() {
	for _, rule := range set.grammar.Rules[1:] {
		for _, fact := range rule.Facts {
			if isNamedFact(fact) {
				set.readFact(fact, func() { set.readNamedFact(rule, fact.Text) })
			}
		}
	}
	for _, listing := range listingRules {
		rule := set.grammar.Rule(listing.rule)
		if rule == nil {
			continue
		}
		for _, keyword := range set.keywords(rule.Expr) {
			switch d := find(set.directives, keyword.Text); {
			case d == nil:
				set.errorf(keyword.Line, `%s needs a fact, such as "directive %[1]s: ptx 9.2"`, keyword.Text)
			case listing.place != "":
				d.Places |= places(listing.place)
			}
		}
	}
}

func (set *ISA) readNamedFact(rule *peg.Rule, text string) {
	head, clauses, _ := strings.Cut(text, ": ")
	keyword, list, _ := strings.Cut(head, " ")
	table, names := &set.directives, strings.Fields(list)
	switch keyword {
	case "feature", "limit":
		set.readFeature(text)
		return
	case "option":
		table = &set.options
	case "pragma":
		table, names = &set.pragmas, strings.Split(list, "|") // a pragma's name may contain spaces
	}
	for _, name := range names {
		if keyword == "directive" && !hasLiteral(rule, name) {
			refuse("the rule %s has no literal %q", rule.Name, name)
		}
		if set.summaries[name] == "" {
			refuse(`%s needs a summary: a comment line such as "// %[1]s: what it does."`, name)
		}
		if find(*table, name) == nil {
			*table = append(*table, spec.Directive{Name: name, Summary: set.summaries[name]})
		}
		for clause := range strings.SplitSeq(clauses, ", ") {
			set.describeDirective(find(*table, name), clause)
		}
	}
}

func (set *ISA) describeDirective(d *spec.Directive, clause string) {
	switch verb, rest, _ := strings.Cut(clause, " "); {
	case clause == "":
	case verb == "takes":
		d.Takes = set.word("Argument", rest)
	case clause == "tolerated before" && d.Gates != nil:
		d.Tolerated = true
	case clause == "once":
		d.Once = true
	case clause == "excludes dynamic shared memory":
		d.StaticShared = true
	case verb == "in":
		d.Values = ranges(rest)
	case verb == "is":
		d.Words = append(d.Words, strings.Split(strings.ReplaceAll(rest, `"`, ""), "|")...)
	case verb == "for":
		d.Places |= places(rest)
	case strings.HasPrefix(clause, "ignored for "):
		d.Ignored |= places(strings.TrimPrefix(rest, "for "))
	case verb == "needs":
		d.Needs = append(d.Needs, set.keyword(rest))
	case verb == "excludes":
		d.Excludes = append(d.Excludes, set.keyword(rest))
	case verb == "rank":
		d.Rank = int(integer(rest))
	case verb == "about":
		d.Subject = set.word("Subject", rest)
	case verb == "ptx", verb == "removed", strings.HasPrefix(verb, "sm_"):
		var gate spec.Gate
		set.gate(&gate, strings.Fields(clause))
		d.Gates = append(d.Gates, gate)
	default:
		refuse("cannot read the clause %s", strconv.Quote(clause))
	}
}

func find(table []spec.Directive, name string) *spec.Directive {
	if i := slices.IndexFunc(table, func(d spec.Directive) bool { return d.Name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

func places(text string) (set spec.Place) {
	for name := range strings.SplitSeq(text, "|") {
		bit := slices.Index(spec.PlaceNames[:], name)
		if bit < 0 {
			refuse("%q is not a place; those are %s", name, strings.Join(spec.PlaceNames[:], ", "))
		}
		set |= 1 << bit
	}
	return set
}

// keywords returns the literals that a match of e can start with.
func (set *ISA) keywords(e *peg.Expr) (literals []*peg.Expr) {
	switch e.Kind {
	case peg.Literal:
		return []*peg.Expr{e}
	case peg.Ref:
		return set.keywords(set.grammar.Rule(e.Text).Expr)
	case peg.Sequence, peg.Action, peg.Labeled:
		return set.keywords(e.Subs[0])
	case peg.Choice:
		for _, alt := range e.Subs {
			literals = append(literals, set.keywords(alt)...)
		}
	}
	return literals
}

// keyword returns text, which must be a literal of the grammar.
func (set *ISA) keyword(text string) string {
	if !set.hasLiteral(text) {
		refuse("the grammar has no %s", text)
	}
	return text
}

func (set *ISA) hasLiteral(text string) bool {
	return slices.ContainsFunc(set.grammar.Rules, func(rule *peg.Rule) bool { return hasLiteral(rule, text) })
}

func hasLiteral(rule *peg.Rule, text string) bool {
	for e := range rule.Expr.All() {
		if e.Kind == peg.Literal && e.Text == text {
			return true
		}
	}
	return false
}
