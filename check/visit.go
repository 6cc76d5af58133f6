package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/isa"
)

// visitor connects the checker to the walk, as a [resolve.Visitor], and to the advisor, as an [advice.Checker].
// It applies the rules to each statement, and asks for advice only if the statement has an error.
type visitor struct{ *checker }

// Begin is called before each statement of module scope.
func (c visitor) Begin(stmt ast.Stmt) {
	c.stmt, c.outermost = stmt, stmt
	c.firstError, c.firstWarning = len(c.errors), len(c.warnings)
	c.advisor.Begin(stmt)
	if version, ok := stmt.(*ast.Version); ok && !c.hasVersion {
		c.advisor.SetVersion(version, c.order.Empty() && len(c.errors) == 0)
	}
	target := c.earlyTarget // header may report this target, and then clears the field
	c.header(stmt)
	if _, isBlock := stmt.(*ast.Block); isBlock {
		c.errorf(code.Misplaced, stmt, "a block must be inside a function")
	}
	for _, d := range c.errors[c.firstError:] {
		if target != nil && d.Node == ast.Node(target) {
			c.advisor.OfferVersion(d, c.targetSince)
		}
	}
}

// End is called after each statement of module scope, and after its body.
func (c visitor) End(stmt ast.Stmt) {
	errs, warnings := c.errors[c.firstError:], c.warnings[c.firstWarning:]
	if len(errs)+len(warnings) > 0 {
		c.KeepBody = true // the diagnostics refer to its nodes
	}
	errs, warnings = c.advisor.End(stmt, errs, warnings)
	c.errors = append(c.errors[:c.firstError], errs...)
	c.warnings = append(c.warnings[:c.firstWarning], warnings...)
}

// Instruction checks an instruction.
func (c visitor) Instruction(in *ast.Instruction, variant *resolve.Variant) {
	first, before := len(c.errors), c.errorCount
	c.checkInstruction(in, variant)
	if c.errorCount != before {
		c.advise(in, first)
	}
}

// Statement checks any statement but an instruction.
func (c visitor) Statement(stmt ast.Stmt) {
	if header := brokenHeader(stmt); header != nil {
		c.bad(header, stmt.(*ast.Function))
		c.body = functionState{} // the body is checked all the same
		return
	}
	if unknown, ok := stmt.(*ast.UnknownDirective); ok {
		c.advisor.ExcuseNames(unknown.Text)
	}
	first, before := len(c.errors), c.errorCount
	c.statement(stmt)
	if _, isBad := stmt.(*ast.Bad); !isBad && c.errorCount != before {
		c.advise(stmt, first)
	}
	c.advisor.Passed(stmt)
}

// Declared checks a new name. A function whose header did not parse is not compared with its other declarations.
func (c visitor) Declared(sym, earlier *Symbol) {
	if earlier == nil || brokenHeader(sym.Stmt) == nil && brokenHeader(earlier.Stmt) == nil {
		c.declared(sym, earlier)
	}
}

// advise passes the errors of stmt, which start at index first, to the advisor.
func (c *checker) advise(stmt ast.Stmt, first int) {
	c.errors = append(c.errors[:first], c.advisor.Advise(stmt, c.errors[first:])...)
}

// trialState is used by the copy of the checker that tries a candidate fix. That copy counts undeclared names,
// and does not report them.
type trialState struct {
	isTrial         bool
	undeclaredNames int
	unknownNames    int // names that may be declared where the checker cannot see
}

// Platform returns the version and the target that the current statement is checked against.
func (c visitor) Platform() (isa.Version, isa.Target) { return c.version, c.target }

// Try checks statements as if they stood in place of the current one, in a module of the given version.
// It uses a copy of the checker, which sees the same scopes and declares nothing.
func (c visitor) Try(stmts []ast.Stmt, version isa.Version) fixit.Verdict {
	trial := *c.checker
	trial.reporter, trial.trialState = reporter{outermost: c.outermost, incomplete: true}, trialState{isTrial: true}
	trial.required, trial.Graph, trial.onWarning, trial.current = nil, nil, nil, instruction{}
	if version != c.version {
		trial.version = version
		trial.ForgetVariants() // a plan holds for only one version
	}
	for _, stmt := range stmts {
		switch stmt := stmt.(type) {
		case *ast.Instruction, *ast.Declaration, *ast.Target, *ast.Function, *ast.BranchTargets, *ast.CallTargets:
			trial.statement(stmt)
		case *ast.Label:
			if earlier := c.Lookup(stmt.Name.Name); earlier != nil && (c.InCurrentScope(earlier) || earlier.Kind == KindFunction) {
				return fixit.Invalid
			}
		case *ast.Version:
			trial.versionDirective(stmt)
		case *ast.AddressSize:
			trial.addressSize(stmt)
		}
	}
	switch {
	case len(trial.errors) > 0:
		return fixit.Invalid
	case trial.undeclaredNames > 0:
		return fixit.Undeclared
	case trial.unknownNames > 0:
		return fixit.Unjudged
	}
	return fixit.Valid
}
