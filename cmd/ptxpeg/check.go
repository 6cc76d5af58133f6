package main

import (
	"flag"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/isa"
)

var checkCommand = command{
	name: "check", args: "PATH...", summary: "Report what ptxas would refuse. A valid module prints nothing.",
	examples: `
		ptxpeg check kernel.ptx
		ptxpeg check --target sm_75 build/*.ptx
		ptxpeg check --lowest kernel.ptx`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c checkCmd
		targetFlag(flags, &c.target, "target", "judge each module as if it named this `target`, such as sm_80")
		flags.BoolVar(&c.lowest, "lowest", false, "print the lowest version and target that each valid module needs")
		return c.run
	},
}

type checkCmd struct {
	target isa.Target
	lowest bool

	options []check.Option
}

func (c *checkCmd) run(app *app, files []string) error {
	c.options = []check.Option{check.Target(c.target), check.MaxErrors(app.MaxErrors)}
	if app.Lenient {
		c.options = append(c.options, check.Lenient())
	}
	app.Each(files, c.check)
	return nil
}

func (c *checkCmd) check(job *batch.Job) error {
	options := append(slices.Clip(c.options), check.OnWarning(job.Report))
	lowest := "no single target has all that it uses"
	if c.lowest {
		options = append(options, check.OnLowest(func(version isa.Version, target isa.Target) {
			lowest = fmt.Sprintf(".version %s .target %s", version, target)
		}))
	}
	err := job.Stream(func(module ast.Stream) error { return check.Stream(module, options...) })
	if err != nil || !c.lowest {
		return err
	}
	_, err = fmt.Fprintf(job.Out, "%s: %s\n", escape.Text(job.Name), lowest)
	return err
}
