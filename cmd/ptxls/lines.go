package main

import (
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
)

// lines maps between byte offsets in an editor's text and the protocol's positions, which count UTF-16 units.
type lines struct {
	text   string
	starts func() []int      // returns the offset of each line
	wide   func() []wideRune // returns the characters that are not ASCII
}

// wideRune is a character that takes more bytes in UTF-8 than units in UTF-16.
type wideRune struct {
	end     int // the offset after it
	surplus int // how many more bytes than units the text has up to there
}

func newLines(text string) *lines {
	return &lines{
		text:   text,
		starts: sync.OnceValue(func() []int { return lineStarts(text) }),
		wide:   sync.OnceValue(func() []wideRune { return wideRunes(text) }),
	}
}

func wideRunes(text string) (list []wideRune) {
	surplus := 0
	for i, r := range text {
		if r >= utf8.RuneSelf {
			_, size := utf8.DecodeRuneInString(text[i:])
			surplus += size - utf16.RuneLen(r)
			list = append(list, wideRune{i + size, surplus})
		}
	}
	return list
}

// lineStarts returns the offset of each line. In the protocol, LF, CRLF and a lone CR each end a line.
func lineStarts(text string) []int {
	starts := append(make([]int, 0, strings.Count(text, "\n")+1), 0)
	offset, hasCR := 0, strings.Contains(text, "\r")
	for line := range strings.Lines(text) {
		for i := 0; hasCR && i < len(line); i++ {
			if line[i] == '\r' && !strings.HasPrefix(line[i+1:], "\n") {
				starts = append(starts, offset+i+1)
			}
		}
		offset += len(line)
		if strings.HasSuffix(line, "\n") {
			starts = append(starts, offset)
		}
	}
	return starts
}

// offset converts a position to an offset. A position past the end of its line, or of the text, is moved back to that
// end.
func (l *lines) offset(at protocol.Position) int {
	starts := l.starts()
	if int(at.Line) >= len(starts) {
		return len(l.text)
	}
	start, units := starts[at.Line], 0
	for i, r := range l.text[start:] {
		if units >= int(at.Character) || r == '\n' || r == '\r' {
			return start + i
		}
		units += utf16.RuneLen(r)
	}
	return len(l.text)
}

func (l *lines) position(offset int) protocol.Position {
	starts := l.starts()
	line := sort.SearchInts(starts, offset+1) - 1
	return protocol.Position{Line: uint32(line), Character: l.units(starts[line], offset)}
}

// units returns the length in UTF-16 of the text between two offsets. It does not scan that text, because a request
// may convert thousands of positions on one very long line.
func (l *lines) units(from, to int) uint32 {
	return uint32(to - from - (l.surplusAt(to) - l.surplusAt(from)))
}

func (l *lines) surplusAt(offset int) int {
	wide := l.wide()
	count := sort.Search(len(wide), func(i int) bool { return wide[i].end > offset })
	if count == 0 {
		return 0
	}
	return wide[count-1].surplus
}

// split returns each line with its line end. The last one has no line end, and may be empty.
func (l *lines) split() []string {
	starts := l.starts()
	rows := make([]string, len(starts))
	end := len(l.text)
	for i, start := range slices.Backward(starts) {
		rows[i], end = l.text[start:end], start
	}
	return rows
}

// apply returns the text after the changes of one notification. A rename or a "Replace All" sends thousands of
// changes, so each one rewrites only its own lines.
func (l *lines) apply(changes []protocol.TextDocumentContentChangeEvent) *lines {
	rows := l.split()
	for _, change := range changes {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangePartial:
			rows = replaceRange(rows, change.Range, change.Text)
		case *protocol.TextDocumentContentChangeWholeDocument:
			rows = newLines(change.Text).split()
		}
	}
	return newLines(strings.Join(rows, ""))
}

// replaceRange applies one change to the lines that [lines.split] returns.
func replaceRange(rows []string, at protocol.Range, text string) []string {
	// The line above is included, because the change could join a CR at its end with an LF.
	lastRow := uint32(len(rows) - 1)
	first := max(min(at.Start.Line, lastRow), 1) - 1
	last := min(max(at.Start.Line, at.End.Line), lastRow)
	old := newLines(strings.Join(rows[first:last+1], ""))
	offset := func(p protocol.Position) int {
		return old.offset(protocol.Position{Line: max(p.Line, first) - first, Character: p.Character})
	}
	from := offset(at.Start)
	edited := newLines(old.text[:from] + text + old.text[max(from, offset(at.End)):]).split()
	if last < lastRow {
		edited = edited[:len(edited)-1] // this empty line is really the start of the next row
	}
	return slices.Replace(rows, int(first), int(last+1), edited...)
}
