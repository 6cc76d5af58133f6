package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// GraphBuilder makes control-flow graphs for the functions of a stream, from the units that [check.Units] or
// [check.OnUnit] gives. It is not safe for concurrent use. The zero GraphBuilder is ready for use.
type GraphBuilder struct {
	Source *ast.Source // the stream's source, for the positions of errors

	// Files names the source files of the module. If it is set, each instruction gets the place that its .loc gives.
	Files *lineinfo.Files

	graph Graph
	unit  *check.Unit
	operands

	boundaries []boundary
	blockOf    []int32 // for each label's symbol number, the block that it starts, or notTarget
	tables     branchTables
	returns    map[*check.Symbol]bool // caches whether a call through a list of targets may return

	// The graph's slices are cut from these, and the next graph reuses them.
	blocks []Block
	labels []*ast.Label
	edges  []Edge
	preds  []*Block
	counts []int32
}

// boundary is a point at which a block may start or end: a label, or a terminator, which is an instruction that ends
// a block.
type boundary struct {
	at    int           // the index of that instruction, or of the one after the label
	label *check.Symbol // nil for an instruction

	block  int // the block that the instruction ends
	exit   Exit
	target *check.Symbol // of a branch
	table  *branchTable  // of an indexed branch
}

const notTarget = -1

// Graph returns the graph of a unit, or nil if the unit is not a function with a body. The graph is valid only until
// the next call, which reuses its memory. If the target of a branch is not a label, the error is a [*diag.Diagnostic].
func (b *GraphBuilder) Graph(unit *check.Unit) (*Graph, error) {
	fn, _ := unit.Stmt.(*ast.Function)
	if fn == nil || fn.Name == nil || fn.Body == nil {
		return nil, nil
	}
	b.unit = unit
	b.operands.read(unit)
	b.graph = Graph{
		Function: fn, Blocks: b.graph.Blocks[:0], source: b.Source,
		Instructions: slices.Clip(b.instructions), Names: slices.Clip(b.names), Results: slices.Clip(b.results),
	}
	if err := b.findBoundaries(); err != nil {
		return nil, err
	}
	b.makeBlocks()
	b.addEdges()
	b.addPreds()
	if b.Files != nil {
		b.graph.addPlaces(unit, b.Files)
	}
	return &b.graph, nil
}

// findBoundaries lists the labels and the terminators in order, and marks the labels that are branch targets.
func (b *GraphBuilder) findBoundaries() error {
	b.boundaries = emptied(b.boundaries, len(b.controlStmts))
	b.tables = branchTables{}
	b.returns = nil
	b.blockOf = emptied(b.blockOf, len(b.unit.Locals))
	for range b.unit.Locals {
		b.blockOf = append(b.blockOf, notTarget)
	}
	for _, t := range b.controlStmts {
		if t.facts != nil {
			if err := b.addTerminator(t); err != nil {
				return err
			}
		} else if b.declaresLabel(t.Statement) {
			b.boundaries = append(b.boundaries, boundary{at: t.at, label: t.Refs[0].Symbol})
		}
	}
	return nil
}

// declaresLabel reports whether s is the declaration of its label. That is false if the label is a duplicate.
func (b *GraphBuilder) declaresLabel(s *check.Statement) bool {
	return len(s.Refs) > 0 && b.isLabel(s.Refs[0].Symbol) && s.Refs[0].Symbol.Stmt == s.Stmt
}

// addTerminator adds the boundary after an instruction that transfers control, unless it is a call that returns.
func (b *GraphBuilder) addTerminator(t controlStmt) (err error) {
	e := boundary{at: t.at}
	switch t.facts.control {
	case isa.ControlBranch:
		e.target, err = b.branchTarget(t.Statement, t.facts.target)
	case isa.ControlIndexed:
		e.table, err = b.indexedTarget(t.Statement, t.facts.target)
	case isa.ControlReturn:
		e.exit = ExitReturn
	case isa.ControlExit:
		e.exit = ExitThread
	case isa.ControlTrap:
		e.exit = ExitTrap
	case isa.ControlCall:
		if b.callReturns(t.Statement) {
			return nil
		}
		e.exit = ExitNoReturn
	}
	b.boundaries = append(b.boundaries, e)
	return err
}

// targetOf returns the name in a branch's target operand, and its symbol, which is nil if the name is undeclared.
func (b *GraphBuilder) targetOf(s *check.Statement, operand int) (*ast.Ident, *check.Symbol, error) {
	if operand >= 0 {
		if name, _ := s.Stmt.(*ast.Instruction).Operands[operand].(*ast.Ident); name != nil {
			return name, symbolOf(s, name), nil
		}
	}
	return nil, nil, b.errorAt(s.Stmt, code.OperandShape, "the branch names no label")
}

// symbolOf returns what a name in s stands for, or nil.
func symbolOf(s *check.Statement, name *ast.Ident) *check.Symbol {
	for i := range s.Refs {
		if s.Refs[i].Name == name {
			return s.Refs[i].Symbol
		}
	}
	return nil
}

func (b *GraphBuilder) branchTarget(s *check.Statement, operand int) (*check.Symbol, error) {
	name, sym, err := b.targetOf(s, operand)
	if err == nil && !b.markTarget(sym) {
		err = b.errorAt(name, codeFor(sym), phrase.Code(name.Name)+" is not a label in this scope")
	}
	return sym, err
}

func (b *GraphBuilder) isLabel(sym *check.Symbol) bool {
	return sym != nil && sym.Kind == check.KindLabel && sym.Owner == b.graph.Function && sym.Number() >= 0
}

// markTarget records that a label is a branch target. It reports false if sym is not a label of the function.
func (b *GraphBuilder) markTarget(sym *check.Symbol) bool {
	if !b.isLabel(sym) {
		return false
	}
	b.blockOf[sym.Number()] = 0 // makeBlocks sets the real index
	return true
}

// codeFor returns the error code that package check uses for an undeclared name (nil) or a name of the wrong kind.
func codeFor(sym *check.Symbol) diag.Code {
	if sym == nil {
		return "undeclared"
	}
	return "wrong-kind"
}

func (b *GraphBuilder) errorAt(n ast.Node, kind diag.Code, message string) error {
	b.unit.Keep()
	return &diag.Diagnostic{
		Severity: diag.Error, Code: kind, Message: message,
		Source: b.Source, Span: ast.SpanOf(n), Node: n, Function: b.graph.Function,
	}
}

// callReturns reports whether control may come back from a call.
func (b *GraphBuilder) callReturns(s *check.Statement) bool {
	call := astutil.DecodeCall(s.Stmt.(*ast.Instruction))
	if call.Via == nil {
		return mayReturn(symbolOf(s, call.Callee))
	}
	via := symbolOf(s, call.Via)
	if via == nil || via.Kind == check.KindPrototype {
		return mayReturn(via)
	}
	returns, known := b.returns[via]
	if !known {
		targets := via.Targets()
		returns = len(targets) == 0 || slices.ContainsFunc(targets, mayReturn)
		if b.returns == nil {
			b.returns = map[*check.Symbol]bool{}
		}
		b.returns[via] = returns
	}
	return returns
}

// mayReturn reports whether a call of sym may return. It is false only for a function or a .callprototype with
// .noreturn.
func mayReturn(sym *check.Symbol) bool {
	if sym == nil {
		return true
	}
	fn, _ := sym.Stmt.(*ast.Function)
	if prototype, ok := sym.Stmt.(*ast.CallPrototype); ok {
		fn = &ast.Function{Directives: prototype.Directives}
	}
	return fn == nil || fn.Directive(ast.NoReturn) == nil
}

// makeBlocks cuts the instructions into blocks. Afterwards, b.boundaries holds only the terminators.
func (b *GraphBuilder) makeBlocks() {
	// The capacity includes the dispatch blocks, so that pointers to blocks stay valid.
	b.blocks = append(emptied(b.blocks, len(b.boundaries)+len(b.tables.byLabels)+1), Block{})
	b.labels = emptied(b.labels, len(b.boundaries))
	ends := b.boundaries[:0]
	for _, e := range b.boundaries {
		if e.label != nil {
			b.addLabel(e)
			continue
		}
		e.block = len(b.blocks) - 1
		b.blocks[e.block].Exit = e.exit
		b.startBlock(e.at + 1)
		ends = append(ends, e)
	}
	b.boundaries = ends

	all := b.graph.Instructions
	last := &b.blocks[len(b.blocks)-1]
	followsLastTerminator := last.Index > 0 && last.First == len(all) && last.Labels == nil
	if followsLastTerminator && all[len(all)-1].Guard == nil {
		b.blocks = b.blocks[:last.Index] // control cannot reach the closing brace
	} else {
		last.Exit = ExitEnd
	}
	end := len(all)
	for i := len(b.blocks) - 1; i >= 0; i-- {
		block := &b.blocks[i]
		block.Instructions = all[block.First:end:end]
		end = block.First
		for j := range block.Instructions {
			block.Instructions[j].Block = block
		}
	}
}

func (b *GraphBuilder) startBlock(first int) *Block {
	b.blocks = append(b.blocks, Block{Index: len(b.blocks), First: first})
	return &b.blocks[len(b.blocks)-1]
}

// addLabel starts a block at a label that is a branch target. Consecutive labels share one block.
func (b *GraphBuilder) addLabel(e boundary) {
	if b.blockOf[e.label.Number()] == notTarget {
		return
	}
	block := &b.blocks[len(b.blocks)-1]
	if e.at > block.First {
		block = b.startBlock(e.at)
	}
	b.blockOf[e.label.Number()] = int32(block.Index)
	b.labels = append(b.labels, e.label.Stmt.(*ast.Label))
	block.Labels = slices.Clip(b.labels[len(b.labels)-len(block.Labels)-1:])
}

func (b *GraphBuilder) blockAt(label *check.Symbol) *Block {
	return &b.blocks[b.blockOf[label.Number()]]
}

func (b *GraphBuilder) addEdges() {
	sourceBlocks := b.blocks // without the dispatch blocks, which edgesThrough appends
	b.edges = emptied(b.edges, len(sourceBlocks)+len(b.boundaries))
	ends := b.boundaries
	for i := range sourceBlocks {
		var end boundary
		fallsThrough := true
		if len(ends) > 0 && ends[0].block == i {
			end, ends = ends[0], ends[1:]
			fallsThrough = b.instructions[end.at].Guard != nil
		}
		start := len(b.edges)
		if fallsThrough && i+1 < len(sourceBlocks) {
			b.edges = append(b.edges, Edge{To: &sourceBlocks[i+1], Kind: Fallthrough})
		}
		if end.target != nil {
			b.edges = append(b.edges, Edge{To: b.blockAt(end.target), Kind: Branch})
		} else if end.table != nil {
			b.edges = append(b.edges, b.edgesThrough(end.table)...)
		}
		if len(b.edges) > start {
			sourceBlocks[i].Succs = slices.Clip(b.edges[start:])
		}
	}
	for i := range b.blocks {
		b.graph.Blocks = append(b.graph.Blocks, &b.blocks[i])
	}
}

// addPreds sets the predecessors of all blocks. It counts them first, so that all the lists can be cut from one array.
func (b *GraphBuilder) addPreds() {
	b.counts = emptied(b.counts, len(b.blocks))[:len(b.blocks)]
	clear(b.counts)
	total := 0
	for _, block := range b.graph.Blocks {
		total += len(block.Succs)
		for _, edge := range block.Succs {
			b.counts[edge.To.Index]++
		}
	}
	b.preds = emptied(b.preds, total)
	free := b.preds[:total]
	for i, count := range b.counts {
		if count > 0 {
			b.blocks[i].Preds, free = free[:0:count], free[count:]
		}
	}
	for _, block := range b.graph.Blocks {
		for _, edge := range block.Succs {
			if preds := edge.To.Preds; len(preds) == 0 || preds[len(preds)-1] != block {
				edge.To.Preds = append(preds, block)
			}
		}
	}
}
