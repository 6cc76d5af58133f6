// Package program decodes a function for the interpreter in package machine.
//
// Decoding turns names into register slots, selects each operation by the facts of the grammar, and drops the
// instructions whose results cannot affect a check. The result holds nothing of the function's body, so a stream may
// release that.
package program

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Function is a decoded kernel or device function. It never changes, so many runs may share it.
type Function struct {
	Header *ast.Function // its body may have been released

	// Code is laid out so that divergent threads reconverge if those at the lowest index always run first.
	Code []Instr

	Slots     int // the number of registers
	Constants []Constant
	Variables []*Variable     // all the variables that it names
	Locals    []*Variable     // those that are in its frame, sorted by offset
	Callees   []*check.Symbol // the functions that it calls or takes the address of

	Params, Results []Place

	// FrameSize and FrameAlign describe the local memory of one call.
	FrameSize, FrameAlign uint64

	// UsesAxis says which components of the thread index it reads. The index of the lane counts as the first.
	UsesAxis [3]bool

	// HasProducts says that it starts matrix products, which use registers while they run.
	HasProducts bool
}

// Slot is the index of a register in a function's frame.
type Slot int32

// Every function has these two slots.
const (
	Zero Slot = iota // holds 0, and stands for an operand that is absent
	Sink             // takes results that nothing reads
	firstSlot
)

// Instr is a decoded instruction. One instruction of the text may give several.
type Instr struct {
	*Form
	Source

	Op      Op
	Compute Func     // of a Compute instruction
	Integer intop.Op // the same, if it is an operation of that package

	Guard   Slot // Zero if there is none
	Negated bool

	// Steers says that a result, or the data of a store, reaches a branch, an address or an operand of a
	// synchronisation. All other values matter only for telling whether two racing stores are equal.
	Steers bool

	// Polls marks an atomic or volatile load in a loop that the loaded value steers.
	Polls bool

	InLoop bool

	// InJoinBlock marks an instruction in a block with phis. Compilers merge the stores of an early return into such blocks.
	InJoinBlock bool

	// UsesProduct says that it names a register of a matrix product. Moves says that it only copies registers.
	UsesProduct, Moves bool

	// Pointers has bit i set if Dst[i] of a load is used as a pointer to global memory.
	Pointers uint8

	Target int32 // the index in Code that a Branch leads to

	// Dst and Src have the elements of the operands that are written and read. An address gives its base register.
	Dst, Src []Slot
	starts   [spec.MaxOperands + 1]uint8 // where each operand starts in Src

	Addresses []Address // one for each of Form.Accesses
	Jump      *Jump     // of a Switch or a Call
}

// Operand returns the first slot of an operand that is read, or Zero for isa.NoOperand.
func (in *Instr) Operand(i int) Slot {
	if elements := in.Elements(i); len(elements) > 0 {
		return elements[0]
	}
	return Zero
}

// Elements returns the slots of an operand that is read.
func (in *Instr) Elements(i int) []Slot {
	if i == isa.NoOperand {
		return nil
	}
	return in.Src[in.starts[i]:in.starts[i+1]]
}

// Source says where an instruction stands.
type Source struct {
	Span  ast.Span
	Place *lineinfo.Place  // in the program that it was compiled from, or nil
	Node  *ast.Instruction // nil unless [Decoder.KeepsNodes] is set
}

// Address is how an access gets its address from the base register.
type Address struct {
	Space   isa.Space // Generic, Global, Shared, Local or TensorMemory
	Offset  uint64
	Mask    uint64 // of the bits that the base register has
	Skipped uint64 // see isa.Access
}

// Jump has the operands of an indexed branch or a call.
type Jump struct {
	Targets []int32

	Callee        *check.Symbol // nil if Src[0] holds its address
	Args, Results []Place
}

// Place holds an argument or a result. It is a .param variable or else a register.
type Place struct {
	Variable *Variable
	Slot     Slot
}

// Constant is a slot that is filled when the function starts. It holds Bits, plus an address if Variable or Function
// is set, or else the value of Special.
type Constant struct {
	Slot     Slot
	Bits     uint64
	Variable *Variable
	Function *check.Symbol
	Special  *isa.Register
	Axis     int
}

// Variable is a variable or a parameter in memory.
type Variable struct {
	Name        string
	Quoted      func() string // returns its [QuotedName], which is slow to compute
	Span        ast.Span      // of its name in the declaration
	Symbol      check.Symbol  // a copy, to look the variable up in a layout
	Space       isa.Space     // Param only for a kernel's parameter; other .param variables are Local
	Size, Align uint64        // the size is 0 if it is set elsewhere
	IsDynamic   bool          // it is the shared memory whose size the launch gives
	IsPointer   bool          // it is a parameter that is declared with .ptr

	Offset uint64 // in the frame, of a Local variable
	Data   []byte // the start of its initial contents, after which it is zero; nil if the host sets it
}

// QuotedName returns the name of a variable or a function for a message.
// A variable that C++ declares in a function goes by its own name, without that of the function.
func QuotedName(symbol string) string {
	name := analysis.ShortName(symbol)
	if strings.HasPrefix(symbol, "_ZZ") {
		whole := analysis.Demangle(symbol)
		if own := whole[strings.LastIndexByte(whole, ':')+1:]; !strings.ContainsAny(own, "()<>") {
			name = own
		}
	}
	return phrase.Code(name)
}

// IsSystemCall reports whether the driver provides a function. Of those, only [AssertFail] affects the block.
func IsSystemCall(name string) bool {
	return name == "vprintf" || name == "malloc" || name == "free" || name == AssertFail
}

// AssertFail is the function that a failed assertion calls.
const AssertFail = "__assertfail"

// FrameGap is the least distance between two variables of a frame, so that an access past one does not land in the next.
const FrameGap = 16

// A generic address of shared or local memory is its offset in one of these windows.
// In the other state spaces, a generic address is the same as a specific one.
const (
	LocalWindow  = 0xD000_0000
	SharedWindow = 0xE000_0000
	WindowSize   = 0x1000_0000

	// RankShift is where a shared address has the rank of its block in the cluster.
	RankShift = 24
)
