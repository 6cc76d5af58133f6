// Package layout computes the sizes, alignments and offsets of variables. Its arithmetic saturates at the largest
// int64, so the size of an absurdly large array never overflows and looks small.
package layout

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Extent is the size and the alignment of a variable, in bytes.
type Extent struct{ Size, Align int64 }

// opaqueAlign is the alignment that ptxas gives a texture, sampler or surface parameter, whose size is 0.
const opaqueAlign = 4

// Of returns the extent of v, which decl declares. For a family such as "x<4>", it is the extent of one member.
func Of(decl *ast.Declaration, v *ast.Variable) Extent {
	element := Mul(int64(decl.Type.Bits()+7)/8, int64(max(decl.Vector, 1)))
	size := element
	for _, length := range Lengths(v) {
		size = Mul(size, length)
	}
	if element == 0 {
		element = opaqueAlign
	}
	// An .align below the natural one has no effect.
	return Extent{size, max(element, Number(decl.Align))}
}

// Frame lays out a function's local variables, which are given in the order of their declarations. It returns
// the offset of each and the size of the frame.
//
// ptxas places the most aligned variables first. Among those it prefers the ones that leave the least padding,
// and then the ones that were declared last.
func Frame(variables []Extent) (offsets []int64, size int64) {
	if len(variables) == 0 {
		return nil, 0
	}
	order := make([]int, len(variables))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := variables[i], variables[j]
		return cmp.Or(cmp.Compare(b.Align, a.Align), cmp.Compare(a.padding(), b.padding()), j-i)
	})
	offsets = make([]int64, len(variables))
	for _, i := range order {
		offsets[i], size = variables[i].StartAfter(size), variables[i].EndAfter(size)
	}
	return offsets, variables[order[0]].StartAfter(size)
}

// IsDynamicShared reports whether v is dynamic shared memory, whose size is set when the kernel is launched.
func IsDynamicShared(decl *ast.Declaration, v *ast.Variable) bool {
	return decl.Space == isa.Shared && decl.Linkage == ast.Extern && len(v.Dims) > 0 && Lengths(v)[0] == 0
}

// StartAfter returns where the variable starts if the previous one ends at end: end, rounded up to its alignment.
func (e Extent) StartAfter(end int64) int64 { return Add(end, (e.Align-end%e.Align)%e.Align) }

// EndAfter returns where the variable ends if the previous one ends at end.
func (e Extent) EndAfter(end int64) int64 { return Add(e.StartAfter(end), e.Size) }

// padding returns the bytes from the end of the variable to the next multiple of its alignment.
func (e Extent) padding() int64 { return e.StartAfter(e.Size) - e.Size }

// Members returns how many names v declares.
func Members(v *ast.Variable) int64 {
	if v.Count == nil {
		return 1
	}
	return Number(v.Count)
}

// Lengths returns the dimensions of an array. If the first is left out, it is the length of the initialiser, or 0
// without one.
func Lengths(v *ast.Variable) []int64 {
	list := make([]int64, len(v.Dims))
	for i, dim := range v.Dims {
		if dim != nil {
			list[i] = Number(dim.Size)
		}
	}
	if init, _ := v.Init.(*ast.InitList); init != nil && len(list) > 0 && list[0] == 0 {
		list[0] = Elements(init)
	}
	return list
}

// Elements returns the number of elements of list. A nested list counts as one.
func Elements(list *ast.InitList) (count int64) {
	for _, e := range list.Elems {
		if run, packed := e.(*ast.IntRun); packed && run != nil {
			count += int64(len(run.Values))
		} else {
			count++
		}
	}
	return count
}

// Number returns the value of a literal, or 0 if it is nil.
func Number(l *ast.IntLit) int64 { return int64(min(l.Uint64(), math.MaxInt64)) }

// Add returns the saturating sum of two sizes.
func Add(a, b int64) int64 { return int64(min(uint64(a)+uint64(b), math.MaxInt64)) }

// Mul returns the saturating product of two sizes.
func Mul(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 {
		return math.MaxInt64
	}
	return int64(min(low, math.MaxInt64))
}
