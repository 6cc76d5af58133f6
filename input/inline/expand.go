package inline

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	lexical "github.com/ptxpeg/ptxpeg/internal/syntax"
)

// expansion is the PTX that a compiler would make of a statement. A register operand keeps "%N" as its name,
// and a constant becomes a literal; see [operand.placeholder].
type expansion struct {
	*statement
	mappedText
	code     []byte   // the text with blanks in the place of its comments and strings
	uses     []use    // in order
	declares []string // the names that it declares outside any block
	split    bool     // an instruction that it shares with another statement is blanked out; see [checker.joinSplit]

	inCode bool // the byte that is being expanded is outside comments and strings
}

// use is a place where the text names an operand.
type use struct {
	operand  int // len(operands) if the statement lacks it, or a macro gives it
	from, to int
}

// findUse returns the index of the first use that starts at or after an offset, and whether it starts exactly there.
func (e *expansion) findUse(offset int) (index int, exact bool) {
	return slices.BinarySearchFunc(e.uses, offset, func(u use, offset int) int { return u.from - offset })
}

// expand returns the expansion of a variant. If its generated field is set, its text is incomplete and must not be checked.
func (f *file) expand(v variant) *expansion {
	e := &expansion{statement: f.statement(v)}
	template := string(e.template.text)
	codeResumes := 0 // the end of the latest comment or string
	for at := 0; at < len(template); {
		if at >= codeResumes {
			codeResumes = at + commentOrStringSize(template[at:])
		}
		e.inCode = at >= codeResumes
		size := 1
		if template[at] == '%' {
			size = e.percent(f, template, at)
		} else {
			e.write(template[at:at+1], e.template.origins[at])
		}
		if written := e.text[len(e.code):]; e.inCode {
			e.code = append(e.code, written...)
		} else {
			e.code = append(e.code, bytes.Repeat([]byte{' '}, len(written))...)
		}
		at += size
	}
	return e
}

// commentOrStringSize returns the length of the comment or the string that text starts with, or 0.
func commentOrStringSize(text string) int {
	if rest, isString := strings.CutPrefix(text, `"`); isString {
		_, after, _ := strings.Cut(rest, `"`)
		return len(text) - len(after)
	}
	size, _ := lexical.CommentSize(text)
	return size
}

// isBlank reports whether the text has nothing but blanks and comments.
func (e *expansion) isBlank() bool { return len(bytes.TrimSpace(e.code)) == 0 }

// braces returns how many blocks of earlier statements the text closes, and how many it leaves open.
func (e *expansion) braces() (closed, opened int) {
	for _, c := range e.code {
		switch {
		case c == '{':
			opened++
		case c == '}' && opened > 0:
			opened--
		case c == '}':
			closed++
		}
	}
	return closed, opened
}

// interpretsPercent reports whether nvcc interprets "%" in the statement. It does not in a statement without operands,
// even if the statement has colons.
func (s *statement) interpretsPercent() bool { return len(s.operands) > 0 || s.hasMacroOperands }

// percent expands the sequence that starts with the "%" at an offset of the template, and returns its length.
func (e *expansion) percent(f *file, template string, at int) int {
	rest := template[at+1:]
	text, size := "%", 1
	switch name := operandName(rest); {
	case rest == "" && e.interpretsPercent():
		e.wrongPercent(at, size, "%%", "nvcc refuses a `%` at the end of the text; it is written `%%`")
	case rest == "", !e.inCode && !e.interpretsPercent(): // it stays a "%"
	case name != "":
		e.useOperand(template, at, at+1+len(name), name)
		return 1 + len(name)
	case rest[0] == '%':
		size = 2
		if !e.interpretsPercent() {
			e.wrongPercent(at, size, "%", "nvcc copies an `asm` without operands as it stands, so `%%` stays doubled")
		}
	case !e.interpretsPercent(): // it stays a "%"
	case rest[0] == '=': // a number that is unique to each copy of the statement
		text, size = "0", 2
	case strings.IndexByte("{|}", rest[0]) >= 0:
		text, size = rest[:1], 2
		if e.inCode {
			d := e.fault(codeClangOnly, e.template.origin(at, at+size), "nvcc drops %s, which only clang reads as %s", phrase.Code("%"+text), phrase.Code(text))
			d.Severity = diag.Warning
			addNote(d, "write "+phrase.Code(text))
		}
	case len(rest) > 1 && isLetter(rest[0]) && isDigit(rest[1]): // "%r1" is a register, or operand 1 with a modifier
		number := operandName(rest[1:])
		end := at + 2 + len(number)
		written := phrase.Code(template[at:end])
		if index, _ := strconv.Atoi(number); index < len(e.operands) && !f.mayBeRegister(rest[:1]) {
			e.fault(codePercent, e.template.origin(at, end), "nvcc has no operand modifiers, such as the %s in %s", phrase.Code(rest[:1]), written)
			e.useOperand(template, at, end, number)
			return end - at
		}
		e.wrongPercent(at, size, "%%", "nvcc takes "+written+" for an operand with a modifier; a register's `%` is written `%%`")
	case e.inCode && !isWordByte(rest[0]), rest[0] == '\n': // a comment that loses its line end swallows the next line
		e.wrongPercent(at, size, "%%", "nvcc drops a lone `%` and the character after it; it is written `%%`")
	}
	e.write(text, e.template.origin(at, at+size))
	return size
}

// operandName returns the number or the "[name]" that text starts with, or "".
func operandName(text string) string {
	if !strings.HasPrefix(text, "[") {
		return text[:prefixLength(text, "0123456789")]
	}
	end := 1
	for end < len(text) && isWordByte(text[end]) {
		end++
	}
	if !strings.HasPrefix(text[end:], "]") {
		return ""
	}
	return text[:end+1]
}

// wrongPercent reports a "%" that should be "%%", or the reverse, and offers the fix.
func (e *expansion) wrongPercent(at, size int, meant, message string) {
	span := e.template.origin(at, at+size)
	e.fault(codePercent, span, "%s", message).Fixes = []diag.Fix{{Title: "write " + phrase.Code(meant), Edits: []diag.Edit{{Span: span, Text: meant}}}}
}

// useOperand expands template[at:end], which refers to the operand of that name or number.
func (e *expansion) useOperand(template string, at, end int, name string) {
	origin := e.template.origin(at, end)
	index, err := strconv.Atoi(name)
	if named, ok := e.names[name]; ok {
		index, err = named, nil
		e.warnClangOnly(origin, "an operand that is called by its name", "write "+phrase.Code("%"+strconv.Itoa(index)))
	}
	if err != nil || index >= len(e.operands) {
		index = len(e.operands)
		if !e.hasMacroOperands {
			e.fault(codeNoOperand, origin, "%s names no operand; %s", phrase.Code(template[at:end]), e.describeOperands())
		}
	}

	text := "%" + strconv.Itoa(index)
	mayBeConstant := e.isUnknown(index)
	if !mayBeConstant && e.operands[index].register == "" {
		text, mayBeConstant = e.operands[index].placeholder(), true
	}
	if e.inCode {
		// A constant that is part of a word, as in "ld.v%1", gives a text that only the compiler knows.
		joinsBefore := at > 0 && isWordByte(template[at-1]) || strings.HasSuffix(template[:at], ".") || strings.HasSuffix(template[:at], "::")
		joinsAfter := end < len(template) && (isWordByte(template[end]) || template[end] == '.')
		if mayBeConstant && (joinsBefore || joinsAfter && text[0] != '%') {
			e.generated = true
		}
		e.uses = append(e.uses, use{index, len(e.text), len(e.text) + len(text)})
	}
	e.write(text, origin)
}

// isUnknown reports whether an operand may be anything, because it is missing, comes from a macro, or has a wrong constraint.
func (s *statement) isUnknown(index int) bool {
	return index == len(s.operands) || s.operands[index].unknown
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
