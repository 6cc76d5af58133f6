package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit/advice"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/isa"
)

// checker holds the state of one check. The embedded walker goes through the module and resolves names, and calls the
// checker for each statement by way of a [visitor]. The rules are methods of the checker, in one file for each subject.
type checker struct {
	resolve.Walker
	options
	reporter
	platform
	debugInfo
	trialState

	advisor *advice.Advisor

	current instruction
	body    functionState
	moduleState
}

// functionState is what the checker remembers about the function that it is in.
type functionState struct {
	pragmas  map[string]*ast.StringLit
	ctaGroup struct { // the first .cta_group modifier in the function
		modifier isa.Modifier
		at       ast.Span
	}
}

// moduleState collects what the rules about a whole module need.
type moduleState struct {
	aliases         map[*Symbol]*ast.Alias
	metadata        metadata
	constantBytes   int64
	constPointer    *ast.Pointee // the first kernel parameter that points to .const
	constConversion *usage       // the first cvta of .const
	callGraphState
}

// run walks the module, and then applies the rules that need all of it.
func (c *checker) run(stream ast.Stream) {
	c.source, c.limit = stream.Source(), c.maxErrors
	c.version, c.target, c.skipRequirements = isa.Newest(), c.targetOverride, true
	c.aliases = map[*Symbol]*ast.Alias{}
	c.Visitor, c.advisor = visitor{c}, advice.New(c.source, &c.Walker, visitor{c}, c.declaredOutside != nil)
	if c.declaredOutside == nil {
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
		c.required = &requirements{}
	}
	c.Walk(stream, yield)
	c.stmt, c.outermost = nil, nil
	c.finishHeader()
	if c.declaredOutside == nil {
		c.finishFunctions()
		c.finishPointers()
		c.finishCallGraph()
		c.finishDebugInfo()
		c.finishMetadata()
		c.encoding()
	}
	c.finishErrors(stream)
}

// statement dispatches on the kind of stmt.
func (c *checker) statement(stmt ast.Stmt) {
	if c.limitReached && c.required == nil {
		return
	}
	c.stmt = stmt
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		c.checkInstruction(stmt, c.Variant(stmt))
	case *ast.Loc:
		c.loc(stmt)
	case *ast.Declaration:
		c.declaration(stmt)
	case *ast.Label:
		c.requireBody(stmt, "a label")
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

// requireBody reports stmt if it is outside a function. What is its name in the message.
func (c *checker) requireBody(stmt ast.Stmt, what string) {
	if c.Function == nil {
		c.errorf(code.Misplaced, stmt, "%s must be inside a function", what)
	}
}

// requireModuleScope reports stmt if it is inside a function.
func (c *checker) requireModuleScope(stmt ast.Stmt, what string) {
	if c.Function != nil {
		c.errorf(code.Misplaced, stmt, "%s cannot be inside a function", what)
	}
}
