package fixit

import (
	"strings"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// token is a word with its "%" or ".", a number, a string, or any other single character. Tokens only tell where
// a candidate may make its edit. The parser alone decides whether the result is PTX.
type token struct {
	ast.Span
	text string
}

func (t token) isWord() bool {
	return t.text != "" && syntax.IsWordByte(t.text[len(t.text)-1]) || t.isNumber()
}
func (t token) isNumber() bool { return t.text != "" && isDigit(t.text[0]) }
func (t token) isDotted() bool { return len(t.text) > 1 && t.text[0] == '.' }
func (t token) isString() bool { return len(t.text) > 1 && t.text[0] == '"' }
func (t token) isName() bool   { return t.isWord() && !t.isNumber() && !t.isDotted() }

// isBare reports whether t is a name that starts with a letter.
func (t token) isBare() bool { return t.text != "" && isLetter(t.text[0]) }

// isOneOf reports whether t is one of the characters.
func (t token) isOneOf(characters string) bool {
	return len(t.text) == 1 && strings.Contains(characters, t.text)
}

func (t token) start() ast.Span { return ast.Span{From: t.From, To: t.From} }
func (t token) end() ast.Span   { return ast.Span{From: t.To, To: t.To} }

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// tokenize returns the tokens of a text whose first byte is at position from. It leaves out comments.
func tokenize(text string, from ast.Pos) (tokens []token) {
	for i := 0; i < len(text); {
		size := blankSize(text[i:])
		if size == 0 {
			size = TokenSize(text[i:])
			tokens = append(tokens, token{ast.Span{From: from + ast.Pos(i), To: from + ast.Pos(i+size)}, text[i : i+size]})
		}
		i += size
	}
	return tokens
}

// blankSize returns the length of the blank or the comment that text starts with, or 0.
func blankSize(text string) int {
	if text[0] == ' ' || text[0] == '\t' || text[0] == '\n' {
		return 1
	}
	size, _ := syntax.CommentSize(text)
	return size
}

// TokenSize returns the length of the token that text starts with.
func TokenSize(text string) int {
	wordAt := func(i int) bool { return i < len(text) && syntax.IsWordByte(text[i]) }
	if text[0] == '"' {
		if end := strings.IndexAny(text[1:], "\"\n"); end >= 0 && text[1+end] == '"' {
			return end + 2
		}
	}
	if !wordAt(0) && (text[0] != '%' && text[0] != '.' || !wordAt(1)) {
		_, size := utf8.DecodeRuneInString(text)
		return size
	}
	for size := 1; ; {
		switch {
		case wordAt(size), isDigit(text[0]) && strings.HasPrefix(text[size:], "."):
			size++
		case strings.HasPrefix(text[size:], "::") && wordAt(size+2):
			size += 2
		default:
			return size
		}
	}
}
