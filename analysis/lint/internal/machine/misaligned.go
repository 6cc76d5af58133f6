package machine

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// checkAlignment drops the lanes whose shared or local address is misaligned, and reports them.
//
// A pointer from the host may have any low bits. A global address is therefore wrong only if another access to the same
// array has shown that the low bits are those that the machine assumes.
func (r *run) checkAlignment(in *program.Instr, a *access) {
	align := uint64(a.Align)
	if a.AlignOperand != isa.NoOperand {
		align = r.reg(in.Operand(a.AlignOperand)).at(first(r.mask))
	}
	if align <= 1 {
		return
	}
	var global, wrong uint32
	if a.LimitOperand == isa.NoOperand { // a copy that may be shortened to nothing may have any source
		global = a.global &^ a.guessed
	}
	if a.lowBits&(align-1) != 0 {
		for lane := range lanes(a.shared | a.local | global) {
			wrong |= bit32(a.addresses[lane]&(align-1) != 0) << lane
		}
	}
	if right := global &^ wrong; right != 0 {
		r.global.noteAlignment(a.addresses[first(right)], align)
	}
	for lane := range lanes(wrong) {
		at := a.addresses[lane]
		if number, _ := regionOf(at); has(global, lane) && r.global.alignment[number] < align {
			continue
		}
		r.report(Fault{Kind: Misaligned, IsGuess: has(a.guessed, lane)}, func(f *Fault) {
			f.Message = fmt.Sprintf("this needs an address that is a multiple of %d, but in %s it is %d past one", align, r.laneName(lane), at&(align-1))
			if has(a.shared, lane) {
				f.Variable = r.sharedVars[r.sharedVariableAt(at)].Variable
				f.Message += ", at " + r.sharedByte(at)
			}
			f.Message += "; a misaligned address stops the kernel"
			if v := f.Variable; v != nil && !v.IsDynamic && (at-r.addresses[v])&(align-1) == 0 {
				f.hint("declare %s with `.align %d`", v.Quoted(), align)
			}
		})
	}
	a.shared, a.local = a.shared&^wrong, a.local&^wrong
}

func (g *globalMemory) noteAlignment(address, align uint64) {
	if number, _ := regionOf(address); number >= firstBuffer && g.alignment[number] < align {
		g.alignment[number] = align
	}
}
