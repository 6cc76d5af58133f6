// Differ generates statements from the grammar's forms, mutates half of them, and lists those on which
// check and ptxas disagree. It exits with 1 if there are any.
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

func main() {
	log.SetFlags(0)
	path := flag.String("ptxas", "ptxas", "the assembler to compare with")
	seed := flag.Uint64("seed", 1, "of the random choices")
	count := flag.Int("n", 20_000, "how many statements to try")
	flag.Parse()

	ptxas := assembler(*path)
	platforms := ptxas.platforms()
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 0)), forms: slices.Collect(isa.Forms())}
	var tried, valid, falseErrors, misses int
	for ; tried < *count; tried += batchSize {
		on := g.platform(platforms)
		statements := g.batch(on)
		for i, refused := range ptxas.screen(on, statements) {
			ours := verdict(on, statements[i])
			if (ours != nil) != refused {
				// Statements of one batch can disturb each other, and later stages refuse more.
				theirs := ptxas.verdict(on, statements[i])
				refused = theirs != ""
				switch {
				case ours != nil && !refused:
					falseErrors++
					fmt.Printf("only we refuse\t%s [%s %s]\t%v\n", statements[i], on.version, on.target, ours)
				case ours == nil && refused:
					misses++
					fmt.Printf("only ptxas refuses\t%s [%s %s]\t%s\n", statements[i], on.version, on.target, theirs)
				}
			}
			if !refused {
				valid++
			}
		}
	}
	fmt.Printf("%d statements, of which ptxas takes %d; only we refuse %d, only ptxas refuses %d\n", tried, valid, falseErrors, misses)
	if falseErrors+misses > 0 {
		os.Exit(1)
	}
}

func verdict(on platform, statement string) error {
	text, _ := on.module(statement)
	module, err := parser.Parse("", []byte(text))
	if err != nil {
		return err
	}
	return check.Module(module)
}
