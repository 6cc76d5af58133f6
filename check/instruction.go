package check

import (
	"cmp"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// instruction is the instruction that is being checked. The rules about operands are its methods.
type instruction struct {
	*checker
	node    *ast.Instruction
	variant *isa.Variant
	plan    *plan
}

// checkInstruction tries the fast path, falls back to the general rules, and then runs the rules that the grammar names
// for this variant.
func (c *checker) checkInstruction(node *ast.Instruction, cached *resolve.Variant) {
	p, _ := cached.Memo.(*plan)
	passed := p != nil && p.hasFastPath && c.passesFastPath(node, p)
	if passed && len(p.rules) == 0 || c.limitReached && c.required == nil {
		return
	}
	c.stmt = node
	before := c.blockers()
	if !passed && !c.checkGeneralRules(node, cached) {
		return
	}
	in := c.setCurrent(node, cached.Memo.(*plan))
	for _, rule := range in.plan.rules {
		if c.blockers() == before {
			rule(in)
		}
	}
}

// setCurrent reuses c.current, so that checking an instruction allocates nothing.
func (c *checker) setCurrent(node *ast.Instruction, p *plan) *instruction {
	c.current = instruction{c, node, p.variant, p}
	return &c.current
}

// checkGeneralRules checks the guard, the modifiers and the operands. It reports false if the instruction fits no form,
// or if its modifiers conflict.
func (c *checker) checkGeneralRules(node *ast.Instruction, cached *resolve.Variant) bool {
	c.requireBody(node, "an instruction")
	if node.Guard != nil {
		c.guard(node.Guard)
	}
	if cached.Entry.Form() == isa.Untyped {
		c.noForm(node)
		return false
	}
	if cached.Memo == nil {
		cached.Memo = c.newPlan(cached.Entry.Variant())
	}
	in := c.setCurrent(node, cached.Memo.(*plan))
	if len(in.variant.Conflicts) > 0 {
		// The facts about operands assume modifiers that agree.
		conflict := in.variant.Conflicts[0]
		c.errorUnlessNew(code.ModifierConflict, c.modifierSpan(node, conflict.Modifier), "%s", conflict.Message)
		return false
	}
	if in.plan.unmet != nil {
		in.reportUnmet(*in.plan.unmet)
	}
	if in.plan.operandRule != nil {
		in.plan.operandRule(in)
	} else {
		in.operands()
	}
	return true
}

// noForm handles an instruction that fits no form of the grammar. A lenient check only adds its names to the call
// graph.
func (c *checker) noForm(node *ast.Instruction) {
	if !c.lenient {
		_, mismatch := node.Variant()
		c.errorf(code.NoForm, c.modifierSpan(node, ""), "%s", mismatch)
		return
	}
	c.required.noteUnknown()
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

// reportUnmet reports a requirement at the modifier that causes it.
func (in *instruction) reportUnmet(r isa.Requirement) {
	first, _, _ := strings.Cut(strings.TrimPrefix(r.Cause, "`"), "`")
	what, mod := cmp.Or(r.Cause, phrase.Code(in.node.Mnemonic)), isa.Modifier(first)
	if mod.IsType() || mod.IsSpace() { // name the instruction too, since other instructions may have had this modifier earlier
		what += " on " + phrase.Code(in.variant.Form.Op())
	}
	in.require(in.spanOf(mod), what, r)
}

func (in *instruction) operands() {
	for i, e := range in.node.Operands {
		if spec := &in.plan.specs[i]; !in.operandPassesFastPath(e, spec) {
			in.operand(e, spec)
		}
	}
}

// The rules in rules.go use the helpers below.

// spanOf returns where mod is written, or the whole mnemonic if mod is "".
func (in *instruction) spanOf(mod isa.Modifier) ast.Span { return in.modifierSpan(in.node, mod) }

// operandByLabel returns the operand that has that label in the grammar, and its spec. It returns nil and nil if there
// is none.
func (in *instruction) operandByLabel(name string) (ast.Expr, *operandSpec) {
	i := in.variant.Operand(name)
	if i < 0 || syntax.IsAbsent(in.node.Operands[i]) {
		return nil, nil
	}
	return in.node.Operands[i], &in.plan.specs[i]
}

// symbolOf returns what "a", "a.x", "a+4", "-a" or "[a]" names, or nil.
func (in *instruction) symbolOf(e ast.Expr) *Symbol {
	if name := astutil.BaseName(e); name != nil {
		return in.Lookup(name.Name)
	}
	return nil
}

// operandAs checks e against another rule than its own. E is the operand that spec describes, or a part of it.
func (in *instruction) operandAs(e ast.Expr, spec *operandSpec, rule isa.OperandRule) {
	other := newOperandSpec(rule, spec.number)
	in.operand(e, &other)
}

// operandName returns a phrase such as "operand 2 of `add.s32`" for a message.
func (in *instruction) operandName(spec *operandSpec) string {
	return "operand " + itoa(spec.number) + " of " + phrase.Code(in.node.Mnemonic)
}
