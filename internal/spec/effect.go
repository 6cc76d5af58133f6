package spec

// Effect is one thing that an instruction does besides reading and writing its operands.
type Effect struct {
	Verb    Verb
	Word    string // the value of a constant of package isa, if the verb takes one
	Operand string // a label, if it takes one
}

// Verb is the phrase that an [Effect] starts with.
type Verb string

// The verbs. [Verbs] says what follows each.
const (
	BranchesTo      Verb = "branches to"
	BranchesThrough Verb = "branches through"
	Calls           Verb = "calls"
	Returns         Verb = "returns"
	EndsThread      Verb = "ends the thread"
	Traps           Verb = "traps"
	ReadsCarry      Verb = "reads carry"
	WritesCarry     Verb = "writes carry"
	ReadsResults    Verb = "reads results"
	HasEffects      Verb = "has effects"
	RunsWith        Verb = "runs with the"
	RunsWithMask    Verb = "runs with those in"
	ArrivesAt       Verb = "arrives at"
	WaitsAt         Verb = "waits at"
	Starts          Verb = "starts"
	Commits         Verb = "commits"
	WaitsFor        Verb = "waits for"
	WaitsForReads   Verb = "waits only for reads"
	LeavesPending   Verb = "leaves pending"
	SignalsAfter    Verb = "signals after"
	Fences          Verb = "fences"
	NeedsFence      Verb = "follows a fence of"
	Reserves        Verb = "reserves tensor memory"
	Frees           Verb = "frees tensor memory"
	StopsReserving  Verb = "stops reserving tensor memory"
	ExpectsBytes    Verb = "expects the bytes of"
	ExpectsArrivals Verb = "expects the arrivals of"
	CompletesBytes  Verb = "completes the bytes of"
	AddsArrival     Verb = "adds an arrival"
	DropsArrivals   Verb = "drops its arrivals"
	Releases        Verb = "releases"
	Acquires        Verb = "acquires"
	InvolvesPeers   Verb = "involves other CTAs"
	CombinesBy      Verb = "combines by"
	Computes        Verb = "computes"
	ResultIs        Verb = "result is"
)

// AnOperand stands in [Verbs] for the label of an operand.
const AnOperand = "operand"

// Verbs maps each verb to the kind of its argument. That is "" for none, [AnOperand], or the name of the type in
// package isa whose constants it takes.
func Verbs() map[Verb]string {
	return map[Verb]string{
		BranchesTo: AnOperand, BranchesThrough: AnOperand, Calls: AnOperand, Returns: "", EndsThread: "", Traps: "",
		ReadsCarry: "", WritesCarry: "", ReadsResults: "", HasEffects: "",
		RunsWith: "Threads", RunsWithMask: AnOperand, ArrivesAt: "Barrier", WaitsAt: "Barrier",
		Starts: "Queue", Commits: "Queue", WaitsFor: "Queue", SignalsAfter: "Queue",
		WaitsForReads: "", LeavesPending: AnOperand, Fences: "Fence", NeedsFence: "Fence",
		Reserves: "", Frees: "", StopsReserving: "", ExpectsBytes: AnOperand, ExpectsArrivals: AnOperand,
		CompletesBytes: AnOperand, AddsArrival: "", DropsArrivals: "", Releases: "", Acquires: "", InvolvesPeers: "",
		CombinesBy: "Operation", Computes: "Operation", ResultIs: "Spread",
	}
}

// Memory is one fact about the memory that an operand refers to. Exactly one field is set.
type Memory struct {
	Use      Use
	Bytes    *Amount  // the size of the access
	Align    *Amount  // what the address must be a multiple of
	Lanes    *Amount  // how many lanes of the warp give an address
	Data     string   // the label of the operand that is stored
	Limit    string   // the label of the operand that may shorten the access
	Space    string   // a state space or a slot, where that is not what the operand's "in" says
	Within   []string // the state spaces, or slots, that a generic address may point into
	Object   string   // the value of an isa.Object
	Proxy    string   // the value of an isa.Fence
	Atomic   bool
	Volatile bool
}

// Use is what an instruction does with the memory that an operand refers to.
type Use string

// The uses.
const (
	Loaded      Use = "loaded"
	Stored      Use = "stored"
	Modified    Use = "modified"
	NotAccessed Use = "not accessed"
)

// Amount is a number of bytes, or of lanes. With no field set, it is the size of the access.
type Amount struct {
	Formula []Step
	Operand string // the label of the operand that holds it
}

// IsPure reports whether v only describes results, so that it does not keep an unused instruction alive.
func (v Verb) IsPure() bool {
	return v == ReadsCarry || v == WritesCarry || v == CombinesBy || v == Computes || v == ResultIs
}

// IsControl reports whether v says where a thread goes next.
func (v Verb) IsControl() bool {
	return v == BranchesTo || v == BranchesThrough || v == Calls || v == Returns || v == EndsThread || v == Traps
}
