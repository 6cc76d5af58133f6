package peg

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// function is the body of one method. Its code advances i over a match and falls through,
// or jumps to a label, where i is undefined.
type function struct {
	*specialiser
	rule         *Rule
	code         strings.Builder
	ints, values []string
	labels       int
	scope        map[string]string // the variables of the labels that the enclosing action uses
}

type label struct {
	name string
	used bool
}

func (f *function) printf(format string, args ...any) { fmt.Fprintf(&f.code, format+"\n", args...) }

func (f *function) label() *label {
	f.labels++
	return &label{name: fmt.Sprint("l", f.labels)}
}

func (f *function) jump(to *label) {
	to.used = true
	f.printf("goto %s", to.name)
}

func (f *function) jumpIf(condition string, to *label) {
	f.printf("if %s {", condition)
	f.jump(to)
	f.printf("}")
}

// place puts l here, and reports whether anything jumps to it.
func (f *function) place(l *label) bool {
	if l.used {
		f.printf("%s:;", l.name)
	}
	return l.used
}

// save returns a new variable that holds an integer.
func (f *function) save(value string) string {
	name := fmt.Sprint("i", len(f.ints)+1)
	f.ints = append(f.ints, name)
	f.printf("%s = %s", name, value)
	return name
}

func (f *function) value() string {
	f.values = append(f.values, fmt.Sprint("v", len(f.values)+1))
	return f.values[len(f.values)-1]
}

// declarations come first, since a goto may not jump over one.
func (f *function) declarations() (code string) {
	if body := f.code.String(); strings.Contains(body, "(s)") || strings.Contains(body, "(s, ") {
		code += "s := p.src\n"
	}
	if f.ints != nil {
		code += "var " + strings.Join(f.ints, ", ") + " int\n"
	}
	if f.values != nil {
		code += "var " + strings.Join(f.values, ", ") + " any\n"
	}
	return code
}

// emit writes the code for e. If result is not empty, that variable receives its value.
func (f *function) emit(e *Expr, result string, fail *label) {
	if result != "" && !slices.Contains([]Kind{Ref, Choice, Optional, Star, Plus, Action}, e.Kind) {
		f.errs = append(f.errs, f.Errorf(e.Line, "an action uses the value of this expression, so it needs an action itself"))
	}
	switch e.Kind {
	case Literal, Class:
		if e.Kind == Class || e.Text != "" {
			condition, width := f.terminal(e)
			f.jumpIf("!("+condition+")", fail)
			f.printf("i += %d", width)
		}
	case Ref:
		f.call(cmp.Or(f.literalChoice(e), f.Rule(e.Text)), result, fail)
	case Sequence:
		f.sequence(e.Subs, fail)
	case Choice:
		if rule := f.shared(e); rule != nil && e != f.rule.Expr {
			f.call(rule, result, fail)
		} else {
			f.choice(f.flatten(e), result, fail)
		}
	case Optional:
		f.optional(e.Subs[0], result)
	case Star, Plus:
		f.repeat(e, result, fail)
	case And, Not:
		f.lookahead(e, fail)
	case Labeled:
		f.emit(e.Subs[0], f.scope[e.Text], fail)
	case Action:
		f.action(e, result, fail)
	case Predicate:
		f.jumpIf("ok, _ := "+f.invocation(e.Code)+"; !ok", fail)
	}
}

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

// declare gives a variable to each label that code uses.
func (f *function) declare(code *Code) {
	for _, name := range code.Params {
		if slices.Contains(code.Uses, name) && f.scope[name] == "" {
			f.scope[name] = f.value()
		}
	}
}

// terminal returns the condition for a match of e and the width of the match, or "" if e needs more than that.
func (f *function) terminal(e *Expr) (condition string, width int) {
	switch {
	case e.Kind == Ref && f.inlined(f.Rule(e.Text)):
		return f.terminal(f.Rule(e.Text).Expr)
	case e.Kind == Class || e.Kind == Literal && len(e.Text) == 1:
		set, _ := f.first(e)
		return f.test(set), 1
	case e.Kind == Literal && e.Text != "":
		return fmt.Sprintf("i+%[1]d <= len(s) && s[i:i+%[1]d] == %[2]q", len(e.Text), e.Text), len(e.Text)
	}
	return "", 0
}

func (f *function) call(rule *Rule, result string, fail *label) {
	if f.inlined(rule) {
		outer := f.scope
		f.scope = nil
		f.emit(rule.Expr, result, fail)
		f.scope = outer
		return
	}
	if result != "" {
		result += ", "
	}
	f.printf("%si = p.%s(i)", result, f.need(method{rule, result != ""}))
	if f.canFail(rule.Expr) {
		f.jumpIf("i < 0", fail)
	}
}

// guard skips e where the next byte rules it out.
func (f *function) guard(e *Expr, skip *label) {
	if condition, _ := f.terminal(e); condition == "" {
		if set, empty := f.first(e); !empty {
			f.jumpIf("!("+f.test(set)+")", skip)
		}
	}
}

// attempt jumps to matched if e matches, and else falls through with i as it was.
func (f *function) attempt(e *Expr, result string, matched *label, guarded bool) {
	if condition, width := f.terminal(e); condition != "" && result == "" {
		f.printf("if %s {\ni += %d", condition, width)
		f.jump(matched)
		f.printf("}")
		return
	}
	skip, failed := f.label(), f.label()
	if guarded && f.canFail(e) {
		f.guard(e, skip)
	}
	if !f.canFail(e) {
		f.emit(e, result, failed)
		f.jump(matched)
		return
	}
	start := f.save("i")
	f.emit(e, result, failed)
	f.jump(matched)
	f.place(failed)
	f.printf("i = %s", start)
	f.place(skip)
}

func (f *function) optional(e *Expr, result string) {
	if condition, width := f.terminal(e); condition != "" && result == "" {
		f.printf("if %s {\ni += %d\n}", condition, width)
		return
	}
	if rule := f.literalChoice(e); rule != nil && result == "" {
		f.printf("i = max(i, p.%s(i))", f.need(method{rule, false}))
		return
	}
	done := f.label()
	f.attempt(e, result, done, true)
	if result != "" {
		f.printf("%s = nil", result)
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

func (f *function) repeat(e *Expr, result string, fail *label) {
	item, start := e.Subs[0], ""
	if _, empty := f.first(item); empty {
		f.errs = append(f.errs, f.Errorf(e.Line, "this repetition could go on for ever, since its item can be empty"))
	}
	if e.Kind == Plus {
		start = f.save("i")
	}
	mark, value := "", ""
	if result != "" {
		mark, value = f.save("len(p.values)"), f.value()
	}
	if condition, width := f.terminal(item); item.Kind == Class && item.Bytes.narrow() && result == "" {
		f.printf("i = skip(s, i, &%s)", f.table(item.Bytes))
	} else if condition != "" && result == "" {
		f.printf("for %s {\ni += %d\n}", condition, width)
	} else {
		matched := f.label()
		f.printf("for {")
		f.attempt(item, value, matched, true)
		f.printf("break")
		f.place(matched)
		if result != "" {
			f.printf("p.push(%s)", value)
		}
		f.printf("}")
	}
	if result != "" {
		f.printf("%s = p.values[%s:]", result, mark)
	}
	if e.Kind == Plus {
		f.jumpIf("i == "+start, fail)
	}
}

func (f *function) lookahead(e *Expr, fail *label) {
	condition, _ := f.terminal(e.Subs[0])
	switch {
	case condition != "" && e.Kind == And:
		f.jumpIf("!("+condition+")", fail)
	case condition != "":
		f.jumpIf(condition, fail)
	case e.Kind == And:
		start := f.save("i")
		f.emit(e.Subs[0], "", fail)
		f.printf("i = %s", start)
	default:
		f.attempt(e.Subs[0], "", fail, true)
	}
}

func (f *function) action(e *Expr, result string, fail *label) {
	outer := f.scope
	defer func() { f.scope = outer }()
	f.scope = map[string]string{}
	f.declare(e.Code)
	start, mark, failed := "", "", fail
	if e.Code.UsesReceiver {
		start = f.save("i")
	}
	if slices.ContainsFunc(e.Subs[0].Items(), f.collects) {
		mark, failed = f.save("len(p.values)"), f.label()
	}
	f.emit(e.Subs[0], "", failed)
	if start != "" {
		f.printf("p.from, p.to = %s, i", start)
	}
	if result != "" {
		result += ", _ = "
	}
	f.printf("%s%s", result, f.invocation(e.Code))
	if mark == "" {
		return
	}
	f.printf("p.values = p.values[:%s]", mark)
	if done := f.label(); failed.used {
		f.jump(done)
		f.place(failed)
		f.printf("p.values = p.values[:%s]", mark)
		f.jump(fail)
		f.place(done)
	}
}

// collects reports whether e is a repetition whose items the enclosing action uses.
func (f *function) collects(e *Expr) bool {
	return e.Kind == Labeled && f.scope[e.Text] != "" && (e.Subs[0].Kind == Star || e.Subs[0].Kind == Plus)
}

func (f *function) invocation(code *Code) string {
	args := make([]string, len(code.Params))
	for i, name := range code.Params {
		if args[i] = f.scope[name]; args[i] == "" {
			args[i] = "nil"
		}
	}
	return fmt.Sprintf("p.%s(%s)", code.Method, strings.Join(args, ", "))
}
