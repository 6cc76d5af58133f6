package program

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Decoder decodes the functions of one module. It is for one goroutine, and its zero value is ready for use.
type Decoder struct {
	// KeepsNodes says that the tree outlives the decoded functions, so that they may point into it.
	KeepsNodes bool

	// IsDebugBuild says that the compiler kept the registers of matrix products in memory between instructions.
	// ptxas copes with that, so those registers are not checked.
	IsDebugBuild bool

	moduleVariables map[analysis.Name]*Variable
}

// decoder is the state for one function. It slices the function, emits its code, and then assigns slots.
type decoder struct {
	*Decoder
	fn     *Function
	flow   *flow.Function
	graph  *analysis.Graph
	chains *flow.Chains

	forms          []*Form // of each instruction of the graph
	uses           []use   // of each Def
	pending        []flow.Def
	steeringSpaces []isa.Space
	inProduct      []bool // for each name, whether a matrix product uses it

	slotOf    []Slot // for each name; Zero until it is first used
	lifetimes []lifetime

	variables   map[analysis.Name]*Variable
	constants   map[Constant]Slot
	places      []*Place // whose slots are still to be renumbered
	blockStarts []int32  // in the order of the code
	slots       []Slot   // spare room for the operands of instructions

	in       *analysis.Instruction // the one being decoded
	template Instr                 // its decoded form, which each emitted step starts from
}

// Decode decodes a function. Places has the source place of each instruction of its graph, or is nil.
func (shared *Decoder) Decode(f *flow.Function, places []*lineinfo.Place) *Function {
	d := &decoder{
		Decoder: shared, fn: &Function{Header: f.Graph.Function, FrameAlign: 16},
		flow: f, graph: f.Graph, chains: f.Chains(), variables: map[analysis.Name]*Variable{}, constants: map[Constant]Slot{},
		forms: make([]*Form, len(f.Graph.Instructions)), slotOf: make([]Slot, len(f.Graph.Names)), lifetimes: make([]lifetime, firstSlot),
	}
	for i := range d.forms {
		d.forms[i] = FormOf(d.graph.Instructions[i].Entry)
	}
	d.findUses()
	d.findProductRegisters()
	d.decodeSignature()
	d.decodeBlocks(places)
	d.assignSlots()
	return d.fn
}

// StopAtEntry replaces the code of f by one [Unknown] instruction, so that a run stops as soon as it enters f.
func (f *Function) StopAtEntry() {
	f.Code = []Instr{{Form: plainForm, Op: Unknown, Source: Source{Span: f.Header.Name.Span}}}
}

var plainForm = &Form{Effects: isa.Effects{Mask: isa.NoOperand}}

func (d *decoder) decodeBlocks(places []*lineinfo.Place) {
	order := blockOrder(d.flow)
	startOf := make([]int32, len(d.graph.Blocks))
	d.fn.Code = make([]Instr, 0, d.estimateLength())
	for i, b := range order {
		startOf[b.Index] = int32(len(d.fn.Code))
		d.blockStarts = append(d.blockStarts, int32(len(d.fn.Code)))
		hasPhis, inLoop := slices.Collect(d.chains.Merges(b)) != nil, d.flow.LoopOf(b) != nil
		for j := range b.Instructions {
			d.in = &b.Instructions[j]
			d.template = Instr{Form: d.forms[d.in.Index], Source: Source{Span: ast.SpanOf(d.in.Instruction)}, InJoinBlock: hasPhis, InLoop: inLoop}
			if places != nil {
				d.template.Place = places[d.in.Index]
			}
			if d.KeepsNodes {
				d.template.Node = d.in.Instruction
			}
			d.decodeInstruction()
		}
		switch next := successor(b, analysis.Fallthrough); {
		case next != nil && (i+1 == len(order) || order[i+1] != next):
			d.fn.Code = append(d.fn.Code, Instr{Form: plainForm, Op: Branch, Target: int32(next.Index)})
		case next == nil && b.Exit == analysis.ExitNoReturn:
			d.fn.Code = append(d.fn.Code, Instr{Form: plainForm, Op: Trap, Source: d.template.Source})
		case next == nil:
			d.fn.Code = append(d.fn.Code, Instr{Form: plainForm, Op: Return})
		}
	}
	for pc := range d.fn.Code {
		switch in := &d.fn.Code[pc]; in.Op {
		case Branch:
			in.Target = startOf[in.Target]
		case Switch:
			for i, block := range in.Jump.Targets {
				in.Jump.Targets[i] = startOf[block]
			}
		}
	}
}

// estimateLength returns about how many instructions the code will have. The code is most of lint's memory,
// and growing it step by step would take several times as much.
func (d *decoder) estimateLength() int {
	n := len(d.graph.Blocks)
	for i, form := range d.forms {
		if !form.isPure() || form.Together != "" || d.useOfResults(&d.graph.Instructions[i])&needed != 0 {
			n++
		}
	}
	return n + n/8 // some instructions take several steps
}

func successor(b *analysis.Block, kind analysis.EdgeKind) *analysis.Block {
	for _, edge := range b.Succs {
		if edge.Kind == kind {
			return edge.To
		}
	}
	return nil
}

// cases returns the index of the block that each value of an indexed branch leads to.
func cases(b *analysis.Block) (targets []int32) {
	if dispatch := successor(b, analysis.Branch); dispatch != nil {
		b = dispatch
	}
	for _, edge := range b.Succs {
		for _, value := range edge.Cases {
			targets = append(targets, make([]int32, max(0, value+1-len(targets)))...)
			targets[value] = int32(edge.To.Index)
		}
	}
	return targets
}

func (d *decoder) decodeInstruction() {
	in, form := &d.template, d.template.Form
	resultUse := d.useOfResults(d.in)
	in.Op, in.Steers = form.op, resultUse&steers != 0 || d.storesSteering(form)
	in.UsesProduct = slices.ContainsFunc(d.in.Refs, func(ref analysis.Ref) bool { return d.inProduct[ref.Name] })
	in.Moves = form.copies()
	if form.isPure() && resultUse&needed == 0 {
		if form.Together == "" && !in.UsesProduct {
			return
		}
		in.Op = Skip
	}
	if d.in.Guard != nil {
		in.Guard, in.Negated = d.scalar(d.in.Guard.Pred, d.refsOf(analysis.GuardOperand)), d.in.Guard.Negated
	}
	switch in.Op {
	case Unknown, Return, Exit, Trap:
	case Branch:
		in.Target = int32(successor(d.in.Block, analysis.Branch).Index)
	case Call:
		d.decodeCall()
	default:
		d.decodeOperands()
	}
	switch in.Op {
	case Compute:
		d.emitComputation()
		return
	case Switch:
		in.Jump = &Jump{Targets: cases(d.in.Block)}
	case Memory:
		access := &form.Accesses[0]
		in.Polls = (access.Atomic || access.Volatile) && resultUse&steers != 0 && in.InLoop
		in.Steers = in.Steers || access.Atomic || access.Volatile && access.Space == isa.Global
	}
	d.fn.Code = append(d.fn.Code, *in)
}

// emitComputation emits one instruction for each result.
func (d *decoder) emitComputation() {
	in := d.template
	funcs := funcsFor(&in)
	switch {
	case funcs == nil:
		in.Op = Opaque
	case len(in.Dst) > 1:
		d.emitResults(funcs)
		return
	case in.Moves && len(in.Src) > 1:
		in.Compute = funcs[0] // it packs a vector, which package intop does not know
	default:
		in.Compute, in.Integer = funcs[0], in.integer
	}
	d.fn.Code = append(d.fn.Code, in)
}

// emitResults passes the results through new registers, since an earlier one may overwrite a source or the guard.
func (d *decoder) emitResults(funcs []Func) {
	in := d.template
	results := make([]Slot, len(in.Dst))
	for i := range results {
		sources := in.Src
		if in.Moves && len(in.Src) == len(in.Dst) {
			sources = in.Src[i : i+1]
		}
		results[i] = d.emit(funcs[i], sources...)
		step := &d.fn.Code[len(d.fn.Code)-1]
		step.UsesProduct, step.Moves = in.UsesProduct, in.Moves
	}
	if in.Guard != Zero {
		in.Guard = d.emit(identity, in.Guard)
	}
	for i, dst := range d.template.Dst {
		in.Compute, in.Dst, in.Src = identity, d.keep(dst), d.keep(results[i])
		d.fn.Code = append(d.fn.Code, in)
	}
}

// funcsFor returns the Func of each result, or nil if the results cannot be computed.
func funcsFor(in *Instr) (funcs []Func) {
	results, width := len(in.Dst), in.Data.Bits
	switch {
	case results == 0 || len(in.Src) > 4 || in.Type == isa.B128:
	case !in.Moves:
		if results <= len(in.funcs) {
			return in.funcs
		}
	case results == len(in.Src):
		return copies[:results]
	case results == 1:
		return []Func{pack(int(width) / max(len(in.Src), 1))}
	default:
		for i := range results {
			funcs = append(funcs, unpack(i*int(width)/results))
		}
	}
	return funcs
}

var copies = [...]Func{identity, identity, identity, identity}

// emit adds an unguarded step to the instruction that is being decoded, and returns the new register of its result.
func (d *decoder) emit(f Func, sources ...Slot) Slot {
	result := d.newSlot()
	d.fn.Code = append(d.fn.Code, Instr{
		Form: plainForm, Source: d.template.Source, Op: Compute, Compute: f, Dst: d.keep(result), Src: d.keep(sources...),
		Steers: d.template.Steers || d.template.Op != Compute,
	})
	return result
}

// keep copies a list of slots into a slab, which saves an allocation for each instruction.
func (d *decoder) keep(slots ...Slot) []Slot {
	if cap(d.slots)-len(d.slots) < len(slots) {
		d.slots = make([]Slot, 0, max(len(slots), min(2*len(d.graph.Instructions), 4096)))
	}
	d.slots = append(d.slots, slots...)
	return slices.Clip(d.slots[len(d.slots)-len(slots):])
}

func (d *decoder) decodeSignature() {
	byDeclaration := map[ast.Stmt]int32{}
	for i, name := range slices.Backward(d.graph.Names) {
		if sym := name.Symbol; sym != nil {
			byDeclaration[sym.Stmt] = int32(i)
		}
	}
	list := func(params *ast.ParamList) []Place {
		places := make([]Place, len(params.All()))
		for i, declaration := range params.All() {
			places[i].Slot = Sink
			if name, isUsed := byDeclaration[declaration]; isUsed {
				d.setPlace(&places[i], name)
			}
		}
		return places
	}
	d.fn.Params, d.fn.Results = list(d.fn.Header.Params), list(d.fn.Header.Results)
}

func (d *decoder) setPlace(place *Place, name int32) {
	if d.graph.Names[name].Symbol.Kind == check.KindVariable {
		place.Variable = d.variable(name)
		return
	}
	place.Slot = d.register(name)
	d.lifetimes[place.Slot].block = manyBlocks
	d.places = append(d.places, place)
}

func (d *decoder) decodeCall() {
	call, jump := astutil.DecodeCall(d.in.Instruction), &Jump{}
	for i, operand := range d.in.Operands {
		refs := d.refsOf(i)
		list, isList := operand.(*ast.List)
		switch {
		case operand == call.Callee && len(refs) > 0 && d.graph.Names[refs[0].Name].Symbol.Kind == check.KindFunction:
			jump.Callee = d.graph.Names[refs[0].Name].Symbol
			d.fn.Callees = append(d.fn.Callees, jump.Callee)
		case operand == call.Callee:
			d.template.Src = d.keep(d.scalar(operand, refs))
		case isList:
			places := make([]Place, len(list.Elems))
			for j, element := range list.Elems {
				places[j].Slot = Sink
				if named := refsOfElement(refs, j); len(named) > 0 {
					d.setPlace(&places[j], named[0].Name)
				} else if value, err := ast.Eval(element); err == nil {
					places[j].Slot, d.places = d.constant(Constant{Bits: value.Bits}), append(d.places, &places[j])
				}
			}
			if list == call.Results {
				jump.Results = places
			} else {
				jump.Args = places
			}
		}
	}
	d.template.Jump = jump
}
