package main

import (
	"github.com/ptxpeg/ptxpeg/internal/reference"
)

type isaCmd struct {
	JSON  bool     `help:"Print JSON: the given instructions, or the whole instruction set."`
	Names []string `arg:"" optional:"" name:"instruction" help:"Instructions to show, such as ld or cp.async.bulk."`
}

func (c *isaCmd) Help() string {
	return `Examples:

  ptxpeg isa
  ptxpeg isa ld tcgen05.mma
  ptxpeg isa --json | jq '.instructions[].name'`
}

func (c *isaCmd) Run(app *app) error {
	ops, err := reference.Find(c.Names)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return reference.JSON(app.out, ops)
	case c.Names == nil:
		return reference.List(app.out, ops)
	}
	reference.Describe(app.out, ops)
	return nil
}
