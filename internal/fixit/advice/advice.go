// Package advice improves the checker's errors. It finds their causes, adds notes and fixes, and drops the errors that
// only follow from an earlier one. It never decides whether a module is valid.
//
// Package fixit makes the candidate fixes that depend only on the text. This package adds those that depend on names,
// types and versions, and has the [Checker] try each of them. Fixes are computed only when there is an error.
package advice

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Checker is what an [Advisor] needs of the checker.
type Checker interface {
	// Try checks statements as if they stood in place of the current one, in a module of the given version.
	Try(stmts []ast.Stmt, version isa.Version) fixit.Verdict
	// Platform returns the version and the target that the current statement is checked against.
	Platform() (isa.Version, isa.Target)
}

// Advisor gives the advice for one module. The checker calls [Advisor.Begin] and [Advisor.End] around each statement
// of module scope, [Advisor.Advise] or [Advisor.Explain] for each statement with an error, and then [Advisor.Finish].
type Advisor struct {
	source    *ast.Source
	walk      *resolve.Walker // knows the names that are visible at the current statement
	checker   Checker
	isExcerpt bool // the module is a part of a larger one, as inline assembly is

	outermost ast.Stmt // the current statement of module scope
	at        ast.Stmt // the statement whose errors are being advised on

	versionAt    ast.Span // of the module's .version directive
	mayBeCertain bool     // see [Advisor.WithdrawCertainty]

	missingNames
	unparsed
	sources diagutil.SourceNotes
}

// New returns an advisor for the module that walk is about to read.
func New(source *ast.Source, walk *resolve.Walker, checker Checker, isExcerpt bool) *Advisor {
	return &Advisor{source: source, walk: walk, checker: checker, isExcerpt: isExcerpt}
}

// Begin starts a statement of module scope.
func (a *Advisor) Begin(stmt ast.Stmt) { a.outermost, a.previous, a.declarationIndex = stmt, nil, nil }

// SetVersion records the module's .version directive, and whether it is the first thing in the text.
func (a *Advisor) SetVersion(version *ast.Version, isFirst bool) {
	if !diagutil.IsForeign(a.source, version) {
		a.versionAt, a.mayBeCertain = version.Span, isFirst && version.Number <= isa.Newest()
	}
}

// End takes the diagnostics of a statement of module scope, and returns those that should be reported.
func (a *Advisor) End(stmt ast.Stmt, errs, warnings diag.List) (keptErrs, keptWarnings diag.List) {
	if a.isStray(stmt) {
		errs, warnings = nil, nil
	}
	if _, isTarget := stmt.(*ast.Target); isTarget && len(errs) > 1 {
		// A misspelt architecture has its own error, so drop the one that says that the directive names none.
		errs = slices.DeleteFunc(errs, func(d *diag.Diagnostic) bool { return d.Node == ast.Node(stmt) })
	}
	a.sources.Read(stmt, errs, warnings)
	return errs, warnings
}

// Advise adds notes and fixes to the errors of stmt, and returns those that should be reported.
func (a *Advisor) Advise(stmt ast.Stmt, errs diag.List) diag.List {
	repeats := a.repeats
	a.at, a.repeats = stmt, nil
	if a.usesDoubtful(stmt) {
		errs = slices.DeleteFunc(errs, func(d *diag.Diagnostic) bool { return d.Code != code.Undeclared })
	}
	if len(errs) == 0 && len(repeats) == 0 {
		return nil
	}
	trial := a.trialOf(stmt)
	for _, d := range errs {
		if d.Code == code.Undeclared {
			a.adviseName(trial, stmt, d)
		} else if trial != nil {
			a.fix(trial, stmt, d, errs)
		}
		a.noteHiddenSpecial(d)
	}
	for _, use := range repeats {
		use.extendFixes(trial)
	}
	return errs
}

// Finish revises the errors in the light of the whole module, and returns those that should be reported.
func (a *Advisor) Finish(errs diag.List) diag.List {
	errs = a.reviseUndeclared(errs)
	a.sources.Finish()
	return errs
}

// WithdrawCertainty leaves every fix to the user, unless the text starts with a .version that the grammar knows.
// Any other text may not be PTX at all, or may have new syntax that only looks like a mistake.
func (a *Advisor) WithdrawCertainty(errs diag.List) {
	for _, d := range errs {
		if !a.mayBeCertain && len(d.Fixes) > 0 {
			d.Fixes[0].Certain = false
		}
	}
}

// trialOf returns a trial for fixes of stmt. A fix edits the source, so it returns nil if stmt was built or changed.
func (a *Advisor) trialOf(stmt ast.Stmt) *fixit.Trial {
	span := ast.SpanOf(stmt)
	if a.source == nil || span.From == 0 || span.To <= span.From || span.To.Offset() > len(a.source.Text) ||
		span.To-span.From > fixit.MaxLength || diagutil.IsForeign(a.source, stmt) {
		return nil
	}
	if fn, ok := stmt.(*ast.Function); ok && fn.Body != nil {
		return nil // its text is mostly the body's
	}
	trial := grammar.NewTrial(a.source, span, a.grammarScope(), a.verdict)
	stmts, ok := trial.Parse(trial.Edited(nil))
	if !ok || len(stmts) != 1 || !ast.Equal(stmts[0], stmt) || !slices.Equal(relativeSpans(stmts[0]), relativeSpans(stmt)) {
		return nil
	}
	return trial
}

// relativeSpans returns the spans of all nodes of stmt, counted from its start.
func relativeSpans(stmt ast.Stmt) (spans []ast.Span) {
	for node := range ast.Preorder(stmt) {
		spans = append(spans, ast.Span{From: node.Pos() - stmt.Pos(), To: node.End() - stmt.Pos()})
	}
	return spans
}

// grammarScope returns the rule of the grammar that applies at the current statement.
func (a *Advisor) grammarScope() grammar.Scope {
	if _, ok := a.outermost.(*ast.Section); ok {
		return grammar.InSection
	}
	if a.walk.Function != nil {
		return grammar.InBody
	}
	return grammar.AtModuleScope
}

// verdict is the [fixit.Judge] of every trial. It ranks a fix lower if that declares a name which nothing uses.
func (a *Advisor) verdict(stmts []ast.Stmt) fixit.Verdict {
	version, _ := a.checker.Platform()
	verdict := a.checker.Try(stmts, version)
	if verdict == fixit.Valid && slices.ContainsFunc(stmts, a.declaresUnused) {
		return fixit.Unused
	}
	return verdict
}
