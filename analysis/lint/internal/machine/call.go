package machine

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// frame is a warp's call of a function. All calls from one place share a frame, so lanes that arrive late can
// catch up, and a loop of calls takes no more memory than one.
type frame struct {
	*function
	regs     []value
	products []productRegister // for each slot, if the function has matrix products
	base     uint64            // of its local memory

	caller   *frame
	returnTo int32
	depth    int
	callees  map[callKey]*frame
}

type callKey struct {
	pc     int32
	callee *function
}

const maxCallDepth = 200

func (r *run) newFrame(w *warp, fn *function, caller *frame) *frame {
	f := &frame{function: fn, regs: r.values.take(fn.Slots), caller: caller}
	r.checkMemory()
	if caller != nil {
		f.depth, f.base = caller.depth+1, alignUp(caller.base+caller.FrameSize, fn.FrameAlign)
	}
	if fn.HasProducts {
		f.products = make([]productRegister, fn.Slots)
	}
	for i := range f.regs {
		f.regs[i] = unset
	}
	f.regs[program.Zero].guessed = 0
	for _, c := range fn.Constants {
		v := &f.regs[c.Slot]
		v.scalar, v.guessed = c.Bits, 0
		switch {
		case c.Special != nil:
			r.setSpecial(v, w, c.Special, c.Axis)
		case c.Function != nil:
			v.scalar = functionBase + uint64(slices.Index(r.functions, r.bySymbol[c.Function]))
		case c.Variable != nil && c.Variable.Space == isa.Local:
			v.scalar = f.base + c.Variable.Offset
		case c.Variable != nil:
			v.scalar = r.addresses[c.Variable]
		}
	}
	return f
}

func alignUp(n, align uint64) uint64 { return (n + align - 1) / align * align }

// functionBase is the address of a kernel's first function. The others count up from there.
const functionBase = 0xC000_0000

func (r *run) call(in *program.Instr) {
	g, jump := r.group, in.Jump
	callee := r.bySymbol[jump.Callee]
	if jump.Callee == nil && len(in.Src) > 0 {
		callee = r.indirectCallee(r.reg(in.Src[0]))
	}
	switch {
	case callee != nil && g.frame.depth < maxCallDepth:
	case callee != nil:
		r.abandon("its calls are nested too deeply")
		return
	case jump.Callee == nil:
		r.abandon("it calls through an unknown pointer")
		return
	case jump.Callee.Name == program.AssertFail:
		r.trap()
		return
	case program.IsSystemCall(jump.Callee.Name):
		for _, result := range jump.Results {
			r.setAll(r.word(g.frame, result, 0), r.mask, bufferBase(r.freshHash()), allLanes)
		}
		return
	default:
		r.abandon("it calls the unknown function " + program.QuotedName(jump.Callee.Name))
		return
	}
	key := callKey{g.pc, callee}
	f := g.frame.callees[key]
	if f == nil {
		if g.frame.callees == nil {
			g.frame.callees = map[callKey]*frame{}
		}
		f = r.newFrame(r.warp, callee, g.frame)
		f.returnTo, g.frame.callees[key] = g.pc, f
	}
	r.pass(f, callee.Params, g.frame, jump.Args)
	g.frame, g.pc = f, 0
}

// indirectCallee returns the function that the first running lane points to. Lanes that point elsewhere call later.
func (r *run) indirectCallee(pointer *value) *function {
	address := pointer.at(first(r.mask))
	if others := r.mask &^ pointer.lanesLike(r.mask); others != 0 {
		r.divide(others, r.group.pc-1, pointer.guessed&r.mask != 0)
		r.mask = r.group.mask
	}
	if index := address - functionBase; index < uint64(len(r.functions)) {
		return r.functions[index]
	}
	return nil
}

func (r *run) returnFromCall() {
	g, f := r.group, r.group.frame
	if f.caller == nil {
		r.exit()
		return
	}
	g.frame, g.pc = f.caller, f.returnTo
	r.pass(g.frame, g.frame.Code[g.pc-1].Jump.Results, f, f.Results)
}

// pass copies arguments or results.
func (r *run) pass(to *frame, targets []program.Place, from *frame, sources []program.Place) {
	for i := range min(len(targets), len(sources)) {
		words := uint64(1)
		if target, source := targets[i].Variable, sources[i].Variable; target != nil && source != nil {
			words = (min(source.Size, maxLocal) + 7) / 8
			if target.Size != 0 {
				words = min(words, (target.Size+7)/8)
			}
		}
		for word := range words {
			r.assign(r.word(to, targets[i], word), r.word(from, sources[i], word), r.mask)
		}
		r.result.Steps += int(words)
	}
}

// word returns 8 bytes of an argument or a result.
func (r *run) word(f *frame, place program.Place, i uint64) *value {
	if place.Variable == nil {
		return &f.regs[place.Slot]
	}
	return r.localWord(f.base + place.Variable.Offset + 8*i)
}

func (r *run) trap() {
	r.report(Fault{Kind: Trap}, nil)
	r.result.StopSite = r.site
	r.halt("it traps")
}
