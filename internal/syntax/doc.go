// Package syntax has the few rules about text and nodes that package ast needs too, so it imports nothing of ours.
//
// It says what a word and a comment are, and recognises a missing node in a tree that was built by hand. It also counts
// tokens for ast.Comment.Anchor, which the parser and the printer must do in the same way.
package syntax
