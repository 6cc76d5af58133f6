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
		ptxpeg check --lowest kernel.ptx
		ptxpeg check kernel.cu
		ptxpeg check --asm include/`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c checkCmd
		targetFlag(flags, &c.target, "target", "judge each module as if it named this `target`, such as sm_80")
		flags.BoolVar(&c.lowest, "lowest", false, "print the lowest version and target that each valid module needs")
		flags.BoolVar(&c.asm.all, "asm", false, "check the asm statements of C and C++ files and folders, as for .cu and .cuh")
		return c.run
	},
}

type checkCmd struct {
	target isa.Target
	lowest bool
	asm    asmChecker

	options []check.Option
}

func (c *checkCmd) run(app *app, files []string) error {
	c.options = []check.Option{check.Target(c.target), check.MaxErrors(app.MaxErrors)}
	if app.Lenient {
		c.options = append(c.options, check.Lenient())
	}
	c.asm.prepare(app, c.target)
	app.Each(files, c.check)
	c.asm.summarise(app.Out)
	return nil
}

func (c *checkCmd) check(job *batch.Job) error {
	if c.asm.takes(job) {
		if c.lowest {
			return fmt.Errorf("%s: --lowest is for PTX modules, not for inline assembly", job.Name)
		}
		return c.asm.check(job)
	}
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
