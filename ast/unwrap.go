package ast

import "github.com/ptxpeg/ptxpeg/internal/syntax"

// Unwrap returns the node that n stands for, or nil if n is nil or a nil pointer.
//
// A struct that embeds a node, as a view of an instruction does, is a [Node] too, and stands for the embedded
// one. The walks, [Clone], [Equal], the printer and the JSON encoder all see through it. A pass with a type
// switch of its own does the same by switching on Unwrap(n).
func Unwrap(n Node) Node {
	// Most nodes are of these two kinds.
	if id, ok := n.(*Ident); ok && id != nil {
		return n
	}
	if in, ok := n.(*Instruction); ok && in != nil {
		return n
	}
	if syntax.IsAbsent(n) {
		return nil
	}
	switch inner := n.self(); {
	case inner == nil: // a Span, or a kind from outside this package
		return n
	case inner == n:
		return n
	case syntax.IsAbsent(inner):
		return nil
	default:
		return inner
	}
}

// A struct that embeds a node inherits its self method, which returns the embedded node and not the struct.

func (Span) self() Node { return nil }

func (n *Address) self() Node          { return n }
func (n *AddressSize) self() Node      { return n }
func (n *Alias) self() Node            { return n }
func (n *Attribute) self() Node        { return n }
func (n *Bad) self() Node              { return n }
func (n *Binary) self() Node           { return n }
func (n *Block) self() Node            { return n }
func (n *BranchTargets) self() Node    { return n }
func (n *CallPrototype) self() Node    { return n }
func (n *CallTargets) self() Node      { return n }
func (n *Cast) self() Node             { return n }
func (n *CodeBlock) self() Node        { return n }
func (n *Comment) self() Node          { return n }
func (n *Conditional) self() Node      { return n }
func (n *Coords) self() Node           { return n }
func (n *Data) self() Node             { return n }
func (n *DataRows) self() Node         { return n }
func (n *Declaration) self() Node      { return n }
func (n *Dim) self() Node              { return n }
func (n *Directive) self() Node        { return n }
func (n *Dwarf) self() Node            { return n }
func (n *Element) self() Node          { return n }
func (n *Family) self() Node           { return n }
func (n *Field) self() Node            { return n }
func (n *File) self() Node             { return n }
func (n *Flag) self() Node             { return n }
func (n *FloatLit) self() Node         { return n }
func (n *Function) self() Node         { return n }
func (n *Generic) self() Node          { return n }
func (n *Guard) self() Node            { return n }
func (n *Ident) self() Node            { return n }
func (n *InitList) self() Node         { return n }
func (n *Inlined) self() Node          { return n }
func (n *Instruction) self() Node      { return n }
func (n *IntLit) self() Node           { return n }
func (n *IntRun) self() Node           { return n }
func (n *Label) self() Node            { return n }
func (n *List) self() Node             { return n }
func (n *Loc) self() Node              { return n }
func (n *Mask) self() Node             { return n }
func (n *Metadata) self() Node         { return n }
func (n *MetadataIndex) self() Node    { return n }
func (n *MetadataLabel) self() Node    { return n }
func (n *MetadataNumber) self() Node   { return n }
func (n *MetadataSection) self() Node  { return n }
func (n *Module) self() Node           { return n }
func (n *Offset) self() Node           { return n }
func (n *Paired) self() Node           { return n }
func (n *ParamList) self() Node        { return n }
func (n *Paren) self() Node            { return n }
func (n *Pointee) self() Node          { return n }
func (n *Pragma) self() Node           { return n }
func (n *Section) self() Node          { return n }
func (n *Selector) self() Node         { return n }
func (n *Sink) self() Node             { return n }
func (n *SourceSection) self() Node    { return n }
func (n *StringLit) self() Node        { return n }
func (n *Target) self() Node           { return n }
func (n *Unary) self() Node            { return n }
func (n *UnknownDirective) self() Node { return n }
func (n *Variable) self() Node         { return n }
func (n *Vector) self() Node           { return n }
func (n *Version) self() Node          { return n }
