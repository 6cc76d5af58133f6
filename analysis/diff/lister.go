package diff

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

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

	if e.kind == Order {
		l.order(e)
		return l.listing
	}

	// Which prototypes a module needs depends on the order of its functions, so those that say nothing new
	// are left out.
	said := map[string]bool{}
	for _, p := range e.parts {
		start, unit := len(l.lines), e.module.resolve(p)
		fn, isFunction := unit.Stmt.(*ast.Function)
		if !isFunction {
			l.other(unit)
			continue
		}
		l.pin(unit)
		l.header(fn, unit.Statements[0].Refs)
		if header := l.key(start); fn.Body == nil && said[header] {
			l.lines = l.lines[:start]
		} else {
			said[header] = true
		}
		if fn.Body != nil {
			l.body(fn.Body, unit)
		}
	}
	l.dropUnusedLabels()
	return l.listing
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

// other lists a statement of module scope that is no function. A declaration there has just one variable.
func (l *lister) other(unit *check.Unit) {
	l.start(unit.Statements[0].Refs)
	if decl, ok := unit.Stmt.(*ast.Declaration); ok {
		l.variable(decl, decl.Variables[0])
	} else {
		l.add(statement, unit.Stmt)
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

func (l *lister) body(block *ast.Block, unit *check.Unit) {
	// Compilers give nearly every instruction a register of its own.
	n := len(unit.Statements)
	l.lines, l.locals, l.holes = slices.Grow(l.lines, countLines(block)), slices.Grow(l.locals, n), slices.Grow(l.holes, 3*n)
	l.pending = unit.Statements[1:]
	l.block(block)
	l.tracker = lineinfo.Tracker{}
}

// countLines returns how many lines a block gives, unless it has a long initialiser.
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
