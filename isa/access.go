package isa

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Access describes how an instruction reads or writes the memory that one of its operands refers to.
// The access is asynchronous if [Effects.Starts] is set for the instruction.
type Access struct {
	Operand       int
	Loads, Stores bool
	Space         Space  // the state space of the address
	Object        Object // what the operand refers to, or "" for plain data

	// Bytes is how many bytes one thread accesses, and Align is what its address must be a multiple of.
	// Each is 0 if the mnemonic does not determine it. BytesOperand or AlignOperand may then name the operand that does.
	Bytes, Align               int
	BytesOperand, AlignOperand int

	// LimitOperand is the operand that may shorten the access at run time, or [NoOperand]. If that is an integer
	// register, it holds the number of bytes. If it is a predicate, nothing is accessed when it is true.
	LimitOperand int

	// Skipped has bit i set if the byte at offset i is left alone, because its element of the vector is "_".
	// Bytes does not count those. Only an instruction knows its elements, so Skipped is 0 in an [Entry].
	Skipped uint64

	// DataOperand is the operand that is stored, or that an atomic operation combines with the memory.
	// It is [NoOperand] for a load, and for a copy from other memory.
	DataOperand int

	// Lanes is how many lanes of the warp, counted from lane 0, give an address. It is 0 if all do.
	Lanes int

	Atomic   bool // it does not race with other atomic accesses
	Volatile bool
	Proxy    Fence // the fence that orders it with ordinary accesses, if it goes through a proxy

	within []string
}

// TensorMemory is the [Access.Space] of the tensor cores' own memory, which has no variables and no modifier.
const TensorMemory Space = "tmem"

// Object is the kind of thing that an operand refers to, when that is not plain data at an address.
type Object string

// The objects. Only an mbarrier is at an address of the access's state space.
const (
	ObjectMbarrier   Object = "an mbarrier"
	ObjectDescriptor Object = "a descriptor" // of a matrix in shared memory
	ObjectTensor     Object = "a tensor"     // a tensor map and coordinates
	ObjectTexture    Object = "a texture"
	ObjectSurface    Object = "a surface"
	ObjectEndpoint   Object = "an endpoint" // of the fabric
)

// Reaches reports whether the access can touch memory in the given state space. Some instructions allow a generic
// address to point into only certain spaces.
func (a Access) Reaches(space Space) bool {
	if a.Space != Generic {
		return a.Space.Base() == space.Base()
	}
	return a.within == nil || slices.Contains(a.within, string(space.Base()))
}

// accessDraft collects the facts about one operand's access. A later fact overrides an earlier one.
type accessDraft struct {
	Access
	use          spec.Use
	space, limit string
	bytes, align *spec.Amount
	lanes        *spec.Amount
	data         string
}

func (d *accessDraft) apply(m *spec.Memory) {
	switch {
	case m.Use != "":
		d.use = m.Use
	case m.Bytes != nil:
		d.bytes = m.Bytes
	case m.Align != nil:
		d.align = m.Align
	case m.Limit != "":
		d.limit = m.Limit
	case m.Lanes != nil:
		d.lanes = m.Lanes
	case m.Data != "":
		d.data = m.Data
	case m.Space != "":
		d.space = m.Space
	case m.Within != nil:
		d.within = m.Within
	case m.Object != "":
		d.Object = Object(m.Object)
	case m.Proxy != "":
		d.Proxy = Fence(m.Proxy)
	default:
		d.Atomic, d.Volatile = d.Atomic || m.Atomic, d.Volatile || m.Volatile
	}
}

// addAccess turns the collected facts into an Access of operand i, unless that operand accesses no memory.
func (v *Variant) addAccess(i int, d accessDraft) {
	if d.use == "" || d.use == spec.NotAccessed {
		return
	}
	a := d.Access
	a.Operand, a.Loads, a.Stores = i, d.use != spec.Stored, d.use != spec.Loaded
	switch spaces := v.Operands[i].Spaces; {
	case d.space == string(TensorMemory):
		a.Space = TensorMemory
	case d.space != "":
		a.Space = Space(v.literalOrSlot(d.space))
	case spaces != nil:
		a.Space = spaces[0]
	}
	a.Bytes, a.BytesOperand = v.amount(d.bytes)
	a.Align, a.AlignOperand = v.amount(d.align)
	a.Lanes, _ = v.amount(d.lanes)
	a.DataOperand = v.Operand(d.data)
	a.LimitOperand = v.Operand(d.limit)
	if d.align != nil && d.align.Formula == nil && d.align.Operand == "" {
		a.Align, a.AlignOperand = a.Bytes, a.BytesOperand
	}
	v.Accesses = append(v.Accesses, a)
	v.Effects.SideEffects = v.Effects.SideEffects || a.Stores || a.Atomic || a.Volatile
}

// amount returns either the number that a formula gives, or the index of the operand that holds the number.
func (v *Variant) amount(a *spec.Amount) (n, operand int) {
	if a == nil {
		return 0, NoOperand
	}
	return v.evaluate(a.Formula), v.Operand(a.Operand)
}
