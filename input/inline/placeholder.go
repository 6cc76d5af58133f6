package inline

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// A constant operand is expanded to a literal, which is called its placeholder. The literal starts with more zeros than
// anybody would write, so it can be recognised in messages and fixes.
const (
	placeholderPrefix = "0x00000000000"
	unknownDigits     = "00000001U" // for a value that only the compiler knows
)

var placeholders = regexp.MustCompile(placeholderPrefix + "[0-9a-f]{8}U?")

func (o operand) placeholder() string {
	if o.value == unknownValue {
		return placeholderPrefix + unknownDigits
	}
	return fmt.Sprintf("%s%08x", placeholderPrefix, o.value)
}

// hasUnknownValue reports whether a literal stands for a constant whose value only the compiler knows.
func hasUnknownValue(literal *ast.IntLit) bool {
	return literal.Text == placeholderPrefix+unknownDigits
}

// restore replaces each placeholder in the text of a message or an edit by the "%N" that the author wrote. Several operands
// may have the same placeholder, so it matches them in order with the uses that start at offset from of the expansion.
func (e *expansion) restore(text string, from int) string {
	if !strings.Contains(text, placeholderPrefix) {
		return text
	}
	next, _ := e.findUse(from)
	return placeholders.ReplaceAllStringFunc(text, func(literal string) string {
		for n := range e.uses {
			i := (next + n) % len(e.uses)
			if u := e.uses[i]; string(e.text[u.from:u.to]) == literal {
				next = i + 1
				return "%" + strconv.Itoa(u.operand)
			}
		}
		return literal
	})
}
