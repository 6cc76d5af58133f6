package diff

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

// pairEntities finds each entity's partner on the other side, by the surest sign first. Where two symbols differ only
// in what a comparison ignores, the old entity takes the new name. It reports whether any entity changed its name.
func pairEntities(old, new *module) (renamed bool) {
	old.header.partner, new.header.partner = new.header, old.header
	pairBy(old, new, func(e *entity) (string, bool) {
		stem, literal := e.literalStem()
		if !literal {
			return e.symbol, true
		}
		return stem + " " + e.content(), true
	})
	pairBy(old, new, func(e *entity) (string, bool) { return e.symbol, true })
	pairBy(old, new, (*entity).literalStem)
	pairBy(old, new, func(e *entity) (string, bool) { return Unhashed(e.symbol), true })
	for _, e := range old.entities {
		if e.partner != nil {
			e.name = e.partner.symbol
		} else if new.named[e.symbol] != nil {
			e.name += stale
		}
		renamed = renamed || e.name != e.symbol
	}

	// A C++ function gets another symbol when the type of a parameter or a template argument changes. Such partners
	// keep their own names, so the new symbol shows as one of the changed lines.
	pairBy(old, new, func(e *entity) (string, bool) {
		return string(e.kind) + " " + withoutBrackets(analysis.ShortName(e.symbol), "(", ")"), true
	})
	pairBy(old, new, func(e *entity) (string, bool) {
		name := strings.TrimSpace(withoutBrackets(analysis.ShortName(e.symbol), "(<", ")>"))
		return string(e.kind) + " " + name[strings.LastIndexByte(name, ' ')+1:], true // the result's type comes first
	})
	return renamed
}

// pairBy pairs the entities that have no partner yet and have the same key, in their order.
func pairBy(old, new *module, key func(*entity) (string, bool)) {
	waiting := map[string][]*entity{}
	for _, e := range old.entities {
		if e.partner != nil {
			continue
		}
		if k, ok := key(e); ok {
			waiting[k] = append(waiting[k], e)
		}
	}
	for _, e := range new.entities {
		if e.partner != nil || len(waiting) == 0 {
			continue
		}
		if k, ok := key(e); ok && len(waiting[k]) > 0 {
			e.partner, waiting[k] = waiting[k][0], waiting[k][1:]
			e.partner.partner = e
		}
	}
}

// withoutBrackets drops each bracket of those kinds from a name, with all that it encloses.
func withoutBrackets(name, opening, closing string) string {
	var kept strings.Builder
	depth := 0
	for _, r := range name {
		switch {
		case strings.ContainsRune(opening, r):
			depth++
		case strings.ContainsRune(closing, r) && depth > 0:
			depth--
		case depth == 0:
			kept.WriteRune(r)
		}
	}
	return kept.String()
}

// literalStem reports whether e is a private constant that the compiler has numbered, such as a string.
func (e *entity) literalStem() (stem string, ok bool) {
	stem, ok = literalStem(e.symbol)
	return stem, ok && e.parts[0].kind == Variable && !e.parts[0].hasLinkage
}

// content returns the initial value of a variable.
func (e *entity) content() string {
	unit := e.module.resolve(e.parts[0])
	s := speller{listing: &listing{module: e.module}, refs: unit.Statements[0].Refs}
	s.expr(unit.Stmt.(*ast.Declaration).Variables[0].Init, "")
	return string(s.text)
}
