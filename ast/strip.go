package ast

import (
	"iter"
	"slices"
	"strings"
)

// StripDebug removes the debugging information from m: .loc, .file, the debug sections, @@DWARF lines,
// embedded source, and the target option "debug". Comments and blank lines above what is removed stay;
// comments within it or after it on its line go with it.
func StripDebug(m *Module) {
	if m != nil {
		s := WithoutDebug(m.Stream())
		m.Stmts = slices.Collect(s.Statements())
		m.Tail = s.Tail()
	}
}

// WithoutDebug is [StripDebug] for a stream. It changes the statements of s as they pass.
func WithoutDebug(s Stream) Stream { return &debugless{Stream: s} }

type debugless struct {
	Stream
	filter debugFilter
}

func (s *debugless) Statements() iter.Seq[Stmt] {
	return func(yield func(Stmt) bool) {
		for stmt := range s.Stream.Statements() {
			if !s.filter.keeps(stmt) {
				s.Release()
				continue
			}
			inspectStmts(stmt, stripDebugFromBlock)
			if !yield(stmt) {
				return
			}
		}
	}
}

func (s *debugless) Rewind() {
	s.filter = debugFilter{}
	Rewind(s.Stream)
}

func (s *debugless) Tail() []Comment { return s.filter.tail(s.Stream.Tail()) }

func stripDebugFromBlock(n Node) {
	block, ok := n.(*Block)
	if !ok {
		return
	}
	var filter debugFilter
	kept := make([]Stmt, 0, len(block.Stmts))
	for _, stmt := range block.Stmts {
		if filter.keeps(stmt) {
			kept = append(kept, stmt)
		}
	}
	block.Stmts, block.Tail = kept, filter.tail(block.Tail)
}

// debugFilter removes the debugging information from one list of statements, and keeps the comments above it.
type debugFilter struct {
	above Trivia // the comments above the statements that were removed since the last one that was kept
}

// keeps reports whether stmt stays. If it does, it takes over the comments of the statements removed just before it.
func (f *debugFilter) keeps(stmt Stmt) bool {
	stmt, ok := Unwrap(stmt).(Stmt)
	if !ok {
		return false
	}
	base := stmt.Base()
	if stripDebugFrom(stmt) {
		if base.Trivia != nil {
			f.above.extend(base.Trivia.Before, base.Trivia.BlankBefore)
		}
		return false
	}
	if f.above.BlankBefore || f.above.Before != nil {
		trivia := base.trivia()
		f.above.extend(trivia.Before, trivia.BlankBefore)
		trivia.Before, trivia.BlankBefore = f.above.Before, f.above.BlankBefore
		f.above = Trivia{}
	}
	return true
}

// tail returns the comments at the end of the list: those of the last removed statements, and then the given ones.
func (f debugFilter) tail(comments []Comment) []Comment {
	f.above.extend(comments, false)
	return f.above.Before
}

// extend appends comments, and an empty line if blank is set, to what t has above its statement.
func (t *Trivia) extend(comments []Comment, blank bool) {
	for _, c := range comments {
		c.BlankBefore, t.BlankBefore = c.BlankBefore || t.BlankBefore, false
		t.Before = append(t.Before, c)
	}
	t.BlankBefore = t.BlankBefore || blank
}

// stripDebugFrom removes the option "debug" from a target, and reports whether all of stmt must go.
func stripDebugFrom(stmt Stmt) bool {
	target, ok := stmt.(*Target)
	if !ok {
		return IsDebug(stmt)
	}
	target.Names = slices.DeleteFunc(target.Names, func(id *Ident) bool { return id != nil && id.Name == "debug" })
	return len(target.Names) == 0
}

// IsDebug reports whether stmt is debugging information, which [StripDebug] removes.
func IsDebug(stmt Stmt) bool {
	switch stmt := Unwrap(stmt).(type) {
	case *Loc, *File, *Dwarf, *SourceSection:
		return true
	case *Section:
		return stmt.Name != nil && (strings.HasPrefix(stmt.Name.Name, ".debug") || strings.HasPrefix(stmt.Name.Name, ".nv_debug"))
	}
	return false
}

// StripComments removes all comments and #line markers from root. Blank lines and line breaks stay.
func StripComments(root Node) {
	inspectStmts(root, func(n Node) {
		switch n := n.(type) {
		case *Module:
			n.Tail = nil
		case *Block:
			n.Head, n.Tail = nil, nil
		}
		if stmt, ok := n.(Stmt); ok && stmt.Base().Trivia != nil {
			t := stmt.Base().Trivia
			t.BlankBefore = t.HasBlankLine()
			t.Before, t.After = nil, nil
			t.SetWithin(Inner{Breaks: t.Within().Breaks})
		}
	})
}

// WithoutComments is [StripComments] for a stream. It changes the statements of s as they pass.
func WithoutComments(s Stream) Stream { return commentless{s} }

type commentless struct{ Stream }

func (s commentless) Statements() iter.Seq[Stmt] {
	return func(yield func(Stmt) bool) {
		for stmt := range s.Stream.Statements() {
			StripComments(stmt)
			if !yield(stmt) {
				return
			}
		}
	}
}

func (s commentless) Rewind() { Rewind(s.Stream) }

func (commentless) Tail() []Comment { return nil }

// inspectStmts calls f for root and for every statement below it. It skips operands, which saves time.
func inspectStmts(root Node, f func(Node)) {
	Inspect(root, func(n Node) bool {
		f(n)
		switch n.(type) {
		case *Instruction, *Declaration, *Data:
			return false
		}
		return true
	})
}
