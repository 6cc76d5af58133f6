package check

import "github.com/ptxpeg/ptxpeg/isa"

// table holds the names that are visible at the point that a walk has reached. Each name leads straight to its
// innermost symbol, so a look-up costs the same at any depth. A [Scope] is what remains after the walk.
type table struct {
	names       map[string]*Symbol
	stems       map[string]*stem
	recent      [1 << recentBits]*stem // by [recentSlot]; spares nearly all register operands a map look-up
	longestStem int
	specials    map[string]*Symbol
	locals      []*Symbol // of the open blocks, outermost first
	depth       int32     // 0 is module scope
	runs        labelRuns

	// outside finds the module's names when one function is walked alone. It is nil otherwise.
	outside func(name string) *Symbol

	// With recycle, the symbols of closed scopes are used again, so that memory does not grow with the module.
	recycle bool
	spare   []*Symbol
	fresh   []Symbol // the rest of the last allocation
}

const symbolsAtOnce = 16

// binding is the place of a symbol in the table.
type binding struct {
	depth  int32
	ahead  bool    // it is a label that the walk has yet to reach
	hidden *Symbol // the one of the same name that this one hides
	stem   *stem   // that has this family, or counts this name as plain
}

// lookup returns the symbol that name stands for, or nil. For a member of a family it is the family's.
func (t *table) lookup(name string) *Symbol {
	sym, _ := t.lookupMember(name)
	return sym
}

// lookupMember also returns the number that name ends in, which tells the members of a family apart.
func (t *table) lookupMember(name string) (*Symbol, uint64) {
	if len(name) <= 8 {
		prefix, number := splitShort(name)
		if stem := t.recent[recentSlot(prefix)]; stem != nil && stem.packed == prefix && stem.plain == 0 &&
			stem.family != nil && number < stem.family.own.count {
			return stem.family, number
		}
	}
	return t.search(name)
}

func (t *table) search(name string) (*Symbol, uint64) {
	var family *Symbol
	prefix, number, numbered := splitNumber(name)
	if numbered {
		if stem := t.stem(prefix); stem != nil {
			family = covering(stem.family, number)
			if family != nil && stem.plain == 0 {
				return family, number
			}
		}
	}
	plain := t.names[name]
	switch {
	case plain != nil && (family == nil || plain.depth >= family.depth && !plain.ahead):
		return plain, number
	case family != nil:
		return family, number
	case t.outside != nil:
		return t.outside(name), number
	}
	return t.special(name), number
}

func (t *table) special(name string) *Symbol {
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
			storage: storageOf(r.Type), special: &special{r.Requirement, readableAs(r), r.Needs}, number: int32(len(specials)),
		}
	}
	return specials
}

// readableAs returns the types of the operands that r may stand for: never floats, but those that it once had.
func readableAs(r isa.Register) storage {
	if r.Type == isa.Pred {
		return pred
	}
	types := sized(r.Type.Bits()) & integers
	for _, t := range r.Narrower {
		types |= storageOf(t)
	}
	return types
}

// rival returns the symbol of the same name that is already declared in the scope of sym, or nil.
func (t *table) rival(sym *Symbol) *Symbol {
	found := t.names[sym.Name]
	if sym.IsFamily() {
		found = t.family(sym.Name)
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
	if prefix, _, numbered := splitNumber(sym.Name); numbered && t.family(prefix) != nil {
		sym.stem = t.stem(prefix)
		sym.stem.plain++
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
		sym.stem.plain--
	}
	if sym.hidden == nil {
		delete(t.names, sym.Name)
	} else {
		t.names[sym.Name] = sym.hidden
	}
}

func (t *table) newSymbol() *Symbol {
	if len(t.spare) == 0 {
		if len(t.fresh) == 0 {
			t.fresh = make([]Symbol, symbolsAtOnce)
		}
		sym := &t.fresh[0]
		t.fresh = t.fresh[1:]
		return sym
	}
	sym := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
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
	if t.recycle {
		t.spare = append(t.spare, t.locals[mark:]...)
	}
	t.locals = t.locals[:mark]
}
