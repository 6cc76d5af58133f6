// Package escape keeps text from the input from acting on a terminal.
package escape

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns s with escapes for whatever a terminal would not show as text.
func Text(s string) string { return allBut(s, "") }

// Lines is [Text] for each line of s.
func Lines(s string) string { return allBut(s, "\n") }

// Code is [Lines] that also keeps tabs.
func Code(s string) string { return allBut(s, "\n\t") }

func isPlainASCII(s, kept string) bool {
	for _, c := range []byte(s) {
		if (c < ' ' || c > '~') && strings.IndexByte(kept, c) < 0 {
			return false
		}
	}
	return true
}

func allBut(s, kept string) string {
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
