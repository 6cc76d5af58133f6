package inline

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

// statement is one variant of an asm statement, cut into its parts: asm(template : outputs : inputs : clobbers).
type statement struct {
	variant
	template         mappedText
	operands         []operand
	names            map[string]int // the index of each operand that has a "[name]"
	hasMacroOperands bool           // a macro supplies further operands
	faults           diag.List      // the errors in the operands, the clobbers and the use of "%"

	generated      bool // macros or the compiler build its text
	hasForeignPart bool // it has a constraint, a clobber or a section that PTX lacks
	isForAMD       bool // such a part belongs to the assembly language of AMD's GPUs
}

// The sections of a statement, which colons separate.
const (
	templateSection = iota
	outputSection
	inputSection
	clobberSection
)

// statement cuts a variant into its parts.
func (f *file) statement(v variant) *statement {
	sections := f.sections(v.tokens)
	template, rest := f.stringLiterals(sections[templateSection])
	s := &statement{variant: v, template: template, generated: len(rest) > 0, names: map[string]int{}}
	for section, tokens := range sections {
		switch section {
		case templateSection:
			continue
		case outputSection, inputSection:
			f.readOperands(s, tokens, section == outputSection)
		case clobberSection:
			f.readClobbers(s, tokens)
		case clobberSection + 1:
			s.hasForeignPart = true
			s.fault(codeClobber, spanOf(v.tokens[:1]), "this `asm` has a fourth `:`, but nvcc takes no labels to jump to")
		}
		if last := len(tokens) - 1; last >= 0 && f.spelling(tokens[last]) == "," {
			s.fault(codeConstraint, spanOf(tokens[last:]), "nothing follows this `,`")
		}
	}
	return s
}

// spanOf returns the span from the first of the tokens to the last.
func spanOf(tokens []token) ast.Span {
	return spanAt(int(tokens[0].from), int(tokens[len(tokens)-1].to))
}

// sections cuts tokens at each colon outside parentheses.
func (f *file) sections(tokens []token) (parts [][]token) {
	start, depth := 0, 0
	for i, t := range tokens {
		switch spelling := f.spelling(t); {
		case spelling == "(":
			depth++
		case spelling == ")":
			depth--
		case spelling == ":" && depth == 0:
			parts = append(parts, tokens[start:i])
			start = i + 1
		}
	}
	return append(parts, tokens[start:])
}

// stringLiterals joins the string literals that tokens start with.
func (f *file) stringLiterals(tokens []token) (joined mappedText, rest []token) {
	for len(tokens) > 0 && (tokens[0].kind == quoted || tokens[0].kind == raw) {
		joined.writeLiteral(f.text, tokens[0])
		tokens = tokens[1:]
	}
	return joined, tokens
}

func (f *file) readClobbers(s *statement, tokens []token) {
	for len(tokens) > 0 {
		name, rest := f.stringLiterals(tokens)
		if literals := tokens[:len(tokens)-len(rest)]; len(literals) > 0 {
			s.checkClobber(string(name.text), spanOf(literals))
		}
		tokens = rest[min(1, len(rest)):]
	}
}

// readOperands adds the operands of one section. As in nvcc, the commas between them may be left out.
func (f *file) readOperands(s *statement, tokens []token, output bool) {
	for len(tokens) > 0 {
		if f.spelling(tokens[0]) == "," {
			tokens = tokens[1:]
			continue
		}
		if len(tokens) > 3 && f.spelling(tokens[0]) == "[" {
			s.names["["+f.spelling(tokens[1])+"]"] = len(s.operands)
			tokens = tokens[3:]
		}
		constraint, rest := f.stringLiterals(tokens)
		literals := tokens[:len(tokens)-len(rest)]
		expression := f.parenthesised(rest)
		if len(literals) == 0 || len(expression) == 0 { // a macro
			s.hasMacroOperands = true
			tokens = tokens[max(1, len(literals)+len(expression)):]
			continue
		}
		o := operand{span: spanOf(literals), expression: f.between(expression), value: unknownValue}
		s.applyConstraint(&o, string(constraint.text), output)
		if !s.hasMacroOperands { // after a macro, the numbers of the operands are not known
			s.operands = append(s.operands, o)
		}
		tokens = rest[len(expression):]
	}
}

// between returns the text between the first and the last of the tokens, without the spaces around it.
func (f *file) between(tokens []token) string {
	return strings.TrimSpace(f.text[tokens[0].to:tokens[len(tokens)-1].from])
}

// parenthesised returns the "(…)" that tokens start with, or nil.
func (f *file) parenthesised(tokens []token) []token {
	if len(tokens) == 0 || f.spelling(tokens[0]) != "(" {
		return nil
	}
	depth := 0
	for i, t := range tokens {
		switch f.spelling(t) {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 {
			return tokens[:i+1]
		}
	}
	return nil
}
