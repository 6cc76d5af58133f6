package check

import (
	"cmp"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// A rule checks what the facts of the grammar cannot say. It sees an instruction only if all else about it
// is right, so each name in it is declared. [arith], [memory] and [matrix] pick one for each variant.
type rule func(in *instruction)

// instruction is the one being checked.
type instruction struct {
	*checker
	node    *ast.Instruction
	variant *isa.Variant
	plan    *plan
}

func (c *checker) instructionOf(node *ast.Instruction, entry isa.Entry) {
	if c.full && c.needs == nil {
		return
	}
	c.at = node
	faults := c.faults - c.unmet
	if c.function == nil {
		c.inBody(node, "an instruction")
	}
	if node.Guard != nil {
		c.guard(node.Guard.Pred)
	}
	if entry.Form() == isa.Untyped {
		if _, err := node.Variant(); !c.lenient {
			c.errorf(codeNoForm, c.modifierSpan(node, ""), "%s", err)
		}
		return
	}
	p := c.plans[entry]
	if p == nil {
		p = c.newPlan(entry.Variant())
		c.plans[entry] = p
	}
	variant := p.variant
	in := &c.current
	in.checker, in.node, in.variant, in.plan = c, node, variant, p
	if len(variant.Conflicts) > 0 {
		// The facts about operands assume modifiers that agree.
		conflict := variant.Conflicts[0]
		c.errorf(codeModifierConflict, c.modifierSpan(node, conflict.Modifier), "%s", conflict.Message)
		return
	}
	if p.unmet != nil {
		in.reportUnmet(*p.unmet)
	}
	if p.own != nil {
		p.own(in)
	} else {
		in.operands()
	}
	for _, rule := range p.rules {
		if c.faults-c.unmet == faults {
			rule(in)
		}
	}
}

func (c *checker) guard(name *ast.Ident) {
	if sym := c.resolve(name); sym != nil && (sym.storage != pred || sym.Kind == KindVariable) {
		c.errorf(codeGuard, name, "%s is %s, but a guard must be a .pred register", phrase.Code(name.Name), sym.nature()).
			declaredAt(sym)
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
		w := &in.plan.wants[i]
		if name, ok := e.(*ast.Ident); ok && name != nil {
			if sym := in.lookup(name.Name); sym != nil && sym.isScalarRegister() && sym.storage&w.registers != 0 {
				continue
			}
		}
		in.operand(e, w)
	}
}

// ctaGroupRule keeps a kernel to one .cta_group.
func ctaGroupRule(v *isa.Variant) rule {
	if !strings.HasPrefix(string(v.Mnemonic), "tcgen05.") || !strings.Contains(string(v.Mnemonic), ".cta_group::") {
		return nil
	}
	group := ctaGroupOf(v.Mnemonic)
	return func(in *instruction) {
		if in.ctaGroup == nil {
			in.ctaGroup = in.node
		}
		if first := ctaGroupOf(in.ctaGroup.Mnemonic); first != group && in.function.Kernel {
			in.errorf(codeCTAGroup, in.modifier(group), "a kernel cannot use both %s and %s", phrase.Code(first), phrase.Code(group)).
				note(in.modifierSpan(in.ctaGroup, first), "%s is used here", phrase.Code(first))
		}
	}
}

func ctaGroupOf(m isa.Mnemonic) isa.Modifier {
	if m.Has(".cta_group::1") {
		return ".cta_group::1"
	}
	return ".cta_group::2"
}

// What follows is for the rules of the families.

// modifier returns where mod is written, or the whole mnemonic if mod is "".
func (in *instruction) modifier(mod isa.Modifier) ast.Span { return in.modifierSpan(in.node, mod) }

// labelled returns the operand with that label in the grammar and what it must be, or nil and nil.
func (in *instruction) labelled(label string) (ast.Expr, *want) {
	i := in.variant.Operand(label)
	if i < 0 || absent.Is(in.node.Operands[i]) {
		return nil, nil
	}
	return in.node.Operands[i], &in.plan.wants[i]
}

// symbolOf returns what "a", "a.x", "a+4", "-a" or "[a]" names, or nil.
func (in *instruction) symbolOf(e ast.Expr) *Symbol {
	if name := baseName(e); name != nil {
		return in.lookup(name.Name)
	}
	return nil
}

func baseName(e ast.Expr) *ast.Ident {
	if absent.Is(e) {
		return nil
	}
	switch e := e.(type) {
	case *ast.Ident:
		return e
	case *ast.Selector:
		return e.X
	case *ast.Address:
		return e.Base
	case *ast.Element:
		return e.Array
	case *ast.Offset:
		return baseName(e.Base)
	case *ast.Unary:
		return baseName(e.X)
	case *ast.Paired:
		return baseName(e.X)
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
