package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/isa"
)

// findOutOfBounds reports an access at a constant offset that lies outside its variable.
func findOutOfBounds(p *pass) {
	for i := range p.accesses {
		a := &p.accesses[i]
		variable := a.address.Variable()
		if variable == nil || a.address.Rest().ID != 0 || a.LimitOperand != isa.NoOperand || !a.fitsSpace() {
			continue
		}
		offset, high, isKnown := a.address.Range()
		size := sizeOf(variable)
		if !isKnown || offset != high || size == 0 {
			continue
		}
		// Only the instruction knows its constant sizes, and the elements that it leaves out.
		for exact := range a.in.Accesses() {
			bytes := int64(exact.Bytes)
			if exact.Operand == a.Operand && bytes > 0 && (offset < 0 || offset+bytes > size) {
				p.warn(a.in, a.Operand, variable.Name, "this %s uses %s", a.noun(), machine.OutOfBounds(nameOf(variable), bytes, offset, size)).
					noteDeclaration(variable)
			}
		}
	}
}
