package machine

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
)

// checkLimits checks the registers that stand for operands such as the number of a barrier or the size of a copy.
func (r *run) checkLimits(in *program.Instr) {
	for _, limit := range in.Limits {
		v, mask := r.reg(in.Operand(limit.Operand)), r.mask
		if mask&^v.same == 0 {
			mask &= -mask
		}
		for lane := range lanes(mask) {
			if !limit.Allows(int64(v.at(lane))) {
				r.reportRange(limit, v, lane)
			}
		}
	}
}

func (r *run) reportRange(limit program.Limit, v *value, lane int) {
	r.report(Fault{Kind: Range, IsGuess: has(v.guessed, lane)}, func(f *Fault) {
		f.Message = fmt.Sprintf("a register holds %d in %s, but the operand must be %s, so the result is undefined", int32(v.at(lane)), r.laneName(lane), limit)
	})
}
