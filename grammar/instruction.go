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
		return p.resolve(in, nil), nil
	}
	return in, nil
}

func (p *state) instruction(mnemonic string, operands []any) *ast.Instruction {
	in := p.instructions.new()
	in.Span, in.Mnemonic = p.span(), isa.Mnemonic(mnemonic)
	n := 0
	for _, operand := range operands {
		if operand != nil {
			n++
		}
	}
	if n == 0 {
		return in
	}
	in.Operands, n = p.exprLists.make(n), 0
	for _, operand := range operands {
		if operand != nil {
			in.Operands[n] = asExpr(operand)
			n++
		}
	}
	return in
}

func (p *state) guard(negated, pred any) *ast.Guard {
	guard := p.guards.new()
	guard.Span, guard.Negated, guard.Pred = p.span(), negated != nil, ident(pred)
	return guard
}

func (p *state) guarded(guard, stmt any) any {
	stmt.(ast.Stmt).Base().Span = p.span()
	if in, ok := stmt.(*ast.Instruction); ok {
		in.Guard = guard.(*ast.Guard)
	}
	return stmt
}
