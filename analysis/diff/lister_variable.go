package diff

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Each variable of a declaration is listed on its own, so ".u32 a, b;" equals ".u32 a; .u32 b;". A long initialiser is
// split into rows, so that a change of one value shows as one short line:
//
//	.global .b8 table[32] =    initStart
//	{                          openBrace
//		0, 1, …, 15,           initRow
//		16, 17, …, 31,         initRow
//	}                          closeBrace

// rowLength is how many values of an initialiser make a line.
const rowLength = 16

// listDeclaration lists each variable of a declaration in a body. Refs are the resolved names of the whole statement.
func (l *lister) listDeclaration(decl *ast.Declaration, refs []check.Ref) {
	for _, v := range decl.Variables {
		if v == nil {
			continue
		}
		// The names of v are its own and those in its initialiser. They end where the next variable is declared.
		end := 0
		for end < len(refs) && (!refs[end].Declares || refs[end].Name == v.Name) {
			end++
		}
		l.start(refs[:end])
		l.listVariable(decl, v)
		refs = refs[end:]
	}
}

// listVariable lists one variable of a declaration.
func (l *lister) listVariable(decl *ast.Declaration, v *ast.Variable) {
	inBody := l.depth > 0
	if decl.Space == isa.Reg && inBody && v.Init == nil {
		l.listRegister(decl, v)
		return
	}
	head := declarationOf(decl, withoutInit(v))
	l.encodeNode(head)
	if list, ok := ast.Unwrap(v.Init).(*ast.InitList); ok && countValues(list) > rowLength {
		l.emit(initStart, head, v.From)
		l.listRows(list, decl.Type)
		return
	}
	l.encodeExpr(v.Init, decl.Type)
	l.emit(statementLine, declarationOf(decl, v), v.From)
}

// listRegister lists the declaration of a register or a family of registers. Compilers change their names and their
// number freely, so it encodes neither. The shape of the line then identifies the register's type.
func (l *lister) listRegister(decl *ast.Declaration, v *ast.Variable) {
	anonymous := *v
	anonymous.Name = &ast.Ident{Name: placeholder}
	anonymous.Count = nil
	l.encodeNode(declarationOf(decl, &anonymous))
	l.emit(registerLine, declarationOf(decl, v), v.From)
	l.types[v.Name] = l.lastLine().shape
}

// declarationOf returns a copy of decl that declares only v.
func declarationOf(decl *ast.Declaration, v *ast.Variable) *ast.Declaration {
	single := *decl
	single.Variables = []*ast.Variable{v}
	return &single
}

func withoutInit(v *ast.Variable) *ast.Variable {
	bare := *v
	bare.Init = nil
	return &bare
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

// listRows lists a long initialiser, whose values have type t. An inner list that is long too gets rows of its own, and
// a short one stays whole within a row.
func (l *lister) listRows(list *ast.InitList, t isa.Type) {
	l.emit(openBrace, nil, list.From)
	l.depth++
	row := rowBuilder{lister: l, valueType: t}
	for _, e := range list.Elems {
		run, _ := e.(*ast.IntRun)
		inner, _ := e.(*ast.InitList)
		switch {
		case run != nil:
			row.addRun(run)
		case inner != nil && countValues(inner) > rowLength:
			row.flush()
			l.listRows(inner, t)
		default:
			row.add(e)
		}
	}
	row.flush()
	l.depth--
	l.emit(closeBrace, nil, closingBrace(list.Span))
}

// rowBuilder collects the elements of one row after another.
type rowBuilder struct {
	lister    *lister
	valueType isa.Type
	elems     []ast.Expr
	count     int // the number of values in elems
}

// add appends an element, in a new row if it does not fit the current one.
func (r *rowBuilder) add(e ast.Expr) {
	count := countValues(e)
	if r.count+count > rowLength {
		r.flush()
	}
	r.elems = append(r.elems, e)
	r.count += count
}

// addRun appends values that the parser has packed into one node. It cuts the run at the ends of the rows, so that the
// rows are the same as for values that are not packed.
func (r *rowBuilder) addRun(run *ast.IntRun) {
	for values := run.Values; len(values) > 0; {
		if r.count == rowLength {
			r.flush()
		}
		n := min(len(values), rowLength-r.count)
		r.add(&ast.IntRun{Span: run.Span, Values: values[:n]})
		values = values[n:]
	}
}

// flush emits the current row, unless it is empty.
func (r *rowBuilder) flush() {
	if len(r.elems) == 0 {
		return
	}
	l := r.lister
	row := &ast.InitList{Elems: r.elems}
	ownRefs := l.refs[l.next:] // without those of earlier rows, so that displaying all rows takes linear time
	l.encodeExpr(row, r.valueType)
	l.emit(initRow, row, r.elems[0].Pos())
	l.lastLine().refs = ownRefs
	r.elems, r.count = nil, 0
}
