package astutil

import (
	"strings"
	"unicode"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// UnparsedNames returns the names in those parts of a statement that a lenient parse left as text: a whole unknown
// statement, the unknown directives of a function, and the arguments of unknown attributes. Any of these names may be
// a symbol. The statements in a body are not searched.
func UnparsedNames(stmt ast.Stmt) (names []string) {
	switch stmt.(type) {
	case *ast.Instruction, *ast.Label, *ast.Loc: // a fast path for the commonest statements
		return nil
	}
	ast.Inspect(stmt, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.UnknownDirective:
			names = appendNames(names, n.Text)
		case *ast.Attribute:
			names = appendNames(names, n.Text)
		case *ast.Flag:
			names = appendNames(names, n.Text)
		case *ast.Block, *ast.Variable:
			return false
		}
		return true
	})
	return names
}

func appendNames(names []string, text string) []string {
	for word := range strings.FieldsFuncSeq(text, separatesWords) {
		// A directive's name starts with a dot. Any later dot starts a component or a modifier.
		rest, _, _ := strings.Cut(word[1:], ".")
		names = append(names, word[:1+len(rest)])
	}
	return names
}

func separatesWords(c rune) bool {
	return c > unicode.MaxASCII || c != '%' && c != '.' && !syntax.IsWordByte(byte(c))
}
