package main

import (
	"flag"
	"fmt"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/isa"
)

var checkCommand = command{
	name: "check", args: "FILE...", summary: "Report what ptxas would refuse. A valid module prints nothing.",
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
}

func (c *checkCmd) run(app *app, files []string) error {
	opts := []check.Option{check.Target(c.target), check.MaxErrors(int(app.maxErrors))}
	if app.lenient {
		opts = append(opts, check.Lenient())
	}
	return app.each(files, func(job *job) error {
		module, err := job.parse()
		if err == nil {
			err = check.Module(module, opts...)
		}
		if err != nil || !c.lowest {
			return err
		}
		_, err = fmt.Fprintf(job.out, "%s: %s\n", escape.Text(job.name), lowest(module))
		return err
	})
}

func lowest(module *ast.Module) string {
	version, target, ok := check.Lowest(module)
	if !ok {
		return "no single target has all that it uses"
	}
	return fmt.Sprintf(".version %s .target %s", version, target)
}
