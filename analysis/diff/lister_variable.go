package diff

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// rowLength is how many values of an initialiser make a line.
const rowLength = 16

func (l *lister) variable(decl *ast.Declaration, v *ast.Variable) {
	bare := *v
	bare.Init = nil
	single := *decl
	single.Variables = []*ast.Variable{&bare}

	list, _ := ast.Unwrap(v.Init).(*ast.InitList)
	switch {
	case decl.Space == isa.Reg && l.depth > 0 && v.Init == nil:
		bare.Name, bare.Count = &ast.Ident{Name: hole}, nil
		l.node(&single)
		bare = *v
		l.emit(registers, &single, v.From)
		l.types[v.Name] = l.lines[len(l.lines)-1].shape
	case list != nil && size(list) > rowLength:
		l.node(&single)
		l.emit(opening, &single, v.From)
		l.rows(list, decl.Type)
	default:
		l.node(&single)
		if bare.Init = v.Init; v.Init != nil {
			l.expr(v.Init, decl.Type)
		}
		l.emit(statement, &single, v.From)
	}
}

// size returns how many values an initialiser has, or any number above rowLength.
func size(e ast.Expr) (n int) {
	switch e := e.(type) {
	case *ast.IntRun:
		return len(e.Values)
	case *ast.InitList:
		for i := 0; i < len(e.Elems) && n <= rowLength; i++ {
			n += size(e.Elems[i])
		}
		return n
	}
	return 1
}

// rows lists an initialiser so that a change of one value is a short line. The rows do not depend on how
// the parser has packed the values.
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
			l.emit(row, values, elems[0].Pos())
			l.lines[len(l.lines)-1].refs = l.refs[first:] // or each row would search those of all before it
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
		case inner != nil && size(inner) > rowLength:
			flush()
			l.rows(inner, t)
		default:
			put(e, size(e))
		}
	}
	flush()
	l.depth--
	l.emit(closeBrace, nil, max(list.To, 1)-1)
}

// cutRefs separates the refs of the next variable of a declaration from those of the later ones.
func cutRefs(refs []check.Ref, v *ast.Variable) (own, rest []check.Ref) {
	end := 0
	for end < len(refs) && (!refs[end].Declares || refs[end].Name == v.Name) {
		end++
	}
	return refs[:end], refs[end:]
}
