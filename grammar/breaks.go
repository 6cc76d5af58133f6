package grammar

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// recordBreaks notes where the author wrapped stmt, if at all: see [ast.Trivia.Breaks].
func (p *state) recordBreaks(stmt ast.Stmt) {
	base := stmt.Base()
	if strings.IndexByte(p.src[base.From.Offset():base.To.Offset()], '\n') < 0 {
		return
	}
	f := breakFinder{text: p.src}
	switch s := stmt.(type) {
	case *ast.Instruction:
		findBreaks(&f, s.Operands)
	case *ast.Declaration:
		findBreaks(&f, s.Variables)
	case *ast.BranchTargets:
		findBreaks(&f, s.Targets)
	case *ast.CallTargets:
		findBreaks(&f, s.Targets)
	}
	if f.breaks == nil {
		return
	}
	if base.Trivia == nil {
		base.Trivia = p.trivia.new()
	}
	base.Trivia.Breaks = f.breaks
}

type breakFinder struct {
	text   string
	place  int32 // the number of the next
	breaks []int32
}

func findBreaks[N ast.Node](f *breakFinder, items []N) {
	for _, item := range items {
		if _, paired := ast.Node(item).(*ast.Paired); paired {
			continue
		}
		f.pass(item.Pos())
		switch item := ast.Node(item).(type) {
		case *ast.Vector:
			findBreaks(f, item.Elems)
			f.pass(item.To - 1)
		case *ast.List:
			findBreaks(f, item.Elems)
			f.pass(item.To - 1)
		case *ast.Coords:
			findBreaks(f, item.Extra)
			findBreaks(f, []ast.Expr{item.At})
		}
	}
}

// pass goes over the place in front of pos. A line end before the comma counts as one after it.
func (f *breakFinder) pass(pos ast.Pos) {
	before := f.text[:pos.Offset()]
	gap := before[len(strings.TrimRight(before, whitespace+",")):]
	if strings.Contains(gap, "\n") {
		f.breaks = append(f.breaks, f.place)
	}
	f.place++
}
