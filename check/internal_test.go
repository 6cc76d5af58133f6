package check

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// matches returns what the group of the pattern matches in text, sorted and each once.
func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestTheGrammarNamesJustTheRulesThatExist(t *testing.T) {
	named := matches(`(?:: |, )checked for ([a-z0-9 -]+)`, read(t, "../ptx.peg"))
	if diff := cmp.Diff(named, slices.Sorted(maps.Keys(rules))); diff != "" {
		t.Errorf("-ptx.peg +rules.go:\n%s", diff)
	}
}

func TestRequiredDirectivesExist(t *testing.T) {
	entries, _ := os.ReadDir(".")
	count := 0
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		for _, name := range matches(`c\.requireDirective\([\w.]+, "([.@]\S+)"\)`, read(t, entry.Name())) {
			count++
			if directives()[name] == nil {
				t.Errorf("%s: the grammar has no %s", entry.Name(), name)
			}
		}
	}
	if count == 0 {
		t.Error("found no calls of requireDirective")
	}
}
