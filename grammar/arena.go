package grammar

import "github.com/ptxpeg/ptxpeg/ast"

// arena has a slab for each kind of node that compilers write in numbers. Other nodes are allocated as usual.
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

// recycler is a slab of any type.
type recycler interface {
	keep()
	rewind()
	preallocate(factor float64)
}

func (a *arena) each(do func(recycler)) {
	for _, s := range [...]recycler{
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

// streamState is how a stream keeps the nodes of bodies apart from the others.
type streamState struct {
	streaming bool
	inBody    bool  // the current arena is that of bodies
	other     arena // the one that is not current
	bodyStart int   // where inBody began
	bodyText  int   // how much of the statement under way was inBody

	skimming   bool // nobody will see the tree: see skim.go
	nextRewind int  // the offset at which a skim next takes back its nodes
}

// openBlock is the action of a "{". A stream takes the nodes within an outermost block from an arena of
// their own, so that it can use a body's memory again while the caller keeps the header.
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
	return &ast.Block{Stmts: block.Stmts} // it outlives a release, and in a slab would keep its neighbours' bodies alive
}

func (p *state) swapArenas() { p.arena, p.other, p.inBody = p.other, p.arena, !p.inBody }
