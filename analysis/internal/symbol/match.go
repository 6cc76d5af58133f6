// Package symbol works with the names of kernels and functions as strings. It demangles them, shortens them for
// display, finds the ones that a user means by a partial name, and finds those that unparsed text may refer to.
package symbol

import (
	"strings"

	"github.com/ianlancetaylor/demangle"
)

// BestMatches returns the indexes of the symbols that name matches most closely, ignoring spaces.
func BestMatches(symbols []string, name string) (best []int) {
	name = withoutSpaces(name)
	bestRank := matchesPart
	for i, symbol := range symbols {
		switch rank := rankOf(name, symbol); {
		case rank > bestRank:
			best, bestRank = append(best[:0], i), rank
		case rank == bestRank:
			best = append(best, i)
		}
	}
	return best
}

// rank is how closely a name matches a symbol. A higher rank is a closer match.
type rank int

// The examples are names for the symbol _ZN2nn5scaleIfEEvPT_.
const (
	noMatch            rank = iota
	matchesPart             // scale<f
	matchesUnqualified      // scale
	matchesTemplate         // nn::scale
	matchesOverload         // nn::scale<float>
	matchesWhole            // void nn::scale<float>(float*)
)

func rankOf(name, symbol string) rank {
	whole := withoutSpaces(Demangle(symbol))
	switch {
	case name == whole:
		return matchesWhole
	case !mayMatch(name, whole) && strings.Contains(symbol, name):
		return matchesPart
	case !mayMatch(name, whole):
		return noMatch
	case name == withoutSpaces(demangleWith(symbol, demangle.NoParams)), name == withoutSpaces(ShortName(symbol)):
		return matchesOverload
	}
	template := withoutSpaces(demangleWith(symbol, demangle.NoParams, demangle.NoTemplateParams))
	switch {
	case name == template:
		return matchesTemplate
	case strings.HasSuffix(template, "::"+name):
		return matchesUnqualified
	case strings.Contains(whole, name), strings.Contains(symbol, name):
		return matchesPart
	}
	return noMatch
}

// mayMatch is a quick test that avoids demangling most symbols a second time. Every shortened form of a demangled
// name starts with a word that the whole name contains.
func mayMatch(name, whole string) bool {
	if end := strings.IndexAny(name, ":<("+ellipsis); end >= 0 {
		name = name[:end]
	}
	return strings.Contains(whole, name)
}

func withoutSpaces(s string) string { return strings.ReplaceAll(s, " ", "") }
