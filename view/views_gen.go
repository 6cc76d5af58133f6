// Code generated from ptx.peg; DO NOT EDIT.

package view

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Abs is a view of abs: take the absolute value.
type Abs struct {
	*ast.Instruction

	Type isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32 .f64 .s16 .s32 …
	Ftz  bool     // .ftz
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Abs) view() {}

func (v *Abs) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Ftz":
			v.Ftz = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Activemask is a view of activemask: find which threads of the warp are active.
type Activemask struct {
	*ast.Instruction

	Type isa.Type // .b32
	D    ast.Expr // Reg
}

func (Activemask) view() {}

func (v *Activemask) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		}
	}
	return true
}

// Add is a view of add: add two values.
type Add struct {
	*ast.Instruction

	Type      isa.Type     // .bf16 .bf16x2 .e4m3x4 .e5m2x4 .f16 .f16x2 .f32 .f32x2 …
	Sat       bool         // .sat
	Carry     bool         // .cc
	Rnd       isa.Modifier // .rm .rn .rp .rz; optional
	Ftz       bool         // .ftz
	AType     isa.Type     // .bf16 .bf16x2 .e2m1p4x4 .e2m1x4 .e2m3x4 .e3m2x4 .e4m3x4 .e5m2x4 …; optional
	BType     isa.Type     // .f32x2; optional
	SatFinite bool         // .satfinite
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset
	B         ast.Expr     // Reg, Imm, Offset
}

func (Add) view() {}

func (v *Add) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Carry":
			v.Carry = true
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "SatFinite":
			v.SatFinite = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Addc is a view of addc: add two values and the carry flag.
type Addc struct {
	*ast.Instruction

	Carry bool     // .cc
	Sat   bool     // .sat
	Type  isa.Type // .s16 .s32 .s64 .u16 .u32 .u64
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	B     ast.Expr // Reg, Imm, Offset
}

func (Addc) view() {}

func (v *Addc) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Carry":
			v.Carry = true
		case "Sat":
			v.Sat = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Alloca is a view of alloca: reserve local memory in the current stack frame.
type Alloca struct {
	*ast.Instruction

	Type  isa.Type // .u32 .u64
	Ptr   ast.Expr // Reg
	Size  ast.Expr // Reg, Imm, Offset
	Align ast.Expr // Imm; optional
}

func (Alloca) view() {}

func (v *Alloca) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Ptr":
			v.Ptr = x
		case "Size":
			v.Size = x
		case "Align":
			v.Align = x
		}
	}
	return true
}

// And is a view of and: take the bitwise AND.
type And struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
	B    ast.Expr // Reg, Imm, Offset, Not
}

func (And) view() {}

func (v *And) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Applypriority is a view of applypriority: reset the eviction priority of a cache line.
type Applypriority struct {
	*ast.Instruction

	Space    isa.Space    // .global; optional
	Priority bool         // .L2::evict_normal
	Addr     *ast.Address // Address
	Size     ast.Expr     // Imm
}

func (Applypriority) view() {}

func (v *Applypriority) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Priority":
			v.Priority = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Size":
			v.Size = x
		}
	}
	return true
}

// ApplypriorityAsyncBulk is a view of applypriority.async.bulk: start to reset the eviction priority of a range of bytes.
type ApplypriorityAsyncBulk struct {
	*ast.Instruction

	Space      isa.Space    // .global; optional
	Completion bool         // .bulk_group
	Priority   bool         // .L2::evict_normal
	Addr       *ast.Address // Address
	Size       ast.Expr     // Reg, Imm, Offset
}

func (ApplypriorityAsyncBulk) view() {}

func (v *ApplypriorityAsyncBulk) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = true
		case "Priority":
			v.Priority = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Size":
			v.Size = x
		}
	}
	return true
}

// ApplypriorityAsyncBulkTensor is a view of applypriority.async.bulk.tensor: start to reset the eviction priority of a tile of a tensor.
type ApplypriorityAsyncBulkTensor struct {
	*ast.Instruction

	Dim        isa.Modifier // .1d .2d .3d .4d .5d
	Space      isa.Space    // .global; optional
	Completion bool         // .bulk_group
	Mode       isa.Modifier // .im2col .im2col::w .im2col::w::128 .tile .tile::gather4; optional
	Priority   bool         // .L2::evict_normal
	NewBase    bool         // .override::global_address
	NewShape   isa.Modifier // .override::global_dim .override::global_dim_stride; optional
	Tensor     *ast.Coords  // Coords
	Im2col     *ast.Vector  // Vector; optional
}

func (ApplypriorityAsyncBulkTensor) view() {}

func (v *ApplypriorityAsyncBulkTensor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Dim":
			v.Dim = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = true
		case "Mode":
			v.Mode = c.Modifier
		case "Priority":
			v.Priority = true
		case "NewBase":
			v.NewBase = true
		case "NewShape":
			v.NewShape = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Tensor":
			v.Tensor = x.(*ast.Coords)
		case "Im2col":
			v.Im2col = x.(*ast.Vector)
		}
	}
	return true
}

// Atom is a view of atom: update a value in memory atomically, and return the old one.
type Atom struct {
	*ast.Instruction

	Sem       isa.Modifier // .acq_rel .acquire .relaxed .release; optional
	Scope     isa.Modifier // .cluster .cta .gpu .sys; optional
	Space     isa.Space    // .global .shared .shared::cluster .shared::cta; optional
	Operation isa.Modifier // .add .and .cas .dec .exch .inc .max .min …
	Hint      bool         // .L2::cache_hint
	Type      isa.Type     // .b128 .b16 .b32 .b64 .bf16 .bf16x2 .f16 .f16x2 …
	NoFtz     bool         // .noftz
	Vec       isa.Modifier // .v2 .v4 .v8; optional
	D         ast.Expr     // Reg, Sink, Vector
	Addr      *ast.Address // Address, Unified
	B         ast.Expr     // Reg, Imm, Offset, Vector
	Policy    ast.Expr     // Reg, Imm, Offset; optional
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Atom) view() {}

func (v *Atom) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Operation":
			v.Operation = c.Modifier
		case "Hint":
			v.Hint = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "NoFtz":
			v.NoFtz = true
		case "Vec":
			v.Vec = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		case "Policy":
			v.Policy = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Bar is a view of bar: meet at a barrier of the CTA, with the threads of each warp in step.
type Bar struct {
	*ast.Instruction

	Cta       bool         // .cta
	Mode      isa.Modifier // .arrive .red .sync
	Operation isa.Modifier // .and .or .popc; optional
	Type      isa.Type     // .pred .u32; optional
	Id        ast.Expr     // Reg, Imm, Offset
	Threads   ast.Expr     // Reg, Imm, Offset; optional
	D         ast.Expr     // Reg; optional
	C         ast.Expr     // Reg, Imm, Not; optional
}

func (Bar) view() {}

func (v *Bar) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Cta":
			v.Cta = true
		case "Mode":
			v.Mode = c.Modifier
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Id":
			v.Id = x
		case "Threads":
			v.Threads = x
		case "D":
			v.D = x
		case "C":
			v.C = x
		}
	}
	return true
}

// BarWarp is a view of bar.warp: wait for the chosen threads of the warp.
type BarWarp struct {
	*ast.Instruction

	Disjoint bool     // .no_membermask_overlap
	Mask     ast.Expr // Reg, Imm, Offset
}

func (BarWarp) view() {}

func (v *BarWarp) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Disjoint":
			v.Disjoint = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Mask":
			v.Mask = x
		}
	}
	return true
}

// Barrier is a view of barrier: meet at a barrier of the CTA.
type Barrier struct {
	*ast.Instruction

	Cta       bool         // .cta
	Mode      isa.Modifier // .arrive .red .sync
	Aligned   bool         // .aligned
	Operation isa.Modifier // .and .or .popc; optional
	Type      isa.Type     // .pred .u32; optional
	Id        ast.Expr     // Reg, Imm, Offset
	Threads   ast.Expr     // Reg, Imm, Offset; optional
	D         ast.Expr     // Reg; optional
	C         ast.Expr     // Reg, Imm, Not; optional
}

func (Barrier) view() {}

func (v *Barrier) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Cta":
			v.Cta = true
		case "Mode":
			v.Mode = c.Modifier
		case "Aligned":
			v.Aligned = true
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Id":
			v.Id = x
		case "Threads":
			v.Threads = x
		case "D":
			v.D = x
		case "C":
			v.C = x
		}
	}
	return true
}

// BarrierCluster is a view of barrier.cluster: arrive at the cluster's barrier, or wait for it.
type BarrierCluster struct {
	*ast.Instruction

	Mode    isa.Modifier // .arrive .wait
	Sem     isa.Modifier // .acquire .relaxed .release; optional
	Aligned bool         // .aligned
}

func (BarrierCluster) view() {}

func (v *BarrierCluster) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Sem":
			v.Sem = c.Modifier
		case "Aligned":
			v.Aligned = true
		}
	}
	return true
}

// Bfe is a view of bfe: extract a bit field.
type Bfe struct {
	*ast.Instruction

	Type  isa.Type // .s32 .s64 .u32 .u64
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	Start ast.Expr // Reg, Imm, Offset
	Width ast.Expr // Reg, Imm, Offset
}

func (Bfe) view() {}

func (v *Bfe) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "Start":
			v.Start = x
		case "Width":
			v.Width = x
		}
	}
	return true
}

// Bfi is a view of bfi: insert the low bits of A into B.
type Bfi struct {
	*ast.Instruction

	Type  isa.Type // .b32 .b64
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	B     ast.Expr // Reg, Imm, Offset
	Start ast.Expr // Reg, Imm, Offset
	Width ast.Expr // Reg, Imm, Offset
}

func (Bfi) view() {}

func (v *Bfi) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "Start":
			v.Start = x
		case "Width":
			v.Width = x
		}
	}
	return true
}

// Bfind is a view of bfind: find the highest bit that is not a sign bit.
type Bfind struct {
	*ast.Instruction

	ShiftAmt bool     // .shiftamt
	Type     isa.Type // .s32 .s64 .u32 .u64
	D        ast.Expr // Reg
	A        ast.Expr // Reg, Imm, Offset
}

func (Bfind) view() {}

func (v *Bfind) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "ShiftAmt":
			v.ShiftAmt = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Bmsk is a view of bmsk: make a mask of adjacent bits.
type Bmsk struct {
	*ast.Instruction

	Mode  isa.Modifier // .clamp .wrap
	Type  isa.Type     // .b32
	D     ast.Expr     // Reg
	Start ast.Expr     // Reg, Imm, Offset
	Width ast.Expr     // Reg, Imm, Offset
}

func (Bmsk) view() {}

func (v *Bmsk) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Start":
			v.Start = x
		case "Width":
			v.Width = x
		}
	}
	return true
}

// Bra is a view of bra: jump to a label.
type Bra struct {
	*ast.Instruction

	Uni    bool     // .uni
	Target ast.Expr // Reg
}

func (Bra) view() {}

func (v *Bra) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Uni":
			v.Uni = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Target":
			v.Target = x
		}
	}
	return true
}

// Brev is a view of brev: reverse the order of the bits.
type Brev struct {
	*ast.Instruction

	Type isa.Type // .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Brev) view() {}

func (v *Brev) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Brkpt is a view of brkpt: stop in the debugger.
type Brkpt struct {
	*ast.Instruction
}

func (Brkpt) view() {}

func (v *Brkpt) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// BrxIdx is a view of brx.idx: jump to the label that an index picks from a .branchtargets list.
type BrxIdx struct {
	*ast.Instruction

	Uni     bool     // .uni
	Index   ast.Expr // Reg, Imm, Offset
	Targets ast.Expr // Reg
}

func (BrxIdx) view() {}

func (v *BrxIdx) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Uni":
			v.Uni = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Index":
			v.Index = x
		case "Targets":
			v.Targets = x
		}
	}
	return true
}

// Call is a view of call: call a function, by name or through a pointer.
type Call struct {
	*ast.Instruction

	Uni     bool      // .uni
	Results *ast.List // List; optional
	Callee  ast.Expr  // Reg
	Args    *ast.List // List; optional
	Proto   ast.Expr  // Reg; optional
}

func (Call) view() {}

func (v *Call) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Uni":
			v.Uni = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Results":
			v.Results = x.(*ast.List)
		case "Callee":
			v.Callee = x
		case "Args":
			v.Args = x.(*ast.List)
		case "Proto":
			v.Proto = x
		}
	}
	return true
}

// Clmad is a view of clmad: multiply and add without carries, as for polynomials over GF(2).
type Clmad struct {
	*ast.Instruction

	Mode isa.Modifier // .hi .lo
	Type isa.Type     // .s64 .u64
	D    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Offset
	B    ast.Expr     // Reg, Imm, Offset
	C    ast.Expr     // Reg, Imm, Offset
}

func (Clmad) view() {}

func (v *Clmad) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// ClusterlaunchcontrolQueryCancel is a view of clusterlaunchcontrol.query_cancel: read the answer to a try_cancel.
type ClusterlaunchcontrolQueryCancel struct {
	*ast.Instruction

	Query    isa.Modifier // .get_first_ctaid .get_first_ctaid::x .get_first_ctaid::y .get_first_ctaid::z .is_canceled
	DType    isa.Type     // .b32 .pred
	AType    isa.Type     // .b128
	Vec      bool         // .v4
	D        ast.Expr     // Reg, Vector
	Response ast.Expr     // Reg, Imm, Offset, Vector
}

func (ClusterlaunchcontrolQueryCancel) view() {}

func (v *ClusterlaunchcontrolQueryCancel) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Query":
			v.Query = c.Modifier
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "Vec":
			v.Vec = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Response":
			v.Response = x
		}
	}
	return true
}

// ClusterlaunchcontrolTryCancelAsync is a view of clusterlaunchcontrol.try_cancel.async: ask to take over a cluster that has not started.
type ClusterlaunchcontrolTryCancelAsync struct {
	*ast.Instruction

	Space      isa.Space    // .shared::cta; optional
	Completion bool         // .mbarrier::complete_tx::bytes
	Multicast  bool         // .multicast::cluster::all
	Type       isa.Type     // .b128
	Addr       *ast.Address // Address
	Mbar       *ast.Address // Address
}

func (ClusterlaunchcontrolTryCancelAsync) view() {}

func (v *ClusterlaunchcontrolTryCancelAsync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = true
		case "Multicast":
			v.Multicast = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		}
	}
	return true
}

// Clz is a view of clz: count the leading zeros.
type Clz struct {
	*ast.Instruction

	Type isa.Type // .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Clz) view() {}

func (v *Clz) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Cnot is a view of cnot: give 1 for zero and 0 for anything else, like ! in C.
type Cnot struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Cnot) view() {}

func (v *Cnot) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Copysign is a view of copysign: give B the sign of A.
type Copysign struct {
	*ast.Instruction

	Type isa.Type // .f32 .f64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Copysign) view() {}

func (v *Copysign) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Cos is a view of cos: approximate the cosine.
type Cos struct {
	*ast.Instruction

	Approx bool     // .approx
	TwoPi  bool     // .2pi
	Ftz    bool     // .ftz
	Type   isa.Type // .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Cos) view() {}

func (v *Cos) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Approx":
			v.Approx = true
		case "TwoPi":
			v.TwoPi = true
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// CpAsync is a view of cp.async: start a small copy from global to shared memory.
type CpAsync struct {
	*ast.Instruction

	Cache    isa.Modifier // .ca .cg
	DstSpace isa.Space    // .shared .shared::cta
	SrcSpace isa.Space    // .global
	Hint     bool         // .L2::cache_hint
	Prefetch isa.Modifier // .L2::128B .L2::256B .L2::64B; optional
	Dst      *ast.Address // Address
	Src      *ast.Address // Address
	Size     ast.Expr     // Imm
	SrcSize  ast.Expr     // Reg, Imm, Offset, Not; optional
	Policy   ast.Expr     // Reg, Imm, Offset; optional
}

func (CpAsync) view() {}

func (v *CpAsync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Cache":
			v.Cache = c.Modifier
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Hint":
			v.Hint = true
		case "Prefetch":
			v.Prefetch = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "SrcSize":
			v.SrcSize = x
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// CpAsyncBulk is a view of cp.async.bulk: start a copy of a range of bytes.
type CpAsyncBulk struct {
	*ast.Instruction

	Sem        isa.Modifier // .relaxed .weak; optional
	Scope      isa.Modifier // .cluster .cta .gpu .sys; optional
	DstSpace   isa.Space    // .global .shared::cluster .shared::cta
	SrcSpace   isa.Space    // .global .shared::cta
	Completion isa.Modifier // .bulk_group .mbarrier::complete_tx::bytes
	Report     isa.Modifier // .mbarrier::report::disabled .mbarrier::report::validity::per_16bytes::8 .mbarrier::report::validity::per_16bytes::80 .mbarrier::report::validity::per_16bytes::8000 .mbarrier::report::validity::per_16bytes::80000000 .mbarrier::report::validity::per_element::ff; optional
	Multicast  isa.Modifier // .multicast::cluster .multicast::cluster::16b .multicast::cluster::32b; optional
	Hint       bool         // .L2::cache_hint
	Type       isa.Type     // .b128; optional
	IgnoreOob  bool         // .ignore_oob
	Masked     bool         // .cp_mask
	Dst        *ast.Address // Address
	Src        *ast.Address // Address
	Size       ast.Expr     // Reg, Imm, Offset
	Mbar       *ast.Address // Address; optional
	CtaMask    ast.Expr     // Reg, Imm, Offset, Vector; optional
	Policy     ast.Expr     // Reg, Imm, Offset; optional
	Left       ast.Expr     // Reg, Imm, Offset; optional
	Right      ast.Expr     // Reg, Imm, Offset; optional
	ByteMask   ast.Expr     // Reg, Imm, Offset, Vector; optional
}

func (CpAsyncBulk) view() {}

func (v *CpAsyncBulk) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = c.Modifier
		case "Report":
			v.Report = c.Modifier
		case "Multicast":
			v.Multicast = c.Modifier
		case "Hint":
			v.Hint = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "IgnoreOob":
			v.IgnoreOob = true
		case "Masked":
			v.Masked = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "CtaMask":
			v.CtaMask = x
		case "Policy":
			v.Policy = x
		case "Left":
			v.Left = x
		case "Right":
			v.Right = x
		case "ByteMask":
			v.ByteMask = x
		}
	}
	return true
}

// CpAsyncBulkCommitGroup is a view of cp.async.bulk.commit_group: close the group of the bulk operations started so far.
type CpAsyncBulkCommitGroup struct {
	*ast.Instruction
}

func (CpAsyncBulkCommitGroup) view() {}

func (v *CpAsyncBulkCommitGroup) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// CpAsyncBulkPrefetch is a view of cp.async.bulk.prefetch: start to bring a range of bytes into the L2 cache.
type CpAsyncBulkPrefetch struct {
	*ast.Instruction

	Space    isa.Space    // .global
	Hint     bool         // .L2::cache_hint
	Priority bool         // .L2::evict_last
	Addr     *ast.Address // Address
	Size     ast.Expr     // Reg, Imm, Offset
	Policy   ast.Expr     // Reg, Imm, Offset; optional
}

func (CpAsyncBulkPrefetch) view() {}

func (v *CpAsyncBulkPrefetch) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Hint":
			v.Hint = true
		case "Priority":
			v.Priority = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// CpAsyncBulkPrefetchTensor is a view of cp.async.bulk.prefetch.tensor: start to bring a tile of a tensor into the L2 cache.
type CpAsyncBulkPrefetchTensor struct {
	*ast.Instruction

	Dim      isa.Modifier // .1d .2d .3d .4d .5d
	Space    isa.Space    // .global
	Mode     isa.Modifier // .im2col .im2col::w .im2col::w::128 .tile .tile::gather4; optional
	Hint     bool         // .L2::cache_hint
	Priority bool         // .L2::evict_last
	NewBase  bool         // .override::global_address
	NewShape isa.Modifier // .override::global_dim .override::global_dim_stride; optional
	Tensor   *ast.Coords  // Coords
	Im2col   *ast.Vector  // Vector; optional
	Policy   ast.Expr     // Reg, Imm, Offset; optional
}

func (CpAsyncBulkPrefetchTensor) view() {}

func (v *CpAsyncBulkPrefetchTensor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Dim":
			v.Dim = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Mode":
			v.Mode = c.Modifier
		case "Hint":
			v.Hint = true
		case "Priority":
			v.Priority = true
		case "NewBase":
			v.NewBase = true
		case "NewShape":
			v.NewShape = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Tensor":
			v.Tensor = x.(*ast.Coords)
		case "Im2col":
			v.Im2col = x.(*ast.Vector)
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// CpAsyncBulkTensor is a view of cp.async.bulk.tensor: start a copy of a tile of a tensor.
type CpAsyncBulkTensor struct {
	*ast.Instruction

	Dim        isa.Modifier // .1d .2d .3d .4d .5d
	DstSpace   isa.Space    // .global .shared::cluster .shared::cta
	SrcSpace   isa.Space    // .global .shared::cta
	Mode       isa.Modifier // .im2col .im2col::w .im2col::w::128 .im2col_no_offs .im2col_no_offs::w .tile .tile::gather4 .tile::scatter4; optional
	Completion isa.Modifier // .bulk_group .mbarrier::complete_tx::bytes
	Report     isa.Modifier // .mbarrier::report::disabled .mbarrier::report::validity::per_16bytes::8 .mbarrier::report::validity::per_16bytes::80 .mbarrier::report::validity::per_16bytes::8000 .mbarrier::report::validity::per_16bytes::80000000 .mbarrier::report::validity::per_element::ff; optional
	Multicast  isa.Modifier // .multicast::cluster .multicast::cluster::16b .multicast::cluster::32b; optional
	CtaGroup   isa.Modifier // .cta_group::1 .cta_group::2; optional
	Hint       bool         // .L2::cache_hint
	NewBase    bool         // .override::global_address
	NewShape   isa.Modifier // .override::global_dim .override::global_dim_stride; optional
	Dst        ast.Expr     // Address, Element; optional
	Tensor     *ast.Coords  // Coords
	Mbar       ast.Expr     // Address, Element; optional
	Im2col     *ast.Vector  // Vector; optional
	CtaMask    ast.Expr     // Reg, Imm, Offset; optional
	Policy     ast.Expr     // Reg, Imm, Offset; optional
	Src        ast.Expr     // Address, Element; optional
}

func (CpAsyncBulkTensor) view() {}

func (v *CpAsyncBulkTensor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Dim":
			v.Dim = c.Modifier
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Mode":
			v.Mode = c.Modifier
		case "Completion":
			v.Completion = c.Modifier
		case "Report":
			v.Report = c.Modifier
		case "Multicast":
			v.Multicast = c.Modifier
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		case "Hint":
			v.Hint = true
		case "NewBase":
			v.NewBase = true
		case "NewShape":
			v.NewShape = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x
		case "Tensor":
			v.Tensor = x.(*ast.Coords)
		case "Mbar":
			v.Mbar = x
		case "Im2col":
			v.Im2col = x.(*ast.Vector)
		case "CtaMask":
			v.CtaMask = x
		case "Policy":
			v.Policy = x
		case "Src":
			v.Src = x
		}
	}
	return true
}

// CpAsyncBulkWaitGroup is a view of cp.async.bulk.wait_group: wait until at most N groups of bulk operations are pending.
type CpAsyncBulkWaitGroup struct {
	*ast.Instruction

	Read     bool     // .read
	Restrict bool     // .sync_restrict::proxy::async
	N        ast.Expr // Imm
}

func (CpAsyncBulkWaitGroup) view() {}

func (v *CpAsyncBulkWaitGroup) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Read":
			v.Read = true
		case "Restrict":
			v.Restrict = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "N":
			v.N = x
		}
	}
	return true
}

// CpAsyncCommitGroup is a view of cp.async.commit_group: close the group of the copies started so far.
type CpAsyncCommitGroup struct {
	*ast.Instruction
}

func (CpAsyncCommitGroup) view() {}

func (v *CpAsyncCommitGroup) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// CpAsyncMbarrierArrive is a view of cp.async.mbarrier.arrive: arrive at an mbarrier once the copies started so far are done.
type CpAsyncMbarrierArrive struct {
	*ast.Instruction

	NoInc bool         // .noinc
	Space isa.Space    // .shared .shared::cta; optional
	Type  isa.Type     // .b64
	Addr  *ast.Address // Address
}

func (CpAsyncMbarrierArrive) view() {}

func (v *CpAsyncMbarrierArrive) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "NoInc":
			v.NoInc = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// CpAsyncWaitAll is a view of cp.async.wait_all: wait for all copies started so far.
type CpAsyncWaitAll struct {
	*ast.Instruction
}

func (CpAsyncWaitAll) view() {}

func (v *CpAsyncWaitAll) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// CpAsyncWaitGroup is a view of cp.async.wait_group: wait until at most N groups of copies are pending.
type CpAsyncWaitGroup struct {
	*ast.Instruction

	N ast.Expr // Imm
}

func (CpAsyncWaitGroup) view() {}

func (v *CpAsyncWaitGroup) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "N":
			v.N = x
		}
	}
	return true
}

// CpReduceAsyncBulk is a view of cp.reduce.async.bulk: start to combine a range of values into another, element by element.
type CpReduceAsyncBulk struct {
	*ast.Instruction

	Sem        bool         // .relaxed
	Scope      isa.Modifier // .cluster .cta .gpu .sys; optional
	DstSpace   isa.Space    // .global .shared::cluster
	SrcSpace   isa.Space    // .shared::cta
	Completion isa.Modifier // .bulk_group .mbarrier::complete_tx::bytes
	Hint       bool         // .L2::cache_hint
	Operation  isa.Modifier // .add .and .dec .inc .max .min .or .xor
	NoFtz      bool         // .noftz
	Type       isa.Type     // .b32 .b64 .bf16 .f16 .f32 .f64 .s32 .s64 …
	Dst        *ast.Address // Address
	Src        *ast.Address // Address
	Size       ast.Expr     // Reg, Imm, Offset
	Policy     ast.Expr     // Reg, Imm, Offset; optional
	Mbar       *ast.Address // Address; optional
}

func (CpReduceAsyncBulk) view() {}

func (v *CpReduceAsyncBulk) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = c.Modifier
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = c.Modifier
		case "Hint":
			v.Hint = true
		case "Operation":
			v.Operation = c.Modifier
		case "NoFtz":
			v.NoFtz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Policy":
			v.Policy = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		}
	}
	return true
}

// CpReduceAsyncBulkTensor is a view of cp.reduce.async.bulk.tensor: start to combine a tile into a tensor, element by element.
type CpReduceAsyncBulkTensor struct {
	*ast.Instruction

	Dim        isa.Modifier // .1d .2d .3d .4d .5d
	DstSpace   isa.Space    // .global
	SrcSpace   isa.Space    // .shared::cta
	Operation  isa.Modifier // .add .and .dec .inc .max .min .or .xor
	Mode       isa.Modifier // .im2col_no_offs .im2col_no_offs::w .tile; optional
	Completion bool         // .bulk_group
	Hint       bool         // .L2::cache_hint
	NewBase    bool         // .override::global_address
	NewShape   isa.Modifier // .override::global_dim .override::global_dim_stride; optional
	Tensor     *ast.Coords  // Coords
	Src        ast.Expr     // Address, Element
	Policy     ast.Expr     // Reg, Imm, Offset; optional
}

func (CpReduceAsyncBulkTensor) view() {}

func (v *CpReduceAsyncBulkTensor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Dim":
			v.Dim = c.Modifier
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Operation":
			v.Operation = c.Modifier
		case "Mode":
			v.Mode = c.Modifier
		case "Completion":
			v.Completion = true
		case "Hint":
			v.Hint = true
		case "NewBase":
			v.NewBase = true
		case "NewShape":
			v.NewShape = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Tensor":
			v.Tensor = x.(*ast.Coords)
		case "Src":
			v.Src = x
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// Createpolicy is a view of createpolicy: make an eviction policy for ".L2::cache_hint".
type Createpolicy struct {
	*ast.Instruction

	Mode      isa.Modifier // .cvt .fractional .range
	Priority  isa.Modifier // .L2::evict_first .L2::evict_last .L2::evict_normal .L2::evict_unchanged; optional
	Secondary isa.Modifier // .L2::evict_first .L2::evict_unchanged; optional
	Type      isa.Type     // .b64
	Space     isa.Space    // .global; optional
	Fabric    bool         // .fabric
	D         ast.Expr     // Reg
	Fraction  ast.Expr     // Reg, Imm, Offset; optional
	Addr      *ast.Address // Address; optional
	Size      ast.Expr     // Reg, Imm, Offset; optional
	Total     ast.Expr     // Reg, Imm, Offset; optional
	Handle    *ast.Coords  // Coords; optional
	Property  ast.Expr     // Reg, Imm, Offset; optional
}

func (Createpolicy) view() {}

func (v *Createpolicy) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Priority":
			v.Priority = c.Modifier
		case "Secondary":
			v.Secondary = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Fabric":
			v.Fabric = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Fraction":
			v.Fraction = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Total":
			v.Total = x
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Property":
			v.Property = x
		}
	}
	return true
}

// Cvt is a view of cvt: convert a value to another type.
type Cvt struct {
	*ast.Instruction

	Sat       bool         // .sat
	DType     isa.Type     // .bf16 .bf16x2 .e2m1x2 .e2m1x4 .e2m3x2 .e2m3x4 .e3m2x2 .e3m2x4 …
	AType     isa.Type     // .bf16 .bf16x2 .e2m1x2 .e2m3x2 .e3m2x2 .e4m3x2 .e5m2x2 .f16 …
	Rnd       isa.Modifier // .rm .rmi .rn .rna .rni .rp .rpi .rs …; optional
	Ftz       bool         // .ftz
	Relu      bool         // .relu
	SatFinite bool         // .satfinite
	Pzo       bool         // .pzo
	Scaled    isa.Modifier // .scaled::n1::ue8m0 .scaled::n2::ue8m0; optional
	D         ast.Expr     // Reg, Vector
	A         ast.Expr     // Reg, Imm, Offset, Vector
	B         ast.Expr     // Reg, Imm, Offset; optional
	Random    ast.Expr     // Reg, Offset; optional
	Scale     ast.Expr     // Reg, Offset; optional
}

func (Cvt) view() {}

func (v *Cvt) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sat":
			v.Sat = true
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "Relu":
			v.Relu = true
		case "SatFinite":
			v.SatFinite = true
		case "Pzo":
			v.Pzo = true
		case "Scaled":
			v.Scaled = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "Random":
			v.Random = x
		case "Scale":
			v.Scale = x
		}
	}
	return true
}

// CvtPack is a view of cvt.pack: saturate two integers to a narrow type and pack them into one register.
type CvtPack struct {
	*ast.Instruction

	DType isa.Type // .s16 .s2 .s4 .s8 .u16 .u2 .u4 .u8
	AType isa.Type // .s32
	CType isa.Type // .b32; optional
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	B     ast.Expr // Reg, Imm, Offset
	C     ast.Expr // Reg, Imm, Offset; optional
}

func (CvtPack) view() {}

func (v *CvtPack) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "CType":
			v.CType = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Cvta is a view of cvta: convert an address to a generic one, or from one.
type Cvta struct {
	*ast.Instruction

	To    bool      // .to
	Space isa.Space // .const .global .local .param .param::entry .shared .shared::cluster .shared::cta
	Type  isa.Type  // .u32 .u64
	D     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset, Element
}

func (Cvta) view() {}

func (v *Cvta) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "To":
			v.To = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Discard is a view of discard: drop a cache line without writing it back.
type Discard struct {
	*ast.Instruction

	Space isa.Space    // .global; optional
	Addr  *ast.Address // Address
	Size  ast.Expr     // Imm
}

func (Discard) view() {}

func (v *Discard) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Size":
			v.Size = x
		}
	}
	return true
}

// Div is a view of div: divide one value by another.
type Div struct {
	*ast.Instruction

	Type   isa.Type     // .f32 .f64 .s16 .s32 .s64 .u16 .u32 .u64
	Rnd    isa.Modifier // .rm .rn .rp .rz; optional
	Ftz    bool         // .ftz
	Approx bool         // .approx
	Full   bool         // .full
	D      ast.Expr     // Reg
	A      ast.Expr     // Reg, Imm, Offset
	B      ast.Expr     // Reg, Imm, Offset
}

func (Div) view() {}

func (v *Div) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "Approx":
			v.Approx = true
		case "Full":
			v.Full = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Dp2a is a view of dp2a: add the dot product of two half-words and two bytes to a value.
type Dp2a struct {
	*ast.Instruction

	Mode  isa.Modifier // .hi .lo
	AType isa.Type     // .s32 .u32
	BType isa.Type     // .s32 .u32
	D     ast.Expr     // Reg
	A     ast.Expr     // Reg, Imm, Offset
	B     ast.Expr     // Reg, Imm, Offset
	C     ast.Expr     // Reg, Imm, Offset
}

func (Dp2a) view() {}

func (v *Dp2a) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Dp4a is a view of dp4a: add the dot product of four pairs of bytes to a value.
type Dp4a struct {
	*ast.Instruction

	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	B     ast.Expr // Reg, Imm, Offset
	C     ast.Expr // Reg, Imm, Offset
}

func (Dp4a) view() {}

func (v *Dp4a) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Elect is a view of elect: choose one thread of the warp as its leader.
type Elect struct {
	*ast.Instruction

	D    ast.Expr // Reg, Sink
	P    ast.Expr // Paired
	Mask ast.Expr // Reg, Imm, Offset
}

func (Elect) view() {}

func (v *Elect) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "P":
			v.P = unpaired(x)
		case "Mask":
			v.Mask = x
		}
	}
	return true
}

// Ex2 is a view of ex2: approximate 2 to the power of a value.
type Ex2 struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Ex2) view() {}

func (v *Ex2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Approx":
			v.Approx = true
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Exit is a view of exit: end the thread.
type Exit struct {
	*ast.Instruction
}

func (Exit) view() {}

func (v *Exit) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// FabricSubmit is a view of fabric.submit: hand this thread's earlier fabric operations, or only those that fetch, to the fabric.
type FabricSubmit struct {
	*ast.Instruction

	Fetching bool // .op_restrict::fetching
}

func (FabricSubmit) view() {}

func (v *FabricSubmit) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Fetching":
			v.Fetching = true
		}
	}
	return true
}

// FabricSubmitCommitGroup is a view of fabric.submit.commit_group: hand this thread's earlier fabric operations to the fabric, and close their group.
type FabricSubmitCommitGroup struct {
	*ast.Instruction
}

func (FabricSubmitCommitGroup) view() {}

func (v *FabricSubmitCommitGroup) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// FabricTryAtom is a view of fabric.try_atom: start an atomic operation at a fabric endpoint; operand and result are in shared memory.
type FabricTryAtom struct {
	*ast.Instruction

	Async     bool         // .async
	Space     isa.Space    // .shared::cta
	Hint      bool         // .L2::cache_hint
	Sem       bool         // .relaxed
	Scope     bool         // .sys
	Operation isa.Modifier // .add .and .cas .exch .max .min .or .xor
	Type      isa.Type     // .b128 .b32 .b64 .bf16x2 .f16x2 .f32 .f64 .s32 …
	Handle    *ast.Coords  // Coords
	Dst       *ast.Address // Address
	Src       *ast.Address // Address
	Mbar      *ast.Address // Address
	Policy    ast.Expr     // Reg, Imm, Offset; optional
}

func (FabricTryAtom) view() {}

func (v *FabricTryAtom) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Async":
			v.Async = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Hint":
			v.Hint = true
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// FabricTryGet is a view of fabric.try_get: start a copy from a fabric endpoint to shared memory.
type FabricTryGet struct {
	*ast.Instruction

	Async  bool         // .async
	Space  isa.Space    // .shared::cta
	Hint   bool         // .L2::cache_hint
	Sem    bool         // .relaxed
	Scope  bool         // .sys
	Type   isa.Type     // .b128
	Dst    *ast.Address // Address
	Handle *ast.Coords  // Coords
	Size   ast.Expr     // Reg, Imm, Offset
	Mbar   *ast.Address // Address
	Policy ast.Expr     // Reg, Imm, Offset; optional
}

func (FabricTryGet) view() {}

func (v *FabricTryGet) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Async":
			v.Async = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Hint":
			v.Hint = true
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Size":
			v.Size = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// FabricTryGetAsyncTensor is a view of fabric.try_get.async.tensor: start a copy of a tensor's tile from a fabric endpoint to shared memory.
type FabricTryGetAsyncTensor struct {
	*ast.Instruction

	Dim      isa.Modifier // .1d .2d .3d .4d .5d
	Space    isa.Space    // .shared::cta
	Tile     bool         // .tile
	Hint     bool         // .L2::cache_hint
	NewBase  bool         // .override::global_address
	NewShape isa.Modifier // .override::global_dim .override::global_dim_stride; optional
	Sem      bool         // .relaxed
	Scope    bool         // .sys
	Type     isa.Type     // .b128
	Dst      *ast.Address // Address
	Handle   *ast.Coords  // Coords
	Mbar     *ast.Address // Address
	Policy   ast.Expr     // Reg, Imm, Offset; optional
}

func (FabricTryGetAsyncTensor) view() {}

func (v *FabricTryGetAsyncTensor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Dim":
			v.Dim = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Tile":
			v.Tile = true
		case "Hint":
			v.Hint = true
		case "NewBase":
			v.NewBase = true
		case "NewShape":
			v.NewShape = c.Modifier
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// FabricTryPullred is a view of fabric.try_pullred: start reducing the arrays at all members of a multicast endpoint into shared memory.
type FabricTryPullred struct {
	*ast.Instruction

	Async     bool         // .async
	Space     isa.Space    // .shared::cta
	Sem       bool         // .relaxed
	Scope     bool         // .sys
	Operation isa.Modifier // .add .and .max .min .or .xor
	Acc       isa.Modifier // .acc::f16 .acc::f32; optional
	Type      isa.Type     // .b32 .b64 .bf16 .e4m3 .e5m2 .f16 .f32 .s32 …
	Dst       *ast.Address // Address
	Handle    *ast.Coords  // Coords
	Size      ast.Expr     // Reg, Imm, Offset
	Mbar      *ast.Address // Address
	Members   ast.Expr     // Reg, Imm, Offset
}

func (FabricTryPullred) view() {}

func (v *FabricTryPullred) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Async":
			v.Async = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Operation":
			v.Operation = c.Modifier
		case "Acc":
			v.Acc = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Size":
			v.Size = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Members":
			v.Members = x
		}
	}
	return true
}

// FabricTryPut is a view of fabric.try_put: start a copy from shared memory to a fabric endpoint.
type FabricTryPut struct {
	*ast.Instruction

	Async    bool         // .async
	Multimem bool         // .multimem
	Space    isa.Space    // .shared::cta
	Counted  bool         // .counted::bytes
	Hint     bool         // .L2::cache_hint
	Sem      bool         // .relaxed
	Scope    bool         // .sys
	Type     isa.Type     // .b128
	Masked   bool         // .cp_mask
	Handle   *ast.Coords  // Coords
	Src      *ast.Address // Address
	Size     ast.Expr     // Reg, Imm, Offset
	Mbar     *ast.Address // Address
	Policy   ast.Expr     // Reg, Imm, Offset; optional
	ByteMask ast.Expr     // Reg, Imm, Offset; optional
}

func (FabricTryPut) view() {}

func (v *FabricTryPut) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Async":
			v.Async = true
		case "Multimem":
			v.Multimem = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Counted":
			v.Counted = true
		case "Hint":
			v.Hint = true
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Masked":
			v.Masked = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Policy":
			v.Policy = x
		case "ByteMask":
			v.ByteMask = x
		}
	}
	return true
}

// FabricTryPutAsyncTensor is a view of fabric.try_put.async.tensor: start a copy of a tensor's tile from shared memory to a fabric endpoint.
type FabricTryPutAsyncTensor struct {
	*ast.Instruction

	Multimem bool         // .multimem
	Dim      isa.Modifier // .1d .2d .3d .4d .5d
	Space    isa.Space    // .shared::cta
	Tile     bool         // .tile
	Counted  bool         // .counted::bytes
	Hint     bool         // .L2::cache_hint
	NewBase  bool         // .override::global_address
	NewShape isa.Modifier // .override::global_dim .override::global_dim_stride; optional
	Sem      bool         // .relaxed
	Scope    bool         // .sys
	Type     isa.Type     // .b128
	Handle   *ast.Coords  // Coords
	Src      *ast.Address // Address
	Size     ast.Expr     // Reg, Imm, Offset
	Mbar     *ast.Address // Address
	Policy   ast.Expr     // Reg, Imm, Offset; optional
}

func (FabricTryPutAsyncTensor) view() {}

func (v *FabricTryPutAsyncTensor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Multimem":
			v.Multimem = true
		case "Dim":
			v.Dim = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Tile":
			v.Tile = true
		case "Counted":
			v.Counted = true
		case "Hint":
			v.Hint = true
		case "NewBase":
			v.NewBase = true
		case "NewShape":
			v.NewShape = c.Modifier
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// FabricTryRed is a view of fabric.try_red: start combining an array in shared memory into one at a fabric endpoint.
type FabricTryRed struct {
	*ast.Instruction

	Async     bool         // .async
	Multimem  bool         // .multimem
	Space     isa.Space    // .shared::cta
	Counted   bool         // .counted::bytes
	Hint      bool         // .L2::cache_hint
	Sem       bool         // .relaxed
	Scope     bool         // .sys
	Operation isa.Modifier // .add .and .max .min .or .xor
	Type      isa.Type     // .b32 .b64 .bf16 .f16 .f32 .f64 .s32 .s64 …
	Handle    *ast.Coords  // Coords
	Src       *ast.Address // Address
	Size      ast.Expr     // Reg, Imm, Offset
	Mbar      *ast.Address // Address
	Policy    ast.Expr     // Reg, Imm, Offset; optional
}

func (FabricTryRed) view() {}

func (v *FabricTryRed) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Async":
			v.Async = true
		case "Multimem":
			v.Multimem = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Counted":
			v.Counted = true
		case "Hint":
			v.Hint = true
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// FabricTryRedAsyncTensor is a view of fabric.try_red.async.tensor: start combining a tile in shared memory into a tensor at a fabric endpoint.
type FabricTryRedAsyncTensor struct {
	*ast.Instruction

	Multimem  bool         // .multimem
	Dim       isa.Modifier // .1d .2d .3d .4d .5d
	Space     isa.Space    // .shared::cta
	Tile      bool         // .tile
	Counted   bool         // .counted::bytes
	Hint      bool         // .L2::cache_hint
	NewBase   bool         // .override::global_address
	NewShape  isa.Modifier // .override::global_dim .override::global_dim_stride; optional
	Sem       bool         // .relaxed
	Scope     bool         // .sys
	Operation isa.Modifier // .add .and .max .min .or .xor
	Handle    *ast.Coords  // Coords
	Src       *ast.Address // Address
	Size      ast.Expr     // Reg, Imm, Offset
	Mbar      *ast.Address // Address
	Policy    ast.Expr     // Reg, Imm, Offset; optional
}

func (FabricTryRedAsyncTensor) view() {}

func (v *FabricTryRedAsyncTensor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Multimem":
			v.Multimem = true
		case "Dim":
			v.Dim = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Tile":
			v.Tile = true
		case "Counted":
			v.Counted = true
		case "Hint":
			v.Hint = true
		case "NewBase":
			v.NewBase = true
		case "NewShape":
			v.NewShape = c.Modifier
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = true
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Handle":
			v.Handle = x.(*ast.Coords)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// FabricWait is a view of fabric.wait: wait until the submitted fabric operations, or all but their last N groups, have read their shared memory.
type FabricWait struct {
	*ast.Instruction

	N ast.Expr // Imm; optional
}

func (FabricWait) view() {}

func (v *FabricWait) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "N":
			v.N = x
		}
	}
	return true
}

// Fence is a view of fence: order memory accesses.
type Fence struct {
	*ast.Instruction

	Sem      isa.Modifier // .acq_rel .acquire .release .sc; optional
	Scope    isa.Modifier // .cluster .cta .gpu .sys
	Restrict isa.Modifier // .mbarrier_init .sync_restrict::read .sync_restrict::shared::cluster .sync_restrict::shared::cta; optional
	Alias    bool         // .alias
}

func (Fence) view() {}

func (v *Fence) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Restrict":
			v.Restrict = c.Modifier
		case "Alias":
			v.Alias = true
		}
	}
	return true
}

// FenceProxy is a view of fence.proxy: order memory accesses that go through different proxies.
type FenceProxy struct {
	*ast.Instruction

	Proxy    isa.Modifier // .async .async::generic .fabric::fabric .fabric::generic .generic::fabric .tensormap::generic; optional
	Space    isa.Space    // .global .shared::cluster .shared::cta; optional
	Sem      isa.Modifier // .acq_rel .acquire .release; optional
	Scope    isa.Modifier // .cluster .cta .gpu .sys; optional
	Restrict isa.Modifier // .sync_restrict::shared::cluster .sync_restrict::shared::cluster::read .sync_restrict::shared::cta; optional
	Alias    bool         // .alias
	Addr     *ast.Address // Address; optional
	Size     ast.Expr     // Imm; optional
}

func (FenceProxy) view() {}

func (v *FenceProxy) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Proxy":
			v.Proxy = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Restrict":
			v.Restrict = c.Modifier
		case "Alias":
			v.Alias = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Size":
			v.Size = x
		}
	}
	return true
}

// Fma is a view of fma: multiply two values and add a third, rounding once.
type Fma struct {
	*ast.Instruction

	Rnd       isa.Modifier // .rm .rn .rp .rz; optional
	Ftz       bool         // .ftz
	Sat       bool         // .sat
	Type      isa.Type     // .bf16 .bf16x2 .e4m3x4 .e5m2x4 .f16 .f16x2 .f32 .f32x2 …
	Oob       bool         // .oob
	Relu      bool         // .relu
	AType     isa.Type     // .bf16 .bf16x2 .e2m1p4x4 .e2m1x4 .e2m3x4 .e3m2x4 .e4m3x4 .e5m2x4 …; optional
	BType     isa.Type     // .e2m1p4x4 .e2m1x4 .e2m3x4 .e3m2x4 .e4m3x4 .e5m2x4 .f32x2 .ue8m0x4; optional
	CType     isa.Type     // .f32x2; optional
	SatFinite bool         // .satfinite
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset
	B         ast.Expr     // Reg, Imm, Offset
	C         ast.Expr     // Reg, Imm, Offset
}

func (Fma) view() {}

func (v *Fma) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "Sat":
			v.Sat = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Oob":
			v.Oob = true
		case "Relu":
			v.Relu = true
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "CType":
			v.CType = isa.Type(c.Modifier)
		case "SatFinite":
			v.SatFinite = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Fns is a view of fns: find the n-th set bit, counting from a base position.
type Fns struct {
	*ast.Instruction

	Type isa.Type // .b32
	D    ast.Expr // Reg
	Mask ast.Expr // Reg, Imm, Offset
	Base ast.Expr // Reg, Imm, Offset
	Nth  ast.Expr // Reg, Imm, Offset
}

func (Fns) view() {}

func (v *Fns) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Mask":
			v.Mask = x
		case "Base":
			v.Base = x
		case "Nth":
			v.Nth = x
		}
	}
	return true
}

// Getctarank is a view of getctarank: find which CTA of the cluster owns a shared address.
type Getctarank struct {
	*ast.Instruction

	Space isa.Space // .shared::cluster; optional
	Type  isa.Type  // .s32 .s64 .u32 .u64
	D     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset, Element
}

func (Getctarank) view() {}

func (v *Getctarank) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Griddepcontrol is a view of griddepcontrol: let dependent grids start, or wait for the grids that this one depends on.
type Griddepcontrol struct {
	*ast.Instruction

	Mode isa.Modifier // .launch_dependents .wait
}

func (Griddepcontrol) view() {}

func (v *Griddepcontrol) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		}
	}
	return true
}

// Isspacep is a view of isspacep: test whether a generic address lies in a state space.
type Isspacep struct {
	*ast.Instruction

	Space isa.Space // .const .global .local .param .param::entry .shared .shared::cluster .shared::cta
	P     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset
}

func (Isspacep) view() {}

func (v *Isspacep) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "P":
			v.P = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Istypep is a view of istypep: test whether a handle refers to a texture, a sampler or a surface.
type Istypep struct {
	*ast.Instruction

	Kind isa.Type // .samplerref .surfref .texref
	P    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Istypep) view() {}

func (v *Istypep) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Kind":
			v.Kind = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "P":
			v.P = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Ld is a view of ld: load from memory.
type Ld struct {
	*ast.Instruction

	Sem      isa.Modifier // .acquire .relaxed .volatile .weak; optional
	Space    isa.Space    // .const .const[0] .const[10] .const[1] .const[2] .const[3] .const[4] .const[5] …; optional
	Cache    isa.Modifier // .ca .cg .cs .cv .lu; optional
	L1       isa.Modifier // .L1::evict_first .L1::evict_last .L1::evict_normal .L1::evict_unchanged .L1::no_allocate; optional
	L2       isa.Modifier // .L2::evict_first .L2::evict_last .L2::evict_normal; optional
	Hint     bool         // .L2::cache_hint
	Prefetch isa.Modifier // .L2::128B .L2::256B .L2::64B; optional
	Vec      isa.Modifier // .v2 .v4 .v8; optional
	Type     isa.Type     // .b128 .b16 .b32 .b64 .b8 .f32 .f64 .s16 …
	Nc       bool         // .nc
	Scope    isa.Modifier // .cluster .cta .gpu .sys; optional
	Mmio     bool         // .mmio
	ReadOnly bool         // .proxy::readonly
	D        ast.Expr     // Reg, Vector
	Addr     ast.Expr     // Address, Unified, Element
	Policy   ast.Expr     // Reg, Imm, Offset; optional
}

func (Ld) view() {}

func (v *Ld) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Cache":
			v.Cache = c.Modifier
		case "L1":
			v.L1 = c.Modifier
		case "L2":
			v.L2 = c.Modifier
		case "Hint":
			v.Hint = true
		case "Prefetch":
			v.Prefetch = c.Modifier
		case "Vec":
			v.Vec = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Nc":
			v.Nc = true
		case "Scope":
			v.Scope = c.Modifier
		case "Mmio":
			v.Mmio = true
		case "ReadOnly":
			v.ReadOnly = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// Ldmatrix is a view of ldmatrix: load one, two or four small matrices from shared memory, in mma's layout.
type Ldmatrix struct {
	*ast.Instruction

	Shape   isa.Modifier // .m16n16 .m8n16 .m8n8
	Num     isa.Modifier // .x1 .x2 .x4
	Trans   bool         // .trans
	Space   isa.Space    // .shared .shared::cta; optional
	Type    isa.Type     // .b16 .b8 .b8x16 .s8
	SrcType isa.Type     // .b4x16_p64 .b6x16_p32 .s4; optional
	D       ast.Expr     // Reg, Vector
	Addr    *ast.Address // Address
}

func (Ldmatrix) view() {}

func (v *Ldmatrix) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Shape":
			v.Shape = c.Modifier
		case "Num":
			v.Num = c.Modifier
		case "Trans":
			v.Trans = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "SrcType":
			v.SrcType = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// Ldu is a view of ldu: load read-only data from an address that the whole warp shares.
type Ldu struct {
	*ast.Instruction

	Space isa.Space    // .global; optional
	Vec   isa.Modifier // .v2 .v4; optional
	Type  isa.Type     // .b128 .b16 .b32 .b64 .b8 .f32 .f64 .s16 …
	D     ast.Expr     // Reg, Vector
	Addr  ast.Expr     // Address, Unified, Element
}

func (Ldu) view() {}

func (v *Ldu) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Vec":
			v.Vec = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x
		}
	}
	return true
}

// Lg2 is a view of lg2: approximate the logarithm to base 2.
type Lg2 struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Lg2) view() {}

func (v *Lg2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Approx":
			v.Approx = true
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Lop3 is a view of lop3: apply any bitwise function of three values, given as a truth table.
type Lop3 struct {
	*ast.Instruction

	Type   isa.Type     // .b32
	BoolOp isa.Modifier // .and .or; optional
	D      ast.Expr     // Reg, Sink
	A      ast.Expr     // Reg, Imm, Offset
	B      ast.Expr     // Reg, Imm, Offset
	C      ast.Expr     // Reg, Imm, Offset
	Lut    ast.Expr     // Imm
	P      ast.Expr     // Paired; optional
	Q      ast.Expr     // Reg, Imm, Not; optional
}

func (Lop3) view() {}

func (v *Lop3) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "BoolOp":
			v.BoolOp = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		case "Lut":
			v.Lut = x
		case "P":
			v.P = unpaired(x)
		case "Q":
			v.Q = x
		}
	}
	return true
}

// Mad is a view of mad: multiply two values and add a third.
type Mad struct {
	*ast.Instruction

	Mode  isa.Modifier // .hi .lo .wide; optional
	Type  isa.Type     // .f32 .f64 .s16 .s32 .s64 .u16 .u32 .u64
	Sat   bool         // .sat
	Carry bool         // .cc
	Rnd   isa.Modifier // .rm .rn .rp .rz; optional
	Ftz   bool         // .ftz
	D     ast.Expr     // Reg
	A     ast.Expr     // Reg, Imm, Offset
	B     ast.Expr     // Reg, Imm, Offset
	C     ast.Expr     // Reg, Imm, Offset
}

func (Mad) view() {}

func (v *Mad) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Carry":
			v.Carry = true
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Mad24 is a view of mad24: multiply two 24-bit integers and add a third value.
type Mad24 struct {
	*ast.Instruction

	Mode isa.Modifier // .hi .lo
	Type isa.Type     // .s32 .u32
	Sat  bool         // .sat
	D    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Offset
	B    ast.Expr     // Reg, Imm, Offset
	C    ast.Expr     // Reg, Imm, Offset
}

func (Mad24) view() {}

func (v *Mad24) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Madc is a view of madc: multiply two values, then add a third and the carry flag.
type Madc struct {
	*ast.Instruction

	Mode  isa.Modifier // .hi .lo
	Carry bool         // .cc
	Sat   bool         // .sat
	Type  isa.Type     // .s16 .s32 .s64 .u16 .u32 .u64
	D     ast.Expr     // Reg
	A     ast.Expr     // Reg, Imm, Offset
	B     ast.Expr     // Reg, Imm, Offset
	C     ast.Expr     // Reg, Imm, Offset
}

func (Madc) view() {}

func (v *Madc) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Carry":
			v.Carry = true
		case "Sat":
			v.Sat = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Mapa is a view of mapa: find the same shared address in another CTA of the cluster.
type Mapa struct {
	*ast.Instruction

	Space isa.Space // .shared::cluster; optional
	Type  isa.Type  // .s32 .s64 .u32 .u64
	D     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset, Element
	Rank  ast.Expr  // Reg, Imm, Offset
}

func (Mapa) view() {}

func (v *Mapa) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "Rank":
			v.Rank = x
		}
	}
	return true
}

// Match is a view of match: find the threads of the warp that hold the same value.
type Match struct {
	*ast.Instruction

	Mode     isa.Modifier // .all .any
	Type     isa.Type     // .b32 .b64
	Disjoint bool         // .no_membermask_overlap
	D        ast.Expr     // Reg, Sink
	A        ast.Expr     // Reg, Imm, Offset
	Mask     ast.Expr     // Reg, Imm, Offset
	P        ast.Expr     // Paired; optional
}

func (Match) view() {}

func (v *Match) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Disjoint":
			v.Disjoint = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "Mask":
			v.Mask = x
		case "P":
			v.P = unpaired(x)
		}
	}
	return true
}

// Max is a view of max: take the greatest of the values.
type Max struct {
	*ast.Instruction

	Type    isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32 .f64 .s16 .s16x2 …
	Relu    bool     // .relu
	Ftz     bool     // .ftz
	NaN     bool     // .NaN
	XorSign bool     // .xorsign
	Abs     bool     // .abs
	D       ast.Expr // Reg
	A       ast.Expr // Reg, Imm, Offset
	B       ast.Expr // Reg, Imm, Offset
	C       ast.Expr // Reg, Imm, Offset; optional
}

func (Max) view() {}

func (v *Max) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Relu":
			v.Relu = true
		case "Ftz":
			v.Ftz = true
		case "NaN":
			v.NaN = true
		case "XorSign":
			v.XorSign = true
		case "Abs":
			v.Abs = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// MbarrierArrive is a view of mbarrier.arrive: arrive at an mbarrier.
type MbarrierArrive struct {
	*ast.Instruction

	ExpectTx   bool         // .expect_tx
	Sem        isa.Modifier // .relaxed .release; optional
	Scope      isa.Modifier // .cluster .cta; optional
	Space      isa.Space    // .shared .shared::cluster .shared::cta; optional
	Multicast  bool         // .multicast::cluster::32b
	Type       isa.Type     // .b64
	NoComplete bool         // .noComplete
	State      ast.Expr     // Reg, Sink
	Addr       *ast.Address // Address
	TxCount    ast.Expr     // Reg, Imm, Offset; optional
	CtaMask    ast.Expr     // Reg, Imm, Offset; optional
	Count      ast.Expr     // Reg, Imm, Offset, Vector; optional
}

func (MbarrierArrive) view() {}

func (v *MbarrierArrive) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "ExpectTx":
			v.ExpectTx = true
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Multicast":
			v.Multicast = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "NoComplete":
			v.NoComplete = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "State":
			v.State = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "TxCount":
			v.TxCount = x
		case "CtaMask":
			v.CtaMask = x
		case "Count":
			v.Count = x
		}
	}
	return true
}

// MbarrierArriveDrop is a view of mbarrier.arrive_drop: arrive at an mbarrier and leave its later phases.
type MbarrierArriveDrop struct {
	*ast.Instruction

	ExpectTx   bool         // .expect_tx
	Sem        isa.Modifier // .relaxed .release; optional
	Scope      isa.Modifier // .cluster .cta; optional
	Space      isa.Space    // .shared .shared::cluster .shared::cta; optional
	Multicast  bool         // .multicast::cluster::32b
	Type       isa.Type     // .b64
	NoComplete bool         // .noComplete
	State      ast.Expr     // Reg, Sink
	Addr       *ast.Address // Address
	TxCount    ast.Expr     // Reg, Imm, Offset; optional
	CtaMask    ast.Expr     // Reg, Imm, Offset; optional
	Count      ast.Expr     // Reg, Imm, Offset, Vector; optional
}

func (MbarrierArriveDrop) view() {}

func (v *MbarrierArriveDrop) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "ExpectTx":
			v.ExpectTx = true
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Multicast":
			v.Multicast = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "NoComplete":
			v.NoComplete = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "State":
			v.State = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "TxCount":
			v.TxCount = x
		case "CtaMask":
			v.CtaMask = x
		case "Count":
			v.Count = x
		}
	}
	return true
}

// MbarrierCheckLayout is a view of mbarrier.check_layout: test whether an mbarrier has a layout.
type MbarrierCheckLayout struct {
	*ast.Instruction

	Layout isa.Modifier // .layout::v0 .layout::v1
	Space  isa.Space    // .shared .shared::cta; optional
	Type   isa.Type     // .b64
	P      ast.Expr     // Reg
	Addr   *ast.Address // Address
}

func (MbarrierCheckLayout) view() {}

func (v *MbarrierCheckLayout) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Layout":
			v.Layout = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "P":
			v.P = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// MbarrierCompleteTx is a view of mbarrier.complete_tx: subtract from the bytes that an mbarrier waits for.
type MbarrierCompleteTx struct {
	*ast.Instruction

	Sem       bool         // .relaxed
	Scope     isa.Modifier // .cluster .cta; optional
	Space     isa.Space    // .shared .shared::cluster .shared::cta; optional
	Multicast bool         // .multicast::cluster::32b
	Type      isa.Type     // .b64
	Addr      *ast.Address // Address
	TxCount   ast.Expr     // Reg, Imm, Offset
	CtaMask   ast.Expr     // Reg, Imm, Offset; optional
}

func (MbarrierCompleteTx) view() {}

func (v *MbarrierCompleteTx) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Multicast":
			v.Multicast = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "TxCount":
			v.TxCount = x
		case "CtaMask":
			v.CtaMask = x
		}
	}
	return true
}

// MbarrierExpectTx is a view of mbarrier.expect_tx: add to the bytes that an mbarrier waits for.
type MbarrierExpectTx struct {
	*ast.Instruction

	Sem       bool         // .relaxed
	Scope     isa.Modifier // .cluster .cta; optional
	Space     isa.Space    // .shared .shared::cluster .shared::cta; optional
	Multicast bool         // .multicast::cluster::32b
	Type      isa.Type     // .b64
	Addr      *ast.Address // Address
	TxCount   ast.Expr     // Reg, Imm, Offset
	CtaMask   ast.Expr     // Reg, Imm, Offset; optional
}

func (MbarrierExpectTx) view() {}

func (v *MbarrierExpectTx) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Multicast":
			v.Multicast = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "TxCount":
			v.TxCount = x
		case "CtaMask":
			v.CtaMask = x
		}
	}
	return true
}

// MbarrierInit is a view of mbarrier.init: set up an mbarrier for a number of arrivals.
type MbarrierInit struct {
	*ast.Instruction

	Layout isa.Modifier // .layout::v0 .layout::v1; optional
	Space  isa.Space    // .shared .shared::cta; optional
	Type   isa.Type     // .b64
	Addr   *ast.Address // Address
	Count  ast.Expr     // Reg, Imm, Offset
}

func (MbarrierInit) view() {}

func (v *MbarrierInit) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Layout":
			v.Layout = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Count":
			v.Count = x
		}
	}
	return true
}

// MbarrierInval is a view of mbarrier.inval: end the life of an mbarrier.
type MbarrierInval struct {
	*ast.Instruction

	Space isa.Space    // .shared .shared::cta; optional
	Type  isa.Type     // .b64
	Addr  *ast.Address // Address
}

func (MbarrierInval) view() {}

func (v *MbarrierInval) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// MbarrierPendingCount is a view of mbarrier.pending_count: read from a saved state how many arrivals were still due.
type MbarrierPendingCount struct {
	*ast.Instruction

	Layout bool     // .layout::v0
	Type   isa.Type // .b64
	Count  ast.Expr // Reg
	State  ast.Expr // Reg, Imm, Offset
}

func (MbarrierPendingCount) view() {}

func (v *MbarrierPendingCount) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Layout":
			v.Layout = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Count":
			v.Count = x
		case "State":
			v.State = x
		}
	}
	return true
}

// MbarrierTestWait is a view of mbarrier.test_wait: test whether a phase of an mbarrier is over.
type MbarrierTestWait struct {
	*ast.Instruction

	Parity    bool         // .parity
	PhaseKind isa.Modifier // .phase_type::conditional .phase_type::primary; optional
	Sem       isa.Modifier // .acquire .relaxed; optional
	Scope     isa.Modifier // .cluster .cta; optional
	Space     isa.Space    // .shared .shared::cta; optional
	Type      isa.Type     // .b64
	Done      ast.Expr     // Reg
	Reported  ast.Expr     // Paired; optional
	Report    ast.Expr     // Reg; optional
	Addr      *ast.Address // Address
	Phase     ast.Expr     // Reg, Imm, Offset; optional
	State     ast.Expr     // Reg, Imm, Offset; optional
}

func (MbarrierTestWait) view() {}

func (v *MbarrierTestWait) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Parity":
			v.Parity = true
		case "PhaseKind":
			v.PhaseKind = c.Modifier
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Done":
			v.Done = x
		case "Reported":
			v.Reported = unpaired(x)
		case "Report":
			v.Report = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Phase":
			v.Phase = x
		case "State":
			v.State = x
		}
	}
	return true
}

// MbarrierTryWait is a view of mbarrier.try_wait: test whether a phase of an mbarrier is over, waiting a while if it is not.
type MbarrierTryWait struct {
	*ast.Instruction

	Parity    bool         // .parity
	PhaseKind isa.Modifier // .phase_type::conditional .phase_type::primary; optional
	Sem       isa.Modifier // .acquire .relaxed; optional
	Scope     isa.Modifier // .cluster .cta; optional
	Space     isa.Space    // .shared .shared::cta; optional
	Type      isa.Type     // .b64
	Done      ast.Expr     // Reg
	Reported  ast.Expr     // Paired; optional
	Report    ast.Expr     // Reg; optional
	Addr      *ast.Address // Address
	Phase     ast.Expr     // Reg, Imm, Offset; optional
	Timeout   ast.Expr     // Reg, Imm, Offset; optional
	State     ast.Expr     // Reg, Imm, Offset; optional
}

func (MbarrierTryWait) view() {}

func (v *MbarrierTryWait) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Parity":
			v.Parity = true
		case "PhaseKind":
			v.PhaseKind = c.Modifier
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Done":
			v.Done = x
		case "Reported":
			v.Reported = unpaired(x)
		case "Report":
			v.Report = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Phase":
			v.Phase = x
		case "Timeout":
			v.Timeout = x
		case "State":
			v.State = x
		}
	}
	return true
}

// Membar is a view of membar: order memory accesses; the older spelling of fence.
type Membar struct {
	*ast.Instruction

	Scope isa.Modifier // .cta .gl .sys; optional
	Proxy bool         // .proxy
	Alias bool         // .alias
	Async bool         // .async
}

func (Membar) view() {}

func (v *Membar) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Scope":
			v.Scope = c.Modifier
		case "Proxy":
			v.Proxy = true
		case "Alias":
			v.Alias = true
		case "Async":
			v.Async = true
		}
	}
	return true
}

// Min is a view of min: take the least of the values.
type Min struct {
	*ast.Instruction

	Type    isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32 .f64 .s16 .s16x2 …
	Relu    bool     // .relu
	Ftz     bool     // .ftz
	NaN     bool     // .NaN
	XorSign bool     // .xorsign
	Abs     bool     // .abs
	D       ast.Expr // Reg
	A       ast.Expr // Reg, Imm, Offset
	B       ast.Expr // Reg, Imm, Offset
	C       ast.Expr // Reg, Imm, Offset; optional
}

func (Min) view() {}

func (v *Min) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Relu":
			v.Relu = true
		case "Ftz":
			v.Ftz = true
		case "NaN":
			v.NaN = true
		case "XorSign":
			v.XorSign = true
		case "Abs":
			v.Abs = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Mma is a view of mma: compute D = A*B + C across a warp; A may be sparse, and A and B may be scaled by blocks.
type Mma struct {
	*ast.Instruction

	Shape     isa.Modifier // .m16n8k128 .m16n8k16 .m16n8k256 .m16n8k32 .m16n8k4 .m16n8k64 .m16n8k8 .m8n8k128 …
	ALayout   isa.Modifier // .col .row
	BLayout   isa.Modifier // .col .row
	DType     isa.Type     // .f16 .f32 .f64 .s32
	AType     isa.Type     // .b1 .bf16 .e2m1 .e2m3 .e3m2 .e4m3 .e5m2 .f16 …
	BType     isa.Type     // .b1 .bf16 .e2m1 .e2m3 .e3m2 .e4m3 .e5m2 .f16 …
	CType     isa.Type     // .f16 .f32 .f64 .s32
	Sat       bool         // .satfinite
	Rnd       isa.Modifier // .rm .rn .rp .rz; optional
	BitOp     isa.Modifier // .and .xor; optional
	Popc      bool         // .popc
	Kind      isa.Modifier // .kind::f8f6f4 .kind::mxf4 .kind::mxf4nvf4 .kind::mxf8f6f4; optional
	ScaleVec  isa.Modifier // .scale_vec::1X .scale_vec::2X .scale_vec::4X; optional
	ScaleType isa.Type     // .ue4m3 .ue8m0; optional
	Sparse    isa.Modifier // .sp .sp::ordered_metadata; optional
	D         ast.Expr     // Reg, Vector
	A         ast.Expr     // Reg, Vector
	B         ast.Expr     // Reg, Vector
	C         ast.Expr     // Reg, Vector
	AScale    ast.Expr     // Reg, Offset, Vector; optional
	ASelect   ast.Expr     // Reg, Vector; optional
	BScale    ast.Expr     // Reg, Offset, Vector; optional
	BSelect   ast.Expr     // Reg, Vector; optional
	Meta      ast.Expr     // Reg, Offset, Vector; optional
	Selector  ast.Expr     // Imm; optional
}

func (Mma) view() {}

func (v *Mma) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Shape":
			v.Shape = c.Modifier
		case "ALayout":
			v.ALayout = c.Modifier
		case "BLayout":
			v.BLayout = c.Modifier
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "CType":
			v.CType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Rnd":
			v.Rnd = c.Modifier
		case "BitOp":
			v.BitOp = c.Modifier
		case "Popc":
			v.Popc = true
		case "Kind":
			v.Kind = c.Modifier
		case "ScaleVec":
			v.ScaleVec = c.Modifier
		case "ScaleType":
			v.ScaleType = isa.Type(c.Modifier)
		case "Sparse":
			v.Sparse = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		case "AScale":
			v.AScale = x
		case "ASelect":
			v.ASelect = x
		case "BScale":
			v.BScale = x
		case "BSelect":
			v.BSelect = x
		case "Meta":
			v.Meta = x
		case "Selector":
			v.Selector = x
		}
	}
	return true
}

// Mov is a view of mov: copy a value or take an address; pack a vector into a scalar, or unpack one.
type Mov struct {
	*ast.Instruction

	Type isa.Type     // .b128 .b16 .b32 .b64 .f32 .f64 .pred .s16 …
	Vec  isa.Modifier // .v2 .v4; optional
	D    ast.Expr     // Reg, Vector
	A    ast.Expr     // Reg, Imm, Offset, Not, Element, Vector
}

func (Mov) view() {}

func (v *Mov) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Vec":
			v.Vec = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Movmatrix is a view of movmatrix: transpose a small matrix that the warp holds in registers.
type Movmatrix struct {
	*ast.Instruction

	Shape bool     // .m8n8
	Type  isa.Type // .b16
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Offset
}

func (Movmatrix) view() {}

func (v *Movmatrix) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Shape":
			v.Shape = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Mul is a view of mul: multiply two values.
type Mul struct {
	*ast.Instruction

	Mode      isa.Modifier // .hi .lo .wide; optional
	Type      isa.Type     // .bf16 .bf16x2 .e4m3x4 .e5m2x4 .f16 .f16x2 .f32 .f32x2 …
	Rnd       isa.Modifier // .rm .rn .rp .rz; optional
	Ftz       bool         // .ftz
	Sat       bool         // .sat
	AType     isa.Type     // .bf16x2 .e2m1p4x4 .e2m1x4 .e2m3x4 .e3m2x4 .e4m3x4 .e5m2x4 .f16x2 …; optional
	BType     isa.Type     // .bf16x2 .e2m1p4x4 .e2m1x4 .e2m3x4 .e3m2x4 .e4m3x4 .e5m2x4 .f16x2 …; optional
	SatFinite bool         // .satfinite
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset
	B         ast.Expr     // Reg, Imm, Offset
}

func (Mul) view() {}

func (v *Mul) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "Sat":
			v.Sat = true
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "SatFinite":
			v.SatFinite = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Mul24 is a view of mul24: multiply two 24-bit integers.
type Mul24 struct {
	*ast.Instruction

	Mode isa.Modifier // .hi .lo
	Type isa.Type     // .s32 .u32
	D    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Offset
	B    ast.Expr     // Reg, Imm, Offset
}

func (Mul24) view() {}

func (v *Mul24) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// MultimemCpAsyncBulk is a view of multimem.cp.async.bulk: start a copy of a range of bytes to every GPU behind a multimem address.
type MultimemCpAsyncBulk struct {
	*ast.Instruction

	Sem        isa.Modifier // .relaxed .weak; optional
	Scope      isa.Modifier // .cluster .cta .gpu .sys; optional
	DstSpace   isa.Space    // .global
	SrcSpace   isa.Space    // .shared::cta
	Completion bool         // .bulk_group
	Masked     bool         // .cp_mask
	Type       isa.Type     // .b128; optional
	Dst        *ast.Address // Address
	Src        *ast.Address // Address
	Size       ast.Expr     // Reg, Imm, Offset
	ByteMask   ast.Expr     // Reg, Imm, Offset, Vector; optional
}

func (MultimemCpAsyncBulk) view() {}

func (v *MultimemCpAsyncBulk) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = true
		case "Masked":
			v.Masked = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "ByteMask":
			v.ByteMask = x
		}
	}
	return true
}

// MultimemCpReduceAsyncBulk is a view of multimem.cp.reduce.async.bulk: start to combine a range of values into every GPU behind a multimem address.
type MultimemCpReduceAsyncBulk struct {
	*ast.Instruction

	Sem        bool         // .relaxed
	Scope      isa.Modifier // .cluster .cta .gpu .sys; optional
	DstSpace   isa.Space    // .global
	SrcSpace   isa.Space    // .shared::cta
	Completion bool         // .bulk_group
	Operation  isa.Modifier // .add .and .dec .inc .max .min .or .xor
	NoFtz      bool         // .noftz
	Type       isa.Type     // .b32 .b64 .bf16 .f16 .f32 .f64 .s32 .s64 …
	Dst        *ast.Address // Address
	Src        *ast.Address // Address
	Size       ast.Expr     // Reg, Imm, Offset
}

func (MultimemCpReduceAsyncBulk) view() {}

func (v *MultimemCpReduceAsyncBulk) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = c.Modifier
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = true
		case "Operation":
			v.Operation = c.Modifier
		case "NoFtz":
			v.NoFtz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		}
	}
	return true
}

// MultimemLdReduce is a view of multimem.ld_reduce: load a value from every GPU and combine them.
type MultimemLdReduce struct {
	*ast.Instruction

	Sem       isa.Modifier // .acquire .relaxed .weak; optional
	Scope     isa.Modifier // .cluster .cta .gpu .sys; optional
	Space     isa.Space    // .global; optional
	Operation isa.Modifier // .add .and .max .min .or .xor
	Type      isa.Type     // .b32 .b64 .bf16 .bf16x2 .e4m3 .e4m3x2 .e4m3x4 .e5m2 …
	Acc       isa.Modifier // .acc::f16 .acc::f32; optional
	Vec       isa.Modifier // .v2 .v4 .v8; optional
	D         ast.Expr     // Reg, Vector
	Addr      ast.Expr     // Address, Unified, Element
}

func (MultimemLdReduce) view() {}

func (v *MultimemLdReduce) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Acc":
			v.Acc = c.Modifier
		case "Vec":
			v.Vec = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x
		}
	}
	return true
}

// MultimemRed is a view of multimem.red: update a value on every GPU atomically.
type MultimemRed struct {
	*ast.Instruction

	Sem       isa.Modifier // .relaxed .release; optional
	Scope     isa.Modifier // .cluster .cta .gpu .sys; optional
	Space     isa.Space    // .global; optional
	Operation isa.Modifier // .add .and .max .min .or .xor
	Type      isa.Type     // .b32 .b64 .bf16 .bf16x2 .f16 .f16x2 .f32 .f64 …
	Vec       isa.Modifier // .v2 .v4 .v8; optional
	Addr      *ast.Address // Address
	B         ast.Expr     // Reg, Imm, Offset, Vector
}

func (MultimemRed) view() {}

func (v *MultimemRed) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Vec":
			v.Vec = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		}
	}
	return true
}

// MultimemRedAsync is a view of multimem.red.async: start an atomic addition on every GPU.
type MultimemRedAsync struct {
	*ast.Instruction

	Sem       bool         // .release
	Scope     isa.Modifier // .gpu .sys
	Space     isa.Space    // .global; optional
	Operation bool         // .add
	Type      isa.Type     // .s32 .u32 .u64
	Addr      *ast.Address // Address
	B         ast.Expr     // Reg, Imm, Offset
}

func (MultimemRedAsync) view() {}

func (v *MultimemRedAsync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Operation":
			v.Operation = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		}
	}
	return true
}

// MultimemSt is a view of multimem.st: store a value on every GPU.
type MultimemSt struct {
	*ast.Instruction

	Sem   isa.Modifier // .relaxed .release .weak; optional
	Scope isa.Modifier // .cluster .cta .gpu .sys; optional
	Space isa.Space    // .global; optional
	Type  isa.Type     // .b32 .b64 .bf16 .bf16x2 .e4m3 .e4m3x2 .e4m3x4 .e5m2 …
	Vec   isa.Modifier // .v2 .v4 .v8; optional
	Addr  *ast.Address // Address
	B     ast.Expr     // Reg, Imm, Offset, Vector
}

func (MultimemSt) view() {}

func (v *MultimemSt) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Vec":
			v.Vec = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		}
	}
	return true
}

// MultimemStAsync is a view of multimem.st.async: start a store on every GPU.
type MultimemStAsync struct {
	*ast.Instruction

	Sem   bool         // .release
	Scope isa.Modifier // .gpu .sys
	Space isa.Space    // .global; optional
	Type  isa.Type     // .b16 .b32 .b64 .b8 .f32 .f64 .s16 .s32 …
	Addr  *ast.Address // Address
	B     ast.Expr     // Reg, Imm, Offset
}

func (MultimemStAsync) view() {}

func (v *MultimemStAsync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		}
	}
	return true
}

// Nanosleep is a view of nanosleep: pause the thread for about so many nanoseconds.
type Nanosleep struct {
	*ast.Instruction

	Type isa.Type // .u32
	Time ast.Expr // Reg, Imm, Offset
}

func (Nanosleep) view() {}

func (v *Nanosleep) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Time":
			v.Time = x
		}
	}
	return true
}

// Neg is a view of neg: change the sign.
type Neg struct {
	*ast.Instruction

	Type isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32 .f64 .s16 .s32 …
	Ftz  bool     // .ftz
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Neg) view() {}

func (v *Neg) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Ftz":
			v.Ftz = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Not is a view of not: invert every bit.
type Not struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
}

func (Not) view() {}

func (v *Not) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Or is a view of or: take the bitwise OR.
type Or struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
	B    ast.Expr // Reg, Imm, Offset, Not
}

func (Or) view() {}

func (v *Or) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Pmevent is a view of pmevent: signal one performance monitor event, or with .mask several.
type Pmevent struct {
	*ast.Instruction

	Mask  bool     // .mask
	Event ast.Expr // Imm
}

func (Pmevent) view() {}

func (v *Pmevent) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mask":
			v.Mask = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Event":
			v.Event = x
		}
	}
	return true
}

// Popc is a view of popc: count the bits that are set.
type Popc struct {
	*ast.Instruction

	Type isa.Type // .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Popc) view() {}

func (v *Popc) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Prefetch is a view of prefetch: bring a line into a cache.
type Prefetch struct {
	*ast.Instruction

	Space     isa.Space    // .const .global .local .param; optional
	Level     isa.Modifier // .L1 .L1::32B .L2; optional
	Tensormap bool         // .tensormap
	Priority  isa.Modifier // .L2::evict_last .L2::evict_normal; optional
	Addr      *ast.Address // Address
}

func (Prefetch) view() {}

func (v *Prefetch) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Level":
			v.Level = c.Modifier
		case "Tensormap":
			v.Tensormap = true
		case "Priority":
			v.Priority = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// Prefetchu is a view of prefetchu: bring a line into the uniform cache.
type Prefetchu struct {
	*ast.Instruction

	Addr *ast.Address // Address
}

func (Prefetchu) view() {}

func (v *Prefetchu) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// Prmt is a view of prmt: pick four of the eight bytes in two registers.
type Prmt struct {
	*ast.Instruction

	Type isa.Type     // .b32
	Mode isa.Modifier // .b4e .ecl .ecr .f4e .rc16 .rc8; optional
	D    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Offset
	B    ast.Expr     // Reg, Imm, Offset
	C    ast.Expr     // Reg, Imm, Offset
}

func (Prmt) view() {}

func (v *Prmt) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Mode":
			v.Mode = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Rcp is a view of rcp: take the reciprocal.
type Rcp struct {
	*ast.Instruction

	Rnd    isa.Modifier // .rm .rn .rp .rz; optional
	Ftz    bool         // .ftz
	Type   isa.Type     // .f32 .f64
	Approx bool         // .approx
	D      ast.Expr     // Reg
	A      ast.Expr     // Reg, Imm, Offset
}

func (Rcp) view() {}

func (v *Rcp) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Approx":
			v.Approx = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Red is a view of red: update a value in memory atomically.
type Red struct {
	*ast.Instruction

	Sem       isa.Modifier // .relaxed .release; optional
	Scope     isa.Modifier // .cluster .cta .gpu .sys; optional
	Space     isa.Space    // .global .shared .shared::cluster .shared::cta; optional
	Operation isa.Modifier // .add .and .dec .inc .max .min .or .xor
	Hint      bool         // .L2::cache_hint
	Type      isa.Type     // .b32 .b64 .bf16 .bf16x2 .f16 .f16x2 .f32 .f64 …
	NoFtz     bool         // .noftz
	Vec       isa.Modifier // .v2 .v4 .v8; optional
	Addr      *ast.Address // Address
	B         ast.Expr     // Reg, Imm, Offset, Vector
	Policy    ast.Expr     // Reg, Imm, Offset; optional
}

func (Red) view() {}

func (v *Red) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Operation":
			v.Operation = c.Modifier
		case "Hint":
			v.Hint = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "NoFtz":
			v.NoFtz = true
		case "Vec":
			v.Vec = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// RedAsync is a view of red.async: start an atomic update and go on without waiting for it.
type RedAsync struct {
	*ast.Instruction

	Sem        isa.Modifier // .relaxed .release
	Scope      isa.Modifier // .cluster .gpu .sys
	Space      isa.Space    // .global .shared::cluster; optional
	Completion bool         // .mbarrier::complete_tx::bytes
	Operation  isa.Modifier // .add .and .dec .inc .max .min .or .xor
	Type       isa.Type     // .b32 .s32 .s64 .u32 .u64
	Mmio       bool         // .mmio
	Addr       *ast.Address // Address
	B          ast.Expr     // Reg, Imm, Offset
	Mbar       *ast.Address // Address; optional
}

func (RedAsync) view() {}

func (v *RedAsync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = true
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Mmio":
			v.Mmio = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		}
	}
	return true
}

// Redux is a view of redux: reduce a value across the warp.
type Redux struct {
	*ast.Instruction

	Operation isa.Modifier // .add .and .max .min .or .xor
	Type      isa.Type     // .b32 .f32 .s32 .u32
	Disjoint  bool         // .no_membermask_overlap
	Abs       bool         // .abs
	NaN       bool         // .NaN
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset
	Mask      ast.Expr     // Reg, Imm, Offset
}

func (Redux) view() {}

func (v *Redux) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Operation":
			v.Operation = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Disjoint":
			v.Disjoint = true
		case "Abs":
			v.Abs = true
		case "NaN":
			v.NaN = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "Mask":
			v.Mask = x
		}
	}
	return true
}

// Rem is a view of rem: take the remainder of an integer division.
type Rem struct {
	*ast.Instruction

	Type isa.Type // .s16 .s32 .s64 .u16 .u32 .u64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Rem) view() {}

func (v *Rem) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Ret is a view of ret: return to the caller; in a kernel, end the thread.
type Ret struct {
	*ast.Instruction

	Uni bool // .uni
}

func (Ret) view() {}

func (v *Ret) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Uni":
			v.Uni = true
		}
	}
	return true
}

// Rsqrt is a view of rsqrt: approximate the reciprocal of the square root.
type Rsqrt struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .f32 .f64
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Rsqrt) view() {}

func (v *Rsqrt) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Approx":
			v.Approx = true
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Sad is a view of sad: add the absolute difference of two values to a third.
type Sad struct {
	*ast.Instruction

	Type isa.Type // .s16 .s32 .s64 .u16 .u32 .u64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
	C    ast.Expr // Reg, Imm, Offset
}

func (Sad) view() {}

func (v *Sad) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Selp is a view of selp: pick one of two values by a predicate.
type Selp struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .f32 .f64 .s16 .s32 .s64 …
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
	C    ast.Expr // Reg, Imm, Not
}

func (Selp) view() {}

func (v *Selp) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Set is a view of set: compare two values and write the result as a number.
type Set struct {
	*ast.Instruction

	Cmp    isa.Modifier // .eq .equ .ge .geu .gt .gtu .hi .hs …
	BoolOp isa.Modifier // .and .or .xor; optional
	Ftz    bool         // .ftz
	DType  isa.Type     // .bf16 .bf16x2 .f16 .f16x2 .f32 .s16 .s32 .u16 …; optional
	AType  isa.Type     // .b16 .b32 .b64 .bf16 .bf16x2 .f16 .f16x2 .f32 …; optional
	Type   isa.Type     // .s16x2 .s8x4 .u16x2 .u8x4; optional
	D      ast.Expr     // Reg
	A      ast.Expr     // Reg, Imm, Offset
	B      ast.Expr     // Reg, Imm, Offset
	C      ast.Expr     // Reg, Imm, Not; optional
}

func (Set) view() {}

func (v *Set) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Cmp":
			v.Cmp = c.Modifier
		case "BoolOp":
			v.BoolOp = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Setmaxnreg is a view of setmaxnreg: raise or lower the number of registers that each thread of the warp owns.
type Setmaxnreg struct {
	*ast.Instruction

	Mode  isa.Modifier // .dec .inc
	Type  isa.Type     // .s32 .u32
	Count ast.Expr     // Imm
}

func (Setmaxnreg) view() {}

func (v *Setmaxnreg) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Count":
			v.Count = x
		}
	}
	return true
}

// Setp is a view of setp: compare two values and set a predicate; Q gets the complement, or the result for the upper halves.
type Setp struct {
	*ast.Instruction

	Cmp    isa.Modifier // .eq .equ .ge .geu .gt .gtu .hi .hs …
	BoolOp isa.Modifier // .and .or .xor; optional
	Ftz    bool         // .ftz
	Type   isa.Type     // .b16 .b32 .b64 .bf16 .bf16x2 .f16 .f16x2 .f32 …
	P      ast.Expr     // Reg, Sink
	Q      ast.Expr     // Paired; optional
	A      ast.Expr     // Reg, Imm, Offset
	B      ast.Expr     // Reg, Imm, Offset
	C      ast.Expr     // Reg, Imm, Not; optional
}

func (Setp) view() {}

func (v *Setp) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Cmp":
			v.Cmp = c.Modifier
		case "BoolOp":
			v.BoolOp = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "P":
			v.P = x
		case "Q":
			v.Q = unpaired(x)
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Shf is a view of shf: shift the 64 bits of B and A together, and keep 32 of them.
type Shf struct {
	*ast.Instruction

	Direction isa.Modifier // .l .r
	Mode      isa.Modifier // .clamp .wrap
	Type      isa.Type     // .b32
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset
	B         ast.Expr     // Reg, Imm, Offset
	C         ast.Expr     // Reg, Imm, Offset
}

func (Shf) view() {}

func (v *Shf) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Direction":
			v.Direction = c.Modifier
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Shfl is a view of shfl: read a register of another thread in the warp.
type Shfl struct {
	*ast.Instruction

	Sync     bool         // .sync
	Mode     isa.Modifier // .bfly .down .idx .up
	Type     isa.Type     // .b32
	Disjoint bool         // .no_membermask_overlap
	D        ast.Expr     // Reg
	P        ast.Expr     // Paired; optional
	A        ast.Expr     // Reg, Imm, Offset
	B        ast.Expr     // Reg, Imm, Offset
	C        ast.Expr     // Reg, Imm, Offset
	Mask     ast.Expr     // Reg, Imm, Offset; optional
}

func (Shfl) view() {}

func (v *Shfl) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sync":
			v.Sync = true
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Disjoint":
			v.Disjoint = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "P":
			v.P = unpaired(x)
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		case "Mask":
			v.Mask = x
		}
	}
	return true
}

// Shl is a view of shl: shift left.
type Shl struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Shl) view() {}

func (v *Shl) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Shr is a view of shr: shift right, filling with the sign if the type has one.
type Shr struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .s16 .s32 .s64 .u16 .u32 …
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Shr) view() {}

func (v *Shr) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Sin is a view of sin: approximate the sine.
type Sin struct {
	*ast.Instruction

	Approx bool     // .approx
	TwoPi  bool     // .2pi
	Ftz    bool     // .ftz
	Type   isa.Type // .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Sin) view() {}

func (v *Sin) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Approx":
			v.Approx = true
		case "TwoPi":
			v.TwoPi = true
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Slct is a view of slct: pick one of two values by the sign of a third.
type Slct struct {
	*ast.Instruction

	Type  isa.Type // .b16 .b32 .b64 .f32 .f64 .s16 .s32 .s64 …
	CType isa.Type // .f32 .s32
	Ftz   bool     // .ftz
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	B     ast.Expr // Reg, Imm, Offset
	C     ast.Expr // Reg, Imm, Offset
}

func (Slct) view() {}

func (v *Slct) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "CType":
			v.CType = isa.Type(c.Modifier)
		case "Ftz":
			v.Ftz = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Spcompress is a view of spcompress: keep two of every four elements of a vector, and record their positions.
type Spcompress struct {
	*ast.Instruction

	Type      isa.Type     // .b16 .b8
	IndexType isa.Type     // .b2 .b4
	Factor    bool         // .sp::2:4
	Num       isa.Modifier // .x1 .x16 .x2 .x32 .x4 .x64 .x8
	Meta      ast.Expr     // Reg, Vector
	Packed    ast.Expr     // Reg, Vector
	Dense     ast.Expr     // Reg, Vector
	Desc      ast.Expr     // Reg, Offset
}

func (Spcompress) view() {}

func (v *Spcompress) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "IndexType":
			v.IndexType = isa.Type(c.Modifier)
		case "Factor":
			v.Factor = true
		case "Num":
			v.Num = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Meta":
			v.Meta = x
		case "Packed":
			v.Packed = x
		case "Dense":
			v.Dense = x
		case "Desc":
			v.Desc = x
		}
	}
	return true
}

// Spdecompress is a view of spdecompress: spread each N elements of a vector over M places (.sp::N:M), and zero the rest.
type Spdecompress struct {
	*ast.Instruction

	Type      isa.Type     // .b16 .b8
	IndexType isa.Type     // .b2 .b4
	Factor    isa.Modifier // .sp::1:16 .sp::1:2 .sp::1:4 .sp::1:8 .sp::2:16 .sp::2:4 .sp::2:8 .sp::4:16 …
	Num       isa.Modifier // .x1 .x16 .x2 .x32 .x4 .x64 .x8
	Dense     ast.Expr     // Reg, Vector
	Meta      ast.Expr     // Reg, Vector
	Packed    ast.Expr     // Reg, Vector
}

func (Spdecompress) view() {}

func (v *Spdecompress) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "IndexType":
			v.IndexType = isa.Type(c.Modifier)
		case "Factor":
			v.Factor = c.Modifier
		case "Num":
			v.Num = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dense":
			v.Dense = x
		case "Meta":
			v.Meta = x
		case "Packed":
			v.Packed = x
		}
	}
	return true
}

// Sqrt is a view of sqrt: take the square root.
type Sqrt struct {
	*ast.Instruction

	Rnd    isa.Modifier // .rm .rn .rp .rz; optional
	Ftz    bool         // .ftz
	Type   isa.Type     // .f32 .f64
	Approx bool         // .approx
	D      ast.Expr     // Reg
	A      ast.Expr     // Reg, Imm, Offset
}

func (Sqrt) view() {}

func (v *Sqrt) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Approx":
			v.Approx = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// St is a view of st: store to memory.
type St struct {
	*ast.Instruction

	Sem    isa.Modifier // .relaxed .release .volatile .weak; optional
	Space  isa.Space    // .global .local .param .param::func .shared .shared::cluster .shared::cta; optional
	Cache  isa.Modifier // .cg .cs .wb .wt; optional
	L1     isa.Modifier // .L1::evict_first .L1::evict_last .L1::evict_normal .L1::evict_unchanged .L1::no_allocate; optional
	L2     isa.Modifier // .L2::evict_first .L2::evict_last .L2::evict_normal; optional
	Hint   bool         // .L2::cache_hint
	Vec    isa.Modifier // .v2 .v4 .v8; optional
	Type   isa.Type     // .b128 .b16 .b32 .b64 .b8 .f32 .f64 .s16 …
	Scope  isa.Modifier // .cluster .cta .gpu .sys; optional
	Mmio   bool         // .mmio
	Addr   ast.Expr     // Address, Element
	B      ast.Expr     // Reg, Imm, Offset, Vector
	Policy ast.Expr     // Reg, Imm, Offset; optional
}

func (St) view() {}

func (v *St) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Cache":
			v.Cache = c.Modifier
		case "L1":
			v.L1 = c.Modifier
		case "L2":
			v.L2 = c.Modifier
		case "Hint":
			v.Hint = true
		case "Vec":
			v.Vec = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Scope":
			v.Scope = c.Modifier
		case "Mmio":
			v.Mmio = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x
		case "B":
			v.B = x
		case "Policy":
			v.Policy = x
		}
	}
	return true
}

// StAsync is a view of st.async: start a store and go on without waiting for it.
type StAsync struct {
	*ast.Instruction

	Sem        isa.Modifier // .release .weak; optional
	Scope      isa.Modifier // .cluster .gpu .sys; optional
	Space      isa.Space    // .global .shared .shared::cluster .shared::cta; optional
	Completion bool         // .mbarrier::complete_tx::bytes
	Vec        isa.Modifier // .v2 .v4; optional
	Type       isa.Type     // .b128 .b16 .b32 .b64 .b8 .f32 .f64 .s16 …
	Mmio       bool         // .mmio
	Addr       *ast.Address // Address
	B          ast.Expr     // Reg, Imm, Offset, Vector
	Mbar       *ast.Address // Address; optional
}

func (StAsync) view() {}

func (v *StAsync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = c.Modifier
		case "Scope":
			v.Scope = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Completion":
			v.Completion = true
		case "Vec":
			v.Vec = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Mmio":
			v.Mmio = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		}
	}
	return true
}

// StBulk is a view of st.bulk: fill a range of shared memory with zeros.
type StBulk struct {
	*ast.Instruction

	Sem   bool         // .weak
	Space isa.Space    // .shared::cta; optional
	Addr  *ast.Address // Address
	Size  ast.Expr     // Reg, Imm, Offset
	Fill  ast.Expr     // Imm
}

func (StBulk) view() {}

func (v *StBulk) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sem":
			v.Sem = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Size":
			v.Size = x
		case "Fill":
			v.Fill = x
		}
	}
	return true
}

// Stackrestore is a view of stackrestore: set the stack pointer to a saved value.
type Stackrestore struct {
	*ast.Instruction

	Type isa.Type // .u32 .u64
	A    ast.Expr // Reg
}

func (Stackrestore) view() {}

func (v *Stackrestore) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "A":
			v.A = x
		}
	}
	return true
}

// Stacksave is a view of stacksave: read the stack pointer.
type Stacksave struct {
	*ast.Instruction

	Type isa.Type // .u32 .u64
	D    ast.Expr // Reg
}

func (Stacksave) view() {}

func (v *Stacksave) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		}
	}
	return true
}

// Stmatrix is a view of stmatrix: store one, two or four small matrices in mma's layout to shared memory.
type Stmatrix struct {
	*ast.Instruction

	Shape isa.Modifier // .m16n8 .m8n8
	Num   isa.Modifier // .x1 .x2 .x4
	Trans bool         // .trans
	Space isa.Space    // .shared .shared::cta; optional
	Type  isa.Type     // .b16 .b8
	Addr  *ast.Address // Address
	A     ast.Expr     // Reg, Vector
}

func (Stmatrix) view() {}

func (v *Stmatrix) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Shape":
			v.Shape = c.Modifier
		case "Num":
			v.Num = c.Modifier
		case "Trans":
			v.Trans = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "A":
			v.A = x
		}
	}
	return true
}

// Sub is a view of sub: subtract one value from another.
type Sub struct {
	*ast.Instruction

	Type      isa.Type     // .bf16 .bf16x2 .e4m3x4 .e5m2x4 .f16 .f16x2 .f32 .f32x2 …
	Sat       bool         // .sat
	Carry     bool         // .cc
	Rnd       isa.Modifier // .rm .rn .rp .rz; optional
	Ftz       bool         // .ftz
	AType     isa.Type     // .bf16 .bf16x2 .e2m1p4x4 .e2m1x4 .e2m3x4 .e3m2x4 .e4m3x4 .e5m2x4 …; optional
	BType     isa.Type     // .f32x2; optional
	SatFinite bool         // .satfinite
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset
	B         ast.Expr     // Reg, Imm, Offset
}

func (Sub) view() {}

func (v *Sub) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Carry":
			v.Carry = true
		case "Rnd":
			v.Rnd = c.Modifier
		case "Ftz":
			v.Ftz = true
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "SatFinite":
			v.SatFinite = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Subc is a view of subc: subtract a value and the borrow flag.
type Subc struct {
	*ast.Instruction

	Carry bool     // .cc
	Sat   bool     // .sat
	Type  isa.Type // .s16 .s32 .s64 .u16 .u32 .u64
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	B     ast.Expr // Reg, Imm, Offset
}

func (Subc) view() {}

func (v *Subc) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Carry":
			v.Carry = true
		case "Sat":
			v.Sat = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

// Suld is a view of suld: load raw bytes from a surface.
type Suld struct {
	*ast.Instruction

	Mode  bool         // .b
	Geom  isa.Modifier // .1d .2d .3d .a1d .a2d
	Cache isa.Modifier // .ca .cg .cs .cv; optional
	Vec   isa.Modifier // .v2 .v4; optional
	Type  isa.Type     // .b16 .b32 .b64 .b8
	Clamp isa.Modifier // .clamp .trap .zero
	D     ast.Expr     // Reg, Vector
	Addr  *ast.Coords  // Coords
}

func (Suld) view() {}

func (v *Suld) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = true
		case "Geom":
			v.Geom = c.Modifier
		case "Cache":
			v.Cache = c.Modifier
		case "Vec":
			v.Vec = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Clamp":
			v.Clamp = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x.(*ast.Coords)
		}
	}
	return true
}

// Suq is a view of suq: read an attribute of a surface.
type Suq struct {
	*ast.Instruction

	Query isa.Modifier // .array_size .channel_data_type .channel_order .depth .height .memory_layout .width
	Type  isa.Type     // .b32
	D     ast.Expr     // Reg
	Addr  *ast.Address // Address
}

func (Suq) view() {}

func (v *Suq) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Query":
			v.Query = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// Sured is a view of sured: combine a value atomically with one in a surface, addressed by byte (.b) or by sample (.p).
type Sured struct {
	*ast.Instruction

	Mode      isa.Modifier // .b .p
	Operation isa.Modifier // .add .and .max .min .or
	Geom      isa.Modifier // .1d .2d .3d
	Type      isa.Type     // .b32 .b64 .s32 .s64 .u32 .u64
	Clamp     isa.Modifier // .clamp .trap .zero
	Addr      *ast.Coords  // Coords
	C         ast.Expr     // Reg, Imm, Offset
}

func (Sured) view() {}

func (v *Sured) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Operation":
			v.Operation = c.Modifier
		case "Geom":
			v.Geom = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Clamp":
			v.Clamp = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Coords)
		case "C":
			v.C = x
		}
	}
	return true
}

// Sust is a view of sust: store raw bytes (.b) or a sample in the surface's format (.p).
type Sust struct {
	*ast.Instruction

	Mode  isa.Modifier // .b .p
	Geom  isa.Modifier // .1d .2d .3d .a1d .a2d
	Cache isa.Modifier // .cg .cs .wb .wt; optional
	Vec   isa.Modifier // .v2 .v4; optional
	Type  isa.Type     // .b16 .b32 .b64 .b8
	Clamp isa.Modifier // .clamp .trap .zero
	Addr  *ast.Coords  // Coords
	C     ast.Expr     // Reg, Imm, Offset, Vector
}

func (Sust) view() {}

func (v *Sust) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Geom":
			v.Geom = c.Modifier
		case "Cache":
			v.Cache = c.Modifier
		case "Vec":
			v.Vec = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Clamp":
			v.Clamp = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Coords)
		case "C":
			v.C = x
		}
	}
	return true
}

// Szext is a view of szext: extend the low bits of a value with its sign or with zeros.
type Szext struct {
	*ast.Instruction

	Mode  isa.Modifier // .clamp .wrap
	Type  isa.Type     // .s32 .u32
	D     ast.Expr     // Reg
	A     ast.Expr     // Reg, Imm, Offset
	Width ast.Expr     // Reg, Imm, Offset
}

func (Szext) view() {}

func (v *Szext) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "Width":
			v.Width = x
		}
	}
	return true
}

// Tanh is a view of tanh: approximate the hyperbolic tangent.
type Tanh struct {
	*ast.Instruction

	Approx bool     // .approx
	Type   isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Tanh) view() {}

func (v *Tanh) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Approx":
			v.Approx = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Tcgen05Alloc is a view of tcgen05.alloc: reserve columns of tensor memory and write their address to shared memory.
type Tcgen05Alloc struct {
	*ast.Instruction

	Exclusive bool         // .exclusive
	CtaGroup  isa.Modifier // .cta_group::1 .cta_group::2
	Space     isa.Space    // .shared::cta; optional
	Type      isa.Type     // .b32
	Addr      *ast.Address // Address
	Columns   ast.Expr     // Reg, Imm, Offset
}

func (Tcgen05Alloc) view() {}

func (v *Tcgen05Alloc) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Exclusive":
			v.Exclusive = true
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Columns":
			v.Columns = x
		}
	}
	return true
}

// Tcgen05Commit is a view of tcgen05.commit: have an mbarrier signalled when this thread's earlier tcgen05 operations finish.
type Tcgen05Commit struct {
	*ast.Instruction

	CtaGroup  isa.Modifier // .cta_group::1 .cta_group::2
	Restrict  bool         // .sync_restrict::shared::read::mma::a
	Space     isa.Space    // .shared::cluster; optional
	Multicast isa.Modifier // .multicast::cluster .multicast::cluster::16b .multicast::cluster::32b; optional
	Type      isa.Type     // .b64
	Mbar      *ast.Address // Address
	CtaMask   ast.Expr     // Reg, Imm, Offset; optional
}

func (Tcgen05Commit) view() {}

func (v *Tcgen05Commit) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		case "Restrict":
			v.Restrict = true
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Multicast":
			v.Multicast = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Mbar":
			v.Mbar = x.(*ast.Address)
		case "CtaMask":
			v.CtaMask = x
		}
	}
	return true
}

// Tcgen05Cp is a view of tcgen05.cp: start a copy from shared memory to tensor memory, which may widen 4-bit or 6-bit elements.
type Tcgen05Cp struct {
	*ast.Instruction

	CtaGroup  isa.Modifier // .cta_group::1 .cta_group::2
	Shape     isa.Modifier // .128x128b .128x256b .32x128b .4x256b .64x128b
	Multicast isa.Modifier // .warpx2::01_23 .warpx2::02_13 .warpx4; optional
	DstType   isa.Type     // .b8x16; optional
	SrcType   isa.Type     // .b4x16_p64 .b6x16_p32; optional
	Taddr     *ast.Address // Address
	Desc      ast.Expr     // Reg, Imm, Offset
}

func (Tcgen05Cp) view() {}

func (v *Tcgen05Cp) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		case "Shape":
			v.Shape = c.Modifier
		case "Multicast":
			v.Multicast = c.Modifier
		case "DstType":
			v.DstType = isa.Type(c.Modifier)
		case "SrcType":
			v.SrcType = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Taddr":
			v.Taddr = x.(*ast.Address)
		case "Desc":
			v.Desc = x
		}
	}
	return true
}

// Tcgen05Dealloc is a view of tcgen05.dealloc: free columns of tensor memory.
type Tcgen05Dealloc struct {
	*ast.Instruction

	Exclusive bool         // .exclusive
	CtaGroup  isa.Modifier // .cta_group::1 .cta_group::2
	Type      isa.Type     // .b32
	Taddr     ast.Expr     // Reg, Imm, Offset
	Columns   ast.Expr     // Reg, Imm, Offset
}

func (Tcgen05Dealloc) view() {}

func (v *Tcgen05Dealloc) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Exclusive":
			v.Exclusive = true
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Taddr":
			v.Taddr = x
		case "Columns":
			v.Columns = x
		}
	}
	return true
}

// Tcgen05FenceAfterThreadSync is a view of tcgen05.fence::after_thread_sync: keep later tcgen05 operations after the last synchronization.
type Tcgen05FenceAfterThreadSync struct {
	*ast.Instruction
}

func (Tcgen05FenceAfterThreadSync) view() {}

func (v *Tcgen05FenceAfterThreadSync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// Tcgen05FenceBeforeThreadSync is a view of tcgen05.fence::before_thread_sync: keep earlier tcgen05 operations before the next synchronization.
type Tcgen05FenceBeforeThreadSync struct {
	*ast.Instruction
}

func (Tcgen05FenceBeforeThreadSync) view() {}

func (v *Tcgen05FenceBeforeThreadSync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// Tcgen05Ld is a view of tcgen05.ld: start a load from tensor memory to registers, which may also reduce or compress each row.
type Tcgen05Ld struct {
	*ast.Instruction

	Shape       isa.Modifier // .16x128b .16x256b .16x32bx2 .16x64b .32x32b
	Num         isa.Modifier // .x1 .x128 .x16 .x2 .x32 .x4 .x64 .x8
	Pack        bool         // .pack::16b
	Type        isa.Type     // .b32 .f32 .s32 .u32
	Red         bool         // .red
	Operation   isa.Modifier // .max .min; optional
	Abs         bool         // .abs
	NaN         bool         // .NaN
	Compress    bool         // .spcompress
	Factor      bool         // .sp::2:4
	IndexType   isa.Type     // .b2; optional
	D           ast.Expr     // Reg, Vector
	Taddr       *ast.Address // Address
	SplitOffset ast.Expr     // Imm; optional
	Reduced     ast.Expr     // Reg, Vector; optional
	Meta        ast.Expr     // Reg, Vector; optional
}

func (Tcgen05Ld) view() {}

func (v *Tcgen05Ld) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Shape":
			v.Shape = c.Modifier
		case "Num":
			v.Num = c.Modifier
		case "Pack":
			v.Pack = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Red":
			v.Red = true
		case "Operation":
			v.Operation = c.Modifier
		case "Abs":
			v.Abs = true
		case "NaN":
			v.NaN = true
		case "Compress":
			v.Compress = true
		case "Factor":
			v.Factor = true
		case "IndexType":
			v.IndexType = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Taddr":
			v.Taddr = x.(*ast.Address)
		case "SplitOffset":
			v.SplitOffset = x
		case "Reduced":
			v.Reduced = x
		case "Meta":
			v.Meta = x
		}
	}
	return true
}

// Tcgen05Mma is a view of tcgen05.mma: start D = A*B + D in tensor memory; an instruction descriptor gives the shapes and types.
type Tcgen05Mma struct {
	*ast.Instruction

	Sparse       bool         // .sp
	CtaGroup     isa.Modifier // .cta_group::1 .cta_group::2
	Kind         isa.Modifier // .kind::f16 .kind::f8f6f4 .kind::i8 .kind::mxf4 .kind::mxf4nvf4 .kind::mxf8f6f4 .kind::tf32 .kind::ti16
	Ashift       bool         // .ashift
	CollectorA   isa.Modifier // .collector::a::discard .collector::a::fill .collector::a::lastuse .collector::a::use; optional
	CollectorB   isa.Modifier // .collector::b::discard .collector::b::fill .collector::b::lastuse .collector::b::use; optional
	ScaleVec     isa.Modifier // .block16 .block32 .scale_vec::1X .scale_vec::2X .scale_vec::4X; optional
	Decompress   bool         // .decompress::lut::b
	D            *ast.Address // Address
	A            ast.Expr     // Reg, Imm, Offset, Address
	B            ast.Expr     // Reg, Imm, Offset
	Meta         *ast.Address // Address; optional
	Idesc        ast.Expr     // Reg, Imm, Offset
	DisableLanes *ast.Vector  // Vector; optional
	EnableD      ast.Expr     // Reg, Imm, Not
	ScaleD       ast.Expr     // Imm; optional
	AScale       *ast.Address // Address; optional
	BScale       *ast.Address // Address; optional
	Lut          *ast.Address // Address; optional
}

func (Tcgen05Mma) view() {}

func (v *Tcgen05Mma) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sparse":
			v.Sparse = true
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		case "Kind":
			v.Kind = c.Modifier
		case "Ashift":
			v.Ashift = true
		case "CollectorA":
			v.CollectorA = c.Modifier
		case "CollectorB":
			v.CollectorB = c.Modifier
		case "ScaleVec":
			v.ScaleVec = c.Modifier
		case "Decompress":
			v.Decompress = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x.(*ast.Address)
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "Meta":
			v.Meta = x.(*ast.Address)
		case "Idesc":
			v.Idesc = x
		case "DisableLanes":
			v.DisableLanes = x.(*ast.Vector)
		case "EnableD":
			v.EnableD = x
		case "ScaleD":
			v.ScaleD = x
		case "AScale":
			v.AScale = x.(*ast.Address)
		case "BScale":
			v.BScale = x.(*ast.Address)
		case "Lut":
			v.Lut = x.(*ast.Address)
		}
	}
	return true
}

// Tcgen05MmaWs is a view of tcgen05.mma.ws: like tcgen05.mma, for convolutions that keep the weights B in one of four buffers.
type Tcgen05MmaWs struct {
	*ast.Instruction

	Sparse      bool         // .sp
	CtaGroup    bool         // .cta_group::1
	Kind        isa.Modifier // .kind::f16 .kind::f8f6f4 .kind::i8 .kind::tf32 .kind::ti16
	Collector   isa.Modifier // .collector::b0::discard .collector::b0::fill .collector::b0::lastuse .collector::b0::use .collector::b1::discard .collector::b1::fill .collector::b1::lastuse .collector::b1::use …; optional
	D           *ast.Address // Address
	A           ast.Expr     // Reg, Imm, Offset, Address
	B           ast.Expr     // Reg, Imm, Offset
	Meta        *ast.Address // Address; optional
	Idesc       ast.Expr     // Reg, Imm, Offset
	EnableD     ast.Expr     // Reg, Imm, Not
	ZeroColumns ast.Expr     // Reg, Imm, Offset; optional
}

func (Tcgen05MmaWs) view() {}

func (v *Tcgen05MmaWs) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sparse":
			v.Sparse = true
		case "CtaGroup":
			v.CtaGroup = true
		case "Kind":
			v.Kind = c.Modifier
		case "Collector":
			v.Collector = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x.(*ast.Address)
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "Meta":
			v.Meta = x.(*ast.Address)
		case "Idesc":
			v.Idesc = x
		case "EnableD":
			v.EnableD = x
		case "ZeroColumns":
			v.ZeroColumns = x
		}
	}
	return true
}

// Tcgen05RelinquishAllocPermit is a view of tcgen05.relinquish_alloc_permit: promise that this CTA will reserve no more tensor memory.
type Tcgen05RelinquishAllocPermit struct {
	*ast.Instruction

	CtaGroup isa.Modifier // .cta_group::1 .cta_group::2
}

func (Tcgen05RelinquishAllocPermit) view() {}

func (v *Tcgen05RelinquishAllocPermit) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		}
	}
	return true
}

// Tcgen05Shift is a view of tcgen05.shift: start moving the rows of a matrix in tensor memory down by one.
type Tcgen05Shift struct {
	*ast.Instruction

	CtaGroup isa.Modifier // .cta_group::1 .cta_group::2
	Taddr    *ast.Address // Address
}

func (Tcgen05Shift) view() {}

func (v *Tcgen05Shift) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "CtaGroup":
			v.CtaGroup = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Taddr":
			v.Taddr = x.(*ast.Address)
		}
	}
	return true
}

// Tcgen05St is a view of tcgen05.st: start a store from registers to tensor memory.
type Tcgen05St struct {
	*ast.Instruction

	Shape       isa.Modifier // .16x128b .16x256b .16x32bx2 .16x64b .32x32b
	Num         isa.Modifier // .x1 .x128 .x16 .x2 .x32 .x4 .x64 .x8
	Unpack      bool         // .unpack::16b
	Type        isa.Type     // .b32
	Taddr       *ast.Address // Address
	A           ast.Expr     // Reg, Vector
	SplitOffset ast.Expr     // Imm; optional
}

func (Tcgen05St) view() {}

func (v *Tcgen05St) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Shape":
			v.Shape = c.Modifier
		case "Num":
			v.Num = c.Modifier
		case "Unpack":
			v.Unpack = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Taddr":
			v.Taddr = x.(*ast.Address)
		case "A":
			v.A = x
		case "SplitOffset":
			v.SplitOffset = x
		}
	}
	return true
}

// Tcgen05WaitLd is a view of tcgen05.wait::ld: wait for this thread's earlier tcgen05.ld operations.
type Tcgen05WaitLd struct {
	*ast.Instruction
}

func (Tcgen05WaitLd) view() {}

func (v *Tcgen05WaitLd) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// Tcgen05WaitSt is a view of tcgen05.wait::st: wait for this thread's earlier tcgen05.st operations.
type Tcgen05WaitSt struct {
	*ast.Instruction
}

func (Tcgen05WaitSt) view() {}

func (v *Tcgen05WaitSt) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// TensormapCpFenceproxy is a view of tensormap.cp_fenceproxy: copy a tensor map to global memory and release it to the tensor map proxy.
type TensormapCpFenceproxy struct {
	*ast.Instruction

	DstSpace isa.Space    // .global
	SrcSpace isa.Space    // .shared::cta
	Sem      bool         // .release
	Scope    isa.Modifier // .cluster .cta .gpu .sys
	Dst      *ast.Address // Address
	Src      *ast.Address // Address
	Size     ast.Expr     // Imm
}

func (TensormapCpFenceproxy) view() {}

func (v *TensormapCpFenceproxy) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DstSpace":
			v.DstSpace = isa.Space(c.Modifier)
		case "SrcSpace":
			v.SrcSpace = isa.Space(c.Modifier)
		case "Sem":
			v.Sem = true
		case "Scope":
			v.Scope = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Dst":
			v.Dst = x.(*ast.Address)
		case "Src":
			v.Src = x.(*ast.Address)
		case "Size":
			v.Size = x
		}
	}
	return true
}

// TensormapQueryAllocClassLarge is a view of tensormap.query.alloc_class_large: test whether the allocation class of a tensor map is large.
type TensormapQueryAllocClassLarge struct {
	*ast.Instruction

	Space isa.Space    // .const .global .param .param::entry .shared::cta; optional
	P     ast.Expr     // Reg
	Addr  *ast.Address // Address
}

func (TensormapQueryAllocClassLarge) view() {}

func (v *TensormapQueryAllocClassLarge) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Space":
			v.Space = isa.Space(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "P":
			v.P = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		}
	}
	return true
}

// TensormapReplace is a view of tensormap.replace: change a field of a tensor map.
type TensormapReplace struct {
	*ast.Instruction

	Mode       bool         // .tile
	Field      isa.Modifier // .box_dim .element_stride .elemtype .fill_mode .global_address .global_dim .global_stride .interleave_layout …; optional
	AllocClass isa.Modifier // .alloc_large .alloc_same .alloc_small; optional
	Space      isa.Space    // .global .shared::cta; optional
	Type       isa.Type     // .b32 .b64; optional
	Addr       *ast.Address // Address
	B          ast.Expr     // Reg, Imm, Offset; optional
	Index      ast.Expr     // Imm; optional
}

func (TensormapReplace) view() {}

func (v *TensormapReplace) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = true
		case "Field":
			v.Field = c.Modifier
		case "AllocClass":
			v.AllocClass = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "B":
			v.B = x
		case "Index":
			v.Index = x
		}
	}
	return true
}

// Testp is a view of testp: test what kind of floating-point value something is.
type Testp struct {
	*ast.Instruction

	Test isa.Modifier // .finite .infinite .normal .notanumber .number .subnormal
	Type isa.Type     // .f32 .f64
	P    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Offset
}

func (Testp) view() {}

func (v *Testp) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Test":
			v.Test = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "P":
			v.P = x
		case "A":
			v.A = x
		}
	}
	return true
}

// Tex is a view of tex: sample a texture.
type Tex struct {
	*ast.Instruction

	Mode    isa.Modifier // .base .grad .level; optional
	Geom    isa.Modifier // .1d .2d .2dms .3d .a1d .a2d .a2dms .acube …
	Vec     isa.Modifier // .v2 .v4
	DType   isa.Type     // .f16 .f16x2 .f32 .s32 .u32
	CType   isa.Type     // .f32 .s32
	Uni     bool         // .uni
	D       ast.Expr     // Reg, Vector
	P       ast.Expr     // Paired; optional
	Addr    *ast.Coords  // Coords
	Offsets *ast.Vector  // Vector; optional
	Depth   ast.Expr     // Reg, Imm, Offset; optional
	Lod     ast.Expr     // Reg, Imm, Offset, Vector; optional
	GradX   ast.Expr     // Reg, Vector; optional
	GradY   ast.Expr     // Reg, Vector; optional
}

func (Tex) view() {}

func (v *Tex) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Mode":
			v.Mode = c.Modifier
		case "Geom":
			v.Geom = c.Modifier
		case "Vec":
			v.Vec = c.Modifier
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "CType":
			v.CType = isa.Type(c.Modifier)
		case "Uni":
			v.Uni = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "P":
			v.P = unpaired(x)
		case "Addr":
			v.Addr = x.(*ast.Coords)
		case "Offsets":
			v.Offsets = x.(*ast.Vector)
		case "Depth":
			v.Depth = x
		case "Lod":
			v.Lod = x
		case "GradX":
			v.GradX = x
		case "GradY":
			v.GradY = x
		}
	}
	return true
}

// Tld4 is a view of tld4: fetch one component of the four texels that bilinear filtering would blend.
type Tld4 struct {
	*ast.Instruction

	Channel isa.Modifier // .a .b .g .r
	Geom    isa.Modifier // .2d .a2d .acube .cube
	Vec     bool         // .v4
	DType   isa.Type     // .f32 .s32 .u32
	CType   isa.Type     // .f32
	Uni     bool         // .uni
	D       ast.Expr     // Reg, Vector
	P       ast.Expr     // Paired; optional
	Addr    *ast.Coords  // Coords
	Offsets *ast.Vector  // Vector; optional
	Depth   ast.Expr     // Reg, Imm, Offset; optional
}

func (Tld4) view() {}

func (v *Tld4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Channel":
			v.Channel = c.Modifier
		case "Geom":
			v.Geom = c.Modifier
		case "Vec":
			v.Vec = true
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "CType":
			v.CType = isa.Type(c.Modifier)
		case "Uni":
			v.Uni = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "P":
			v.P = unpaired(x)
		case "Addr":
			v.Addr = x.(*ast.Coords)
		case "Offsets":
			v.Offsets = x.(*ast.Vector)
		case "Depth":
			v.Depth = x
		}
	}
	return true
}

// TraceMark is a view of trace.mark: record an event with its time, and perhaps a payload, for performance tools.
type TraceMark struct {
	*ast.Instruction

	Cond    bool     // .cond
	Type    isa.Type // .b32 .b64; optional
	Event   ast.Expr // Imm
	P       ast.Expr // Reg, Not; optional
	Payload ast.Expr // Reg, Imm, Offset; optional
	Label   ast.Expr // Reg; optional
}

func (TraceMark) view() {}

func (v *TraceMark) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Cond":
			v.Cond = true
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Event":
			v.Event = x
		case "P":
			v.P = x
		case "Payload":
			v.Payload = x
		case "Label":
			v.Label = x
		}
	}
	return true
}

// Trap is a view of trap: abort the kernel and interrupt the host.
type Trap struct {
	*ast.Instruction
}

func (Trap) view() {}

func (v *Trap) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	return true
}

// Txq is a view of txq: read an attribute of a texture or a sampler.
type Txq struct {
	*ast.Instruction

	Query isa.Modifier // .addr_mode_0 .addr_mode_1 .addr_mode_2 .array_size .channel_data_type .channel_order .depth .filter_mode …
	Type  isa.Type     // .b32
	Level bool         // .level
	D     ast.Expr     // Reg
	Addr  *ast.Address // Address
	Lod   ast.Expr     // Reg, Imm, Offset, Vector; optional
}

func (Txq) view() {}

func (v *Txq) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Query":
			v.Query = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Level":
			v.Level = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Lod":
			v.Lod = x
		}
	}
	return true
}

// Vabsdiff is a view of vabsdiff: take the absolute difference of two bytes, half-words or words.
type Vabsdiff struct {
	*ast.Instruction

	DType     isa.Type     // .s32 .u32
	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .s32 .u32
	Sat       bool         // .sat
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vabsdiff) view() {}

func (v *Vabsdiff) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vabsdiff2 is a view of vabsdiff2: take the absolute differences of two pairs of half-words.
type Vabsdiff2 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vabsdiff2) view() {}

func (v *Vabsdiff2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vabsdiff4 is a view of vabsdiff4: take the absolute differences of four pairs of bytes.
type Vabsdiff4 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vabsdiff4) view() {}

func (v *Vabsdiff4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vadd is a view of vadd: add two bytes, half-words or words.
type Vadd struct {
	*ast.Instruction

	DType     isa.Type     // .s32 .u32
	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .s32 .u32
	Sat       bool         // .sat
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vadd) view() {}

func (v *Vadd) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vadd2 is a view of vadd2: add two pairs of half-words.
type Vadd2 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vadd2) view() {}

func (v *Vadd2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vadd4 is a view of vadd4: add four pairs of bytes.
type Vadd4 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vadd4) view() {}

func (v *Vadd4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vavrg2 is a view of vavrg2: average two pairs of half-words.
type Vavrg2 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vavrg2) view() {}

func (v *Vavrg2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vavrg4 is a view of vavrg4: average four pairs of bytes.
type Vavrg4 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vavrg4) view() {}

func (v *Vavrg4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vmad is a view of vmad: multiply two bytes, half-words or words, and add a word.
type Vmad struct {
	*ast.Instruction

	DType   isa.Type     // .s32 .u32
	AType   isa.Type     // .s32 .u32
	BType   isa.Type     // .s32 .u32
	Sat     bool         // .sat
	Scale   isa.Modifier // .shr15 .shr7; optional
	PlusOne bool         // .po
	D       ast.Expr     // Reg
	A       ast.Expr     // Reg, Imm, Offset, Negated, Lanes
	B       ast.Expr     // Reg, Imm, Offset, Negated, Lanes
	C       ast.Expr     // Reg, Imm, Offset, Negated
}

func (Vmad) view() {}

func (v *Vmad) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Scale":
			v.Scale = c.Modifier
		case "PlusOne":
			v.PlusOne = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vmax is a view of vmax: take the greater of two bytes, half-words or words.
type Vmax struct {
	*ast.Instruction

	DType     isa.Type     // .s32 .u32
	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .s32 .u32
	Sat       bool         // .sat
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vmax) view() {}

func (v *Vmax) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vmax2 is a view of vmax2: take the maxima of two pairs of half-words.
type Vmax2 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vmax2) view() {}

func (v *Vmax2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vmax4 is a view of vmax4: take the maxima of four pairs of bytes.
type Vmax4 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vmax4) view() {}

func (v *Vmax4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vmin is a view of vmin: take the lesser of two bytes, half-words or words.
type Vmin struct {
	*ast.Instruction

	DType     isa.Type     // .s32 .u32
	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .s32 .u32
	Sat       bool         // .sat
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vmin) view() {}

func (v *Vmin) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vmin2 is a view of vmin2: take the minima of two pairs of half-words.
type Vmin2 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vmin2) view() {}

func (v *Vmin2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vmin4 is a view of vmin4: take the minima of four pairs of bytes.
type Vmin4 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vmin4) view() {}

func (v *Vmin4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vote is a view of vote: combine a predicate across the warp.
type Vote struct {
	*ast.Instruction

	Sync     bool         // .sync
	Mode     isa.Modifier // .all .any .ballot .uni
	Type     isa.Type     // .b32 .pred
	Disjoint bool         // .no_membermask_overlap
	D        ast.Expr     // Reg
	A        ast.Expr     // Reg, Imm, Not
	Mask     ast.Expr     // Reg, Imm, Offset; optional
}

func (Vote) view() {}

func (v *Vote) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Sync":
			v.Sync = true
		case "Mode":
			v.Mode = c.Modifier
		case "Type":
			v.Type = isa.Type(c.Modifier)
		case "Disjoint":
			v.Disjoint = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "Mask":
			v.Mask = x
		}
	}
	return true
}

// Vset is a view of vset: compare two bytes, half-words or words.
type Vset struct {
	*ast.Instruction

	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .s32 .u32
	Cmp       isa.Modifier // .eq .ge .gt .le .lt .ne
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vset) view() {}

func (v *Vset) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Cmp":
			v.Cmp = c.Modifier
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vset2 is a view of vset2: compare two pairs of half-words.
type Vset2 struct {
	*ast.Instruction

	AType isa.Type     // .s32 .u32
	BType isa.Type     // .s32 .u32
	Cmp   isa.Modifier // .eq .ge .gt .le .lt .ne
	Sum   bool         // .add
	D     ast.Expr     // Reg, Lanes
	A     ast.Expr     // Reg, Lanes
	B     ast.Expr     // Reg, Lanes
	C     ast.Expr     // Reg
}

func (Vset2) view() {}

func (v *Vset2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Cmp":
			v.Cmp = c.Modifier
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vset4 is a view of vset4: compare four pairs of bytes.
type Vset4 struct {
	*ast.Instruction

	AType isa.Type     // .s32 .u32
	BType isa.Type     // .s32 .u32
	Cmp   isa.Modifier // .eq .ge .gt .le .lt .ne
	Sum   bool         // .add
	D     ast.Expr     // Reg, Lanes
	A     ast.Expr     // Reg, Lanes
	B     ast.Expr     // Reg, Lanes
	C     ast.Expr     // Reg
}

func (Vset4) view() {}

func (v *Vset4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Cmp":
			v.Cmp = c.Modifier
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vshl is a view of vshl: shift a byte, half-word or word left.
type Vshl struct {
	*ast.Instruction

	DType     isa.Type     // .s32 .u32
	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .u32
	Sat       bool         // .sat
	Mode      isa.Modifier // .clamp .wrap
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vshl) view() {}

func (v *Vshl) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Mode":
			v.Mode = c.Modifier
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vshr is a view of vshr: shift a byte, half-word or word right.
type Vshr struct {
	*ast.Instruction

	DType     isa.Type     // .s32 .u32
	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .u32
	Sat       bool         // .sat
	Mode      isa.Modifier // .clamp .wrap
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vshr) view() {}

func (v *Vshr) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Mode":
			v.Mode = c.Modifier
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vsub is a view of vsub: subtract two bytes, half-words or words.
type Vsub struct {
	*ast.Instruction

	DType     isa.Type     // .s32 .u32
	AType     isa.Type     // .s32 .u32
	BType     isa.Type     // .s32 .u32
	Sat       bool         // .sat
	Operation isa.Modifier // .add .max .min; optional
	D         ast.Expr     // Reg, Lanes
	A         ast.Expr     // Reg, Imm, Offset, Lanes
	B         ast.Expr     // Reg, Imm, Offset, Lanes
	C         ast.Expr     // Reg, Imm, Offset; optional
}

func (Vsub) view() {}

func (v *Vsub) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Operation":
			v.Operation = c.Modifier
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vsub2 is a view of vsub2: subtract two pairs of half-words.
type Vsub2 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vsub2) view() {}

func (v *Vsub2) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// Vsub4 is a view of vsub4: subtract four pairs of bytes.
type Vsub4 struct {
	*ast.Instruction

	DType isa.Type // .s32 .u32
	AType isa.Type // .s32 .u32
	BType isa.Type // .s32 .u32
	Sat   bool     // .sat
	Sum   bool     // .add
	D     ast.Expr // Reg, Lanes
	A     ast.Expr // Reg, Lanes
	B     ast.Expr // Reg, Lanes
	C     ast.Expr // Reg
}

func (Vsub4) view() {}

func (v *Vsub4) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "Sum":
			v.Sum = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// WgmmaCommitGroup is a view of wgmma.commit_group: close the group of wgmma.mma_async operations started so far.
type WgmmaCommitGroup struct {
	*ast.Instruction

	Aligned bool // .aligned
}

func (WgmmaCommitGroup) view() {}

func (v *WgmmaCommitGroup) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Aligned":
			v.Aligned = true
		}
	}
	return true
}

// WgmmaFence is a view of wgmma.fence: order earlier register accesses before the next wgmma.mma_async.
type WgmmaFence struct {
	*ast.Instruction

	Aligned bool // .aligned
}

func (WgmmaFence) view() {}

func (v *WgmmaFence) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Aligned":
			v.Aligned = true
		}
	}
	return true
}

// WgmmaMmaAsync is a view of wgmma.mma_async: start the matrix product D = A*B + D across the four warps of a warpgroup.
type WgmmaMmaAsync struct {
	*ast.Instruction

	Aligned  bool         // .aligned
	Shape    isa.Modifier // .m64n104k16 .m64n104k32 .m64n104k64 .m64n104k8 .m64n112k16 .m64n112k256 .m64n112k32 .m64n112k64 …
	DType    isa.Type     // .f16 .f32 .s32
	AType    isa.Type     // .b1 .bf16 .e4m3 .e5m2 .f16 .s8 .tf32 .u8
	BType    isa.Type     // .b1 .bf16 .e4m3 .e5m2 .f16 .s8 .tf32 .u8
	Sat      bool         // .satfinite
	BitOp    bool         // .and
	Popc     bool         // .popc
	Sparse   bool         // .sp
	D        ast.Expr     // Reg, Vector
	A        ast.Expr     // Reg, Imm, Offset, Vector
	B        ast.Expr     // Reg, Imm, Offset
	ScaleD   ast.Expr     // Reg, Imm, Not
	ScaleA   ast.Expr     // Imm; optional
	ScaleB   ast.Expr     // Imm; optional
	TransA   ast.Expr     // Imm; optional
	TransB   ast.Expr     // Imm; optional
	Meta     ast.Expr     // Reg, Offset, Vector; optional
	Selector ast.Expr     // Imm; optional
}

func (WgmmaMmaAsync) view() {}

func (v *WgmmaMmaAsync) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Aligned":
			v.Aligned = true
		case "Shape":
			v.Shape = c.Modifier
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "BitOp":
			v.BitOp = true
		case "Popc":
			v.Popc = true
		case "Sparse":
			v.Sparse = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "ScaleD":
			v.ScaleD = x
		case "ScaleA":
			v.ScaleA = x
		case "ScaleB":
			v.ScaleB = x
		case "TransA":
			v.TransA = x
		case "TransB":
			v.TransB = x
		case "Meta":
			v.Meta = x
		case "Selector":
			v.Selector = x
		}
	}
	return true
}

// WgmmaWaitGroup is a view of wgmma.wait_group: wait until at most N groups are pending.
type WgmmaWaitGroup struct {
	*ast.Instruction

	Aligned bool     // .aligned
	N       ast.Expr // Imm
}

func (WgmmaWaitGroup) view() {}

func (v *WgmmaWaitGroup) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Aligned":
			v.Aligned = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "N":
			v.N = x
		}
	}
	return true
}

// WmmaLoad is a view of wmma.load: load the warp's matrix A, B or C from memory.
type WmmaLoad struct {
	*ast.Instruction

	Matrix  isa.Modifier // .a .b .c
	Aligned bool         // .aligned
	Layout  isa.Modifier // .col .row
	Shape   isa.Modifier // .m16n16k16 .m16n16k8 .m32n8k16 .m8n32k16 .m8n8k128 .m8n8k32 .m8n8k4
	Space   isa.Space    // .global .shared .shared::cta; optional
	Type    isa.Type     // .b1 .bf16 .f16 .f32 .f64 .s32 .s4 .s8 …
	D       ast.Expr     // Reg, Vector
	Addr    *ast.Address // Address
	Stride  ast.Expr     // Reg, Imm, Offset; optional
}

func (WmmaLoad) view() {}

func (v *WmmaLoad) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Matrix":
			v.Matrix = c.Modifier
		case "Aligned":
			v.Aligned = true
		case "Layout":
			v.Layout = c.Modifier
		case "Shape":
			v.Shape = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "Stride":
			v.Stride = x
		}
	}
	return true
}

// WmmaMma is a view of wmma.mma: compute D = A*B + C on matrices that wmma.load has filled.
type WmmaMma struct {
	*ast.Instruction

	Aligned bool         // .aligned
	ALayout isa.Modifier // .col .row
	BLayout isa.Modifier // .col .row
	Shape   isa.Modifier // .m16n16k16 .m16n16k8 .m32n8k16 .m8n32k16 .m8n8k128 .m8n8k32 .m8n8k4
	DType   isa.Type     // .f16 .f32 .f64 .s32
	CType   isa.Type     // .f16 .f32 .f64 .s32
	Sat     bool         // .satfinite
	AType   isa.Type     // .b1 .bf16 .f64 .s4 .s8 .tf32 .u4 .u8; optional
	BType   isa.Type     // .b1 .bf16 .f64 .s4 .s8 .tf32 .u4 .u8; optional
	Rnd     isa.Modifier // .rm .rn .rp .rz; optional
	BitOp   isa.Modifier // .and .xor; optional
	Popc    bool         // .popc
	D       ast.Expr     // Reg, Vector
	A       ast.Expr     // Reg, Vector
	B       ast.Expr     // Reg, Vector
	C       ast.Expr     // Reg, Vector
}

func (WmmaMma) view() {}

func (v *WmmaMma) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Aligned":
			v.Aligned = true
		case "ALayout":
			v.ALayout = c.Modifier
		case "BLayout":
			v.BLayout = c.Modifier
		case "Shape":
			v.Shape = c.Modifier
		case "DType":
			v.DType = isa.Type(c.Modifier)
		case "CType":
			v.CType = isa.Type(c.Modifier)
		case "Sat":
			v.Sat = true
		case "AType":
			v.AType = isa.Type(c.Modifier)
		case "BType":
			v.BType = isa.Type(c.Modifier)
		case "Rnd":
			v.Rnd = c.Modifier
		case "BitOp":
			v.BitOp = c.Modifier
		case "Popc":
			v.Popc = true
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		case "C":
			v.C = x
		}
	}
	return true
}

// WmmaStore is a view of wmma.store: store the warp's matrix D to memory.
type WmmaStore struct {
	*ast.Instruction

	Matrix  bool         // .d
	Aligned bool         // .aligned
	Layout  isa.Modifier // .col .row
	Shape   isa.Modifier // .m16n16k16 .m16n16k8 .m32n8k16 .m8n32k16 .m8n8k128 .m8n8k32 .m8n8k4
	Space   isa.Space    // .global .shared .shared::cta; optional
	Type    isa.Type     // .f16 .f32 .f64 .s32
	Addr    *ast.Address // Address
	A       ast.Expr     // Reg, Vector
	Stride  ast.Expr     // Reg, Imm, Offset; optional
}

func (WmmaStore) view() {}

func (v *WmmaStore) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Matrix":
			v.Matrix = true
		case "Aligned":
			v.Aligned = true
		case "Layout":
			v.Layout = c.Modifier
		case "Shape":
			v.Shape = c.Modifier
		case "Space":
			v.Space = isa.Space(c.Modifier)
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "Addr":
			v.Addr = x.(*ast.Address)
		case "A":
			v.A = x
		case "Stride":
			v.Stride = x
		}
	}
	return true
}

// Xor is a view of xor: take the bitwise exclusive OR.
type Xor struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
	B    ast.Expr // Reg, Imm, Offset, Not
}

func (Xor) view() {}

func (v *Xor) read(in *ast.Instruction, e isa.Entry) bool {
	v.Instruction = in
	for c := range e.Modifiers() {
		switch c.Slot {
		case "Type":
			v.Type = isa.Type(c.Modifier)
		}
	}
	for i, x := range in.Operands {
		switch e.Label(i) {
		case "D":
			v.D = x
		case "A":
			v.A = x
		case "B":
			v.B = x
		}
	}
	return true
}

func newView(in *ast.Instruction, e isa.Entry) View {
	switch e.Form() {
	case isa.FormAbs, isa.FormAbsF32, isa.FormAbsF64, isa.FormAbsF16, isa.FormAbsBf16:
		var v Abs
		v.read(in, e)
		return v
	case isa.FormActivemask:
		var v Activemask
		v.read(in, e)
		return v
	case isa.FormAdd, isa.FormAddSat, isa.FormAddPacked, isa.FormAddCarryOut, isa.FormAddF32, isa.FormAddF32x2, isa.FormAddF64, isa.FormAddF16, isa.FormAddBf16, isa.FormAddMixed, isa.FormAddWidening, isa.FormAddNarrowing, isa.FormAddQuad:
		var v Add
		v.read(in, e)
		return v
	case isa.FormAddc:
		var v Addc
		v.read(in, e)
		return v
	case isa.FormAlloca:
		var v Alloca
		v.read(in, e)
		return v
	case isa.FormAnd, isa.FormAndPred:
		var v And
		v.read(in, e)
		return v
	case isa.FormApplypriority:
		var v Applypriority
		v.read(in, e)
		return v
	case isa.FormApplypriorityBulk:
		var v ApplypriorityAsyncBulk
		v.read(in, e)
		return v
	case isa.FormApplypriorityTensor:
		var v ApplypriorityAsyncBulkTensor
		v.read(in, e)
		return v
	case isa.FormAtom, isa.FormAtomCas, isa.FormAtomExch, isa.FormAtomNoFtz, isa.FormAtomVectorF32, isa.FormAtomVectorHalf:
		var v Atom
		v.read(in, e)
		return v
	case isa.FormBarSync, isa.FormBarArrive, isa.FormBarCount, isa.FormBarVote:
		var v Bar
		v.read(in, e)
		return v
	case isa.FormBarWarp:
		var v BarWarp
		v.read(in, e)
		return v
	case isa.FormBarrierSync, isa.FormBarrierArrive, isa.FormBarrierCount, isa.FormBarrierVote:
		var v Barrier
		v.read(in, e)
		return v
	case isa.FormBarrierClusterArrive, isa.FormBarrierClusterWait:
		var v BarrierCluster
		v.read(in, e)
		return v
	case isa.FormBfe:
		var v Bfe
		v.read(in, e)
		return v
	case isa.FormBfi:
		var v Bfi
		v.read(in, e)
		return v
	case isa.FormBfind:
		var v Bfind
		v.read(in, e)
		return v
	case isa.FormBmsk:
		var v Bmsk
		v.read(in, e)
		return v
	case isa.FormBra:
		var v Bra
		v.read(in, e)
		return v
	case isa.FormBrev:
		var v Brev
		v.read(in, e)
		return v
	case isa.FormBrkpt:
		var v Brkpt
		v.read(in, e)
		return v
	case isa.FormBrxIdx:
		var v BrxIdx
		v.read(in, e)
		return v
	case isa.FormCall, isa.FormCallIndirect:
		var v Call
		v.read(in, e)
		return v
	case isa.FormClmad:
		var v Clmad
		v.read(in, e)
		return v
	case isa.FormQueryCanceled, isa.FormQueryFirstCta, isa.FormQueryFirstCtaAxis:
		var v ClusterlaunchcontrolQueryCancel
		v.read(in, e)
		return v
	case isa.FormTryCancel:
		var v ClusterlaunchcontrolTryCancelAsync
		v.read(in, e)
		return v
	case isa.FormClz:
		var v Clz
		v.read(in, e)
		return v
	case isa.FormCnot:
		var v Cnot
		v.read(in, e)
		return v
	case isa.FormCopysign:
		var v Copysign
		v.read(in, e)
		return v
	case isa.FormCos, isa.FormCosLegacy:
		var v Cos
		v.read(in, e)
		return v
	case isa.FormCpAsync:
		var v CpAsync
		v.read(in, e)
		return v
	case isa.FormCpAsyncBulkToCluster, isa.FormCpAsyncBulkToCta, isa.FormCpAsyncBulkToGlobal, isa.FormCpAsyncBulkToPeer:
		var v CpAsyncBulk
		v.read(in, e)
		return v
	case isa.FormCpAsyncBulkCommitGroup:
		var v CpAsyncBulkCommitGroup
		v.read(in, e)
		return v
	case isa.FormCpAsyncBulkPrefetch:
		var v CpAsyncBulkPrefetch
		v.read(in, e)
		return v
	case isa.FormCpAsyncBulkPrefetchTensor:
		var v CpAsyncBulkPrefetchTensor
		v.read(in, e)
		return v
	case isa.FormCpAsyncTensorToCluster, isa.FormCpAsyncTensorToCta, isa.FormCpAsyncTensorToGlobal:
		var v CpAsyncBulkTensor
		v.read(in, e)
		return v
	case isa.FormCpAsyncBulkWaitGroup:
		var v CpAsyncBulkWaitGroup
		v.read(in, e)
		return v
	case isa.FormCpAsyncCommitGroup:
		var v CpAsyncCommitGroup
		v.read(in, e)
		return v
	case isa.FormCpAsyncMbarrierArrive:
		var v CpAsyncMbarrierArrive
		v.read(in, e)
		return v
	case isa.FormCpAsyncWaitAll:
		var v CpAsyncWaitAll
		v.read(in, e)
		return v
	case isa.FormCpAsyncWaitGroup:
		var v CpAsyncWaitGroup
		v.read(in, e)
		return v
	case isa.FormCpReduceAsyncBulkToGlobal, isa.FormCpReduceAsyncBulkToPeer:
		var v CpReduceAsyncBulk
		v.read(in, e)
		return v
	case isa.FormCpReduceAsyncBulkTensor:
		var v CpReduceAsyncBulkTensor
		v.read(in, e)
		return v
	case isa.FormCreatepolicyFractional, isa.FormCreatepolicyRange, isa.FormCreatepolicyFabric, isa.FormCreatepolicyCvt:
		var v Createpolicy
		v.read(in, e)
		return v
	case isa.FormCvtInt, isa.FormCvtFromInt, isa.FormCvtToInt, isa.FormCvtToHalf, isa.FormCvtFloat, isa.FormCvtToHalfPair, isa.FormCvtToHalfPairRandom, isa.FormCvtToTf32Away, isa.FormCvtToTf32, isa.FormCvtF32ToMini, isa.FormCvtHalfToMini, isa.FormCvtMiniToF16, isa.FormCvtMiniToBf16, isa.FormCvtToMiniQuad, isa.FormCvtF32ToUe8m0, isa.FormCvtBf16ToUe8m0, isa.FormCvtUe8m0ToBf16, isa.FormCvtF32ToS2f6, isa.FormCvtBf16ToS2f6, isa.FormCvtS2f6ToBf16, isa.FormCvtF32ToUe5m3, isa.FormCvtHalfToUe5m3, isa.FormCvtUe5m3ToF16, isa.FormCvtUe5m3ToBf16:
		var v Cvt
		v.read(in, e)
		return v
	case isa.FormCvtPack, isa.FormCvtPackInto:
		var v CvtPack
		v.read(in, e)
		return v
	case isa.FormCvtaTo, isa.FormCvta:
		var v Cvta
		v.read(in, e)
		return v
	case isa.FormDiscard:
		var v Discard
		v.read(in, e)
		return v
	case isa.FormDiv, isa.FormDivF32, isa.FormDivF64, isa.FormDivApprox, isa.FormDivFull, isa.FormDivLegacy:
		var v Div
		v.read(in, e)
		return v
	case isa.FormDp2a:
		var v Dp2a
		v.read(in, e)
		return v
	case isa.FormDp4a:
		var v Dp4a
		v.read(in, e)
		return v
	case isa.FormElect:
		var v Elect
		v.read(in, e)
		return v
	case isa.FormEx2, isa.FormEx2F16, isa.FormEx2Bf16, isa.FormEx2Legacy:
		var v Ex2
		v.read(in, e)
		return v
	case isa.FormExit:
		var v Exit
		v.read(in, e)
		return v
	case isa.FormFabricSubmit:
		var v FabricSubmit
		v.read(in, e)
		return v
	case isa.FormFabricCommitGroup:
		var v FabricSubmitCommitGroup
		v.read(in, e)
		return v
	case isa.FormFabricTryAtom:
		var v FabricTryAtom
		v.read(in, e)
		return v
	case isa.FormFabricTryGet:
		var v FabricTryGet
		v.read(in, e)
		return v
	case isa.FormFabricTryGetTensor:
		var v FabricTryGetAsyncTensor
		v.read(in, e)
		return v
	case isa.FormFabricTryPullred:
		var v FabricTryPullred
		v.read(in, e)
		return v
	case isa.FormFabricTryPut, isa.FormFabricTryPutMasked:
		var v FabricTryPut
		v.read(in, e)
		return v
	case isa.FormFabricTryPutTensor:
		var v FabricTryPutAsyncTensor
		v.read(in, e)
		return v
	case isa.FormFabricTryRed:
		var v FabricTryRed
		v.read(in, e)
		return v
	case isa.FormFabricTryRedTensor:
		var v FabricTryRedAsyncTensor
		v.read(in, e)
		return v
	case isa.FormFabricWait, isa.FormFabricWaitGroup:
		var v FabricWait
		v.read(in, e)
		return v
	case isa.FormFence, isa.FormFenceMbarrierInit, isa.FormFenceRestricted, isa.FormFenceAliasReads:
		var v Fence
		v.read(in, e)
		return v
	case isa.FormFenceAsync, isa.FormFenceTensormapRelease, isa.FormFenceTensormapAcquire, isa.FormFenceAsyncRestricted, isa.FormFenceAsyncReads, isa.FormFenceAlias, isa.FormFenceAliasOrdered, isa.FormFenceFabric:
		var v FenceProxy
		v.read(in, e)
		return v
	case isa.FormFmaF32, isa.FormFmaF32x2, isa.FormFmaF64, isa.FormFmaF16, isa.FormFmaBf16, isa.FormFmaMixed, isa.FormFmaWidening, isa.FormFmaQuad:
		var v Fma
		v.read(in, e)
		return v
	case isa.FormFns:
		var v Fns
		v.read(in, e)
		return v
	case isa.FormGetctarank:
		var v Getctarank
		v.read(in, e)
		return v
	case isa.FormGriddepcontrol:
		var v Griddepcontrol
		v.read(in, e)
		return v
	case isa.FormIsspacep:
		var v Isspacep
		v.read(in, e)
		return v
	case isa.FormIstypep:
		var v Istypep
		v.read(in, e)
		return v
	case isa.FormLd, isa.FormLdNonCoherent, isa.FormLdVolatile, isa.FormLdOrdered, isa.FormLdMmio, isa.FormLdReadOnly:
		var v Ld
		v.read(in, e)
		return v
	case isa.FormLdmatrix, isa.FormLdmatrixB8, isa.FormLdmatrixUnpack, isa.FormLdmatrixUnpackTrans, isa.FormLdmatrixS4:
		var v Ldmatrix
		v.read(in, e)
		return v
	case isa.FormLdu:
		var v Ldu
		v.read(in, e)
		return v
	case isa.FormLg2, isa.FormLg2Legacy:
		var v Lg2
		v.read(in, e)
		return v
	case isa.FormLop3, isa.FormLop3Pred:
		var v Lop3
		v.read(in, e)
		return v
	case isa.FormMad, isa.FormMadWide, isa.FormMadSat, isa.FormMadCarryOut, isa.FormMadF32, isa.FormMadF64, isa.FormMadLegacy:
		var v Mad
		v.read(in, e)
		return v
	case isa.FormMad24, isa.FormMad24Sat:
		var v Mad24
		v.read(in, e)
		return v
	case isa.FormMadc:
		var v Madc
		v.read(in, e)
		return v
	case isa.FormMapa:
		var v Mapa
		v.read(in, e)
		return v
	case isa.FormMatchAny, isa.FormMatchAll:
		var v Match
		v.read(in, e)
		return v
	case isa.FormMax, isa.FormMaxRelu, isa.FormMaxPacked, isa.FormMaxF32, isa.FormMaxOfThree, isa.FormMaxF64, isa.FormMaxF16, isa.FormMaxBf16:
		var v Max
		v.read(in, e)
		return v
	case isa.FormMbarrierArriveExpectTx, isa.FormMbarrierArrive, isa.FormMbarrierArriveNoComplete:
		var v MbarrierArrive
		v.read(in, e)
		return v
	case isa.FormMbarrierDropExpectTx, isa.FormMbarrierDrop, isa.FormMbarrierDropNoComplete:
		var v MbarrierArriveDrop
		v.read(in, e)
		return v
	case isa.FormMbarrierCheckLayout:
		var v MbarrierCheckLayout
		v.read(in, e)
		return v
	case isa.FormMbarrierCompleteTx:
		var v MbarrierCompleteTx
		v.read(in, e)
		return v
	case isa.FormMbarrierExpectTx:
		var v MbarrierExpectTx
		v.read(in, e)
		return v
	case isa.FormMbarrierInit:
		var v MbarrierInit
		v.read(in, e)
		return v
	case isa.FormMbarrierInval:
		var v MbarrierInval
		v.read(in, e)
		return v
	case isa.FormMbarrierPendingCount:
		var v MbarrierPendingCount
		v.read(in, e)
		return v
	case isa.FormMbarrierTestParity, isa.FormMbarrierTest:
		var v MbarrierTestWait
		v.read(in, e)
		return v
	case isa.FormMbarrierTryParity, isa.FormMbarrierTry:
		var v MbarrierTryWait
		v.read(in, e)
		return v
	case isa.FormMembar, isa.FormMembarProxy, isa.FormMembarAsync:
		var v Membar
		v.read(in, e)
		return v
	case isa.FormMin, isa.FormMinRelu, isa.FormMinPacked, isa.FormMinF32, isa.FormMinOfThree, isa.FormMinF64, isa.FormMinF16, isa.FormMinBf16:
		var v Min
		v.read(in, e)
		return v
	case isa.FormMmaF16, isa.FormMmaBf16, isa.FormMmaTf32, isa.FormMmaInt8, isa.FormMmaF8, isa.FormMmaF64, isa.FormMmaF64Large, isa.FormMmaF16Quad, isa.FormMmaInt4, isa.FormMmaB1, isa.FormMmaF8F6F4, isa.FormMmaMxf8f6f4, isa.FormMmaMxf4, isa.FormMmaMxf4nvf4, isa.FormMmaSpF16, isa.FormMmaSpBf16, isa.FormMmaSpTf32, isa.FormMmaSpInt8, isa.FormMmaSpInt4, isa.FormMmaSpF8, isa.FormMmaSpF8F6F4, isa.FormMmaSpMxf8f6f4, isa.FormMmaSpMxf4, isa.FormMmaSpMxf4nvf4:
		var v Mma
		v.read(in, e)
		return v
	case isa.FormMov, isa.FormMovPred, isa.FormMovPack, isa.FormMovUnpack, isa.FormMovVector:
		var v Mov
		v.read(in, e)
		return v
	case isa.FormMovmatrix:
		var v Movmatrix
		v.read(in, e)
		return v
	case isa.FormMul, isa.FormMulWide, isa.FormMulF32, isa.FormMulF32x2, isa.FormMulF64, isa.FormMulF16, isa.FormMulBf16, isa.FormMulNarrowing, isa.FormMulMixed, isa.FormMulQuad:
		var v Mul
		v.read(in, e)
		return v
	case isa.FormMul24:
		var v Mul24
		v.read(in, e)
		return v
	case isa.FormMultimemCpAsyncBulk:
		var v MultimemCpAsyncBulk
		v.read(in, e)
		return v
	case isa.FormMultimemCpReduceAsyncBulk:
		var v MultimemCpReduceAsyncBulk
		v.read(in, e)
		return v
	case isa.FormMultimemLdReduceInt, isa.FormMultimemLdReduceFloat:
		var v MultimemLdReduce
		v.read(in, e)
		return v
	case isa.FormMultimemRedInt, isa.FormMultimemRedFloat:
		var v MultimemRed
		v.read(in, e)
		return v
	case isa.FormMultimemRedAsync:
		var v MultimemRedAsync
		v.read(in, e)
		return v
	case isa.FormMultimemStInt, isa.FormMultimemStFloat:
		var v MultimemSt
		v.read(in, e)
		return v
	case isa.FormMultimemStAsync:
		var v MultimemStAsync
		v.read(in, e)
		return v
	case isa.FormNanosleep:
		var v Nanosleep
		v.read(in, e)
		return v
	case isa.FormNeg, isa.FormNegPacked, isa.FormNegF32, isa.FormNegF64, isa.FormNegF16, isa.FormNegBf16:
		var v Neg
		v.read(in, e)
		return v
	case isa.FormNotBits, isa.FormNotPred:
		var v Not
		v.read(in, e)
		return v
	case isa.FormOr, isa.FormOrPred:
		var v Or
		v.read(in, e)
		return v
	case isa.FormPmevent:
		var v Pmevent
		v.read(in, e)
		return v
	case isa.FormPopc:
		var v Popc
		v.read(in, e)
		return v
	case isa.FormPrefetchLine, isa.FormPrefetchTensormap, isa.FormPrefetchPriority, isa.FormPrefetchSector:
		var v Prefetch
		v.read(in, e)
		return v
	case isa.FormPrefetchu:
		var v Prefetchu
		v.read(in, e)
		return v
	case isa.FormPrmt:
		var v Prmt
		v.read(in, e)
		return v
	case isa.FormRcpF32, isa.FormRcpF64, isa.FormRcpApprox, isa.FormRcpApproxF64, isa.FormRcpLegacy:
		var v Rcp
		v.read(in, e)
		return v
	case isa.FormRed, isa.FormRedNoFtz, isa.FormRedVectorF32, isa.FormRedVectorHalf:
		var v Red
		v.read(in, e)
		return v
	case isa.FormRedAsync, isa.FormRedAsyncGlobal:
		var v RedAsync
		v.read(in, e)
		return v
	case isa.FormRedux, isa.FormReduxBits, isa.FormReduxF32:
		var v Redux
		v.read(in, e)
		return v
	case isa.FormRem:
		var v Rem
		v.read(in, e)
		return v
	case isa.FormRet:
		var v Ret
		v.read(in, e)
		return v
	case isa.FormRsqrt, isa.FormRsqrtLegacy:
		var v Rsqrt
		v.read(in, e)
		return v
	case isa.FormSad:
		var v Sad
		v.read(in, e)
		return v
	case isa.FormSelp:
		var v Selp
		v.read(in, e)
		return v
	case isa.FormSet, isa.FormSetF16, isa.FormSetF16x2, isa.FormSetBf16, isa.FormSetBf16x2, isa.FormSetPacked:
		var v Set
		v.read(in, e)
		return v
	case isa.FormSetmaxnreg:
		var v Setmaxnreg
		v.read(in, e)
		return v
	case isa.FormSetp, isa.FormSetpF16, isa.FormSetpBf16:
		var v Setp
		v.read(in, e)
		return v
	case isa.FormShf:
		var v Shf
		v.read(in, e)
		return v
	case isa.FormShflSync, isa.FormShfl:
		var v Shfl
		v.read(in, e)
		return v
	case isa.FormShl:
		var v Shl
		v.read(in, e)
		return v
	case isa.FormShr:
		var v Shr
		v.read(in, e)
		return v
	case isa.FormSin, isa.FormSinLegacy:
		var v Sin
		v.read(in, e)
		return v
	case isa.FormSlct, isa.FormSlctF32:
		var v Slct
		v.read(in, e)
		return v
	case isa.FormSpcompress:
		var v Spcompress
		v.read(in, e)
		return v
	case isa.FormSpdecompress:
		var v Spdecompress
		v.read(in, e)
		return v
	case isa.FormSqrtF32, isa.FormSqrtF64, isa.FormSqrtApprox, isa.FormSqrtLegacy:
		var v Sqrt
		v.read(in, e)
		return v
	case isa.FormSt, isa.FormStVolatile, isa.FormStOrdered, isa.FormStMmio:
		var v St
		v.read(in, e)
		return v
	case isa.FormStAsync, isa.FormStAsyncRelease:
		var v StAsync
		v.read(in, e)
		return v
	case isa.FormStBulk:
		var v StBulk
		v.read(in, e)
		return v
	case isa.FormStackrestore:
		var v Stackrestore
		v.read(in, e)
		return v
	case isa.FormStacksave:
		var v Stacksave
		v.read(in, e)
		return v
	case isa.FormStmatrix, isa.FormStmatrixB8:
		var v Stmatrix
		v.read(in, e)
		return v
	case isa.FormSub, isa.FormSubSat, isa.FormSubPacked, isa.FormSubCarryOut, isa.FormSubF32, isa.FormSubF32x2, isa.FormSubF64, isa.FormSubF16, isa.FormSubBf16, isa.FormSubMixed, isa.FormSubWidening, isa.FormSubNarrowing, isa.FormSubQuad:
		var v Sub
		v.read(in, e)
		return v
	case isa.FormSubc:
		var v Subc
		v.read(in, e)
		return v
	case isa.FormSuld:
		var v Suld
		v.read(in, e)
		return v
	case isa.FormSuq:
		var v Suq
		v.read(in, e)
		return v
	case isa.FormSuredAdd, isa.FormSuredMinMax, isa.FormSuredBits, isa.FormSuredSample:
		var v Sured
		v.read(in, e)
		return v
	case isa.FormSustUnformatted, isa.FormSustFormatted, isa.FormSustArray:
		var v Sust
		v.read(in, e)
		return v
	case isa.FormSzext:
		var v Szext
		v.read(in, e)
		return v
	case isa.FormTanh, isa.FormTanhHalf:
		var v Tanh
		v.read(in, e)
		return v
	case isa.FormTcgen05Alloc:
		var v Tcgen05Alloc
		v.read(in, e)
		return v
	case isa.FormTcgen05Commit:
		var v Tcgen05Commit
		v.read(in, e)
		return v
	case isa.FormTcgen05Cp, isa.FormTcgen05CpUnpack:
		var v Tcgen05Cp
		v.read(in, e)
		return v
	case isa.FormTcgen05Dealloc:
		var v Tcgen05Dealloc
		v.read(in, e)
		return v
	case isa.FormTcgen05FenceAfter:
		var v Tcgen05FenceAfterThreadSync
		v.read(in, e)
		return v
	case isa.FormTcgen05FenceBefore:
		var v Tcgen05FenceBeforeThreadSync
		v.read(in, e)
		return v
	case isa.FormTcgen05Ld, isa.FormTcgen05LdSplit, isa.FormTcgen05LdRed, isa.FormTcgen05LdRedSplit, isa.FormTcgen05LdCompress, isa.FormTcgen05LdRedCompress:
		var v Tcgen05Ld
		v.read(in, e)
		return v
	case isa.FormTcgen05Mma, isa.FormTcgen05MmaScaled, isa.FormTcgen05MmaLut, isa.FormTcgen05MmaScaledLut:
		var v Tcgen05Mma
		v.read(in, e)
		return v
	case isa.FormTcgen05MmaWs:
		var v Tcgen05MmaWs
		v.read(in, e)
		return v
	case isa.FormTcgen05Relinquish:
		var v Tcgen05RelinquishAllocPermit
		v.read(in, e)
		return v
	case isa.FormTcgen05Shift:
		var v Tcgen05Shift
		v.read(in, e)
		return v
	case isa.FormTcgen05St, isa.FormTcgen05StSplit:
		var v Tcgen05St
		v.read(in, e)
		return v
	case isa.FormTcgen05WaitLd:
		var v Tcgen05WaitLd
		v.read(in, e)
		return v
	case isa.FormTcgen05WaitSt:
		var v Tcgen05WaitSt
		v.read(in, e)
		return v
	case isa.FormTensormapCpFenceproxy:
		var v TensormapCpFenceproxy
		v.read(in, e)
		return v
	case isa.FormTensormapQueryLarge:
		var v TensormapQueryAllocClassLarge
		v.read(in, e)
		return v
	case isa.FormTensormapReplace, isa.FormTensormapReplaceAt, isa.FormTensormapReplaceKind, isa.FormTensormapReplaceClass:
		var v TensormapReplace
		v.read(in, e)
		return v
	case isa.FormTestp:
		var v Testp
		v.read(in, e)
		return v
	case isa.FormTex, isa.FormTexLevel, isa.FormTexGrad:
		var v Tex
		v.read(in, e)
		return v
	case isa.FormTld4:
		var v Tld4
		v.read(in, e)
		return v
	case isa.FormTraceMark:
		var v TraceMark
		v.read(in, e)
		return v
	case isa.FormTrap:
		var v Trap
		v.read(in, e)
		return v
	case isa.FormTxq, isa.FormTxqSampler, isa.FormTxqLevel:
		var v Txq
		v.read(in, e)
		return v
	case isa.FormVabsdiff, isa.FormVabsdiffCombine:
		var v Vabsdiff
		v.read(in, e)
		return v
	case isa.FormVabsdiff2:
		var v Vabsdiff2
		v.read(in, e)
		return v
	case isa.FormVabsdiff4:
		var v Vabsdiff4
		v.read(in, e)
		return v
	case isa.FormVadd, isa.FormVaddCombine:
		var v Vadd
		v.read(in, e)
		return v
	case isa.FormVadd2:
		var v Vadd2
		v.read(in, e)
		return v
	case isa.FormVadd4:
		var v Vadd4
		v.read(in, e)
		return v
	case isa.FormVavrg2:
		var v Vavrg2
		v.read(in, e)
		return v
	case isa.FormVavrg4:
		var v Vavrg4
		v.read(in, e)
		return v
	case isa.FormVmad, isa.FormVmadPlusOne:
		var v Vmad
		v.read(in, e)
		return v
	case isa.FormVmax, isa.FormVmaxCombine:
		var v Vmax
		v.read(in, e)
		return v
	case isa.FormVmax2:
		var v Vmax2
		v.read(in, e)
		return v
	case isa.FormVmax4:
		var v Vmax4
		v.read(in, e)
		return v
	case isa.FormVmin, isa.FormVminCombine:
		var v Vmin
		v.read(in, e)
		return v
	case isa.FormVmin2:
		var v Vmin2
		v.read(in, e)
		return v
	case isa.FormVmin4:
		var v Vmin4
		v.read(in, e)
		return v
	case isa.FormVote, isa.FormVoteBallot:
		var v Vote
		v.read(in, e)
		return v
	case isa.FormVset, isa.FormVsetCombine:
		var v Vset
		v.read(in, e)
		return v
	case isa.FormVset2:
		var v Vset2
		v.read(in, e)
		return v
	case isa.FormVset4:
		var v Vset4
		v.read(in, e)
		return v
	case isa.FormVshl, isa.FormVshlCombine:
		var v Vshl
		v.read(in, e)
		return v
	case isa.FormVshr, isa.FormVshrCombine:
		var v Vshr
		v.read(in, e)
		return v
	case isa.FormVsub, isa.FormVsubCombine:
		var v Vsub
		v.read(in, e)
		return v
	case isa.FormVsub2:
		var v Vsub2
		v.read(in, e)
		return v
	case isa.FormVsub4:
		var v Vsub4
		v.read(in, e)
		return v
	case isa.FormWgmmaCommitGroup:
		var v WgmmaCommitGroup
		v.read(in, e)
		return v
	case isa.FormWgmmaFence:
		var v WgmmaFence
		v.read(in, e)
		return v
	case isa.FormWgmmaHalf, isa.FormWgmmaHalfRegs, isa.FormWgmmaTf32, isa.FormWgmmaF8, isa.FormWgmmaInt8, isa.FormWgmmaB1, isa.FormWgmmaSpHalf, isa.FormWgmmaSpHalfRegs, isa.FormWgmmaSpTf32, isa.FormWgmmaSpF8, isa.FormWgmmaSpInt8:
		var v WgmmaMmaAsync
		v.read(in, e)
		return v
	case isa.FormWgmmaWaitGroup:
		var v WgmmaWaitGroup
		v.read(in, e)
		return v
	case isa.FormWmmaLoad, isa.FormWmmaLoadAcc, isa.FormWmmaLoadTf32, isa.FormWmmaLoadAccTf32, isa.FormWmmaLoadF64, isa.FormWmmaLoadInt4, isa.FormWmmaLoadB1, isa.FormWmmaLoadAccSubByte:
		var v WmmaLoad
		v.read(in, e)
		return v
	case isa.FormWmmaMmaF16, isa.FormWmmaMmaBf16, isa.FormWmmaMmaTf32, isa.FormWmmaMmaF64, isa.FormWmmaMmaInt8, isa.FormWmmaMmaInt4, isa.FormWmmaMmaB1:
		var v WmmaMma
		v.read(in, e)
		return v
	case isa.FormWmmaStore, isa.FormWmmaStoreTf32, isa.FormWmmaStoreF64, isa.FormWmmaStoreSubByte:
		var v WmmaStore
		v.read(in, e)
		return v
	case isa.FormXor, isa.FormXorPred:
		var v Xor
		v.read(in, e)
		return v
	}
	return nil
}

func readInto(view any, in *ast.Instruction, e isa.Entry) bool {
	switch v := view.(type) {
	case *Abs:
		return e.Form().Op() == isa.OpAbs && v.read(in, e)
	case *Activemask:
		return e.Form().Op() == isa.OpActivemask && v.read(in, e)
	case *Add:
		return e.Form().Op() == isa.OpAdd && v.read(in, e)
	case *Addc:
		return e.Form().Op() == isa.OpAddc && v.read(in, e)
	case *Alloca:
		return e.Form().Op() == isa.OpAlloca && v.read(in, e)
	case *And:
		return e.Form().Op() == isa.OpAnd && v.read(in, e)
	case *Applypriority:
		return e.Form().Op() == isa.OpApplypriority && v.read(in, e)
	case *ApplypriorityAsyncBulk:
		return e.Form().Op() == isa.OpApplypriorityAsyncBulk && v.read(in, e)
	case *ApplypriorityAsyncBulkTensor:
		return e.Form().Op() == isa.OpApplypriorityAsyncBulkTensor && v.read(in, e)
	case *Atom:
		return e.Form().Op() == isa.OpAtom && v.read(in, e)
	case *Bar:
		return e.Form().Op() == isa.OpBar && v.read(in, e)
	case *BarWarp:
		return e.Form().Op() == isa.OpBarWarp && v.read(in, e)
	case *Barrier:
		return e.Form().Op() == isa.OpBarrier && v.read(in, e)
	case *BarrierCluster:
		return e.Form().Op() == isa.OpBarrierCluster && v.read(in, e)
	case *Bfe:
		return e.Form().Op() == isa.OpBfe && v.read(in, e)
	case *Bfi:
		return e.Form().Op() == isa.OpBfi && v.read(in, e)
	case *Bfind:
		return e.Form().Op() == isa.OpBfind && v.read(in, e)
	case *Bmsk:
		return e.Form().Op() == isa.OpBmsk && v.read(in, e)
	case *Bra:
		return e.Form().Op() == isa.OpBra && v.read(in, e)
	case *Brev:
		return e.Form().Op() == isa.OpBrev && v.read(in, e)
	case *Brkpt:
		return e.Form().Op() == isa.OpBrkpt && v.read(in, e)
	case *BrxIdx:
		return e.Form().Op() == isa.OpBrxIdx && v.read(in, e)
	case *Call:
		return e.Form().Op() == isa.OpCall && v.read(in, e)
	case *Clmad:
		return e.Form().Op() == isa.OpClmad && v.read(in, e)
	case *ClusterlaunchcontrolQueryCancel:
		return e.Form().Op() == isa.OpClusterlaunchcontrolQueryCancel && v.read(in, e)
	case *ClusterlaunchcontrolTryCancelAsync:
		return e.Form().Op() == isa.OpClusterlaunchcontrolTryCancelAsync && v.read(in, e)
	case *Clz:
		return e.Form().Op() == isa.OpClz && v.read(in, e)
	case *Cnot:
		return e.Form().Op() == isa.OpCnot && v.read(in, e)
	case *Copysign:
		return e.Form().Op() == isa.OpCopysign && v.read(in, e)
	case *Cos:
		return e.Form().Op() == isa.OpCos && v.read(in, e)
	case *CpAsync:
		return e.Form().Op() == isa.OpCpAsync && v.read(in, e)
	case *CpAsyncBulk:
		return e.Form().Op() == isa.OpCpAsyncBulk && v.read(in, e)
	case *CpAsyncBulkCommitGroup:
		return e.Form().Op() == isa.OpCpAsyncBulkCommitGroup && v.read(in, e)
	case *CpAsyncBulkPrefetch:
		return e.Form().Op() == isa.OpCpAsyncBulkPrefetch && v.read(in, e)
	case *CpAsyncBulkPrefetchTensor:
		return e.Form().Op() == isa.OpCpAsyncBulkPrefetchTensor && v.read(in, e)
	case *CpAsyncBulkTensor:
		return e.Form().Op() == isa.OpCpAsyncBulkTensor && v.read(in, e)
	case *CpAsyncBulkWaitGroup:
		return e.Form().Op() == isa.OpCpAsyncBulkWaitGroup && v.read(in, e)
	case *CpAsyncCommitGroup:
		return e.Form().Op() == isa.OpCpAsyncCommitGroup && v.read(in, e)
	case *CpAsyncMbarrierArrive:
		return e.Form().Op() == isa.OpCpAsyncMbarrierArrive && v.read(in, e)
	case *CpAsyncWaitAll:
		return e.Form().Op() == isa.OpCpAsyncWaitAll && v.read(in, e)
	case *CpAsyncWaitGroup:
		return e.Form().Op() == isa.OpCpAsyncWaitGroup && v.read(in, e)
	case *CpReduceAsyncBulk:
		return e.Form().Op() == isa.OpCpReduceAsyncBulk && v.read(in, e)
	case *CpReduceAsyncBulkTensor:
		return e.Form().Op() == isa.OpCpReduceAsyncBulkTensor && v.read(in, e)
	case *Createpolicy:
		return e.Form().Op() == isa.OpCreatepolicy && v.read(in, e)
	case *Cvt:
		return e.Form().Op() == isa.OpCvt && v.read(in, e)
	case *CvtPack:
		return e.Form().Op() == isa.OpCvtPack && v.read(in, e)
	case *Cvta:
		return e.Form().Op() == isa.OpCvta && v.read(in, e)
	case *Discard:
		return e.Form().Op() == isa.OpDiscard && v.read(in, e)
	case *Div:
		return e.Form().Op() == isa.OpDiv && v.read(in, e)
	case *Dp2a:
		return e.Form().Op() == isa.OpDp2a && v.read(in, e)
	case *Dp4a:
		return e.Form().Op() == isa.OpDp4a && v.read(in, e)
	case *Elect:
		return e.Form().Op() == isa.OpElect && v.read(in, e)
	case *Ex2:
		return e.Form().Op() == isa.OpEx2 && v.read(in, e)
	case *Exit:
		return e.Form().Op() == isa.OpExit && v.read(in, e)
	case *FabricSubmit:
		return e.Form().Op() == isa.OpFabricSubmit && v.read(in, e)
	case *FabricSubmitCommitGroup:
		return e.Form().Op() == isa.OpFabricSubmitCommitGroup && v.read(in, e)
	case *FabricTryAtom:
		return e.Form().Op() == isa.OpFabricTryAtom && v.read(in, e)
	case *FabricTryGet:
		return e.Form().Op() == isa.OpFabricTryGet && v.read(in, e)
	case *FabricTryGetAsyncTensor:
		return e.Form().Op() == isa.OpFabricTryGetAsyncTensor && v.read(in, e)
	case *FabricTryPullred:
		return e.Form().Op() == isa.OpFabricTryPullred && v.read(in, e)
	case *FabricTryPut:
		return e.Form().Op() == isa.OpFabricTryPut && v.read(in, e)
	case *FabricTryPutAsyncTensor:
		return e.Form().Op() == isa.OpFabricTryPutAsyncTensor && v.read(in, e)
	case *FabricTryRed:
		return e.Form().Op() == isa.OpFabricTryRed && v.read(in, e)
	case *FabricTryRedAsyncTensor:
		return e.Form().Op() == isa.OpFabricTryRedAsyncTensor && v.read(in, e)
	case *FabricWait:
		return e.Form().Op() == isa.OpFabricWait && v.read(in, e)
	case *Fence:
		return e.Form().Op() == isa.OpFence && v.read(in, e)
	case *FenceProxy:
		return e.Form().Op() == isa.OpFenceProxy && v.read(in, e)
	case *Fma:
		return e.Form().Op() == isa.OpFma && v.read(in, e)
	case *Fns:
		return e.Form().Op() == isa.OpFns && v.read(in, e)
	case *Getctarank:
		return e.Form().Op() == isa.OpGetctarank && v.read(in, e)
	case *Griddepcontrol:
		return e.Form().Op() == isa.OpGriddepcontrol && v.read(in, e)
	case *Isspacep:
		return e.Form().Op() == isa.OpIsspacep && v.read(in, e)
	case *Istypep:
		return e.Form().Op() == isa.OpIstypep && v.read(in, e)
	case *Ld:
		return e.Form().Op() == isa.OpLd && v.read(in, e)
	case *Ldmatrix:
		return e.Form().Op() == isa.OpLdmatrix && v.read(in, e)
	case *Ldu:
		return e.Form().Op() == isa.OpLdu && v.read(in, e)
	case *Lg2:
		return e.Form().Op() == isa.OpLg2 && v.read(in, e)
	case *Lop3:
		return e.Form().Op() == isa.OpLop3 && v.read(in, e)
	case *Mad:
		return e.Form().Op() == isa.OpMad && v.read(in, e)
	case *Mad24:
		return e.Form().Op() == isa.OpMad24 && v.read(in, e)
	case *Madc:
		return e.Form().Op() == isa.OpMadc && v.read(in, e)
	case *Mapa:
		return e.Form().Op() == isa.OpMapa && v.read(in, e)
	case *Match:
		return e.Form().Op() == isa.OpMatch && v.read(in, e)
	case *Max:
		return e.Form().Op() == isa.OpMax && v.read(in, e)
	case *MbarrierArrive:
		return e.Form().Op() == isa.OpMbarrierArrive && v.read(in, e)
	case *MbarrierArriveDrop:
		return e.Form().Op() == isa.OpMbarrierArriveDrop && v.read(in, e)
	case *MbarrierCheckLayout:
		return e.Form().Op() == isa.OpMbarrierCheckLayout && v.read(in, e)
	case *MbarrierCompleteTx:
		return e.Form().Op() == isa.OpMbarrierCompleteTx && v.read(in, e)
	case *MbarrierExpectTx:
		return e.Form().Op() == isa.OpMbarrierExpectTx && v.read(in, e)
	case *MbarrierInit:
		return e.Form().Op() == isa.OpMbarrierInit && v.read(in, e)
	case *MbarrierInval:
		return e.Form().Op() == isa.OpMbarrierInval && v.read(in, e)
	case *MbarrierPendingCount:
		return e.Form().Op() == isa.OpMbarrierPendingCount && v.read(in, e)
	case *MbarrierTestWait:
		return e.Form().Op() == isa.OpMbarrierTestWait && v.read(in, e)
	case *MbarrierTryWait:
		return e.Form().Op() == isa.OpMbarrierTryWait && v.read(in, e)
	case *Membar:
		return e.Form().Op() == isa.OpMembar && v.read(in, e)
	case *Min:
		return e.Form().Op() == isa.OpMin && v.read(in, e)
	case *Mma:
		return e.Form().Op() == isa.OpMma && v.read(in, e)
	case *Mov:
		return e.Form().Op() == isa.OpMov && v.read(in, e)
	case *Movmatrix:
		return e.Form().Op() == isa.OpMovmatrix && v.read(in, e)
	case *Mul:
		return e.Form().Op() == isa.OpMul && v.read(in, e)
	case *Mul24:
		return e.Form().Op() == isa.OpMul24 && v.read(in, e)
	case *MultimemCpAsyncBulk:
		return e.Form().Op() == isa.OpMultimemCpAsyncBulk && v.read(in, e)
	case *MultimemCpReduceAsyncBulk:
		return e.Form().Op() == isa.OpMultimemCpReduceAsyncBulk && v.read(in, e)
	case *MultimemLdReduce:
		return e.Form().Op() == isa.OpMultimemLdReduce && v.read(in, e)
	case *MultimemRed:
		return e.Form().Op() == isa.OpMultimemRed && v.read(in, e)
	case *MultimemRedAsync:
		return e.Form().Op() == isa.OpMultimemRedAsync && v.read(in, e)
	case *MultimemSt:
		return e.Form().Op() == isa.OpMultimemSt && v.read(in, e)
	case *MultimemStAsync:
		return e.Form().Op() == isa.OpMultimemStAsync && v.read(in, e)
	case *Nanosleep:
		return e.Form().Op() == isa.OpNanosleep && v.read(in, e)
	case *Neg:
		return e.Form().Op() == isa.OpNeg && v.read(in, e)
	case *Not:
		return e.Form().Op() == isa.OpNot && v.read(in, e)
	case *Or:
		return e.Form().Op() == isa.OpOr && v.read(in, e)
	case *Pmevent:
		return e.Form().Op() == isa.OpPmevent && v.read(in, e)
	case *Popc:
		return e.Form().Op() == isa.OpPopc && v.read(in, e)
	case *Prefetch:
		return e.Form().Op() == isa.OpPrefetch && v.read(in, e)
	case *Prefetchu:
		return e.Form().Op() == isa.OpPrefetchu && v.read(in, e)
	case *Prmt:
		return e.Form().Op() == isa.OpPrmt && v.read(in, e)
	case *Rcp:
		return e.Form().Op() == isa.OpRcp && v.read(in, e)
	case *Red:
		return e.Form().Op() == isa.OpRed && v.read(in, e)
	case *RedAsync:
		return e.Form().Op() == isa.OpRedAsync && v.read(in, e)
	case *Redux:
		return e.Form().Op() == isa.OpRedux && v.read(in, e)
	case *Rem:
		return e.Form().Op() == isa.OpRem && v.read(in, e)
	case *Ret:
		return e.Form().Op() == isa.OpRet && v.read(in, e)
	case *Rsqrt:
		return e.Form().Op() == isa.OpRsqrt && v.read(in, e)
	case *Sad:
		return e.Form().Op() == isa.OpSad && v.read(in, e)
	case *Selp:
		return e.Form().Op() == isa.OpSelp && v.read(in, e)
	case *Set:
		return e.Form().Op() == isa.OpSet && v.read(in, e)
	case *Setmaxnreg:
		return e.Form().Op() == isa.OpSetmaxnreg && v.read(in, e)
	case *Setp:
		return e.Form().Op() == isa.OpSetp && v.read(in, e)
	case *Shf:
		return e.Form().Op() == isa.OpShf && v.read(in, e)
	case *Shfl:
		return e.Form().Op() == isa.OpShfl && v.read(in, e)
	case *Shl:
		return e.Form().Op() == isa.OpShl && v.read(in, e)
	case *Shr:
		return e.Form().Op() == isa.OpShr && v.read(in, e)
	case *Sin:
		return e.Form().Op() == isa.OpSin && v.read(in, e)
	case *Slct:
		return e.Form().Op() == isa.OpSlct && v.read(in, e)
	case *Spcompress:
		return e.Form().Op() == isa.OpSpcompress && v.read(in, e)
	case *Spdecompress:
		return e.Form().Op() == isa.OpSpdecompress && v.read(in, e)
	case *Sqrt:
		return e.Form().Op() == isa.OpSqrt && v.read(in, e)
	case *St:
		return e.Form().Op() == isa.OpSt && v.read(in, e)
	case *StAsync:
		return e.Form().Op() == isa.OpStAsync && v.read(in, e)
	case *StBulk:
		return e.Form().Op() == isa.OpStBulk && v.read(in, e)
	case *Stackrestore:
		return e.Form().Op() == isa.OpStackrestore && v.read(in, e)
	case *Stacksave:
		return e.Form().Op() == isa.OpStacksave && v.read(in, e)
	case *Stmatrix:
		return e.Form().Op() == isa.OpStmatrix && v.read(in, e)
	case *Sub:
		return e.Form().Op() == isa.OpSub && v.read(in, e)
	case *Subc:
		return e.Form().Op() == isa.OpSubc && v.read(in, e)
	case *Suld:
		return e.Form().Op() == isa.OpSuld && v.read(in, e)
	case *Suq:
		return e.Form().Op() == isa.OpSuq && v.read(in, e)
	case *Sured:
		return e.Form().Op() == isa.OpSured && v.read(in, e)
	case *Sust:
		return e.Form().Op() == isa.OpSust && v.read(in, e)
	case *Szext:
		return e.Form().Op() == isa.OpSzext && v.read(in, e)
	case *Tanh:
		return e.Form().Op() == isa.OpTanh && v.read(in, e)
	case *Tcgen05Alloc:
		return e.Form().Op() == isa.OpTcgen05Alloc && v.read(in, e)
	case *Tcgen05Commit:
		return e.Form().Op() == isa.OpTcgen05Commit && v.read(in, e)
	case *Tcgen05Cp:
		return e.Form().Op() == isa.OpTcgen05Cp && v.read(in, e)
	case *Tcgen05Dealloc:
		return e.Form().Op() == isa.OpTcgen05Dealloc && v.read(in, e)
	case *Tcgen05FenceAfterThreadSync:
		return e.Form().Op() == isa.OpTcgen05FenceAfterThreadSync && v.read(in, e)
	case *Tcgen05FenceBeforeThreadSync:
		return e.Form().Op() == isa.OpTcgen05FenceBeforeThreadSync && v.read(in, e)
	case *Tcgen05Ld:
		return e.Form().Op() == isa.OpTcgen05Ld && v.read(in, e)
	case *Tcgen05Mma:
		return e.Form().Op() == isa.OpTcgen05Mma && v.read(in, e)
	case *Tcgen05MmaWs:
		return e.Form().Op() == isa.OpTcgen05MmaWs && v.read(in, e)
	case *Tcgen05RelinquishAllocPermit:
		return e.Form().Op() == isa.OpTcgen05RelinquishAllocPermit && v.read(in, e)
	case *Tcgen05Shift:
		return e.Form().Op() == isa.OpTcgen05Shift && v.read(in, e)
	case *Tcgen05St:
		return e.Form().Op() == isa.OpTcgen05St && v.read(in, e)
	case *Tcgen05WaitLd:
		return e.Form().Op() == isa.OpTcgen05WaitLd && v.read(in, e)
	case *Tcgen05WaitSt:
		return e.Form().Op() == isa.OpTcgen05WaitSt && v.read(in, e)
	case *TensormapCpFenceproxy:
		return e.Form().Op() == isa.OpTensormapCpFenceproxy && v.read(in, e)
	case *TensormapQueryAllocClassLarge:
		return e.Form().Op() == isa.OpTensormapQueryAllocClassLarge && v.read(in, e)
	case *TensormapReplace:
		return e.Form().Op() == isa.OpTensormapReplace && v.read(in, e)
	case *Testp:
		return e.Form().Op() == isa.OpTestp && v.read(in, e)
	case *Tex:
		return e.Form().Op() == isa.OpTex && v.read(in, e)
	case *Tld4:
		return e.Form().Op() == isa.OpTld4 && v.read(in, e)
	case *TraceMark:
		return e.Form().Op() == isa.OpTraceMark && v.read(in, e)
	case *Trap:
		return e.Form().Op() == isa.OpTrap && v.read(in, e)
	case *Txq:
		return e.Form().Op() == isa.OpTxq && v.read(in, e)
	case *Vabsdiff:
		return e.Form().Op() == isa.OpVabsdiff && v.read(in, e)
	case *Vabsdiff2:
		return e.Form().Op() == isa.OpVabsdiff2 && v.read(in, e)
	case *Vabsdiff4:
		return e.Form().Op() == isa.OpVabsdiff4 && v.read(in, e)
	case *Vadd:
		return e.Form().Op() == isa.OpVadd && v.read(in, e)
	case *Vadd2:
		return e.Form().Op() == isa.OpVadd2 && v.read(in, e)
	case *Vadd4:
		return e.Form().Op() == isa.OpVadd4 && v.read(in, e)
	case *Vavrg2:
		return e.Form().Op() == isa.OpVavrg2 && v.read(in, e)
	case *Vavrg4:
		return e.Form().Op() == isa.OpVavrg4 && v.read(in, e)
	case *Vmad:
		return e.Form().Op() == isa.OpVmad && v.read(in, e)
	case *Vmax:
		return e.Form().Op() == isa.OpVmax && v.read(in, e)
	case *Vmax2:
		return e.Form().Op() == isa.OpVmax2 && v.read(in, e)
	case *Vmax4:
		return e.Form().Op() == isa.OpVmax4 && v.read(in, e)
	case *Vmin:
		return e.Form().Op() == isa.OpVmin && v.read(in, e)
	case *Vmin2:
		return e.Form().Op() == isa.OpVmin2 && v.read(in, e)
	case *Vmin4:
		return e.Form().Op() == isa.OpVmin4 && v.read(in, e)
	case *Vote:
		return e.Form().Op() == isa.OpVote && v.read(in, e)
	case *Vset:
		return e.Form().Op() == isa.OpVset && v.read(in, e)
	case *Vset2:
		return e.Form().Op() == isa.OpVset2 && v.read(in, e)
	case *Vset4:
		return e.Form().Op() == isa.OpVset4 && v.read(in, e)
	case *Vshl:
		return e.Form().Op() == isa.OpVshl && v.read(in, e)
	case *Vshr:
		return e.Form().Op() == isa.OpVshr && v.read(in, e)
	case *Vsub:
		return e.Form().Op() == isa.OpVsub && v.read(in, e)
	case *Vsub2:
		return e.Form().Op() == isa.OpVsub2 && v.read(in, e)
	case *Vsub4:
		return e.Form().Op() == isa.OpVsub4 && v.read(in, e)
	case *WgmmaCommitGroup:
		return e.Form().Op() == isa.OpWgmmaCommitGroup && v.read(in, e)
	case *WgmmaFence:
		return e.Form().Op() == isa.OpWgmmaFence && v.read(in, e)
	case *WgmmaMmaAsync:
		return e.Form().Op() == isa.OpWgmmaMmaAsync && v.read(in, e)
	case *WgmmaWaitGroup:
		return e.Form().Op() == isa.OpWgmmaWaitGroup && v.read(in, e)
	case *WmmaLoad:
		return e.Form().Op() == isa.OpWmmaLoad && v.read(in, e)
	case *WmmaMma:
		return e.Form().Op() == isa.OpWmmaMma && v.read(in, e)
	case *WmmaStore:
		return e.Form().Op() == isa.OpWmmaStore && v.read(in, e)
	case *Xor:
		return e.Form().Op() == isa.OpXor && v.read(in, e)
	}
	return false
}
