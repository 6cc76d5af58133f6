package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// kernelRun says how much of one kernel lint has run.
type kernelRun struct {
	Name              string `json:"name"`
	Launch            string `json:"launch,omitempty"`
	Finished          bool   `json:"finished"`
	Reason            string `json:"reason,omitempty"`
	UnreachedBarriers []int  `json:"unreachedBarriers,omitempty"` // their lines

	at ast.Position
}

func newKernelRun(source *ast.Source, run lint.Run) kernelRun {
	r := kernelRun{
		Name: strings.Clone(run.Kernel.Name.Name), Launch: run.Launch, Finished: run.CutShort == "", Reason: run.CutShort,
		at: source.Position(run.Kernel.Pos()),
	}
	for _, span := range run.Unreached {
		r.UnreachedBarriers = append(r.UnreachedBarriers, source.Position(span.From).Line)
	}
	return r
}

// lintSummary is the end of lint's output, which says what a lack of warnings does not cover.
type lintSummary struct {
	run, notRun, cutShort, unreached int
	gaps                             []kernelRun
}

func (s *lintSummary) add(runs []kernelRun) {
	for _, r := range runs {
		if r.Launch == "" {
			s.notRun++
		} else if s.run++; !r.Finished {
			s.cutShort++
		}
		s.unreached += len(r.UnreachedBarriers)
		if !r.Finished || r.UnreachedBarriers != nil {
			s.gaps = append(s.gaps, r)
		}
	}
}

// write names at most limit kernels. Zero is no limit.
func (s *lintSummary) write(out io.Writer, limit int) {
	if s.run+s.notRun == 0 {
		return
	}
	for i, r := range s.gaps {
		if i == limit && limit > 0 {
			fmt.Fprintf(out, "and %s; `--max-errors 0` names them all\n", phrase.Count(len(s.gaps)-i, "more kernel"))
			break
		}
		fmt.Fprintf(out, "%s:%d: %s: %s\n", phrase.Escape(r.at.File), r.at.Line, phrase.Escape(analysis.ShortName(r.Name)), phrase.Escape(r.gap()))
	}
	line := "ran " + phrase.Count(s.run, "kernel")
	if s.cutShort > 0 {
		line += fmt.Sprintf(", %d cut short", s.cutShort)
	}
	if s.notRun > 0 {
		line += fmt.Sprintf("; %d could not be run", s.notRun)
	}
	if s.unreached > 0 {
		line += "; no run reached " + phrase.Count(s.unreached, "barrier")
	}
	fmt.Fprintln(out, line)
}

func (r kernelRun) gap() string {
	if r.Launch == "" {
		return "not run: " + r.Reason
	}
	var parts, lines []string
	if !r.Finished {
		parts = append(parts, "cut short: "+r.Reason)
	}
	for _, line := range r.UnreachedBarriers {
		lines = append(lines, strconv.Itoa(line))
	}
	if len(lines) == 1 {
		parts = append(parts, "no run reached the barrier at line "+lines[0])
	} else if len(lines) > 1 {
		parts = append(parts, "no run reached the barriers at lines "+phrase.And(lines))
	}
	return strings.Join(parts, "; ")
}
