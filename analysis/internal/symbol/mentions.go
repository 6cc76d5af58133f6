package symbol

import (
	"iter"
	"strings"
	"unicode"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// Mentions yields the words in those parts of a unit that a lenient parse left as text: unknown statements, unknown
// directives of a function, and the arguments of unknown attributes. Any of these words may be a symbol.
func Mentions(unit *check.Unit) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range unit.Statements {
			switch stmt := unit.Statements[i].Stmt; stmt.(type) {
			case *ast.UnknownDirective, *ast.Function, *ast.CallPrototype, *ast.Declaration:
				for _, word := range unparsedWords(stmt) {
					if !yield(word) {
						return
					}
				}
			}
		}
	}
}

// unparsedWords returns the words of the unparsed text in a statement, without those in its body.
func unparsedWords(stmt ast.Stmt) (words []string) {
	ast.Inspect(stmt, func(n ast.Node) bool {
		var text string
		switch n := n.(type) {
		case *ast.UnknownDirective:
			text = n.Text
		case *ast.Attribute:
			text = n.Text
		case *ast.Flag:
			text = n.Text
		case *ast.Block, *ast.Variable:
			return false
		}
		if text != "" {
			words = append(words, strings.FieldsFunc(text, separatesNames)...)
		}
		return true
	})
	return words
}

func separatesNames(c rune) bool {
	return c > unicode.MaxASCII || c != '%' && !syntax.IsWordByte(byte(c))
}
