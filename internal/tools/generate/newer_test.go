package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
)

// TestAGrammarWithoutTheNewestVersion stands in for the next release of CUDA. It builds the command from a grammar that
// lacks the newest version, and gives it every valid conformance case of that version.
func TestAGrammarWithoutTheNewestVersion(t *testing.T) {
	if testing.Short() {
		t.Skip("it rebuilds the project")
	}
	modules, newWords := newestCases(t)
	if len(newWords) < 5 {
		t.Fatalf("the cases of PTX %s have only these new words: %q", isa.Newest(), newWords)
	}
	p := copyProject(t)
	p.cutNewestVersion(newWords)
	p.expect("", "go", "run", "-trimpath", "./internal/tools/generate", "-break")
	ptxpeg := filepath.Join(p.dir, "ptxpeg.exe")
	p.expect("", "go", "build", "-trimpath", "-pgo=off", "-o", ptxpeg, "./cmd/ptxpeg")

	for i, text := range modules {
		p.write(fmt.Sprintf("cases/%03d.ptx", i), text)
	}
	versionWarning := "warning: PTX " + isa.Newest().String() + " is newer than"
	for _, command := range [][]string{{"parse", "-q"}, {"check"}, {"check", "--fix"}, {"fmt"}, {"info"}} {
		output := p.expect("", slices.Concat([]string{ptxpeg}, command, []string{"cases"})...)
		if got := strings.Count(output, versionWarning); got != len(modules) {
			t.Errorf("%s warns of the version %d times in %d modules", command, got, len(modules))
		}
	}
	for i, text := range modules {
		if p.read(fmt.Sprintf("cases/%03d.ptx", i)) != text {
			t.Errorf("--fix changed:\n%s", text)
		}
	}

	// A word that shares its statement with another new word gets no warning of its own, so only fmt must have them all.
	p.expect("", ptxpeg, "fmt", "-w", "cases")
	var formatted string
	for i := range modules {
		formatted += p.read(fmt.Sprintf("cases/%03d.ptx", i))
	}
	for _, word := range newWords {
		if !strings.Contains(formatted, word) {
			t.Errorf("fmt lost %s", word)
		}
	}
	warnings := p.expect("", ptxpeg, "check", "cases")
	if got := strings.Count(warnings, "warning: ") - len(modules); got < len(newWords) {
		t.Errorf("%d new words gave only %d warnings:\n%s", len(newWords), got, warnings)
	}
}

// newestCases returns the valid cases that state the newest version, and the words of the grammar that only they use.
func newestCases(t *testing.T) (modules, newWords []string) {
	isOld := map[string]bool{}
	for _, c := range slices.Concat(cases.Instructions(t), cases.Modules(t)) {
		switch {
		case !c.Valid():
		case strings.Contains(c.Text, ".version "+isa.Newest().String()):
			modules, newWords = append(modules, c.Text), append(newWords, wordPattern.FindAllString(c.Text, -1)...)
		default:
			for _, word := range wordPattern.FindAllString(cmp.Or(c.Statement, c.Text), -1) {
				isOld[word] = true
			}
		}
	}
	grammar := project{t, cases.Root()}.read("ptx.peg")
	newWords = slices.DeleteFunc(newWords, func(word string) bool {
		return isOld[word] || !strings.Contains(grammar, word+`"`) && !strings.Contains(grammar, "// "+word+":")
	})
	slices.Sort(newWords)
	return modules, slices.Compact(newWords)
}

// wordPattern matches a directive, a modifier, a register, or a later word of an instruction's name.
var wordPattern = regexp.MustCompile(`[.%][\w:]+`)

// cutNewestVersion removes the newest version from the grammar. It respells the words that the version brought,
// which hides their forms as well as deleting them would, whatever rules they stand in.
func (p project) cutNewestVersion(newWords []string) {
	versions := slices.Collect(isa.Versions())
	newest, before := versions[len(versions)-1].String(), versions[len(versions)-2].String()
	grammar := regexp.MustCompile(`(?m)^ *//: version `+regexp.QuoteMeta(newest)+`.*\n`).ReplaceAllString(p.read("ptx.peg"), "")
	grammar = strings.ReplaceAll(grammar, "ptx "+newest, "ptx "+before)
	for _, word := range newWords {
		grammar = regexp.MustCompile(regexp.QuoteMeta(word)+`([^\w:]|: )`).ReplaceAllString(grammar, word+"_cut$1")
	}
	p.write("ptx.peg", grammar)
}
