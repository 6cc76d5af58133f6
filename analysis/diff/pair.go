package diff

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

// pairEntities finds each entity's partner in the other module, trying the most reliable keys first. If two partners'
// symbols differ only in a hash or a literal's number, the old entity is compared under the new name. The result says
// whether any entity was renamed.
func pairEntities(old, new *module) (renamed bool) {
	old.header.partner, new.header.partner = new.header, old.header

	// The compiler renumbers its literals, so they are paired by their content before their symbols are tried.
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
			e.name += oldSuffix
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

// pairBy pairs the unpaired entities that have the same key, in order. It skips those for which key returns false.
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
			e.partner = waiting[k][0]
			e.partner.partner = e
			waiting[k] = waiting[k][1:]
		}
	}
}

// withoutBrackets removes the given kinds of brackets from a name, with everything between them.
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

// literalStem returns the stem of e's name if e is a private constant that the compiler has numbered, such as a string.
func (e *entity) literalStem() (stem string, ok bool) {
	stem, ok = literalStem(e.symbol)
	return stem, ok && e.parts[0].kind == Variable && !e.parts[0].hasLinkage
}

// content returns the initial value of a variable.
func (e *entity) content() string {
	unit := e.module.resolve(e.parts[0])
	enc := encoder{listing: &listing{module: e.module}, refs: unit.Statements[0].Refs}
	enc.encodeExpr(unit.Stmt.(*ast.Declaration).Variables[0].Init, "")
	return string(enc.text)
}
