package grammar

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// anyInstruction is the action of the generic rule for instructions, which runs when no form's own rule has matched.
// That happens for modifiers in an unusual order, for white space within a mnemonic, and for errors.
func (p *state) anyInstruction(name, modifiers, operands any) any {
	// Split the mnemonic into the parts that white space separates.
	parts := append(make([]ast.Span, 0, 4), as[ast.Span](name))
	for _, modifier := range items(modifiers) {
		if span, last := as[ast.Span](modifier), &parts[len(parts)-1]; span.From == last.To {
			last.To = span.To
		} else {
			parts = append(parts, span)
		}
	}
	if len(parts) == 1 {
		return p.resolve(p.instruction(p.textOf(parts[0]), items(operands)), nil)
	}
	var mnemonic strings.Builder
	for _, part := range parts {
		mnemonic.WriteString(p.textOf(part))
	}
	return p.resolve(p.instruction(mnemonic.String(), items(operands)), parts)
}

// resolve returns in if it fits a form, and else reports why not. Parts is nil if the mnemonic is in one piece.
func (p *state) resolve(in *ast.Instruction, parts []ast.Span) ast.Stmt {
	entry := in.Entry()
	if entry.Form() == isa.Untyped && asList(in) {
		entry = in.Entry()
	}
	if entry.Form() == isa.Untyped {
		_, err := in.Variant()
		return p.mismatched(in, err.(*isa.Mismatch), parts)
	}
	if parts != nil && len(p.textOf(parts[0])) < len(fullName(entry)) {
		d := p.add(diag.Error, code.Syntax, parts[1], phrase.Code(fullName(entry))+" is one name, and cannot have a space in it")
		offer(d, "write "+phrase.Code(in.Mnemonic), ast.Span{From: in.From, To: parts[len(parts)-1].To}, string(in.Mnemonic))
		return &ast.Bad{StmtBase: in.StmtBase}
	}
	if entry.Repeated() != "" {
		p.warnRepeated(in, entry.Repeated(), parts)
	}
	return in
}

func (p *state) warnRepeated(in *ast.Instruction, flag isa.Modifier, parts []ast.Span) {
	last := strings.LastIndex(string(in.Mnemonic)+".", string(flag)+".")
	at := locate(partsOf(in, parts), last, last+len(flag))
	offer(p.add(diag.Warning, code.RepeatedModifier, at, phrase.Code(flag)+" is repeated, to no effect"), "remove "+phrase.Code(flag), at, "")
}

// offer adds a fix to d, which may be nil. The fix needs no testing, because it does not change the instruction's form.
func offer(d *diag.Diagnostic, title string, at ast.Span, text string) {
	if d != nil {
		d.Fixes = []diag.Fix{{Title: title, Edits: []diag.Edit{{Span: at, Text: text}}}}
	}
}

// asList turns a constant in parentheses into the argument list of a call, which looks the same. It reports whether it
// has changed an operand.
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
func fullName(entry isa.Entry) string {
	name := string(entry.Form().Op())
	for _, slot := range entry.Form().Slots() {
		if slot.Fixed {
			name += string(entry.Modifier(slot.Name))
		}
	}
	return name
}
