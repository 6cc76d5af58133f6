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
			f.advance("i += %d", width(e))
		}
	case Ref:
		f.call(f.callee(e), result, fail)
	case Sequence:
		f.sequence(e.Subs, fail)
	case Choice:
		shared := f.sharedChoice(e)
		if shared != nil && e != f.rule.Expr {
			f.call(shared, result, fail)
		} else {
			f.choice(f.flatten(e), result, fail)
		}
	case Optional:
		f.withHot(false, func() { f.optional(e.Subs[0], result) })
	case Star, Plus:
		f.repeat(e, "", fail)
	case And, Not:
		f.withHot(false, func() { f.lookahead(e, fail) })
	case Labeled:
		f.labeled(e, fail)
	case Action:
		f.action(e, result, fail)
	case Predicate:
		f.jumpIf("ok, _ := "+f.invocation(e.Code)+"; !ok", fail)
	}
}

// sequence writes the items in order. It also declares the labels that its predicates use, whose scope is the sequence.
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

// callee returns the rule to call for a reference: the shared rule for a choice of literals, or else the named one.
func (f *function) callee(ref *Expr) *Rule { return cmp.Or(f.literalChoice(ref), f.Rule(ref.Text)) }

// call writes a call of the rule, or inlines it. An inlined rule does not see its caller's labels.
func (f *function) call(rule *Rule, result string, fail *label) {
	if f.inlines(rule) {
		outer := f.scope
		f.scope = nil
		f.emit(rule.Expr, result, fail)
		f.scope = outer
		return
	}
	name, returnsValue := f.methodFor(rule, result != "")
	if returnsValue {
		f.advance("%s, i = p.%s(i)", cmp.Or(result, "_"), name)
	} else {
		f.advance("i = p.%s(i)", name)
	}
	if f.canFail(rule.Expr) {
		f.jumpIf("i < 0", fail)
	}
}

// quickReject writes a jump to skip for when the next one or two bytes cannot start e. It writes nothing if the code
// for e starts with such a test anyway.
func (f *function) quickReject(e *Expr, skip *label) {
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
		return f.hot && f.sharedChoice(e) == nil // each alternative has its own test, and the first is likely to pass
	}
	return false
}

// attempt writes code that jumps to matched if e matches, and otherwise falls through with i unchanged. If testFirst is
// set, the code starts with a [function.quickReject].
func (f *function) attempt(e *Expr, result string, matched *label, testFirst bool) {
	terminal := f.terminal(e)
	if terminal != nil && result == "" {
		f.when(f.matches(terminal), func() {
			f.advance("i += %d", width(terminal))
			f.jump(matched)
		})
		return
	}
	skip, failed := f.newLabel(), f.newLabel()
	if !f.canFail(e) {
		f.emit(e, result, failed)
		f.jump(matched)
		return
	}
	if testFirst {
		f.quickReject(e, skip)
	}
	start := f.save("i")
	f.emit(e, result, failed)
	f.jump(matched)
	f.define(failed)
	f.advance("i = %s", start)
	f.reload(skip)
	f.define(skip)
}

// reload loads c on a rare path that is about to join the others at l. If they have all loaded c, the code after l then
// need not load it again.
func (f *function) reload(l *label) {
	if l.used && l.loaded {
		f.load()
	}
}

// optional writes "e?". The result is nil if e does not match.
func (f *function) optional(e *Expr, result string) {
	done, absent := f.newLabel(), f.newLabel()
	f.attempt(e, result, done, true)
	if result != "" {
		f.printf("%s = nil", result)
	}
	if f.loaded && !done.loaded {
		// An optional item is usually absent, so c is reloaded only on the path where it matched.
		f.jump(absent)
		f.define(done)
		f.load()
		f.define(absent)
		return
	}
	f.define(done)
}

// literalChoice returns the shared rule for e, if e is a choice of literals or refers to one, and otherwise nil.
func (f *function) literalChoice(e *Expr) *Rule {
	if e.Kind == Ref {
		return f.literalChoice(f.Rule(e.Text).Expr)
	}
	return f.sharedChoice(e)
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
		f.classRun(terminal)
	} else {
		f.withHot(true, func() { f.loop(item, value) })
	}
	if e.Kind == Plus {
		f.jumpIf("i == "+start, fail)
	}
}

// loop writes a loop that matches item until it fails.
func (f *function) loop(item *Expr, value string) {
	matched, done := f.newLabel(), f.newLabel()
	f.advance("for {")
	f.attempt(item, value, matched, true)
	f.jump(done)
	f.define(matched)
	if value != "" {
		f.printf("p.push(%s)", value)
	}
	f.printf("}")
	f.loaded = true
	f.define(done)
}

// lookahead writes "&e" or "!e".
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
		f.advance("i = %s", start)
	default:
		f.attempt(e.Subs[0], "", fail, true)
	}
}
