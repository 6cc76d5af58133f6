// Package ast declares the syntax tree of a PTX module, and ways to walk and rewrite it.
//
// A [Module] is a list of statements ([Stmt]), whose operands and initialisers are expressions ([Expr]).
// Nodes are plain structs that may be built and changed freely. Positions only refer back to the source:
// the tree itself holds the comments, the spelling of literals and the order of modifiers.
package ast

import "iter"

// Node is any part of the tree.
type Node interface {
	Pos() Pos // the node's first byte
	End() Pos // the byte after its last

	self() Node // see [Unwrap]
}

// Stmt is a directive, a declaration, a label, a block or an instruction.
type Stmt interface {
	Node
	Base() *StmtBase
}

// Expr is an operand, an initialiser or a part of one.
type Expr interface {
	Node
	expr()
}

// StmtBase holds the fields that every statement has: its position and its comments.
type StmtBase struct {
	Span
	Trivia *Trivia // nil if there is none
}

// Base returns s.
func (s *StmtBase) Base() *StmtBase { return s }

// Module is one PTX file.
type Module struct {
	Span
	Source *Source // resolves positions; nil in a tree that was not parsed
	Stmts  []Stmt
	Tail   []Comment // on their own lines after the last statement
}

// Version returns the module's .version directive, or nil.
func (m *Module) Version() *Version { return first[*Version](m.Stmts) }

// Target returns the module's first .target directive, or nil.
func (m *Module) Target() *Target { return first[*Target](m.Stmts) }

// AddressSize returns the width of an address in bits: that of .address_size, or else 32.
func (m *Module) AddressSize() int {
	if size := first[*AddressSize](m.Stmts); size != nil {
		return size.Bits
	}
	return 32
}

// Functions yields the kernels and functions at module scope, prototypes included.
func (m *Module) Functions() iter.Seq[*Function] { return each[*Function](m.Stmts) }

// Kernels yields the kernels that the module defines.
func (m *Module) Kernels() iter.Seq[*Function] {
	return func(yield func(*Function) bool) {
		for fn := range m.Functions() {
			if fn.Kernel && fn.Body != nil && !yield(fn) {
				return
			}
		}
	}
}

// Variables yields the variables at module scope, each with its declaration.
func (m *Module) Variables() iter.Seq2[*Declaration, *Variable] {
	return func(yield func(*Declaration, *Variable) bool) {
		for decl := range each[*Declaration](m.Stmts) {
			for _, v := range decl.Variables {
				if !yield(decl, v) {
					return
				}
			}
		}
	}
}

// Instructions yields the instructions of all functions, in order.
func (m *Module) Instructions() iter.Seq[*Instruction] {
	return func(yield func(*Instruction) bool) { instructions(m.Stmts, yield) }
}

func instructions(stmts []Stmt, yield func(*Instruction) bool) bool {
	for _, stmt := range stmts {
		more := true
		switch stmt := Unwrap(stmt).(type) {
		case *Instruction:
			more = yield(stmt)
		case *Block:
			more = instructions(stmt.Stmts, yield)
		case *Function:
			more = stmt.Body == nil || instructions(stmt.Body.Stmts, yield)
		}
		if !more {
			return false
		}
	}
	return true
}

func each[T Stmt](stmts []Stmt) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, stmt := range stmts {
			if t, ok := Unwrap(stmt).(T); ok && !yield(t) {
				return
			}
		}
	}
}

func first[T Stmt](stmts []Stmt) (none T) {
	for t := range each[T](stmts) {
		return t
	}
	return none
}
