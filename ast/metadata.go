package ast

import "github.com/ptxpeg/ptxpeg/isa"

// MetadataSection is ".metadata_section { … }". OpenCL compilers describe their kernels in it, and from PTX 9.5 on
// it describes the events of trace.mark.
type MetadataSection struct {
	StmtBase
	Body *Block // of *Metadata, perhaps after the *Directive ".metadata_domain 1"
}

// Metadata is a numbered node of a [MetadataSection]: `.metadata 1 {"name", "value", .metadata_index 0}`.
type Metadata struct {
	StmtBase
	Index  uint32
	Values []Expr // *StringLit, *MetadataNumber, *MetadataIndex or *MetadataLabel
}

// MetadataNumber is ".b32 7" among the values of a [Metadata] node.
type MetadataNumber struct {
	Span
	Type  isa.Type
	Value *IntLit
}

// MetadataIndex is ".metadata_index 0", which refers to an earlier [Metadata] node.
type MetadataIndex struct {
	Span
	Index uint32
}

// MetadataLabel is `.metadata_label "start"`. It declares the name by which trace.mark refers to its [Metadata] node.
type MetadataLabel struct {
	Span
	Name *Ident // what stands between the quotes
}
