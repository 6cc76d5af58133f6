package lint

// findMisaligned reports an address whose low bits are the same in every thread, and wrong.
func findMisaligned(p *pass) {
	for i := range p.accesses {
		a := &p.accesses[i]
		low, count := a.address.LowBits()
		if known := min(uint64(max(a.Align, 1)), 1<<min(count, 32)); low%known != 0 {
			p.warn(a.in, a.Operand, a.subject(),
				"this %s needs an address that is a multiple of %d, but it is %d past a multiple of %d; a misaligned address stops the kernel",
				a.noun(), a.Align, low%known, known)
		}
	}
}
