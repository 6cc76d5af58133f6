package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// synonyms lists the words that other tools use for our commands and flags.
var synonyms = map[string][]string{
	"parse": {"dump", "ast"}, "fmt": {"format"}, "check": {"validate", "verify"}, "lint": {"vet"}, "info": {"list", "stats"},
	"cfg": {"graph", "dot"}, "grep": {"search", "find"}, "diff": {"compare"},

	"o": {"output", "out"}, "q": {"quiet"}, "w": {"write"}, "c": {"count"},
	"kernel": {"function", "entry"}, "diagnostics": {"format", "json"}, "target": {"arch", "gpu"},
}

// meantName returns the name that an unknown word probably stands for, as a synonym, a prefix or a typo.
func meantName(word string, names []string) (string, bool) {
	word = strings.ToLower(word)
	for _, name := range names {
		if slices.Contains(synonyms[name], word) || len(word) > 1 && strings.HasPrefix(name, word) {
			return name, true
		}
	}
	if len(word) == 1 {
		return word, slices.Contains(names, word) // any letter is one edit away from any other, so only its case counts
	}
	return phrase.Closest(word, slices.Values(names))
}

// explainFlagError rewords an error of package flag, which spells flags with one dash and suggests nothing.
func explainFlagError(flags *flag.FlagSet, err error) string {
	if name, ok := strings.CutPrefix(err.Error(), "flag needs an argument: -"); ok {
		return dashed(name) + " needs a value"
	}
	name, ok := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	var names []string
	message := err.Error()
	flags.VisitAll(func(f *flag.Flag) {
		names = append(names, f.Name)
		message = strings.Replace(message, " flag -"+f.Name+":", " "+dashed(f.Name)+":", 1)
	})
	if !ok {
		return message
	}
	if meant, ok := meantName(name, names); ok {
		return fmt.Sprintf("unknown flag %s; did you mean %s?", dashed(name), dashed(meant))
	}
	return "unknown flag " + dashed(name)
}

func dashed(flag string) string {
	if len(flag) == 1 {
		return "-" + flag
	}
	return "--" + flag
}
