package inline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// statement is one reading of an asm statement: asm(template : outputs : inputs : clobbers).
type statement struct {
	reading
	template  traced
	extended  bool // it has a colon
	operands  []operand
	constants int  // how many of the operands are constants
	more      bool // a macro stands for further operands
}

// operand is a constraint and its expression: [name] "=r"(x).
type operand struct {
	name     string
	span     ast.Span // of the constraint
	writable bool
	register isa.Type // empty for a constant
	value    int64    // of a constant, or unknownValue
	rank     int      // of a constant, how many come before it
}

const unknownValue = -1

// outcome is what became of a statement.
type outcome uint8

const (
	checked outcome = iota
	generated
	foreign
)

// The sections of a statement, which colons part.
const (
	templateSection = iota
	outputSection
	inputSection
	clobberSection
)

// statement returns what r says, unless the outcome is that it is skipped.
func (f *file) statement(r reading) (*statement, outcome) {
	sections := f.sections(r.tokens)
	template, rest := f.strings(sections[templateSection])
	if len(rest) > 0 {
		return nil, generated
	}
	s := &statement{reading: r, template: template, extended: len(sections) > 1}
	for section, tokens := range sections {
		switch {
		case section == outputSection || section == inputSection:
			if result := f.readOperands(s, tokens, section == outputSection); result != checked {
				return nil, result
			}
		case section == clobberSection && f.clobbersRegister(tokens), section > clobberSection:
			return nil, foreign
		}
	}
	return s, checked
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
			parts, start = append(parts, tokens[start:i]), i+1
		}
	}
	return append(parts, tokens[start:])
}

// strings joins the string literals that tokens start with.
func (f *file) strings(tokens []token) (joined traced, rest []token) {
	for len(tokens) > 0 && (tokens[0].kind == quoted || tokens[0].kind == raw) {
		joined.writeLiteral(f.text, tokens[0])
		tokens = tokens[1:]
	}
	return joined, tokens
}

// clobbersRegister reports whether a list of clobbers names a register of a machine, which PTX has none of.
func (f *file) clobbersRegister(tokens []token) bool {
	for len(tokens) > 0 {
		name, rest := f.strings(tokens)
		if !slices.Contains([]string{"", "memory", "cc"}, string(name.text)) {
			return true
		}
		tokens = rest[min(1, len(rest)):]
	}
	return false
}

// registerTypes has the constraints for a register. Only clang has the last three.
var registerTypes = [...]struct {
	constraint string
	isa.Type
}{
	{"h", isa.B16}, {"r", isa.B32}, {"l", isa.B64}, {"q", isa.B128}, {"f", isa.F32}, {"d", isa.F64},
	{"b", isa.Pred}, {"c", isa.B16}, {"N", isa.B64},
}

// readOperands adds the operands of one section. As in nvcc, the commas between them may be left out.
func (f *file) readOperands(s *statement, tokens []token, output bool) outcome {
	for len(tokens) > 0 {
		if f.spelling(tokens[0]) == "," {
			tokens = tokens[1:]
			continue
		}
		o := operand{writable: output, value: unknownValue}
		if len(tokens) > 3 && f.spelling(tokens[0]) == "[" {
			o.name, tokens = f.spelling(tokens[1]), tokens[3:]
		}
		constraint, rest := f.strings(tokens)
		expression := f.parenthesised(rest)
		if len(constraint.text) == 0 || len(expression) == 0 {
			s.more, tokens = true, tokens[max(1, len(tokens)-len(rest)+len(expression)):]
			continue
		}
		o.span = spanAt(int(tokens[0].from), int(tokens[len(tokens)-len(rest)-1].to))
		if result := s.add(o, string(constraint.text), f.integer(expression)); result != checked {
			return result
		}
		tokens = rest[len(expression):]
	}
	return checked
}

// parenthesised returns the "(…)" that tokens start with, or nil.
func (f *file) parenthesised(tokens []token) []token {
	depth := 0
	for i, t := range tokens {
		switch f.spelling(t) {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 && i == 0 {
			break
		} else if depth == 0 {
			return tokens[:i+1]
		}
	}
	return nil
}

// add completes an operand from its constraint, and the value of its expression.
func (s *statement) add(o operand, constraint string, value int64) outcome {
	letter := strings.TrimLeft(constraint, "=+&%")
	for _, known := range registerTypes {
		if known.constraint == letter {
			o.register = known.Type
		}
	}
	switch tied, err := strconv.Atoi(letter); {
	case o.register != "":
	case letter == "n" || letter == "i":
		o.value, o.rank = value, s.constants
		s.constants++
	case letter == "C": // a string that the compiler computes
		return generated
	case err == nil && 0 <= tied && tied < len(s.operands):
		o.register, o.writable = s.operands[tied].register, true
	default:
		return foreign
	}
	if !s.more { // after a macro, the numbers of the operands are not known
		s.operands = append(s.operands, o)
	}
	return checked
}

// integer returns the value of an expression such as "(16)", or unknownValue.
func (f *file) integer(expression []token) int64 {
	if len(expression) == 3 {
		if n, err := strconv.ParseInt(f.spelling(expression[1]), 0, 32); err == nil {
			return n
		}
	}
	return unknownValue
}
