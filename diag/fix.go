package diag

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Fix is one way to correct what a [Diagnostic] reports.
type Fix struct {
	Title string
	Edits []Edit // in source order; they do not overlap

	// Certain says that the fix may be applied unasked. It is the only candidate that package check found valid,
	// and it cannot change the meaning: it puts back lost punctuation, changes letter case, writes an exact synonym,
	// or adds a modifier that has no alternative.
	Certain bool
}

// Edit repositions a span of the source, which may be empty.
type Edit struct {
	Span ast.Span
	Text string // with "\n" as the line end
}

// Apply returns the content of the source's file after the edits of f. The new text gets the file's encoding and
// line ends, and no other byte changes.
func (f Fix) Apply(source *ast.Source) string {
	saved := source.Saved
	if saved == "" {
		return splice(source.Text, f.Edits, ast.Pos.Offset, func(_ ast.Pos, text string) string { return text })
	}
	return splice(saved, f.Edits, source.SavedOffset, source.Encode)
}

// splice applies edits to old. Offset maps a position to an offset in old, and encode converts the text of an edit.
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

// Fix applies the certain fixes of l, as [Fix.Apply] does. It returns the new content of the file and the diagnostics
// that were fixed, or "" and nil if there were none. If two fixes touch, only the first is applied. A fix may also
// reveal another error, so check the result again, or use [FixAll].
func (l List) Fix() (file string, applied List) {
	var edits []Edit
	taken := map[ast.Pos]bool{}
	for _, d := range l {
		if len(d.Fixes) == 0 || !d.Fixes[0].Certain || d.Source == nil || len(applied) > 0 && d.Source != applied[0].Source {
			continue
		}
		if claim(taken, d.Fixes[0].Edits) {
			edits, applied = append(edits, d.Fixes[0].Edits...), append(applied, d)
		}
	}
	if applied == nil {
		return "", nil
	}
	slices.SortFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Span.From, b.Span.From) })
	return Fix{Edits: edits}.Apply(applied[0].Source), applied
}

// FixAll calls check on a file, and applies the certain fixes of the [List] that it returns. It repeats that until no
// certain fix is left, because one fix may reveal the next error. Each of the fixed diagnostics has the Source
// of the round in which it was found.
//
// It gives up after 100 rounds, in case the fixes never settle. The last call of check is always for the text that
// FixAll returns, so the caller can see whether any are left.
func FixAll(file string, check func(file string) error) (fixed string, applied List) {
	const maxRounds = 100
	for round := 0; ; round++ {
		found, _ := errors.AsType[List](check(file))
		text, done := found.Fix()
		if done == nil || round == maxRounds {
			return file, applied
		}
		file, applied = text, append(applied, done...)
	}
}

// claim marks the positions that the edits cover, including both ends. If one of them is taken already, it marks none
// and reports false.
func claim(taken map[ast.Pos]bool, edits []Edit) bool {
	var positions []ast.Pos
	for _, edit := range edits {
		for at := edit.Span.From; at <= edit.Span.To; at++ {
			if taken[at] {
				return false
			}
			positions = append(positions, at)
		}
	}
	for _, at := range positions {
		taken[at] = true
	}
	return true
}
