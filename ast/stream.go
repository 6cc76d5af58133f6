package ast

import (
	"iter"
	"slices"
)

// Stream is a module whose statements come one at a time, so that a pass need hold only one function.
// Package parser makes one from text, and [Module.Stream] from a tree.
type Stream interface {
	// Source returns the text that positions refer to, or nil.
	Source() *Source

	// Statements yields the statements of module scope in order, each complete with its comments.
	// A stream from the parser yields only those that have not been read yet: see [Rewind].
	Statements() iter.Seq[Stmt]

	// Release tells the stream that the caller no longer uses any node in the body of the latest function or section.
	// The stream may then empty that body and reuse its memory. The rest of the statement stays valid. A caller that
	// never calls Release may keep every node.
	Release()

	// Tail returns the comments after the last statement, once that has been read.
	Tail() []Comment
}

// Rewind takes s back to its first statement, by calling its method Rewind if it has one. Each pass over a whole
// module, such as check.Stream, does that first, so one stream can serve several of them in turn.
func Rewind(s Stream) {
	if s, ok := s.(interface{ Rewind() }); ok {
		s.Rewind()
	}
}

// Stream returns m as a [Stream], which leaves m as it is.
func (m *Module) Stream() Stream { return treeStream{m} }

type treeStream struct{ module *Module }

func (s treeStream) Source() *Source            { return s.module.Source }
func (s treeStream) Statements() iter.Seq[Stmt] { return slices.Values(s.module.Stmts) }
func (s treeStream) Release()                   {}
func (s treeStream) Tail() []Comment            { return s.module.Tail }
