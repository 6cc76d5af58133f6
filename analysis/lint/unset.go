package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// unsetFinder follows the registers that nothing has written through the values that are computed from them.
// Compilers leave registers unwritten on purpose, for padding and for values that one path does not need.
// A value therefore counts only if it is garbage on every path, and only where it has a consequence.
//
// This is an optimistic data-flow analysis over the def-use chains, as in sparse constant propagation.
type unsetFinder struct {
	*pass
	origins []origin // for each Def
}

// origin says where the garbage in a value comes from. It is one more than the index of an unwritten register,
// or else one of these constants.
type origin int32

const (
	unvisited origin = 0
	isSet     origin = -1
)

// maxSweeps bounds the passes over a function with loops. The rule gives up on one that needs more.
const maxSweeps = 12

func findUnset(p *pass) {
	u := unsetFinder{pass: p}
	for _, register := range p.Liveness().In(p.Graph.Blocks[0]) {
		if sym := p.Graph.Names[register].Symbol; sym != nil && (sym.Owner == nil || sym.IsParameter()) {
			continue
		}
		if u.origins == nil {
			u.origins = make([]origin, p.chains.Len())
			copy(u.origins, slices.Repeat([]origin{isSet}, len(p.Graph.Names)))
		}
		u.origins[register] = origin(register + 1)
	}
	// An instruction that the grammar lacks may write any of its operands.
	if u.origins == nil || slices.ContainsFunc(p.instructions, func(in instruction) bool { return in.Entry.Form() == isa.Untyped }) {
		return
	}
	for range maxSweeps {
		if !u.sweep() {
			u.findConsequences()
			return
		}
	}
}

// sweep propagates origins through all blocks once. It reports whether another sweep is needed.
func (u *unsetFinder) sweep() (changed bool) {
	update := func(d flow.Def, from origin) {
		if u.origins[d] != isSet && (from == isSet || u.origins[d] == unvisited) && from != unvisited {
			u.origins[d], changed = from, true
		}
	}
	for _, b := range u.Order() {
		for phi := range u.chains.Merges(b) {
			for _, input := range u.chains.Inputs(phi) {
				update(phi, u.origins[input])
			}
		}
		for i := range b.Instructions {
			in := withFacts(&b.Instructions[i])
			from := u.originOfResult(in)
			for r, ref := range in.Refs {
				if ref.Role&isa.RoleWritten == 0 {
					continue
				}
				update(u.chains.Written(in.Instruction, r), from)
				if in.Guard != nil {
					update(u.chains.Written(in.Instruction, r), u.originAt(in, r))
				}
			}
		}
	}
	return changed && len(u.Loops()) > 0
}

func (u *unsetFinder) originAt(in instruction, ref int) origin {
	return u.origins[u.chains.Read(in.Instruction, ref)]
}

// originOfResult says which unwritten register spoils the results of an instruction. Garbage in any source spoils
// arithmetic. Logic and packing can mask garbage out, so there all the sources must be garbage.
func (u *unsetFinder) originOfResult(in instruction) origin {
	from, facts, class := isSet, in.facts, in.Entry.Form().Class()
	operand := in.Entry.Operand
	switch {
	case facts.NeedsFence != "":
		// A matrix product reads its accumulator only if it is told to.
		if keeps, ok := u.values.Operand(in.Instruction, operand(label.ScaleD)).Constant(); ok && keeps != 0 {
			from = u.originOfAny(in, operand(label.D))
		}
	case len(facts.Accesses) > 0: // what is loaded counts as set
	case class == isa.ClassTensor:
		from = u.originOfAny(in, operand(label.C), operand(label.A), operand(label.B))
	case facts.Together == isa.ThreadsInMask, facts.Computes == isa.OperationShuffle: // an old shuffle has no mask
		from = u.originOfAny(in, operand(label.A), operand(label.B))
	case facts.Computes == isa.OperationSelect:
		if from = u.originOfAny(in, 3); from == isSet && u.originOfAny(in, 1) != isSet {
			from = u.originOfAny(in, 2)
		}
	case facts.SideEffects || cancelsItself(in):
	case facts.Computes == isa.OperationShiftLeft || facts.Computes == isa.OperationShiftRight:
		if from = u.originOfSources(in, false); from == isSet {
			from = u.originOfAny(in, 2)
		}
	default:
		isArithmetic := class == isa.ClassArithmetic && facts.Computes != isa.OperationInsert || class == isa.ClassCompare
		if isArithmetic || facts.Computes == isa.OperationXor {
			from = u.originOfSources(in, true)
		} else if !slices.ContainsFunc(in.Operands, func(e ast.Expr) bool { return ast.ShapeOf(e) == isa.ShapeImm }) {
			from = u.originOfSources(in, false)
		}
	}
	// The garbage may cancel, or be multiplied by 0.
	if from != isSet && u.resultOf(in) != flow.NoDef && u.values.Of(u.resultOf(in)).Rest().ID == 0 {
		return isSet
	}
	return from
}

// cancelsItself reports whether an instruction is an idiom such as "xor x, x, x".
func cancelsItself(in instruction) bool {
	a, b, operation := in.refIn(len(in.Operands)-2), in.refIn(len(in.Operands)-1), in.facts.Computes
	cancels := operation == isa.OperationXor || operation == isa.OperationSub || operation == isa.OperationCompare
	return cancels && a >= 0 && b >= 0 && in.Refs[a].Name == in.Refs[b].Name
}

func (u *unsetFinder) originOfSources(in instruction, anyWillDo bool) origin {
	from := isSet
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleRead == 0 || ref.Operand == analysis.GuardOperand {
			continue
		}
		if source := u.originAt(in, r); source != isSet {
			from = source
		} else if !anyWillDo {
			return isSet
		}
	}
	return from
}

// originOfAny returns the origin of the first of some operands in which all the registers are garbage.
// A vector with only some garbage has padding.
func (u *unsetFinder) originOfAny(in instruction, operands ...int) origin {
	for _, operand := range operands {
		from := isSet
		for r := in.refIn(operand); r >= 0 && r < len(in.Refs) && int(in.Refs[r].Operand) == operand; r++ {
			if from = u.originAt(in, r); from == isSet {
				break
			}
		}
		if from != isSet {
			return from
		}
	}
	return isSet
}

// findConsequences reports garbage that steers an instruction, or that is stored where other threads can read it.
func (u *unsetFinder) findConsequences() {
	for _, in := range u.instructions {
		if u.chains.Guard(in.Instruction) != flow.NoDef {
			u.check(in, u.originAt(in, 0), "decides whether this runs")
		}
		if in.facts.Control == isa.ControlIndexed {
			u.check(in, u.originOfAny(in, 0), "decides where this branches")
		}
		if in.facts.Control == isa.ControlCall {
			u.check(in, u.originOfAny(in, in.facts.Target), "decides what this calls")
		}
		u.check(in, u.originOfAny(in, in.facts.Mask), "decides which threads take part")
		for _, limit := range in.facts.Limits {
			u.check(in, u.originOfAny(in, limit.Operand), "decides what this does")
		}
		for _, a := range in.facts.Accesses {
			for r, ref := range in.Refs {
				if int(ref.Operand) == a.Operand {
					u.check(in, u.originAt(in, r), "decides this address")
				}
			}
		}
	}
	for _, a := range u.accesses {
		// A thread's own memory holds the padding of its structures.
		if space, _ := a.address.Space(); a.Space.Base() != isa.Param && a.Space != isa.Local && space != isa.Local {
			u.check(a.in, u.originOfAny(a.in, a.DataOperand), "is stored here")
		}
	}
}

func (u *unsetFinder) check(in instruction, from origin, consequence string) {
	if from == isSet || from == unvisited {
		return
	}
	name := u.Graph.Names[from-1]
	what := phrase.Code(name.String())
	if !slices.ContainsFunc(in.Refs, func(ref analysis.Ref) bool { return ref.Name == int32(from-1) }) {
		what = "a value computed from " + what
	}
	f := u.warn(in, isa.NoOperand, name.String(), "%s, which nothing has written, %s; it may hold anything", what, consequence)
	if name.Symbol != nil {
		f.note(name.Symbol.Ident, "%s is declared here", phrase.Code(name.String()))
	}
}
