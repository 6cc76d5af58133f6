package resolve

import (
	"cmp"
	"iter"
	"maps"

	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// table is the symbol table: it holds the names that are visible at the current point of a walk. Each name maps to its
// innermost symbol, which links to the one that it hides, so a look-up costs the same at any depth. The table is empty
// of local names after the walk; a [Scope] is the lasting record.
type table struct {
	names       map[string]*Symbol
	stems       map[string]*stem
	recent      [1 << recentBits]*stem // a cache by [recentSlot], which saves a map look-up for nearly all registers
	longestStem int
	specials    map[string]*Symbol
	locals      []*Symbol // the symbols of the open blocks, outermost first
	depth       int32     // 0 is module scope
	runs        labelRuns

	// moduleNames finds the names of module scope when one function is walked alone. It is nil otherwise.
	moduleNames func(name string) (single, family *Symbol)

	// With reuseSymbols, the symbols of closed scopes are used again, so that memory does not grow with the module.
	reuseSymbols bool
	freeSymbols  []*Symbol
	slab         []Symbol // the unused symbols of the last allocation
}

const symbolsPerSlab = 16

// binding is the part of a symbol that links it into the table.
type binding struct {
	depth   int32
	pending bool    // it is a label that the walk has yet to reach
	hidden  *Symbol // the one of the same name that this one hides
	stem    *stem   // of a family, or of a name that is counted in stem.singles
}

// Lookup returns the symbol that name stands for, or nil. For a member of a family, it returns the family.
func (t *table) Lookup(name string) *Symbol {
	sym, _ := t.lookupMember(name)
	return sym
}

// lookupMember is like Lookup, and also returns the number that name ends in. Its fast path handles a short name such
// as "%r12" with no map look-up.
func (t *table) lookupMember(name string) (*Symbol, uint64) {
	if len(name) <= 8 {
		prefix, number := splitShort(name)
		if stem := t.recent[recentSlot(prefix)]; stem != nil && stem.packed == prefix && stem.singles == 0 &&
			stem.family != nil && number < stem.family.asFamily.count {
			return stem.family, number
		}
	}
	return t.search(name)
}

// search is the slow path of [table.lookupMember].
func (t *table) search(name string) (*Symbol, uint64) {
	var family *Symbol
	prefix, number, numbered := SplitNumber(name)
	if numbered {
		if stem := t.stem(prefix); stem != nil {
			family = covering(stem.family, number)
			if family != nil && stem.singles == 0 {
				return family, number
			}
		}
	}
	single := t.names[name]
	if t.moduleNames != nil {
		moduleSingle, moduleFamily := t.moduleNames(name)
		single, family = cmp.Or(single, moduleSingle), cmp.Or(family, moduleFamily)
	}
	if sym := choose(single, single != nil && single.pending, family); sym != nil {
		return sym, number
	}
	return t.Special(name), number
}

// choose decides what a name such as "a1" stands for. The candidates are the innermost visible symbol that is declared
// as "a1", and the innermost visible family "a<N>" with that member. Either may be nil. Pending says that single is a
// label further down the text. The walk and [Place] find the candidates in different indexes, and share this rule.
func choose(single *Symbol, pending bool, family *Symbol) *Symbol {
	switch {
	case single == nil || family == nil:
		return cmp.Or(single, family)
	case pending, single.depth < family.depth:
		return family
	case single.depth == family.depth && (single.hoisted || family.from.after(single.from)):
		return family // in one scope the later declaration wins, and a hoisted label counts as the first
	}
	return single
}

// Special returns the special register with that name, even if a declaration hides it, or nil.
func (t *table) Special(name string) *Symbol {
	if name == "" || name[0] != '%' {
		return nil
	}
	if t.specials == nil {
		t.specials = specialRegisters()
	}
	return t.specials[name]
}

func specialRegisters() map[string]*Symbol {
	specials := map[string]*Symbol{}
	for r := range isa.Registers() {
		specials[r.Name] = &Symbol{
			Kind: KindSpecial, Name: r.Name, Type: r.Type, Vector: r.Length,
			typeSet: typeset.Of(r.Type), special: &r, number: int32(len(specials)),
		}
	}
	return specials
}

// sameScope returns the symbol that the scope of sym already has under the same name, or nil.
func (t *table) sameScope(sym *Symbol) *Symbol {
	found := t.names[sym.Name]
	if sym.IsFamily() {
		found = t.Family(sym.Name)
	}
	for found != nil && found.depth > sym.depth {
		found = found.hidden
	}
	if found == nil || found.depth < sym.depth {
		return nil
	}
	return found
}

// bind makes sym visible until its scope closes.
func (t *table) bind(sym *Symbol) {
	if sym.depth > 0 {
		t.locals = append(t.locals, sym)
	}
	t.runs.changed(sym)
	if sym.IsFamily() {
		t.bindFamily(sym)
		return
	}
	if prefix, _, numbered := SplitNumber(sym.Name); numbered && t.Family(prefix) != nil {
		sym.stem = t.stem(prefix)
		sym.stem.singles++
	}
	inner := t.names[sym.Name]
	if inner == nil || inner.depth <= sym.depth {
		sym.hidden, t.names[sym.Name] = inner, sym
		return
	}
	// A prototype in a body belongs to the module, below the local names.
	for inner.hidden != nil {
		inner = inner.hidden
	}
	inner.hidden = sym
}

func (t *table) unbind(sym *Symbol) {
	t.runs.changed(sym)
	if sym.IsFamily() {
		sym.stem.family = sym.hidden
		return
	}
	if sym.stem != nil {
		sym.stem.singles--
	}
	if sym.hidden == nil {
		delete(t.names, sym.Name)
	} else {
		t.names[sym.Name] = sym.hidden
	}
}

func (t *table) newSymbol() *Symbol {
	if len(t.freeSymbols) == 0 {
		if len(t.slab) == 0 {
			t.slab = make([]Symbol, symbolsPerSlab)
		}
		sym := &t.slab[0]
		t.slab = t.slab[1:]
		return sym
	}
	sym := t.freeSymbols[len(t.freeSymbols)-1]
	t.freeSymbols = t.freeSymbols[:len(t.freeSymbols)-1]
	return sym
}

// open starts a scope, and returns the mark that closes it.
func (t *table) open() (mark int) {
	t.depth++
	return len(t.locals)
}

func (t *table) close(mark int) {
	t.depth--
	if t.depth == 0 {
		clear(t.runs.byStem) // no other function sees these labels
	}
	for i := len(t.locals) - 1; i >= mark; i-- {
		t.unbind(t.locals[i])
	}
	if t.reuseSymbols {
		t.freeSymbols = append(t.freeSymbols, t.locals[mark:]...)
	}
	t.locals = t.locals[:mark]
}

// Single returns the innermost visible symbol that is declared with exactly this name, or nil.
// Unlike [Walker.Lookup], it finds no member of a family and no special register.
func (t *table) Single(name string) *Symbol { return t.names[name] }

// InCurrentScope reports whether sym is declared in the innermost open scope.
func (t *table) InCurrentScope(sym *Symbol) bool { return sym.depth == t.depth }

// SingleNames yields the names that [Walker.Single] finds, in no particular order.
func (t *table) SingleNames() iter.Seq[string] { return maps.Keys(t.names) }

// FamilyPrefixes yields the prefix of each family that the walk has met, whether or not it is still visible.
func (t *table) FamilyPrefixes() iter.Seq[string] { return maps.Keys(t.stems) }

// NameCount returns how many strings [Walker.SingleNames] and [Walker.FamilyPrefixes] yield together.
func (t *table) NameCount() int { return len(t.names) + len(t.stems) }
