// Package label has a constant for each label of a slot or an operand in ptx.peg. Code that names a label by its
// constant stops compiling when that label goes, where a string would silently match nothing.
package label
