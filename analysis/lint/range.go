package lint

// findOutOfRange reports a register that always holds a value which check would refuse as a constant.
func findOutOfRange(p *pass) {
	for _, in := range p.instructions {
		for _, limit := range in.facts.Limits {
			if n, ok := p.values.Operand(in.Instruction, limit.Operand).Constant(); ok && !limit.Allows(n) {
				p.warn(in, limit.Operand, "", "this register holds %d, but the operand must be %s, so the result is undefined", n, limit)
			}
		}
	}
}
