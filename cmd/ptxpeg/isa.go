package main

import (
	"flag"

	"github.com/ptxpeg/ptxpeg/cmd/internal/reference"
)

var isaCommand = command{
	name: "isa", args: "[INSTRUCTION...]", summary: "List the instructions, or show the forms of some.",
	examples: `
		ptxpeg isa
		ptxpeg isa ld tcgen05.mma
		ptxpeg isa --json | jq '.instructions[].name'`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c isaCmd
		flags.BoolVar(&c.json, "json", false, "print JSON")
		return c.run
	},
}

type isaCmd struct {
	json bool
}

func (c *isaCmd) run(app *app, names []string) error {
	ops, err := reference.Find(names)
	switch {
	case err != nil:
		return err
	case c.json:
		return reference.JSON(app.out, ops)
	case names == nil:
		return reference.List(app.out, ops)
	}
	reference.Describe(app.out, ops)
	return nil
}
