// Package lint finds bugs in PTX that ptxas assembles: races, deadlocks, divergent barriers, missing waits and
// fences, and bad addresses.
//
// It runs one block of each kernel on the CPU, with the checks of a sanitizer. The options [Block], [Grid], [Shared]
// and [Arg] give the launch. For whatever they leave open, it tries a short list of choices, and warns only of a fault
// that all the plausible ones have. A few rules need no run, and cover all of the code.
//
// A kernel without warnings may still have bugs. [OnRun] tells how much of each kernel was run.
package lint

import (
	"context"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
)

// Rule is one kind of bug.
type Rule struct {
	Code    diag.Code // of its warnings
	Summary string

	static func(*pass) // the part of the rule that needs no run, or nil
}

var rules = []Rule{
	{machine.Race, "shared memory that two threads use with no barrier between, and one of them writes", nil},
	{machine.WarpRace, "a race between threads of one warp", nil},
	{machine.Wait, "asynchronous work whose data is used before anything has waited for it", nil},
	{machine.Fence, "a missing proxy fence or wgmma.fence", nil},
	{machine.Divergent, "a barrier, or an instruction for a whole warp, that only some of its threads reach", nil},
	{machine.Deadlock, "threads that wait for something that never happens", nil},
	{machine.Mbarrier, "an mbarrier that is not set up, or that expects the wrong number of arrivals or bytes", nil},
	{machine.Leak, "tensor memory that is never freed", nil},
	{machine.Bounds, "an access outside its variable", findOutOfBounds},
	{machine.Misaligned, "an address that is not a multiple of what its instruction needs", findMisaligned},
	{machine.Range, "a value in a register that would be refused as a constant", findOutOfRange},
	{"space", "a pointer of one state space that is used as another's, or for what its space forbids", findWrongSpaces},
	{"unset", "a value that nothing wrote decides an address or a branch, or is stored as a result", findUnset},
	{externCode, "a kernel needs a symbol that neither the inputs nor the driver define", nil},
	{launchCode, "a lint:launch comment that cannot be read, or that does not fit its kernel", nil},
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

// Kernels limits the warnings to the kernels with these symbols, and to the functions that they call.
// [analysis.FindKernels] finds a symbol by a shorter name.
func Kernels(symbols ...string) Option {
	return func(l *linter) { l.only = append(append([]string{}, l.only...), symbols...) }
}

// Run says how much of a kernel was run.
type Run struct {
	Kernel *ast.Function // from a stream, its body may have been released

	// Launch has the flags of the launch that did the most of the kernel's work, as [ParseLaunch] reads them.
	// It is empty if the kernel was not run at all.
	Launch string

	// CutShort says why no run got to the end of the kernel, as in "it ran too long". It is empty if one did.
	CutShort string

	Unreached []ast.Span // the barriers that no run got to
}

// OnRun calls f for each kernel of a valid module, in source order, before the warnings are returned.
func OnRun(f func(Run)) Option { return func(l *linter) { l.onRun = f } }

// Module checks m, and returns the warnings of the rules in source order. If m is not valid, there are none,
// and the error is that of [check.Module]. The kernels are run on all cores.
func Module(m *ast.Module, options ...Option) (diag.List, error) {
	if m == nil {
		m = &ast.Module{}
	}
	l := newLinter(m.Source, options)
	l.decoder.KeepsNodes = true
	return l.module(m.Stream())
}

// Stream is [Module] for a module that comes one statement at a time. It releases the body of each function,
// so its warnings have no Node.
func Stream(stream ast.Stream, options ...Option) (diag.List, error) {
	return newLinter(stream.Source(), options).module(stream)
}

// Function returns the warnings for one function, which is parsed from source and has passed the check.
// It sees nothing of the functions that this one calls, so the run of a kernel stops at a call.
func Function(graph *analysis.Graph, source *ast.Source, options ...Option) diag.List {
	l := newLinter(source, options)
	if l.launch.err != nil {
		return nil
	}
	l.decoder.KeepsNodes = true
	if graph.Files != nil {
		l.files = graph.Files
	}
	l.function(graph, nil)
	l.finishKernels()
	return l.warnings()
}
