package ast

import (
	"reflect"
	"slices"
)

// Clone returns a deep copy of n, with its comments and positions. The two share only their [Source].
//
// If n is a struct that embeds a node, as a view does, the result embeds the copy. Its other fields that pointed into
// the node then point into the copy.
func Clone[N Node](n N) N {
	original := Unwrap(n)
	if original == nil {
		return n
	}
	clone := original
	t := traversal{copies: true}
	t.edit = func(c *Cursor) {
		c.node, c.replaced = copyOf(c.node), true
		t.children(c.node)
	}
	one(&t, &clone)
	if reflect.TypeOf(n) == reflect.TypeOf(clone) {
		return clone.(N)
	}
	return rewrap(n, original, clone).(N)
}

// copyOf copies n and all that it holds, except for its children.
func copyOf(n Node) Node {
	switch original := n.(type) {
	case *Ident:
		n = shallow(original)
	case *Instruction:
		n = shallow(original)
	default:
		value := reflect.ValueOf(n)
		if value.Kind() != reflect.Pointer {
			return n
		}
		pointer := reflect.New(value.Type().Elem())
		pointer.Elem().Set(value.Elem())
		n = pointer.Interface().(Node)
	}
	switch n := n.(type) {
	case *Module:
		n.Tail = slices.Clone(n.Tail)
	case *Block:
		n.Head, n.Tail = slices.Clone(n.Head), slices.Clone(n.Tail)
	case *IntRun:
		n.Values = slices.Clone(n.Values)
	case *DataRows:
		n.Values = slices.Clone(n.Values)
	}
	if stmt, ok := n.(Stmt); ok && stmt.Base().Trivia != nil {
		stmt.Base().Trivia = stmt.Base().Trivia.clone()
	}
	return n
}

func shallow[T any](original *T) *T { return new(*original) }

func (t *Trivia) clone() *Trivia {
	t = shallow(t)
	t.Before, t.After = slices.Clone(t.Before), slices.Clone(t.After)
	inner := t.Within()
	t.SetWithin(Inner{slices.Clone(inner.Comments), slices.Clone(inner.Breaks)})
	return t
}
