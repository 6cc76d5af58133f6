package main

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/isa"
)

// lowest is the answer of "check --lowest". It is empty if no single target has all that the code uses.
type lowest struct {
	Version string `json:"version,omitempty"`
	Target  string `json:"target,omitempty"`
}

func (l lowest) String() string {
	if l.Target == "" {
		return "no single target has all that it uses"
	}
	return fmt.Sprintf(".version %s .target %s", l.Version, l.Target)
}

func (l *lowest) set(version isa.Version, target isa.Target) {
	*l = lowest{version.String(), target.String()}
}
