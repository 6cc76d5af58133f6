package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) endModifiers() any {
	p.modifiersEnd = p.to
	return nil
}

// instr is the action of every instruction form, and so the hottest code in the parser. An absent operand is nil.
func (p *state) instr(form isa.Form, operands ...any) (any, error) {
	if p.instructions.lacks(1) || p.exprLists.lacks(len(operands)) {
		p.instructions.reserve(1)
		p.exprLists.reserve(len(operands))
	}
	in := p.instructions.next()
	in.Span, in.Mnemonic = p.span(), isa.Mnemonic(p.src[p.from:p.modifiersEnd])
	list, n := p.exprLists.chunk, p.exprLists.used
	for _, operand := range operands {
		if name, ok := operand.(*ast.Ident); ok {
			list[n] = name
			n++
		} else if operand != nil {
			list[n] = otherExpr(operand)
			n++
		}
	}
	if n > p.exprLists.used {
		in.Operands = p.exprLists.cut(n - p.exprLists.used)
	}
	if form.HasTiedOperands() {
		return p.checkTiedOperands(form, in), nil
	}
	return in, nil
}

// instruction is instr for a mnemonic that no form's rule has matched.
func (p *state) instruction(mnemonic string, operands []any) *ast.Instruction {
	in := p.instructions.new()
	in.Span, in.Mnemonic = p.span(), isa.Mnemonic(mnemonic)
	if len(operands) > 0 {
		in.Operands = p.exprLists.make(len(operands))
	}
	for i, operand := range operands {
		in.Operands[i] = asExpr(operand)
	}
	return in
}

// spelling is an instruction without the values of its operands.
type spelling struct {
	mnemonic isa.Mnemonic
	form     isa.Form
	operands int32
}

// validSpelling is a spelling that has been found to fit its form.
type validSpelling struct {
	spelling
	minimal bool // it has no optional operands, so every instruction with this spelling fits
}

// checkTiedOperands checks an instruction whose form has operands that are present only with a certain modifier, which
// the grammar cannot express. Most such instructions have none of those operands and repeat an earlier spelling, so a
// cache avoids the look-up.
func (p *state) checkTiedOperands(form isa.Form, in *ast.Instruction) any {
	m := in.Mnemonic
	hash := uint32(form)
	for _, part := range [...]byte{byte(len(m)), m[len(m)/2], m[max(len(m)-3, 0)], m[len(m)-1]} {
		hash = hash*31 + uint32(part)
	}
	this, known := spelling{m, form, int32(len(in.Operands))}, &p.spellings[hash%uint32(len(p.spellings))]
	switch {
	case known.minimal && known.spelling == this:
	case in.Form() != form:
		return p.resolve(in, nil)
	case known.spelling != this:
		*known = validSpelling{this, len(in.Operands) == p.requiredOperands(form)}
	}
	return in
}

func (p *state) requiredOperands(form isa.Form) int {
	count, known := p.required[form]
	if known {
		return count
	}
	for _, operand := range form.Operands() {
		if !operand.Optional {
			count++
		}
	}
	if p.required == nil {
		p.required = map[isa.Form]int{}
	}
	p.required[form] = count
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
