package diff

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// listing is an entity as lines, in which nothing is left that a comparison ignores.
type listing struct {
	*shapes
	module *module
	lines  []line
	locals []local
	number map[localKey]int32   // indexes locals
	types  map[*ast.Ident]int32 // the shape of each declaration of registers, by the name that it declares

	// Text that is compared as it stands may name a local, which then cannot be renamed.
	pinned map[string]bool
}

// line is a statement, a brace, or a piece of a function's header or of a long initialiser.
type line struct {
	shape  int32   // of its text, with a hole for each local name
	locals []int32 // that fill the holes
	role   role

	// For showing it.
	node  ast.Node
	refs  []check.Ref
	at    ast.Pos
	depth int32
	place *lineinfo.Place
}

// role says how a line is shown, and whether it counts.
type role uint8

const (
	statement role = iota
	piece          // of a header, so without a ";"
	result         // of a function
	opening        // a declaration whose initialiser follows in rows
	row
	openBrace
	closeBrace
	registers // a declaration of them, which counts only for their type
)

// local is a name that a function declares: a register, a label, a parameter or a variable.
type local struct {
	name     string
	declared *ast.Ident // its name, or its family's
	used     bool
}

const none = -1

type localKey struct {
	symbol *check.Symbol
	member uint32
}

// shapes numbers the texts of lines. The two listings of a comparison share one.
type shapes struct {
	numbers   map[string]int32
	mnemonics map[isa.Entry]string
}

func (s *shapes) numberOf(text []byte) int32 {
	n, ok := s.numbers[string(text)]
	if !ok {
		n = int32(len(s.numbers))
		s.numbers[string(text)] = n
	}
	return n
}

// lister makes a listing.
type lister struct {
	speller
	pending []check.Statement // of the function, not yet listed
	tracker lineinfo.Tracker
	depth   int32
}

// list returns the listing of e, which may be nil.
func list(e *entity, shapes *shapes) *listing {
	var l lister
	l.listing = &listing{shapes: shapes, number: map[localKey]int32{}, types: map[*ast.Ident]int32{}}
	if e == nil {
		return l.listing
	}
	l.module = e.module

	// Which prototypes a module needs depends on the order of its functions, so those that say nothing new
	// are left out.
	said := map[string]bool{}
	parts := slices.Clone(e.parts)
	slices.SortStableFunc(parts, func(a, b part) int { return rank(a) - rank(b) })
	for _, p := range parts {
		start := len(l.lines)
		fn, isFunction := p.unit.Stmt.(*ast.Function)
		if !isFunction {
			l.other(p)
			continue
		}
		l.pin(p.unit)
		l.header(fn, p.unit.Statements[0].Refs)
		if header := l.key(start); fn.Body == nil && said[header] {
			l.lines = l.lines[:start]
		} else {
			said[header] = true
		}
		if fn.Body != nil {
			l.body(fn, p)
		}
	}
	l.dropUnusedLabels()
	return l.listing
}

// rank puts a definition before the other statements of its entity.
func rank(p part) int {
	if fn, ok := p.unit.Stmt.(*ast.Function); ok && fn.Body != nil {
		return 0
	}
	return 1
}

// key returns the shapes of the lines from start on.
func (l *lister) key(start int) string {
	var key []byte
	for _, line := range l.lines[start:] {
		key = append(strconv.AppendInt(key, int64(line.shape), 10), ' ')
	}
	return string(key)
}

// emit ends the line that has been spelt.
func (l *lister) emit(role role, node ast.Node, at ast.Pos) {
	l.text = append(l.text, byte(role))
	l.lines = append(l.lines, line{
		shape: l.numberOf(l.text), locals: slices.Clip(l.holes), role: role,
		node: node, refs: l.refs, at: at, depth: l.depth, place: l.tracker.Place(),
	})
	l.text, l.holes = l.text[:0], l.holes[len(l.holes):]
}

func (l *lister) add(role role, node ast.Node) {
	l.node(node)
	l.emit(role, node, node.Pos())
}

func (l *lister) other(p part) {
	if p.variable != nil {
		l.start(p.refs)
		l.variable(p.unit.Stmt.(*ast.Declaration), p.variable)
		return
	}
	l.start(p.unit.Statements[0].Refs)
	if target, ok := p.unit.Stmt.(*ast.Target); ok {
		l.target(target)
	} else {
		l.add(statement, p.unit.Stmt)
	}
}

func (l *lister) target(t *ast.Target) {
	plain := *t
	plain.Names = slices.DeleteFunc(slices.Clone(t.Names), func(name *ast.Ident) bool { return name != nil && name.Name == "debug" })
	if len(plain.Names) > 0 {
		l.add(statement, &plain)
	}
}

func (l *lister) header(fn *ast.Function, refs []check.Ref) {
	l.start(refs)
	head := *fn
	head.Results, head.Params, head.Directives, head.Body = nil, nil, nil, nil
	l.add(piece, &head)

	l.depth++
	l.prototype = fn.Body == nil
	for _, decl := range fn.Results.All() {
		l.add(result, decl)
	}
	for _, decl := range fn.Params.All() {
		l.add(piece, decl)
	}
	l.prototype = false
	l.depth--
	for _, directive := range fn.Directives {
		l.add(statement, directive)
	}
}

func (l *lister) body(fn *ast.Function, p part) {
	// Compilers give nearly every instruction a register of its own.
	n := len(p.unit.Statements)
	l.lines, l.locals, l.holes = slices.Grow(l.lines, n+n/8+2), slices.Grow(l.locals, n), slices.Grow(l.holes, 3*n)
	l.pending = p.unit.Statements[1:]
	l.block(fn.Body)
	l.tracker = lineinfo.Tracker{}
}

func (l *lister) block(b *ast.Block) {
	l.emit(openBrace, nil, b.From)
	l.depth++
	for _, stmt := range b.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			l.block(stmt)
		case *ast.Loc:
			l.tracker.Read(stmt)
		case ast.Stmt:
			l.statement(stmt)
		}
	}
	l.depth--
	l.emit(closeBrace, nil, max(b.To, 1)-1)
}

func (l *lister) statement(stmt ast.Stmt) {
	for len(l.pending) > 1 && l.pending[0].Stmt != stmt {
		l.pending = l.pending[1:]
	}
	resolved := l.pending[0]
	l.start(resolved.Refs)
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		l.instruction(stmt, resolved.Entry)
		l.emit(statement, stmt, stmt.From)
	case *ast.Declaration:
		refs := resolved.Refs
		for _, v := range stmt.Variables {
			if v != nil {
				var own []check.Ref
				own, refs = cutRefs(refs, v)
				l.start(own)
				l.variable(stmt, v)
			}
		}
	case *ast.BranchTargets:
		l.branchTable(stmt)
		l.emit(statement, stmt, stmt.From)
	case *ast.Function, *ast.CallPrototype:
		l.prototype = true
		l.add(statement, stmt)
		l.prototype = false
	default:
		if !ast.IsDebug(stmt) {
			l.add(statement, stmt)
		}
	}
}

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

// mostSpelt is the largest "L<N>" that is compared label by label. A larger one pins its labels, since every
// few bytes could otherwise stand for all the labels of a function.
const mostSpelt = 256

func (l *lister) branchTable(table *ast.BranchTargets) {
	if len(l.refs) == 0 || l.refs[0].Symbol == nil || slices.ContainsFunc(table.Targets, isLargeFamily) {
		l.node(table)
		return
	}
	l.name(table.Label)
	l.text = append(l.text, ".branchtargets"...)
	for _, label := range l.refs[0].Symbol.Targets() {
		l.symbol(check.Ref{Symbol: label}, label.Name)
	}
}

func isLargeFamily(e ast.Expr) bool {
	family, ok := e.(*ast.Family)
	return ok && family != nil && family.Name != nil && family.Count.Uint64() > mostSpelt
}

// pin finds the names of a function that stand in text which is compared as it is.
func (l *lister) pin(unit *check.Unit) {
	l.pinned = map[string]bool{}
	for _, s := range unit.Statements {
		switch stmt := s.Stmt.(type) {
		case *ast.UnknownDirective:
			for word := range strings.FieldsFuncSeq(stmt.Text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(",;:.()[]{}+-=", r) }) {
				l.pinned[stem(word)] = true
			}
		case *ast.BranchTargets:
			large := slices.ContainsFunc(stmt.Targets, isLargeFamily)
			for _, target := range stmt.Targets {
				if family, ok := target.(*ast.Family); large && ok && family != nil && family.Name != nil {
					l.pinned[stem(family.Name.Name)] = true
				}
			}
		}
	}
}

func stem(name string) string { return strings.TrimRight(name, "0123456789") }

// dropUnusedLabels removes those that nothing names but debug data.
func (l *lister) dropUnusedLabels() {
	l.lines = slices.DeleteFunc(l.lines, func(line line) bool {
		_, isLabel := line.node.(*ast.Label)
		return isLabel && len(line.locals) == 1 && !l.locals[line.locals[0]].used
	})
}
