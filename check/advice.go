package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/sourcenote"
	"github.com/ptxpeg/ptxpeg/isa"
)

// advice is what the checker keeps in order to give fixes, and to go on after a syntax error.
type advice struct {
	missingNames
	unparsed
	sources sourcenote.Notes

	versionAt ast.Span // of the module's .version directive
	mayFix    bool     // see [checker.withdrawCertainty]

	// The diagnostics of the current statement of module scope start at these indexes.
	firstError, firstWarning int

	// A copy of the checker judges each candidate fix. It counts undeclared names, and does not report them.
	trying bool
	missed int // names that are not declared
	loose  int // names that may be declared where the checker cannot see
}

// advisor stands between the walk and the checker. It computes fixes only for a statement that has an error.
type advisor struct{ *checker }

func (a advisor) Instruction(in *ast.Instruction, variant *resolve.Variant) {
	before, faults := len(a.errors), a.faults
	a.checker.instructionOf(in, variant)
	if a.faults != faults {
		a.advise(in, before)
	}
}

func (a advisor) Statement(stmt ast.Stmt) {
	if bad := brokenHeader(stmt); bad != nil {
		a.brokenFunction(stmt.(*ast.Function), bad)
		return
	}
	if unknown, ok := stmt.(*ast.UnknownDirective); ok {
		a.excuseNames(unknown.Text, a.Function)
	}
	before, faults := len(a.errors), a.faults
	a.checker.statement(stmt)
	if _, isBad := stmt.(*ast.Bad); !isBad && a.faults != faults {
		a.advise(stmt, before)
	}
	a.previous = stmt
}

func (a advisor) Declared(sym, earlier *Symbol) {
	if earlier == nil || brokenHeader(sym.Stmt) == nil && brokenHeader(earlier.Stmt) == nil {
		a.checker.declared(sym, earlier)
	}
}

func (a advisor) Begin(stmt ast.Stmt) {
	a.firstError, a.firstWarning, a.previous = len(a.errors), len(a.warnings), nil
	a.declarationIndex = nil
	if version, ok := stmt.(*ast.Version); ok && !a.hasVersion && !isForeign(a.source, version) {
		a.versionAt = version.Span
		a.mayFix = a.order.Empty() && len(a.errors) == 0 && version.Number <= isa.Newest()
	}
	target := a.earlyTarget
	a.checker.starting(stmt)
	for _, d := range a.errors[a.firstError:] {
		if target != nil && d.Node == ast.Node(target) {
			a.offerVersion(d, a.targetSince)
		}
	}
}

func (a advisor) End(stmt ast.Stmt) {
	a.checker.finished(stmt)
	a.dropFollowers(stmt)
	if _, isTarget := stmt.(*ast.Target); isTarget && len(a.errors) > a.firstError+1 {
		// The error that it names no architecture only follows from the error about a misspelt one.
		a.dropErrors(a.firstError, func(d *diag.Diagnostic) bool { return d.Node == ast.Node(stmt) })
	}
	a.sources.Read(stmt, a.errors[a.firstError:], a.warnings[a.firstWarning:])
}

// advise improves the errors of stmt, which are those from index first on.
func (c *checker) advise(stmt ast.Stmt, first int) {
	repeats := c.repeats
	c.repeats = nil
	if c.usesDoubtful(stmt) {
		c.dropErrors(first, func(d *diag.Diagnostic) bool { return d.Code != codeUndeclared })
	}
	errors := c.errors[first:]
	if len(errors) == 0 && len(repeats) == 0 {
		return
	}
	trial := c.trialOf(stmt)
	for _, d := range errors {
		if d.Code == codeUndeclared {
			c.adviseName(trial, stmt, d)
		} else if trial != nil {
			c.fix(trial, stmt, d, errors)
		}
		c.noteHiddenSpecial(d)
	}
	for _, use := range repeats {
		use.join(trial)
	}
}

// dropErrors takes back some of the errors from index first on.
func (c *checker) dropErrors(first int, drop func(*diag.Diagnostic) bool) {
	c.errors = c.errors[:first+len(slices.DeleteFunc(c.errors[first:], drop))]
}

// trialOf returns a trial for fixes of stmt. It returns nil if stmt was built or changed, since a fix edits the source.
func (c *checker) trialOf(stmt ast.Stmt) *fixit.Trial {
	span := ast.SpanOf(stmt)
	if c.source == nil || span.From == 0 || span.To <= span.From || span.To.Offset() > len(c.source.Text) ||
		span.To-span.From > fixit.MaxLength || isForeign(c.source, stmt) {
		return nil
	}
	if fn, ok := stmt.(*ast.Function); ok && fn.Body != nil {
		return nil // its text is mostly the body's
	}
	trial := grammar.NewTrial(c.source, span, c.place(), c.verdict)
	stmts, ok := trial.Parse(trial.Edited(nil))
	if !ok || len(stmts) != 1 || !ast.Equal(stmts[0], stmt) || !slices.Equal(layoutOf(stmts[0]), layoutOf(stmt)) {
		return nil
	}
	return trial
}

// layoutOf returns the spans of all nodes of stmt, counted from its start.
func layoutOf(stmt ast.Stmt) (spans []ast.Span) {
	for node := range ast.Preorder(stmt) {
		spans = append(spans, ast.Span{From: node.Pos() - stmt.Pos(), To: node.End() - stmt.Pos()})
	}
	return spans
}

// place returns where the current statement stands.
func (c *checker) place() grammar.Scope {
	if _, ok := c.outermost.(*ast.Section); ok {
		return grammar.InSection
	}
	if c.Function != nil {
		return grammar.InBody
	}
	return grammar.AtModuleScope
}

// verdict judges statements as if they stood in the place of the current one. A copy of the checker does that,
// with the same scopes, and nothing is declared.
func (c *checker) verdict(stmts []ast.Stmt) fixit.Verdict {
	trial := *c
	trial.reporter = reporter{outermost: c.outermost, incomplete: true}
	trial.trying, trial.missed, trial.loose = true, 0, 0
	trial.needs, trial.Graph, trial.onWarning, trial.current = nil, nil, nil, instruction{}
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
	case trial.missed > 0:
		return fixit.Undeclared
	case trial.loose > 0:
		return fixit.Unjudged
	case slices.ContainsFunc(stmts, c.declaresUnused):
		return fixit.Unused
	}
	return fixit.Valid
}

// finishAdvice is called after all other checks.
func (c *checker) finishAdvice(stream ast.Stream) {
	c.finishUndeclared()
	c.sources.Finish()
	if parsed, ok := stream.(interface{ Err() error }); ok {
		c.syntax = parsed.Err()
	}
	c.mergeSyntaxErrors()
	c.unplaceForeignFunctions()
	c.withdrawCertainty()
	c.full = c.full && len(c.errors) > 0
}

// withdrawCertainty leaves every fix to the user, unless the text starts with a .version that the grammar knows.
// Any other text may not be PTX at all, or may have new syntax that only looks like a mistake.
func (c *checker) withdrawCertainty() {
	for _, d := range c.errors {
		if !c.mayFix && len(d.Fixes) > 0 {
			d.Fixes[0].Certain = false
		}
	}
}
