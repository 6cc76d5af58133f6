package main

import (
	"errors"
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis"
)

const kernelNames = ": its symbol, its C++ `name`, or a part of either"

// analyse is each for the commands that ask questions of a parsed file.
func (a *app) analyse(paths []string, ask func(*job, *analysis.Program) error) error {
	return a.each(paths, func(job *job) error {
		m, err := job.parse()
		if err != nil {
			return err
		}
		err = ask(job, analysis.New(m))
		if _, ok := errors.AsType[*analysis.FindError](err); ok {
			return fmt.Errorf("%s: %w", job.name, err)
		}
		return err
	})
}
