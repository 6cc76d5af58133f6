package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
)

// describedAccesses returns the reads of shared memory through matrix descriptors, each at the address
// that its descriptor was made from.
func (p *pass) describedAccesses() (list []*access) {
	const firstRow = 16 // the bytes that any matrix has at its address
	for i := range p.accesses {
		a := &p.accesses[i]
		if a.Object != isa.ObjectDescriptor || a.in.refIn(a.Operand) < 0 {
			continue
		}
		if address, ok := p.addressBehind(a.in, a.in.refIn(a.Operand), 2*maxTrace); ok {
			described := *a
			described.address, described.bytes, described.shared = address, firstRow, address.Variable()
			list = append(list, &described)
		}
	}
	return list
}

// addressBehind returns the nearest shared address that goes into the register of in.Refs[ref].
func (p *pass) addressBehind(in instruction, ref, depth int) (flow.Value, bool) {
	value := p.values.Read(in.Instruction, ref)
	if variable := value.Variable(); variable != nil {
		return value, variable.Space.Base() == isa.Shared
	}
	writer, ok := p.writerOf(in, ref)
	if !ok || depth == 0 || value.Rest().ID == 0 || writer.Computes == "" || !p.spend(16) {
		return flow.Value{}, false
	}
	const startField = 1<<14 - 1
	if writer.Computes == isa.OperationAdd && !p.leavesAlone(writer, startField) {
		return flow.Value{}, false
	}
	for r, source := range writer.Refs {
		if !isSource(source) {
			continue
		}
		if address, ok := p.addressBehind(writer, r, depth-1); ok {
			return address, true
		}
	}
	return flow.Value{}, false
}

// leavesAlone reports whether an addition is of a constant that has none of those bits.
func (p *pass) leavesAlone(add instruction, bits int64) bool {
	n, ok := p.values.Operand(add.Instruction, 2).Constant()
	return ok && n&bits == 0
}
