package peg

import (
	"fmt"
	"strconv"
	"strings"
)

// terminal returns the literal or the class that e is after inlining, or nil if e needs more than one test.
func (s *specialiser) terminal(e *Expr) *Expr {
	switch {
	case e.Kind == Ref && s.isSmall(s.Rule(e.Text)):
		return s.terminal(s.Rule(e.Text).Expr)
	case e.Kind == Class || e.Kind == Literal && e.Text != "":
		return e
	}
	return nil
}

// width is the number of bytes that a terminal matches.
func width(terminal *Expr) int {
	if terminal.Kind == Class {
		return 1
	}
	return len(terminal.Text)
}

// matches returns a condition that holds if the terminal matches at offset i.
func (f *function) matches(terminal *Expr) string {
	if width(terminal) > 1 {
		return fmt.Sprintf("i+%[1]d <= len(s) && s[i:i+%[1]d] == %[2]q", len(terminal.Text), terminal.Text)
	}
	set, _ := f.first(terminal)
	return f.nextIn(set)
}

// nextIn returns a condition that holds if there is a byte at offset i, and it is in set.
func (f *function) nextIn(set ByteSet) string {
	const inside = "i < len(s)"
	if set.size() == len(set) {
		return inside
	}
	f.load()
	if set[0] {
		return inside + " && " + f.isIn("c", set) // c is also 0 at the end of the input
	}
	return f.isIn("c", set)
}

// isIn returns a condition that holds if the value of a Go expression is in set.
func (s *specialiser) isIn(value string, set ByteSet) string {
	if set.size() == 1 {
		return value + " == " + set.members()[0]
	}
	return s.table(set) + "[" + value + "] != 0"
}

// classRun writes the code for "class*". Which code is fastest depends on how long a typical run of the class is.
func (f *function) classRun(class *Expr) {
	set := class.Bytes
	switch {
	case set.size() == len(set)-1:
		f.advance("i = skipTo(s, i, %s)", set.complement().members()[0])
	case set[' '] || set[0]:
		f.plainRun(class) // a run of white space is usually at most one byte long
	case set.size() <= len("0123456789"):
		f.advance("i = skipFew(s, i, &%s)", f.table(set))
		f.plainRun(class)
	default:
		f.unrolledRun(class)
	}
}

// plainRun writes a loop that takes one byte at a time.
func (f *function) plainRun(class *Expr) {
	condition := f.matches(class)
	f.printf("for %s {\ni++\nc = peek(s, i)\n}", condition)
}

// unrolledRun writes a loop for long runs, such as names. It checks for the end of the input only once in four bytes.
func (f *function) unrolledRun(class *Expr) {
	const step = 4
	done := f.newLabel()
	f.advance("for ; i+%[1]d <= len(s); i += %[1]d {", step)
	f.printf("next := s[i : i+%d]", step)
	for k := range step {
		f.printf("c = next[%d]", k)
		f.when("!("+f.isIn("c", class.Bytes)+")", func() {
			f.printf("i += %d", k)
			f.loaded = true
			f.jump(done)
		})
	}
	f.printf("}")
	f.plainRun(class)
	f.define(done)
}

// table returns the name of an array that has 1 for each byte of set.
func (s *specialiser) table(set ByteSet) string {
	var contents strings.Builder
	for _, member := range set.members() {
		contents.WriteString(member + ": 1, ")
	}
	name := StableName("set", contents.String())
	s.tables[name] = contents.String()
	return name
}

// members returns the bytes of s as Go literals.
func (s ByteSet) members() (literals []string) {
	for b, in := range s {
		if in {
			literals = append(literals, strconv.QuoteRuneToASCII(rune(b)))
		}
	}
	return literals
}

func (s ByteSet) size() (count int) {
	for _, in := range s {
		if in {
			count++
		}
	}
	return count
}

func (s ByteSet) complement() ByteSet {
	for b := range s {
		s[b] = !s[b]
	}
	return s
}
