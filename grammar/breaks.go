package grammar

import "github.com/ptxpeg/ptxpeg/ast"

// recordBreaks notes where the author wrapped the list of a statement, if at all: see [ast.Inner].
func recordBreaks[N ast.Node](p *state, stmt *ast.StmtBase, list []N) {
	f := breakFinder{text: p.src}
	findBreaks(&f, list)
	if f.breaks != nil {
		p.triviaOf(stmt).SetWithin(ast.Inner{Breaks: f.breaks}) // comments come later
	}
}

// breakFinder numbers the points of a statement at which a line may be broken, in the same way as the printer does.
type breakFinder struct {
	text   string
	point  int32   // the number of the next break point
	breaks []int32 // the break points that have a line end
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

// pass visits the break point just before pos. A line end before the comma counts as one after it.
func (f *breakFinder) pass(pos ast.Pos) {
	for i := pos.Offset() - 1; i >= 0 && (f.text[i] <= ' ' || f.text[i] == ','); i-- {
		if f.text[i] == '\n' {
			f.breaks = append(f.breaks, f.point)
			break
		}
	}
	f.point++
}
