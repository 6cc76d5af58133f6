package astutil

import "github.com/ptxpeg/ptxpeg/ast"

// HeaderOrder checks the order of a module's first directives: .version, then .target, then an optional .address_size.
// The parser uses it on text, and the checker on trees, which a program may have built or changed.
//
// It takes the statements one at a time, so it works on a stream. An [ast.Bad] statement might be any directive, so it
// causes no further errors.
type HeaderOrder struct {
	first, second, previous ast.Stmt
	version                 *ast.Version
	hasTarget               bool
	misplaced               []ast.Stmt // directives of the header that follow the wrong statement
}

// HeaderFault is an error in the header.
type HeaderFault struct {
	Stmt    ast.Stmt // nil in a module with no statements
	Span    ast.Span
	Message string
	Missing bool // the module has no .version or no .target to check its instructions against
}

// Add records the next statement of module scope, which must not be nil.
func (o *HeaderOrder) Add(stmt ast.Stmt) {
	inPlace := true
	switch stmt := stmt.(type) {
	case *ast.Version:
		inPlace = false // unless it is the first statement
		if o.version == nil {
			o.version = stmt
		}
	case *ast.Target:
		inPlace, o.hasTarget = is[*ast.Version](o.previous) || is[*ast.Target](o.previous), true
	case *ast.AddressSize:
		inPlace = is[*ast.Target](o.previous)
	}
	if o.first == nil {
		o.first, o.previous = stmt, stmt
		return
	}
	if !inPlace && !is[*ast.Bad](o.previous) {
		o.misplaced = append(o.misplaced, stmt)
	}
	if o.second == nil {
		o.second = stmt
	}
	o.previous = stmt
}

// Empty reports whether no statement has been added.
func (o *HeaderOrder) Empty() bool { return o.first == nil }

// Faults returns the errors. Call it after the last statement has been added. It reports only the first misplaced
// directive, because that one often displaces the others.
func (o *HeaderOrder) Faults() (faults []HeaderFault) {
	if o.version == nil && !is[*ast.Bad](o.first) {
		start := ast.Span{From: 1, To: 1}
		if o.first != nil {
			start = ast.Span{From: o.first.Pos(), To: o.first.Pos()}
		}
		faults = append(faults, HeaderFault{o.first, start, "the module must start with `.version`, as in `.version 9.2`", true})
	}
	if o.version != nil && !o.hasTarget && !is[*ast.Bad](o.second) {
		const message = "`.version` must be followed by `.target`, as in `.target sm_90`"
		faults = append(faults, HeaderFault{o.version, o.version.Span, message, true})
	}
	for _, stmt := range o.misplaced {
		if message := o.misplacedMessage(stmt); message != "" {
			return append(faults, HeaderFault{stmt, ast.SpanOf(stmt), message, false})
		}
	}
	return faults
}

// misplacedMessage says where a directive belongs. It returns "" for an .address_size in a module without a .target,
// since the missing .target is already an error.
func (o *HeaderOrder) misplacedMessage(stmt ast.Stmt) string {
	switch {
	case is[*ast.Version](stmt):
		return "`.version` must come first in the module, and only once"
	case is[*ast.Target](stmt):
		return "`.target` must come right after `.version`"
	case o.hasTarget:
		return "`.address_size` must come right after `.target`, and only once"
	}
	return ""
}

func is[T ast.Stmt](stmt ast.Stmt) bool {
	_, ok := stmt.(T)
	return ok
}
