package grammar

import "github.com/ptxpeg/ptxpeg/ast"

// arena has a slab for each kind of node that is common in compiled PTX. Other nodes are allocated as usual.
type arena struct {
	idents        slab[ast.Ident]
	intLits       slab[ast.IntLit]
	floatLits     slab[ast.FloatLit]
	selectors     slab[ast.Selector]
	offsets       slab[ast.Offset]
	blocks        slab[ast.Block]
	addresses     slab[ast.Address]
	instructions  slab[ast.Instruction]
	guards        slab[ast.Guard]
	labels        slab[ast.Label]
	locs          slab[ast.Loc]
	rows          slab[ast.Data]
	packedRows    slab[ast.DataRows]
	runs          slab[ast.IntRun]
	unaries       slab[ast.Unary]
	vectors       slab[ast.Vector]
	trivia        slab[ast.Trivia]
	declarations  slab[ast.Declaration]
	variables     slab[ast.Variable]
	variableLists slab[*ast.Variable]
	exprLists     slab[ast.Expr]
	stmtLists     slab[ast.Stmt]
	commentLists  slab[ast.Comment]
	numbers       slab[int64]
}

// anySlab is a slab of any type.
type anySlab interface {
	keep()
	rewind()
	preallocate(factor float64)
}

func (a *arena) each(do func(anySlab)) {
	for _, s := range [...]anySlab{
		&a.idents, &a.intLits, &a.addresses, &a.instructions, &a.guards, &a.labels, &a.locs, &a.rows, &a.packedRows,
		&a.runs, &a.unaries, &a.vectors, &a.trivia, &a.declarations, &a.variables, &a.exprLists, &a.stmtLists,
		&a.commentLists, &a.numbers, &a.floatLits, &a.selectors, &a.offsets, &a.blocks, &a.variableLists,
	} {
		do(s)
	}
}

func (a *arena) triviaOf(stmt *ast.StmtBase) *ast.Trivia {
	if stmt.Trivia == nil {
		stmt.Trivia = a.trivia.new()
	}
	return stmt.Trivia
}

// streamState lets a stream allocate the nodes inside bodies from one arena, and all other nodes from an outer arena.
type streamState struct {
	streaming bool
	inBody    bool  // the active arena is the body arena
	inactive  arena // the arena that is not in use; outside a body, that is the body arena
	bodyStart int   // the offset of the "{" that set inBody
	bodyText  int   // how many bytes of the current top-level statement were inside a body

	skimming   bool // nobody will see the tree: see skim.go
	nextRewind int  // the offset at which skimming next reuses its nodes
}

// openBlock is the action for "{". At an outermost block, a stream switches to the body arena, so that it can reuse the
// body's memory while the caller keeps the function's header.
func (p *state) openBlock() any {
	if p.streaming && !p.inBody {
		p.swapArenas()
		p.bodyStart = p.from
	}
	return nil
}

// closeBlock undoes openBlock when the running action has matched a block, and returns the node to use for it.
func (p *state) closeBlock(block *ast.Block) *ast.Block {
	if !p.inBody || p.from != p.bodyStart {
		return block
	}
	p.swapArenas()
	p.bodyText += p.to - p.from
	// This node outlives a Release. In a slab, it would keep the bodies of the neighbouring blocks alive.
	return &ast.Block{Stmts: block.Stmts}
}

func (p *state) swapArenas() {
	p.arena, p.inactive = p.inactive, p.arena
	p.inBody = !p.inBody
}
