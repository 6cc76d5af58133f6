package fixit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// This file guesses what a statement that does not parse was meant to declare. The checker uses the guesses to leave
// out errors that only follow from the syntax error.

// Declared returns the names that the text of a statement may have been meant to declare. For a family such as "%r<4>"
// it returns the prefix and the bracket, as in "%r<".
func Declared(text string) (names []string) {
	tokens := tokenize(text, 1)
	words := mnemonicAt(tokens)
	glued := len(words) > 1 && words[0].To == words[1].From
	// An instruction declares nothing, but a label may stand among its tokens.
	onlyLabels := len(tokens) > 0 && tokens[0].text == "@" || words != nil && (glued || words.knownName())
	for i, t := range tokens {
		next := tokens[min(i+1, len(tokens)-1)].text
		switch {
		case !t.isName(), onlyLabels && next != ":":
		case next == "<":
			names = append(names, t.text+"<")
		default:
			names = append(names, t.text)
		}
	}
	return names
}

// Names returns all the names in the text of a statement.
func Names(text string) (names []string) {
	for _, t := range tokenize(text, 1) {
		if t.isName() {
			names = append(names, t.text)
		}
	}
	return names
}

// HeaderKind is what the text before a body was meant to start.
type HeaderKind int

// The kinds of header.
const (
	Unknown HeaderKind = iota
	Function
	Kernel
	Section
	Alien // the text has no word of PTX, and may be C
)

// Header guesses the name and the kind of a header that starts at from. The name is empty if there is none.
func Header(text string, from ast.Pos) (name *ast.Ident, kind HeaderKind) {
	tokens := tokenize(text[:min(len(text), MaxLength)], from)
	name = &ast.Ident{Span: ast.Span{From: from, To: from}}
	if !slices.ContainsFunc(tokens, token.isDotted) {
		return name, Alien
	}
	depth := 0
	for _, t := range tokens {
		switch {
		case t.text == "(" && name.Name == "":
			depth++
		case t.text == "(":
			return name, kind
		case t.text == ")":
			depth--
		case resembles(t.text, ".entry"):
			kind = Kernel
		case resembles(t.text, ".func"):
			kind = Function
		case resembles(t.text, ".section"):
			return name, Section
		case t.isName() && depth == 0:
			name = &ast.Ident{Span: t.Span, Name: t.text}
		}
	}
	return name, kind
}

// resembles reports whether written is the keyword, a typo of it, or a synonym for it.
func resembles(written, keyword string) bool {
	_, isTypo := typoOf(written, keyword)
	return isTypo || written == keyword || slices.Contains(synonyms(written), keyword)
}
