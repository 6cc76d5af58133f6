package phrase

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape replaces each unprintable character and each invalid byte of s with an escape such as \x1b.
func Escape(s string) string { return escapeExcept(s, "") }

// EscapeLines is like [Escape], but keeps line feeds.
func EscapeLines(s string) string { return escapeExcept(s, "\n") }

// EscapeCode is like [Escape], but keeps line feeds and tabs.
func EscapeCode(s string) string { return escapeExcept(s, "\n\t") }

// isPlainASCII is the fast path: it reports whether s has only printable ASCII and the characters in kept.
func isPlainASCII(s, kept string) bool {
	for _, c := range []byte(s) {
		if (c < ' ' || c > '~') && strings.IndexByte(kept, c) < 0 {
			return false
		}
	}
	return true
}

func escapeExcept(s, kept string) string {
	if isPlainASCII(s, kept) {
		return s
	}
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case strings.ContainsRune(kept, r):
			out.WriteRune(r)
		case size == 1 && (r == utf8.RuneError || !unicode.IsPrint(r)):
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case !unicode.IsPrint(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		s = s[size:]
	}
	return out.String()
}
