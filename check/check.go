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
	anyTarget bool
	elsewhere func(name string) bool // nil unless the module is an excerpt
	unknown   func(*ast.IntLit) bool
	onWarning func(*diag.Diagnostic)
	onUnit    func(*Unit)
	onLowest  func(isa.Version, isa.Target)
}

// Target judges the module as if its .target named t. Its .version stays, and need not be one that has t.
func Target(t isa.Target) Option { return func(o *options) { o.override = t } }

// AnyTarget holds nothing to a version or a target.
func AnyTarget() Option { return func(o *options) { o.anyTarget = true } }

// Excerpt judges the module as a part of a larger one, as inline assembly is, so no rule about a whole module applies.
// Elsewhere reports whether a name that is not declared may be the larger module's. Unknown reports whether
// a literal only stands in for an integer, whose value is then not judged. Either may be nil.
func Excerpt(elsewhere func(name string) bool, unknown func(*ast.IntLit) bool) Option {
	if elsewhere == nil {
		elsewhere = func(string) bool { return false }
	}
	return func(o *options) { o.elsewhere, o.unknown = elsewhere, unknown }
}

// MaxErrors stops at n errors and not at [diag.DefaultMaxErrors]. Zero is no limit.
func MaxErrors(n int) Option { return func(o *options) { o.maxErrors = n } }

// Lenient lets by what is newer than the grammar: instructions that fit no form, and a later version
// with its targets and special registers.
func Lenient() Option { return func(o *options) { o.lenient = true } }

// OnWarning calls f with each warning, in source order, before the check returns. A warning is about what
// ptxas takes but is probably not meant, so it does not make a module invalid.
func OnWarning(f func(*diag.Diagnostic)) Option { return func(o *options) { o.onWarning = f } }

// OnUnit calls f with each statement of module scope once that has been checked, so that another pass can share
// the check's reading of a stream. See [Unit.Keep].
func OnUnit(f func(*Unit)) Option { return func(o *options) { o.onUnit = f } }

// Module returns nil if m is valid for its own version and target, and otherwise a [diag.List].
func Module(m *ast.Module, opts ...Option) error {
	if m == nil {
		m = &ast.Module{}
	}
	return Stream(m.Stream(), opts...)
}

// Stream is [Module] for a module that comes one statement at a time. It releases each function that has no error.
func Stream(stream ast.Stream, opts ...Option) error {
	c := checker{options: options{maxErrors: diag.DefaultMaxErrors}}
	for _, opt := range opts {
		opt(&c.options)
	}
	c.run(stream)
	c.warnings.Sort()
	for _, warning := range c.warnings {
		c.onWarning(warning)
	}
	if c.onLowest != nil {
		if version, target, ok := c.needs.lowest(); ok {
			c.onLowest(version, target)
		}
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
	reported      int // errors and warnings before the current statement of module scope
	plans         map[isa.Entry]*plan
	current       instruction
	ctaGroup      *ast.Instruction // the first in this kernel that has a .cta_group
	wideAddresses bool             // the module has .address_size 64
	perCTAMemory  bool             // this kernel has .minperctamemory
	aliases       map[*Symbol]*ast.Alias
	constantBytes int64
	narrowCalls   []narrowCall
	withoutABI    bool // a function has several results, which turns the calling convention off
}

func (c *checker) run(stream ast.Stream) {
	c.source, c.limit = stream.Source(), c.maxErrors
	c.version, c.target, c.unjudged = isa.Newest(), c.override, true
	c.plans, c.aliases = map[isa.Entry]*plan{}, map[*Symbol]*ast.Alias{}
	c.judge = c
	if c.onUnit != nil {
		c.recorder = &recorder{}
	}
	if c.onLowest != nil {
		c.needs = &needs{}
	}
	c.walk(stream, func(unit *Unit) bool {
		c.onUnit(unit)
		return true
	})
	c.at, c.outermost = nil, nil
	c.finishHeader()
	if c.elsewhere == nil {
		c.finishFunctions()
		c.finishDebugInfo()
	}
	c.finishUndeclared()
}

// starting is called before each statement of module scope.
func (c *checker) starting(stmt ast.Stmt) {
	c.at, c.outermost, c.reported = stmt, stmt, len(c.errors)+len(c.warnings)
	c.header(stmt)
	if _, isBlock := stmt.(*ast.Block); isBlock {
		c.errorf(codeMisplaced, stmt, "a block must be inside a function")
	}
}

// finished is called after each statement of module scope, with its body.
func (c *checker) finished(ast.Stmt) {
	if len(c.errors)+len(c.warnings) > c.reported {
		c.held = true
	}
}

func (c *checker) statement(stmt ast.Stmt) {
	if c.full && c.needs == nil {
		return
	}
	c.at = stmt
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		c.instructionOf(stmt, stmt.Entry())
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
