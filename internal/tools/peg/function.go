package peg

import (
	"fmt"
	"strings"
)

// function is the body of one method, as it is being written.
//
// The code for an expression advances the offset i over a match and falls through, or else jumps to a label,
// where i is undefined. Gotos, rather than nested ifs, keep the code as flat as the grammar is deep.
type function struct {
	*specialiser
	rule         *Rule
	code         strings.Builder
	ints, values []string // the variables to declare
	labels       int
	scope        map[string]string // the Go expressions for the labels that the enclosing action uses
	stretches    map[*Expr]stretch

	busy   bool // the code being written is likely to run often: see inline.go
	loaded bool // here the variable c holds the byte at offset i, so that several tests share one load
}

// label is a place that code jumps forward to.
type label struct {
	name   string
	used   bool
	loaded bool // at every jump so far
}

func (f *function) printf(format string, args ...any) { fmt.Fprintf(&f.code, format+"\n", args...) }

// move writes a statement that changes i.
func (f *function) move(format string, args ...any) {
	f.printf(format, args...)
	f.loaded = false
}

// load makes c the byte at offset i, or 0 at the end of the input.
func (f *function) load() {
	if !f.loaded {
		f.printf("c = peek(s, i)")
	}
	f.loaded = true
}

func (f *function) label() *label {
	f.labels++
	return &label{name: fmt.Sprint("l", f.labels), loaded: true}
}

// jump writes a goto. What follows it is reached only through a label, which then says what is loaded.
func (f *function) jump(to *label) {
	to.used, to.loaded = true, to.loaded && f.loaded
	f.printf("goto %s", to.name)
	f.loaded = true
}

// when writes an if statement whose body leaves by a jump.
func (f *function) when(condition string, body func()) {
	loaded := f.loaded
	f.printf("if %s {", condition)
	body()
	f.printf("}")
	f.loaded = loaded
}

func (f *function) jumpIf(condition string, to *label) { f.when(condition, func() { f.jump(to) }) }

// place puts l here, and reports whether anything jumps to it.
func (f *function) place(l *label) bool {
	if l.used {
		f.printf("%s:;", l.name)
		f.loaded = f.loaded && l.loaded
	}
	return l.used
}

// integer returns a new variable for an offset.
func (f *function) integer() string {
	f.ints = append(f.ints, fmt.Sprint("i", len(f.ints)+1))
	return f.ints[len(f.ints)-1]
}

// save returns a new variable that holds an integer.
func (f *function) save(value string) string {
	name := f.integer()
	f.printf("%s = %s", name, value)
	return name
}

// value returns a new variable for the value of an expression.
func (f *function) value() string {
	f.values = append(f.values, fmt.Sprint("v", len(f.values)+1))
	return f.values[len(f.values)-1]
}

// declarations come first, since a goto may not jump over one.
func (f *function) declarations() (code string) {
	code = "s, c := p.src, byte(0)\n_, _ = s, c\n"
	if f.ints != nil {
		code += "var " + strings.Join(f.ints, ", ") + " int\n"
	}
	if f.values != nil {
		code += "var " + strings.Join(f.values, ", ") + " any\n"
	}
	return code
}
