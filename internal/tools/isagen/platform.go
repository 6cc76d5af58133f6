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

// readPlatforms reads the facts under the first rule, which are about PTX as a whole.
func (set *ISA) readPlatforms(first *peg.Rule) {
	for _, fact := range first.Facts {
		set.readFact(fact, func() {
			head, clauses, _ := strings.Cut(fact.Text, ": ")
			keyword, names, _ := strings.Cut(head, " ")
			for name := range strings.FieldsSeq(names) {
				switch keyword {
				case "version":
					set.addVersion(name, clauses)
				case "gpu":
					set.describeGPU(name, clauses)
				case "target":
					set.addTarget(name, clauses)
				case "register":
					set.addRegister(name, clauses)
				case "type":
					set.describeType(name, clauses)
				case "synonym":
					for meant := range strings.SplitSeq(clauses, ", ") {
						set.synonyms = append(set.synonyms, spec.Synonym{Word: name, Meant: meant})
					}
				case "repeatable":
					set.repeatable = append(set.repeatable, set.keyword(name))
				case "hint":
					set.hints = append(set.hints, spec.Hint{Word: name, Text: clauses})
				default:
					refuse("only version, target, gpu, register, type, repeatable, synonym and hint stand under the first rule")
				}
			}
		})
	}
	slices.SortFunc(set.versions, func(a, b spec.Version) int { return cmp.Compare(a.Number, b.Number) })
	slices.SortFunc(set.targets, func(a, b spec.Target) int {
		return cmp.Or(cmp.Compare(targetNumber(a.Name), targetNumber(b.Name)), cmp.Compare(a.Name, b.Name))
	})
}

func versionNumber(text string) int {
	if !versionText.MatchString(text) {
		refuse("%q is not a version such as 9.2", text)
	}
	return int(integer(strings.Replace(text, ".", "", 1)))
}

func (set *ISA) addVersion(name, clauses string) {
	version := spec.Version{Number: versionNumber(name)}
	for clause := range strings.SplitSeq(clauses, ", ") {
		switch verb, rest, _ := strings.Cut(clause, " "); {
		case clause == "":
		case verb == "cuda" && versionText.MatchString(rest):
			version.CUDA = rest
		case verb == "driver":
			version.Driver = int(integer(rest))
		default:
			refuse(`a version has clauses such as "cuda 13.2" and "driver 595", not %q`, clause)
		}
	}
	set.versions = append(set.versions, version)
}

func (set *ISA) version(text string) int {
	version := versionNumber(text)
	if !slices.ContainsFunc(set.versions, func(v spec.Version) bool { return v.Number == version }) {
		refuse("%s is not among the versions under the grammar's first rule", text)
	}
	return version
}

func (set *ISA) addTarget(name, clause string) {
	targetNumber(name) // refuses a malformed name
	set.targets = append(set.targets, spec.Target{Name: name, Version: set.version(strings.TrimPrefix(clause, "ptx "))})
}

// knownTarget returns name, which must be that of a target.
func (set *ISA) knownTarget(name string) string {
	if !slices.ContainsFunc(set.targets, func(t spec.Target) bool { return t.Name == name }) {
		refuse("%q is not among the targets under the grammar's first rule", name)
	}
	return name
}

func (set *ISA) addRegister(name, clauses string) {
	register := spec.Register{Name: name, Spread: "per grid"}
	if stem, count, family := strings.Cut(name, "<"); family {
		register.Name, register.Count = stem, int(integer(strings.TrimSuffix(count, ">")))
	}
	register.Summary = cmp.Or(set.summaries[name], set.summaries[register.Name])
	for clause := range strings.SplitSeq(clauses, ", ") {
		switch verb, rest, _ := strings.Cut(clause, " "); verb {
		case "is":
			register.Type = rest
		case "means":
			register.Meaning = set.word("Meaning", rest)
		case "was":
			register.Narrower = strings.Split(rest, "|")
		case "holds":
			register.Length = int(integer(rest))
		case "in":
			register.Values = ranges(rest)
		case "needs":
			register.Needs = set.keyword(rest)
		case "per":
			register.Spread = set.word("Spread", clause)
		default:
			set.gate(&register.Gate, strings.Fields(clause))
		}
	}
	set.registers = append(set.registers, register)
}

// describeType adds to what is known of a type, which may take several facts.
func (set *ISA) describeType(name, clauses string) {
	if set.types[name] == nil {
		set.types[name] = &spec.Type{Name: name}
	}
	t := set.types[name]
	for clause := range strings.SplitSeq(clauses, ", ") {
		switch first, unit, _ := strings.Cut(clause, " "); {
		case unit == "bits" || unit == "bit":
			t.Bits = int(integer(first))
		case unit == "lanes":
			t.Lanes = int(integer(first))
		case clause == "opaque":
		case strings.HasPrefix(clause, "declared from "):
			set.gate(&t.Declared, strings.Fields(clause)[2:])
		case slices.Contains([]spec.TypeKind{spec.Signed, spec.Unsigned, spec.Float}, spec.TypeKind(clause)):
			t.Kind = spec.TypeKind(clause)
		default:
			refuse("a type has so many bits or lanes, or is signed, unsigned, float or opaque, not %q", clause)
		}
	}
}

// gate reads words such as "removed ptx 6.4 sm_70 for .sync" into g.
func (set *ISA) gate(g *spec.Gate, words []string) {
	for i := 0; i < len(words); i++ {
		switch {
		case words[i] == "removed":
			g.Removed = true
		case words[i] == "for" && g.Removed && i+1 < len(words):
			i++
			g.Successor = words[i]
		case words[i] == "ptx" && i+1 < len(words):
			i++
			g.Version = set.version(words[i])
		default:
			g.Targets = strings.Split(words[i], "|")
			for _, name := range g.Targets {
				set.knownTarget(name)
			}
		}
	}
}
