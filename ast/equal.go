package ast

import (
	"reflect"
	"slices"
)

// Equal reports whether a and b are the same code. It ignores positions, comments, blank lines,
// [Paren] nodes, and whether integers are packed in an [IntRun] or in [DataRows].
// Literals and mnemonics are compared as they are spelt.
func Equal(a, b Node) bool {
	if x, ok := a.(*Ident); ok && x != nil {
		if y, ok := b.(*Ident); ok {
			return y != nil && x.Name == y.Name
		}
	}
	a, b = unparen(a), unparen(b)
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	switch x := a.(type) {
	case *Instruction:
		y, ok := b.(*Instruction)
		return ok && x.Mnemonic == y.Mnemonic && Equal(x.Guard, y.Guard) && equalExprs(x.Operands, y.Operands)
	case *IntLit:
		y, ok := b.(*IntLit)
		return ok && x.Text == y.Text
	}
	return reflect.TypeOf(a) == reflect.TypeOf(b) &&
		equalFields(reflect.Indirect(reflect.ValueOf(a)), reflect.Indirect(reflect.ValueOf(b)))
}

func unparen(n Node) Node {
	for {
		n = Unwrap(n)
		paren, ok := n.(*Paren)
		if !ok {
			return n
		}
		n = paren.X
	}
}

// equalFields compares two structs of one type. It uses reflection, so that a new field cannot be forgotten.
func equalFields(a, b reflect.Value) bool {
	for i := range a.NumField() {
		if !equalValues(a.Field(i), b.Field(i)) {
			return false
		}
	}
	return true
}

func equalValues(a, b reflect.Value) bool {
	if !a.CanAddr() || !a.CanInterface() {
		return false // a field of some other package's type
	}
	switch x := a.Addr().Interface().(type) {
	case *Span, *StmtBase, **Source, *[]Comment:
		return true
	case *[]Stmt:
		return equalStmts(*x, *b.Addr().Interface().(*[]Stmt))
	case *[]Expr:
		return equalExprs(*x, *b.Addr().Interface().(*[]Expr))
	case *[]int64:
		return slices.Equal(*x, *b.Addr().Interface().(*[]int64))
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		x, _ := a.Interface().(Node)
		y, _ := b.Interface().(Node)
		return Equal(x, y)
	case reflect.Slice:
		equal := a.Len() == b.Len()
		for i := 0; equal && i < a.Len(); i++ {
			equal = equalValues(a.Index(i), b.Index(i))
		}
		return equal
	}
	return a.Equal(b)
}

func equalExprs(a, b []Expr) bool {
	return equalUnpacked(a, b,
		func(e Expr) ([]int64, bool) {
			if run, ok := Unwrap(e).(*IntRun); ok {
				return run.Values, true
			}
			return nil, false
		},
		func(_ Expr, value int64) Expr { return Int(value) })
}

func equalStmts(a, b []Stmt) bool {
	return equalUnpacked(a, b,
		func(s Stmt) ([]int64, bool) {
			if rows, ok := Unwrap(s).(*DataRows); ok {
				return rows.Values, true
			}
			return nil, false
		},
		func(rows Stmt, value int64) Stmt {
			return &Data{Type: Unwrap(rows).(*DataRows).Type, Values: []Expr{Int(value)}}
		})
}

// equalUnpacked compares two lists in which a packed node stands for one node for each of its values.
func equalUnpacked[T Node](a, b []T, packed func(T) ([]int64, bool), unpack func(T, int64) T) bool {
	x, y := unpacker[T]{rest: a}, unpacker[T]{rest: b}
	for {
		moreX, moreY := x.next(packed), y.next(packed)
		if !moreX || !moreY {
			return moreX == moreY
		}
		if !Equal(x.first(unpack), y.first(unpack)) {
			return false
		}
		// Two packed nodes that agree on one value need no more unpacking.
		n := max(min(len(x.values), len(y.values)), 1)
		if n > 1 && !slices.Equal(x.values[:n], y.values[:n]) {
			return false
		}
		x.values, y.values = x.values[min(n, len(x.values)):], y.values[min(n, len(y.values)):]
	}
}

// unpacker iterates over a list of nodes, and over the values within each packed node.
type unpacker[T Node] struct {
	node   T
	values []int64 // if node is packed, its values that are still to be compared
	rest   []T
}

// next advances to the next node, unless the current one has values left. It reports false at the end of the list.
func (u *unpacker[T]) next(packed func(T) ([]int64, bool)) bool {
	for isPacked := true; isPacked && len(u.values) == 0; {
		if len(u.rest) == 0 {
			return false
		}
		u.node, u.rest = u.rest[0], u.rest[1:]
		u.values, isPacked = packed(u.node)
	}
	return true
}

// first returns the current node, or its next value as a node if it is packed.
func (u *unpacker[T]) first(unpack func(T, int64) T) T {
	if len(u.values) == 0 {
		return u.node
	}
	return unpack(u.node, u.values[0])
}
