package fixit

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// This file regroups the operands of an instruction that is well formed, but fits no form.

// mismatchIs reports whether the statement is an instruction that fits no form, for that reason.
func (s *statement) mismatchIs(reason string) bool {
	return s.Mismatch != nil && s.Mismatch.Code == reason
}

// bracketed returns the candidates that put an address in "[ ]", an argument in "( )", or the elements of a vector in "{ }".
func (s *statement) bracketed() (list []Candidate) {
	if s.mismatchIs(code.OperandShape) && s.token(s.failedAt).isName() {
		list = append(list, s.enclose(s.d.Span, "[", "]", Unused), s.enclose(s.d.Span, "(", ")", Unused))
	}
	if !s.mismatchIs(code.OperandShape) && !s.mismatchIs(code.OperandCount) {
		return list
	}
	// Any run of two or more names with commas between them may be a vector.
	for first := s.firstOperand(); first < lookBack; first++ {
		if !s.token(first).isName() {
			continue
		}
		for last := first + 2; last < 2*lookBack && s.token(last-1).text == "," && s.token(last).isName(); last += 2 {
			list = append(list, s.enclose(ast.Span{From: s.tokens[first].From, To: s.tokens[last].To}, "{", "}", Valid))
		}
	}
	return list
}

// enclose returns the candidate that puts brackets around a span.
func (s *statement) enclose(at ast.Span, opener, closer string, needs Verdict) Candidate {
	return Candidate{
		Title: "write " + phrase.Code(opener+s.text(at.From, at.To)+closer), Needs: needs,
		Edits: []diag.Edit{{Span: ast.Span{From: at.From, To: at.From}, Text: opener}, {Span: ast.Span{From: at.To, To: at.To}, Text: closer}},
	}
}

// guardAsOperand returns the candidate that turns the first operand into a guard, so that "bra p, L" becomes "@p bra L".
func (s *statement) guardAsOperand() []Candidate {
	i := s.firstOperand()
	hasGuard := s.afterGuard > 0
	if !s.mismatchIs(code.OperandCount) || hasGuard || !s.token(i).isName() || s.token(i+1).text != "," {
		return nil
	}
	guard := "@" + s.tokens[i].text
	return []Candidate{{
		Title: "make it the guard " + phrase.Code(guard), Needs: Valid,
		Edits: []diag.Edit{{Span: s.token(0).start(), Text: guard + " "}, {Span: ast.Span{From: s.tokens[i].From, To: s.token(i + 2).From}}},
	}}
}

// pairedResult returns the candidates for a single result where the instruction needs a pair, as in "elect.sync d|p".
// They write "_" for the missing half.
func (s *statement) pairedResult() []Candidate {
	result := s.token(s.firstOperand())
	if !s.mismatchIs(code.OperandShape) || !result.isName() {
		return nil
	}
	return []Candidate{Replace(result.Span, "_|"+result.text), Replace(result.Span, result.text+"|_")}
}
