package diag

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Fix is one way to mend what a [Diagnostic] reports.
type Fix struct {
	Title string
	Edits []Edit // in source order; they do not overlap

	// Certain says that the fix may be applied unasked. It is the only candidate that package check found
	// valid where it stands, and it mends spelling or punctuation: it makes no choice of meaning.
	Certain bool
}

// Edit replaces a span of the source, which may be empty.
type Edit struct {
	Span ast.Span
	Text string // with "\n" as the line end
}

// Apply returns the file of source as it was saved, with the edits of f made in its encoding and with its
// line ends. No other byte changes.
func (f Fix) Apply(source *ast.Source) string {
	saved := source.Saved
	if saved == "" {
		return splice(source.Text, f.Edits, ast.Pos.Offset, func(_ ast.Pos, text string) string { return text })
	}
	return splice(saved, f.Edits, source.SavedOffset, source.Encode)
}

func splice(old string, edits []Edit, offset func(ast.Pos) int, encode func(ast.Pos, string) string) string {
	var text strings.Builder
	done := 0
	for _, edit := range edits {
		from, to := offset(edit.Span.From), offset(edit.Span.To)
		if done <= from && from <= to && to <= len(old) {
			text.WriteString(old[done:from])
			text.WriteString(encode(edit.Span.From, edit.Text))
			done = to
		}
	}
	return text.String() + old[done:]
}

// Fix applies the certain fixes of l, as [Fix.Apply] does, and returns the file and the diagnostics that are
// mended in it. If there are none, the file is "". Of fixes that touch, it takes the first, and a fix may
// bring another error to light: check the result again.
func (l List) Fix() (file string, mended List) {
	var edits []Edit
	taken := map[ast.Pos]bool{}
	for _, d := range l {
		if len(d.Fixes) == 0 || !d.Fixes[0].Certain || d.Source == nil || len(mended) > 0 && d.Source != mended[0].Source {
			continue
		}
		if claim(taken, d.Fixes[0].Edits) {
			edits, mended = append(edits, d.Fixes[0].Edits...), append(mended, d)
		}
	}
	if mended == nil {
		return "", nil
	}
	slices.SortFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Span.From, b.Span.From) })
	return Fix{Edits: edits}.Apply(mended[0].Source), mended
}

// FixAll has check judge a file, applies the certain fixes of the [List] that it returns, and repeats that a few
// times, as one fix may bring the next error to light. Each mended diagnostic has the Source in which it was found.
func FixAll(file string, check func(file string) error) (fixed string, mended List) {
	const mostRounds = 8
	for range mostRounds {
		found, _ := errors.AsType[List](check(file))
		text, done := found.Fix()
		if done == nil {
			break
		}
		file, mended = text, append(mended, done...)
	}
	return file, mended
}

// claim marks the places of edits, both ends included, unless one of them is taken.
func claim(taken map[ast.Pos]bool, edits []Edit) bool {
	var places []ast.Pos
	for _, edit := range edits {
		for at := edit.Span.From; at <= edit.Span.To; at++ {
			if taken[at] {
				return false
			}
			places = append(places, at)
		}
	}
	for _, at := range places {
		taken[at] = true
	}
	return true
}
