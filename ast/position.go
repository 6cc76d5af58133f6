package ast

import (
	"fmt"
	"slices"
	"strings"
)

// Pos is a position in a [Source]. It is the byte offset plus one, so that zero means no position.
type Pos uint32

// Offset returns p as an index into [Source.Text].
func (p Pos) Offset() int { return int(p) - 1 }

// Span is the text of a node, from its first byte to the byte after its last.
type Span struct{ From, To Pos }

// Pos returns s.From.
func (s Span) Pos() Pos { return s.From }

// End returns s.To.
func (s Span) End() Pos { return s.To }

// SpanOf returns the span of n.
func SpanOf(n Node) Span { return Span{n.Pos(), n.End()} }

// Position is a line and a column in a file. Both start at 1, and Column counts bytes. They are 0 if the position is
// unknown.
type Position struct {
	File         string
	Line, Column int
}

// String returns "file:line:column", or just the file where the place is unknown.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Position resolves p. The source may be nil.
func (s *Source) Position(p Pos) Position {
	if s == nil {
		return Position{}
	}
	if p == 0 || p.Offset() > len(s.Text) {
		return Position{File: s.Name}
	}
	starts := s.starts()
	line, _ := slices.BinarySearch(starts, p+1)
	return Position{s.Name, line, int(p-starts[line-1]) + 1}
}

// Line returns line n, counted from 1, without its line end. It is empty if there is no such line.
func (s *Source) Line(n int) string {
	if s == nil {
		return ""
	}
	starts := s.starts()
	switch {
	case n < 1 || n > len(starts):
		return ""
	case n == len(starts):
		return s.Text[starts[n-1].Offset():]
	}
	return s.Text[starts[n-1].Offset() : starts[n].Offset()-1]
}

func (s *Source) starts() []Pos {
	s.index.Do(func() {
		s.lineStarts = append(make([]Pos, 0, strings.Count(s.Text, "\n")+1), 1)
		next := Pos(1)
		for line := range strings.Lines(s.Text) {
			next += Pos(len(line))
			if strings.HasSuffix(line, "\n") {
				s.lineStarts = append(s.lineStarts, next)
			}
		}
	})
	return s.lineStarts
}
