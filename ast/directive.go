package ast

import "github.com/ptxpeg/ptxpeg/isa"

// Version is ".version 9.2".
type Version struct {
	StmtBase
	Number isa.Version
}

// Target is ".target sm_90, debug": an architecture and options, in any order.
type Target struct {
	StmtBase
	Names []*Ident
}

// Arch returns the last architecture that t names, or the zero Target. t may be nil.
func (t *Target) Arch() (arch isa.Target) {
	if t == nil {
		return arch
	}
	for _, name := range t.Names {
		if name == nil {
			continue
		}
		if parsed, ok := isa.ParseTarget(name.Name); ok {
			arch = parsed
		}
	}
	return arch
}

// AddressSize is ".address_size 64".
type AddressSize struct {
	StmtBase
	Bits int
}

// Pragma is `.pragma "nounroll";`.
type Pragma struct {
	StmtBase
	Strings []*StringLit
}

// Alias is ".alias Name, Aliasee;".
type Alias struct {
	StmtBase
	Name, Aliasee *Ident
}

// BranchTargets is "Label: .branchtargets A, B;".
type BranchTargets struct {
	StmtBase
	Label   *Ident
	Targets []Expr // *Ident or *Family
}

// CallTargets is "Label: .calltargets f, g;".
type CallTargets struct {
	StmtBase
	Label   *Ident
	Targets []*Ident
}

// CallPrototype is "Label: .callprototype (Results) _ (Params) Directives;".
// A parameter without a name has the name "_".
type CallPrototype struct {
	StmtBase
	Label           *Ident
	Results, Params *ParamList // nil without parentheses
	Directives      []Stmt     // *Directive
}

// UnknownDirective is a directive that the grammar lacks, which a lenient parse keeps. It may stand at module
// scope, in a body, or among the directives of a function or a prototype.
type UnknownDirective struct {
	StmtBase
	Text string // as written, from its name to its last token, with any ";" and any comments between them
}

// Bad stands for text that could not be parsed. It appears only in a tree that came with errors.
type Bad struct{ StmtBase }
