// Package code names the kinds of error that the parser and the checker report. Programs rely on the spelling, and docs/errors.md says what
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

// The kinds of error and warning that only the checker finds.
const (
	NeedsVersion     = "needs-version"
	NeedsTarget      = "needs-target"
	Removed          = "removed"
	Malformed        = "malformed"
	Undeclared       = "undeclared"
	Redeclared       = "redeclared"
	Undefined        = "undefined"
	WrongKind        = "wrong-kind"
	NoForm           = "no-form"
	ModifierConflict = "modifier-conflict"
	CTAGroup         = "cta-group"
	Guard            = "guard-type"
	OperandType      = "operand-type"
	OperandValue     = "operand-value"
	VectorLength     = "vector-length"
	Selector         = "selector"
	Special          = "special-register"
	Address          = "address"
	StateSpace       = "state-space"
	ParamAccess      = "param-access"
	CallTarget       = "call-target"
	CallArguments    = "call-arguments"
	Constant         = "constant"
	Initializer      = "initializer"
	Declaration      = "declaration"
	Alignment        = "alignment"
	Linkage          = "linkage"
	Attribute        = "attribute"
	Parameter        = "parameter"
	Directive        = "directive"
	Pragma           = "pragma"
	Alias            = "alias"
	DebugInfo        = "debug-info"
	Encoding         = "encoding"
	GPU              = "gpu"
	Deprecated       = "deprecated"
	Ignored          = "ignored"
	ABI              = "abi"
)
