// Differ lists the statements on which check and ptxas disagree, and exits with 1 if there are any. It generates
// statements from the grammar's forms and mutates half of them. Then it writes each operand of each form in
// every shape, and tries each form on every target and on both sides of its first version.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

const batchSize = 200

// platform is a module's version and target.
type platform struct {
	version isa.Version
	target  isa.Target
}

func (p platform) module(statements ...string) (text string, firstLine int) {
	return cases.Fill(strings.Join(statements, "\n"), p.version.String(), p.target.String())
}

func (p platform) meets(v *isa.Variant) bool {
	return isa.Platform{Version: p.version, Target: p.target}.MeetsAll(v.Requirements)
}

func main() {
	log.SetFlags(0)
	path := flag.String("ptxas", "ptxas", "the assembler to compare with")
	seed := flag.Uint64("seed", 1, "of the random choices")
	count := flag.Int("n", 20_000, "how many random statements to try")
	shapes := flag.Bool("shapes", true, "also vary the shape of each operand of each form")
	gates := flag.Bool("gates", true, "also try each form on every target, and on both sides of its first version")
	flag.Parse()

	ptxas := assembler(*path)
	platforms := ptxas.platforms()
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 0)), forms: slices.Collect(isa.Forms())}
	var random, varied, gated tally
	for random.tried < *count {
		on := g.platform(platforms)
		random.compare(ptxas, on, g.batch(on))
	}
	fmt.Println("random:", random)
	if *shapes {
		varied.compareAll(ptxas, g.shapeSweep(platforms))
		fmt.Println("shapes:", varied)
	}
	if *gates {
		gated.compareAll(ptxas, g.gateSweep(platforms))
		fmt.Println("gates:", gated)
	}
	if random.disagreements()+varied.disagreements()+gated.disagreements() > 0 {
		os.Exit(1)
	}
}

// tally counts the statements of one kind.
type tally struct{ tried, valid, falseErrors, misses int }

func (t tally) String() string {
	return fmt.Sprintf("%d statements, of which ptxas takes %d; only we refuse %d, only ptxas refuses %d",
		t.tried, t.valid, t.falseErrors, t.misses)
}

func (t tally) disagreements() int { return t.falseErrors + t.misses }

// compareAll compares the statements of each platform, in an order that is the same on every run.
func (t *tally) compareAll(ptxas assembler, sweep map[platform][]string) {
	byAge := func(a, b platform) int { return cmp.Or(cmp.Compare(a.version, b.version), a.target.Compare(b.target)) }
	for _, on := range slices.SortedFunc(maps.Keys(sweep), byAge) {
		for statements := range slices.Chunk(sweep[on], batchSize) {
			t.compare(ptxas, on, statements)
		}
	}
}

// compare prints the statements on which the verdicts differ.
func (t *tally) compare(ptxas assembler, on platform, statements []string) {
	for i, refused := range ptxas.screen(on, statements) {
		ours := verdict(on, statements[i])
		if (ours != nil) != refused {
			// Ask again about this statement alone. Others in the batch may have disturbed it, and screen skips the back end.
			theirs := ptxas.verdict(on, statements[i])
			refused = theirs != ""
			switch {
			case ours != nil && !refused:
				t.falseErrors++
				fmt.Printf("only we refuse\t%s [%s %s]\t%v\n", statements[i], on.version, on.target, ours)
			case ours == nil && refused:
				t.misses++
				fmt.Printf("only ptxas refuses\t%s [%s %s]\t%s\n", statements[i], on.version, on.target, theirs)
			}
		}
		t.tried++
		if !refused {
			t.valid++
		}
	}
}

// verdict returns the error of parse or check for the statement, or nil.
func verdict(on platform, statement string) error {
	text, _ := on.module(statement)
	module, err := parser.ParseString("", text)
	if err != nil {
		return err
	}
	return check.Module(module)
}
