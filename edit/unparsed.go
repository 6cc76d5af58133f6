package edit

import (
	"iter"
	"strings"
	"unicode"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// A lenient parse keeps unknown statements and attributes as plain text. An edit cannot update that text, so it must
// fail if the text may use a symbol that it changes.

// findUnparsedUse returns the first statement whose unparsed text has the name of one of the symbols, and that name. The
// statement is nil if there is none.
func (r *resolved) findUnparsedUse(symbols iter.Seq[*check.Symbol]) (ast.Stmt, string) {
	names := map[string]bool{}
	for sym := range symbols {
		names[sym.Name] = true
	}
	for unit := range r.info.Units() {
		for _, s := range unit.Statements {
			for _, text := range unparsedTexts(s.Stmt) {
				for word := range strings.FieldsFuncSeq(text, separatesWords) {
					name, _, _ := strings.Cut(word, ".") // what follows a dot is a component or a modifier
					if names[name] || names[familyName(name)] {
						return s.Stmt, name
					}
				}
			}
		}
	}
	return nil, ""
}

func separatesWords(c rune) bool {
	return c > unicode.MaxASCII || c != '%' && c != '.' && !syntax.IsWordByte(byte(c))
}

// unparsedTexts returns the unparsed texts in stmt, without those in its body.
func unparsedTexts(stmt ast.Stmt) (texts []string) {
	ast.Inspect(stmt, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.UnknownDirective:
			texts = append(texts, n.Text)
		case *ast.Attribute:
			texts = append(texts, n.Text)
		case *ast.Flag:
			texts = append(texts, n.Text)
		case *ast.Block, *ast.Instruction, *ast.Variable:
			return false
		}
		return true
	})
	return texts
}
