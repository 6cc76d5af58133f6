package flow

import (
	"github.com/ptxpeg/ptxpeg/internal/intop"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/memo"
	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/isa"
)

// recipe is an instruction's entry, decoded once into the form that evaluation needs.
type recipe struct {
	operation  isa.Operation // empty where the results are just new unknowns
	op         intop.Op      // the operation, if it is one on integers
	sources    []int         // the operands that it reads
	types      [spec.MaxOperands]integer
	result     int    // the first operand that it writes
	space      window // that it converts or tests an address for
	broadcasts bool   // it is a shuffle in which each thread names a lane

	spread       level // perThread if its results may differ between threads that give it the same sources
	isCollective bool  // all threads of a warp get the same results, if all of them take part
	mask         int   // the operand that says which do

	load      isa.Access // that its results come from, if Loads is set
	loadSpace window
}

var recipes memo.Table[recipe]

func recipeOf(entry isa.Entry) recipe {
	effects := entry.Effects()
	r := recipe{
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
		if typeMatters && (!isWhole(t) || t.IsFloat() && !onlyMoves(r.operation)) {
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

// isWhole reports whether a [Value] can hold one of that type.
func isWhole(t isa.Type) bool { return 0 < t.Bits() && t.Bits() <= 64 && t.Lanes() == 1 }

func onlyMoves(operation isa.Operation) bool {
	return operation == isa.OperationCopy || operation == isa.OperationSelect
}
