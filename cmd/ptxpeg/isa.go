package main

import (
	"flag"
	"fmt"

	"github.com/ptxpeg/ptxpeg/cmd/internal/reference"
	"github.com/ptxpeg/ptxpeg/isa"
)

var isaCommand = command{
	name: "isa", args: "[NAME...]", summary: "Describe instructions, special registers, directives and versions, or list them.",
	readsNoPTX: true,
	examples: `
		ptxpeg isa
		ptxpeg isa ld tcgen05.mma %tid .maxntid
		ptxpeg isa mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32
		ptxpeg isa 8.7
		ptxpeg isa --target sm_80 cp
		ptxpeg isa --json | jq '.instructions[].name'`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c isaCmd
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		targetFlag(flags, &c.target, "target", "show only what this `target` has, such as sm_80")
		return c.run
	},
}

type isaCmd struct {
	format string
	target isa.Target
}

func (c *isaCmd) run(app *app, names []string) error {
	platform := isa.Platform{Target: c.target}
	if c.target != (isa.Target{}) {
		platform.Version = isa.Newest() // to leave out what the target had only in older versions
	}
	selection, err := reference.Find(names, platform)
	switch {
	case err != nil:
		return err
	case c.format == "json":
		return selection.JSON(app.Out)
	case len(names) == 0:
		return selection.List(app.Out)
	}
	_, err = fmt.Fprint(app.Out, selection)
	return err
}
