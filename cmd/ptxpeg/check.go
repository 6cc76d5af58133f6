package main

import (
	"flag"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var checkCommand = command{
	name: "check", args: "PATH...", summary: "Report what ptxas would refuse. A valid module prints nothing.",
	examples: `
		ptxpeg check kernel.ptx
		ptxpeg check --target sm_75 build/*.ptx
		ptxpeg check --gpu sm_100 libkernels.so
		ptxpeg check --lowest kernel.ptx
		ptxpeg check --kernel saxpy --json kernels.ptx
		ptxpeg check --fix kernel.ptx
		ptxpeg check kernel.cu
		ptxpeg check --asm include/`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c checkCmd
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		flags.StringVar(&c.kernel, "kernel", "", "check only the kernels that match, and what they reach"+kernelNames)
		targetFlag(flags, &c.target, "target", "judge each module as if it named this `target`, such as sm_80")
		targetFlag(flags, &c.gpu.gpu, "gpu", "also ask whether the GPU of this `target`, such as sm_86 or 8.6, can use each module, or each fatbin of a binary")
		flags.BoolVar(&c.lowest, "lowest", false, "print the lowest version and target that each valid module needs")
		flags.BoolVar(&c.fix, "fix", false, "apply the fixes that cannot change the meaning, then report what is left")
		flags.BoolVar(&c.asm.all, "asm", false, "check the asm statements of C and C++ files and folders, as for .cu and .cuh")
		return c.run
	},
}

type checkCmd struct {
	format string
	kernel string
	target isa.Target
	gpu    gpuChecker
	lowest bool
	fix    bool
	asm    asmChecker

	app     *app
	options []check.Option
}

func (c *checkCmd) run(app *app, files []string) error {
	if c.fix && slices.Contains(files, "-") {
		return usageError("--fix needs files: it cannot replace standard input")
	}
	if c.fix && c.kernel != "" {
		return usageError("--fix works on whole files, so it cannot be used with --kernel")
	}
	c.app = app
	app.Rewrites = c.fix
	app.ReadsBinaries = true
	app.directVerdicts(c.format)
	c.options = []check.Option{check.Target(c.target), check.MaxErrors(app.MaxErrors)}
	if app.Lenient {
		c.options = append(c.options, check.Lenient())
	}
	c.asm.prepare(app, c.target)
	files = c.asm.expandFolders(app, files)
	app.OnFile = c.checkFile
	app.TakesMachineCode = c.gpu.isOn()
	app.Each(files, c.check)
	c.asm.summarise(app)
	return nil
}

// checkFile reports what concerns a binary as a whole.
func (c *checkCmd) checkFile(file *input.File) {
	c.app.Report(c.gpu.checkFile(file).Err())
	c.app.Show(c.app.Unread(file, "checked"))
}

// optionsFor returns the options of the checker for a job's module, which has that text.
func (c *checkCmd) optionsFor(job *batch.Job, text string) []check.Option {
	return newer.CheckOptions(text, append(slices.Clip(c.options), check.GPU(c.gpu.targetFor(job.Module)))...)
}

func (c *checkCmd) check(job *batch.Job) error {
	isSource := c.asm.takes(job)
	if isSource && (c.lowest || c.gpu.isOn() || c.app.Archs != nil) {
		return fmt.Errorf("%s: --lowest, --gpu and --arch are for PTX modules; inline assembly takes --target", job.Name)
	}
	if isSource && c.kernel != "" {
		return fmt.Errorf("%s: --kernel is for PTX modules; all inline assembly of a file is checked", job.Name)
	}
	if c.fix && job.Number == 0 { // a binary in a folder is only checked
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
	options := append(c.optionsFor(job, text), check.OnWarning(job.Report))
	var needs lowest
	if c.lowest {
		options = append(options, check.OnLowest(needs.set))
	}
	if c.kernel != "" {
		err = c.checkKernels(job, text, options)
	} else {
		err = check.Text(job.Name, text, options...)
	}
	if err != nil || !c.lowest {
		return err
	}
	job.Describe("lowest", needs)
	if !c.app.JSON() {
		c.printf(job, "%s: %s\n", phrase.Escape(c.app.rowName(job)), needs)
	}
	return nil
}

// printf adds to the output of a job, unless that is JSON.
func (c *checkCmd) printf(job *batch.Job, format string, args ...any) {
	if !c.app.JSON() {
		fmt.Fprintf(job.Out, format, args...) // a failure shows at the last flush
	}
}

// reportFixed says which diagnostics have had their first fix applied.
func (c *checkCmd) reportFixed(job *batch.Job, fixed diag.List) {
	job.Describe("fixed", diagutil.Objects(fixed))
	for _, d := range fixed {
		c.printf(job, "%s: fixed: %s\n", phrase.Escape(d.Place()), phrase.Escape(d.Fixes[0].Title))
	}
}
