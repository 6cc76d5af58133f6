package peg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A value is made only if an action or a predicate names its label. The items of a labelled repetition go on one
// stack, p.values, and the action gets its stretch of that, so that no list is allocated.

// stretch is the variables that say where the items of a repetition are on the stack.
type stretch struct{ from, to string }

// action writes the expression of an action, and then the call of its method.
func (f *function) action(e *Expr, result string, fail *label) {
	outer := f.scope
	defer func() { f.scope = outer }()
	f.scope = map[string]string{}
	collects := f.declareStretches(e)
	f.declare(e.Code)

	start, height, failed := "", "", fail
	if e.Code.UsesReceiver {
		start = f.save("i")
	}
	if collects {
		height, failed = f.save("len(p.values)"), f.label()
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
		f.popBothWays(height, failed, fail)
	}
}

// popBothWays takes the stack back to a height, both here and on the way from failed to fail.
func (f *function) popBothWays(height string, failed, fail *label) {
	f.printf("p.values = p.values[:%s]", height)
	if !failed.used {
		return
	}
	done := f.label()
	f.jump(done)
	f.place(failed)
	f.printf("p.values = p.values[:%s]", height)
	f.jump(fail)
	f.place(done)
}

// declareStretches reports whether the action uses the items of any repetition. The label of one stands for a slice
// expression, not a variable: within a loop, Go would put a variable's slice on the heap.
func (f *function) declareStretches(action *Expr) (found bool) {
	for _, item := range action.Subs[0].Items() {
		if item.Kind != Labeled || !slices.Contains(action.Code.Uses, item.Text) {
			continue
		}
		if kind := item.Subs[0].Kind; kind == Star || kind == Plus {
			s := stretch{f.integer(), f.integer()}
			f.stretches[item], f.scope[item.Text] = s, fmt.Sprintf("p.values[%s:%s]", s.from, s.to)
			found = true
		}
	}
	return found
}

// declare gives a variable to each label that code uses.
func (f *function) declare(code *Code) {
	for _, name := range code.Params {
		if slices.Contains(code.Uses, name) && f.scope[name] == "" {
			f.scope[name] = f.value()
		}
	}
}

func (f *function) labeled(e *Expr, fail *label) {
	s, collected := f.stretches[e]
	if !collected {
		f.emit(e.Subs[0], f.scope[e.Text], fail)
		return
	}
	f.printf("%s = len(p.values)", s.from)
	f.repeat(e.Subs[0], f.value(), fail)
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
