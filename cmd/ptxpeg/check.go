package main

import (
	"flag"
	"fmt"
	"slices"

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
		ptxpeg check --gpu sm_100 libkernels.so
		ptxpeg check --lowest kernel.ptx
		ptxpeg check --fix kernel.ptx
		ptxpeg check kernel.cu
		ptxpeg check --asm include/`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c checkCmd
		targetFlag(flags, &c.target, "target", "judge each module as if it named this `target`, such as sm_80")
		targetFlag(flags, &c.gpu, "gpu", "also ask whether each module compiles for the GPU of this `target`, as ptxas -arch does")
		flags.BoolVar(&c.lowest, "lowest", false, "print the lowest version and target that each valid module needs")
		flags.BoolVar(&c.fix, "fix", false, "apply the fixes that cannot change the meaning, then report what is left")
		flags.BoolVar(&c.asm.all, "asm", false, "check the asm statements of C and C++ files and folders, as for .cu and .cuh")
		return c.run
	},
}

type checkCmd struct {
	target isa.Target
	gpu    isa.Target
	lowest bool
	fix    bool
	asm    asmChecker

	options []check.Option
}

func (c *checkCmd) run(app *app, files []string) error {
	if c.fix && slices.Contains(files, "-") {
		return usageError("--fix needs files: it cannot replace standard input")
	}
	app.Rewrites = c.fix
	c.options = []check.Option{check.Target(c.target), check.GPU(c.gpu), check.MaxErrors(app.MaxErrors)}
	if app.Lenient {
		c.options = append(c.options, check.Lenient())
	}
	c.asm.prepare(app, c.target)
	app.Each(files, c.check)
	c.asm.summarise(app.Out)
	return nil
}

func (c *checkCmd) check(job *batch.Job) error {
	isSource := c.asm.takes(job)
	if isSource && (c.lowest || c.gpu != isa.Target{}) {
		return fmt.Errorf("%s: --lowest and --gpu are for PTX modules; inline assembly takes --target", job.Name)
	}
	if c.fix {
		if err := c.applyFixes(job); err != nil {
			return err
		}
	}
	if isSource {
		return c.asm.check(job)
	}
	return c.checkModule(job)
}

func (c *checkCmd) checkModule(job *batch.Job) error {
	text, err := job.Text()
	if err != nil {
		return err
	}
	options := append(slices.Clip(c.options), check.OnWarning(job.Report))
	lowest := "no single target has all that it uses"
	if c.lowest {
		options = append(options, check.OnLowest(func(version isa.Version, target isa.Target) {
			lowest = fmt.Sprintf(".version %s .target %s", version, target)
		}))
	}
	err = check.Text(job.Name, text, options...)
	if err != nil || !c.lowest {
		return err
	}
	_, err = fmt.Fprintf(job.Out, "%s: %s\n", escape.Text(job.Name), lowest)
	return err
}
