// Package check says whether a parsed PTX module is valid, as ptxas would, and resolves its names.
//
// [Module] reports what is wrong, [Lowest] finds the oldest version and target that would do, and [Names]
// leads from each name to its declaration. None of them changes the tree.
package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Option changes how [Module] judges.
type Option func(*options)

type options struct {
	override  isa.Target
	maxErrors int
	lenient   bool
	onWarning func(*diag.Diagnostic)
}

// Target judges the module as if its .target named t. Its .version stays, and need not be one that has t.
func Target(t isa.Target) Option { return func(o *options) { o.override = t } }

// MaxErrors stops at n errors and not at [diag.DefaultMaxErrors]. Zero is no limit.
func MaxErrors(n int) Option { return func(o *options) { o.maxErrors = n } }

// Lenient lets by what is newer than the grammar: instructions that fit no form, and a later version
// with its targets and special registers.
func Lenient() Option { return func(o *options) { o.lenient = true } }

// OnWarning calls f with each warning, in source order, before the check returns. A warning is about what
// ptxas takes but is probably not meant, so it does not make a module invalid.
func OnWarning(f func(*diag.Diagnostic)) Option { return func(o *options) { o.onWarning = f } }

// Module returns nil if m is valid for its own version and target, and otherwise a [diag.List].
func Module(m *ast.Module, opts ...Option) error {
	c := checker{options: options{maxErrors: diag.DefaultMaxErrors}}
	for _, opt := range opts {
		opt(&c.options)
	}
	c.run(m)
	c.warnings.Sort()
	for _, warning := range c.warnings {
		c.onWarning(warning)
	}
	return c.result()
}

// checker judges each statement as the walk reaches it.
type checker struct {
	walker
	options
	reporter
	platform
	debugInfo
	missingNames

	warnings      diag.List
	plans         map[isa.Entry]*plan
	current       instruction
	ctaGroup      *ast.Instruction // the first in this kernel that has a .cta_group
	wideAddresses bool             // the module has .address_size 64
	perCTAMemory  bool             // this kernel has .minperctamemory
	aliases       map[*Symbol]*ast.Alias
	callees       map[*ast.Ident][]*Symbol // for each table of functions
	speltLabels   int
	constantBytes int64
	narrowCalls   []narrowCall
	withoutABI    bool // a function has several results, which turns the calling convention off
}

func (c *checker) run(m *ast.Module) {
	if m == nil {
		m = &ast.Module{}
	}
	c.source, c.limit, c.recycle = m.Source, c.maxErrors, true
	c.plans, c.aliases = map[isa.Entry]*plan{}, map[*Symbol]*ast.Alias{}
	c.callees = map[*ast.Ident][]*Symbol{}
	c.header(m.Stmts)
	c.walk(m, c)
	c.at, c.outermost = nil, nil
	c.finishFunctions()
	c.finishDebugInfo()
	c.finishUndeclared()
}

func (c *checker) statement(stmt ast.Stmt) {
	if c.full {
		return
	}
	c.at = stmt
	if c.function == nil {
		c.outermost = stmt
	}
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		c.instruction(stmt)
	case *ast.Loc:
		c.loc(stmt)
	case *ast.Declaration:
		c.declaration(stmt)
	case *ast.Label:
		c.inBody(stmt, "a label")
	case *ast.Function:
		c.functionHead(stmt)
	case *ast.Pragma:
		c.pragma(stmt, false)
	case *ast.BranchTargets:
		c.branchTable(stmt)
	case *ast.CallTargets:
		c.callTable(stmt)
	case *ast.CallPrototype:
		c.callPrototype(stmt)
	case *ast.Alias:
		c.alias(stmt)
	case *ast.Target:
		c.targetDirective(stmt)
	case *ast.Version, *ast.AddressSize:
		if c.function != nil {
			c.errorf(codeMisplaced, stmt, "this directive belongs at the start of the module")
		}
	case *ast.File:
		c.file(stmt)
	case *ast.Section:
		c.section(stmt)
	case *ast.Dwarf:
		c.dwarf(stmt)
	case *ast.SourceSection:
		c.sourceSection(stmt)
	case *ast.Bad:
		c.incomplete = true
		c.errorf(codeMalformed, stmt, "this could not be parsed")
	default:
		c.errorf(codeMisplaced, stmt, "this statement cannot stand here")
	}
}

func (c *checker) inBody(stmt ast.Stmt, what string) {
	if c.function == nil {
		c.errorf(codeMisplaced, stmt, "%s must be inside a function", what)
	}
}

func (c *checker) atModuleScope(stmt ast.Stmt, what string) {
	if c.function != nil {
		c.errorf(codeMisplaced, stmt, "%s cannot be inside a function", what)
	}
}
