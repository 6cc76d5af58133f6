package syntax

import "strings"

// CommentSize returns the length of the comment that text starts with, or 0 if it starts with none. The length of
// a "//" comment includes its line end. A comment that is not closed takes the rest of the text.
//
// It is for code that looks at text which may not parse. The parser's own rule for comments is in ptx.peg.
func CommentSize(text string) (size int, closed bool) {
	var end string
	switch {
	case strings.HasPrefix(text, "//"):
		end = "\n"
	case strings.HasPrefix(text, "/*"):
		end = "*/"
	default:
		return 0, false
	}
	_, after, closed := strings.Cut(text[len("//"):], end)
	return len(text) - len(after), closed
}
