// Package lineinfo maps the statements of a function to lines of the program that it was compiled from.
//
// A [Place] is a source location from the .loc directives of one function, and [Files] supplies its file name. The two
// are separate because the .file directives may come after the functions. A pass over an [ast.Stream] can keep places,
// which refer to no node of the tree, and look up their file names at the end.
package lineinfo

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Place is a location in the original source. It is immutable. Code without a source location has a nil *Place, and the
// methods may be called on that.
type Place struct {
	ast.Location
	InlinedAt *Place // the call that this code was inlined into, or nil

	outermost *Place
}

// Outermost returns the last place in the chain of inlined calls, which is a line of the function itself. If p is in a
// library's header, that is usually the line that the user wrote.
func (p *Place) Outermost() *Place {
	if p == nil || p.outermost == nil {
		return p
	}
	return p.outermost
}

// MaxChain is the most places that [Place.Chain] yields. Without a limit, n directives could each have a chain of n
// places.
const MaxChain = 64

// Chain yields p and then the calls that it was inlined into, innermost first. If the chain is longer than [MaxChain],
// it skips from the innermost places to the outermost one.
func (p *Place) Chain() iter.Seq[*Place] {
	return func(yield func(*Place) bool) {
		for at, count := p, 1; at != nil; at, count = at.InlinedAt, count+1 {
			if count == MaxChain {
				at = at.Outermost()
			}
			if !yield(at) {
				return
			}
		}
	}
}

// Tracker follows the .loc directives of one function, for a pass that has its own loop over the statements. The zero
// Tracker is ready for the start of a function.
type Tracker struct {
	current *Place
	latest  map[ast.Location]*Place // an inlined_at means the latest .loc at that location
}

// Read updates the current place from the next .loc directive.
func (t *Tracker) Read(loc *ast.Loc) {
	if loc == nil || loc.Intermediate {
		return
	}
	place := &Place{Location: loc.Location}
	if loc.Inlined != nil {
		place.InlinedAt = t.call(loc.Inlined.At)
		place.outermost = place.InlinedAt.Outermost()
	}
	if loc.Line == 0 { // compiler-generated code has line 0, but the call that it was inlined into may have a line
		place = place.InlinedAt
	}
	if t.latest == nil {
		t.latest = map[ast.Location]*Place{}
	}
	t.current, t.latest[loc.Location] = place, place
}

func (t *Tracker) call(at ast.Location) *Place {
	place, seen := t.latest[at]
	if !seen && at.Line != 0 {
		return &Place{Location: at}
	}
	return place
}

// Place returns the place of what follows the last .loc, or nil.
func (t *Tracker) Place() *Place { return t.current }

// Statements yields the statements of a function's body in order, each with its place or nil.
// Those of a nested block follow the block itself.
func Statements(fn *ast.Function) iter.Seq2[ast.Stmt, *Place] {
	return func(yield func(ast.Stmt, *Place) bool) {
		if fn != nil {
			new(Tracker).walk(fn.Body, yield)
		}
	}
}

func (t *Tracker) walk(block *ast.Block, yield func(ast.Stmt, *Place) bool) bool {
	if block == nil {
		return true
	}
	for _, stmt := range block.Stmts {
		stmt, _ := ast.Unwrap(stmt).(ast.Stmt)
		if loc, ok := stmt.(*ast.Loc); ok {
			t.Read(loc)
		}
		if !yield(stmt, t.current) {
			return false
		}
		if inner, ok := stmt.(*ast.Block); ok && !t.walk(inner, yield) {
			return false
		}
	}
	return true
}

// Instructions yields the instructions of a function in order, each with its place or nil.
func Instructions(fn *ast.Function) iter.Seq2[*ast.Instruction, *Place] {
	return func(yield func(*ast.Instruction, *Place) bool) {
		for stmt, place := range Statements(fn) {
			if in, ok := stmt.(*ast.Instruction); ok && in != nil && !yield(in, place) {
				return
			}
		}
	}
}

// Find returns the place of one statement of fn, or nil. It walks the function, so for many use [Statements].
func Find(fn *ast.Function, stmt ast.Stmt) *Place {
	wanted := ast.Unwrap(stmt)
	for other, place := range Statements(fn) {
		if other == wanted {
			return place
		}
	}
	return nil
}
