package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/skeleton"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// This file finds the one function that --kernel names, among any number of modules.

// kernelNames ends the help of each --kernel flag.
const kernelNames = "; give a symbol, a C++ `name`, a part of either, or a number as '#3'"

// notFound wraps the error of a job in which a name matches no kernel, or too many. No match is an error for the run
// only if no other module has one.
func notFound(job *batch.Job, err error) error {
	err = fmt.Errorf("%s: %w", job.Name, err)
	if failed, ok := errors.AsType[*analysis.FindError](err); ok && !failed.Ambiguous {
		return batch.Missing(err)
	}
	return err
}

// finder is [analysis.Program.FindKernel] or [analysis.Program.FindFunction].
type finder func(*analysis.Program, string) (*ast.Function, error)

// readAndFind returns the skeleton of a job's module, and the one function in it that name matches.
func (find finder) readAndFind(job *batch.Job, name string) (module *skeleton.Module, fn *ast.Function, err error) {
	err = job.Stream(func(stream ast.Stream) error {
		module = skeleton.Read(stream)
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	fn, err = find(module.Program(), name)
	if err != nil {
		return nil, nil, notFound(job, err)
	}
	return module, fn, nil
}

type functionWork func(*batch.Job, *skeleton.Module, *ast.Function) error

// withFunction finds the one function that name matches among all modules of the paths, and calls do with it.
func (a *app) withFunction(paths []string, find finder, name string, do functionWork) error {
	modules, _ := a.Modules(paths...)
	if len(modules) > 1 {
		found, err := a.chooseAmong(a.search(modules, find, name), name)
		if found == nil {
			return err
		}
		modules, name = []*input.Module{found.module}, found.symbol
	}
	a.Run(modules, func(job *batch.Job) error {
		module, fn, err := find.readAndFind(job, name)
		if err != nil {
			return err
		}
		return do(job, module, fn)
	})
	return nil
}

// candidate is a function that a name matches.
type candidate struct {
	module *input.Module
	symbol string
	number int // in its module
}

// search returns the functions that name matches in each module. It keeps only function headers, since the whole trees
// of a library may take gigabytes.
func (a *app) search(modules []*input.Module, find finder, name string) (candidates []candidate) {
	a.Run(modules, func(job *batch.Job) error {
		return job.Stream(func(stream ast.Stream) error {
			var headers ast.Module
			for stmt := range stream.Statements() {
				if fn, ok := stmt.(*ast.Function); ok {
					headers.Stmts = append(headers.Stmts, fn)
				}
				stream.Release()
			}
			matches, err := find.all(&headers, name)
			if err != nil {
				return notFound(job, err)
			}
			numbers := analysis.Numbers(slices.Collect(analysis.New(&headers).Functions()))
			job.InOrder(func() {
				for _, fn := range matches {
					candidates = append(candidates, candidate{job.Module, strings.Clone(fn.Name.Name), numbers[fn]})
				}
			})
			return nil
		})
	})
	return candidates
}

// all returns every function of m that name matches, where find itself would report that the name is ambiguous.
func (find finder) all(m *ast.Module, name string) ([]*ast.Function, error) {
	fn, err := find(analysis.New(m), name)
	if failed, ok := errors.AsType[*analysis.FindError](err); ok && failed.Ambiguous {
		return failed.Candidates, nil
	}
	return []*ast.Function{fn}, err
}

// chooseAmong returns the candidate that name matches best, or nil. Where several modules have the same symbol,
// as a binary for several targets does, it takes the first and says so.
func (a *app) chooseAmong(candidates []candidate, name string) (*candidate, error) {
	if len(candidates) == 0 {
		return nil, nil // the search has reported the error
	}
	// A name may match one module's kernel exactly and another's only in part, so rank the candidates of all modules
	// together. A number such as "#3" matches equally well in every module.
	kernels := make([]*ast.Function, len(candidates))
	for i, c := range candidates {
		kernels[i] = &ast.Function{Kernel: true, Name: &ast.Ident{Name: c.symbol}, Body: &ast.Block{}}
	}
	if !strings.HasPrefix(name, "#") {
		kernels, _ = analysis.FindKernels(kernels, name)
	}
	best := map[string]bool{}
	for _, fn := range kernels {
		best[fn.Name.Name] = true
	}
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return !best[c.symbol] })

	if len(best) > 1 {
		return nil, ambiguous(candidates, name)
	}
	if others := len(candidates) - 1; others > 0 && a.Diagnostics == "text" {
		fmt.Fprintf(a.Stderr, "ptxpeg: this is from %s; it is also in %s, such as %s\n",
			phrase.Escape(candidates[0].module.Name), phrase.Count(others, "other module"), phrase.Escape(candidates[1].module.Name))
	}
	return &candidates[0], nil
}

func ambiguous(candidates []candidate, name string) error {
	const listed = 100
	var text strings.Builder
	if name == "" {
		fmt.Fprintf(&text, "the modules have %s; name one:", phrase.Count(len(candidates), "kernel"))
	} else {
		fmt.Fprintf(&text, "%s matches %s; name one, or its module:", phrase.Code(name), phrase.Count(len(candidates), "kernel"))
	}
	shown := candidates[:min(len(candidates), listed)]
	symbols := make([]string, len(shown))
	for i, c := range shown {
		symbols[i] = c.symbol
	}
	for i, distinct := range analysis.DistinctNames(symbols) {
		if i == 0 || shown[i].module != shown[i-1].module {
			fmt.Fprintf(&text, "\n  %s", phrase.Escape(shown[i].module.Name))
		}
		fmt.Fprintf(&text, "\n    %-5s %s", "#"+strconv.Itoa(shown[i].number), phrase.Escape(distinct))
	}
	if more := len(candidates) - listed; more > 0 {
		fmt.Fprintf(&text, "\n  and %d more", more)
	}
	return errors.New(text.String())
}
