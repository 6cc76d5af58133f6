package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// productRegister is the state of a register that an asynchronous matrix product uses.
type productRegister struct {
	time    uint32 // of the last product that wrote it
	product Site
	written Site // by an ordinary instruction since the last fence, or 0
}

// checkProductRegisters checks that the result of a product is read only after a wait, and that a product reads only
// what was written before a fence.
func (r *run) checkProductRegisters(in *program.Instr) {
	registers := r.group.frame.products
	if in.NeedsFence != "" {
		r.startProduct(in, registers)
		return
	}
	if in.Moves {
		// ptxas gives the source and the result of a copy the same register, so the copy is no access.
		var state productRegister
		for _, slot := range in.Src {
			if source := registers[slot]; source.time > state.time || state == (productRegister{}) {
				state = source
			}
		}
		for _, slot := range in.Dst {
			registers[slot] = state
		}
		return
	}
	done := r.warp.clock.at(r.queue(isa.QueueWarpgroup).agent)
	for _, slot := range in.Src {
		if state := registers[slot]; state.time > done && slot > program.Sink {
			r.report(Fault{Kind: Wait, Other: state.product}, func(f *Fault) {
				f.Message = r.laneName(first(r.mask)) + " reads the result of an asynchronous product before it has waited for it, so it may get an old value"
				f.note(r, state.product, "the product starts here")
				f.advise(isa.QueueWarpgroup)
			})
		}
	}
	for _, slot := range in.Dst {
		registers[slot] = productRegister{written: r.site}
	}
}

func (r *run) startProduct(in *program.Instr, registers []productRegister) {
	if !r.warp.hasFencedProducts {
		r.report(Fault{Kind: Fence}, func(f *Fault) {
			f.Message = "no `wgmma.fence` comes before this asynchronous product, so it may use its registers before they are written"
		})
		r.fenceProductRegisters()
	}
	for operand := 0; in.IsProductOperand(operand); operand++ {
		for _, slot := range in.Elements(operand) {
			if written := registers[slot].written; written != 0 {
				r.report(Fault{Kind: Fence, Other: written}, func(f *Fault) {
					f.Message = "this asynchronous product may not see a register that was written after the last `wgmma.fence`"
					f.note(r, written, "the register is written here")
				})
				r.fenceProductRegisters()
			}
		}
	}
	time := r.queue(in.Starts).issued + 1
	for _, slot := range in.Dst {
		registers[slot] = productRegister{time: time, product: r.site}
	}
}

func (r *run) fenceProductRegisters() {
	r.warp.hasFencedProducts = true
	for f := r.group.frame; f != nil; f = f.caller {
		for i := range f.products {
			f.products[i].written = 0
		}
	}
}
