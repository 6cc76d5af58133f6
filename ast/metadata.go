package ast

// MetadataSection is ".metadata_section { … }", in which OpenCL compilers describe their kernels.
type MetadataSection struct {
	StmtBase
	Body *Block // of *Metadata
}

// Metadata is a numbered node of a [MetadataSection]: `.metadata 1 {"name", "value", .metadata_index 0}`.
type Metadata struct {
	StmtBase
	Index  uint32
	Values []Expr // *StringLit or *MetadataIndex
}

// MetadataIndex is ".metadata_index 0", which refers to an earlier [Metadata] node.
type MetadataIndex struct {
	Span
	Index uint32
}
