package check

import (
	"math"

	"github.com/ptxpeg/ptxpeg/isa"
)

// scopes holds the names that are visible at one point of a module. Each name leads straight to its
// innermost symbol, so a look-up costs the same at any depth.
type scopes struct {
	names    map[string]*Symbol
	stems    map[string]*stem
	recent   [64]*stem // spares nearly all register operands a map look-up
	specials map[string]*Symbol
	locals   []*Symbol // of the open blocks, outermost first
	depth    int32     // 0 is module scope

	// With recycle, the symbols of closed scopes are used again, so that memory does not grow with the module.
	recycle bool
	spare   []*Symbol
}

// stem is what the names with one prefix and a number share: "%r" for %r1, %r2 and "%r<9>".
type stem struct {
	text   string
	family *Symbol // the innermost
	plain  int     // how many such names were declared one by one in the scope of a family
}

// binding is the place of a symbol in the scopes.
type binding struct {
	depth  int32
	ahead  bool    // it is a label that the walk has yet to reach
	hidden *Symbol // by this one
	stem   *stem   // that has this family, or counts this name as plain

	// An inner family hides only as many members as it has. Larger leads to the next one outwards that has
	// more, and skip leads further along that chain, which keeps a search of it logarithmic.
	count        uint64
	larger, skip *Symbol
	rank         int32 // the length of the chain
}

// splitNumber cuts the digits off the end of name. It reports false if there are none.
func splitNumber(name string) (prefix string, number uint64, ok bool) {
	start := len(name)
	for start > 0 && name[start-1]-'0' <= 9 {
		start--
	}
	for i := start; i < len(name); i++ {
		if number > (math.MaxUint64-9)/10 {
			return name[:start], math.MaxUint64, true
		}
		number = number*10 + uint64(name[i]-'0')
	}
	return name[:start], number, 0 < start && start < len(name)
}

// stem returns nil if no family has had that prefix.
func (s *scopes) stem(text string) *stem {
	slot := 0
	if text != "" {
		slot = (int(text[len(text)-1]) + 27*len(text)) % len(s.recent)
	}
	if found := s.recent[slot]; found != nil && found.text == text {
		return found
	}
	found := s.stems[text]
	if found != nil {
		s.recent[slot] = found
	}
	return found
}

// family returns the innermost family with that prefix, or nil.
func (s *scopes) family(prefix string) *Symbol {
	if stem := s.stem(prefix); stem != nil {
		return stem.family
	}
	return nil
}

// lookup returns the symbol that name stands for, or nil. For a member of a family it is the family's.
func (s *scopes) lookup(name string) *Symbol {
	var family *Symbol
	if prefix, number, ok := splitNumber(name); ok {
		if stem := s.stem(prefix); stem != nil {
			if family = covering(stem.family, number); family != nil && stem.plain == 0 {
				return family
			}
		}
	}
	if plain := s.names[name]; plain != nil && (family == nil || plain.depth >= family.depth && !plain.ahead) {
		return plain
	}
	if family != nil {
		return family
	}
	return s.special(name)
}

// covering returns the first family from f outwards that has a member with that number.
func covering(f *Symbol, number uint64) *Symbol {
	for f != nil && f.count <= number {
		if f.skip != nil && f.skip.count <= number {
			f = f.skip
		} else {
			f = f.larger
		}
	}
	return f
}

func (s *scopes) special(name string) *Symbol {
	if name == "" || name[0] != '%' {
		return nil
	}
	if s.specials == nil {
		s.specials = map[string]*Symbol{}
		for r := range isa.Registers() {
			s.specials[r.Name] = &Symbol{
				Kind: KindSpecial, Name: r.Name, Type: r.Type, Vector: r.Length,
				storage: storageOf(r.Type), requirement: &r.Requirement,
			}
		}
	}
	return s.specials[name]
}

// rival returns the symbol of the same name that is already declared in the scope of sym, or nil.
func (s *scopes) rival(sym *Symbol) *Symbol {
	found := s.names[sym.Name]
	if sym.isFamily() {
		found = s.family(sym.Name)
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
func (s *scopes) bind(sym *Symbol) {
	if sym.depth > 0 {
		s.locals = append(s.locals, sym)
	}
	if sym.isFamily() {
		s.bindFamily(sym)
		return
	}
	if prefix, _, ok := splitNumber(sym.Name); ok && s.family(prefix) != nil {
		sym.stem = s.stem(prefix)
		sym.stem.plain++
	}
	inner := s.names[sym.Name]
	if inner == nil || inner.depth <= sym.depth {
		sym.hidden, s.names[sym.Name] = inner, sym
		return
	}
	// A prototype in a body belongs to the module, below the local names.
	for inner.hidden != nil {
		inner = inner.hidden
	}
	inner.hidden = sym
}

func (s *scopes) bindFamily(sym *Symbol) {
	if sym.stem = s.stem(sym.Name); sym.stem == nil {
		sym.stem = &stem{text: sym.Name}
		s.stems[sym.Name] = sym.stem
	}
	sym.hidden, sym.stem.family = sym.stem.family, sym
	sym.count = sym.Variable.Count.Uint64()
	next := covering(sym.hidden, sym.count)
	if sym.larger, sym.skip = next, next; next == nil {
		return
	}
	sym.rank = next.rank + 1
	if far := next.skip; far != nil && far.skip != nil && next.rank-far.rank == far.rank-far.skip.rank {
		sym.skip = far.skip
	}
}

func (s *scopes) newSymbol() *Symbol {
	if len(s.spare) == 0 {
		return new(Symbol)
	}
	sym := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return sym
}

// open starts a scope, and returns the mark that closes it.
func (s *scopes) open() (mark int) {
	s.depth++
	return len(s.locals)
}

func (s *scopes) close(mark int) {
	for i := len(s.locals) - 1; i >= mark; i-- {
		s.unbind(s.locals[i])
	}
	if s.recycle {
		s.spare = append(s.spare, s.locals[mark:]...)
	}
	s.locals = s.locals[:mark]
	s.depth--
}

func (s *scopes) unbind(sym *Symbol) {
	if sym.isFamily() {
		sym.stem.family = sym.hidden
		return
	}
	if sym.stem != nil {
		sym.stem.plain--
	}
	if sym.hidden == nil {
		delete(s.names, sym.Name)
	} else {
		s.names[sym.Name] = sym.hidden
	}
}
