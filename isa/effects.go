package isa

import "github.com/ptxpeg/ptxpeg/internal/spec"

// Effects is what an instruction does besides reading and writing its operands; [Access] covers memory.
// A field of type int holds the index of an operand, or [NoOperand].
type Effects struct {
	// SideEffects is set if the instruction must be kept even when nothing uses its results. That is true of control flow,
	// stores, volatile and ordered accesses, barriers, fences, collectives and all asynchronous instructions.
	SideEffects bool

	Control Control
	Target  int // the operand that names the label, the list of labels or the callee

	ReadsCarry, WritesCarry bool
	ReadsResults            bool // it reads the function's results, as a return does

	Together Threads // the threads that must all execute it
	Mask     int     // the operand that names them, for [ThreadsInMask]

	ArrivesAt, WaitsAt Barrier
	SetsUp             int  // the operand that says how many arrivals a new mbarrier expects
	ExpectsBytes       int  // the operand that adds to the bytes that an mbarrier expects
	CompletesBytes     int  // the operand that takes away from those bytes
	AddsArrival        bool // its mbarrier expects one more arrival in this phase, which cancels the one that it signals
	DropsArrivals      bool // its mbarrier expects that many fewer arrivals in all later phases

	// Releases says that a thread which synchronises with this instruction sees the accesses before it. Acquires says
	// that the accesses after it see those of a thread that it synchronises with. A relaxed operation does neither.
	Releases, Acquires bool

	InvolvesPeers bool // other CTAs of the cluster take part, whatever its addresses are

	Starts       Queue // it is asynchronous: its accesses happen, and its results arrive, later
	Commits      Queue // it closes the group of the work that was started so far
	WaitsFor     Queue
	Pending      int   // the operand that says how many of the latest groups may stay pending
	OnlyReads    bool  // WaitsFor waits only until the work has read its sources
	SignalsAfter Queue // an mbarrier gets an arrival when the work that was started so far is done

	Fences     Fence
	NeedsFence Fence // the fence that is required between it and earlier writes of its registers

	ReservesTensorMemory, FreesTensorMemory, EndsReserving bool

	Computes Operation
	Combines Operation // how an atomic operation or a reduction makes one value of two
	Result   Spread
}

// NoOperand stands for an operand that an instruction does not have.
const NoOperand = -1

// Control says where a thread goes after an instruction. The empty Control means that it falls through to the next
// instruction. A thread also falls through whenever the guard is false.
type Control string

// The kinds of control transfer.
const (
	ControlBranch  Control = "branch"         // to a label
	ControlIndexed Control = "indexed branch" // to one of a list of labels
	ControlCall    Control = "call"
	ControlReturn  Control = "return"
	ControlExit    Control = "exit" // the thread ends
	ControlTrap    Control = "trap" // the kernel is aborted
)

// Threads is a group of threads that must run an instruction together. It is empty if a thread may run it alone.
type Threads string

// The groups.
const (
	ThreadsInMask    Threads = "mask"
	ThreadsWarp      Threads = "warp"
	ThreadsWarpgroup Threads = "warpgroup"
)

// Barrier is a kind of synchronisation point. After it, the threads see each other's earlier stores.
type Barrier string

// The barriers.
const (
	BarrierWarp     Barrier = "warp barrier"
	BarrierCTA      Barrier = "CTA barrier"
	BarrierCluster  Barrier = "cluster barrier"
	BarrierMbarrier Barrier = "mbarrier" // a wait may time out, and its result says whether it did
)

// Queue is a kind of asynchronous work. Each kind is committed and waited for apart from the others.
type Queue string

// The queues.
const (
	QueueCopy        Queue = "small copies"
	QueueBulk        Queue = "bulk copies"
	QueueMbarrier    Queue = "mbarrier work" // it signals its own mbarrier when it is done
	QueueWarpgroup   Queue = "warpgroup products"
	QueueTensorLoad  Queue = "tensor loads"
	QueueTensorStore Queue = "tensor stores"
	QueueTensorCore  Queue = "tensor work"
	QueueFabric      Queue = "fabric work"
	QueueDetached    Queue = "detached work" // nothing waits for it
)

// Fence is the kind of access that a fence orders.
type Fence string

// The fences. A proxy is another path to the same memory.
const (
	FenceMemory         Fence = "memory"
	FenceAsyncProxy     Fence = "async proxy"
	FenceAliasProxy     Fence = "alias proxy"
	FenceTensormapProxy Fence = "tensormap proxy"
	FenceFabricProxy    Fence = "fabric proxy"
	FenceMbarrierInit   Fence = "mbarrier set-up"
	FenceWarpgroup      Fence = "warpgroup registers"
	FenceTensorCore     Fence = "tensor work"
)

// Operation is the function that an instruction computes from its source operands, taken in order. Only simple functions
// have one. Each operand is read as its own type. An integer result wraps around to its type, and a floating-point
// result is rounded or approximated as the modifiers say.
type Operation string

// The operations.
const (
	OperationCopy        Operation = "copy"   // also of an address; a vector register is packed or unpacked
	OperationPack        Operation = "pack"   // the first element is the lowest
	OperationUnpack      Operation = "unpack" // likewise
	OperationConvert     Operation = "convert"
	OperationAdd         Operation = "add"
	OperationSub         Operation = "sub"
	OperationMul         Operation = "mul"
	OperationMulHigh     Operation = "mul high"
	OperationMulAdd      Operation = "mul add"
	OperationDiv         Operation = "div"
	OperationRem         Operation = "rem"
	OperationNeg         Operation = "neg"
	OperationAbs         Operation = "abs"
	OperationMin         Operation = "min"
	OperationMax         Operation = "max"
	OperationAnd         Operation = "and"
	OperationOr          Operation = "or"
	OperationXor         Operation = "xor"
	OperationNot         Operation = "not"
	OperationShiftLeft   Operation = "shift left"
	OperationShiftRight  Operation = "shift right"
	OperationExtract     Operation = "extract" // a bit field, by its start and its width
	OperationInsert      Operation = "insert"  // the first source into a bit field of the second
	OperationCompare     Operation = "compare" // by the modifier in the slot Cmp; a second result is the opposite
	OperationSelect      Operation = "select"  // the first if the third is true, and else the second
	OperationToGeneric   Operation = "to generic"
	OperationFromGeneric Operation = "from generic"
	OperationInSpace     Operation = "in space"     // whether a generic address lies in the instruction's state space
	OperationPeerAddress Operation = "peer address" // the same shared address in another CTA
	OperationShuffle     Operation = "shuffle"      // the first, as another thread of the warp has it
	OperationElect       Operation = "elect"        // the predicate is true in one thread

	OperationMulHighAdd        Operation = "mul high add"
	OperationMul24             Operation = "mul 24"     // of the low 24 bits of each factor
	OperationMulAdd24          Operation = "mul add 24" // likewise
	OperationAddWithCarry      Operation = "add with carry"
	OperationSubWithBorrow     Operation = "sub with borrow"
	OperationReciprocal        Operation = "reciprocal"
	OperationSquareRoot        Operation = "square root"
	OperationCountOnes         Operation = "count ones"
	OperationCountLeadingZeros Operation = "count leading zeros"
	OperationFindHighestBit    Operation = "find highest bit" // that differs from the sign
	OperationFindNthBit        Operation = "find nth bit"
	OperationReverseBits       Operation = "reverse bits"
	OperationExtend            Operation = "extend"   // the low bits of the first, as many as the second says
	OperationBitMask           Operation = "bit mask" // by its start and its width
	OperationLogicalNot        Operation = "logical not"
	OperationTruthTable        Operation = "truth table" // the fourth is the table of a function of three bits
	OperationFunnelShift       Operation = "funnel shift"
	OperationPermute           Operation = "permute"             // the third selects four bytes of the first two
	OperationSelectBySign      Operation = "select by sign"      // the first unless the third is negative
	OperationCompareAndCombine Operation = "compare and combine" // with the third, by the modifier in the slot BoolOp
	OperationSet               Operation = "set"                 // the same, giving all ones or 1.0 for true

	// These are computed across the threads of a warp.
	OperationActiveMask Operation = "active mask"
	OperationBallot     Operation = "ballot"
	OperationReduce     Operation = "reduce"    // by [Effects.Combines]
	OperationAgree      Operation = "agree"     // whether all threads have the same value
	OperationMatchAny   Operation = "match any" // the mask of the threads that have the same value
	OperationMatchAll   Operation = "match all" // the whole mask if they all agree, and otherwise 0

	// These only combine a value with memory.
	OperationIncrement      Operation = "increment" // which wraps to 0 after the value
	OperationDecrement      Operation = "decrement" // which wraps from 0 to the value
	OperationExchange       Operation = "exchange"
	OperationCompareAndSwap Operation = "compare and swap"
)

// Spread is the uniformity of a value: "per warp" means that each warp may have its own. It is empty for a result that
// depends only on the instruction's sources and on the memory that it loads.
type Spread string

// The spreads, from the most uniform to the least.
const (
	PerGrid    Spread = "per grid"
	PerCluster Spread = "per cluster"
	PerCTA     Spread = "per CTA"
	PerWarp    Spread = "per warp"
	PerThread  Spread = "per thread"
	PerRead    Spread = "per read" // it may change each time that it is read, like a clock
)

// noEffects is the Effects of an instruction that only computes.
func noEffects() Effects {
	return Effects{Target: NoOperand, Mask: NoOperand, SetsUp: NoOperand, ExpectsBytes: NoOperand, CompletesBytes: NoOperand, Pending: NoOperand}
}

func (v *Variant) applyEffect(effect *spec.Effect) {
	e, operand := &v.Effects, v.Operand(effect.Operand)
	switch effect.Verb {
	case spec.BranchesTo:
		e.Control, e.Target = ControlBranch, operand
	case spec.BranchesThrough:
		e.Control, e.Target = ControlIndexed, operand
	case spec.Calls:
		e.Control, e.Target = ControlCall, operand
	case spec.Returns:
		e.Control = ControlReturn
	case spec.EndsThread:
		e.Control = ControlExit
	case spec.Traps:
		e.Control = ControlTrap
	case spec.ReadsCarry:
		e.ReadsCarry = true
	case spec.WritesCarry:
		e.WritesCarry = true
	case spec.ReadsResults:
		e.ReadsResults = true
	case spec.RunsWith:
		e.Together = Threads(effect.Word)
	case spec.RunsWithMask:
		e.Together, e.Mask = ThreadsInMask, operand
	case spec.ArrivesAt:
		e.ArrivesAt = Barrier(effect.Word)
	case spec.WaitsAt:
		e.WaitsAt = Barrier(effect.Word)
	case spec.Starts:
		e.Starts = Queue(effect.Word)
	case spec.Commits:
		e.Commits = Queue(effect.Word)
	case spec.WaitsFor:
		e.WaitsFor = Queue(effect.Word)
	case spec.WaitsForReads:
		e.OnlyReads = true
	case spec.LeavesPending:
		e.Pending = operand
	case spec.SignalsAfter:
		e.SignalsAfter = Queue(effect.Word)
	case spec.Fences:
		e.Fences = Fence(effect.Word)
	case spec.NeedsFence:
		e.NeedsFence = Fence(effect.Word)
	case spec.Reserves:
		e.ReservesTensorMemory = true
	case spec.Frees:
		e.FreesTensorMemory = true
	case spec.StopsReserving:
		e.EndsReserving = true
	case spec.ExpectsBytes:
		e.ExpectsBytes = operand
	case spec.ExpectsArrivals:
		e.SetsUp = operand
	case spec.CompletesBytes:
		e.CompletesBytes = operand
	case spec.AddsArrival:
		e.AddsArrival = true
	case spec.DropsArrivals:
		e.DropsArrivals = true
	case spec.Releases:
		e.Releases = true
	case spec.Acquires:
		e.Acquires = true
	case spec.InvolvesPeers:
		e.InvolvesPeers = true
	case spec.CombinesBy:
		e.Combines = Operation(effect.Word)
	case spec.Computes:
		e.Computes = Operation(effect.Word)
	case spec.ResultIs:
		e.Result = Spread(effect.Word)
	}
	e.SideEffects = e.SideEffects || !effect.Verb.IsPure()
}
