package fixit

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/ptxpeg/ptxpeg/diag"
)

// lookAlikes returns the candidate that turns typographic characters, such as curly quotes and dashes, back into ASCII.
// They come from text that was copied out of a word processor or a web page.
func (s *statement) lookAlikes() []Candidate {
	c := Candidate{Title: "write it in ASCII"}
	for _, t := range s.tokens {
		r, _ := utf8.DecodeRuneInString(t.text)
		if text, ok := lookAlike(r); ok {
			c.Edits = append(c.Edits, diag.Edit{Span: t.Span, Text: text})
		}
	}
	if c.Edits == nil {
		return nil
	}
	return []Candidate{c}
}

// lookAlike returns the ASCII text that a character outside ASCII resembles.
func lookAlike(r rune) (ascii string, ok bool) {
	switch narrow := width.LookupRune(r).Narrow(); {
	case r < utf8.RuneSelf:
		return "", false
	case unicode.IsSpace(r):
		return " ", true
	case unicode.Is(unicode.Cf, r): // invisible
		return "", true
	case unicode.Is(unicode.Pd, r) || r == '−':
		return "-", true
	case r == '“' || r == '”':
		return `"`, true
	default:
		return string(narrow), 0 < narrow && narrow < utf8.RuneSelf
	}
}
