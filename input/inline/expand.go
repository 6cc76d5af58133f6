package inline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// expansion is the PTX that a compiler would make of a statement. A register operand keeps "%N" as its name,
// and a constant becomes a literal.
type expansion struct {
	*statement
	traced
	uses   []use
	faults diag.List // in the use of "%"
	pasted bool      // a constant is part of a word, as in "ld.v%1", so only the compiler knows the text

	comment string // what ends the comment or the string that the text is in, or ""
	depth   int    // of braces
	lowest  int    // the least that depth has been
}

// use is a place where the text names an operand.
type use struct {
	operand  int // may be out of range
	from, to int
}

func expand(s *statement) *expansion {
	e := &expansion{statement: s}
	template := string(s.template.text)
	for at := 0; at < len(template); {
		if template[at] == '%' {
			at += e.percent(template, at)
			continue
		}
		size := e.follow(template[at:])
		for end := at + size; at < end; at++ {
			e.write(template[at:at+1], s.template.origins[at])
		}
	}
	return e
}

// follow keeps track of comments and braces, and returns how many bytes of text it has seen to.
func (e *expansion) follow(text string) int {
	switch {
	case e.comment != "":
		if end := e.comment; strings.HasPrefix(text, end) {
			e.comment = ""
			return len(end)
		}
	case strings.HasPrefix(text, "//"):
		e.comment = "\n"
	case strings.HasPrefix(text, "/*"):
		e.comment = "*/"
		return 2
	case text[0] == '"':
		e.comment = `"`
	case text[0] == '{':
		e.depth++
	case text[0] == '}':
		e.depth--
		e.lowest = min(e.lowest, e.depth)
	}
	return 1
}

// substitutes reports whether nvcc reads "%" in the statement. It copies one without operands as it stands.
func (s *statement) substitutes() bool { return len(s.operands) > 0 || s.more }

// percent expands the "%" at an offset of the template, and returns the length of what it has read.
func (e *expansion) percent(template string, at int) int {
	rest := template[at+1:]
	text, size := "%", 1
	switch name, named := e.operandName(rest); {
	case rest == "", e.comment != "" && !e.substitutes():
	case named:
		e.useOperand(template, at, name)
		return 1 + len(name)
	case rest[0] == '%':
		size = 2
		if !e.extended {
			e.misspelt(at, size, "%", "an `asm` without operands is copied as it stands, so `%%` stays doubled")
		}
	case !e.extended:
	case rest[0] == '=': // a number that is unique to each copy of the statement
		text, size = "0", 2
	case strings.IndexByte("{|}", rest[0]) >= 0:
		text, size = rest[:1], 1+e.follow(rest)
	case len(rest) > 1 && isLetter(rest[0]) && isDigit(rest[1]) && e.substitutes():
		e.misspelt(at, size, "%%", "the compiler takes "+phrase.Code(template[at:at+3])+
			" for an operand with a modifier; a register's `%` is written `%%`")
	}
	e.write(text, e.template.origin(at, at+size))
	return size
}

// operandName returns the number or the "[name]" that text starts with.
func (e *expansion) operandName(text string) (name string, ok bool) {
	if strings.HasPrefix(text, "[") && e.extended {
		end := 1
		for end < len(text) && isWordByte(text[end]) {
			end++
		}
		return text[:min(end+1, len(text))], strings.HasPrefix(text[end:], "]")
	}
	digits := prefixOf(text, "0123456789")
	return text[:digits], digits > 0
}

func (e *expansion) misspelt(at, size int, meant, message string) {
	span := e.template.origin(at, at+size)
	e.faults = append(e.faults, &diag.Diagnostic{
		Severity: diag.Error, Code: codePercent, Span: span, Message: message,
		Fixes: []diag.Fix{{Title: "write " + phrase.Code(meant), Edits: []diag.Edit{{Span: span, Text: meant}}}},
	})
}

func (e *expansion) useOperand(template string, at int, name string) {
	end := at + 1 + len(name)
	index, err := strconv.Atoi(name)
	if err != nil {
		index = slices.IndexFunc(e.operands, func(o operand) bool { return o.name != "" && "["+o.name+"]" == name })
	}
	text := "%" + strconv.Itoa(index)
	switch {
	case index < 0 || index >= len(e.operands):
		index, text = len(e.operands), "%"+strconv.Itoa(len(e.operands))
		if !e.more {
			e.faults = append(e.faults, &diag.Diagnostic{
				Severity: diag.Error, Code: codeNoOperand, Span: e.template.origin(at, end),
				Message: phrase.Code(template[at:end]) + " names no operand; " + e.describeOperands(),
			})
		}
	case e.operands[index].register == "":
		text = e.placeholder(index)
	}
	if e.comment == "" {
		constant := index == len(e.operands) || e.operands[index].register == ""
		joinsBefore := at > 0 && isWordByte(template[at-1]) || strings.HasSuffix(template[:at], ".") || strings.HasSuffix(template[:at], "::")
		joinsAfter := end < len(template) && (isWordByte(template[end]) || template[end] == '.')
		e.pasted = e.pasted || constant && (joinsBefore || joinsAfter && text[0] != '%')
		e.uses = append(e.uses, use{index, len(e.text), len(e.text) + len(text)})
	}
	e.write(text, e.template.origin(at, end))
}

func (s *statement) describeOperands() string {
	switch n := len(s.operands); n {
	case 0:
		return "this `asm` has none"
	case 1:
		return "this `asm` has only `%0`"
	default:
		return fmt.Sprintf("this `asm` has `%%0` to `%%%d`", n-1)
	}
}

// The literal that stands for a constant operand starts with more zeros than anybody would write, so it can be
// found again in messages and fixes.
const (
	placeholderPrefix = "0x00000000000"
	unknownSuffix     = "00000001U"
)

// placeholder returns the literal for a constant operand. Its length tells which that is.
func (s *statement) placeholder(index int) string {
	o := s.operands[index]
	digits := unknownSuffix
	if o.value != unknownValue {
		digits = fmt.Sprintf("%08x", o.value)
	}
	return placeholderPrefix + strings.Repeat("0", o.rank) + digits
}

// isUnknown reports whether a literal stands for a constant whose value only the compiler knows.
func isUnknown(literal *ast.IntLit) bool {
	return strings.HasPrefix(literal.Text, placeholderPrefix) && strings.HasSuffix(literal.Text, unknownSuffix)
}
