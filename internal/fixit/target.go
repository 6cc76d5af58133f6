package fixit

import (
	"iter"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Targets returns the candidates for a misspelt name in a .target directive. It never offers a GPU of another
// generation for a mistyped digit.
func Targets(name *ast.Ident, among iter.Seq[string]) (list []Candidate) {
	spellings, digits := Spellings(name.Name, among), Digits(name.Name)
	for _, s := range spellings {
		otherGeneration := s.Typo == Mistyped && len(digits) > 1 && !strings.HasPrefix(Digits(s.Word), digits[:len(digits)-1])
		if !otherGeneration && !s.isOutranked(spellings[0]) {
			list = append(list, s.Candidate(name.Span))
		}
	}
	return list
}
