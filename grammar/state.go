package grammar

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// state is the state of one parse. pigeon's type "current" embeds it, so the actions in ptx.peg reach it as p. An
// action also runs for an alternative that the parser later abandons, so whatever it records here must be safe to
// record again.
type state struct {
	src      string
	from, to int // the offsets of the text that the running action has matched

	// The specialised parser keeps the items of repetitions on the stack values, and memoises a few rules in memo.
	values []any
	memo   [len(memoRules)]memoTable

	depth        int // how deeply the recursive rules are nested
	operators    int // how many operators the current constant expression has
	modifiersEnd int // where the mnemonic of the current instruction ends
	identEnd     int // where the last name ends

	comments    []ast.Span // the comments that have not been attached to a node yet
	commentsEnd int        // a comment that starts before here has been recorded

	words     [32]any            // a hash-indexed cache for [matchedAs]
	spellings [128]validSpelling // a hash-indexed cache for [state.checkTiedOperands]
	required  map[isa.Form]int   // a cache for [state.requiredOperands]

	arena // where new nodes come from
	streamState

	source *ast.Source
	config Config
	rules  func() map[string]*rule // pigeonRules, which an action cannot name without an initialisation cycle
	report
	interpreter *interpreter // nil in the specialised code
	attempting  bool         // any diagnostic abandons the statement: see [Scanner.attempt]
}

func pos(offset int) ast.Pos { return ast.Pos(offset + 1) }

func (p *state) span() ast.Span     { return ast.Span{From: pos(p.from), To: pos(p.to)} }
func (p *state) base() ast.StmtBase { return ast.StmtBase{Span: p.span()} }
func (p *state) matched() string    { return p.src[p.from:p.to] }

func (p *state) textOf(span ast.Span) string { return p.src[span.From.Offset():span.To.Offset()] }

// enter is called at the start of each recursive rule. It limits the nesting, so that no input can overflow the stack.
func (p *state) enter(offset int) {
	p.depth++
	if p.depth > ast.MaxDepth {
		p.abort(ast.Span{From: pos(offset), To: pos(offset)}, fmt.Sprintf("the nesting is deeper than the limit of %d levels", ast.MaxDepth))
	}
}

func (p *state) leave() { p.depth-- }
