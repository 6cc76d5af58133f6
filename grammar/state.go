package grammar

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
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
	identEnd     int // of the last name

	comments    []ast.Span // those that have no place in the tree yet
	commentsEnd int        // a comment that starts before here has been recorded

	words     [32]any          // by a hash: see matchedAs
	knownUses [128]knownUse    // by a hash: see tied
	required  map[isa.Form]int // how many operands each of their forms needs

	arena // where new nodes come from
	streamState

	source *ast.Source
	config Config
	rules  func() map[string]*rule // pigeonRules, which an action cannot name without an initialisation cycle
	report
	interpreter *interpreter // nil in the specialised code
	attempting  bool         // the parse gives up where it would report: see [Scanner.attempt]
}

func pos(offset int) ast.Pos { return ast.Pos(offset + 1) }

func (p *state) span() ast.Span     { return ast.Span{From: pos(p.from), To: pos(p.to)} }
func (p *state) base() ast.StmtBase { return ast.StmtBase{Span: p.span()} }
func (p *state) matched() string    { return p.src[p.from:p.to] }

func (p *state) textOf(span ast.Span) string { return p.src[span.From.Offset():span.To.Offset()] }

func (p *state) enter(offset int) {
	p.depth++
	if p.depth > ast.MaxDepth {
		p.abort(ast.Span{From: pos(offset), To: pos(offset)}, fmt.Sprintf("the nesting is deeper than the limit of %d levels", ast.MaxDepth))
	}
}

func (p *state) leave() { p.depth-- }
