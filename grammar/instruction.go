package grammar

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) endModifiers() any {
	p.modifiersEnd = p.to
	return nil
}

// instr is the action of every form. Operands that are absent are nil.
func (p *state) instr(form isa.Form, operands ...any) (any, error) {
	in := p.instruction(form, p.src[p.from:p.modifiersEnd], operands)
	if form.HasTiedOperands() {
		return p.resolve(in, nil), nil
	}
	return in, nil
}

func (p *state) instruction(form isa.Form, mnemonic string, operands []any) *ast.Instruction {
	in := p.instructions.new()
	in.Span, in.Form, in.Mnemonic = p.span(), form, isa.Mnemonic(mnemonic)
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

func (p *state) anyInstruction(name, modifiers, operands any) any {
	// Parts are the stretches of the mnemonic that have no space in them.
	parts := append(make([]ast.Span, 0, 4), as[ast.Span](name))
	for _, modifier := range items(modifiers) {
		if span, last := as[ast.Span](modifier), &parts[len(parts)-1]; span.From == last.To {
			last.To = span.To
		} else {
			parts = append(parts, span)
		}
	}
	if len(parts) == 1 {
		return p.resolve(p.instruction(isa.Untyped, p.textOf(parts[0]), items(operands)), nil)
	}
	var mnemonic strings.Builder
	for _, part := range parts {
		mnemonic.WriteString(p.textOf(part))
	}
	return p.resolve(p.instruction(isa.Untyped, mnemonic.String(), items(operands)), parts)
}

// resolve settles the form of in, or reports that there is none. Parts is nil if the mnemonic is in one piece.
func (p *state) resolve(in *ast.Instruction, parts []ast.Span) ast.Stmt {
	variant, err := in.Variant()
	if err != nil && asList(in) {
		variant, err = in.Variant()
	}
	if mismatch, ok := errors.AsType[*isa.Mismatch](err); ok {
		return p.mismatched(in, mismatch, parts)
	}
	in.Form = variant.Form
	if parts != nil && len(p.textOf(parts[0])) < len(fullName(variant)) {
		p.errorAt(parts[1], phrase.Code(fullName(variant))+" is one name, and cannot have a space in it")
		return &ast.Bad{StmtBase: in.StmtBase}
	}
	return in
}

// asList rereads a constant in parentheses as the argument list of a call, which looks just the same.
func asList(in *ast.Instruction) bool {
	takesList := func(form isa.Form) bool {
		return slices.ContainsFunc(form.Operands(), func(o isa.Operand) bool { return o.Shapes == isa.ShapeList })
	}
	changed := false
	for i, operand := range in.Operands {
		if paren, ok := operand.(*ast.Paren); ok && (changed || slices.ContainsFunc(in.Mnemonic.Op().Forms(), takesList)) {
			in.Operands[i], changed = &ast.List{Span: paren.Span, Elems: []ast.Expr{paren.X}}, true
		}
	}
	return changed
}

// fullName returns the instruction's name with the modifiers that are part of it.
func fullName(variant *isa.Variant) string {
	name := string(variant.Form.Op())
	for _, slot := range variant.Form.Slots() {
		if slot.Fixed {
			name += string(variant.Modifier(slot.Name))
		}
	}
	return name
}

func (p *state) mismatched(in *ast.Instruction, mismatch *isa.Mismatch, parts []ast.Span) ast.Stmt {
	if parts == nil {
		parts = []ast.Span{{From: in.From, To: in.From + ast.Pos(len(in.Mnemonic))}}
	}
	bad := &ast.Bad{StmtBase: in.StmtBase}
	if end := parts[len(parts)-1].To; len(in.Operands) == 1 && strings.Contains(p.textOf(ast.Span{From: end, To: in.Operands[0].Pos()}), "\n") {
		if _, err := isa.Resolve(isa.Untyped, in.Mnemonic, nil); err == nil {
			p.errorAt(ast.Span{From: end, To: end}, missingSemicolon)
			return bad
		}
	}

	severity, stmt := diag.Error, ast.Stmt(bad)
	if p.config.Lenient {
		in.Form, severity, stmt = isa.Untyped, diag.Warning, in
	}
	if !p.wants(severity) {
		return stmt
	}
	why := mismatch.Explain()
	span := locate(parts, why.From, why.To)
	if why.Operand >= 0 && why.Operand < len(in.Operands) {
		span = ast.SpanOf(in.Operands[why.Operand])
	}
	switch {
	case p.config.Lenient:
		why.Notes = append(why.Notes, "it is kept as an untyped instruction")
	case p.newerVersion > isa.Newest():
		why.Message += fmt.Sprintf(" (the file is PTX %s, and the grammar ends at %s: --lenient keeps what is newer)",
			p.newerVersion, isa.Newest())
	}
	p.add(severity, span, why.Message, why.Notes...)
	return stmt
}

// locate returns the span of a stretch of the mnemonic that is made of parts.
func locate(parts []ast.Span, from, to int) (span ast.Span) {
	for _, part := range parts {
		length := int(part.To - part.From)
		if 0 <= from && from < length {
			span.From = part.From + ast.Pos(from)
		}
		if 0 < to && to <= length {
			span.To = part.From + ast.Pos(to)
		}
		from, to = from-length, to-length
	}
	return span
}
