package main

import (
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// briefRow is one kernel's row in info --brief. Its instruction counts include those of the kernel's callees.
type briefRow struct {
	File          string `json:"file"`
	Target        string `json:"target"`
	Number        int    `json:"number"`
	Name          string `json:"name"`
	Demangled     string `json:"demangled"`
	Instructions  int    `json:"instructions"`
	Tensor        int    `json:"tensor"`
	FP64          int    `json:"fp64"`
	Loops         int    `json:"loops"`
	PeakRegisters int    `json:"peakRegisters"`
	SharedBytes   int64  `json:"sharedBytes"`
	DynamicShared bool   `json:"dynamicShared"`
	StackBytes    int64  `json:"stackBytes"`
	Recursive     bool   `json:"recursive"`
}

func briefRowOf(module string, info *analysis.Info, k *analysis.Kernel) briefRow {
	return briefRow{
		File: module, Target: info.Target, Number: k.Number, Name: k.Name, Demangled: k.Demangled,
		Instructions: k.WithCallees.Total, Tensor: k.WithCallees.Classes[isa.ClassTensor], FP64: k.WithCallees.FP64,
		Loops: len(k.Loops), PeakRegisters: k.PeakRegisters,
		SharedBytes: k.SharedBytes, DynamicShared: k.DynamicShared, StackBytes: k.StackBytes, Recursive: k.Recursive,
	}
}

func writeBriefJSON(w io.Writer, module string, info *analysis.Info) error {
	encoder := jsonEncoder(w)
	for i := range info.Kernels {
		if err := encoder.Encode(briefRowOf(module, info, &info.Kernels[i])); err != nil {
			return err
		}
	}
	return nil
}

// briefTable is one table for all modules. Its columns have fixed widths, so that rows can be written as they come.
type briefTable struct {
	out         io.Writer
	moduleWidth int // 0 for a single module, which needs no column
	started     bool
	path        string // of the large binary that the last rows are from, or ""
}

func newBriefTable(app *app, modules []*input.Module) *briefTable {
	t := &briefTable{out: app.Out}
	for i := 0; len(modules) > 1 && i < len(modules); i++ {
		_, name := app.SplitName(modules[i])
		t.moduleWidth = max(t.moduleWidth, len("module"), utf8.RuneCountInString(phrase.Escape(name)))
	}
	return t
}

func (t *briefTable) line(text []byte, module string, cells ...any) []byte {
	if t.moduleWidth > 0 {
		text = fmt.Appendf(text, "%-*s  ", t.moduleWidth, phrase.Escape(module))
	}
	return fmt.Appendf(text, "%-8s %6v %7v %6v %6v %5v %5v %7v %6v  %s\n", cells...)
}

func (t *briefTable) rows(module string, info *analysis.Info) (text []byte) {
	symbols := make([]string, len(info.Kernels))
	for i := range info.Kernels {
		symbols[i] = info.Kernels[i].Name
	}
	for i, name := range analysis.DistinctNames(symbols) {
		r := briefRowOf(module, info, &info.Kernels[i])
		shared := strconv.FormatInt(r.SharedBytes, 10) + when(r.DynamicShared, "+")
		local := strconv.FormatInt(r.StackBytes, 10) + when(r.Recursive, "+")
		text = t.line(text, module, r.Target, "#"+strconv.Itoa(r.Number), r.Instructions, r.Tensor, r.FP64, r.Loops,
			r.PeakRegisters, shared, local, phrase.Escape(name))
	}
	return text
}

// write prints the rows of one module. It prints the path of a large binary once, above its first rows. Write errors
// are reported by the last flush.
func (t *briefTable) write(path string, rows []byte) {
	if !t.started {
		t.started = true
		head := t.line(nil, "module", "target", "number", "instrs", "tensor", "fp64", "loops", "regs", "shared", "local", "kernel")
		_, _ = t.out.Write(head)
	}
	if len(rows) > 0 && path != t.path {
		t.path = path
		fmt.Fprintln(t.out, phrase.Escape(path))
	}
	_, _ = t.out.Write(rows)
}
