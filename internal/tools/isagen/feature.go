package isagen

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// feature is a requirement or a limit that hand-written code asks for by name, because no keyword or modifier
// stands for it.
type feature struct {
	fact  string // as it is written
	name  string // in Go
	gate  *spec.Gate
	limit int64 // unless gate is set
}

// readFeature reads a fact such as "feature file timestamp: ptx 3.2" or "limit max parameter bytes: 32764".
func (set *ISA) readFeature(fact string) {
	head, clauses, _ := strings.Cut(fact, ": ")
	keyword, words, _ := strings.Cut(head, " ")
	f := feature{fact: fact, name: goName(words)}
	if f.name == "" || slices.ContainsFunc(set.features, func(other feature) bool { return other.name == f.name }) {
		refuse("a %s needs a name of its own", keyword)
	}
	if keyword == "limit" {
		f.limit = integer(clauses)
	} else {
		f.gate = &spec.Gate{}
		set.gate(f.gate, strings.Fields(strings.ReplaceAll(clauses, ",", " ")))
	}
	set.features = append(set.features, f)
}

// Features returns the declarations of package feature.
func (set *ISA) Features() []byte {
	var out source
	out.line("import %q", "github.com/ptxpeg/ptxpeg/isa")
	for _, f := range set.features {
		out.line("\n// %s is the %s.", f.name, f.fact)
		if f.gate == nil {
			out.line("const %s = %d", f.name, f.limit)
			continue
		}
		out.line("var %s = isa.Requirement{\nVersion: %d, Removed: %t,", f.name, f.gate.Version, f.gate.Removed)
		if f.gate.Targets != nil {
			out.line("Targets: []isa.Target{")
			for _, name := range f.gate.Targets {
				if suffix := name[len(name)-1]; suffix > '9' {
					out.line("{Number: %d, Suffix: %q},", targetNumber(name), suffix)
				} else {
					out.line("{Number: %d},", targetNumber(name))
				}
			}
			out.line("},")
		}
		out.line("}")
	}
	return []byte(out.String())
}
