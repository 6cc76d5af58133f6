package lint

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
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
		if !isKnown || offset != high || size == 0 || offset >= 0 && a.Bytes > 0 && offset+int64(a.Bytes) <= size {
			continue
		}
		// Only the instruction knows its constant sizes, and the elements that it leaves out.
		for exact := range a.in.Accesses() {
			if exact.Operand != a.Operand || exact.Bytes == 0 || offset >= 0 && offset+int64(exact.Bytes) <= size {
				continue
			}
			where := "before the start of " + nameOf(variable)
			if offset >= 0 {
				where = fmt.Sprintf("past the end of %s, which has %s", nameOf(variable), phrase.Count(int(size), "byte"))
			}
			p.warn(a.in, a.Operand, a.subject(), "this %s uses %s at offset %d, %s", a.noun(), phrase.Count(exact.Bytes, "byte"), offset, where).
				noteDeclaration(variable)
		}
	}
}
