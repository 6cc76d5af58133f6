package inline

import (
	"strings"

	lexical "github.com/ptxpeg/ptxpeg/internal/syntax"
)

// token is a token of C++. It has only the kinds that are needed to read asm statements and the #if directives
// around them.
type token struct {
	kind     tokenKind
	from, to int32

	// For an #if or an #else, next is the index of the following directive of the same conditional, and endif is
	// the index of its #endif. Both are 0 if the conditional never ends.
	next, endif int32
}

type tokenKind uint8

const (
	word          tokenKind = iota // a name, a keyword or a number
	punctuation                    // one byte, or a whole character literal
	quoted                         // "…"
	raw                            // R"(…)"
	directiveIf                    // the whole line of an #if, #ifdef or #ifndef
	directiveElse                  // the whole line of an #else or an #elif
	directiveEndif
	endOfDefine // the line end that closes a #define
)

// scanner cuts C++ into tokens. It accepts any text, and treats whatever a compiler would refuse as punctuation.
type scanner struct {
	text     string
	at       int
	tokens   []token
	inDefine bool
	open     [][]int32 // for each conditional that has not ended, its directives so far
}

func scan(text string) []token {
	s := scanner{text: text}
	startOfLine := true
	for s.skipBlanks(); s.at < len(text); s.skipBlanks() {
		from := s.at
		switch c := text[from]; {
		case c == '\n':
			s.at++
			if s.inDefine {
				s.inDefine = false
				s.emit(endOfDefine, from)
			}
		case c == '#' && startOfLine:
			s.directive()
		default:
			s.emit(s.token(), from)
		}
		startOfLine = text[from] == '\n'
	}
	return s.tokens
}

func (s *scanner) emit(kind tokenKind, from int) {
	s.tokens = append(s.tokens, token{kind: kind, from: int32(from), to: int32(s.at)})
}

// continuation returns the length of the backslash and line end that text starts with, or 0.
func continuation(text string) int {
	if text == "" || text[0] != '\\' {
		return 0
	}
	if rest := strings.TrimLeft(text[1:], " \t"); strings.HasPrefix(rest, "\n") {
		return len(text) - len(rest) + 1
	}
	return 0
}

// skipBlanks skips spaces, comments and line continuations. It stops at a line end.
func (s *scanner) skipBlanks() {
	for s.at < len(s.text) {
		rest := s.text[s.at:]
		switch c := rest[0]; {
		case c <= ' ' && c != '\n':
			s.at++
		case continuation(rest) > 0:
			s.at += continuation(rest)
		case strings.HasPrefix(rest, "//"):
			for s.at < len(s.text) && s.text[s.at] != '\n' {
				s.at += max(1, continuation(s.text[s.at:]))
			}
		case strings.HasPrefix(rest, "/*"):
			size, _ := lexical.CommentSize(rest)
			s.at += size
		default:
			return
		}
	}
}

func (s *scanner) token() tokenKind {
	from := s.at
	switch c := s.text[from]; {
	case c == '"':
		if s.skipQuoted(c) {
			return quoted
		}
	case c == '\'':
		s.skipQuoted(c)
	case isWordByte(c):
		s.skipWord()
		if isRawPrefix(s.text[from:s.at]) && s.skipRaw() {
			return raw
		}
		return word
	default:
		s.at++
	}
	return punctuation
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' || c == '$' || c >= 0x80 }

func (s *scanner) skipWord() {
	number := isDigit(s.text[s.at])
	for ; s.at < len(s.text); s.at++ {
		separator := number && s.text[s.at] == '\'' && s.at+1 < len(s.text) && isWordByte(s.text[s.at+1]) // 1'000
		if !separator && !isWordByte(s.text[s.at]) {
			return
		}
	}
}

// skipQuoted skips a string or a character literal, and reports whether it is closed. An unclosed one, such as
// an apostrophe in the text of an #error, ends with its line.
func (s *scanner) skipQuoted(quote byte) bool {
	for s.at++; s.at < len(s.text) && s.text[s.at] != '\n'; {
		switch s.text[s.at] {
		case quote:
			s.at++
			return true
		case '\\':
			s.at = min(len(s.text), s.at+max(2, continuation(s.text[s.at:])))
		default:
			s.at++
		}
	}
	return false
}

func isRawPrefix(text string) bool {
	return text == "R" || text == "u8R" || text == "uR" || text == "UR" || text == "LR"
}

// skipRaw skips the `"x(…)x"` of a raw string, and reports whether there was one.
func (s *scanner) skipRaw() bool {
	const longestDelimiter = 16
	rest, ok := strings.CutPrefix(s.text[s.at:], `"`)
	open := strings.IndexAny(rest[:min(len(rest), longestDelimiter+1)], "() \\\t\n")
	if !ok || open < 0 || rest[open] != '(' {
		return false
	}
	_, after, closed := strings.Cut(rest[open+1:], ")"+rest[:open]+`"`)
	s.at = len(s.text) - len(after)
	return closed
}

// directive reads a line that starts with "#". The body of a #define is left to be scanned as code.
func (s *scanner) directive() {
	from := s.at
	s.at++
	s.skipBlanks()
	start := s.at
	if s.at < len(s.text) && isLetter(s.text[s.at]) {
		s.skipWord()
	}
	name := s.text[start:s.at]
	if name == "define" {
		s.inDefine = true
		return
	}
	for s.skipBlanks(); s.at < len(s.text) && s.text[s.at] != '\n'; s.skipBlanks() {
		s.token()
	}

	index, innermost := int32(len(s.tokens)), len(s.open)-1
	switch {
	case strings.HasPrefix(name, "if"):
		s.emit(directiveIf, from)
		s.open = append(s.open, []int32{index})
	case innermost < 0:
	case strings.HasPrefix(name, "el"):
		s.emit(directiveElse, from)
		s.open[innermost] = append(s.open[innermost], index)
	case name == "endif":
		s.emit(directiveEndif, from)
		directives := append(s.open[innermost], index)
		for i, earlier := range directives[:len(directives)-1] {
			s.tokens[earlier].next, s.tokens[earlier].endif = directives[i+1], index
		}
		s.open = s.open[:innermost]
	}
}
