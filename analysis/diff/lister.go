package diff

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// lister builds the listing of an entity. For each line, it encodes some nodes and then calls [lister.emit].
type lister struct {
	encoder
	pending []check.Statement // the function's resolved statements that have not been listed yet
	tracker lineinfo.Tracker
	depth   int32
}

// newListing returns the listing of e, which may be nil.
func newListing(e *entity, shapes *shapes) *listing {
	var l lister
	l.listing = &listing{shapes: shapes, number: map[localKey]int32{}, types: map[*ast.Ident]int32{}}
	if e == nil {
		return l.listing
	}
	l.module = e.module

	if e.kind == Order {
		l.listOrder(e)
		return l.listing
	}

	// Whether a module needs a prototype depends on the order of its functions. A prototype is therefore left out if it
	// repeats a header that is already listed.
	listed := map[string]bool{}
	for _, p := range e.parts {
		unit := e.module.resolve(p)
		fn, isFunction := unit.Stmt.(*ast.Function)
		if !isFunction {
			l.listNonFunction(unit)
			continue
		}
		l.pin(unit)
		start := len(l.lines)
		l.listHeader(fn, unit.Statements[0].Refs)
		if header := l.shapesFrom(start); fn.Body == nil && listed[header] {
			l.lines = l.lines[:start]
		} else {
			listed[header] = true
		}
		if fn.Body != nil {
			l.listBody(fn.Body, unit)
		}
	}
	l.dropUnusedLabels()
	return l.listing
}

// shapesFrom returns a string that identifies the shapes of the lines from start on.
func (l *lister) shapesFrom(start int) string {
	var key []byte
	for _, line := range l.lines[start:] {
		key = append(strconv.AppendInt(key, int64(line.shape), 10), ' ')
	}
	return string(key)
}

// emit appends a line with the text that has been encoded since the previous one.
func (l *lister) emit(kind lineKind, node ast.Node, at ast.Pos) {
	l.text = append(l.text, byte(kind))
	l.lines = append(l.lines, line{
		shape: l.numberOf(l.text), locals: slices.Clip(l.lineLocals), kind: kind,
		node: node, refs: l.refs, at: at, depth: l.depth, location: l.tracker.Place(),
	})
	l.text = l.text[:0]
	l.lineLocals = l.lineLocals[len(l.lineLocals):] // the line keeps its part of the array
}

func (l *lister) lastLine() *line { return &l.lines[len(l.lines)-1] }

// closingBrace returns the position of the last character of a span, or 0 if the span is unknown.
func closingBrace(span ast.Span) ast.Pos { return max(span.To, 1) - 1 }

// listNode lists a node as one line.
func (l *lister) listNode(kind lineKind, node ast.Node) {
	l.encodeNode(node)
	l.emit(kind, node, node.Pos())
}

// listNonFunction lists a statement of module scope other than a function. [Text] has already split each declaration, so
// that it has just one variable.
func (l *lister) listNonFunction(unit *check.Unit) {
	l.start(unit.Statements[0].Refs)
	if decl, ok := unit.Stmt.(*ast.Declaration); ok {
		l.listVariable(decl, decl.Variables[0])
	} else {
		l.listNode(statementLine, unit.Stmt)
	}
}

func (l *lister) listHeader(fn *ast.Function, refs []check.Ref) {
	l.start(refs)
	head := *fn
	head.Results, head.Params, head.Directives, head.Body = nil, nil, nil, nil
	l.listNode(headerLine, &head)

	l.depth++
	l.prototype = fn.Body == nil
	for _, decl := range fn.Results.All() {
		l.listNode(resultLine, decl)
	}
	for _, decl := range fn.Params.All() {
		l.listNode(headerLine, decl)
	}
	l.prototype = false
	l.depth--
	for _, directive := range fn.Directives {
		l.listNode(statementLine, directive)
	}
}

func (l *lister) listBody(block *ast.Block, unit *check.Unit) {
	// Reserve one local for each statement, since compilers give nearly every instruction a new register.
	n := len(unit.Statements)
	l.lines = slices.Grow(l.lines, countLines(block))
	l.locals = slices.Grow(l.locals, n)
	l.lineLocals = slices.Grow(l.lineLocals, 3*n)
	l.pending = unit.Statements[1:]
	l.listBlock(block)
	l.tracker = lineinfo.Tracker{}
}

// countLines estimates how many lines a block has. The count is too low if the block has a long initialiser.
func countLines(b *ast.Block) int {
	count := 2 // the braces
	for _, stmt := range b.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			count += countLines(stmt)
		case *ast.Declaration:
			count += len(stmt.Variables)
		case *ast.Loc:
		default:
			count++
		}
	}
	return count
}

func (l *lister) listBlock(b *ast.Block) {
	l.emit(openBrace, nil, b.From)
	l.depth++
	for _, stmt := range b.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			l.listBlock(stmt)
		case *ast.Loc:
			l.tracker.Read(stmt)
		case ast.Stmt:
			l.listStatement(stmt)
		}
	}
	l.depth--
	l.emit(closeBrace, nil, closingBrace(b.Span))
}

func (l *lister) listStatement(stmt ast.Stmt) {
	for len(l.pending) > 1 && l.pending[0].Stmt != stmt {
		l.pending = l.pending[1:]
	}
	resolved := l.pending[0]
	l.start(resolved.Refs)
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		l.encodeInstruction(stmt, resolved.Entry)
		l.emit(statementLine, stmt, stmt.From)
	case *ast.Declaration:
		l.listDeclaration(stmt, resolved.Refs)
	case *ast.BranchTargets:
		l.encodeBranchTable(stmt)
		l.emit(statementLine, stmt, stmt.From)
	case *ast.Function, *ast.CallPrototype:
		l.prototype = true
		l.listNode(statementLine, stmt)
		l.prototype = false
	default:
		if !ast.IsDebug(stmt) {
			l.listNode(statementLine, stmt)
		}
	}
}
