package diff

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// ptxas places the variables of some state spaces one after another, in the order of their declarations. That order
// decides their addresses, the padding between them and, in shared memory, their banks. Within a function, a change of
// order shows up like any other moved line. This file compares the order at module scope, where it is otherwise
// ignored.

// laidOutIn returns the space of a declaration if the order of such variables matters, and otherwise "".
func laidOutIn(decl *ast.Declaration) isa.Space {
	space := decl.Space.Base()
	if decl.Linkage == ast.Extern || space != isa.Shared && space != isa.Const && space != isa.Local {
		return ""
	}
	return space
}

// declaresShared reports whether a block, which may be nil, declares a shared variable at any depth.
func declaresShared(block *ast.Block) bool {
	return block != nil && slices.ContainsFunc(block.Stmts, func(stmt ast.Stmt) bool {
		if decl, ok := stmt.(*ast.Declaration); ok {
			return decl != nil && laidOutIn(decl) == isa.Shared
		}
		inner, _ := stmt.(*ast.Block)
		return declaresShared(inner)
	})
}

// orders returns an entity of the kind [Order] for each side, or nils if both have the same order.
func (c *Comparison) orders() (old, new *entity) {
	a, b := c.laidOut(c.old), c.laidOut(c.new)
	same := func() bool {
		return slices.EqualFunc(a, b, func(a, b *part) bool { return c.old.named[a.symbol].partner.symbol == b.symbol })
	}
	if same() {
		return nil, nil
	}

	// The order of two kernels does not matter, since each has its own shared memory. A kernel's position matters only
	// if it calls a function that also declares shared variables.
	var callees []string
	for _, p := range b {
		if p.kind == Function {
			callees = append(callees, p.symbol)
		}
	}
	var callers map[string]bool
	if callees != nil {
		callers = c.new.links().Users(callees...)
	}
	a = slices.DeleteFunc(a, func(p *part) bool { return p.kind == Kernel && !callers[c.old.named[p.symbol].partner.symbol] })
	b = slices.DeleteFunc(b, func(p *part) bool { return p.kind == Kernel && !callers[p.symbol] })
	if same() {
		return nil, nil
	}
	return &entity{module: c.old, kind: Order, parts: a}, &entity{module: c.new, kind: Order, parts: b}
}

// laidOut returns the parts of m whose order matters, in the order in which ptxas places them. It leaves out parts that
// were added or removed, or whose space or linkage changed, since those are reported as changes of their own.
func (c *Comparison) laidOut(m *module) (parts []*part) {
	for i := range m.parts {
		p := &m.parts[i]
		e := m.named[p.symbol]
		if p.laidOutIn == "" || e == nil || e.partner == nil || !c.covers(e) {
			continue
		}
		inSameGroup := func(other *part) bool { return compareGroups(p, other) == 0 }
		if slices.ContainsFunc(e.partner.parts, inSameGroup) {
			parts = append(parts, p)
		}
	}
	slices.SortStableFunc(parts, compareGroups)
	return parts
}

// compareGroups orders parts by the group in which ptxas places them, so declaration order matters only where it
// returns 0. Variables with linkage come before those without, and the module's variables come before those of
// functions.
func compareGroups(a, b *part) int {
	group := func(p *part) (n int) {
		if !p.hasLinkage {
			n += 2
		}
		if p.hasBody {
			n++
		}
		return n
	}
	return cmp.Or(cmp.Compare(a.laidOutIn, b.laidOutIn), group(a)-group(b))
}

// listOrder lists an entity of the kind [Order]. It has a line for each part, which is compared by its name alone.
func (l *lister) listOrder(e *entity) {
	for _, p := range e.parts {
		unit := e.module.resolve(p)
		l.start(nil)
		member := e.module.named[p.symbol]
		if e.module.isOld {
			member = member.partner
		}
		l.text = append(l.text, member.symbol...)
		switch stmt := unit.Stmt.(type) {
		case *ast.Function:
			l.emit(headerLine, &ast.Function{Linkage: stmt.Linkage, Kernel: stmt.Kernel, Name: stmt.Name}, stmt.From)
		case *ast.Declaration:
			v := stmt.Variables[0]
			l.emit(statementLine, declarationOf(stmt, withoutInit(v)), v.From)
		}
	}
}
