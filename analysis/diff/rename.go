package diff

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// renaming is a bijection between some locals of an old listing and some of a new one.
//
// It is found by guesswork, which decides only how short a diff is. Whatever the bijection, two lines count as
// equal only if it makes them so.
type renaming struct {
	old, new     *listing
	toNew, toOld []int32 // none for a local without a partner
}

func newRenaming(old, new *listing) *renaming {
	return &renaming{old, new, slices.Repeat([]int32{none}, len(old.locals)), slices.Repeat([]int32{none}, len(new.locals))}
}

// typeOf returns the shape of the declaration of a register of the body, or none.
func (l *listing) typeOf(local int32) int32 {
	if shape, ok := l.types[l.locals[local].declared]; ok {
		return shape
	}
	return none
}

// bind makes two locals partners if both are free. Registers must be of one type, unless their declaration has kept
// its name; that then shows as the change.
func (r *renaming) bind(old, new int32) {
	if r.toNew[old] != none || r.toOld[new] != none {
		return
	}
	if r.old.typeOf(old) == r.new.typeOf(new) || r.old.locals[old].declared.Name == r.new.locals[new].declared.Name {
		r.toNew[old], r.toOld[new] = new, old
	}
}

// equal reports whether the renaming makes one line of the other.
func (r *renaming) equal(old, new *line) bool {
	return old.shape == new.shape && slices.EqualFunc(old.locals, new.locals, func(a, b int32) bool { return r.toNew[a] == b })
}

// inStep reports whether all lines are equal in their order, binding locals as they come.
func (r *renaming) inStep(old, new []*line) bool {
	return slices.EqualFunc(old, new, func(a, b *line) bool {
		r.bindAll(a, b)
		return r.equal(a, b)
	})
}

func (r *renaming) bindAll(old, new *line) {
	if old.shape == new.shape {
		for i := range min(len(old.locals), len(new.locals)) {
			r.bind(old.locals[i], new.locals[i])
		}
	}
}

// guess aligns the lines by their shapes and surroundings, and lets each pair of lines vote for the partners
// that would make them equal.
func (r *renaming) guess(old, new []*line) {
	// A caller passes arguments by position, so with the same header the parameters keep their places.
	if a, b := headerOf(old), headerOf(new); slices.EqualFunc(a, b, func(a, b *line) bool { return a.shape == b.shape }) {
		r.inStep(a, b)
	}

	type ballot struct{ old, new int32 }
	votes := map[ballot]int{}
	vote := func(a, b *line, weight int) {
		for i := range min(len(a.locals), len(b.locals)) {
			votes[ballot{a.locals[i], b.locals[i]}] += weight
		}
	}
	pairs := align(surroundings(old, len(r.toNew)), surroundings(new, len(r.toOld)))
	for i := range len(pairs) + 1 {
		if i < len(pairs) {
			vote(old[pairs[i].old], new[pairs[i].new], 4+2*int(pairs[i].level))
		}
		// Lines that differ in a constant or a modifier still say a little, so that they read alike.
		if g := gapAt(pairs, i, len(old), len(new)); g.a < g.b && g.c < g.d {
			a, b := old[g.a:g.b], new[g.c:g.d]
			for _, p := range align(outlines(a), outlines(b)) {
				vote(a[p.old], b[p.new], 1)
			}
		}
	}

	type candidate struct {
		ballot
		votes int
	}
	candidates := make([]candidate, 0, len(votes))
	for b, n := range votes {
		candidates = append(candidates, candidate{b, n})
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(b.votes-a.votes, int(a.old-b.old), int(a.new-b.new))
	})
	for _, c := range candidates {
		r.bind(c.old, c.new)
	}
}

func headerOf(lines []*line) []*line {
	return lines[:max(0, slices.IndexFunc(lines, func(l *line) bool { return l.role == openBrace }))]
}

// outlines returns keys that tell only an instruction's name, and how many locals a line has.
func outlines(lines []*line) [][]uint64 {
	keys := make([]uint64, len(lines))
	for i, line := range lines {
		keys[i] = uint64(len(line.locals))
		if in, ok := line.node.(*ast.Instruction); ok {
			name, _, _ := strings.Cut(string(in.Mnemonic), ".")
			for _, c := range []byte(name) {
				keys[i] = mix(keys[i], uint64(c))
			}
		}
	}
	return [][]uint64{keys}
}

// levels is how many keys a line has.
const levels = 4

// surroundings returns keys for lines that do not depend on names. The key of level 0 is the shape. Each further
// level adds the keys of the lines where its locals last stood and next stand, as in the Weisfeiler-Leman test of
// graph isomorphism. So the lines of an unrolled loop come to differ, and a change alters only the keys near it.
func surroundings(lines []*line, locals int) [][]uint64 {
	keys := [][]uint64{make([]uint64, len(lines))}
	for i, line := range lines {
		keys[0][i] = uint64(line.shape)
	}
	last := make([]uint64, locals)
	for len(keys) < levels {
		below := keys[len(keys)-1]
		level := slices.Clone(below)
		visit := func(i int, line *line) {
			for _, local := range line.locals {
				level[i] = mix(level[i], last[local])
			}
			for position, local := range line.locals {
				last[local] = mix(below[i], uint64(position))
			}
		}
		clear(last)
		for i, line := range lines {
			visit(i, line)
		}
		clear(last)
		for i, line := range slices.Backward(lines) {
			visit(i, line)
		}
		keys = append(keys, level)
	}
	return keys
}

// mix is the step of wyhash. Unlike hash/maphash it gives the same diff in every run.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return high ^ low
}

// match returns the lines that are equal under the renaming.
func (r *renaming) match(old, new []*line) []pair {
	keys := func(lines []*line, name func(int32) int32) [][]uint64 {
		list := make([]uint64, len(lines))
		for i, line := range lines {
			list[i] = uint64(line.shape)
			for _, local := range line.locals {
				list[i] = mix(list[i], uint64(name(local)))
			}
		}
		return [][]uint64{list}
	}
	pairs := align(keys(old, func(n int32) int32 { return r.toNew[n] }), keys(new, func(n int32) int32 { return n }))
	return slices.DeleteFunc(pairs, func(p pair) bool { return old[p.old].role == registers || !r.equal(old[p.old], new[p.new]) })
}

// retyped returns the declarations of registers that a diff must show: those of partners that differ in type,
// and those of a type that only one side has.
func (r *renaming) retyped() map[*ast.Ident]bool {
	shown := map[*ast.Ident]bool{}
	for old, new := range r.toNew {
		if new != none && r.old.typeOf(int32(old)) != r.new.typeOf(new) {
			shown[r.old.locals[old].declared], shown[r.new.locals[new].declared] = true, true
		}
	}
	for _, sides := range [...][2]*listing{{r.old, r.new}, {r.new, r.old}} {
		others := map[int32]bool{}
		for _, shape := range sides[1].types {
			others[shape] = true
		}
		for name, shape := range sides[0].types {
			if !others[shape] {
				shown[name] = true
			}
		}
	}
	return shown
}

// counting returns the lines of l, less the declarations of registers that are not to be shown.
func (l *listing) counting(shown map[*ast.Ident]bool) []*line {
	lines := make([]*line, 0, len(l.lines))
	for i := range l.lines {
		if line := &l.lines[i]; line.role != registers || shown[line.node.(*ast.Declaration).Variables[0].Name] {
			lines = append(lines, line)
		}
	}
	return lines
}

// edits is two listings with the lines that they share.
type edits struct {
	*renaming
	oldLines, newLines []*line
	pairs              []pair
}

// compare returns nil if the listings are one program.
func compare(old, new *listing) *edits {
	a, b := old.counting(nil), new.counting(nil)
	r := newRenaming(old, new)
	same := r.inStep(a, b)
	if !same {
		r = newRenaming(old, new)
		r.guess(a, b)
	}
	if shown := r.retyped(); len(shown) > 0 {
		a, b = old.counting(shown), new.counting(shown)
	} else if same {
		return nil
	}
	return &edits{r, a, b, r.match(a, b)}
}
