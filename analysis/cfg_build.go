package analysis

import (
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

type graphBuilder struct {
	*Graph
	names *check.Info
	files map[uint32]string

	branches []branch
	blockOf  map[ast.Stmt]*Block           // by each label that a branch leads to
	cases    map[*ast.BranchTargets][]Edge // of each list that a brx.idx uses
	returns  map[*check.Symbol]bool        // of the calls through each list, which may be long

	code    []Instruction // of all blocks
	current *Block        // nil after an instruction that control does not pass
	ended   bool          // the next instruction starts a block
}

// branch is a bra or a brx.idx.
type branch struct {
	in     *ast.Instruction
	from   *Block
	target *check.Symbol // a label or a .branchtargets
}

func (b *graphBuilder) build() error {
	if err := b.findBranches(); err != nil {
		return err
	}
	b.split()
	for _, branch := range b.branches {
		b.addBranchEdges(branch)
	}
	for _, block := range b.Blocks {
		for _, edge := range block.Succs {
			if preds := edge.To.Preds; len(preds) == 0 || preds[len(preds)-1] != block {
				edge.To.Preds = append(preds, block)
			}
		}
	}
	return nil
}

func (b *graphBuilder) findBranches() error {
	count := 0
	for stmt := range statements(b.Function.Body) {
		in, ok := stmt.(*ast.Instruction)
		if !ok {
			continue
		}
		if count++; !is(in, isa.OpBra) && !is(in, isa.OpBrxIdx) {
			continue
		}
		target, err := b.resolve(in)
		if err != nil {
			return err
		}
		b.branches = append(b.branches, branch{in: in, target: target})
	}
	b.code = make([]Instruction, 0, count)
	return nil
}

// resolve finds where a branch leads, which its last operand says, and marks those labels.
func (b *graphBuilder) resolve(in *ast.Instruction) (*check.Symbol, error) {
	var name *ast.Ident
	if len(in.Operands) > 0 {
		name, _ = in.Operands[len(in.Operands)-1].(*ast.Ident)
	}
	switch sym := b.names.Uses[name]; {
	case name == nil:
		return nil, b.errorAt(in, "the branch names no label")
	case is(in, isa.OpBra) && b.mark(sym):
		return sym, nil
	case is(in, isa.OpBra):
		return nil, b.errorAt(name, phrase.Code(name.Name)+" is not a label in this scope")
	case sym == nil || sym.Kind != check.KindBranchTable:
		return nil, b.errorAt(name, phrase.Code(name.Name)+" is not a `.branchtargets` list in this scope")
	default:
		return sym, b.markAll(sym.Stmt.(*ast.BranchTargets))
	}
}

func (b *graphBuilder) markAll(table *ast.BranchTargets) error {
	if _, marked := b.cases[table]; marked {
		return nil
	}
	b.cases[table] = nil
	targets := b.names.Branches[table]
	complete := int64(len(targets)) == tableLength(table)
	for _, target := range targets {
		complete = complete && b.mark(target)
	}
	if !complete {
		return b.errorAt(table, "not every one of these targets is a label in this scope")
	}
	return nil
}

func tableLength(table *ast.BranchTargets) (length int64) {
	for _, target := range table.Targets {
		if family, ok := target.(*ast.Family); ok && family != nil {
			length = layout.Add(length, layout.Number(family.Count))
		} else {
			length = layout.Add(length, 1)
		}
	}
	return length
}

// mark makes a label start a block. It reports false if sym is not a label of the function.
func (b *graphBuilder) mark(sym *check.Symbol) bool {
	if sym == nil || sym.Kind != check.KindLabel || sym.Owner != b.Function {
		return false
	}
	b.blockOf[sym.Stmt] = nil
	return true
}

func (b *graphBuilder) errorAt(n ast.Node, message string) error {
	return &diag.Diagnostic{Severity: diag.Error, Source: b.source, Span: ast.SpanOf(n), Message: message}
}

// split makes the blocks, with the edges by which they fall through.
func (b *graphBuilder) split() {
	b.startBlock()
	var source *ast.Position
	pending := b.branches
	for stmt := range statements(b.Function.Body) {
		switch stmt := stmt.(type) {
		case *ast.Loc:
			if !stmt.Intermediate {
				source = b.position(stmt.Location)
			}
		case *ast.Label:
			if _, marked := b.blockOf[stmt]; marked {
				if b.ended || len(b.current.Instructions) > 0 {
					b.startBlock()
				}
				b.blockOf[stmt], b.current.Labels = b.current, append(b.current.Labels, stmt)
			}
		case *ast.Instruction:
			b.append(Instruction{stmt, source})
			branches := len(pending) > 0 && pending[0].in == stmt
			if branches {
				pending[0].from, pending = b.current, pending[1:]
			}
			b.current.Exit = b.exitOf(stmt)
			if b.ended = branches || b.current.Exit != ""; b.ended && stmt.Guard == nil {
				b.current = nil
			}
		}
	}
	if b.current != nil {
		if b.ended {
			b.startBlock()
		}
		b.current.Exit = ExitEnd
	}
}

func (b *graphBuilder) startBlock() {
	block := &Block{Index: len(b.Blocks)}
	if b.current != nil {
		b.current.Succs = append(make([]Edge, 0, 2), Edge{To: block, Kind: Fallthrough})
	}
	b.Blocks, b.current, b.ended = append(b.Blocks, block), block, false
}

func (b *graphBuilder) append(in Instruction) {
	if b.ended {
		b.startBlock()
	}
	b.code = append(b.code, in)
	end := len(b.code)
	b.current.Instructions = b.code[end-len(b.current.Instructions)-1 : end : end]
}

func (b *graphBuilder) position(at ast.Location) *ast.Position {
	if at.Line == 0 { // the compiler's own code
		return nil
	}
	file := b.files[at.File]
	if file == "" {
		file = "file " + strconv.FormatUint(uint64(at.File), 10)
	}
	return &ast.Position{File: file, Line: int(at.Line), Column: int(at.Column)}
}

func (b *graphBuilder) exitOf(in *ast.Instruction) Exit {
	switch {
	case is(in, isa.OpRet):
		return ExitReturn
	case is(in, isa.OpExit):
		return ExitThread
	case is(in, isa.OpTrap):
		return ExitTrap
	case is(in, isa.OpCall) && !b.callReturns(readCall(b.names, in)):
		return ExitNoReturn
	}
	return ""
}

func (b *graphBuilder) callReturns(c call) bool {
	if !c.listed() {
		return c.returns(b.names)
	}
	returns, known := b.returns[c.via]
	if !known {
		returns = c.returns(b.names)
		b.returns[c.via] = returns
	}
	return returns
}

func (b *graphBuilder) addBranchEdges(branch branch) {
	from := branch.from
	table, indexed := branch.target.Stmt.(*ast.BranchTargets)
	if !indexed {
		from.Succs = append(from.Succs, Edge{To: b.blockOf[branch.target.Stmt], Kind: Branch})
		return
	}
	if b.cases[table] == nil {
		b.cases[table] = b.caseEdges(table)
	}
	from.Succs = append(from.Succs, b.cases[table]...)
}

func (b *graphBuilder) caseEdges(table *ast.BranchTargets) (edges []Edge) {
	edgeTo := map[*Block]int{}
	for index, target := range b.names.Branches[table] {
		to := b.blockOf[target.Stmt]
		if _, known := edgeTo[to]; !known {
			edgeTo[to], edges = len(edges), append(edges, Edge{To: to, Kind: Case})
		}
		edge := &edges[edgeTo[to]]
		edge.Cases = append(edge.Cases, index)
	}
	return edges
}
