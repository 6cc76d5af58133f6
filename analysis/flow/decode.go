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
	operation isa.Operation // empty if the results are unknowns
	integerOp intop.Op      // the operation, if it is one on integers
	space     window        // the state space of a cvta, a mapa or an isspacep

	types          [spec.MaxOperands]integer // the type of each operand
	sourceOperands []int                     // the operands that it reads
	resultOperand  int                       // the first operand that it writes

	alwaysDivergent bool // its results may differ even between threads that give it the same sources
	isCollective    bool // despite that, all threads of a warp get the same results if all of them take part
	maskOperand     int  // the operand that says which threads take part
	shufflesByIndex bool // it is a shfl.idx, in which each thread names the lane that it reads

	// These are set if it loads its results from memory.
	loadOperand int
	loadSpace   window
}

var decodedEntries astutil.VariantCache[decoded]

func decode(entry isa.Entry) decoded {
	d := decoded{
		operation:       entry.Effects().Computes,
		space:           windowOf(isa.Space(entry.Modifier(label.Space))),
		resultOperand:   isa.NoOperand,
		maskOperand:     entry.Effects().Mask,
		shufflesByIndex: entry.Modifier(label.Mode) == ".idx",
	}
	d.integerOp, _ = intop.Of(entry)
	for i := 0; entry.Role(i) != 0; i++ {
		d.types[i] = intop.TypeOf(entry.Type(i))
		if entry.Role(i)&isa.RoleRead != 0 {
			d.sourceOperands = append(d.sourceOperands, i)
		} else if d.resultOperand == isa.NoOperand {
			d.resultOperand = i
		}
	}
	if !d.canEvaluate(entry) {
		d.operation = ""
	}
	d.decodeSpread(entry)
	d.decodeLoad(entry)
	return d
}

// canEvaluate reports whether a [Value] can follow the operation, given the types of its operands.
func (d *decoded) canEvaluate(entry isa.Entry) bool {
	if d.resultOperand == isa.NoOperand {
		return false
	}
	switch d.operation {
	case isa.OperationInSpace: // its address has no fixed type
		return true
	case isa.OperationCompare:
		if d.integerOp.Kind == intop.None {
			return false
		}
	}
	for i := 0; entry.Role(i) != 0; i++ {
		if d.operation == isa.OperationUnpack && entry.Role(i) != isa.RoleRead {
			continue // the type of its elements depends on their number
		}
		if t := entry.Type(i); !fitsValue(t) || t.IsFloat() && !onlyMoves(d.operation) {
			return false
		}
	}
	return true
}

func (d *decoded) decodeSpread(entry isa.Entry) {
	effects := entry.Effects()
	spread := levelOf(effects.Result)

	// An instruction that threads run together reads the sources of other threads too, and an unknown one may.
	readsOtherThreads := effects.Result == "" && effects.Together != ""
	d.alwaysDivergent = spread != perCTA || readsOtherThreads || entry.Form() == isa.Untyped

	// A result is the same in a whole warp only if the lanes must meet. They may run a vote without .sync apart.
	lanesMeet := effects.Together != "" || effects.WaitsAt != ""
	d.isCollective = spread == perWarp && lanesMeet
}

func (d *decoded) decodeLoad(entry isa.Entry) {
	for access := range entry.Accesses() {
		if !access.Loads {
			continue
		}
		d.loadOperand = access.Operand
		d.loadSpace = windowOf(access.Space)

		// Memory that can be written may change between the loads of two threads.
		isReadOnly := d.loadSpace == inParam || d.loadSpace == inConst || entry.Modifier(label.Nc) != ""
		if !isReadOnly {
			d.alwaysDivergent = true
		}
	}
}

// fitsValue reports whether t is a scalar type of at most 64 bits, which is what a [Value] can describe.
func fitsValue(t isa.Type) bool { return 0 < t.Bits() && t.Bits() <= 64 && t.Lanes() == 1 }

// onlyMoves reports whether an operation leaves bits unchanged, so that it can be followed for floats too.
func onlyMoves(operation isa.Operation) bool {
	return operation == isa.OperationCopy || operation == isa.OperationSelect
}
