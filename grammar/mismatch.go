package grammar

import (
	"fmt"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) mismatched(in *ast.Instruction, mismatch *isa.Mismatch, parts []ast.Span) ast.Stmt {
	if parts == nil {
		parts = []ast.Span{{From: in.From, To: in.From + ast.Pos(len(in.Mnemonic))}}
	}
	bad := &ast.Bad{StmtBase: in.StmtBase}
	if end := parts[len(parts)-1].To; len(in.Operands) == 1 && strings.Contains(p.textOf(ast.Span{From: end, To: in.Operands[0].Pos()}), "\n") {
		if _, err := isa.Resolve(in.Mnemonic, nil); err == nil {
			p.errorAt(ast.Span{From: end, To: end}, missingSemicolon)
			return bad
		}
	}

	severity, stmt := diag.Error, ast.Stmt(bad)
	if p.config.Lenient {
		severity, stmt = diag.Warning, in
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
