package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// describer builds an [Info]. It summarises each body as the stream yields it, and computes the totals over the call
// graph at the end.
type describer struct {
	*Info
	options InfoOptions
	source  *ast.Source

	header  ast.Module      // has only the .version, .target and .address_size directives
	symbols []*check.Symbol // the variables of module scope, indexed by symbol number
	defined []*ast.Function
	bodies  map[*ast.Function]*body
	links   links.Graph
	files   lineinfo.Files
	reader  bodyReader

	chains *links.CallChains
	lines  map[ast.Pos]int // the line numbers of the positions at which loops start and end
}

func (d *describer) read(unit *check.Unit) {
	unit.Release()
	addToGraph(&d.links, unit)
	switch stmt := unit.Stmt.(type) {
	case *ast.Version, *ast.Target, *ast.AddressSize:
		d.header.Stmts = append(d.header.Stmts, stmt)
	case *ast.File:
		d.files.Read(stmt)
	case *ast.Declaration:
		for _, ref := range unit.Statements[0].Refs {
			if ref.Declares && ref.Symbol != nil {
				d.addSymbol(ref.Symbol)
			}
		}
	case *ast.Function:
		if stmt.Name != nil && stmt.Body != nil {
			d.readBody(stmt, unit)
		}
	}
}

func (d *describer) addSymbol(sym *check.Symbol) {
	if missing := sym.Number() + 1 - len(d.symbols); missing > 0 {
		d.symbols = append(d.symbols, make([]*check.Symbol, missing)...)
	}
	if sym.Number() >= 0 {
		d.symbols[sym.Number()] = sym
	}
}

func (d *describer) readBody(fn *ast.Function, unit *check.Unit) {
	b := d.reader.read(unit)
	d.defined = append(d.defined, fn)
	d.bodies[fn] = b
	if version := d.header.Version(); !fn.Kernel || version == nil || version.Number >= feature.ParameterList.Version {
		return
	}
	unit.Keep()
	for _, s := range unit.Statements {
		if decl, ok := s.Stmt.(*ast.Declaration); ok && decl.Space == isa.Param {
			b.params = append(b.params, decl)
		}
	}
}

func (d *describer) finish() error {
	d.reader.meters.wait()
	d.AddressSize = d.header.AddressSize()
	if version := d.header.Version(); version != nil {
		d.Version, d.CUDA = version.Number.String(), version.Number.CUDA()
	}
	if arch := d.header.Target().Arch(); arch.Number != 0 {
		d.Target = arch.String()
	}

	chosen, err := d.chosenKernels()
	if err != nil {
		return err
	}
	var kernels []*links.Node
	for _, n := range d.links.Nodes {
		if chosen[n.Function()] {
			kernels = append(kernels, n)
		}
	}
	var reached []bool // nil for all
	if d.options.Kernel != nil || d.options.Name != "" {
		reached = d.links.Reach(kernels...)
	}
	d.chains, d.lines = d.links.CallChains(), d.loopLines()
	d.addKernels(kernels)
	d.addOthers(reached)
	return nil
}

// loopLines returns the line numbers of the positions at which loops start and end. Counting newlines between the
// sorted positions is several times as fast as building an index of all lines.
func (d *describer) loopLines() map[ast.Pos]int {
	var ends []ast.Pos
	for _, b := range d.bodies {
		for _, loop := range b.loops {
			ends = append(ends, loop.span.From, loop.span.To)
		}
	}
	slices.Sort(ends)
	lines := make(map[ast.Pos]int, len(ends))
	line, counted := 1, 0
	for _, end := range ends {
		if d.source != nil && end != 0 && end.Offset() <= len(d.source.Text) {
			line += strings.Count(d.source.Text[counted:end.Offset()], "\n")
			lines[end], counted = line, end.Offset()
		}
	}
	return lines
}

func (d *describer) chosenKernels() (chosen map[*ast.Function]bool, err error) {
	list := kernelsOf(d.defined)
	if d.options.Kernel != nil {
		list = []*ast.Function{d.options.Kernel}
	} else if d.options.Name != "" {
		list, err = FindKernels(list, d.options.Name)
	}
	chosen = make(map[*ast.Function]bool, len(list))
	for _, fn := range list {
		chosen[fn] = d.bodies[fn] != nil
	}
	return chosen, err
}

func (d *describer) addKernels(nodes []*links.Node) {
	own := make([]links.Counts, len(d.links.Nodes))
	for i, n := range d.links.Nodes {
		if b := d.bodies[n.Function()]; b != nil {
			own[i] = b.counts
		}
	}
	totals, shared, numbers := d.chains.Totals(nodes, own), d.links.Shared(), Numbers(d.defined)
	gpu := cmp.Or(d.options.GPU, d.header.Target().Arch())
	d.Kernels = make([]Kernel, 0, len(nodes))
	for i, n := range nodes {
		fn := n.Function()
		if !fn.Kernel {
			continue
		}
		k := Kernel{Function: d.function(n), Number: numbers[fn], Launch: LaunchOf(fn), Directives: directivesOf(fn)}
		k.Params, k.ParamBytes = layOutParams(slices.Concat(fn.Params.All(), d.bodies[fn].params), gpu)
		k.SharedBytes, k.DynamicShared = shared[n.Index].Bytes, shared[n.Index].Dynamic
		k.WithCallees = k.Instructions
		if !slices.Equal(totals[i], own[n.Index]) {
			k.WithCallees = d.reader.columns.mix(totals[i])
		}
		d.Kernels = append(d.Kernels, k)
	}
}

// addOthers adds the functions, variables and externals in the order of their declarations.
func (d *describer) addOthers(reached []bool) {
	isWanted := func(n *links.Node) bool { return reached == nil || n != nil && reached[n.Index] }
	if reached == nil {
		d.Variables = slices.Grow(d.Variables, max(len(d.symbols)-len(d.defined), 0))
	}
	for number := range max(len(d.symbols), d.links.Numbers()) {
		switch n := d.links.Node(number); {
		case !isWanted(n):
		case number < len(d.symbols) && d.symbols[number] != nil:
			d.addVariable(d.symbols[number], n)
		case n != nil && n.Variable == nil:
			d.addFunction(n)
		}
	}
	for _, n := range d.links.Nodes {
		if n.Stmt == nil && isWanted(n) {
			d.addFunction(n)
		}
	}
}

// addVariable describes a variable. The node is nil if the variable names nothing and nothing names it.
func (d *describer) addVariable(sym *check.Symbol, n *links.Node) {
	decl, v := sym.Stmt.(*ast.Declaration), sym.Variable
	if decl.Linkage == ast.Extern && !layout.IsDynamicShared(decl, v) {
		d.Externals = append(d.Externals, External{sym.Name, d.demangle(sym.Name), "variable", n != nil && n.Used})
		return
	}
	size, align := SizeOf(decl, v)
	variable := Variable{
		Name: sym.Name, Demangled: d.demangle(sym.Name), Linkage: decl.Linkage, Space: decl.Space, Type: typeName(decl, v),
		Size: layout.Mul(size, layout.Members(v)), Align: align, Decl: decl, Variable: v,
	}
	if n != nil && len(n.Callees) > 0 {
		variable.Functions = namesOf(n.Callees)
	}
	d.Variables = append(d.Variables, variable)
}

func (d *describer) addFunction(n *links.Node) {
	switch {
	case n.IsAlias:
	case d.bodies[n.Function()] == nil:
		kind := "function"
		if n.IsKernel() {
			kind = "kernel"
		}
		d.Externals = append(d.Externals, External{n.Name, d.demangle(n.Name), kind, n.Used})
	case !n.IsKernel():
		d.Functions = append(d.Functions, d.function(n))
	}
}

func (d *describer) demangle(symbol string) string {
	if d.options.ShortNames {
		return ShortName(symbol)
	}
	return Demangle(symbol)
}

// maxListedTable is the largest array of functions whose entries are repeated in the Calls of each caller.
const maxListedTable = 64

func (d *describer) function(n *links.Node) Function {
	fn := n.Function()
	b := d.bodies[fn]
	f := Function{
		Name: n.Name, Demangled: d.demangle(n.Name), Linkage: fn.Linkage,
		Registers: b.registers, PeakRegisters: int(b.peak.Words), PeakPredicates: int(b.peak.Predicates),
		LocalBytes: n.LocalBytes, Calls: namesOf(n.CalleesWithTables(maxListedTable)), IndirectCalls: n.Indirect,
		Instructions: d.reader.columns.mix(b.counts), Loops: make([]Loop, len(b.loops)),
	}
	f.StackBytes, f.Recursive = d.chains.Stack(n)
	if len(n.Tables) > 0 {
		f.CallTables = namesOf(n.Tables)
	}
	for i, loop := range b.loops {
		f.Loops[i] = Loop{
			Depth: loop.depth, FirstLine: d.lines[loop.span.From], LastLine: d.lines[loop.span.To],
			Source: d.files.Origin(loop.place), PeakRegisters: int(loop.peak.Words), Instructions: d.reader.columns.mix(loop.counts),
		}
	}
	return f
}

func namesOf(nodes []*links.Node) []string {
	names := make([]string, len(nodes))
	for i, n := range nodes {
		names[i] = n.Name
	}
	return names
}
