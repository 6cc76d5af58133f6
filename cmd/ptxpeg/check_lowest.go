package main

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/isa"
)

// lowest is the answer of "check --lowest". It is empty if no single target has all that the code uses.
type lowest struct {
	Version string `json:"version,omitempty"`
	Target  string `json:"target,omitempty"`
}

func (l *lowest) String() string {
	if l.Target == "" {
		return "no single target has all that it uses"
	}
	return fmt.Sprintf(".version %s .target %s", l.Version, l.Target)
}

// withLowest returns the options for one check, with one more added. With --lowest it also returns the answer, which
// that check will fill in.
func (c *checkCmd) withLowest(job *batch.Job, text string, extra check.Option) ([]check.Option, *lowest) {
	options := append(c.optionsFor(job, text), extra)
	if !c.lowest {
		return options, nil
	}
	answer := &lowest{}
	return append(options, check.OnLowest(func(version isa.Version, target isa.Target) {
		*answer = lowest{version.String(), target.String()}
	})), answer
}
