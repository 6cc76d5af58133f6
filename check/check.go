// Package check says whether a parsed PTX module is valid, as ptxas would, and resolves its names.
//
// [Module], [Stream] and [Text] report what is wrong, and [Lowest] finds the oldest version and target that would do.
// [Resolve] and [Names] give the scopes and lead from each name to its declaration, as [Units] does for a stream.
// None of them changes the tree.
package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit/advice"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Option changes how [Module] judges.
type Option func(*options)

type options struct {
	override   isa.Target
	compileFor isa.Target
	maxErrors  int
	lenient    bool
	anyTarget  bool
	elsewhere  func(name string) bool // nil unless the module is an excerpt
	unknown    func(*ast.IntLit) bool
	syntax     error // of the parser
	onWarning  func(*diag.Diagnostic)
	onUnit     func(*Unit)
	onLowest   func(isa.Version, isa.Target)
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

// Lenient skips the instructions and directives that a lenient parse has kept, and takes a .version that is newer than
// the grammar. In such a module it gives one warning, and no error, for each unknown target, special register and
// pragma, each clash of modifiers and each value out of range.
func Lenient() Option { return func(o *options) { o.lenient = true } }

// OnWarning calls f with each warning, in source order, before the check returns. A warning is about what
// ptxas takes but is probably not meant, so it does not make a module invalid.
func OnWarning(f func(*diag.Diagnostic)) Option { return func(o *options) { o.onWarning = f } }

// OnUnit calls f with each statement of module scope once that has been checked, so that another pass can share
// the check's reading of a stream. See [Unit.Release].
func OnUnit(f func(*Unit)) Option { return func(o *options) { o.onUnit = f } }

// Module returns nil if m is valid for its own version and target, and otherwise a [diag.List].
// A tree that was built or changed is valid only if its text would be.
func Module(m *ast.Module, opts ...Option) error {
	if m == nil {
		m = &ast.Module{}
	}
	return judgeStream(m.Stream(), m, opts)
}

// Stream is [Module] for a module that comes one statement at a time. It releases each function that has no error.
// It takes the statements to be as the parser made them.
func Stream(stream ast.Stream, opts ...Option) error { return judgeStream(stream, nil, opts) }

// Text parses and checks a module, and returns nil or a [diag.List] with all its errors, of syntax and of meaning.
// The name is for messages. The options reach the parser too, and [OnWarning] gets its warnings first.
// The nodes that its diagnostics and [OnUnit] give have no comments.
func Text(name, src string, opts ...Option) error {
	o := options{maxErrors: diag.DefaultMaxErrors}
	for _, opt := range opts {
		opt(&o)
	}
	parsing := []parser.Option{parser.MaxErrors(o.maxErrors), parser.OnWarning(o.onWarning), parser.SkipComments()}
	if o.lenient {
		parsing = append(parsing, parser.Lenient())
	}
	return Stream(parser.StreamString(name, src, parsing...), opts...)
}

// SyntaxErrors gives [Module] the error that the parser returned along with the tree. The result then has those
// errors among its own, with the fixes that also suit the names, types and target of their place.
// [Stream] asks a parser's stream for them by itself.
func SyntaxErrors(err error) Option { return func(o *options) { o.syntax = err } }

// judgeStream is given the tree too, if the stream is of one.
func judgeStream(stream ast.Stream, tree *ast.Module, opts []Option) error {
	c := checker{options: options{maxErrors: diag.DefaultMaxErrors}}
	for _, opt := range opts {
		opt(&c.options)
	}
	c.run(stream)
	if tree != nil && c.faults == 0 && c.elsewhere == nil {
		c.reparse(tree)
	}
	c.warnings.Sort()
	for _, warning := range c.warnings {
		c.onWarning(warning)
	}
	if c.onLowest != nil {
		if version, target, ok := c.lowest(); ok {
			c.onLowest(version, target)
		}
	}
	return c.result()
}

// checker judges each statement as the walk reaches it.
type checker struct {
	resolve.Walker
	options
	reporter
	platform
	debugInfo
	trialState

	advisor *advice.Advisor

	current instruction
	body    body
	whole
}

// body is what the checker knows of the function that it is in.
type body struct {
	pragmas  map[string]*ast.StringLit
	ctaGroup struct { // the first
		modifier isa.Modifier
		at       ast.Span
	}
}

// whole is what the rules about a whole module gather.
type whole struct {
	aliases         map[*Symbol]*ast.Alias
	metadata        metadata
	constantBytes   int64
	constPointer    *ast.Pointee // the first kernel parameter that points to .const
	constConversion *use         // the first cvta of .const
	program
}

func (c *checker) run(stream ast.Stream) {
	c.source, c.limit = stream.Source(), c.maxErrors
	c.version, c.target, c.unjudged = isa.Newest(), c.override, true
	c.aliases = map[*Symbol]*ast.Alias{}
	c.Visitor, c.advisor = visitor{c}, advice.New(c.source, &c.Walker, visitor{c}, c.elsewhere != nil)
	if c.elsewhere == nil {
		c.Graph = &links.Graph{}
	}
	var yield func(*Unit) bool
	if c.onUnit != nil {
		yield = func(unit *Unit) bool {
			c.onUnit(unit)
			return true
		}
	}
	if c.onLowest != nil {
		c.needs = &needs{}
	}
	c.Walk(stream, yield)
	c.at, c.outermost = nil, nil
	c.finishHeader()
	if c.elsewhere == nil {
		c.finishFunctions()
		c.finishPointers()
		c.finishProgram()
		c.finishDebugInfo()
		c.finishMetadata()
		c.encoding()
	}
	c.finishErrors(stream)
}

func (c *checker) statement(stmt ast.Stmt) {
	if c.full && c.needs == nil {
		return
	}
	c.at = stmt
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		c.instructionOf(stmt, c.Variant(stmt))
	case *ast.Loc:
		c.loc(stmt)
	case *ast.Declaration:
		c.declaration(stmt)
	case *ast.Label:
		c.inBody(stmt, "a label")
	case *ast.Function:
		c.functionHead(stmt)
	case *ast.Pragma:
		c.pragma(stmt, c.pragmaPlace())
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
		if c.Function != nil {
			c.errorf(code.Misplaced, stmt, "this directive belongs at the start of the module")
		}
	case *ast.File:
		c.file(stmt)
	case *ast.Section:
		c.section(stmt)
	case *ast.Dwarf:
		c.dwarf(stmt)
	case *ast.SourceSection:
		c.sourceSection(stmt)
	case *ast.MetadataSection:
		c.metadataSection(stmt)
	case *ast.UnknownDirective:
		c.unknownDirective(stmt)
	case *ast.Bad:
		c.bad(stmt, nil)
	default:
		c.errorf(code.Misplaced, stmt, "this statement cannot stand here")
	}
}

func (c *checker) inBody(stmt ast.Stmt, what string) {
	if c.Function == nil {
		c.errorf(code.Misplaced, stmt, "%s must be inside a function", what)
	}
}

func (c *checker) atModuleScope(stmt ast.Stmt, what string) {
	if c.Function != nil {
		c.errorf(code.Misplaced, stmt, "%s cannot be inside a function", what)
	}
}
