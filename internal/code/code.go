// Package code names the kinds of syntax error. Programs rely on the spelling, and docs/errors.md says what
// each means. The constants are untyped so that package isa, which cannot import diag, can use them too.
package code

// The kinds of error in the text of a statement.
const (
	Syntax           = "syntax"
	MissingSemicolon = "missing-semicolon"
	Unclosed         = "unclosed"
	BadName          = "bad-name"
	BadNumber        = "bad-number"
	Foreign          = "foreign"
	UnknownDirective = "unknown-directive"
	Misplaced        = "misplaced"
)

// The ways in which an instruction fits no form.
const (
	UnknownInstruction = "unknown-instruction"
	UnknownModifier    = "unknown-modifier"
	MissingModifier    = "missing-modifier"
	WrongModifier      = "wrong-modifier"
	ModifierOrder      = "modifier-order"
	RepeatedModifier   = "repeated-modifier"
	OperandCount       = "operand-count"
	OperandShape       = "operand-shape"
)

// The kinds of error in a file as a whole.
const (
	Header   = "header"
	NotPTX   = "not-ptx"
	TooLarge = "too-large"
	TooNew   = "too-new"
)
