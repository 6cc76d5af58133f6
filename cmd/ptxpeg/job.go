package main

import (
	"io"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
)

// job and each serve the commands that have not moved to package batch yet.
type job struct {
	*batch.Job
	name string
	out  io.Writer
}

func (j *job) parse() (*ast.Module, error) { return j.Parse() }

func (a *app) each(paths []string, do func(*job) error) error {
	a.Each(paths, func(j *batch.Job) error { return do(&job{j, j.Name, j.Out}) })
	return nil
}
