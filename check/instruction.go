package check

import (
	"cmp"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/feature"
	"github.com/ptxpeg/ptxpeg/internal/names"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// instruction is the one being checked.
type instruction struct {
	*checker
	node    *ast.Instruction
	variant *isa.Variant
	plan    *plan
}

func (c *checker) instructionOf(node *ast.Instruction, cached *resolve.Variant) {
	p, _ := cached.Memo.(*plan)
	routine := p != nil && p.routine && c.isRoutine(node, p)
	if routine && len(p.rules) == 0 || c.full && c.needs == nil {
		return
	}
	c.at = node
	faults := c.faults - c.unmet + c.unchecked
	if !routine && !c.instructionParts(node, cached) {
		return
	}
	in := c.instruction(node, cached.Memo.(*plan))
	for _, rule := range in.plan.rules {
		if c.faults-c.unmet+c.unchecked == faults {
			rule(in)
		}
	}
}

func (c *checker) instruction(node *ast.Instruction, p *plan) *instruction {
	c.current = instruction{c, node, p.variant, p}
	return &c.current
}

// instructionParts checks the guard, the modifiers and the operands. It reports whether a form fits.
func (c *checker) instructionParts(node *ast.Instruction, cached *resolve.Variant) bool {
	c.inBody(node, "an instruction")
	if node.Guard != nil {
		c.guard(node.Guard)
	}
	if cached.Entry.Form() == isa.Untyped {
		c.untyped(node)
		return false
	}
	if cached.Memo == nil {
		cached.Memo = c.newPlan(cached.Entry.Variant())
	}
	in := c.instruction(node, cached.Memo.(*plan))
	if len(in.variant.Conflicts) > 0 {
		// The facts about operands assume modifiers that agree.
		conflict := in.variant.Conflicts[0]
		c.errorUnlessNew(code.ModifierConflict, c.modifierSpan(node, conflict.Modifier), "%s", conflict.Message)
		return false
	}
	if in.plan.unmet != nil {
		in.reportUnmet(*in.plan.unmet)
	}
	if in.plan.own != nil {
		in.plan.own(in)
	} else {
		in.operands()
	}
	return true
}

func (c *checker) untyped(node *ast.Instruction) {
	if !c.lenient {
		_, mismatch := node.Variant()
		c.errorf(code.NoForm, c.modifierSpan(node, ""), "%s", mismatch)
		return
	}
	c.needs.unknown()
	for _, e := range node.Operands {
		c.LinkAll(node, e)
	}
}

func (c *checker) guard(guard *ast.Guard) {
	name := guard.Pred
	switch sym := c.resolve(name); {
	case sym == nil:
	case typeOf(sym) != typeset.Pred || sym.Kind == KindVariable:
		c.errorf(code.Guard, name, "%s is %s, but a guard must be a .pred register", phrase.Code(name.Name), typeOrKind(sym)).
			declaredAt(sym)
	case sym.Kind == KindSpecial:
		var since isa.Version
		if guard.Negated {
			since = feature.NegatedSpecialGuard.Version
		}
		c.errorSince(since, code.Special, name, "ptxas fails on a special register as a guard").
			note(nil, "copy %s to a register with `mov` first", phrase.Code(name.Name))
	}
}

func (in *instruction) reportUnmet(r isa.Requirement) {
	first, _, _ := strings.Cut(strings.TrimPrefix(r.Cause, "`"), "`")
	what, mod := cmp.Or(r.Cause, phrase.Code(in.node.Mnemonic)), isa.Modifier(first)
	if mod.IsType() || mod.IsSpace() { // these are older on other instructions
		what += " on " + phrase.Code(in.variant.Form.Op())
	}
	in.require(in.modifier(mod), what, r)
}

func (in *instruction) operands() {
	for i, e := range in.node.Operands {
		if w := &in.plan.wants[i]; !in.isRoutineOperand(e, w) {
			in.operand(e, w)
		}
	}
}

// What follows is for the rules of the families.

// modifier returns where mod is written, or the whole mnemonic if mod is "".
func (in *instruction) modifier(mod isa.Modifier) ast.Span { return in.modifierSpan(in.node, mod) }

// labelled returns the operand with that label in the grammar and what it must be, or nil and nil.
func (in *instruction) labelled(name string) (ast.Expr, *want) {
	i := in.variant.Operand(name)
	if i < 0 || absent.Is(in.node.Operands[i]) {
		return nil, nil
	}
	return in.node.Operands[i], &in.plan.wants[i]
}

// symbolOf returns what "a", "a.x", "a+4", "-a" or "[a]" names, or nil.
func (in *instruction) symbolOf(e ast.Expr) *Symbol {
	if name := names.Base(e); name != nil {
		return in.Lookup(name.Name)
	}
	return nil
}

// expect checks e, which is an operand or a part of the one that w is for, against another rule.
func (in *instruction) expect(e ast.Expr, w *want, rule isa.OperandRule) {
	other := newWant(rule, w.number)
	in.operand(e, &other)
}

// place names an operand in a message.
func (in *instruction) place(w *want) string {
	return "operand " + itoa(w.number) + " of " + phrase.Code(in.node.Mnemonic)
}
