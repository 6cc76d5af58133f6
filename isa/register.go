package isa

import (
	"iter"
	"slices"
	"strconv"
	"sync"
)

// Register is a special register, such as %tid.
type Register struct {
	Name        string
	Summary     string
	Type        Type
	Narrower    []Type // its types in older versions, as which it may still be read
	Length      int    // the number of elements, or 0 for a scalar
	Requirement Requirement
	Needs       string // the directive that a kernel must have to read it, if any
	Is          Meaning
	Spread      Spread
	Values      []Range // the values of the register or of each element, or nil for any
}

// Meaning identifies a special register that gives the size of the launch, or a thread's position in it.
type Meaning string

// The meanings.
const (
	ThreadIndex       Meaning = "thread index"
	BlockSize         Meaning = "block size"
	LaneIndex         Meaning = "lane index"
	WarpIndex         Meaning = "warp index"
	BlockIndex        Meaning = "block index"
	GridSize          Meaning = "grid size"
	ClusterSize       Meaning = "cluster size"
	BlocksInCluster   Meaning = "blocks in cluster"
	DynamicSharedSize Meaning = "dynamic shared size"

	// These are masks with a bit for each lane of the warp.
	OwnLane           Meaning = "own lane"
	LowerLanes        Meaning = "lower lanes"
	HigherLanes       Meaning = "higher lanes"
	OwnAndLowerLanes  Meaning = "own and lower lanes"
	OwnAndHigherLanes Meaning = "own and higher lanes"
)

// Registers yields the special registers.
func Registers() iter.Seq[Register] {
	return func(yield func(Register) bool) {
		for i := range registers {
			r := &registers[i]
			for n := range max(r.Count, 1) {
				register := Register{
					Name: r.Name, Summary: r.Summary, Type: Type(r.Type), Narrower: convert[Type](r.Narrower), Length: r.Length,
					Requirement: requirement(&r.Gate, ""), Is: Meaning(r.Meaning), Spread: Spread(r.Spread), Values: rangesOf(r.Values),
					Needs: r.Needs,
				}
				if r.Count > 0 {
					register.Name += strconv.Itoa(n)
				}
				if !yield(register) {
					return
				}
			}
		}
	}
}

// LookupRegister returns the special register with that name, such as "%tid" or "%envreg3".
func LookupRegister(name string) (Register, bool) {
	register, ok := registersByName()[name]
	register.Narrower, register.Values = slices.Clone(register.Narrower), slices.Clone(register.Values)
	return register, ok
}

var registersByName = sync.OnceValue(func() map[string]Register {
	byName := map[string]Register{}
	for register := range Registers() {
		byName[register.Name] = register
	}
	return byName
})
