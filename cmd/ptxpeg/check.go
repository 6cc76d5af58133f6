package main

import (
	"fmt"
	"maps"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/render"
	"github.com/ptxpeg/ptxpeg/isa"
)

type checkCmd struct {
	Target targetFlag `placeholder:"sm_NN" help:"Judge each module as if its .target named this one."`
	Lowest bool       `help:"Print the lowest version and target that each valid module needs."`
	Files  []string   `arg:"" name:"file" help:"PTX files, or - for standard input."`
}

func (c *checkCmd) Help() string {
	return `Prints nothing for a valid module.

Examples:

	ptxpeg check kernel.ptx
	ptxpeg check --target sm_75 build/*.ptx
	ptxpeg check --lowest kernel.ptx`
}

func (c *checkCmd) Run(app *app) error {
	opts := []check.Option{check.Target(c.Target.Target), check.MaxErrors(app.MaxErrors)}
	if app.Lenient {
		opts = append(opts, check.Lenient())
	}
	return app.each(c.Files, func(job *job) error {
		module, err := job.parse()
		if err == nil {
			err = check.Module(module, opts...)
		}
		if err != nil || !c.Lowest {
			return err
		}
		_, err = fmt.Fprintf(job.out, "%s: %s\n", render.Text(job.name), lowest(module))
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

// targetFlag is a target that the grammar knows.
type targetFlag struct{ isa.Target }

func (f *targetFlag) UnmarshalText(text []byte) error {
	f.Target, _ = isa.ParseTarget(string(text))
	if _, known := maps.Collect(isa.Targets())[f.Target]; !known {
		return fmt.Errorf("%q is not a known target, such as sm_75 or sm_90a", text)
	}
	return nil
}
