package ast

import (
	"fmt"
	"reflect"
	"slices"
)

// Apply visits root and all the nodes below it in source order, and lets pre and post change the tree in place. Either
// may be nil. Apply calls pre before a node's children; if that returns false, the children and post are skipped. It
// calls post after the children; if that returns false, the whole visit ends.
//
// Inserted nodes and replacements are not visited, and neither are the children of a node that pre has replaced or
// deleted. A node can therefore be wrapped in a new one. The time is linear, however many edits there are.
//
// Apply returns root, or the node that replaced it. An edit that puts a node where it cannot be, such as an operand
// among statements, ends the visit with an error. That edit has no effect, but earlier ones remain.
func Apply(root Node, pre, post func(*Cursor) bool) (Node, error) {
	var t traversal
	t.edit = func(c *Cursor) {
		if pre != nil && !pre(c) || c.replaced {
			return
		}
		t.children(c.node)
		if post != nil && !t.stopped && !post(c) {
			t.stopped = true
		}
	}
	one(&t, &root)
	return root, t.err
}

// Cursor is the current position of [Apply]. It is valid until the function that received it returns.
type Cursor struct {
	node, parent  Node
	index         int
	replaced      bool
	before, after []Stmt
}

// Node returns the current node. It is nil after Delete.
func (c *Cursor) Node() Node { return c.node }

// Parent returns the node that holds the current one, or nil at the root.
func (c *Cursor) Parent() Node { return c.parent }

// Index returns the index that the current node had in its list before any edits, or -1 if it is not in a list.
func (c *Cursor) Index() int { return c.index }

// Replace puts n in place of the current node. A statement that has no [Trivia] takes over the comments
// of the one that it replaces, unless it is a new block around that one.
func (c *Cursor) Replace(n Node) {
	n = Unwrap(n)
	if n == nil {
		c.Delete()
		return
	}
	old, _ := c.node.(Stmt)
	stmt, _ := n.(Stmt)
	if old != nil && stmt != nil && old.Base().Trivia != nil && stmt.Base().Trivia == nil && !holds(stmt, old) {
		trivia := old.Base().Trivia.clone()
		trivia.SetWithin(Inner{Comments: trivia.Within().Comments}) // its line breaks were between other operands
		stmt.Base().Trivia = trivia
	}
	c.node, c.replaced = n, true
}

// holds reports whether outer is a block that directly contains inner.
func holds(outer, inner Stmt) bool {
	block, ok := outer.(*Block)
	return ok && slices.ContainsFunc(block.Stmts, func(s Stmt) bool { return Unwrap(s) == inner })
}

// Delete removes the current node, with its comments, from its list. A node in no list is set to nil,
// which suits optional parts such as a guard.
func (c *Cursor) Delete() { c.node, c.replaced = nil, true }

// InsertBefore puts stmts above the current statement and its comments, after those inserted there earlier.
func (c *Cursor) InsertBefore(stmts ...Stmt) { c.before = append(c.before, stmts...) }

// InsertAfter puts stmts below the current statement, after those inserted there earlier.
func (c *Cursor) InsertAfter(stmts ...Stmt) { c.after = append(c.after, stmts...) }

func (c *Cursor) inserts() bool { return len(c.before)+len(c.after) > 0 }

// visit passes n to the edit function, and returns the cursor with its edits.
func (v *traversal) visit(n Node, index int) *Cursor {
	if v.depth == len(v.cursors) {
		v.cursors = append(v.cursors, new(Cursor))
	}
	c := v.cursors[v.depth]
	c.node, c.index, c.replaced, c.before, c.after = n, index, false, c.before[:0], c.after[:0]
	if v.depth > 0 {
		c.parent = v.cursors[v.depth-1].node
	}
	v.depth++
	v.edit(c)
	v.depth--
	return c
}

func (v *traversal) fail(err error) {
	if v.stopped = true; v.err == nil {
		v.err = err
	}
}

// fit converts n to the type of the field that is to hold it, and ends the visit with an error if it cannot. A nil n
// fits any field.
func fit[T Node](v *traversal, c *Cursor, n Node) (T, bool) {
	fitted, ok := n.(T)
	if !ok && n != nil {
		v.fail(fmt.Errorf("cannot put %T where %T holds %v", n, c.parent, reflect.TypeFor[T]()))
	}
	return fitted, ok || n == nil
}

// editOne visits the node n in a field, and stores its replacement if it has one.
func editOne[T Node](v *traversal, field *T, n Node) {
	if v.stopped {
		return
	}
	switch c := v.visit(n, -1); {
	case c.inserts():
		v.fail(fmt.Errorf("cannot insert next to %T, which is in no list", *field))
	case c.replaced:
		if n, ok := fit[T](v, c, c.node); ok {
			*field = n
		}
	}
}

// editMany visits the nodes of a list, and applies the edits to it in one pass.
func editMany[T Node](v *traversal, field *[]T) {
	if v.copies {
		*field = slices.Clone(*field)
	}
	list := *field
	// After the first insertion or deletion, edited holds what becomes of list[:done].
	var edited []T
	done, prepended := 0, 0
	for i := 0; i < len(list) && !v.stopped; i++ {
		n := Unwrap(list[i])
		if n == nil {
			continue
		}
		c := v.visit(n, i-prepended)
		if added := len(*field) - len(list); added > 0 && sameNodes((*field)[added:], list) {
			// The visit has put something in front of the list, such as the declaration of a register.
			list, i, prepended = *field, i+added, prepended+added
			if done > 0 {
				edited, done = slices.Insert(edited, 0, list[:added]...), done+added
			}
		}
		switch {
		case c.inserts() || c.node == nil:
			if edited == nil {
				edited = make([]T, 0, len(list)+len(c.before)+len(c.after))
			}
			if longer, ok := appendEdits(v, c, append(edited, list[done:i]...)); ok {
				edited, done = longer, i+1
			}
		case c.replaced:
			if n, ok := fit[T](v, c, c.node); ok {
				list[i] = n
			}
		}
	}
	if done > 0 {
		*field = append(edited, list[done:]...)
	}
}

func sameNodes[T Node](a, b []T) bool {
	return slices.EqualFunc(a, b, func(x, y T) bool { return Unwrap(x) == Unwrap(y) })
}

// appendEdits appends the cursor's node to list, with the statements that were inserted before and after it.
func appendEdits[T Node](v *traversal, c *Cursor, list []T) (_ []T, ok bool) {
	ok = true
	add := func(n Node) {
		if n := Unwrap(n); n != nil {
			fitted, fits := fit[T](v, c, n)
			list, ok = append(list, fitted), ok && fits
		}
	}
	for _, stmt := range c.before {
		add(stmt)
	}
	add(c.node)
	for _, stmt := range c.after {
		add(stmt)
	}
	return list, ok
}
