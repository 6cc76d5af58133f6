package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// decoded holds what evaluation needs to know of an instruction. It is computed once for each entry of the grammar.
type decoded struct {
	operation  isa.Operation             // empty if the results are unknowns
	op         intop.Op                  // the operation, if it is one on integers
	sources    []int                     // the operands that it reads
	types      [spec.MaxOperands]integer // the type of each operand
	result     int                       // the first operand that it writes
	space      window                    // the state space of a cvta, a mapa or an isspacep
	broadcasts bool                      // it is a shuffle in which each thread names a lane

	spread       level // perThread if its results may differ between threads that give it the same sources
	isCollective bool  // all threads of a warp get the same results, if all of them take part
	mask         int   // the operand that says which threads take part

	load      isa.Access // the load that gives its results, if it has one
	loadSpace window
}

var decodedEntries astutil.VariantCache[decoded]

func decode(entry isa.Entry) decoded {
	effects := entry.Effects()
	r := decoded{
		operation: effects.Computes, result: isa.NoOperand,
		space:      windowOf(isa.Space(entry.Modifier(label.Space))),
		broadcasts: entry.Modifier(label.Mode) == ".idx",
		spread:     levelOf(effects.Result), mask: effects.Mask,
	}
	// An instruction that threads run together reads the sources of other threads too, and an unknown one may.
	if effects.Result == "" && effects.Together != "" || entry.Form() == isa.Untyped {
		r.spread = perThread
	}
	if r.spread == perWarp {
		// Unless the lanes must meet, they may run the instruction apart, as they may a vote without .sync.
		r.spread, r.isCollective = perThread, effects.Together != "" || effects.WaitsAt != ""
	}
	r.op, _ = intop.Of(entry)
	for i := 0; entry.Role(i) != 0; i++ {
		t := entry.Type(i)
		typeMatters := r.operation != isa.OperationInSpace && (r.operation != isa.OperationUnpack || entry.Role(i) == isa.RoleRead)
		if typeMatters && (!fitsValue(t) || t.IsFloat() && !onlyMoves(r.operation)) {
			r.operation = ""
		}
		r.types[i] = intop.TypeOf(t)
		if entry.Role(i)&isa.RoleRead != 0 {
			r.sources = append(r.sources, i)
		} else if r.result == isa.NoOperand {
			r.result = i
		}
	}
	if r.result == isa.NoOperand || r.operation == isa.OperationCompare && r.op.Kind == intop.None {
		r.operation = ""
	}
	for access := range entry.Accesses() {
		if access.Loads {
			r.load, r.loadSpace = access, windowOf(access.Space)
			// Memory that can be written may change between the loads of two threads.
			if r.loadSpace != inParam && r.loadSpace != inConst && entry.Modifier(label.Nc) == "" {
				r.spread = perThread
			}
		}
	}
	return r
}

// fitsValue reports whether t is a scalar type of at most 64 bits, which is what a [Value] can describe.
func fitsValue(t isa.Type) bool { return 0 < t.Bits() && t.Bits() <= 64 && t.Lanes() == 1 }

// onlyMoves reports whether an operation leaves bits unchanged, so that it can be followed for floats too.
func onlyMoves(operation isa.Operation) bool {
	return operation == isa.OperationCopy || operation == isa.OperationSelect
}
