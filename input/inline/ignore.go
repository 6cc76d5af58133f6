package inline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/diag"
)

// ignoreComment matches "lint:ignore" with its codes, which commas separate. A reason may follow them.
var ignoreComment = regexp.MustCompile(`lint:ignore\b[ \t]*([\w-]+(?:,[ \t]*[\w-]+)*)?`)

// withoutIgnored drops the diagnostics of a statement that a "lint:ignore" comment silences. A comment without codes
// silences them all.
func (f *file) withoutIgnored(s site, found diag.List) diag.List {
	if len(found) == 0 {
		return nil
	}
	for _, match := range ignoreComment.FindAllStringSubmatch(f.withComments(s), -1) {
		codes := strings.Fields(strings.ReplaceAll(match[1], ",", " "))
		found = slices.DeleteFunc(found, func(d *diag.Diagnostic) bool { return len(codes) == 0 || slices.Contains(codes, string(d.Code)) })
	}
	return found
}

// withComments returns the lines of a statement, together with the comment lines directly above it.
func (f *file) withComments(s site) string {
	const window = 1000 // bytes on each side, so that a file of one long line takes linear time
	before, after := f.text[max(0, s.from-window):s.from], f.text[s.to:min(len(f.text), s.to+window)]
	lines := strings.Split(before, "\n")
	first := len(lines) - 1
	for first > 0 && isCommentLine(lines[first-1]) {
		first--
	}
	after, _, _ = strings.Cut(after, "\n")
	return strings.Join(lines[first:], "\n") + f.text[s.from:s.to] + after
}

func isCommentLine(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*")
}
