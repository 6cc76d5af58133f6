package lint

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/trial"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// kernel is one kernel of the module, from when it is read until its results are reported.
type kernel struct {
	symbol  *check.Symbol // nil if there is no module
	number  int           // among the module's kernels, from 1
	launch  launch
	decoded *program.Function // nil once it has been handed to a worker

	// The worker fills these.
	run      Run
	findings []*finding
	reaches  []*ast.Function // the kernel itself, and the functions that it may call
}

func (l *linter) addKernel(decoded *program.Function, symbol *check.Symbol, commented launch) {
	k := &kernel{symbol: symbol, number: len(l.kernels) + 1, launch: commented.overriddenBy(l.launch), decoded: decoded}
	k.run.Kernel = decoded.Header
	l.kernels = append(l.kernels, k)
	l.start(k, false)
}

// start hands a kernel to a worker. One that calls a function which is not defined yet waits until the module has ended.
func (l *linter) start(k *kernel, hasEnded bool) {
	isComplete := true
	linked := machine.Link(k.decoded, func(sym *check.Symbol) *program.Function {
		if l.functions[sym] == nil && linkageOf(sym.Stmt) != ast.Extern {
			isComplete = false
		}
		return l.functions[sym]
	}, l.links.Layout(k.symbol))
	if !isComplete && !hasEnded {
		return
	}
	k.decoded = nil
	l.workers.do(func(m *machine.Machine) {
		for fn := range linked.Functions {
			k.reaches = append(k.reaches, fn.Header)
		}
		given, refusal := k.launch.of(k.run.Kernel)
		if refusal != "" {
			k.run.CutShort = refusal
			return
		}
		l.collect(k, linked, trial.Judge(l.ctx, m, linked, given))
	})
}

// finishKernels runs the kernels that are left, and gathers the results of all in source order.
func (l *linter) finishKernels() {
	l.kernels = slices.DeleteFunc(l.kernels, func(k *kernel) bool { return k == nil }) // those that the options leave out
	for _, k := range l.kernels {
		if k.decoded != nil {
			l.start(k, true)
		}
	}
	l.workers.wait()
	reached := map[*ast.Function]bool{}
	for _, k := range l.kernels {
		l.findings = append(l.findings, k.findings...)
		for _, fn := range k.reaches {
			reached[fn] = true
		}
		if l.onRun != nil && l.ctx.Err() == nil {
			l.onRun(k.run)
		}
	}
	if l.only != nil {
		l.findings = slices.DeleteFunc(l.findings, func(f *finding) bool { return !reached[f.Function] })
	}
}

// collect turns a verdict into findings, which hold none of the decoded code.
func (l *linter) collect(k *kernel, linked *machine.Kernel, verdict *trial.Verdict) {
	k.run.Launch, k.run.CutShort = k.launch.flags(linked, verdict.Fullest), verdict.Stop
	if verdict.StopSite != 0 && l.source != nil {
		in, _ := linked.Instr(verdict.StopSite)
		k.run.CutShort += fmt.Sprint(" at line ", l.source.Position(in.Span.From).Line)
	}
	for _, site := range verdict.Unreached {
		in, _ := linked.Instr(site)
		k.run.Unreached = append(k.run.Unreached, in.Span)
	}
	slices.SortFunc(k.run.Unreached, func(a, b ast.Span) int { return int(a.From) - int(b.From) })

	intervals := intervalsOf(linked)
	for _, fault := range verdict.Faults {
		in, fn := linked.Instr(fault.Site)
		f := &finding{statement: in.Span, place: in.Place, op: in.Entry.Form().Op(), notes: fault.Notes, Diagnostic: diag.Diagnostic{
			Severity: diag.Warning, Code: fault.Kind, Source: l.source, Span: in.Span, Message: fault.Message, Function: fn.Header,
		}}
		if fault.Kind == machine.Divergent {
			f.caller = k.run.Kernel
		}
		if in.Node != nil {
			f.Node = in.Node
		}
		if fault.Variable != nil {
			f.subject = fault.Variable.Name
		}
		if fault.Other != 0 {
			other, _ := linked.Instr(fault.Other)
			f.other, f.otherPlace, f.op = other.Span, other.Place, ""
			here, there := intervals[fault.Site], intervals[fault.Other]
			if other.Op == program.Mbarrier && other.SetsUp != isa.NoOperand {
				here = there // one barrier after the set-up would order all the uses
			}
			f.intervals = [2]machine.Site{min(here, there), max(here, there)}
		}
		f.launch = fmt.Sprintf("the launch is `--kernel %s %s`", k.selector(), k.launch.flags(linked, fault.Choice))
		if k.launch.block[0] == 0 && linked.Bounds.ReqNTID[0] == 0 {
			f.launch += "; lint chose the block"
		}
		if fault.BlockIndex != 0 {
			f.launch += "; this is the second block of the grid, since the first has no work"
		}
		k.findings = append(k.findings, f)
	}
	for i, fault := range verdict.Faults {
		for _, cause := range fault.Causes {
			k.findings[i].causes = append(k.findings[i].causes, k.findings[cause])
		}
	}
}

// selector returns a short argument for --kernel that a shell takes as it is.
func (k *kernel) selector() string {
	if name := k.run.Kernel.Name.Name; k.symbol == nil || len(name) <= 48 && !strings.Contains(name, "$") {
		return name
	}
	return fmt.Sprintf("'#%d'", k.number)
}

// intervalsOf returns the barrier interval of each site, which is named by the last barrier or wait before it.
// All the races between two intervals have one cause.
func intervalsOf(linked *machine.Kernel) []machine.Site {
	intervals, start := []machine.Site{0}, machine.Site(1) // sites count from 1
	for site, in := range linked.Instrs {
		if in.WaitsAt != "" && in.Op != program.SyncWarp || in.WaitsFor != "" {
			start = site
		}
		intervals = append(intervals, start)
	}
	return intervals
}

// workers runs kernels side by side. It takes a kernel only when a core is free, which bounds the memory.
type workers struct {
	idle    chan *machine.Machine
	running sync.WaitGroup
}

func (w *workers) do(job func(*machine.Machine)) {
	if w.idle == nil {
		w.idle = make(chan *machine.Machine, runtime.GOMAXPROCS(0))
		for range cap(w.idle) {
			w.idle <- new(machine.Machine)
		}
	}
	m := <-w.idle
	w.running.Go(func() {
		job(m)
		w.idle <- m
	})
}

func (w *workers) wait() { w.running.Wait() }
