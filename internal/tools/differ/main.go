// Differ lists the statements on which check and ptxas disagree, and exits with 1 if there are any. It generates
// statements from the grammar's forms and mutates half of them. Then it writes each operand of each form in
// every shape.
package main

import (
	"flag"
	"fmt"
	"log"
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
	flag.Parse()

	ptxas := assembler(*path)
	platforms := ptxas.platforms()
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 0)), forms: slices.Collect(isa.Forms())}
	var random, varied tally
	for random.tried < *count {
		on := g.platform(platforms)
		random.compare(ptxas, on, g.batch(on))
	}
	fmt.Println("random:", random)
	if *shapes {
		sweep := g.shapeSweep(platforms)
		for _, on := range platforms {
			for statements := range slices.Chunk(sweep[on], batchSize) {
				varied.compare(ptxas, on, statements)
			}
		}
		fmt.Println("shapes:", varied)
	}
	if random.falseErrors+random.misses+varied.falseErrors+varied.misses > 0 {
		os.Exit(1)
	}
}

// tally counts the statements of one kind.
type tally struct{ tried, valid, falseErrors, misses int }

func (t tally) String() string {
	return fmt.Sprintf("%d statements, of which ptxas takes %d; only we refuse %d, only ptxas refuses %d",
		t.tried, t.valid, t.falseErrors, t.misses)
}

// compare prints the statements on which the verdicts differ.
func (t *tally) compare(ptxas assembler, on platform, statements []string) {
	for i, refused := range ptxas.screen(on, statements) {
		ours := verdict(on, statements[i])
		if (ours != nil) != refused {
			// Statements of one batch can disturb each other, and later stages refuse more.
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

func verdict(on platform, statement string) error {
	text, _ := on.module(statement)
	module, err := parser.ParseString("", text)
	if err != nil {
		return err
	}
	return check.Module(module)
}
