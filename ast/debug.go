package ast

import "github.com/ptxpeg/ptxpeg/isa"

// File is `.file 1 "a.cu", 1339013327, 64118`.
type File struct {
	StmtBase
	Index           uint32
	Dir             *StringLit // only in clang's `.file 1 "dir" "name"`
	Name            *StringLit
	Timestamp, Size *IntLit // optional
}

// Location is a place in the program that the PTX was compiled from. File is the index of a [File].
type Location struct{ File, Line, Column uint32 }

// Loc is ".loc 1 10 3", or ".loc_intermediate 2 137 23".
type Loc struct {
	StmtBase
	Location
	Intermediate bool
	Inlined      *Inlined // optional
}

// Inlined is the ", function_name Function, inlined_at At" of a [Loc].
type Inlined struct {
	Span
	Function Expr // *Ident or *Offset
	At       Location
}

// Section is ".section .debug_info { … }". Its name, like any use of it, is an Ident that starts with a dot.
type Section struct {
	StmtBase
	Name *Ident
	Body *Block // of *Data, *DataRows and *Label
}

// Data is one row of a section, such as ".b8 1, 2" or ".b32 end-begin".
type Data struct {
	StmtBase
	Type isa.Type
	// Values is integers (*IntLit, *Unary, *IntRun), or one *Ident, *Offset or *Binary difference of labels.
	// [Elements] unpacks the runs.
	Values []Expr
}

// DataRows is the packed form of two or more [Data] rows on consecutive lines that have one type,
// one plain decimal value each, and no comments between them.
type DataRows struct {
	StmtBase
	Type   isa.Type
	Values []int64
}

// Dwarf is a line such as "@@DWARF .byte 0x2b, 0x00", which sections replaced in PTX 2.0.
type Dwarf struct {
	StmtBase
	Name string // ".byte", ".4byte", ".quad" or ".section"
	Args []Expr // "@progbits" is an *Ident
}

// SourceSection is ".nv_intermediate_source_section { … }".
type SourceSection struct {
	StmtBase
	Body *Block // of *CodeBlock
}

// CodeBlock is a ".code_block { … }" of a [SourceSection].
type CodeBlock struct {
	StmtBase
	Language *StringLit // .ir_name
	File     uint32     // .sourceFileName
	Text     string     // all that stands between .source_begin and .source_end
}
