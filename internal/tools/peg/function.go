package peg

import (
	"fmt"
	"strings"
)

// function is the body of one method, as it is being written.
//
// If an expression matches, its code advances the offset i and falls through. Otherwise it jumps to a label, where i
// is undefined. Using gotos and not nested ifs keeps the code flat, however deeply the grammar nests.
type function struct {
	*specialiser
	rule         *Rule
	code         strings.Builder
	ints, values []string          // the variables to declare
	labels       int               // how many have been made
	scope        map[string]string // the Go expressions for the labels that the enclosing action uses
	ranges       map[*Expr]stackRange

	hot    bool // the code being written is likely to run often: see inline.go
	loaded bool // the variable c now holds the byte at offset i, so the next test need not load it
}

// label is the target of forward jumps in the generated code.
type label struct {
	name   string
	used   bool
	loaded bool // c was loaded at every jump to it so far
}

func (f *function) printf(format string, args ...any) { fmt.Fprintf(&f.code, format+"\n", args...) }

// advance writes a statement after which c is no longer the byte at offset i, usually because it changes i.
func (f *function) advance(format string, args ...any) {
	f.printf(format, args...)
	f.loaded = false
}

// load writes code that sets c to the byte at offset i, or to 0 at the end of the input.
func (f *function) load() {
	if !f.loaded {
		f.printf("c = peek(s, i)")
	}
	f.loaded = true
}

func (f *function) newLabel() *label {
	f.labels++
	return &label{name: fmt.Sprint("l", f.labels), loaded: true}
}

// jump writes a goto. The code after it is reachable only through a label, so that label alone decides whether c is
// loaded.
func (f *function) jump(to *label) {
	to.used = true
	to.loaded = to.loaded && f.loaded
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

// define writes the label l if anything jumps to it, and reports whether it did.
func (f *function) define(l *label) bool {
	if l.used {
		f.printf("%s:;", l.name)
		f.loaded = f.loaded && l.loaded
	}
	return l.used
}

// newInt returns a new variable for an offset.
func (f *function) newInt() string {
	f.ints = append(f.ints, fmt.Sprint("i", len(f.ints)+1))
	return f.ints[len(f.ints)-1]
}

// save writes an assignment of an integer to a new variable, and returns the variable.
func (f *function) save(value string) string {
	name := f.newInt()
	f.printf("%s = %s", name, value)
	return name
}

// newValue returns a new variable for the value of an expression.
func (f *function) newValue() string {
	f.values = append(f.values, fmt.Sprint("v", len(f.values)+1))
	return f.values[len(f.values)-1]
}

// declarations returns the declarations of all the variables. They come first, because a goto may not jump over one.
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
