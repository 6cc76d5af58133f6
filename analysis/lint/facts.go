package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/memo"
	"github.com/ptxpeg/ptxpeg/isa"
)

// facts is what the grammar says of one variant of an instruction, in the form that the rules ask for.
type facts struct {
	isa.Effects
	class    isa.Class
	accesses []isa.Access
	limits   []limit

	isUntyped bool // it fits no form, and so may do anything
	isNotable bool // it has to do with other threads, with asynchronous work or with other functions

	barrierID, barrierThreads int // the operands of a barrier of the CTA, or isa.NoOperand
}

// limit is the values that an operand may have.
type limit struct {
	operand int
	values  []isa.Range
}

var knownFacts memo.Table[facts]

func factsOf(entry isa.Entry) facts {
	f := facts{
		Effects: entry.Effects(), class: entry.Form().Class(), accesses: slices.Collect(entry.Accesses()),
		isUntyped: entry.Form() == isa.Untyped, barrierID: isa.NoOperand, barrierThreads: isa.NoOperand,
	}
	if f.ArrivesAt == isa.BarrierCTA {
		f.barrierID, f.barrierThreads = entry.Operand(label.Id), entry.Operand(label.Threads)
	}
	if variant := entry.Variant(); variant != nil {
		for i, operand := range variant.Operands {
			if operand.Values != nil && operand.Shape == isa.ShapeReg && operand.Role == isa.RoleRead {
				f.limits = append(f.limits, limit{i, operand.Values})
			}
		}
	}
	f.isNotable = f.orders() || f.Together != "" || f.Starts != "" || f.limits != nil || f.Control == isa.ControlCall
	return f
}

// orders reports whether the instruction may be what puts others in order, or cleans up after them.
func (f *facts) orders() bool {
	return f.isUntyped || f.ArrivesAt != "" || f.WaitsAt != "" || f.Fences != "" ||
		f.Commits != "" || f.WaitsFor != "" || f.SignalsAfter != "" ||
		f.SetsUp != isa.NoOperand || f.ExpectsBytes != isa.NoOperand || f.FreesTensorMemory
}

// stopsWholeCTA reports whether the instruction waits for every thread of the block.
func (f *facts) stopsWholeCTA() bool {
	return f.WaitsAt == isa.BarrierCTA && f.barrierThreads == isa.NoOperand || f.WaitsAt == isa.BarrierCluster
}
