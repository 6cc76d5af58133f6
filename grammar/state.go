package grammar

import (
	"fmt"
	"slices"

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

// push doubles the stack as it fills, where append would copy a large one five times as much.
func (p *state) push(value any) {
	if len(p.values) == cap(p.values) {
		p.values = slices.Grow(p.values, len(p.values)+64)
	}
	p.values = append(p.values, value)
}

func (p *state) enter(offset int) {
	if p.depth++; p.depth > ast.MaxDepth {
		p.abort(ast.Span{From: pos(offset), To: pos(offset)}, fmt.Sprintf("the nesting is deeper than the limit of %d levels", ast.MaxDepth))
	}
}

func (p *state) leave() { p.depth-- }

// peek returns the byte at offset i, or 0 past the end.
func peek(s string, i int) byte {
	if uint(i) < uint(len(s)) {
		return s[i]
	}
	return 0
}

// skip returns the end of the run of bytes from offset i that have 1 in the table. It takes the first four
// without a branch, since the processor cannot guess the length of a number.
func skip(s string, i int, table *[256]uint8) int {
	if i+4 <= len(s) {
		four := s[i : i+4]
		a := table[four[0]]
		b := a & table[four[1]]
		c := b & table[four[2]]
		if i += int(a + b + c); c&table[four[3]] == 0 {
			return i
		}
	}
	for i < len(s) && table[s[i]] != 0 {
		i++
	}
	return i
}

// memoTable remembers a rule's latest results. Alternatives re-enter a rule only within one statement,
// so a few entries do, and memory stays flat.
type memoTable [16]memoEntry

type memoEntry struct {
	key   int // the offset, plus one
	end   int
	value any
}

func (t *memoTable) at(offset int) *memoEntry { return &t[uint(offset)%uint(len(t))] }

// slab hands out values cut from ever larger arrays, which costs far less than allocating each.
type slab[T any] struct {
	chunk []T
	used  int
}

func (s *slab[T]) new() *T {
	if s.used == len(s.chunk) {
		s.grow(1)
	}
	s.used++
	return &s.chunk[s.used-1]
}

// make returns a slice that append will copy, so that it cannot run into its neighbour.
func (s *slab[T]) make(n int) []T {
	if s.used+n > len(s.chunk) {
		s.grow(n)
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

// put returns a new copy of v.
func (s *slab[T]) put(v T) *T {
	node := s.new()
	*node = v
	return node
}

//go:noinline
func (s *slab[T]) grow(least int) {
	const smallest, largest = 8, 2048
	s.chunk, s.used = make([]T, max(least, min(largest, smallest+len(s.chunk)*3/2))), 0
}
