package diff

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// rowLength is how many values of an initialiser make a line.
const rowLength = 16

// variable lists one variable of a declaration. For a register it encodes only the type, and not the name or the count.
func (l *lister) variable(decl *ast.Declaration, v *ast.Variable) {
	bare := *v
	bare.Init = nil
	single := *decl
	single.Variables = []*ast.Variable{&bare}

	list, _ := ast.Unwrap(v.Init).(*ast.InitList)
	switch {
	case decl.Space == isa.Reg && l.depth > 0 && v.Init == nil:
		bare.Name, bare.Count = &ast.Ident{Name: placeholder}, nil
		l.node(&single)
		bare = *v
		l.emit(registerLine, &single, v.From)
		l.types[v.Name] = l.lines[len(l.lines)-1].shape
	case list != nil && countValues(list) > rowLength:
		l.node(&single)
		l.emit(initStart, &single, v.From)
		l.rows(list, decl.Type)
	default:
		l.node(&single)
		if bare.Init = v.Init; v.Init != nil {
			l.expr(v.Init, decl.Type)
		}
		l.emit(statementLine, &single, v.From)
	}
}

// countValues returns how many values an initialiser has. It may stop counting once the result exceeds rowLength.
func countValues(e ast.Expr) (n int) {
	switch e := e.(type) {
	case *ast.IntRun:
		return len(e.Values)
	case *ast.InitList:
		for i := 0; i < len(e.Elems) && n <= rowLength; i++ {
			n += countValues(e.Elems[i])
		}
		return n
	}
	return 1
}

// rows splits a long initialiser into rows, so that changing one value changes only a short line. The rows are the same
// whether or not the parser has packed the values into an [ast.IntRun].
func (l *lister) rows(list *ast.InitList, t isa.Type) {
	l.emit(openBrace, nil, list.From)
	l.depth++
	var elems []ast.Expr
	room := rowLength
	flush := func() {
		if len(elems) > 0 {
			values := &ast.InitList{Elems: elems}
			first := l.next
			l.expr(values, t)
			l.emit(initRow, values, elems[0].Pos())
			l.lines[len(l.lines)-1].refs = l.refs[first:] // skips the refs of earlier rows, to keep the time linear
		}
		elems, room = nil, rowLength
	}
	put := func(e ast.Expr, n int) {
		if n > room {
			flush()
		}
		elems, room = append(elems, e), room-n
	}
	for _, e := range list.Elems {
		inner, _ := e.(*ast.InitList)
		switch run, _ := e.(*ast.IntRun); {
		case run != nil:
			for values := run.Values; len(values) > 0; {
				n := min(len(values), cmp.Or(room, rowLength))
				put(&ast.IntRun{Span: run.Span, Values: values[:n]}, n)
				values = values[n:]
			}
		case inner != nil && countValues(inner) > rowLength:
			flush()
			l.rows(inner, t)
		default:
			put(e, countValues(e))
		}
	}
	flush()
	l.depth--
	l.emit(closeBrace, nil, max(list.To, 1)-1)
}

// cutRefs splits the refs of a declaration into those of its next variable, v, and those of the later ones.
func cutRefs(refs []check.Ref, v *ast.Variable) (own, rest []check.Ref) {
	end := 0
	for end < len(refs) && (!refs[end].Declares || refs[end].Name == v.Name) {
		end++
	}
	return refs[:end], refs[end:]
}
