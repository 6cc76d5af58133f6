package isagen

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

var (
	versionText = regexp.MustCompile(`^\d+\.\d$`)
	targetText  = regexp.MustCompile(`^sm_\d+[af]?$`)
)

// readPlatforms reads the versions, targets and special registers that stand under the first rule.
func (set *ISA) readPlatforms(first *peg.Rule) {
	for _, fact := range first.Facts {
		set.readFact(fact, func() {
			head, clauses, _ := strings.Cut(fact.Text, ": ")
			keyword, names, _ := strings.Cut(head, " ")
			for name := range strings.FieldsSeq(names) {
				switch keyword {
				case "versions":
					set.version(name)
				case "target":
					set.addTarget(name, clauses)
				case "register":
					set.addRegister(name, clauses)
				default:
					refuse("only versions, target and register stand under the first rule")
				}
			}
		})
	}
	slices.SortFunc(set.targets, func(a, b spec.Target) int {
		number := func(t spec.Target) int64 { return integer(strings.Trim(t.Name, "sm_af")) }
		return cmp.Or(cmp.Compare(number(a), number(b)), cmp.Compare(a.Name, b.Name))
	})
}

// version reads a version number. Any that a fact names is one that the grammar knows.
func (set *ISA) version(text string) int {
	if !versionText.MatchString(text) {
		refuse("%q is not a version such as 9.2", text)
	}
	version := int(integer(strings.Replace(text, ".", "", 1)))
	if at, known := slices.BinarySearch(set.versions, version); !known {
		set.versions = slices.Insert(set.versions, at, version)
	}
	return version
}

func (set *ISA) addTarget(name, clause string) {
	if !targetText.MatchString(name) {
		refuse("%q is not a target such as sm_90a", name)
	}
	set.targets = append(set.targets, spec.Target{Name: name, Version: set.version(strings.TrimPrefix(clause, "ptx "))})
}

func (set *ISA) addRegister(name, clauses string) {
	register := spec.Register{Name: name}
	if stem, count, family := strings.Cut(name, "<"); family {
		register.Name, register.Count = stem, int(integer(strings.TrimSuffix(count, ">")))
	}
	for clause := range strings.SplitSeq(clauses, ", ") {
		switch verb, rest, _ := strings.Cut(clause, " "); verb {
		case "is":
			register.Type = rest
		case "holds":
			register.Length = int(integer(rest))
		default:
			set.gate(&register.Gate, strings.Fields(clause))
		}
	}
	set.registers = append(set.registers, register)
}

// gate reads words such as "removed ptx 6.4 sm_70" into g.
func (set *ISA) gate(g *spec.Gate, words []string) {
	for i := 0; i < len(words); i++ {
		switch {
		case words[i] == "removed":
			g.Removed = true
		case words[i] == "ptx" && i+1 < len(words):
			i++
			g.Version = set.version(words[i])
		default:
			g.Targets = strings.Split(words[i], "|")
			for _, name := range g.Targets {
				if !slices.ContainsFunc(set.targets, func(t spec.Target) bool { return t.Name == name }) {
					refuse("%q is not among the targets under the grammar's first rule", name)
				}
			}
		}
	}
}
