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

func (Abs) op() isa.Op { return isa.OpAbs }

// Activemask is a view of activemask: find which threads of the warp are active.
type Activemask struct {
	*ast.Instruction

	Type isa.Type // .b32
	D    ast.Expr // Reg
}

func (Activemask) op() isa.Op { return isa.OpActivemask }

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

func (Add) op() isa.Op { return isa.OpAdd }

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

func (Addc) op() isa.Op { return isa.OpAddc }

// Alloca is a view of alloca: reserve local memory in the current stack frame.
type Alloca struct {
	*ast.Instruction

	Type  isa.Type // .u32 .u64
	Ptr   ast.Expr // Reg
	Size  ast.Expr // Reg, Imm, Offset
	Align ast.Expr // Imm; optional
}

func (Alloca) op() isa.Op { return isa.OpAlloca }

// And is a view of and: take the bitwise AND.
type And struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
	B    ast.Expr // Reg, Imm, Offset, Not
}

func (And) op() isa.Op { return isa.OpAnd }

// Applypriority is a view of applypriority: reset the eviction priority of a cache line.
type Applypriority struct {
	*ast.Instruction

	Space    isa.Space    // .global; optional
	Priority bool         // .L2::evict_normal
	Addr     *ast.Address // Address
	Size     ast.Expr     // Imm
}

func (Applypriority) op() isa.Op { return isa.OpApplypriority }

// ApplypriorityAsyncBulk is a view of applypriority.async.bulk: start to reset the eviction priority of a range of bytes.
type ApplypriorityAsyncBulk struct {
	*ast.Instruction

	Space      isa.Space    // .global; optional
	Completion bool         // .bulk_group
	Priority   bool         // .L2::evict_normal
	Addr       *ast.Address // Address
	Size       ast.Expr     // Reg, Imm, Offset
}

func (ApplypriorityAsyncBulk) op() isa.Op { return isa.OpApplypriorityAsyncBulk }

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

func (ApplypriorityAsyncBulkTensor) op() isa.Op { return isa.OpApplypriorityAsyncBulkTensor }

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

func (Atom) op() isa.Op { return isa.OpAtom }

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

func (Bar) op() isa.Op { return isa.OpBar }

// BarWarp is a view of bar.warp: wait for the chosen threads of the warp.
type BarWarp struct {
	*ast.Instruction

	Mask ast.Expr // Reg, Imm, Offset
}

func (BarWarp) op() isa.Op { return isa.OpBarWarp }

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

func (Barrier) op() isa.Op { return isa.OpBarrier }

// BarrierCluster is a view of barrier.cluster: arrive at the cluster's barrier, or wait for it.
type BarrierCluster struct {
	*ast.Instruction

	Mode    isa.Modifier // .arrive .wait
	Sem     isa.Modifier // .acquire .relaxed .release; optional
	Aligned bool         // .aligned
}

func (BarrierCluster) op() isa.Op { return isa.OpBarrierCluster }

// Bfe is a view of bfe: extract a bit field.
type Bfe struct {
	*ast.Instruction

	Type  isa.Type // .s32 .s64 .u32 .u64
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Imm, Offset
	Start ast.Expr // Reg, Imm, Offset
	Width ast.Expr // Reg, Imm, Offset
}

func (Bfe) op() isa.Op { return isa.OpBfe }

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

func (Bfi) op() isa.Op { return isa.OpBfi }

// Bfind is a view of bfind: find the highest bit that is not a sign bit.
type Bfind struct {
	*ast.Instruction

	ShiftAmt bool     // .shiftamt
	Type     isa.Type // .s32 .s64 .u32 .u64
	D        ast.Expr // Reg
	A        ast.Expr // Reg, Imm, Offset
}

func (Bfind) op() isa.Op { return isa.OpBfind }

// Bmsk is a view of bmsk: make a mask of adjacent bits.
type Bmsk struct {
	*ast.Instruction

	Mode  isa.Modifier // .clamp .wrap
	Type  isa.Type     // .b32
	D     ast.Expr     // Reg
	Start ast.Expr     // Reg, Imm, Offset
	Width ast.Expr     // Reg, Imm, Offset
}

func (Bmsk) op() isa.Op { return isa.OpBmsk }

// Bra is a view of bra: jump to a label.
type Bra struct {
	*ast.Instruction

	Uni    bool     // .uni
	Target ast.Expr // Reg
}

func (Bra) op() isa.Op { return isa.OpBra }

// Brev is a view of brev: reverse the order of the bits.
type Brev struct {
	*ast.Instruction

	Type isa.Type // .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Brev) op() isa.Op { return isa.OpBrev }

// Brkpt is a view of brkpt: stop in the debugger.
type Brkpt struct {
	*ast.Instruction
}

func (Brkpt) op() isa.Op { return isa.OpBrkpt }

// BrxIdx is a view of brx.idx: jump to the label that an index picks from a .branchtargets list.
type BrxIdx struct {
	*ast.Instruction

	Uni     bool     // .uni
	Index   ast.Expr // Reg, Imm, Offset
	Targets ast.Expr // Reg
}

func (BrxIdx) op() isa.Op { return isa.OpBrxIdx }

// Call is a view of call: call a function, by name or through a pointer.
type Call struct {
	*ast.Instruction

	Uni     bool      // .uni
	Results *ast.List // List; optional
	Callee  ast.Expr  // Reg
	Args    *ast.List // List; optional
	Proto   ast.Expr  // Reg; optional
}

func (Call) op() isa.Op { return isa.OpCall }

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

func (Clmad) op() isa.Op { return isa.OpClmad }

// ClusterlaunchcontrolQueryCancel is a view of clusterlaunchcontrol.query_cancel: read the answer to a try_cancel.
type ClusterlaunchcontrolQueryCancel struct {
	*ast.Instruction

	Query    isa.Modifier // .get_first_ctaid .get_first_ctaid::x .get_first_ctaid::y .get_first_ctaid::z .is_canceled
	DType    isa.Type     // .b32 .pred
	AType    isa.Type     // .b128
	Vec      bool         // .v4
	D        ast.Expr     // Reg, Vector
	Response ast.Expr     // Reg, Imm, Offset
}

func (ClusterlaunchcontrolQueryCancel) op() isa.Op { return isa.OpClusterlaunchcontrolQueryCancel }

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

func (ClusterlaunchcontrolTryCancelAsync) op() isa.Op {
	return isa.OpClusterlaunchcontrolTryCancelAsync
}

// Clz is a view of clz: count the leading zeros.
type Clz struct {
	*ast.Instruction

	Type isa.Type // .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Clz) op() isa.Op { return isa.OpClz }

// Cnot is a view of cnot: give 1 for zero and 0 for anything else, like ! in C.
type Cnot struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Cnot) op() isa.Op { return isa.OpCnot }

// Copysign is a view of copysign: give B the sign of A.
type Copysign struct {
	*ast.Instruction

	Type isa.Type // .f32 .f64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Copysign) op() isa.Op { return isa.OpCopysign }

// Cos is a view of cos: approximate the cosine.
type Cos struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Cos) op() isa.Op { return isa.OpCos }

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

func (CpAsync) op() isa.Op { return isa.OpCpAsync }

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
	CtaMask    ast.Expr     // Reg, Imm, Offset; optional
	Policy     ast.Expr     // Reg, Imm, Offset; optional
	Left       ast.Expr     // Reg, Imm, Offset; optional
	Right      ast.Expr     // Reg, Imm, Offset; optional
	ByteMask   ast.Expr     // Reg, Imm, Offset; optional
}

func (CpAsyncBulk) op() isa.Op { return isa.OpCpAsyncBulk }

// CpAsyncBulkCommitGroup is a view of cp.async.bulk.commit_group: close the group of the bulk operations started so far.
type CpAsyncBulkCommitGroup struct {
	*ast.Instruction
}

func (CpAsyncBulkCommitGroup) op() isa.Op { return isa.OpCpAsyncBulkCommitGroup }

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

func (CpAsyncBulkPrefetch) op() isa.Op { return isa.OpCpAsyncBulkPrefetch }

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

func (CpAsyncBulkPrefetchTensor) op() isa.Op { return isa.OpCpAsyncBulkPrefetchTensor }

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

func (CpAsyncBulkTensor) op() isa.Op { return isa.OpCpAsyncBulkTensor }

// CpAsyncBulkWaitGroup is a view of cp.async.bulk.wait_group: wait until at most N groups of bulk operations are pending.
type CpAsyncBulkWaitGroup struct {
	*ast.Instruction

	Read bool     // .read
	N    ast.Expr // Imm
}

func (CpAsyncBulkWaitGroup) op() isa.Op { return isa.OpCpAsyncBulkWaitGroup }

// CpAsyncCommitGroup is a view of cp.async.commit_group: close the group of the copies started so far.
type CpAsyncCommitGroup struct {
	*ast.Instruction
}

func (CpAsyncCommitGroup) op() isa.Op { return isa.OpCpAsyncCommitGroup }

// CpAsyncMbarrierArrive is a view of cp.async.mbarrier.arrive: arrive at an mbarrier once the copies started so far are done.
type CpAsyncMbarrierArrive struct {
	*ast.Instruction

	NoInc bool         // .noinc
	Space isa.Space    // .shared .shared::cta; optional
	Type  isa.Type     // .b64
	Addr  *ast.Address // Address
}

func (CpAsyncMbarrierArrive) op() isa.Op { return isa.OpCpAsyncMbarrierArrive }

// CpAsyncWaitAll is a view of cp.async.wait_all: wait for all copies started so far.
type CpAsyncWaitAll struct {
	*ast.Instruction
}

func (CpAsyncWaitAll) op() isa.Op { return isa.OpCpAsyncWaitAll }

// CpAsyncWaitGroup is a view of cp.async.wait_group: wait until at most N groups of copies are pending.
type CpAsyncWaitGroup struct {
	*ast.Instruction

	N ast.Expr // Imm
}

func (CpAsyncWaitGroup) op() isa.Op { return isa.OpCpAsyncWaitGroup }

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

func (CpReduceAsyncBulk) op() isa.Op { return isa.OpCpReduceAsyncBulk }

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

func (CpReduceAsyncBulkTensor) op() isa.Op { return isa.OpCpReduceAsyncBulkTensor }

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

func (Createpolicy) op() isa.Op { return isa.OpCreatepolicy }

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
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset, Vector
	B         ast.Expr     // Reg, Imm, Offset; optional
	Random    ast.Expr     // Reg, Offset; optional
	Scale     ast.Expr     // Reg, Offset; optional
}

func (Cvt) op() isa.Op { return isa.OpCvt }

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

func (CvtPack) op() isa.Op { return isa.OpCvtPack }

// Cvta is a view of cvta: convert an address to a generic one, or from one.
type Cvta struct {
	*ast.Instruction

	To    bool      // .to
	Space isa.Space // .const .global .local .param .param::entry .shared .shared::cluster .shared::cta
	Type  isa.Type  // .u32 .u64
	D     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset, Element
}

func (Cvta) op() isa.Op { return isa.OpCvta }

// Discard is a view of discard: drop a cache line without writing it back.
type Discard struct {
	*ast.Instruction

	Space isa.Space    // .global; optional
	Addr  *ast.Address // Address
	Size  ast.Expr     // Imm
}

func (Discard) op() isa.Op { return isa.OpDiscard }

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

func (Div) op() isa.Op { return isa.OpDiv }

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

func (Dp2a) op() isa.Op { return isa.OpDp2a }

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

func (Dp4a) op() isa.Op { return isa.OpDp4a }

// Elect is a view of elect: choose one thread of the warp as its leader.
type Elect struct {
	*ast.Instruction

	D    ast.Expr // Reg, Sink
	P    ast.Expr // Paired
	Mask ast.Expr // Reg, Imm, Offset
}

func (Elect) op() isa.Op { return isa.OpElect }

// Ex2 is a view of ex2: approximate 2 to the power of a value.
type Ex2 struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Ex2) op() isa.Op { return isa.OpEx2 }

// Exit is a view of exit: end the thread.
type Exit struct {
	*ast.Instruction
}

func (Exit) op() isa.Op { return isa.OpExit }

// FabricSubmit is a view of fabric.submit: hand this thread's earlier fabric operations, or only those that fetch, to the fabric.
type FabricSubmit struct {
	*ast.Instruction

	Fetching bool // .op_restrict::fetching
}

func (FabricSubmit) op() isa.Op { return isa.OpFabricSubmit }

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

func (FabricTryAtom) op() isa.Op { return isa.OpFabricTryAtom }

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

func (FabricTryGet) op() isa.Op { return isa.OpFabricTryGet }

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

func (FabricTryGetAsyncTensor) op() isa.Op { return isa.OpFabricTryGetAsyncTensor }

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

func (FabricTryPullred) op() isa.Op { return isa.OpFabricTryPullred }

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

func (FabricTryPut) op() isa.Op { return isa.OpFabricTryPut }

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

func (FabricTryPutAsyncTensor) op() isa.Op { return isa.OpFabricTryPutAsyncTensor }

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

func (FabricTryRed) op() isa.Op { return isa.OpFabricTryRed }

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

func (FabricTryRedAsyncTensor) op() isa.Op { return isa.OpFabricTryRedAsyncTensor }

// FabricWait is a view of fabric.wait: wait until the submitted fabric operations have read their shared memory.
type FabricWait struct {
	*ast.Instruction
}

func (FabricWait) op() isa.Op { return isa.OpFabricWait }

// Fence is a view of fence: order memory accesses.
type Fence struct {
	*ast.Instruction

	Sem      isa.Modifier // .acq_rel .acquire .release .sc; optional
	Scope    isa.Modifier // .cluster .cta .gpu .sys
	Restrict isa.Modifier // .mbarrier_init .sync_restrict::shared::cluster .sync_restrict::shared::cta; optional
}

func (Fence) op() isa.Op { return isa.OpFence }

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

func (FenceProxy) op() isa.Op { return isa.OpFenceProxy }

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

func (Fma) op() isa.Op { return isa.OpFma }

// Fns is a view of fns: find the n-th set bit, counting from a base position.
type Fns struct {
	*ast.Instruction

	Type isa.Type // .b32
	D    ast.Expr // Reg
	Mask ast.Expr // Reg, Imm, Offset
	Base ast.Expr // Reg, Imm, Offset
	Nth  ast.Expr // Reg, Imm, Offset
}

func (Fns) op() isa.Op { return isa.OpFns }

// Getctarank is a view of getctarank: find which CTA of the cluster owns a shared address.
type Getctarank struct {
	*ast.Instruction

	Space isa.Space // .shared::cluster; optional
	Type  isa.Type  // .s32 .s64 .u32 .u64
	D     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset, Element
}

func (Getctarank) op() isa.Op { return isa.OpGetctarank }

// Griddepcontrol is a view of griddepcontrol: let dependent grids start, or wait for the grids that this one depends on.
type Griddepcontrol struct {
	*ast.Instruction

	Mode isa.Modifier // .launch_dependents .wait
}

func (Griddepcontrol) op() isa.Op { return isa.OpGriddepcontrol }

// Isspacep is a view of isspacep: test whether a generic address lies in a state space.
type Isspacep struct {
	*ast.Instruction

	Space isa.Space // .const .global .local .param .param::entry .shared .shared::cluster .shared::cta
	P     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset
}

func (Isspacep) op() isa.Op { return isa.OpIsspacep }

// Istypep is a view of istypep: test whether a handle refers to a texture, a sampler or a surface.
type Istypep struct {
	*ast.Instruction

	Kind isa.Type // .samplerref .surfref .texref
	P    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Istypep) op() isa.Op { return isa.OpIstypep }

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

func (Ld) op() isa.Op { return isa.OpLd }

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

func (Ldmatrix) op() isa.Op { return isa.OpLdmatrix }

// Ldu is a view of ldu: load read-only data from an address that the whole warp shares.
type Ldu struct {
	*ast.Instruction

	Space isa.Space    // .global; optional
	Vec   isa.Modifier // .v2 .v4; optional
	Type  isa.Type     // .b128 .b16 .b32 .b64 .b8 .f32 .f64 .s16 …
	D     ast.Expr     // Reg, Vector
	Addr  ast.Expr     // Address, Unified, Element
}

func (Ldu) op() isa.Op { return isa.OpLdu }

// Lg2 is a view of lg2: approximate the logarithm to base 2.
type Lg2 struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Lg2) op() isa.Op { return isa.OpLg2 }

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

func (Lop3) op() isa.Op { return isa.OpLop3 }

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

func (Mad) op() isa.Op { return isa.OpMad }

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

func (Mad24) op() isa.Op { return isa.OpMad24 }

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

func (Madc) op() isa.Op { return isa.OpMadc }

// Mapa is a view of mapa: find the same shared address in another CTA of the cluster.
type Mapa struct {
	*ast.Instruction

	Space isa.Space // .shared::cluster; optional
	Type  isa.Type  // .s32 .s64 .u32 .u64
	D     ast.Expr  // Reg
	A     ast.Expr  // Reg, Imm, Offset, Element
	Rank  ast.Expr  // Reg, Imm, Offset
}

func (Mapa) op() isa.Op { return isa.OpMapa }

// Match is a view of match: find the threads of the warp that hold the same value.
type Match struct {
	*ast.Instruction

	Mode isa.Modifier // .all .any
	Type isa.Type     // .b32 .b64
	D    ast.Expr     // Reg, Sink
	A    ast.Expr     // Reg, Imm, Offset
	Mask ast.Expr     // Reg, Imm, Offset
	P    ast.Expr     // Paired; optional
}

func (Match) op() isa.Op { return isa.OpMatch }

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

func (Max) op() isa.Op { return isa.OpMax }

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
	Count      ast.Expr     // Reg, Imm, Offset; optional
}

func (MbarrierArrive) op() isa.Op { return isa.OpMbarrierArrive }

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
	Count      ast.Expr     // Reg, Imm, Offset; optional
}

func (MbarrierArriveDrop) op() isa.Op { return isa.OpMbarrierArriveDrop }

// MbarrierCheckLayout is a view of mbarrier.check_layout: test whether an mbarrier has a layout.
type MbarrierCheckLayout struct {
	*ast.Instruction

	Layout isa.Modifier // .layout::v0 .layout::v1
	Space  isa.Space    // .shared .shared::cta; optional
	Type   isa.Type     // .b64
	P      ast.Expr     // Reg
	Addr   *ast.Address // Address
}

func (MbarrierCheckLayout) op() isa.Op { return isa.OpMbarrierCheckLayout }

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

func (MbarrierCompleteTx) op() isa.Op { return isa.OpMbarrierCompleteTx }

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

func (MbarrierExpectTx) op() isa.Op { return isa.OpMbarrierExpectTx }

// MbarrierInit is a view of mbarrier.init: set up an mbarrier for a number of arrivals.
type MbarrierInit struct {
	*ast.Instruction

	Layout isa.Modifier // .layout::v0 .layout::v1; optional
	Space  isa.Space    // .shared .shared::cta; optional
	Type   isa.Type     // .b64
	Addr   *ast.Address // Address
	Count  ast.Expr     // Reg, Imm, Offset
}

func (MbarrierInit) op() isa.Op { return isa.OpMbarrierInit }

// MbarrierInval is a view of mbarrier.inval: end the life of an mbarrier.
type MbarrierInval struct {
	*ast.Instruction

	Space isa.Space    // .shared .shared::cta; optional
	Type  isa.Type     // .b64
	Addr  *ast.Address // Address
}

func (MbarrierInval) op() isa.Op { return isa.OpMbarrierInval }

// MbarrierPendingCount is a view of mbarrier.pending_count: read from a saved state how many arrivals were still due.
type MbarrierPendingCount struct {
	*ast.Instruction

	Layout bool     // .layout::v0
	Type   isa.Type // .b64
	Count  ast.Expr // Reg
	State  ast.Expr // Reg, Imm, Offset
}

func (MbarrierPendingCount) op() isa.Op { return isa.OpMbarrierPendingCount }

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

func (MbarrierTestWait) op() isa.Op { return isa.OpMbarrierTestWait }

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

func (MbarrierTryWait) op() isa.Op { return isa.OpMbarrierTryWait }

// Membar is a view of membar: order memory accesses; the older spelling of fence.
type Membar struct {
	*ast.Instruction

	Scope isa.Modifier // .cta .gl .sys; optional
	Proxy bool         // .proxy
	Alias bool         // .alias
}

func (Membar) op() isa.Op { return isa.OpMembar }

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

func (Min) op() isa.Op { return isa.OpMin }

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
	AScale    ast.Expr     // Reg, Offset; optional
	ASelect   ast.Expr     // Reg, Vector; optional
	BScale    ast.Expr     // Reg, Offset; optional
	BSelect   ast.Expr     // Reg, Vector; optional
	Meta      ast.Expr     // Reg, Offset; optional
	Selector  ast.Expr     // Imm; optional
}

func (Mma) op() isa.Op { return isa.OpMma }

// Mov is a view of mov: copy a value or take an address; pack a vector into a scalar, or unpack one.
type Mov struct {
	*ast.Instruction

	Type isa.Type     // .b128 .b16 .b32 .b64 .f32 .f64 .pred .s16 …
	Vec  isa.Modifier // .v2 .v4; optional
	D    ast.Expr     // Reg, Vector
	A    ast.Expr     // Reg, Imm, Offset, Not, Element, Vector
}

func (Mov) op() isa.Op { return isa.OpMov }

// Movmatrix is a view of movmatrix: transpose a small matrix that the warp holds in registers.
type Movmatrix struct {
	*ast.Instruction

	Shape bool     // .m8n8
	Type  isa.Type // .b16
	D     ast.Expr // Reg
	A     ast.Expr // Reg, Offset
}

func (Movmatrix) op() isa.Op { return isa.OpMovmatrix }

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

func (Mul) op() isa.Op { return isa.OpMul }

// Mul24 is a view of mul24: multiply two 24-bit integers.
type Mul24 struct {
	*ast.Instruction

	Mode isa.Modifier // .hi .lo
	Type isa.Type     // .s32 .u32
	D    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Offset
	B    ast.Expr     // Reg, Imm, Offset
}

func (Mul24) op() isa.Op { return isa.OpMul24 }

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
	ByteMask   ast.Expr     // Reg, Imm, Offset; optional
}

func (MultimemCpAsyncBulk) op() isa.Op { return isa.OpMultimemCpAsyncBulk }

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

func (MultimemCpReduceAsyncBulk) op() isa.Op { return isa.OpMultimemCpReduceAsyncBulk }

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

func (MultimemLdReduce) op() isa.Op { return isa.OpMultimemLdReduce }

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

func (MultimemRed) op() isa.Op { return isa.OpMultimemRed }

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

func (MultimemRedAsync) op() isa.Op { return isa.OpMultimemRedAsync }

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

func (MultimemSt) op() isa.Op { return isa.OpMultimemSt }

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

func (MultimemStAsync) op() isa.Op { return isa.OpMultimemStAsync }

// Nanosleep is a view of nanosleep: pause the thread for about so many nanoseconds.
type Nanosleep struct {
	*ast.Instruction

	Type isa.Type // .u32
	Time ast.Expr // Reg, Imm, Offset
}

func (Nanosleep) op() isa.Op { return isa.OpNanosleep }

// Neg is a view of neg: change the sign.
type Neg struct {
	*ast.Instruction

	Type isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32 .f64 .s16 .s32 …
	Ftz  bool     // .ftz
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Neg) op() isa.Op { return isa.OpNeg }

// Not is a view of not: invert every bit.
type Not struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
}

func (Not) op() isa.Op { return isa.OpNot }

// Or is a view of or: take the bitwise OR.
type Or struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
	B    ast.Expr // Reg, Imm, Offset, Not
}

func (Or) op() isa.Op { return isa.OpOr }

// Pmevent is a view of pmevent: signal one performance monitor event, or with .mask several.
type Pmevent struct {
	*ast.Instruction

	Mask  bool     // .mask
	Event ast.Expr // Imm
}

func (Pmevent) op() isa.Op { return isa.OpPmevent }

// Popc is a view of popc: count the bits that are set.
type Popc struct {
	*ast.Instruction

	Type isa.Type // .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
}

func (Popc) op() isa.Op { return isa.OpPopc }

// Prefetch is a view of prefetch: bring a line into a cache.
type Prefetch struct {
	*ast.Instruction

	Space     isa.Space    // .const .global .local .param; optional
	Level     isa.Modifier // .L1 .L1::32B .L2; optional
	Tensormap bool         // .tensormap
	Priority  isa.Modifier // .L2::evict_last .L2::evict_normal; optional
	Addr      *ast.Address // Address
}

func (Prefetch) op() isa.Op { return isa.OpPrefetch }

// Prefetchu is a view of prefetchu: bring a line into the uniform cache.
type Prefetchu struct {
	*ast.Instruction

	Addr *ast.Address // Address
}

func (Prefetchu) op() isa.Op { return isa.OpPrefetchu }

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

func (Prmt) op() isa.Op { return isa.OpPrmt }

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

func (Rcp) op() isa.Op { return isa.OpRcp }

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

func (Red) op() isa.Op { return isa.OpRed }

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

func (RedAsync) op() isa.Op { return isa.OpRedAsync }

// Redux is a view of redux: reduce a value across the warp.
type Redux struct {
	*ast.Instruction

	Operation isa.Modifier // .add .and .max .min .or .xor
	Type      isa.Type     // .b32 .f32 .s32 .u32
	Abs       bool         // .abs
	NaN       bool         // .NaN
	D         ast.Expr     // Reg
	A         ast.Expr     // Reg, Imm, Offset
	Mask      ast.Expr     // Reg, Imm, Offset
}

func (Redux) op() isa.Op { return isa.OpRedux }

// Rem is a view of rem: take the remainder of an integer division.
type Rem struct {
	*ast.Instruction

	Type isa.Type // .s16 .s32 .s64 .u16 .u32 .u64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Rem) op() isa.Op { return isa.OpRem }

// Ret is a view of ret: return to the caller; in a kernel, end the thread.
type Ret struct {
	*ast.Instruction

	Uni bool // .uni
}

func (Ret) op() isa.Op { return isa.OpRet }

// Rsqrt is a view of rsqrt: approximate the reciprocal of the square root.
type Rsqrt struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .f32 .f64
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Rsqrt) op() isa.Op { return isa.OpRsqrt }

// Sad is a view of sad: add the absolute difference of two values to a third.
type Sad struct {
	*ast.Instruction

	Type isa.Type // .s16 .s32 .s64 .u16 .u32 .u64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
	C    ast.Expr // Reg, Imm, Offset
}

func (Sad) op() isa.Op { return isa.OpSad }

// Selp is a view of selp: pick one of two values by a predicate.
type Selp struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .f32 .f64 .s16 .s32 .s64 …
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
	C    ast.Expr // Reg, Imm, Not
}

func (Selp) op() isa.Op { return isa.OpSelp }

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

func (Set) op() isa.Op { return isa.OpSet }

// Setmaxnreg is a view of setmaxnreg: raise or lower the number of registers that each thread of the warp owns.
type Setmaxnreg struct {
	*ast.Instruction

	Mode  isa.Modifier // .dec .inc
	Type  isa.Type     // .s32 .u32
	Count ast.Expr     // Imm
}

func (Setmaxnreg) op() isa.Op { return isa.OpSetmaxnreg }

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

func (Setp) op() isa.Op { return isa.OpSetp }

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

func (Shf) op() isa.Op { return isa.OpShf }

// Shfl is a view of shfl: read a register of another thread in the warp.
type Shfl struct {
	*ast.Instruction

	Sync bool         // .sync
	Mode isa.Modifier // .bfly .down .idx .up
	Type isa.Type     // .b32
	D    ast.Expr     // Reg
	P    ast.Expr     // Paired; optional
	A    ast.Expr     // Reg, Imm, Offset
	B    ast.Expr     // Reg, Imm, Offset
	C    ast.Expr     // Reg, Imm, Offset
	Mask ast.Expr     // Reg, Imm, Offset; optional
}

func (Shfl) op() isa.Op { return isa.OpShfl }

// Shl is a view of shl: shift left.
type Shl struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Shl) op() isa.Op { return isa.OpShl }

// Shr is a view of shr: shift right, filling with the sign if the type has one.
type Shr struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .s16 .s32 .s64 .u16 .u32 …
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset
	B    ast.Expr // Reg, Imm, Offset
}

func (Shr) op() isa.Op { return isa.OpShr }

// Sin is a view of sin: approximate the sine.
type Sin struct {
	*ast.Instruction

	Approx bool     // .approx
	Ftz    bool     // .ftz
	Type   isa.Type // .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Sin) op() isa.Op { return isa.OpSin }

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

func (Slct) op() isa.Op { return isa.OpSlct }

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

func (Spcompress) op() isa.Op { return isa.OpSpcompress }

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

func (Spdecompress) op() isa.Op { return isa.OpSpdecompress }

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

func (Sqrt) op() isa.Op { return isa.OpSqrt }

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

func (St) op() isa.Op { return isa.OpSt }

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

func (StAsync) op() isa.Op { return isa.OpStAsync }

// StBulk is a view of st.bulk: fill a range of shared memory with zeros.
type StBulk struct {
	*ast.Instruction

	Sem   bool         // .weak
	Space isa.Space    // .shared::cta; optional
	Addr  *ast.Address // Address
	Size  ast.Expr     // Reg, Imm, Offset
	Fill  ast.Expr     // Imm
}

func (StBulk) op() isa.Op { return isa.OpStBulk }

// Stackrestore is a view of stackrestore: set the stack pointer to a saved value.
type Stackrestore struct {
	*ast.Instruction

	Type isa.Type // .u32 .u64
	A    ast.Expr // Reg
}

func (Stackrestore) op() isa.Op { return isa.OpStackrestore }

// Stacksave is a view of stacksave: read the stack pointer.
type Stacksave struct {
	*ast.Instruction

	Type isa.Type // .u32 .u64
	D    ast.Expr // Reg
}

func (Stacksave) op() isa.Op { return isa.OpStacksave }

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

func (Stmatrix) op() isa.Op { return isa.OpStmatrix }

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

func (Sub) op() isa.Op { return isa.OpSub }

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

func (Subc) op() isa.Op { return isa.OpSubc }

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

func (Suld) op() isa.Op { return isa.OpSuld }

// Suq is a view of suq: read an attribute of a surface.
type Suq struct {
	*ast.Instruction

	Query isa.Modifier // .array_size .channel_data_type .channel_order .depth .height .memory_layout .width
	Type  isa.Type     // .b32
	D     ast.Expr     // Reg
	Addr  *ast.Address // Address
}

func (Suq) op() isa.Op { return isa.OpSuq }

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

func (Sured) op() isa.Op { return isa.OpSured }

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

func (Sust) op() isa.Op { return isa.OpSust }

// Szext is a view of szext: extend the low bits of a value with its sign or with zeros.
type Szext struct {
	*ast.Instruction

	Mode  isa.Modifier // .clamp .wrap
	Type  isa.Type     // .s32 .u32
	D     ast.Expr     // Reg
	A     ast.Expr     // Reg, Imm, Offset
	Width ast.Expr     // Reg, Imm, Offset
}

func (Szext) op() isa.Op { return isa.OpSzext }

// Tanh is a view of tanh: approximate the hyperbolic tangent.
type Tanh struct {
	*ast.Instruction

	Approx bool     // .approx
	Type   isa.Type // .bf16 .bf16x2 .f16 .f16x2 .f32
	D      ast.Expr // Reg
	A      ast.Expr // Reg, Imm, Offset
}

func (Tanh) op() isa.Op { return isa.OpTanh }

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

func (Tcgen05Alloc) op() isa.Op { return isa.OpTcgen05Alloc }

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

func (Tcgen05Commit) op() isa.Op { return isa.OpTcgen05Commit }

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

func (Tcgen05Cp) op() isa.Op { return isa.OpTcgen05Cp }

// Tcgen05Dealloc is a view of tcgen05.dealloc: free columns of tensor memory.
type Tcgen05Dealloc struct {
	*ast.Instruction

	Exclusive bool         // .exclusive
	CtaGroup  isa.Modifier // .cta_group::1 .cta_group::2
	Type      isa.Type     // .b32
	Taddr     ast.Expr     // Reg, Imm, Offset
	Columns   ast.Expr     // Reg, Imm, Offset
}

func (Tcgen05Dealloc) op() isa.Op { return isa.OpTcgen05Dealloc }

// Tcgen05FenceAfterThreadSync is a view of tcgen05.fence::after_thread_sync: keep later tcgen05 operations after the last synchronization.
type Tcgen05FenceAfterThreadSync struct {
	*ast.Instruction
}

func (Tcgen05FenceAfterThreadSync) op() isa.Op { return isa.OpTcgen05FenceAfterThreadSync }

// Tcgen05FenceBeforeThreadSync is a view of tcgen05.fence::before_thread_sync: keep earlier tcgen05 operations before the next synchronization.
type Tcgen05FenceBeforeThreadSync struct {
	*ast.Instruction
}

func (Tcgen05FenceBeforeThreadSync) op() isa.Op { return isa.OpTcgen05FenceBeforeThreadSync }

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
	Reduced     ast.Expr     // Reg; optional
	Meta        ast.Expr     // Reg, Vector; optional
}

func (Tcgen05Ld) op() isa.Op { return isa.OpTcgen05Ld }

// Tcgen05Mma is a view of tcgen05.mma: start D = A*B + D in tensor memory; the descriptor Idesc gives the shapes and types.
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

func (Tcgen05Mma) op() isa.Op { return isa.OpTcgen05Mma }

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

func (Tcgen05MmaWs) op() isa.Op { return isa.OpTcgen05MmaWs }

// Tcgen05RelinquishAllocPermit is a view of tcgen05.relinquish_alloc_permit: promise that this CTA will reserve no more tensor memory.
type Tcgen05RelinquishAllocPermit struct {
	*ast.Instruction

	CtaGroup isa.Modifier // .cta_group::1 .cta_group::2
}

func (Tcgen05RelinquishAllocPermit) op() isa.Op { return isa.OpTcgen05RelinquishAllocPermit }

// Tcgen05Shift is a view of tcgen05.shift: start moving the rows of a matrix in tensor memory down by one.
type Tcgen05Shift struct {
	*ast.Instruction

	CtaGroup isa.Modifier // .cta_group::1 .cta_group::2
	Taddr    *ast.Address // Address
}

func (Tcgen05Shift) op() isa.Op { return isa.OpTcgen05Shift }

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

func (Tcgen05St) op() isa.Op { return isa.OpTcgen05St }

// Tcgen05WaitLd is a view of tcgen05.wait::ld: wait for this thread's earlier tcgen05.ld operations.
type Tcgen05WaitLd struct {
	*ast.Instruction
}

func (Tcgen05WaitLd) op() isa.Op { return isa.OpTcgen05WaitLd }

// Tcgen05WaitSt is a view of tcgen05.wait::st: wait for this thread's earlier tcgen05.st operations.
type Tcgen05WaitSt struct {
	*ast.Instruction
}

func (Tcgen05WaitSt) op() isa.Op { return isa.OpTcgen05WaitSt }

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

func (TensormapCpFenceproxy) op() isa.Op { return isa.OpTensormapCpFenceproxy }

// TensormapReplace is a view of tensormap.replace: change a field of a tensor map.
type TensormapReplace struct {
	*ast.Instruction

	Mode  bool         // .tile
	Field isa.Modifier // .box_dim .element_stride .elemtype .fill_mode .global_address .global_dim .global_stride .interleave_layout …
	Space isa.Space    // .global .shared::cta; optional
	Type  isa.Type     // .b32 .b64
	Addr  *ast.Address // Address
	B     ast.Expr     // Reg, Imm, Offset
	Index ast.Expr     // Imm; optional
}

func (TensormapReplace) op() isa.Op { return isa.OpTensormapReplace }

// Testp is a view of testp: test what kind of floating-point value something is.
type Testp struct {
	*ast.Instruction

	Test isa.Modifier // .finite .infinite .normal .notanumber .number .subnormal
	Type isa.Type     // .f32 .f64
	P    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Offset
}

func (Testp) op() isa.Op { return isa.OpTestp }

// Tex is a view of tex: sample a texture.
type Tex struct {
	*ast.Instruction

	Mode    isa.Modifier // .base .grad .level; optional
	Geom    isa.Modifier // .1d .2d .2dms .3d .a1d .a2d .a2dms .acube …
	Vec     isa.Modifier // .v2 .v4
	DType   isa.Type     // .f16 .f16x2 .f32 .s32 .u32
	CType   isa.Type     // .f32 .s32
	D       ast.Expr     // Reg, Vector
	P       ast.Expr     // Paired; optional
	Addr    *ast.Coords  // Coords
	Offsets *ast.Vector  // Vector; optional
	Depth   ast.Expr     // Reg, Imm, Offset; optional
	Lod     ast.Expr     // Reg, Imm, Offset, Vector; optional
	GradX   ast.Expr     // Reg, Vector; optional
	GradY   ast.Expr     // Reg, Vector; optional
}

func (Tex) op() isa.Op { return isa.OpTex }

// Tld4 is a view of tld4: fetch one component of the four texels that bilinear filtering would blend.
type Tld4 struct {
	*ast.Instruction

	Channel isa.Modifier // .a .b .g .r
	Geom    isa.Modifier // .2d .a2d .acube .cube
	Vec     bool         // .v4
	DType   isa.Type     // .f32 .s32 .u32
	CType   isa.Type     // .f32
	D       ast.Expr     // Reg, Vector
	P       ast.Expr     // Paired; optional
	Addr    *ast.Coords  // Coords
	Offsets *ast.Vector  // Vector; optional
	Depth   ast.Expr     // Reg, Imm, Offset; optional
}

func (Tld4) op() isa.Op { return isa.OpTld4 }

// Trap is a view of trap: abort the kernel and interrupt the host.
type Trap struct {
	*ast.Instruction
}

func (Trap) op() isa.Op { return isa.OpTrap }

// Txq is a view of txq: read an attribute of a texture or a sampler.
type Txq struct {
	*ast.Instruction

	Query isa.Modifier // .addr_mode_0 .addr_mode_1 .addr_mode_2 .array_size .channel_data_type .channel_order .depth .filter_mode …
	Type  isa.Type     // .b32
	Level bool         // .level
	D     ast.Expr     // Reg
	Addr  *ast.Address // Address
	Lod   ast.Expr     // Reg, Imm, Offset; optional
}

func (Txq) op() isa.Op { return isa.OpTxq }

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

func (Vabsdiff) op() isa.Op { return isa.OpVabsdiff }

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

func (Vabsdiff2) op() isa.Op { return isa.OpVabsdiff2 }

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

func (Vabsdiff4) op() isa.Op { return isa.OpVabsdiff4 }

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

func (Vadd) op() isa.Op { return isa.OpVadd }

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

func (Vadd2) op() isa.Op { return isa.OpVadd2 }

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

func (Vadd4) op() isa.Op { return isa.OpVadd4 }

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

func (Vavrg2) op() isa.Op { return isa.OpVavrg2 }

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

func (Vavrg4) op() isa.Op { return isa.OpVavrg4 }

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

func (Vmad) op() isa.Op { return isa.OpVmad }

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

func (Vmax) op() isa.Op { return isa.OpVmax }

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

func (Vmax2) op() isa.Op { return isa.OpVmax2 }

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

func (Vmax4) op() isa.Op { return isa.OpVmax4 }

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

func (Vmin) op() isa.Op { return isa.OpVmin }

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

func (Vmin2) op() isa.Op { return isa.OpVmin2 }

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

func (Vmin4) op() isa.Op { return isa.OpVmin4 }

// Vote is a view of vote: combine a predicate across the warp.
type Vote struct {
	*ast.Instruction

	Sync bool         // .sync
	Mode isa.Modifier // .all .any .ballot .uni
	Type isa.Type     // .b32 .pred
	D    ast.Expr     // Reg
	A    ast.Expr     // Reg, Imm, Not
	Mask ast.Expr     // Reg, Imm, Offset; optional
}

func (Vote) op() isa.Op { return isa.OpVote }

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

func (Vset) op() isa.Op { return isa.OpVset }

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

func (Vset2) op() isa.Op { return isa.OpVset2 }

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

func (Vset4) op() isa.Op { return isa.OpVset4 }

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

func (Vshl) op() isa.Op { return isa.OpVshl }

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

func (Vshr) op() isa.Op { return isa.OpVshr }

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

func (Vsub) op() isa.Op { return isa.OpVsub }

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

func (Vsub2) op() isa.Op { return isa.OpVsub2 }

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

func (Vsub4) op() isa.Op { return isa.OpVsub4 }

// WgmmaCommitGroup is a view of wgmma.commit_group: close the group of wgmma.mma_async operations started so far.
type WgmmaCommitGroup struct {
	*ast.Instruction

	Aligned bool // .aligned
}

func (WgmmaCommitGroup) op() isa.Op { return isa.OpWgmmaCommitGroup }

// WgmmaFence is a view of wgmma.fence: order earlier register accesses before the next wgmma.mma_async.
type WgmmaFence struct {
	*ast.Instruction

	Aligned bool // .aligned
}

func (WgmmaFence) op() isa.Op { return isa.OpWgmmaFence }

// WgmmaMmaAsync is a view of wgmma.mma_async: start D = A*B + D across four warps; B, and A if it is not in registers, is a descriptor.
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
	Meta     ast.Expr     // Reg, Offset; optional
	Selector ast.Expr     // Imm; optional
}

func (WgmmaMmaAsync) op() isa.Op { return isa.OpWgmmaMmaAsync }

// WgmmaWaitGroup is a view of wgmma.wait_group: wait until at most N groups are pending.
type WgmmaWaitGroup struct {
	*ast.Instruction

	Aligned bool     // .aligned
	N       ast.Expr // Imm
}

func (WgmmaWaitGroup) op() isa.Op { return isa.OpWgmmaWaitGroup }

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

func (WmmaLoad) op() isa.Op { return isa.OpWmmaLoad }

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

func (WmmaMma) op() isa.Op { return isa.OpWmmaMma }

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

func (WmmaStore) op() isa.Op { return isa.OpWmmaStore }

// Xor is a view of xor: take the bitwise exclusive OR.
type Xor struct {
	*ast.Instruction

	Type isa.Type // .b16 .b32 .b64 .pred
	D    ast.Expr // Reg
	A    ast.Expr // Reg, Imm, Offset, Not
	B    ast.Expr // Reg, Imm, Offset, Not
}

func (Xor) op() isa.Op { return isa.OpXor }

func (r reader) view() View {
	switch r.variant.Form().Op() {
	case isa.OpAbs:
		return Abs{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Ftz:         r.variant.Modifier("Ftz") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpActivemask:
		return Activemask{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
		}
	case isa.OpAdd:
		return Add{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Sat:         r.variant.Modifier("Sat") != "",
			Carry:       r.variant.Modifier("Carry") != "",
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			SatFinite:   r.variant.Modifier("SatFinite") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpAddc:
		return Addc{
			Instruction: r.in,
			Carry:       r.variant.Modifier("Carry") != "",
			Sat:         r.variant.Modifier("Sat") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpAlloca:
		return Alloca{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Ptr:         operand[ast.Expr](r, "Ptr"),
			Size:        operand[ast.Expr](r, "Size"),
			Align:       operand[ast.Expr](r, "Align"),
		}
	case isa.OpAnd:
		return And{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpApplypriority:
		return Applypriority{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Priority:    r.variant.Modifier("Priority") != "",
			Addr:        operand[*ast.Address](r, "Addr"),
			Size:        operand[ast.Expr](r, "Size"),
		}
	case isa.OpApplypriorityAsyncBulk:
		return ApplypriorityAsyncBulk{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Completion:  r.variant.Modifier("Completion") != "",
			Priority:    r.variant.Modifier("Priority") != "",
			Addr:        operand[*ast.Address](r, "Addr"),
			Size:        operand[ast.Expr](r, "Size"),
		}
	case isa.OpApplypriorityAsyncBulkTensor:
		return ApplypriorityAsyncBulkTensor{
			Instruction: r.in,
			Dim:         r.variant.Modifier("Dim"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Completion:  r.variant.Modifier("Completion") != "",
			Mode:        r.variant.Modifier("Mode"),
			Priority:    r.variant.Modifier("Priority") != "",
			NewBase:     r.variant.Modifier("NewBase") != "",
			NewShape:    r.variant.Modifier("NewShape"),
			Tensor:      operand[*ast.Coords](r, "Tensor"),
			Im2col:      operand[*ast.Vector](r, "Im2col"),
		}
	case isa.OpAtom:
		return Atom{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Operation:   r.variant.Modifier("Operation"),
			Hint:        r.variant.Modifier("Hint") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			NoFtz:       r.variant.Modifier("NoFtz") != "",
			Vec:         r.variant.Modifier("Vec"),
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
			Policy:      operand[ast.Expr](r, "Policy"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpBar:
		return Bar{
			Instruction: r.in,
			Cta:         r.variant.Modifier("Cta") != "",
			Mode:        r.variant.Modifier("Mode"),
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Id:          operand[ast.Expr](r, "Id"),
			Threads:     operand[ast.Expr](r, "Threads"),
			D:           operand[ast.Expr](r, "D"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpBarWarp:
		return BarWarp{
			Instruction: r.in,
			Mask:        operand[ast.Expr](r, "Mask"),
		}
	case isa.OpBarrier:
		return Barrier{
			Instruction: r.in,
			Cta:         r.variant.Modifier("Cta") != "",
			Mode:        r.variant.Modifier("Mode"),
			Aligned:     r.variant.Modifier("Aligned") != "",
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Id:          operand[ast.Expr](r, "Id"),
			Threads:     operand[ast.Expr](r, "Threads"),
			D:           operand[ast.Expr](r, "D"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpBarrierCluster:
		return BarrierCluster{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Sem:         r.variant.Modifier("Sem"),
			Aligned:     r.variant.Modifier("Aligned") != "",
		}
	case isa.OpBfe:
		return Bfe{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			Start:       operand[ast.Expr](r, "Start"),
			Width:       operand[ast.Expr](r, "Width"),
		}
	case isa.OpBfi:
		return Bfi{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			Start:       operand[ast.Expr](r, "Start"),
			Width:       operand[ast.Expr](r, "Width"),
		}
	case isa.OpBfind:
		return Bfind{
			Instruction: r.in,
			ShiftAmt:    r.variant.Modifier("ShiftAmt") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpBmsk:
		return Bmsk{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			Start:       operand[ast.Expr](r, "Start"),
			Width:       operand[ast.Expr](r, "Width"),
		}
	case isa.OpBra:
		return Bra{
			Instruction: r.in,
			Uni:         r.variant.Modifier("Uni") != "",
			Target:      operand[ast.Expr](r, "Target"),
		}
	case isa.OpBrev:
		return Brev{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpBrkpt:
		return Brkpt{
			Instruction: r.in,
		}
	case isa.OpBrxIdx:
		return BrxIdx{
			Instruction: r.in,
			Uni:         r.variant.Modifier("Uni") != "",
			Index:       operand[ast.Expr](r, "Index"),
			Targets:     operand[ast.Expr](r, "Targets"),
		}
	case isa.OpCall:
		return Call{
			Instruction: r.in,
			Uni:         r.variant.Modifier("Uni") != "",
			Results:     operand[*ast.List](r, "Results"),
			Callee:      operand[ast.Expr](r, "Callee"),
			Args:        operand[*ast.List](r, "Args"),
			Proto:       operand[ast.Expr](r, "Proto"),
		}
	case isa.OpClmad:
		return Clmad{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpClusterlaunchcontrolQueryCancel:
		return ClusterlaunchcontrolQueryCancel{
			Instruction: r.in,
			Query:       r.variant.Modifier("Query"),
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			Vec:         r.variant.Modifier("Vec") != "",
			D:           operand[ast.Expr](r, "D"),
			Response:    operand[ast.Expr](r, "Response"),
		}
	case isa.OpClusterlaunchcontrolTryCancelAsync:
		return ClusterlaunchcontrolTryCancelAsync{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Completion:  r.variant.Modifier("Completion") != "",
			Multicast:   r.variant.Modifier("Multicast") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
		}
	case isa.OpClz:
		return Clz{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpCnot:
		return Cnot{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpCopysign:
		return Copysign{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpCos:
		return Cos{
			Instruction: r.in,
			Approx:      r.variant.Modifier("Approx") != "",
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpCpAsync:
		return CpAsync{
			Instruction: r.in,
			Cache:       r.variant.Modifier("Cache"),
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Hint:        r.variant.Modifier("Hint") != "",
			Prefetch:    r.variant.Modifier("Prefetch"),
			Dst:         operand[*ast.Address](r, "Dst"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			SrcSize:     operand[ast.Expr](r, "SrcSize"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpCpAsyncBulk:
		return CpAsyncBulk{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Completion:  r.variant.Modifier("Completion"),
			Report:      r.variant.Modifier("Report"),
			Multicast:   r.variant.Modifier("Multicast"),
			Hint:        r.variant.Modifier("Hint") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			IgnoreOob:   r.variant.Modifier("IgnoreOob") != "",
			Masked:      r.variant.Modifier("Masked") != "",
			Dst:         operand[*ast.Address](r, "Dst"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			CtaMask:     operand[ast.Expr](r, "CtaMask"),
			Policy:      operand[ast.Expr](r, "Policy"),
			Left:        operand[ast.Expr](r, "Left"),
			Right:       operand[ast.Expr](r, "Right"),
			ByteMask:    operand[ast.Expr](r, "ByteMask"),
		}
	case isa.OpCpAsyncBulkCommitGroup:
		return CpAsyncBulkCommitGroup{
			Instruction: r.in,
		}
	case isa.OpCpAsyncBulkPrefetch:
		return CpAsyncBulkPrefetch{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Hint:        r.variant.Modifier("Hint") != "",
			Priority:    r.variant.Modifier("Priority") != "",
			Addr:        operand[*ast.Address](r, "Addr"),
			Size:        operand[ast.Expr](r, "Size"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpCpAsyncBulkPrefetchTensor:
		return CpAsyncBulkPrefetchTensor{
			Instruction: r.in,
			Dim:         r.variant.Modifier("Dim"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Mode:        r.variant.Modifier("Mode"),
			Hint:        r.variant.Modifier("Hint") != "",
			Priority:    r.variant.Modifier("Priority") != "",
			NewBase:     r.variant.Modifier("NewBase") != "",
			NewShape:    r.variant.Modifier("NewShape"),
			Tensor:      operand[*ast.Coords](r, "Tensor"),
			Im2col:      operand[*ast.Vector](r, "Im2col"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpCpAsyncBulkTensor:
		return CpAsyncBulkTensor{
			Instruction: r.in,
			Dim:         r.variant.Modifier("Dim"),
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Mode:        r.variant.Modifier("Mode"),
			Completion:  r.variant.Modifier("Completion"),
			Report:      r.variant.Modifier("Report"),
			Multicast:   r.variant.Modifier("Multicast"),
			CtaGroup:    r.variant.Modifier("CtaGroup"),
			Hint:        r.variant.Modifier("Hint") != "",
			NewBase:     r.variant.Modifier("NewBase") != "",
			NewShape:    r.variant.Modifier("NewShape"),
			Dst:         operand[ast.Expr](r, "Dst"),
			Tensor:      operand[*ast.Coords](r, "Tensor"),
			Mbar:        operand[ast.Expr](r, "Mbar"),
			Im2col:      operand[*ast.Vector](r, "Im2col"),
			CtaMask:     operand[ast.Expr](r, "CtaMask"),
			Policy:      operand[ast.Expr](r, "Policy"),
			Src:         operand[ast.Expr](r, "Src"),
		}
	case isa.OpCpAsyncBulkWaitGroup:
		return CpAsyncBulkWaitGroup{
			Instruction: r.in,
			Read:        r.variant.Modifier("Read") != "",
			N:           operand[ast.Expr](r, "N"),
		}
	case isa.OpCpAsyncCommitGroup:
		return CpAsyncCommitGroup{
			Instruction: r.in,
		}
	case isa.OpCpAsyncMbarrierArrive:
		return CpAsyncMbarrierArrive{
			Instruction: r.in,
			NoInc:       r.variant.Modifier("NoInc") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
		}
	case isa.OpCpAsyncWaitAll:
		return CpAsyncWaitAll{
			Instruction: r.in,
		}
	case isa.OpCpAsyncWaitGroup:
		return CpAsyncWaitGroup{
			Instruction: r.in,
			N:           operand[ast.Expr](r, "N"),
		}
	case isa.OpCpReduceAsyncBulk:
		return CpReduceAsyncBulk{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope"),
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Completion:  r.variant.Modifier("Completion"),
			Hint:        r.variant.Modifier("Hint") != "",
			Operation:   r.variant.Modifier("Operation"),
			NoFtz:       r.variant.Modifier("NoFtz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Dst:         operand[*ast.Address](r, "Dst"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			Policy:      operand[ast.Expr](r, "Policy"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
		}
	case isa.OpCpReduceAsyncBulkTensor:
		return CpReduceAsyncBulkTensor{
			Instruction: r.in,
			Dim:         r.variant.Modifier("Dim"),
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Operation:   r.variant.Modifier("Operation"),
			Mode:        r.variant.Modifier("Mode"),
			Completion:  r.variant.Modifier("Completion") != "",
			Hint:        r.variant.Modifier("Hint") != "",
			NewBase:     r.variant.Modifier("NewBase") != "",
			NewShape:    r.variant.Modifier("NewShape"),
			Tensor:      operand[*ast.Coords](r, "Tensor"),
			Src:         operand[ast.Expr](r, "Src"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpCreatepolicy:
		return Createpolicy{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Priority:    r.variant.Modifier("Priority"),
			Secondary:   r.variant.Modifier("Secondary"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Fabric:      r.variant.Modifier("Fabric") != "",
			D:           operand[ast.Expr](r, "D"),
			Fraction:    operand[ast.Expr](r, "Fraction"),
			Addr:        operand[*ast.Address](r, "Addr"),
			Size:        operand[ast.Expr](r, "Size"),
			Total:       operand[ast.Expr](r, "Total"),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Property:    operand[ast.Expr](r, "Property"),
		}
	case isa.OpCvt:
		return Cvt{
			Instruction: r.in,
			Sat:         r.variant.Modifier("Sat") != "",
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			Relu:        r.variant.Modifier("Relu") != "",
			SatFinite:   r.variant.Modifier("SatFinite") != "",
			Pzo:         r.variant.Modifier("Pzo") != "",
			Scaled:      r.variant.Modifier("Scaled"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			Random:      operand[ast.Expr](r, "Random"),
			Scale:       operand[ast.Expr](r, "Scale"),
		}
	case isa.OpCvtPack:
		return CvtPack{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			CType:       isa.Type(r.variant.Modifier("CType")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpCvta:
		return Cvta{
			Instruction: r.in,
			To:          r.variant.Modifier("To") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpDiscard:
		return Discard{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Addr:        operand[*ast.Address](r, "Addr"),
			Size:        operand[ast.Expr](r, "Size"),
		}
	case isa.OpDiv:
		return Div{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			Approx:      r.variant.Modifier("Approx") != "",
			Full:        r.variant.Modifier("Full") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpDp2a:
		return Dp2a{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpDp4a:
		return Dp4a{
			Instruction: r.in,
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpElect:
		return Elect{
			Instruction: r.in,
			D:           operand[ast.Expr](r, "D"),
			P:           operand[ast.Expr](r, "P"),
			Mask:        operand[ast.Expr](r, "Mask"),
		}
	case isa.OpEx2:
		return Ex2{
			Instruction: r.in,
			Approx:      r.variant.Modifier("Approx") != "",
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpExit:
		return Exit{
			Instruction: r.in,
		}
	case isa.OpFabricSubmit:
		return FabricSubmit{
			Instruction: r.in,
			Fetching:    r.variant.Modifier("Fetching") != "",
		}
	case isa.OpFabricTryAtom:
		return FabricTryAtom{
			Instruction: r.in,
			Async:       r.variant.Modifier("Async") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Hint:        r.variant.Modifier("Hint") != "",
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Dst:         operand[*ast.Address](r, "Dst"),
			Src:         operand[*ast.Address](r, "Src"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpFabricTryGet:
		return FabricTryGet{
			Instruction: r.in,
			Async:       r.variant.Modifier("Async") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Hint:        r.variant.Modifier("Hint") != "",
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Dst:         operand[*ast.Address](r, "Dst"),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Size:        operand[ast.Expr](r, "Size"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpFabricTryGetAsyncTensor:
		return FabricTryGetAsyncTensor{
			Instruction: r.in,
			Dim:         r.variant.Modifier("Dim"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Tile:        r.variant.Modifier("Tile") != "",
			Hint:        r.variant.Modifier("Hint") != "",
			NewBase:     r.variant.Modifier("NewBase") != "",
			NewShape:    r.variant.Modifier("NewShape"),
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Dst:         operand[*ast.Address](r, "Dst"),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpFabricTryPullred:
		return FabricTryPullred{
			Instruction: r.in,
			Async:       r.variant.Modifier("Async") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Operation:   r.variant.Modifier("Operation"),
			Acc:         r.variant.Modifier("Acc"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Dst:         operand[*ast.Address](r, "Dst"),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Size:        operand[ast.Expr](r, "Size"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Members:     operand[ast.Expr](r, "Members"),
		}
	case isa.OpFabricTryPut:
		return FabricTryPut{
			Instruction: r.in,
			Async:       r.variant.Modifier("Async") != "",
			Multimem:    r.variant.Modifier("Multimem") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Counted:     r.variant.Modifier("Counted") != "",
			Hint:        r.variant.Modifier("Hint") != "",
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Masked:      r.variant.Modifier("Masked") != "",
			Handle:      operand[*ast.Coords](r, "Handle"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Policy:      operand[ast.Expr](r, "Policy"),
			ByteMask:    operand[ast.Expr](r, "ByteMask"),
		}
	case isa.OpFabricTryPutAsyncTensor:
		return FabricTryPutAsyncTensor{
			Instruction: r.in,
			Multimem:    r.variant.Modifier("Multimem") != "",
			Dim:         r.variant.Modifier("Dim"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Tile:        r.variant.Modifier("Tile") != "",
			Counted:     r.variant.Modifier("Counted") != "",
			Hint:        r.variant.Modifier("Hint") != "",
			NewBase:     r.variant.Modifier("NewBase") != "",
			NewShape:    r.variant.Modifier("NewShape"),
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpFabricTryRed:
		return FabricTryRed{
			Instruction: r.in,
			Async:       r.variant.Modifier("Async") != "",
			Multimem:    r.variant.Modifier("Multimem") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Counted:     r.variant.Modifier("Counted") != "",
			Hint:        r.variant.Modifier("Hint") != "",
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpFabricTryRedAsyncTensor:
		return FabricTryRedAsyncTensor{
			Instruction: r.in,
			Multimem:    r.variant.Modifier("Multimem") != "",
			Dim:         r.variant.Modifier("Dim"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Tile:        r.variant.Modifier("Tile") != "",
			Counted:     r.variant.Modifier("Counted") != "",
			Hint:        r.variant.Modifier("Hint") != "",
			NewBase:     r.variant.Modifier("NewBase") != "",
			NewShape:    r.variant.Modifier("NewShape"),
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope") != "",
			Operation:   r.variant.Modifier("Operation"),
			Handle:      operand[*ast.Coords](r, "Handle"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpFabricWait:
		return FabricWait{
			Instruction: r.in,
		}
	case isa.OpFence:
		return Fence{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Restrict:    r.variant.Modifier("Restrict"),
		}
	case isa.OpFenceProxy:
		return FenceProxy{
			Instruction: r.in,
			Proxy:       r.variant.Modifier("Proxy"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Restrict:    r.variant.Modifier("Restrict"),
			Alias:       r.variant.Modifier("Alias") != "",
			Addr:        operand[*ast.Address](r, "Addr"),
			Size:        operand[ast.Expr](r, "Size"),
		}
	case isa.OpFma:
		return Fma{
			Instruction: r.in,
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			Sat:         r.variant.Modifier("Sat") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Oob:         r.variant.Modifier("Oob") != "",
			Relu:        r.variant.Modifier("Relu") != "",
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			CType:       isa.Type(r.variant.Modifier("CType")),
			SatFinite:   r.variant.Modifier("SatFinite") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpFns:
		return Fns{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			Mask:        operand[ast.Expr](r, "Mask"),
			Base:        operand[ast.Expr](r, "Base"),
			Nth:         operand[ast.Expr](r, "Nth"),
		}
	case isa.OpGetctarank:
		return Getctarank{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpGriddepcontrol:
		return Griddepcontrol{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
		}
	case isa.OpIsspacep:
		return Isspacep{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			P:           operand[ast.Expr](r, "P"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpIstypep:
		return Istypep{
			Instruction: r.in,
			Kind:        isa.Type(r.variant.Modifier("Kind")),
			P:           operand[ast.Expr](r, "P"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpLd:
		return Ld{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Cache:       r.variant.Modifier("Cache"),
			L1:          r.variant.Modifier("L1"),
			L2:          r.variant.Modifier("L2"),
			Hint:        r.variant.Modifier("Hint") != "",
			Prefetch:    r.variant.Modifier("Prefetch"),
			Vec:         r.variant.Modifier("Vec"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Nc:          r.variant.Modifier("Nc") != "",
			Scope:       r.variant.Modifier("Scope"),
			Mmio:        r.variant.Modifier("Mmio") != "",
			ReadOnly:    r.variant.Modifier("ReadOnly") != "",
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[ast.Expr](r, "Addr"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpLdmatrix:
		return Ldmatrix{
			Instruction: r.in,
			Shape:       r.variant.Modifier("Shape"),
			Num:         r.variant.Modifier("Num"),
			Trans:       r.variant.Modifier("Trans") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			SrcType:     isa.Type(r.variant.Modifier("SrcType")),
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[*ast.Address](r, "Addr"),
		}
	case isa.OpLdu:
		return Ldu{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Vec:         r.variant.Modifier("Vec"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[ast.Expr](r, "Addr"),
		}
	case isa.OpLg2:
		return Lg2{
			Instruction: r.in,
			Approx:      r.variant.Modifier("Approx") != "",
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpLop3:
		return Lop3{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			BoolOp:      r.variant.Modifier("BoolOp"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
			Lut:         operand[ast.Expr](r, "Lut"),
			P:           operand[ast.Expr](r, "P"),
			Q:           operand[ast.Expr](r, "Q"),
		}
	case isa.OpMad:
		return Mad{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Sat:         r.variant.Modifier("Sat") != "",
			Carry:       r.variant.Modifier("Carry") != "",
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpMad24:
		return Mad24{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Sat:         r.variant.Modifier("Sat") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpMadc:
		return Madc{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Carry:       r.variant.Modifier("Carry") != "",
			Sat:         r.variant.Modifier("Sat") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpMapa:
		return Mapa{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			Rank:        operand[ast.Expr](r, "Rank"),
		}
	case isa.OpMatch:
		return Match{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			Mask:        operand[ast.Expr](r, "Mask"),
			P:           operand[ast.Expr](r, "P"),
		}
	case isa.OpMax:
		return Max{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Relu:        r.variant.Modifier("Relu") != "",
			Ftz:         r.variant.Modifier("Ftz") != "",
			NaN:         r.variant.Modifier("NaN") != "",
			XorSign:     r.variant.Modifier("XorSign") != "",
			Abs:         r.variant.Modifier("Abs") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpMbarrierArrive:
		return MbarrierArrive{
			Instruction: r.in,
			ExpectTx:    r.variant.Modifier("ExpectTx") != "",
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Multicast:   r.variant.Modifier("Multicast") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			NoComplete:  r.variant.Modifier("NoComplete") != "",
			State:       operand[ast.Expr](r, "State"),
			Addr:        operand[*ast.Address](r, "Addr"),
			TxCount:     operand[ast.Expr](r, "TxCount"),
			CtaMask:     operand[ast.Expr](r, "CtaMask"),
			Count:       operand[ast.Expr](r, "Count"),
		}
	case isa.OpMbarrierArriveDrop:
		return MbarrierArriveDrop{
			Instruction: r.in,
			ExpectTx:    r.variant.Modifier("ExpectTx") != "",
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Multicast:   r.variant.Modifier("Multicast") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			NoComplete:  r.variant.Modifier("NoComplete") != "",
			State:       operand[ast.Expr](r, "State"),
			Addr:        operand[*ast.Address](r, "Addr"),
			TxCount:     operand[ast.Expr](r, "TxCount"),
			CtaMask:     operand[ast.Expr](r, "CtaMask"),
			Count:       operand[ast.Expr](r, "Count"),
		}
	case isa.OpMbarrierCheckLayout:
		return MbarrierCheckLayout{
			Instruction: r.in,
			Layout:      r.variant.Modifier("Layout"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			P:           operand[ast.Expr](r, "P"),
			Addr:        operand[*ast.Address](r, "Addr"),
		}
	case isa.OpMbarrierCompleteTx:
		return MbarrierCompleteTx{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Multicast:   r.variant.Modifier("Multicast") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			TxCount:     operand[ast.Expr](r, "TxCount"),
			CtaMask:     operand[ast.Expr](r, "CtaMask"),
		}
	case isa.OpMbarrierExpectTx:
		return MbarrierExpectTx{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Multicast:   r.variant.Modifier("Multicast") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			TxCount:     operand[ast.Expr](r, "TxCount"),
			CtaMask:     operand[ast.Expr](r, "CtaMask"),
		}
	case isa.OpMbarrierInit:
		return MbarrierInit{
			Instruction: r.in,
			Layout:      r.variant.Modifier("Layout"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			Count:       operand[ast.Expr](r, "Count"),
		}
	case isa.OpMbarrierInval:
		return MbarrierInval{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
		}
	case isa.OpMbarrierPendingCount:
		return MbarrierPendingCount{
			Instruction: r.in,
			Layout:      r.variant.Modifier("Layout") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Count:       operand[ast.Expr](r, "Count"),
			State:       operand[ast.Expr](r, "State"),
		}
	case isa.OpMbarrierTestWait:
		return MbarrierTestWait{
			Instruction: r.in,
			Parity:      r.variant.Modifier("Parity") != "",
			PhaseKind:   r.variant.Modifier("PhaseKind"),
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Done:        operand[ast.Expr](r, "Done"),
			Reported:    operand[ast.Expr](r, "Reported"),
			Report:      operand[ast.Expr](r, "Report"),
			Addr:        operand[*ast.Address](r, "Addr"),
			Phase:       operand[ast.Expr](r, "Phase"),
			State:       operand[ast.Expr](r, "State"),
		}
	case isa.OpMbarrierTryWait:
		return MbarrierTryWait{
			Instruction: r.in,
			Parity:      r.variant.Modifier("Parity") != "",
			PhaseKind:   r.variant.Modifier("PhaseKind"),
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Done:        operand[ast.Expr](r, "Done"),
			Reported:    operand[ast.Expr](r, "Reported"),
			Report:      operand[ast.Expr](r, "Report"),
			Addr:        operand[*ast.Address](r, "Addr"),
			Phase:       operand[ast.Expr](r, "Phase"),
			Timeout:     operand[ast.Expr](r, "Timeout"),
			State:       operand[ast.Expr](r, "State"),
		}
	case isa.OpMembar:
		return Membar{
			Instruction: r.in,
			Scope:       r.variant.Modifier("Scope"),
			Proxy:       r.variant.Modifier("Proxy") != "",
			Alias:       r.variant.Modifier("Alias") != "",
		}
	case isa.OpMin:
		return Min{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Relu:        r.variant.Modifier("Relu") != "",
			Ftz:         r.variant.Modifier("Ftz") != "",
			NaN:         r.variant.Modifier("NaN") != "",
			XorSign:     r.variant.Modifier("XorSign") != "",
			Abs:         r.variant.Modifier("Abs") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpMma:
		return Mma{
			Instruction: r.in,
			Shape:       r.variant.Modifier("Shape"),
			ALayout:     r.variant.Modifier("ALayout"),
			BLayout:     r.variant.Modifier("BLayout"),
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			CType:       isa.Type(r.variant.Modifier("CType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Rnd:         r.variant.Modifier("Rnd"),
			BitOp:       r.variant.Modifier("BitOp"),
			Popc:        r.variant.Modifier("Popc") != "",
			Kind:        r.variant.Modifier("Kind"),
			ScaleVec:    r.variant.Modifier("ScaleVec"),
			ScaleType:   isa.Type(r.variant.Modifier("ScaleType")),
			Sparse:      r.variant.Modifier("Sparse"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
			AScale:      operand[ast.Expr](r, "AScale"),
			ASelect:     operand[ast.Expr](r, "ASelect"),
			BScale:      operand[ast.Expr](r, "BScale"),
			BSelect:     operand[ast.Expr](r, "BSelect"),
			Meta:        operand[ast.Expr](r, "Meta"),
			Selector:    operand[ast.Expr](r, "Selector"),
		}
	case isa.OpMov:
		return Mov{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Vec:         r.variant.Modifier("Vec"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpMovmatrix:
		return Movmatrix{
			Instruction: r.in,
			Shape:       r.variant.Modifier("Shape") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpMul:
		return Mul{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			Sat:         r.variant.Modifier("Sat") != "",
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			SatFinite:   r.variant.Modifier("SatFinite") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpMul24:
		return Mul24{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpMultimemCpAsyncBulk:
		return MultimemCpAsyncBulk{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Completion:  r.variant.Modifier("Completion") != "",
			Masked:      r.variant.Modifier("Masked") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Dst:         operand[*ast.Address](r, "Dst"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
			ByteMask:    operand[ast.Expr](r, "ByteMask"),
		}
	case isa.OpMultimemCpReduceAsyncBulk:
		return MultimemCpReduceAsyncBulk{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope"),
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Completion:  r.variant.Modifier("Completion") != "",
			Operation:   r.variant.Modifier("Operation"),
			NoFtz:       r.variant.Modifier("NoFtz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Dst:         operand[*ast.Address](r, "Dst"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
		}
	case isa.OpMultimemLdReduce:
		return MultimemLdReduce{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Acc:         r.variant.Modifier("Acc"),
			Vec:         r.variant.Modifier("Vec"),
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[ast.Expr](r, "Addr"),
		}
	case isa.OpMultimemRed:
		return MultimemRed{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Vec:         r.variant.Modifier("Vec"),
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpMultimemRedAsync:
		return MultimemRedAsync{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Operation:   r.variant.Modifier("Operation") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpMultimemSt:
		return MultimemSt{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Vec:         r.variant.Modifier("Vec"),
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpMultimemStAsync:
		return MultimemStAsync{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpNanosleep:
		return Nanosleep{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Time:        operand[ast.Expr](r, "Time"),
		}
	case isa.OpNeg:
		return Neg{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Ftz:         r.variant.Modifier("Ftz") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpNot:
		return Not{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpOr:
		return Or{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpPmevent:
		return Pmevent{
			Instruction: r.in,
			Mask:        r.variant.Modifier("Mask") != "",
			Event:       operand[ast.Expr](r, "Event"),
		}
	case isa.OpPopc:
		return Popc{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpPrefetch:
		return Prefetch{
			Instruction: r.in,
			Space:       isa.Space(r.variant.Modifier("Space")),
			Level:       r.variant.Modifier("Level"),
			Tensormap:   r.variant.Modifier("Tensormap") != "",
			Priority:    r.variant.Modifier("Priority"),
			Addr:        operand[*ast.Address](r, "Addr"),
		}
	case isa.OpPrefetchu:
		return Prefetchu{
			Instruction: r.in,
			Addr:        operand[*ast.Address](r, "Addr"),
		}
	case isa.OpPrmt:
		return Prmt{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Mode:        r.variant.Modifier("Mode"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpRcp:
		return Rcp{
			Instruction: r.in,
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Approx:      r.variant.Modifier("Approx") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpRed:
		return Red{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Operation:   r.variant.Modifier("Operation"),
			Hint:        r.variant.Modifier("Hint") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			NoFtz:       r.variant.Modifier("NoFtz") != "",
			Vec:         r.variant.Modifier("Vec"),
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpRedAsync:
		return RedAsync{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Completion:  r.variant.Modifier("Completion") != "",
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Mmio:        r.variant.Modifier("Mmio") != "",
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
		}
	case isa.OpRedux:
		return Redux{
			Instruction: r.in,
			Operation:   r.variant.Modifier("Operation"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Abs:         r.variant.Modifier("Abs") != "",
			NaN:         r.variant.Modifier("NaN") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			Mask:        operand[ast.Expr](r, "Mask"),
		}
	case isa.OpRem:
		return Rem{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpRet:
		return Ret{
			Instruction: r.in,
			Uni:         r.variant.Modifier("Uni") != "",
		}
	case isa.OpRsqrt:
		return Rsqrt{
			Instruction: r.in,
			Approx:      r.variant.Modifier("Approx") != "",
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpSad:
		return Sad{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpSelp:
		return Selp{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpSet:
		return Set{
			Instruction: r.in,
			Cmp:         r.variant.Modifier("Cmp"),
			BoolOp:      r.variant.Modifier("BoolOp"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpSetmaxnreg:
		return Setmaxnreg{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Count:       operand[ast.Expr](r, "Count"),
		}
	case isa.OpSetp:
		return Setp{
			Instruction: r.in,
			Cmp:         r.variant.Modifier("Cmp"),
			BoolOp:      r.variant.Modifier("BoolOp"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			P:           operand[ast.Expr](r, "P"),
			Q:           operand[ast.Expr](r, "Q"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpShf:
		return Shf{
			Instruction: r.in,
			Direction:   r.variant.Modifier("Direction"),
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpShfl:
		return Shfl{
			Instruction: r.in,
			Sync:        r.variant.Modifier("Sync") != "",
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			P:           operand[ast.Expr](r, "P"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
			Mask:        operand[ast.Expr](r, "Mask"),
		}
	case isa.OpShl:
		return Shl{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpShr:
		return Shr{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpSin:
		return Sin{
			Instruction: r.in,
			Approx:      r.variant.Modifier("Approx") != "",
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpSlct:
		return Slct{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			CType:       isa.Type(r.variant.Modifier("CType")),
			Ftz:         r.variant.Modifier("Ftz") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpSpcompress:
		return Spcompress{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			IndexType:   isa.Type(r.variant.Modifier("IndexType")),
			Factor:      r.variant.Modifier("Factor") != "",
			Num:         r.variant.Modifier("Num"),
			Meta:        operand[ast.Expr](r, "Meta"),
			Packed:      operand[ast.Expr](r, "Packed"),
			Dense:       operand[ast.Expr](r, "Dense"),
			Desc:        operand[ast.Expr](r, "Desc"),
		}
	case isa.OpSpdecompress:
		return Spdecompress{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			IndexType:   isa.Type(r.variant.Modifier("IndexType")),
			Factor:      r.variant.Modifier("Factor"),
			Num:         r.variant.Modifier("Num"),
			Dense:       operand[ast.Expr](r, "Dense"),
			Meta:        operand[ast.Expr](r, "Meta"),
			Packed:      operand[ast.Expr](r, "Packed"),
		}
	case isa.OpSqrt:
		return Sqrt{
			Instruction: r.in,
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Approx:      r.variant.Modifier("Approx") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpSt:
		return St{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Cache:       r.variant.Modifier("Cache"),
			L1:          r.variant.Modifier("L1"),
			L2:          r.variant.Modifier("L2"),
			Hint:        r.variant.Modifier("Hint") != "",
			Vec:         r.variant.Modifier("Vec"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Scope:       r.variant.Modifier("Scope"),
			Mmio:        r.variant.Modifier("Mmio") != "",
			Addr:        operand[ast.Expr](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
			Policy:      operand[ast.Expr](r, "Policy"),
		}
	case isa.OpStAsync:
		return StAsync{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem"),
			Scope:       r.variant.Modifier("Scope"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Completion:  r.variant.Modifier("Completion") != "",
			Vec:         r.variant.Modifier("Vec"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Mmio:        r.variant.Modifier("Mmio") != "",
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
			Mbar:        operand[*ast.Address](r, "Mbar"),
		}
	case isa.OpStBulk:
		return StBulk{
			Instruction: r.in,
			Sem:         r.variant.Modifier("Sem") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Addr:        operand[*ast.Address](r, "Addr"),
			Size:        operand[ast.Expr](r, "Size"),
			Fill:        operand[ast.Expr](r, "Fill"),
		}
	case isa.OpStackrestore:
		return Stackrestore{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpStacksave:
		return Stacksave{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
		}
	case isa.OpStmatrix:
		return Stmatrix{
			Instruction: r.in,
			Shape:       r.variant.Modifier("Shape"),
			Num:         r.variant.Modifier("Num"),
			Trans:       r.variant.Modifier("Trans") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpSub:
		return Sub{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			Sat:         r.variant.Modifier("Sat") != "",
			Carry:       r.variant.Modifier("Carry") != "",
			Rnd:         r.variant.Modifier("Rnd"),
			Ftz:         r.variant.Modifier("Ftz") != "",
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			SatFinite:   r.variant.Modifier("SatFinite") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpSubc:
		return Subc{
			Instruction: r.in,
			Carry:       r.variant.Modifier("Carry") != "",
			Sat:         r.variant.Modifier("Sat") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	case isa.OpSuld:
		return Suld{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode") != "",
			Geom:        r.variant.Modifier("Geom"),
			Cache:       r.variant.Modifier("Cache"),
			Vec:         r.variant.Modifier("Vec"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Clamp:       r.variant.Modifier("Clamp"),
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[*ast.Coords](r, "Addr"),
		}
	case isa.OpSuq:
		return Suq{
			Instruction: r.in,
			Query:       r.variant.Modifier("Query"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[*ast.Address](r, "Addr"),
		}
	case isa.OpSured:
		return Sured{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Operation:   r.variant.Modifier("Operation"),
			Geom:        r.variant.Modifier("Geom"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Clamp:       r.variant.Modifier("Clamp"),
			Addr:        operand[*ast.Coords](r, "Addr"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpSust:
		return Sust{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Geom:        r.variant.Modifier("Geom"),
			Cache:       r.variant.Modifier("Cache"),
			Vec:         r.variant.Modifier("Vec"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Clamp:       r.variant.Modifier("Clamp"),
			Addr:        operand[*ast.Coords](r, "Addr"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpSzext:
		return Szext{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			Width:       operand[ast.Expr](r, "Width"),
		}
	case isa.OpTanh:
		return Tanh{
			Instruction: r.in,
			Approx:      r.variant.Modifier("Approx") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpTcgen05Alloc:
		return Tcgen05Alloc{
			Instruction: r.in,
			Exclusive:   r.variant.Modifier("Exclusive") != "",
			CtaGroup:    r.variant.Modifier("CtaGroup"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			Columns:     operand[ast.Expr](r, "Columns"),
		}
	case isa.OpTcgen05Commit:
		return Tcgen05Commit{
			Instruction: r.in,
			CtaGroup:    r.variant.Modifier("CtaGroup"),
			Restrict:    r.variant.Modifier("Restrict") != "",
			Space:       isa.Space(r.variant.Modifier("Space")),
			Multicast:   r.variant.Modifier("Multicast"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Mbar:        operand[*ast.Address](r, "Mbar"),
			CtaMask:     operand[ast.Expr](r, "CtaMask"),
		}
	case isa.OpTcgen05Cp:
		return Tcgen05Cp{
			Instruction: r.in,
			CtaGroup:    r.variant.Modifier("CtaGroup"),
			Shape:       r.variant.Modifier("Shape"),
			Multicast:   r.variant.Modifier("Multicast"),
			DstType:     isa.Type(r.variant.Modifier("DstType")),
			SrcType:     isa.Type(r.variant.Modifier("SrcType")),
			Taddr:       operand[*ast.Address](r, "Taddr"),
			Desc:        operand[ast.Expr](r, "Desc"),
		}
	case isa.OpTcgen05Dealloc:
		return Tcgen05Dealloc{
			Instruction: r.in,
			Exclusive:   r.variant.Modifier("Exclusive") != "",
			CtaGroup:    r.variant.Modifier("CtaGroup"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Taddr:       operand[ast.Expr](r, "Taddr"),
			Columns:     operand[ast.Expr](r, "Columns"),
		}
	case isa.OpTcgen05FenceAfterThreadSync:
		return Tcgen05FenceAfterThreadSync{
			Instruction: r.in,
		}
	case isa.OpTcgen05FenceBeforeThreadSync:
		return Tcgen05FenceBeforeThreadSync{
			Instruction: r.in,
		}
	case isa.OpTcgen05Ld:
		return Tcgen05Ld{
			Instruction: r.in,
			Shape:       r.variant.Modifier("Shape"),
			Num:         r.variant.Modifier("Num"),
			Pack:        r.variant.Modifier("Pack") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Red:         r.variant.Modifier("Red") != "",
			Operation:   r.variant.Modifier("Operation"),
			Abs:         r.variant.Modifier("Abs") != "",
			NaN:         r.variant.Modifier("NaN") != "",
			Compress:    r.variant.Modifier("Compress") != "",
			Factor:      r.variant.Modifier("Factor") != "",
			IndexType:   isa.Type(r.variant.Modifier("IndexType")),
			D:           operand[ast.Expr](r, "D"),
			Taddr:       operand[*ast.Address](r, "Taddr"),
			SplitOffset: operand[ast.Expr](r, "SplitOffset"),
			Reduced:     operand[ast.Expr](r, "Reduced"),
			Meta:        operand[ast.Expr](r, "Meta"),
		}
	case isa.OpTcgen05Mma:
		return Tcgen05Mma{
			Instruction:  r.in,
			Sparse:       r.variant.Modifier("Sparse") != "",
			CtaGroup:     r.variant.Modifier("CtaGroup"),
			Kind:         r.variant.Modifier("Kind"),
			Ashift:       r.variant.Modifier("Ashift") != "",
			CollectorA:   r.variant.Modifier("CollectorA"),
			CollectorB:   r.variant.Modifier("CollectorB"),
			ScaleVec:     r.variant.Modifier("ScaleVec"),
			Decompress:   r.variant.Modifier("Decompress") != "",
			D:            operand[*ast.Address](r, "D"),
			A:            operand[ast.Expr](r, "A"),
			B:            operand[ast.Expr](r, "B"),
			Meta:         operand[*ast.Address](r, "Meta"),
			Idesc:        operand[ast.Expr](r, "Idesc"),
			DisableLanes: operand[*ast.Vector](r, "DisableLanes"),
			EnableD:      operand[ast.Expr](r, "EnableD"),
			ScaleD:       operand[ast.Expr](r, "ScaleD"),
			AScale:       operand[*ast.Address](r, "AScale"),
			BScale:       operand[*ast.Address](r, "BScale"),
			Lut:          operand[*ast.Address](r, "Lut"),
		}
	case isa.OpTcgen05MmaWs:
		return Tcgen05MmaWs{
			Instruction: r.in,
			Sparse:      r.variant.Modifier("Sparse") != "",
			CtaGroup:    r.variant.Modifier("CtaGroup") != "",
			Kind:        r.variant.Modifier("Kind"),
			Collector:   r.variant.Modifier("Collector"),
			D:           operand[*ast.Address](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			Meta:        operand[*ast.Address](r, "Meta"),
			Idesc:       operand[ast.Expr](r, "Idesc"),
			EnableD:     operand[ast.Expr](r, "EnableD"),
			ZeroColumns: operand[ast.Expr](r, "ZeroColumns"),
		}
	case isa.OpTcgen05RelinquishAllocPermit:
		return Tcgen05RelinquishAllocPermit{
			Instruction: r.in,
			CtaGroup:    r.variant.Modifier("CtaGroup"),
		}
	case isa.OpTcgen05Shift:
		return Tcgen05Shift{
			Instruction: r.in,
			CtaGroup:    r.variant.Modifier("CtaGroup"),
			Taddr:       operand[*ast.Address](r, "Taddr"),
		}
	case isa.OpTcgen05St:
		return Tcgen05St{
			Instruction: r.in,
			Shape:       r.variant.Modifier("Shape"),
			Num:         r.variant.Modifier("Num"),
			Unpack:      r.variant.Modifier("Unpack") != "",
			Type:        isa.Type(r.variant.Modifier("Type")),
			Taddr:       operand[*ast.Address](r, "Taddr"),
			A:           operand[ast.Expr](r, "A"),
			SplitOffset: operand[ast.Expr](r, "SplitOffset"),
		}
	case isa.OpTcgen05WaitLd:
		return Tcgen05WaitLd{
			Instruction: r.in,
		}
	case isa.OpTcgen05WaitSt:
		return Tcgen05WaitSt{
			Instruction: r.in,
		}
	case isa.OpTensormapCpFenceproxy:
		return TensormapCpFenceproxy{
			Instruction: r.in,
			DstSpace:    isa.Space(r.variant.Modifier("DstSpace")),
			SrcSpace:    isa.Space(r.variant.Modifier("SrcSpace")),
			Sem:         r.variant.Modifier("Sem") != "",
			Scope:       r.variant.Modifier("Scope"),
			Dst:         operand[*ast.Address](r, "Dst"),
			Src:         operand[*ast.Address](r, "Src"),
			Size:        operand[ast.Expr](r, "Size"),
		}
	case isa.OpTensormapReplace:
		return TensormapReplace{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode") != "",
			Field:       r.variant.Modifier("Field"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			B:           operand[ast.Expr](r, "B"),
			Index:       operand[ast.Expr](r, "Index"),
		}
	case isa.OpTestp:
		return Testp{
			Instruction: r.in,
			Test:        r.variant.Modifier("Test"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			P:           operand[ast.Expr](r, "P"),
			A:           operand[ast.Expr](r, "A"),
		}
	case isa.OpTex:
		return Tex{
			Instruction: r.in,
			Mode:        r.variant.Modifier("Mode"),
			Geom:        r.variant.Modifier("Geom"),
			Vec:         r.variant.Modifier("Vec"),
			DType:       isa.Type(r.variant.Modifier("DType")),
			CType:       isa.Type(r.variant.Modifier("CType")),
			D:           operand[ast.Expr](r, "D"),
			P:           operand[ast.Expr](r, "P"),
			Addr:        operand[*ast.Coords](r, "Addr"),
			Offsets:     operand[*ast.Vector](r, "Offsets"),
			Depth:       operand[ast.Expr](r, "Depth"),
			Lod:         operand[ast.Expr](r, "Lod"),
			GradX:       operand[ast.Expr](r, "GradX"),
			GradY:       operand[ast.Expr](r, "GradY"),
		}
	case isa.OpTld4:
		return Tld4{
			Instruction: r.in,
			Channel:     r.variant.Modifier("Channel"),
			Geom:        r.variant.Modifier("Geom"),
			Vec:         r.variant.Modifier("Vec") != "",
			DType:       isa.Type(r.variant.Modifier("DType")),
			CType:       isa.Type(r.variant.Modifier("CType")),
			D:           operand[ast.Expr](r, "D"),
			P:           operand[ast.Expr](r, "P"),
			Addr:        operand[*ast.Coords](r, "Addr"),
			Offsets:     operand[*ast.Vector](r, "Offsets"),
			Depth:       operand[ast.Expr](r, "Depth"),
		}
	case isa.OpTrap:
		return Trap{
			Instruction: r.in,
		}
	case isa.OpTxq:
		return Txq{
			Instruction: r.in,
			Query:       r.variant.Modifier("Query"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Level:       r.variant.Modifier("Level") != "",
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[*ast.Address](r, "Addr"),
			Lod:         operand[ast.Expr](r, "Lod"),
		}
	case isa.OpVabsdiff:
		return Vabsdiff{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVabsdiff2:
		return Vabsdiff2{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVabsdiff4:
		return Vabsdiff4{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVadd:
		return Vadd{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVadd2:
		return Vadd2{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVadd4:
		return Vadd4{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVavrg2:
		return Vavrg2{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVavrg4:
		return Vavrg4{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVmad:
		return Vmad{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Scale:       r.variant.Modifier("Scale"),
			PlusOne:     r.variant.Modifier("PlusOne") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVmax:
		return Vmax{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVmax2:
		return Vmax2{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVmax4:
		return Vmax4{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVmin:
		return Vmin{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVmin2:
		return Vmin2{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVmin4:
		return Vmin4{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVote:
		return Vote{
			Instruction: r.in,
			Sync:        r.variant.Modifier("Sync") != "",
			Mode:        r.variant.Modifier("Mode"),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			Mask:        operand[ast.Expr](r, "Mask"),
		}
	case isa.OpVset:
		return Vset{
			Instruction: r.in,
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Cmp:         r.variant.Modifier("Cmp"),
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVset2:
		return Vset2{
			Instruction: r.in,
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Cmp:         r.variant.Modifier("Cmp"),
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVset4:
		return Vset4{
			Instruction: r.in,
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Cmp:         r.variant.Modifier("Cmp"),
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVshl:
		return Vshl{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Mode:        r.variant.Modifier("Mode"),
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVshr:
		return Vshr{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Mode:        r.variant.Modifier("Mode"),
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVsub:
		return Vsub{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Operation:   r.variant.Modifier("Operation"),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVsub2:
		return Vsub2{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpVsub4:
		return Vsub4{
			Instruction: r.in,
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			Sum:         r.variant.Modifier("Sum") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpWgmmaCommitGroup:
		return WgmmaCommitGroup{
			Instruction: r.in,
			Aligned:     r.variant.Modifier("Aligned") != "",
		}
	case isa.OpWgmmaFence:
		return WgmmaFence{
			Instruction: r.in,
			Aligned:     r.variant.Modifier("Aligned") != "",
		}
	case isa.OpWgmmaMmaAsync:
		return WgmmaMmaAsync{
			Instruction: r.in,
			Aligned:     r.variant.Modifier("Aligned") != "",
			Shape:       r.variant.Modifier("Shape"),
			DType:       isa.Type(r.variant.Modifier("DType")),
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Sat:         r.variant.Modifier("Sat") != "",
			BitOp:       r.variant.Modifier("BitOp") != "",
			Popc:        r.variant.Modifier("Popc") != "",
			Sparse:      r.variant.Modifier("Sparse") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			ScaleD:      operand[ast.Expr](r, "ScaleD"),
			ScaleA:      operand[ast.Expr](r, "ScaleA"),
			ScaleB:      operand[ast.Expr](r, "ScaleB"),
			TransA:      operand[ast.Expr](r, "TransA"),
			TransB:      operand[ast.Expr](r, "TransB"),
			Meta:        operand[ast.Expr](r, "Meta"),
			Selector:    operand[ast.Expr](r, "Selector"),
		}
	case isa.OpWgmmaWaitGroup:
		return WgmmaWaitGroup{
			Instruction: r.in,
			Aligned:     r.variant.Modifier("Aligned") != "",
			N:           operand[ast.Expr](r, "N"),
		}
	case isa.OpWmmaLoad:
		return WmmaLoad{
			Instruction: r.in,
			Matrix:      r.variant.Modifier("Matrix"),
			Aligned:     r.variant.Modifier("Aligned") != "",
			Layout:      r.variant.Modifier("Layout"),
			Shape:       r.variant.Modifier("Shape"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			Addr:        operand[*ast.Address](r, "Addr"),
			Stride:      operand[ast.Expr](r, "Stride"),
		}
	case isa.OpWmmaMma:
		return WmmaMma{
			Instruction: r.in,
			Aligned:     r.variant.Modifier("Aligned") != "",
			ALayout:     r.variant.Modifier("ALayout"),
			BLayout:     r.variant.Modifier("BLayout"),
			Shape:       r.variant.Modifier("Shape"),
			DType:       isa.Type(r.variant.Modifier("DType")),
			CType:       isa.Type(r.variant.Modifier("CType")),
			Sat:         r.variant.Modifier("Sat") != "",
			AType:       isa.Type(r.variant.Modifier("AType")),
			BType:       isa.Type(r.variant.Modifier("BType")),
			Rnd:         r.variant.Modifier("Rnd"),
			BitOp:       r.variant.Modifier("BitOp"),
			Popc:        r.variant.Modifier("Popc") != "",
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
			C:           operand[ast.Expr](r, "C"),
		}
	case isa.OpWmmaStore:
		return WmmaStore{
			Instruction: r.in,
			Matrix:      r.variant.Modifier("Matrix") != "",
			Aligned:     r.variant.Modifier("Aligned") != "",
			Layout:      r.variant.Modifier("Layout"),
			Shape:       r.variant.Modifier("Shape"),
			Space:       isa.Space(r.variant.Modifier("Space")),
			Type:        isa.Type(r.variant.Modifier("Type")),
			Addr:        operand[*ast.Address](r, "Addr"),
			A:           operand[ast.Expr](r, "A"),
			Stride:      operand[ast.Expr](r, "Stride"),
		}
	case isa.OpXor:
		return Xor{
			Instruction: r.in,
			Type:        isa.Type(r.variant.Modifier("Type")),
			D:           operand[ast.Expr](r, "D"),
			A:           operand[ast.Expr](r, "A"),
			B:           operand[ast.Expr](r, "B"),
		}
	}
	return nil
}
