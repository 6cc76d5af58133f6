package program

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Op is a case of the interpreter's switch.
type Op uint8

// The operations.
const (
	Skip    Op = iota // does nothing, but its threads or its registers are checked
	Compute           // applies a Func
	Opaque            // gives a hash of its sources
	Clock             // gives a larger number each time
	Memory            // loads, stores or both
	Fence

	// The operations from here on may wait or jump.
	Unknown // may do anything, so the run stops
	Branch
	Switch
	Call
	Return
	Exit
	Trap

	Start   // starts asynchronous work
	Group   // commits such work, waits for it, or both
	Reserve // allocates tensor memory
	Free

	Collective // computes across the lanes of a warp
	SyncWarp
	Barrier
	ClusterBarrier
	Mbarrier // changes an mbarrier
	Poll     // tests the phase of an mbarrier
)

// MayWaitOrJump reports whether the threads that run the operation may not get to the next instruction at once.
func (op Op) MayWaitOrJump() bool { return op >= Unknown }

// Form is what the grammar says of one variant of an instruction.
type Form struct {
	isa.Effects
	Entry    isa.Entry
	Accesses []isa.Access
	Limits   []Limit

	Type    isa.Type   // of its data
	Data    intop.Type // the same, as bits
	IsFloat bool
	Space   isa.Space
	Mode    isa.Modifier
	Combine Func // of an atomic operation or a reduction; nil if it cannot be computed

	// These are operands of barriers, mbarriers and atomic operations, or isa.NoOperand.
	ID, Threads, Count, Phase, State, C int

	op      Op
	integer intop.Op
	funcs   []Func // one for each result; nil if they cannot be computed
}

// Limit is the values that a register may hold as one operand.
type Limit struct {
	Operand int
	Values  []isa.Range
}

var forms astutil.VariantCache[Form]

// FormOf returns the form of an entry. The caller must not change it.
func FormOf(entry isa.Entry) *Form { return forms.Get(entry, newForm) }

func newForm(entry isa.Entry) Form {
	f := Form{
		Effects: entry.Effects(), Entry: entry, Accesses: slices.Collect(entry.Accesses()),
		Type: isa.Type(entry.Modifier(label.Type)), Mode: entry.Modifier(label.Mode),
		ID: entry.Operand(label.Id), Threads: entry.Operand(label.Threads), Count: entry.Operand(label.Count),
		Phase: entry.Operand(label.Phase), State: entry.Operand(label.State), C: entry.Operand(label.C),
		funcs: funcsOf(entry),
	}
	f.Data, f.IsFloat = intop.TypeOf(f.Type), f.Type.IsFloat() || entry.Type(0).IsFloat()
	f.Space = isa.Space(entry.Modifier(label.Space))
	f.integer, _ = intop.Of(entry)
	f.Combine = combiner(f.Combines, f.Type)
	f.op = f.classify()
	if f.SideEffects && entry.Form() != isa.Untyped {
		for i, operand := range entry.Variant().Operands {
			// The hardware reads only the lowest bit of a parity, and compilers rely on that.
			if operand.Values != nil && i != f.Phase && entry.Type(i) != isa.Pred && operand.Shape == isa.ShapeReg && operand.Role == isa.RoleRead {
				f.Limits = append(f.Limits, Limit{i, operand.Values})
			}
		}
	}
	return f
}

var controlOps = map[isa.Control]Op{
	isa.ControlBranch: Branch, isa.ControlIndexed: Switch, isa.ControlCall: Call,
	isa.ControlReturn: Return, isa.ControlExit: Exit, isa.ControlTrap: Trap,
}

var collectives = []isa.Operation{
	isa.OperationShuffle, isa.OperationElect, isa.OperationActiveMask, isa.OperationBallot,
	isa.OperationReduce, isa.OperationAgree, isa.OperationMatchAny, isa.OperationMatchAll,
}

func (f *Form) classify() Op {
	switch {
	case f.Entry.Form() == isa.Untyped, f.Starts == isa.QueueFabric:
		return Unknown
	case f.Control != "":
		return controlOps[f.Control]
	case f.ArrivesAt == isa.BarrierWarp:
		return SyncWarp
	case f.ArrivesAt == isa.BarrierCTA:
		return Barrier
	case f.ArrivesAt == isa.BarrierCluster, f.WaitsAt == isa.BarrierCluster:
		return ClusterBarrier
	case f.WaitsAt == isa.BarrierMbarrier:
		return Poll
	case f.Starts != "" && f.Starts != isa.QueueDetached && f.Starts != isa.QueueTensorLoad:
		// Nothing waits for detached work, and the hardware waits for a tensor load when its result is used.
		return Start
	case f.Commits != "", f.WaitsFor != "":
		return Group
	case f.ReservesTensorMemory:
		return Reserve
	case f.FreesTensorMemory:
		return Free
	case len(f.Accesses) == 0:
	case f.Accesses[0].Object == isa.ObjectMbarrier:
		return Mbarrier
	case f.Accesses[0].Object == "":
		return Memory
	}
	switch {
	case f.Fences != "":
		return Fence
	case slices.Contains(collectives, f.Computes):
		return Collective
	case f.funcs != nil || f.copies():
		return Compute
	}
	return Opaque
}

// isPure reports whether the instruction does nothing but write registers.
func (f *Form) isPure() bool { return f.op == Compute || f.op == Opaque || f.op == Collective }

// copies reports whether the instruction only moves bits between registers.
func (f *Form) copies() bool {
	return f.Computes == isa.OperationCopy || f.Computes == isa.OperationPack || f.Computes == isa.OperationUnpack
}

// Allows reports whether n is among the values, whether it is read as a signed or an unsigned 32-bit number.
func (l Limit) Allows(n int64) bool {
	return slices.ContainsFunc(l.Values, func(r isa.Range) bool { return r.Contains(int64(int32(n))) || r.Contains(int64(uint32(n))) })
}

// String describes the values, as in "a multiple of 32 from 32 to 1024".
func (l Limit) String() string {
	var parts []string
	for _, r := range l.Values {
		switch {
		case r.Min == r.Max:
			parts = append(parts, fmt.Sprint(r.Min))
		case r.Step > 1:
			parts = append(parts, fmt.Sprintf("a multiple of %d from %d to %d", r.Step, r.Min, r.Max))
		default:
			parts = append(parts, fmt.Sprintf("from %d to %d", r.Min, r.Max))
		}
	}
	return phrase.Or(parts)
}
