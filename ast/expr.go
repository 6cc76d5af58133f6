package ast

import (
	"iter"
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// Ident is a name: of a register, a variable, a label, a function or a section.
type Ident struct {
	Span
	Name string
}

// Sink is "_", a result that is thrown away.
type Sink struct{ Span }

// Selector is a component of a vector, as in "%tid.x", or the lanes of a video operand, as in "%r1.b0".
type Selector struct {
	Span
	X   *Ident
	Sel string // with its dot
}

// Component returns 0 to 3 for .x .y .z .w and .r .g .b .a. It reports false for video lanes.
func (s *Selector) Component() (index int, ok bool) {
	if s == nil || len(s.Sel) != 2 {
		return 0, false
	}
	index = strings.IndexByte("xyzwrgba", s.Sel[1])
	return index % 4, index >= 0
}

// Offset is a name plus a constant: "a+4", "generic(a)+4".
type Offset struct {
	Span
	Base Expr // *Ident or *Generic
	By   Expr
}

// Address is "[a]", "[a+4]" or "[64]".
type Address struct {
	Span
	Base    *Ident // nil in "[64]"
	Offset  Expr   // nil in "[a]"
	Unified bool   // ".unified" follows
}

// Element is "a[2]" or "a[i+1]".
type Element struct {
	Span
	Array *Ident
	Index Expr
}

// Coords addresses an element of a texture, a surface, a tensor or a fabric: "[Handle, Extra…, At]".
type Coords struct {
	Span
	Handle Expr   // *Ident or *Offset
	Extra  []Expr // a texture's sampler, or what some tensor and fabric instructions add
	At     Expr   // a *Vector of coordinates, or a single one
}

// Vector is an operand in braces: "{%r1, %r2}".
type Vector struct {
	Span
	Elems []Expr
}

// Paired is the "|p" of "d|p": a second result.
type Paired struct {
	Span
	X Expr // *Ident or *Sink
}

// List is the results or the arguments of a call: "(a, b)".
type List struct {
	Span
	Elems []Expr
}

// Family is "L<3>" among branch targets: the labels L0, L1 and L2.
type Family struct {
	Span
	Name  *Ident
	Count *IntLit
}

// IntLit is an integer as it is spelt: "42", "0xFFU", "017", "0b101", "WARP_SZ". A minus sign is a [Unary].
type IntLit struct {
	Span
	Text string
}

// FloatLit is a floating-point number as it is spelt: "1.5e3", "0f3F800000", "0d3FF0000000000000".
type FloatLit struct {
	Span
	Text string
}

// StringLit is a string. PTX has no escapes, so Value is just what stands between the quotes.
type StringLit struct {
	Span
	Value string
}

// Unary is an operator and a constant, or "!p" or "-a" as an operand.
type Unary struct {
	Span
	Op Operator
	X  Expr
}

// Binary is two constants with an operator between them, or a difference of labels in a section.
type Binary struct {
	Span
	X  Expr
	Op Operator
	Y  Expr
}

// Conditional is "Cond ? Then : Else".
type Conditional struct {
	Span
	Cond, Then, Else Expr
}

// Cast is "(.s64)X" or "(.u64)X".
type Cast struct {
	Span
	Type isa.Type
	X    Expr
}

// Paren is a constant in parentheses.
type Paren struct {
	Span
	X Expr
}

// InitList is an initialiser in braces. [Elements] unpacks the runs among its elements.
type InitList struct {
	Span
	Elems []Expr
}

// IntRun is the packed form of two or more neighbours in an [InitList] or a [Data] row that are plain
// decimal integers, with a minus sign or none, and no comments between them.
type IntRun struct {
	Span
	Values []int64
}

// Field is "filter_mode = linear" in the initialiser of a texture, a sampler or a surface.
type Field struct {
	Span
	Name  *Ident
	Value Expr
}

// Generic is "generic(X)" in an initialiser: the generic address of a variable.
type Generic struct {
	Span
	X *Ident
}

// Mask is "0xFF00(X)" in an initialiser: one byte of an address or of a constant.
type Mask struct {
	Span
	Mask *IntLit
	X    Expr
}

// Elements yields the expressions of a list, with each value of an [IntRun] as a new literal
// that has the span of the whole run.
func Elements(list []Expr) iter.Seq[Expr] {
	return func(yield func(Expr) bool) {
		for _, e := range list {
			run, packed := Unwrap(e).(*IntRun)
			if !packed {
				if !yield(e) {
					return
				}
				continue
			}
			for _, value := range run.Values {
				if !yield(intAt(run.Span, value)) {
					return
				}
			}
		}
	}
}

func (*Ident) expr()          {}
func (*Sink) expr()           {}
func (*Selector) expr()       {}
func (*Offset) expr()         {}
func (*Address) expr()        {}
func (*Element) expr()        {}
func (*Coords) expr()         {}
func (*Vector) expr()         {}
func (*Paired) expr()         {}
func (*List) expr()           {}
func (*Family) expr()         {}
func (*IntLit) expr()         {}
func (*FloatLit) expr()       {}
func (*StringLit) expr()      {}
func (*Unary) expr()          {}
func (*Binary) expr()         {}
func (*Conditional) expr()    {}
func (*Cast) expr()           {}
func (*Paren) expr()          {}
func (*InitList) expr()       {}
func (*IntRun) expr()         {}
func (*Field) expr()          {}
func (*Generic) expr()        {}
func (*Mask) expr()           {}
func (*MetadataIndex) expr()  {}
func (*MetadataLabel) expr()  {}
func (*MetadataNumber) expr() {}
