// Package peg reads the parser that pigeon generates, checks its table of rules, and compiles that table to plain Go.
// It knows about parsing expression grammars, and nothing about PTX.
//
// There are three steps. [Read] builds a [Grammar] from pigeon's output (read.go, lint.go). [Grammar.Specialise] writes
// Go methods for its rules (specialise.go). [Adapt] edits pigeon's own output so that both parsers share the same
// actions (adapt.go).
//
// Most of the package is the second step. function.go tracks the variables and labels of the method that is being
// written, and emit.go writes the code for an expression. It leaves choices to dispatch.go, literals and character
// classes to terminal.go, and actions to action.go. first.go computes FIRST sets, and inline.go decides what to inline.
package peg

import (
	"fmt"
	"iter"
	"slices"
)

// Grammar is pigeon's rule table, with the comments of its source.
type Grammar struct {
	File   string // the grammar's name in messages
	Rules  []*Rule
	byName map[string]*Rule
}

// Rule is a named expression.
type Rule struct {
	Name    string
	Line    int
	Expr    *Expr
	Comment string // the comment lines right above it
	Facts   []Fact // the "//:" comments between it and the next rule, except those that set the fields below

	Entry bool // "//: entry": parsing may start here, as it may at the first rule
	Memo  bool // "//: memo": its results are memoised, because several alternatives try it at the same offset
	Nests bool // "//: nests": it counts towards the depth limit
}

// Fact is the text of a "//:" comment.
type Fact struct {
	Line int
	Text string
}

// Kind is the operator of an [Expr].
type Kind int

// The kinds of expression.
const (
	Literal Kind = iota
	Class
	Ref
	Sequence
	Choice
	Optional
	Star
	Plus
	And
	Not
	Labeled
	Action
	Predicate
)

// Expr is a parsing expression.
type Expr struct {
	Kind  Kind
	Line  int
	Text  string  // the text of a literal, or the name of a rule or a label
	Bytes ByteSet // the bytes that a class matches
	Subs  []*Expr // the operands
	Code  *Code   // the code of an action or a predicate
}

// Code is the Go method that pigeon made of an action or a predicate.
type Code struct {
	Method       string
	Params       []string // the labels in scope
	Uses         []string // the names that the body mentions, in order
	UsesReceiver bool
}

// ByteSet is a set of bytes.
type ByteSet [256]bool

func (s *ByteSet) add(other *ByteSet) {
	for b, in := range other {
		s[b] = s[b] || in
	}
}

// Rule returns the rule with that name, or nil.
func (g *Grammar) Rule(name string) *Rule { return g.byName[name] }

// Errorf returns an error about a line of the grammar.
func (g *Grammar) Errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", g.File, line, fmt.Sprintf(format, args...))
}

// Items returns the items of a sequence. Any other expression is a sequence of one item.
func (e *Expr) Items() []*Expr { return e.parts(Sequence) }

// Alternatives returns the alternatives of a choice. Any other expression is a choice of one.
func (e *Expr) Alternatives() []*Expr { return e.parts(Choice) }

func (e *Expr) parts(kind Kind) []*Expr {
	if e.Kind == kind {
		return e.Subs
	}
	return []*Expr{e}
}

// All yields e and the expressions inside it.
func (e *Expr) All() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) { e.each(yield) }
}

func (e *Expr) each(yield func(*Expr) bool) bool {
	return yield(e) && !slices.ContainsFunc(e.Subs, func(sub *Expr) bool { return !sub.each(yield) })
}

// Literals reports whether e is only a choice of literals, directly or through other rules. If so, it returns the
// literals, and the rules that it passed through.
func (g *Grammar) Literals(e *Expr) (literals []*Expr, rules []*Rule, ok bool) {
	for _, alt := range e.Alternatives() {
		switch alt.Kind {
		case Literal:
			literals = append(literals, alt)
			continue
		case Ref:
			rules = append(rules, g.Rule(alt.Text))
			alt = g.Rule(alt.Text).Expr
		case Choice:
		default:
			return nil, nil, false
		}
		more, through, ok := g.Literals(alt)
		if !ok {
			return nil, nil, false
		}
		literals = append(literals, more...)
		rules = append(rules, through...)
	}
	return literals, rules, true
}
