package grammar

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/ast"
)

// state is one parse. pigeon's type "current" embeds it, so actions reach it as p.
// Actions also run where the parser later backtracks, so what they record here has to bear repeating.
type state struct {
	src      string
	from, to int // the match of the running action

	// Of the specialised code.
	values []any
	memo   [len(memoRules)]memoTable

	depth        int // of the rules that nest
	operators    int // in the constant expression under way
	modifiersEnd int // in the instruction under way
	comments     []ast.Span

	idents       slab[ast.Ident]
	intLits      slab[ast.IntLit]
	addresses    slab[ast.Address]
	instructions slab[ast.Instruction]
	guards       slab[ast.Guard]
	labels       slab[ast.Label]
	locs         slab[ast.Loc]
	rows         slab[ast.Data]
	packedRows   slab[ast.DataRows]
	runs         slab[ast.IntRun]
	unaries      slab[ast.Unary]
	vectors      slab[ast.Vector]
	trivia       slab[ast.Trivia]
	declarations slab[ast.Declaration]
	variables    slab[ast.Variable]
	exprLists    slab[ast.Expr]
	numbers      slab[int64]

	source *ast.Source
	config Config
	rules  func() map[string]*rule // pigeonRules, which an action cannot name without an initialisation cycle
	report
	interpreter *interpreter // nil in the specialised code
}

func pos(offset int) ast.Pos { return ast.Pos(offset + 1) }

func (p *state) span() ast.Span     { return ast.Span{From: pos(p.from), To: pos(p.to)} }
func (p *state) base() ast.StmtBase { return ast.StmtBase{Span: p.span()} }
func (p *state) matched() string    { return p.src[p.from:p.to] }

func (p *state) textOf(span ast.Span) string { return p.src[span.From.Offset():span.To.Offset()] }

func (p *state) enter(offset int) {
	if p.depth++; p.depth > ast.MaxDepth {
		p.abort(ast.Span{From: pos(offset), To: pos(offset)}, fmt.Sprintf("the nesting is deeper than the limit of %d levels", ast.MaxDepth))
	}
}

func (p *state) leave() { p.depth-- }
