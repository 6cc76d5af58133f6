package inline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// wrapper is a module that is built around an expansion, so that packages parser and check can read it.
type wrapper struct {
	*expansion
	module       string
	start        int   // the offset of the expansion in module
	declarations []int // the offset of each operand's declaration, and then the end of the last one
	untyped      bool  // float operands are declared as bits
}

// placement says where in the wrapper the expansion is put.
type placement uint8

const (
	inFunction placement = iota
	inKernel
	withUntypedFloats // in a function
	atModuleScope
)

func wrap(e *expansion, where placement) *wrapper {
	w := &wrapper{expansion: e, untyped: where == withUntypedFloats}
	var b strings.Builder
	fmt.Fprintf(&b, ".version %s\n.target sm_75\n.address_size 64\n", isa.Newest()) // check is told the real target

	// The statement may close blocks that an earlier one opened, and leave others open.
	before, after := e.braces()
	switch where {
	case inKernel:
		b.WriteString(".entry __asm()\n{\n")
		after++
	case inFunction, withUntypedFloats:
		b.WriteString(".func __asm()\n{\n")
		after++
	}
	for i := range e.operands {
		w.declarations = append(w.declarations, b.Len())
		if t := w.registerType(i); t != "" {
			fmt.Fprintf(&b, ".reg %s %%%d;\n", t, i)
		}
	}
	w.declarations = append(w.declarations, b.Len())
	b.WriteString(strings.Repeat("{\n", before))
	w.start = b.Len()
	b.Write(e.text)
	b.WriteString(strings.Repeat("\n}", after))
	w.module = b.String()
	return w
}

func (w *wrapper) registerType(operand int) isa.Type {
	switch t := w.operands[operand].register; {
	case w.untyped && t == isa.F32:
		return isa.B32
	case w.untyped && t == isa.F64:
		return isa.B64
	default:
		return t
	}
}

// offsetsOf returns a span of the module as offsets in the expansion, and whether it starts there.
func (w *wrapper) offsetsOf(span ast.Span) (from, to int, ok bool) {
	from, to = span.From.Offset()-w.start, span.To.Offset()-w.start
	return from, max(from, min(to, len(w.text))), 0 <= from && from <= len(w.text)
}

// toSource maps the positions of d from the module to the C++ source. An error in the wrapper's own closing text is
// put at the end of the expansion.
func (w *wrapper) toSource(d *diag.Diagnostic) *diag.Diagnostic {
	from, to, ok := w.offsetsOf(d.Span)
	if !ok {
		from, to = len(w.text), len(w.text)
	}
	moved := &diag.Diagnostic{Severity: d.Severity, Code: d.Code, Span: w.origin(from, to), Message: w.restore(d.Message, from)}
	if index, ok := w.operandDeclaredAt(d.Span.From); ok {
		moved.Span = w.operands[index].span
	}
	for _, note := range d.Notes {
		if note, ok := w.noteToSource(note, from); ok {
			moved.Notes = append(moved.Notes, note)
		}
	}
	for _, fix := range d.Fixes {
		if fix, ok := w.fixToSource(fix); ok {
			moved.Fixes = append(moved.Fixes, fix)
		}
	}
	return moved
}

// noteToSource maps a note to the source. At is the offset of its diagnostic in the expansion. It reports false if
// the note points at text that only the wrapper has.
func (w *wrapper) noteToSource(note diag.Note, at int) (diag.Note, bool) {
	if note.Span.From == 0 {
		return diag.Note{Message: w.restore(note.Message, at)}, true
	}
	if from, to, ok := w.offsetsOf(note.Span); ok {
		return diag.Note{Span: w.origin(from, to), Message: w.restore(note.Message, from)}, true
	}
	index, ok := w.operandDeclaredAt(note.Span.From)
	if !ok {
		return note, false
	}
	message := fmt.Sprintf("this constraint makes `%%%d` a %s register", index, w.registerType(index))
	if note.Span.From == note.Span.To { // it is about the constraint itself, and not about the declaration of a register
		message = note.Message
	}
	return diag.Note{Span: w.operands[index].span, Message: message}, true
}

// operandDeclaredAt returns the index of the operand whose declaration in the module holds a position.
func (w *wrapper) operandDeclaredAt(at ast.Pos) (index int, ok bool) {
	next, _ := slices.BinarySearch(w.declarations, at.Offset()+1)
	return next - 1, 0 < next && next < len(w.declarations)
}

// fixToSource maps a fix to the source. It reports false if an edit cannot be made within one string literal.
func (w *wrapper) fixToSource(fix diag.Fix) (diag.Fix, bool) {
	start, _, _ := w.offsetsOf(fix.Edits[0].Span)
	moved := diag.Fix{Title: w.restore(fix.Title, start), Certain: fix.Certain}
	for _, edit := range fix.Edits {
		from, to, ok := w.offsetsOf(edit.Span)
		isWhole := ok && to == edit.Span.To.Offset()-w.start
		needsEscapes := strings.ContainsAny(edit.Text, "\n\"\\")
		if !isWhole || needsEscapes || !w.isContiguous(from, to) {
			return fix, false
		}
		text := w.restore(w.escape(edit.Text, string(w.text[to:min(to+1, len(w.text))])), from)
		moved.Edits = append(moved.Edits, diag.Edit{Span: w.origin(from, to), Text: text})
	}
	return moved, true
}

// isContiguous reports whether a range of the expansion comes from one unbroken range of the source.
func (w *wrapper) isContiguous(from, to int) bool {
	for i := from + 1; i < to; i++ {
		if !w.isInsideOperand(i) && w.origins[i-1].To != w.origins[i].From {
			return false
		}
	}
	return !w.isInsideOperand(from) && !w.isInsideOperand(to)
}

// isInsideOperand reports whether an offset falls inside the text that one operand has expanded to.
func (w *wrapper) isInsideOperand(at int) bool {
	return 0 < at && at < len(w.text) && w.origins[at-1] == w.origins[at]
}

// escape doubles each "%" that does not start an operand. Next is what follows the text.
func (w *wrapper) escape(text, next string) string {
	var b strings.Builder
	for i, ahead := 0, text+next+" "; i < len(text); i++ {
		if text[i] == '%' && w.interpretsPercent() && !isDigit(ahead[i+1]) {
			b.WriteByte('%')
		}
		b.WriteByte(text[i])
	}
	return b.String()
}
