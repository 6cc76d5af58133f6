package ast

import "iter"

// MaxDepth limits the nesting of blocks, and that of expressions, in a tree that is parsed or decoded,
// so that passes can recurse freely.
const MaxDepth = 10_000

// Visitor is called by [Walk] for each node. If it returns a visitor, that one visits the node's children,
// and then nil.
type Visitor interface {
	Visit(Node) Visitor
}

// Walk visits n and all below it, in source order. Like [Inspect] and [Preorder], it skips nil nodes.
func Walk(v Visitor, n Node) {
	var t traversal
	t.read = func(n Node) {
		outer := v
		if inner := outer.Visit(n); inner != nil {
			v = inner
			t.children(n)
			inner.Visit(nil)
			v = outer
		}
	}
	one(&t, &n)
}

// Inspect calls f for n and all below it, in source order. It skips the children of a node for which
// f returns false.
func Inspect(n Node, f func(Node) bool) {
	var t traversal
	t.read = func(n Node) {
		if f(n) {
			t.children(n)
		}
	}
	one(&t, &n)
}

// Preorder yields n and all below it, in source order.
func Preorder(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		var t traversal
		t.read = func(n Node) {
			t.stopped = !yield(n)
			if !t.stopped {
				t.children(n)
			}
		}
		one(&t, &n)
	}
}
