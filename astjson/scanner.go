package astjson

import (
	"encoding/json"
	"io"
	"strings"
	"unicode/utf8"
)

// scanner reads the tokens of JSON from a stream. The decoder of encoding/json is many times slower,
// and stops at a depth that valid PTX exceeds.
//
// After the first error it only reports the end of the input, so that callers need few checks.
type scanner struct {
	r       io.Reader
	buf     []byte
	text    string // the part of the input that is in memory
	at      int    // the offset in text of the next byte to read
	passed  int64  // how many bytes of the input came before text
	readErr error
	err     *Error
}

const (
	readSize = 64 << 10
	maxToken = 128 << 20 // a token is held whole, and several times over while it grows
)

func (s *scanner) fail(err *Error) {
	if s.err == nil {
		s.err = err
		s.text, s.at = "", 0
	}
}

// more reads more input, keeping the text that is still unread. It reports whether there was any.
func (s *scanner) more() bool {
	if s.readErr != nil || s.err != nil {
		return false
	}
	rest := s.text[s.at:]
	if len(rest) > maxToken {
		s.fail(errorf("a string or a number is longer than the limit of %d MiB", maxToken>>20))
		return false
	}
	// Reading as much again as is unread doubles the text each time, so a long token takes linear time.
	if size := max(readSize, min(len(rest), maxToken+1-len(rest))); len(s.buf) < size {
		s.buf = make([]byte, size)
	}
	n := 0
	for n < len(s.buf) && s.readErr == nil {
		var read int
		read, s.readErr = s.r.Read(s.buf[n:])
		n += read
	}
	s.passed += int64(s.at)
	if s.passed+int64(len(rest)+n) > MaxSize {
		s.fail(tooLarge())
		return false
	}
	s.text, s.at = rest+string(s.buf[:n]), 0
	return n > 0
}

// peek returns the first byte of the next token, or 0 at the end.
func (s *scanner) peek() byte {
	if s.at < len(s.text) && s.text[s.at] > ' ' {
		return s.text[s.at]
	}
	return s.peekAfterSpace()
}

func (s *scanner) peekAfterSpace() byte {
	for ; s.at < len(s.text) || s.more(); s.at++ {
		if c := s.text[s.at]; c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

func (s *scanner) atEnd() bool { return s.peek() == 0 && s.at == len(s.text) }

func (s *scanner) expected(what string) {
	if s.atEnd() {
		s.fail(errorf("the JSON ends early: expected %s", what))
	} else {
		s.fail(errorf("expected %s at byte %d, found %.12q", what, s.passed+int64(s.at)+1, s.text[s.at:]))
	}
}

func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.at++
	return true
}

// nextItem moves to item i of an array. If there is no such item, it moves past the array's end and reports false.
func (s *scanner) nextItem(i int) bool { return s.next(i, '[', ']', "an array") }

// nextMember is like [scanner.nextItem], for the members of an object.
func (s *scanner) nextMember(i int) bool { return s.next(i, '{', '}', "an object") }

func (s *scanner) next(i int, open, close byte, what string) bool {
	switch c := s.peek(); {
	case i > 0 && (c == ',' || c == close):
		s.at++
		return c == ','
	case i > 0:
		s.expected("`,` or `" + string(close) + "`")
	case c == open:
		s.at++
		return !s.accept(close)
	default:
		s.expected(what)
	}
	return false
}

func (s *scanner) key() string {
	key := s.string()
	if !s.accept(':') {
		s.expected("`:`")
	}
	return key
}

// string reads a string. The result may share its memory with the input.
func (s *scanner) string() string {
	if s.peek() != '"' {
		s.expected("a string")
		return ""
	}
	rest := s.text[s.at+1:]
	if n := plainPrefix(rest); n < len(rest) && rest[n] == '"' {
		s.at += n + 2
		return rest[:n]
	}
	return s.escapedString()
}

func (s *scanner) escapedString() (value string) {
	for n := 1; ; n++ {
		for s.at+n >= len(s.text) {
			if !s.more() {
				s.fail(errorf("the JSON ends early, inside a string"))
				return ""
			}
		}
		switch s.text[s.at+n] {
		case '\\':
			n++
		case '"':
			quoted := s.text[s.at : s.at+n+1]
			if !utf8.ValidString(quoted) || json.Unmarshal([]byte(quoted), &value) != nil {
				s.expected("a string of UTF-8 with valid escapes")
				return ""
			}
			s.at += len(quoted)
			return value
		}
	}
}

// word reads a number, true, false or null.
func (s *scanner) word() string {
	s.peek()
	n, digits := 0, true
	for ; s.at+n < len(s.text) || s.more(); n++ {
		if c := s.text[s.at+n]; c < '0' || c > '9' {
			if c <= ' ' || c == ',' || c == ']' || c == '}' || strings.IndexByte(`"[{:`, c) >= 0 {
				break
			}
			digits = false
		}
	}
	word := s.text[s.at : s.at+n]
	isPlainInteger := digits && n > 0 && (n == 1 || word[0] != '0')
	if !isPlainInteger && word != "true" && !json.Valid([]byte(word)) {
		s.expected("a value")
		return ""
	}
	s.at += n
	return word
}

// skip skips a string, a word, or an array of words.
func (s *scanner) skip() {
	switch s.peek() {
	case '"':
		s.string()
	case '[':
		for i := 0; s.nextItem(i); i++ {
			s.word()
		}
	default:
		s.word()
	}
}

// skipNested skips any value. Depth is the number of arrays and objects around it that are being skipped.
func (s *scanner) skipNested(depth int) {
	switch c := s.peek(); {
	case depth == maxDepth:
		s.fail(errorf("the value is nested more than %d deep", maxDepth))
	case c == '{':
		for i := 0; s.nextMember(i); i++ {
			s.key()
			s.skipNested(depth + 1)
		}
	case c == '[':
		for i := 0; s.nextItem(i); i++ {
			s.skipNested(depth + 1)
		}
	default:
		s.skip()
	}
}
