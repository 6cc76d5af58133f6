package ast

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/isa"
)

// Linkage says which modules see a name. The empty Linkage makes it private to its module.
type Linkage string

// The linking directives.
const (
	Extern  Linkage = ".extern"
	Visible Linkage = ".visible"
	Weak    Linkage = ".weak"
	Common  Linkage = ".common"
)

// Declaration declares variables, as ".global .align 4 .u32 a, b[4] = {1};" does, or one parameter.
type Declaration struct {
	StmtBase
	Linkage    Linkage
	Flags      []*Flag // on a parameter, in the order written
	Space      isa.Space
	Attributes []*Attribute
	Align      *IntLit // optional
	Vector     int     // the N of .vN, or 0
	Type       isa.Type
	Pointee    *Pointee // optional, on a parameter
	Variables  []*Variable
}

// Variable is one name of a [Declaration].
type Variable struct {
	Span
	Name  *Ident
	Count *IntLit // the N of "%r<N>", which declares %r0 to %r(N-1); optional
	Dims  []*Dim
	Init  Expr // optional
}

// Dim is an array dimension, "[4]" or "[]".
type Dim struct {
	Span
	Size *IntLit // optional
}

// Attribute is an entry of ".attribute(…)": ".managed" or ".unified(19, 95)".
type Attribute struct {
	Span
	Name string // with its dot
	Args []*IntLit
	Text string // in place of Args, on an unknown attribute: all that stands between its parentheses
}

// Flag is an attribute of a parameter that stands on its own, as ".hidden" does.
type Flag struct {
	Span
	Name   string // with its dot
	Place  FlagPlace
	Args   []*IntLit
	Text   string // in place of Args, on an unknown flag: its arguments as written
	Parens bool   // the arguments stand in parentheses
}

// FlagPlace says where in its declaration a [Flag] stands.
type FlagPlace string

// The places of a flag, from left to right.
const (
	BeforeSpace FlagPlace = ""
	BeforeType  FlagPlace = "beforeType"
	AfterType   FlagPlace = "afterType"
	BeforeName  FlagPlace = "beforeName" // after the [Pointee]
)

// Pointee is what follows the type of a kernel's parameter: ".ptr .global .align 16". Each part is optional.
type Pointee struct {
	Span
	Ptr   bool
	Space isa.Space // or ".texref", ".samplerref" or ".surfref"
	Align *IntLit
}

// Function is a kernel (.entry) or a function (.func).
type Function struct {
	StmtBase
	Linkage    Linkage
	Kernel     bool
	Attributes []*Attribute
	Results    *ParamList // nil without parentheses
	Name       *Ident
	Params     *ParamList // nil without parentheses
	Directives []Stmt     // *Directive, *Pragma and *UnknownDirective
	Body       *Block     // nil in a prototype
}

// Instructions yields the instructions of the body and of its nested blocks, in order.
func (f *Function) Instructions() iter.Seq[*Instruction] {
	return func(yield func(*Instruction) bool) { instructions([]Stmt{f}, yield) }
}

// Directive returns the last directive of f with the given name, or nil.
func (f *Function) Directive(name DirectiveName) (found *Directive) {
	for directive := range each[*Directive](f.Directives) {
		if directive.Name == name {
			found = directive
		}
	}
	return found
}

// ParamList is parameters or results in parentheses.
type ParamList struct {
	Span
	Decls []*Declaration // with one variable each
}

// All returns the declarations of l, which may be nil.
func (l *ParamList) All() []*Declaration {
	if l == nil {
		return nil
	}
	return l.Decls
}

// Directive stands between a function's parameters and its body, as ".maxntid 256, 1, 1" does.
type Directive struct {
	StmtBase
	Name DirectiveName
	Args []Expr // *IntLit, or *StringLit in .language
}

// DirectiveName is the name of a [Directive].
type DirectiveName string

// The directives of kernels and functions.
const (
	MaxNReg            DirectiveName = ".maxnreg"
	MaxNTID            DirectiveName = ".maxntid"
	ReqNTID            DirectiveName = ".reqntid"
	MinNCTAPerSM       DirectiveName = ".minnctapersm"
	MaxNCTAPerSM       DirectiveName = ".maxnctapersm"
	MinPerCTAMemory    DirectiveName = ".minperctamemory"
	ReqNCTAPerCluster  DirectiveName = ".reqnctapercluster"
	ExplicitCluster    DirectiveName = ".explicitcluster"
	MaxClusterRank     DirectiveName = ".maxclusterrank"
	BlocksAreClusters  DirectiveName = ".blocksareclusters"
	NoReturn           DirectiveName = ".noreturn"
	ABIPreserve        DirectiveName = ".abi_preserve"
	ABIPreserveControl DirectiveName = ".abi_preserve_control"
	Language           DirectiveName = ".language"
)

// Block is statements in braces. In a function it is a scope.
type Block struct {
	StmtBase
	Head  []Comment // after the opening brace, on its line
	Stmts []Stmt
	Tail  []Comment // on their own lines before the closing brace
}

// Label is "Name:". It is a statement of its own.
type Label struct {
	StmtBase
	Name *Ident
}
