package lint

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// access is one load or store of an instruction.
type access struct {
	in instruction
	*isa.Access
	address      flow.Value // on any trip; nothing is known of it unless the operand is an address
	bytes, align int64      // 0 where they are not known
	order        int        // its place among the function's accesses

	variable *check.Symbol // that it lies in, or nil; an address of the wrong space leads to none
	shared   *check.Symbol // the same, if that is shared memory and the access is of plain data
	size     int64         // of the variable, or 0 if that is set elsewhere
}

func (p *pass) newAccess(in instruction, fact *isa.Access) access {
	a := access{in: in, Access: fact, bytes: int64(fact.Bytes), align: int64(fact.Align), order: len(p.accesses)}
	if fact.Object == "" || fact.Object == isa.ObjectMbarrier {
		a.address = p.values.Operand(in.Instruction, fact.Operand)
	}
	if fact.BytesOperand != isa.NoOperand {
		a.bytes = p.amountIn(in, fact.BytesOperand)
	}
	if fact.AlignOperand != isa.NoOperand {
		a.align = p.amountIn(in, fact.AlignOperand)
	}
	if a.address.Variable() != nil && a.fitsSpace() {
		a.variable = a.address.Variable()
		a.size = p.sizeOf(a.variable)
	}
	if a.variable != nil && a.Object == "" && a.variable.Space.Base() == isa.Shared {
		a.shared = a.variable
	}
	return a
}

// amountIn returns the number of bytes that an operand holds, or 0.
func (p *pass) amountIn(in instruction, operand int) int64 {
	if n, ok := p.values.Operand(in.Instruction, operand).Constant(); ok && n > 0 {
		return n
	}
	return 0
}

func (p *pass) sizeOf(variable *check.Symbol) int64 {
	size, known := p.sizes[variable]
	if !known {
		size = extentOf(variable).Size
		p.sizes[variable] = size
	}
	return size
}

// fitsSpace reports whether the address may be of the kind that a takes. The two addresses of global memory are the same.
func (a *access) fitsSpace() bool {
	space, generic := a.address.Space()
	if space == isa.Generic || space == a.Space && !generic {
		return true
	}
	return (generic == (a.Space == isa.Generic) || space == isa.Global || a.namesVariable()) && a.Reaches(space)
}

// namesVariable reports whether a variable's own name stands in the brackets. Then ptxas converts its address as needed.
func (a *access) namesVariable() bool {
	address, ok := a.operand().(*ast.Address)
	return ok && address.Base != nil && a.address.Variable() != nil && address.Base.Name == a.address.Variable().Name
}

// isShared reports whether a is known to be of shared memory.
func (a *access) isShared() bool {
	space, _ := a.address.Space()
	return a.Space.Base() == isa.Shared || a.Space == isa.Generic && space == isa.Shared
}

// users returns the threads whose address counts. Where a warp moves matrices, eight lanes give a row each
// for every register of the data, and the others may give anything.
func (a *access) users(threads threadSet) threadSet {
	if a.in.Together != isa.ThreadsWarp {
		return threads
	}
	rows := 0
	for _, ref := range a.in.Refs {
		if ref.Operand >= 0 && int(ref.Operand) != a.Operand {
			rows += 8
		}
	}
	return threads.and(lanes(allLanes >> (warpSize - min(max(rows, 8), warpSize))))
}

func (a *access) operand() ast.Node { return a.in.Operands[a.Operand] }

// noun names a in a message.
func (a *access) noun() string {
	switch {
	case a.Object == isa.ObjectMbarrier:
		return "mbarrier access"
	case len(a.in.accesses) > 1 && a.in.class == isa.ClassCopy:
		return "copy"
	case a.Loads && a.Stores:
		return "atomic operation"
	case a.Stores:
		return "store"
	}
	return "load"
}

func (a *access) verb() string {
	if a.Stores {
		return "writes"
	}
	return "reads"
}

// extentOf returns the size and the alignment of a variable. The size is 0 if it is set elsewhere.
func extentOf(variable *check.Symbol) layout.Extent {
	decl, ok := variable.Stmt.(*ast.Declaration)
	if !ok {
		return layout.Extent{}
	}
	return layout.Of(decl, variable.Variable)
}

// nameOf returns the name of a variable or a function for a message.
func nameOf(sym *check.Symbol) string { return phrase.Code(analysis.ShortName(sym.Name)) }

// byteOf names a place in a variable.
func byteOf(variable *check.Symbol, offset int64) string {
	return fmt.Sprintf("byte %d of %s", offset, nameOf(variable))
}
