package analysis

import (
	"strings"
	"unicode"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// mentions holds the words of statements that a lenient parse left as text. Any of them may be a symbol, so whatever
// follows references must follow these too. A numbered word such as "a1" is also held as "a<", for the family "a<N>".
type mentions map[string]bool

// add records the words of the unit's unparsed statements. It allocates the set on first use.
func (m *mentions) add(unit *check.Unit) {
	isSeparator := func(c rune) bool { return c > unicode.MaxASCII || c != '%' && !syntax.IsWordByte(byte(c)) }
	for i := range unit.Statements {
		unknown, ok := unit.Statements[i].Stmt.(*ast.UnknownDirective)
		if !ok || unknown == nil {
			continue
		}
		if *m == nil {
			*m = mentions{}
		}
		for word := range strings.FieldsFuncSeq(unknown.Text, isSeparator) {
			(*m)[word] = true
			if prefix := strings.TrimRight(word, "0123456789"); prefix != word {
				(*m)[prefix+"<"] = true
			}
		}
	}
}

// has reports whether a symbol is mentioned. The variable is its declarator, or nil for a function.
func (m mentions) has(symbol string, variable *ast.Variable) bool {
	if variable != nil && variable.Count != nil {
		return m[symbol+"<"]
	}
	return m[symbol]
}
