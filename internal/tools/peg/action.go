package peg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The generated code builds a value only if an action or a predicate uses its label. It pushes the items of a labelled
// repetition on one stack, p.values, and passes the action a slice of that stack, so no list is allocated.

// stackRange names the two generated variables that hold the bounds of a repetition on the stack.
type stackRange struct{ from, to string }

// action writes the expression of an action, and then the call of its method.
func (f *function) action(e *Expr, result string, fail *label) {
	outer := f.scope
	defer func() { f.scope = outer }()
	f.scope = map[string]string{}
	collects := f.declareRanges(e)
	f.declare(e.Code)

	var start, height string // the variables that hold the offset and the height of the stack before the match
	failed := fail
	if e.Code.UsesReceiver {
		start = f.save("i")
	}
	if collects {
		height = f.save("len(p.values)")
		failed = f.newLabel()
	}
	f.emit(e.Subs[0], "", failed)
	if start != "" {
		f.printf("p.from, p.to = %s, i", start)
	}
	if result != "" {
		result += ", _ = "
	}
	f.printf("%s%s", result, f.invocation(e.Code))
	if collects {
		f.popOnBothPaths(height, failed, fail)
	}
}

// popOnBothPaths writes code that restores the height of the stack after an action. It does so both on success and at
// the label failed, from where it goes on to fail.
func (f *function) popOnBothPaths(height string, failed, fail *label) {
	f.printf("p.values = p.values[:%s]", height)
	if !failed.used {
		return
	}
	done := f.newLabel()
	f.jump(done)
	f.define(failed)
	f.printf("p.values = p.values[:%s]", height)
	f.jump(fail)
	f.define(done)
}

// declareRanges gives a [stackRange] to each repetition whose label the action uses, and reports whether there is one.
// The label is bound to a slice expression and not to a variable, because inside a loop Go would move the variable to
// the heap.
func (f *function) declareRanges(action *Expr) (found bool) {
	for _, item := range action.Subs[0].Items() {
		if item.Kind != Labeled || !slices.Contains(action.Code.Uses, item.Text) {
			continue
		}
		if kind := item.Subs[0].Kind; kind == Star || kind == Plus {
			s := stackRange{f.newInt(), f.newInt()}
			f.ranges[item] = s
			f.scope[item.Text] = fmt.Sprintf("p.values[%s:%s]", s.from, s.to)
			found = true
		}
	}
	return found
}

// declare gives a variable to each label that code uses.
func (f *function) declare(code *Code) {
	for _, name := range code.Params {
		if slices.Contains(code.Uses, name) && f.scope[name] == "" {
			f.scope[name] = f.newValue()
		}
	}
}

// labeled writes a labelled expression, and stores its value if the label is used.
func (f *function) labeled(e *Expr, fail *label) {
	s, collected := f.ranges[e]
	if !collected {
		f.emit(e.Subs[0], f.scope[e.Text], fail)
		return
	}
	f.printf("%s = len(p.values)", s.from)
	f.repeat(e.Subs[0], f.newValue(), fail)
	f.printf("%s = len(p.values)", s.to)
}

// invocation returns the call of pigeon's method for code, which has a parameter for every label in scope.
func (f *function) invocation(code *Code) string {
	args := make([]string, len(code.Params))
	for i, name := range code.Params {
		args[i] = cmp.Or(f.scope[name], "nil")
	}
	return fmt.Sprintf("p.%s(%s)", code.Method, strings.Join(args, ", "))
}
