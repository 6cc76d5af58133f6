package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// pass is what the rules know of one function.
type pass struct {
	*linter
	*flow.Function
	values *flow.Values
	chains *flow.Chains
	kernel bool

	facts    []*facts      // of each instruction, by its index
	notable  []instruction // those that control can reach and that do more than compute, load or store, in flow order
	accesses []access      // likewise in flow order
	sizes    map[*check.Symbol]int64
	launch   launch
	trips    map[*flow.Loop][]*scene

	code   diag.Code // of the rule in hand
	budget int       // the steps that it has left
	found  []*finding
}

// spare is the memory of the last function.
type spare struct {
	flow     *flow.Function
	facts    []*facts
	accesses []access
	clocks   []clock // of the timelines of one rule
}

// instruction is an instruction with its facts.
type instruction struct {
	*analysis.Instruction
	*facts
}

// Some rules compare pairs of instructions, or search the graph. They stop when they have used up a budget that
// is linear in the function. A step is about the work of looking at one thread.
const (
	stepsPerInstruction = 400
	leastSteps          = 1 << 22
)

// spend takes steps from the budget, and reports whether there were enough.
func (p *pass) spend(steps int) bool {
	p.budget -= steps
	return p.budget >= 0
}

func newPass(l *linter, graph *analysis.Graph) *pass {
	f := l.spare.flow.Next(graph)
	l.spare.flow = f
	p := &pass{
		linter: l, Function: f, values: f.Values(), chains: f.Chains(),
		kernel: graph.Function.Kernel, sizes: map[*check.Symbol]int64{},
	}
	p.facts = slices.Grow(l.spare.facts[:0], len(graph.Instructions))[:len(graph.Instructions)]
	accesses := 0
	for i := range graph.Instructions {
		p.facts[i] = knownFacts.Get(graph.Instructions[i].Entry, factsOf)
		accesses += len(p.facts[i].accesses)
	}
	p.accesses = slices.Grow(l.spare.accesses[:0], accesses)
	l.spare.facts, l.spare.accesses = p.facts, p.accesses
	for _, b := range f.Order() {
		for i := range b.Instructions {
			in := p.with(&b.Instructions[i])
			if in.isNotable {
				p.notable = append(p.notable, in)
			}
			for a := range in.accesses {
				p.accesses = append(p.accesses, p.newAccess(in, &in.accesses[a]))
			}
		}
	}
	return p
}

func (p *pass) with(in *analysis.Instruction) instruction { return instruction{in, p.facts[in.Index]} }

// writerOf returns the instruction that wrote what in.Refs[ref] reads. It reports false unless
// there is just one, and that has no guard.
func (p *pass) writerOf(in instruction, ref int) (instruction, bool) {
	writer := p.chains.Writer(p.chains.Read(in.Instruction, ref))
	if writer == nil || writer.Guard != nil {
		return instruction{}, false
	}
	return p.with(writer), true
}

// resultOf returns what in writes to its first operand, or [flow.NoDef].
func (p *pass) resultOf(in instruction) flow.Def {
	if r := in.refIn(0); r >= 0 {
		return p.chains.Written(in.Instruction, r)
	}
	return flow.NoDef
}

// refIn returns the index of the first Ref in an operand, or -1.
func (in instruction) refIn(operand int) int {
	for r, ref := range in.Refs {
		if int(ref.Operand) == operand && operand != isa.NoOperand {
			return r
		}
	}
	return -1
}

// has reports whether in has the operand with that label.
func (in instruction) has(label string) bool { return in.Entry.Operand(label) != isa.NoOperand }

// isInVector reports whether the operand of a Ref has others.
func (in instruction) isInVector(ref int) bool {
	operand := in.Refs[ref].Operand
	return ref > 0 && in.Refs[ref-1].Operand == operand || ref+1 < len(in.Refs) && in.Refs[ref+1].Operand == operand
}

// isSource reports whether a Ref is read as an operand.
func isSource(ref analysis.Ref) bool { return ref.Role&isa.RoleRead != 0 && ref.Operand >= 0 }

// lastOf returns the instruction that ends a block, which must have one.
func (p *pass) lastOf(b *analysis.Block) instruction {
	return p.with(&b.Instructions[len(b.Instructions)-1])
}
