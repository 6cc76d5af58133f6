package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) endModifiers() any {
	p.modifiersEnd = p.to
	return nil
}

// instr is the action of every form. Operands that are absent are nil.
func (p *state) instr(form isa.Form, operands ...any) (any, error) {
	in := p.instruction(p.src[p.from:p.modifiersEnd], operands)
	if form.HasTiedOperands() {
		return p.tied(form, in), nil
	}
	return in, nil
}

func (p *state) instruction(mnemonic string, operands []any) *ast.Instruction {
	if p.instructions.lacks(1) {
		p.instructions.grow(1)
	}
	if p.exprLists.lacks(len(operands)) {
		p.exprLists.grow(len(operands))
	}
	in := p.instructions.next()
	in.Span, in.Mnemonic = p.span(), isa.Mnemonic(mnemonic)
	list, n := p.exprLists.free(), 0
	for _, operand := range operands {
		if operand != nil {
			list[n] = asExpr(operand)
			n++
		}
	}
	if n > 0 {
		in.Operands = p.exprLists.cut(n)
	}
	return in
}

// bareUse is an instruction of some form that has none of the form's optional operands, and needs none.
type bareUse struct {
	mnemonic isa.Mnemonic
	form     isa.Form
	operands int32
}

// tied checks an instruction whose form has operands that come and go with a modifier, which the grammar
// cannot express. Most such instructions have no such modifier, and repeat an earlier one.
func (p *state) tied(form isa.Form, in *ast.Instruction) any {
	m := in.Mnemonic
	hash := uint(form) + 7*uint(len(m)) + 5*uint(m[len(m)-1]) + 3*uint(m[len(m)/2]) + uint(m[max(len(m)-3, 0)])
	use, seen := bareUse{m, form, int32(len(in.Operands))}, &p.bareUses[hash%uint(len(p.bareUses))]
	if *seen == use {
		return in
	}
	if in.Form() != form {
		return p.resolve(in, nil)
	}
	if len(in.Operands) == requiredOperands(form) {
		*seen = use
	}
	return in
}

func requiredOperands(form isa.Form) (count int) {
	for _, operand := range form.Operands() {
		if !operand.Optional {
			count++
		}
	}
	return count
}

func (p *state) guard(negated, pred any) *ast.Guard {
	guard := p.guards.new()
	guard.Span, guard.Negated, guard.Pred = p.span(), negated != nil, ident(pred)
	return guard
}

func (p *state) guarded(guard, stmt any) any {
	if in, ok := stmt.(*ast.Instruction); ok {
		in.Span, in.Guard = p.span(), guard.(*ast.Guard)
	} else {
		stmt.(ast.Stmt).Base().Span = p.span()
	}
	return stmt
}
