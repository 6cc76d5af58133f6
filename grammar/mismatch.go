package grammar

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// badInstruction is an instruction that is well formed, but fits no form.
type badInstruction struct {
	*ast.Instruction
	mismatch *isa.Mismatch
	parts    []ast.Span // the parts of its mnemonic that white space separates
}

// runsOn reports whether m takes no operands but lacks its ";", so that the next line was parsed as an operand.
func (m badInstruction) runsOn(src string) bool {
	return len(m.Operands) == 1 && strings.Contains(src[m.end().Offset():m.Operands[0].Pos().Offset()], "\n") &&
		isa.Lookup(m.Mnemonic, nil).Form() != isa.Untyped
}

// end returns the end of the mnemonic.
func (m badInstruction) end() ast.Pos { return m.parts[len(m.parts)-1].To }

// operand returns the operand that an explanation blames, or nil.
func (m badInstruction) operand(why isa.Explanation) ast.Expr {
	if why.Operand < 0 || why.Operand >= len(m.Operands) {
		return nil
	}
	return m.Operands[why.Operand]
}

// locate returns the span that an explanation points at.
func (m badInstruction) locate(why isa.Explanation) ast.Span {
	if operand := m.operand(why); operand != nil {
		return ast.SpanOf(operand)
	}
	return locate(m.parts, why.From, why.To)
}

// partsOf returns parts or, if that is nil, the whole mnemonic as one.
func partsOf(in *ast.Instruction, parts []ast.Span) []ast.Span {
	if parts == nil {
		return []ast.Span{{From: in.From, To: in.From + ast.Pos(len(in.Mnemonic))}}
	}
	return parts
}

// locate returns the span in the source of mnemonic[from:to], where the mnemonic is the concatenation of parts.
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

func (m badInstruction) shapes() (shapes []isa.Shape) {
	for _, operand := range m.Operands {
		shapes = append(shapes, ast.ShapeOf(operand))
	}
	return shapes
}
