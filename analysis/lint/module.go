package lint

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// linter is the state for one module.
type linter struct {
	// These come from the options.
	ctx          context.Context
	disabled     []diag.Code
	checkOptions []check.Option
	isChecked    bool
	errors       diag.List // that the caller's own check found
	only         []string  // nil for all kernels
	launch       launch
	onRun        func(Run)

	source   *ast.Source
	isOpenCL bool // its driver can pass a pointer to shared memory
	files    *lineinfo.Files
	links    analysis.Links
	flow     *flow.Function // of the last function, whose memory is used again
	decoder  program.Decoder
	findings []*finding
	ignored  map[ast.Span][]diag.Code // by the statement or the function that has the comment

	functions map[*check.Symbol]*program.Function // the device functions so far
	kernels   []*kernel
	workers   workers
	symbols
}

func newLinter(source *ast.Source, options []Option) *linter {
	l := &linter{
		ctx: context.Background(), source: source, files: new(lineinfo.Files), launch: launch{shared: -1},
		symbols: symbols{uses: map[string][]use{}}, ignored: map[ast.Span][]diag.Code{}, functions: map[*check.Symbol]*program.Function{},
	}
	for _, option := range options {
		option(l)
	}
	return l
}

func (l *linter) isOn(code diag.Code) bool { return !slices.Contains(l.disabled, code) }

func (l *linter) isWanted(kernel string) bool {
	return l.only == nil || slices.Contains(l.only, kernel)
}

func (l *linter) module(stream ast.Stream) (diag.List, error) {
	if l.launch.err != nil {
		return nil, l.launch.err
	}
	if l.ctx.Done() != nil {
		stream = cancellable{stream, l.ctx}
	}
	outer := l.ctx
	var cancel context.CancelFunc
	l.ctx, cancel = context.WithCancel(outer)
	defer l.workers.wait()
	defer cancel() // comes first, so that the kernels of an invalid module do not run on

	builder := analysis.GraphBuilder{Source: l.source}
	visit := func(unit *check.Unit) {
		unit.Release()
		l.files.Read(unit.Stmt)
		l.links.Add(unit)
		if target, ok := unit.Stmt.(*ast.Target); ok {
			has := func(option string) bool {
				return slices.ContainsFunc(target.Names, func(name *ast.Ident) bool { return name != nil && name.Name == option })
			}
			l.decoder.IsDebugBuild, l.isOpenCL = has("debug"), has("texmode_independent")
		}
		// An invalid function may have no graph, and then the check says why.
		if graph, _ := builder.Graph(unit); graph != nil && len(unit.Statements[0].Refs) > 0 {
			l.function(graph, unit.Statements[0].Refs[0].Symbol)
		}
		l.noteSymbols(unit) // this needs the function's comments, which are read by now
	}
	var err error
	var isValid bool
	if l.isChecked {
		isValid = l.readChecked(stream, visit)
	} else {
		err = check.Stream(stream, append(l.checkOptions, check.OnUnit(visit))...)
		list, isList := errors.AsType[diag.List](err)
		isValid = err == nil || isList && !slices.ContainsFunc(list, isFatal)
	}
	if isValid {
		l.finishKernels()
	}
	if outer.Err() != nil {
		return nil, outer.Err()
	}
	if !isValid {
		return nil, err
	}
	l.finishSymbols()
	return l.warnings(), nil
}

// function applies the static rules to a function, and decodes it. A kernel then starts to run.
func (l *linter) function(graph *analysis.Graph, symbol *check.Symbol) {
	fn := graph.Function
	if fn.Kernel && !l.isWanted(fn.Name.Name) {
		l.kernels = append(l.kernels, nil) // keeps the numbers of the others
		return
	}
	l.flow = l.flow.Next(graph)
	p := newPass(l, l.flow)
	commented := p.readComments()
	isIncomplete := hasUnparsedCode(fn.Body)
	for _, rule := range rules {
		if rule.static != nil && !isIncomplete {
			p.code = rule.Code
			rule.static(p)
		}
	}
	decoded := l.decoder.Decode(l.flow, p.places)
	if isIncomplete {
		decoded.StopAtEntry()
	}
	if fn.Kernel {
		l.addKernel(decoded, symbol, commented)
	} else {
		l.functions[symbol] = decoded
	}
}

// hasUnparsedCode reports whether a lenient parse kept an instruction of the block as text.
// The control flow graph lacks such a statement, so any warning about the function could be false.
func hasUnparsedCode(block *ast.Block) bool {
	return block != nil && slices.ContainsFunc(block.Stmts, func(stmt ast.Stmt) bool {
		switch stmt := stmt.(type) {
		case *ast.Block:
			return hasUnparsedCode(stmt)
		case *ast.UnknownDirective:
			return stmt != nil && !strings.HasPrefix(stmt.Text, ".")
		}
		return false
	})
}

// cancellable is a stream that ends early when its context does.
type cancellable struct {
	ast.Stream
	ctx context.Context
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

func (s cancellable) Rewind() { ast.Rewind(s.Stream) }

// Err gives the check the syntax errors of a parser's stream.
func (s cancellable) Err() error {
	if parsed, ok := s.Stream.(interface{ Err() error }); ok && s.ctx.Err() == nil {
		return parsed.Err()
	}
	return nil
}
