// Package lint finds bugs in PTX that ptxas assembles: races, barriers that not all threads reach, missing waits
// and fences, and bad addresses.
//
// A rule warns only where the fault follows from what is known of the values, and is silent wherever something
// on the way is not. So a warning is worth reading, and no warning proves nothing.
package lint

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Rule is one kind of bug.
type Rule struct {
	Code    diag.Code // of its warnings
	Summary string

	run func(*pass) // on each function; nil for a rule that looks at whole modules
}

var rules = []Rule{
	unsetRule, divergentRule, raceRule, misalignedRule, boundsRule, spaceRule,
	waitRule, fenceRule, rangeRule, externRule, leakRule, mbarrierRule,
}

// Rules returns all the rules.
func Rules() []Rule { return slices.Clone(rules) }

// Option changes what is looked for.
type Option func(*linter)

// Disable turns off the rules with those codes.
func Disable(codes ...diag.Code) Option {
	return func(l *linter) { l.disabled = append(l.disabled, codes...) }
}

// Check passes options on to the check that comes first.
func Check(options ...check.Option) Option {
	return func(l *linter) { l.checkOptions = append(l.checkOptions, options...) }
}

// Context makes the work stop soon after ctx ends. [Module] and [Stream] then return the error of ctx.
func Context(ctx context.Context) Option { return func(l *linter) { l.ctx = ctx } }

// Module checks m, and returns the warnings of the rules in source order. If m is not valid, there are none,
// and the error is that of [check.Module].
func Module(m *ast.Module, options ...Option) (diag.List, error) {
	if m == nil {
		m = &ast.Module{}
	}
	return Stream(m.Stream(), options...)
}

// Stream is [Module] for a module that comes one statement at a time. It releases each function that has no warning.
func Stream(stream ast.Stream, options ...Option) (diag.List, error) {
	l := newLinter(stream.Source(), options)
	builder := analysis.GraphBuilder{Source: l.source}
	lintUnit := func(unit *check.Unit) {
		unit.Release()
		l.files.Read(unit.Stmt)
		if target, ok := unit.Stmt.(*ast.Target); ok {
			l.isDebugBuild = slices.ContainsFunc(target.Names, func(name *ast.Ident) bool { return name != nil && name.Name == "debug" })
		}
		l.noteSymbols(unit)
		// An invalid function has no graph, and then the check says why.
		if graph, _ := builder.Graph(unit); graph != nil && l.function(graph) {
			unit.Keep()
		}
	}
	if l.ctx.Done() != nil {
		stream = cancellable{stream, l.ctx}
	}
	var err error
	isValid := false
	if l.isChecked {
		isValid = l.readChecked(stream, lintUnit)
	} else {
		err = check.Stream(stream, append(l.checkOptions, check.OnUnit(lintUnit))...)
		list, isList := errors.AsType[diag.List](err)
		isValid = err == nil || isList && !slices.ContainsFunc(list, isFatal)
	}
	if l.ctx.Err() != nil {
		return nil, l.ctx.Err()
	}
	if !isValid {
		return nil, err
	}
	l.finishSymbols()
	return l.warnings(), nil
}

// cancellable is a stream that ends early when its context does.
type cancellable struct {
	ast.Stream
	ctx context.Context
}

// Err gives the check the syntax errors of a parser's stream.
func (s cancellable) Err() error {
	if parsed, ok := s.Stream.(interface{ Err() error }); ok && s.ctx.Err() == nil {
		return parsed.Err()
	}
	return nil
}

func (s cancellable) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		for stmt := range s.Stream.Statements() {
			if s.ctx.Err() != nil || !yield(stmt) {
				return
			}
		}
	}
}

// Function returns the warnings for one function, which is parsed from source and has passed the check.
// It sees nothing of the functions that this one calls.
func Function(graph *analysis.Graph, source *ast.Source, options ...Option) diag.List {
	l := newLinter(source, options)
	if graph.Files != nil {
		l.files = graph.Files
	}
	l.function(graph)
	return l.warnings()
}

// linter is the state of the rules across one module.
type linter struct {
	disabled     []diag.Code
	checkOptions []check.Option
	ctx          context.Context
	isChecked    bool
	errors       diag.List

	// A debug build keeps the registers of asynchronous products in memory between instructions, and ptxas copes.
	isDebugBuild bool

	source   *ast.Source
	files    *lineinfo.Files
	findings []*finding
	callees  map[string]*callee // the functions so far, by name
	samples  samples
	spare    spare
	symbols
}

func newLinter(source *ast.Source, options []Option) *linter {
	l := &linter{ctx: context.Background(), source: source, files: new(lineinfo.Files), callees: map[string]*callee{}}
	for _, option := range options {
		option(l)
	}
	return l
}

func (l *linter) isOn(code diag.Code) bool { return !slices.Contains(l.disabled, code) }

// function runs the rules on a function, and reports whether they found anything.
func (l *linter) function(graph *analysis.Graph) bool {
	p := newPass(l, graph)
	for _, rule := range rules {
		if rule.run != nil && l.isOn(rule.Code) {
			p.code, p.budget = rule.Code, stepsPerInstruction*len(graph.Instructions)+leastSteps
			l.spare.clocks = l.spare.clocks[:0]
			rule.run(p)
		}
	}
	p.summarise()
	found := p.groupedFindings()
	l.findings = append(l.findings, found...)
	return len(found) > 0
}
