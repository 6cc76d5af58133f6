// Package layout computes the room that variables take. Sizes stop at the largest int64, so that an absurd
// array never wraps round to look small.
package layout

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Extent is the room that a variable takes, in bytes.
type Extent struct{ Size, Align int64 }

// opaqueAlign is how ptxas aligns a texture, sampler or surface parameter, although it gives it no room.
const opaqueAlign = 4

// Of returns the extent of v, which decl declares. For a family it is that of one member.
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
		return cmp.Or(cmp.Compare(b.Align, a.Align), cmp.Compare(a.After(a.Size)-a.Size, b.After(b.Size)-b.Size), j-i)
	})
	offsets = make([]int64, len(variables))
	for _, i := range order {
		offsets[i], size = variables[i].After(size), variables[i].Follow(size)
	}
	return offsets, variables[order[0]].After(size)
}

// IsDynamicShared reports whether v is the shared memory whose size a launch gives.
func IsDynamicShared(decl *ast.Declaration, v *ast.Variable) bool {
	return decl.Space == isa.Shared && decl.Linkage == ast.Extern && len(v.Dims) > 0 && Lengths(v)[0] == 0
}

// After returns the first offset from end on at which e may stand.
func (e Extent) After(end int64) int64 { return Add(end, (e.Align-end%e.Align)%e.Align) }

// Follow returns where e ends if it is placed after end.
func (e Extent) Follow(end int64) int64 { return Add(e.After(end), e.Size) }

// Members returns how many names v declares.
func Members(v *ast.Variable) int64 {
	if v.Count == nil {
		return 1
	}
	return Number(v.Count)
}

// Lengths returns the dimensions of an array. The first is 0 if neither it nor an initialiser gives it.
func Lengths(v *ast.Variable) []int64 {
	list := make([]int64, len(v.Dims))
	for i, dim := range v.Dims {
		if dim != nil {
			list[i] = Number(dim.Size)
		}
	}
	if init, ok := v.Init.(*ast.InitList); ok && init != nil && len(list) > 0 && list[0] == 0 {
		list[0] = Elements(init)
	}
	return list
}

// Elements returns how many values stand in list itself.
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

// Number returns the value of l, which may be nil.
func Number(l *ast.IntLit) int64 { return int64(min(l.Uint64(), math.MaxInt64)) }

// Add returns the sum of two sizes.
func Add(a, b int64) int64 { return int64(min(uint64(a)+uint64(b), math.MaxInt64)) }

// Mul returns the product of two sizes.
func Mul(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 {
		return math.MaxInt64
	}
	return int64(min(low, math.MaxInt64))
}
