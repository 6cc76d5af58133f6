package peg

import (
	"cmp"
	"maps"
	"slices"
)

// emit writes the code for e. If result is not empty, that variable receives its value.
func (f *function) emit(e *Expr, result string, fail *label) {
	if result != "" && !slices.Contains([]Kind{Ref, Choice, Optional, Action}, e.Kind) {
		f.errs = append(f.errs, f.Errorf(e.Line, "an action uses the value of this expression, so it needs an action itself"))
	}
	switch e.Kind {
	case Literal, Class:
		if f.terminal(e) != nil {
			f.jumpIf("!("+f.matches(e)+")", fail)
			f.move("i += %d", width(e))
		}
	case Ref:
		f.call(f.callee(e), result, fail)
	case Sequence:
		f.sequence(e.Subs, fail)
	case Choice:
		shared := f.shared(e)
		if shared != nil && e != f.rule.Expr {
			f.call(shared, result, fail)
		} else {
			f.choice(f.flatten(e), result, fail)
		}
	case Optional:
		f.as(false, func() { f.optional(e.Subs[0], result) })
	case Star, Plus:
		f.repeat(e, "", fail)
	case And, Not:
		f.as(false, func() { f.lookahead(e, fail) })
	case Labeled:
		f.labeled(e, fail)
	case Action:
		f.action(e, result, fail)
	case Predicate:
		f.jumpIf("ok, _ := "+f.invocation(e.Code)+"; !ok", fail)
	}
}

// sequence also gives variables to the labels that its predicates use, which last only as long as it does.
func (f *function) sequence(items []*Expr, fail *label) {
	outer := f.scope
	f.scope = map[string]string{}
	maps.Copy(f.scope, outer)
	for _, item := range items {
		if item.Kind == Predicate {
			f.declare(item.Code)
		}
	}
	for _, item := range items {
		f.emit(item, "", fail)
	}
	f.scope = outer
}

// callee returns the rule that a reference is written as.
func (f *function) callee(ref *Expr) *Rule { return cmp.Or(f.literalChoice(ref), f.Rule(ref.Text)) }

// call writes a call of the rule, or a copy of it, whose labels are its own.
func (f *function) call(rule *Rule, result string, fail *label) {
	if f.inlines(rule) {
		outer := f.scope
		f.scope = nil
		f.emit(rule.Expr, result, fail)
		f.scope = outer
		return
	}
	name, valued := f.methodFor(rule, result != "")
	if valued {
		f.move("%s, i = p.%s(i)", cmp.Or(result, "_"), name)
	} else {
		f.move("i = p.%s(i)", name)
	}
	if f.canFail(rule.Expr) {
		f.jumpIf("i < 0", fail)
	}
}

// guard skips e where the next bytes rule it out, unless the code for e starts with such a test anyway.
func (f *function) guard(e *Expr, skip *label) {
	set, empty := f.first(e)
	if empty || f.startsWithTest(e) {
		return
	}
	f.jumpIf("!("+f.nextIn(set)+")", skip)
	second, known := f.second(e)
	if known {
		f.jumpIf("!("+f.isIn("peek(s, i+1)", second)+")", skip)
	}
}

// startsWithTest reports whether the code for e looks at the next byte before it calls anything.
func (f *function) startsWithTest(e *Expr) bool {
	switch e.Kind {
	case Literal, Class:
		return f.terminal(e) != nil
	case Ref:
		return f.inlines(f.callee(e)) && f.startsWithTest(f.callee(e).Expr)
	case Sequence, Labeled, Action, And:
		return f.startsWithTest(e.Subs[0])
	case Choice:
		return f.busy && f.shared(e) == nil // each alternative has a guard, and the first will likely pass
	}
	return false
}

// attempt jumps to matched if e matches, and else falls through with i as it was.
func (f *function) attempt(e *Expr, result string, matched *label, guarded bool) {
	terminal := f.terminal(e)
	if terminal != nil && result == "" {
		f.when(f.matches(terminal), func() {
			f.move("i += %d", width(terminal))
			f.jump(matched)
		})
		return
	}
	skip, failed := f.label(), f.label()
	if !f.canFail(e) {
		f.emit(e, result, failed)
		f.jump(matched)
		return
	}
	if guarded {
		f.guard(e, skip)
	}
	start := f.save("i")
	f.emit(e, result, failed)
	f.jump(matched)
	f.place(failed)
	f.move("i = %s", start)
	f.reload(skip)
	f.place(skip)
}

// reload loads c on a rare path that is about to join others at l, if that spares them a load.
func (f *function) reload(l *label) {
	if l.used && l.loaded {
		f.load()
	}
}

func (f *function) optional(e *Expr, result string) {
	done, absent := f.label(), f.label()
	f.attempt(e, result, done, true)
	if result != "" {
		f.printf("%s = nil", result)
	}
	if f.loaded && !done.loaded {
		// What is optional is mostly absent, so it is the other path that pays for a load.
		f.jump(absent)
		f.place(done)
		f.load()
		f.place(absent)
		return
	}
	f.place(done)
}

// literalChoice returns the rule that matches e, if e is a choice of literals or names one.
func (f *function) literalChoice(e *Expr) *Rule {
	if e.Kind == Ref {
		return f.literalChoice(f.Rule(e.Text).Expr)
	}
	return f.shared(e)
}

// repeat writes a repetition. If value is not empty, that variable carries each item's value to the stack.
func (f *function) repeat(e *Expr, value string, fail *label) {
	item, start := e.Subs[0], ""
	if _, empty := f.first(item); empty {
		f.errs = append(f.errs, f.Errorf(e.Line, "this repetition could go on for ever, since its item can be empty"))
	}
	if e.Kind == Plus {
		start = f.save("i")
	}
	terminal := f.terminal(item)
	if terminal != nil && terminal.Kind == Class && value == "" {
		f.run(terminal)
	} else {
		f.as(true, func() { f.loop(item, value) })
	}
	if e.Kind == Plus {
		f.jumpIf("i == "+start, fail)
	}
}

func (f *function) loop(item *Expr, value string) {
	matched, done := f.label(), f.label()
	f.move("for {")
	f.attempt(item, value, matched, true)
	f.jump(done)
	f.place(matched)
	if value != "" {
		f.printf("p.push(%s)", value)
	}
	f.printf("}")
	f.loaded = true
	f.place(done)
}

func (f *function) lookahead(e *Expr, fail *label) {
	terminal := f.terminal(e.Subs[0])
	switch {
	case terminal != nil && e.Kind == And:
		f.jumpIf("!("+f.matches(terminal)+")", fail)
	case terminal != nil:
		f.jumpIf(f.matches(terminal), fail)
	case e.Kind == And:
		start := f.save("i")
		f.emit(e.Subs[0], "", fail)
		f.move("i = %s", start)
	default:
		f.attempt(e.Subs[0], "", fail, true)
	}
}
