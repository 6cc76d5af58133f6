package diff

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// renaming is a bijection between some locals of an old listing and some of a new one.
//
// A heuristic chooses it, and that choice decides only how short the diff is. Two lines count as equal only if the
// bijection turns one into the other, so no choice can hide a change.
type renaming struct {
	old, new     *listing
	toNew, toOld []int32 // none for a local without a partner
}

func newRenaming(old, new *listing) *renaming {
	return &renaming{old, new, slices.Repeat([]int32{none}, len(old.locals)), slices.Repeat([]int32{none}, len(new.locals))}
}

// typeOf returns the shape of a register's declaration, which identifies its type. For other locals it returns none.
func (l *listing) typeOf(local int32) int32 {
	if shape, ok := l.types[l.locals[local].declared]; ok {
		return shape
	}
	return none
}

// bind makes two locals partners, unless one already has a partner. Two registers must have the same type, or else be
// declared with the same name. In the second case the diff shows the changed declaration.
func (r *renaming) bind(old, new int32) {
	if r.toNew[old] != none || r.toOld[new] != none {
		return
	}
	if r.old.typeOf(old) == r.new.typeOf(new) || r.old.locals[old].declared.Name == r.new.locals[new].declared.Name {
		r.toNew[old], r.toOld[new] = new, old
	}
}

// equal reports whether the renaming turns the old line into the new one.
func (r *renaming) equal(old, new *line) bool {
	return old.shape == new.shape && slices.EqualFunc(old.locals, new.locals, func(a, b int32) bool { return r.toNew[a] == b })
}

// bindInOrder binds the locals of the first old line to those of the first new line, and so on. It reports whether that
// makes all the lines equal.
func (r *renaming) bindInOrder(old, new []*line) bool {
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

// match returns the lines that are equal under the renaming.
func (r *renaming) match(old, new []*line) []linePair {
	keys := func(lines []*line, name func(int32) int32) [][]uint64 {
		list := make([]uint64, len(lines))
		for i, line := range lines {
			list[i] = uint64(line.shape)
			for _, local := range line.locals {
				list[i] = hash(list[i], uint64(name(local)))
			}
		}
		return [][]uint64{list}
	}
	pairs := align(keys(old, func(n int32) int32 { return r.toNew[n] }), keys(new, func(n int32) int32 { return n }))
	return slices.DeleteFunc(pairs, func(p linePair) bool { return old[p.old].kind == registerLine || !r.equal(old[p.old], new[p.new]) })
}

// retyped returns the register declarations that the diff must show. Those are the declarations of partners with
// different types, and those of a type that only one side uses.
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

// linesToCompare returns the lines of l without its register declarations, except those in shown.
func (l *listing) linesToCompare(shown map[*ast.Ident]bool) []*line {
	lines := make([]*line, 0, len(l.lines))
	for i := range l.lines {
		if line := &l.lines[i]; line.kind != registerLine || shown[line.node.(*ast.Declaration).Variables[0].Name] {
			lines = append(lines, line)
		}
	}
	return lines
}

// edits is the result of comparing two listings. Pairs holds the unchanged lines, and all other lines were removed or
// added.
type edits struct {
	*renaming
	oldLines, newLines []*line
	pairs              []linePair
}

// compare returns the edits between two listings, or nil if they are the same program. Most changed functions differ
// only in their names, so it first tries to bind the locals in order.
func compare(old, new *listing) *edits {
	a, b := old.linesToCompare(nil), new.linesToCompare(nil)
	r := newRenaming(old, new)
	same := r.bindInOrder(a, b)
	if !same {
		r = newRenaming(old, new)
		r.guess(a, b)
	}
	if shown := r.retyped(); len(shown) > 0 {
		a, b = old.linesToCompare(shown), new.linesToCompare(shown)
	} else if same {
		return nil
	}
	return &edits{r, a, b, r.match(a, b)}
}
