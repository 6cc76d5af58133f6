package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/escape"
)

// infoTable writes the text form of info. Names come last on their lines, as they can run to kilobytes.
// Errors in writing are left to the job's buffer, which keeps them.
type infoTable struct{ io.Writer }

func (t infoTable) module(name string, info *analysis.Info) {
	fmt.Fprintln(t, "module", escape.Text(name))
	t.row("version", info.Version+when(info.MinVersion != "", " (needs "+info.MinVersion+")"))
	t.row("target", info.Target+when(info.MinTarget != "", " (needs "+info.MinTarget+")"))
	t.row("addresses", strconv.Itoa(info.AddressSize)+"-bit")
	for i := range info.Kernels {
		t.kernel(&info.Kernels[i])
	}
	t.functions(info.Functions)
	t.variables(info.Variables)
	t.externals(info.Externals)
}

// row leaves out what has no value.
func (t infoTable) row(label, value string) {
	if value != "" {
		fmt.Fprintf(t, "  %-14s%s\n", label, value)
	}
}

func (t infoTable) kernel(k *analysis.Kernel) {
	fmt.Fprintln(t, "\nkernel", k.Name)
	if k.Demangled != k.Name {
		t.row("demangled", escape.Text(k.Demangled))
	}
	t.row("launch", launchText(k.Launch))
	t.row("shared", byteCount(k.SharedBytes)+when(k.DynamicShared, " + dynamic"))
	t.row("local", byteCount(k.LocalBytes)+when(k.StackBytes > k.LocalBytes, ", "+byteCount(k.StackBytes)+" with callees")+
		when(k.Recursive, ", recursive"))
	t.row("registers", counts(k.Registers))
	label := "calls"
	for _, callee := range k.Calls {
		t.row(label, escape.Text(analysis.Demangle(callee)))
		label = ""
	}
	t.row(label, when(k.IndirectCalls, "(through a pointer)"))

	mix := k.Instructions
	t.row("instructions", strconv.Itoa(mix.Total)+when(mix.Total > 0, ": "+counts(mix.Classes)))
	t.row("loads", counts(mix.Loads))
	t.row("stores", counts(mix.Stores))
	t.row("fp64", when(mix.FP64 > 0, strconv.Itoa(mix.FP64)))

	t.row("parameters", byteCount(k.ParamBytes))
	const columns = "  %8v %6v %6v  %-12s %s\n"
	for i, p := range k.Params {
		if i == 0 {
			fmt.Fprintf(t, columns, "offset", "size", "align", "type", "name")
		}
		offset := cmp.Or(when(p.Offset == analysis.NoOffset, "-"), strconv.FormatInt(p.Offset, 10))
		fmt.Fprintf(t, columns, offset, p.Size, p.Align, p.Type, p.Name)
	}
}

func (t infoTable) functions(list []analysis.Function) {
	const columns = "  %12v %6v %6v  %s\n"
	for i, f := range list {
		if i == 0 {
			fmt.Fprintf(t, "\nfunctions\n"+columns, "instructions", "local", "calls", "name")
		}
		fmt.Fprintf(t, columns, f.Instructions.Total, f.LocalBytes, len(f.Calls), escape.Text(f.Demangled))
	}
}

func (t infoTable) variables(list []analysis.Variable) {
	const columns = "  %-8s %10v %6v  %-14s %s\n"
	for i, v := range list {
		if i == 0 {
			fmt.Fprintf(t, "\nvariables\n"+columns, "space", "size", "align", "type", "name")
		}
		size := cmp.Or(when(v.Linkage == ast.Extern, "dynamic"), strconv.FormatInt(v.Size, 10))
		fmt.Fprintf(t, columns, v.Space, size, v.Align, v.Type, escape.Text(v.Demangled))
	}
}

func (t infoTable) externals(list []analysis.External) {
	for i, e := range list {
		if i == 0 {
			fmt.Fprintln(t, "\nunresolved externals")
		}
		// The symbol is what a linker will complain of.
		t.row(e.Kind, e.Name+when(e.Demangled != e.Name, "  "+escape.Text(e.Demangled))+when(!e.Used, "  (unused)"))
	}
}

func launchText(l analysis.Launch) string {
	var parts []string
	for _, d := range []struct {
		name ast.DirectiveName
		args []int64
	}{
		{ast.MaxNTID, l.MaxNTID[:]},
		{ast.ReqNTID, l.ReqNTID[:]},
		{ast.MinNCTAPerSM, []int64{l.MinNCTAPerSM}},
		{ast.MaxNCTAPerSM, []int64{l.MaxNCTAPerSM}},
		{ast.MaxNReg, []int64{l.MaxNReg}},
		{ast.ReqNCTAPerCluster, l.ReqNCTAPerCluster[:]},
		{ast.MaxClusterRank, []int64{l.MaxClusterRank}},
	} {
		if d.args[0] != 0 {
			parts = append(parts, string(d.name)+" "+strings.ReplaceAll(strings.Trim(fmt.Sprint(d.args), "[]"), " ", "x"))
		}
	}
	if l.ExplicitCluster {
		parts = append(parts, string(ast.ExplicitCluster))
	}
	if l.BlocksAreClusters {
		parts = append(parts, string(ast.BlocksAreClusters))
	}
	return strings.Join(parts, ", ")
}

// counts returns "3 a, 2 b", the most frequent first.
func counts[K ~string, N int | int64](of map[K]N) string {
	keys := slices.SortedFunc(maps.Keys(of), func(a, b K) int { return cmp.Or(cmp.Compare(of[b], of[a]), cmp.Compare(a, b)) })
	parts := make([]string, len(keys))
	for i, key := range keys {
		parts[i] = strconv.FormatInt(int64(of[key]), 10) + " " + string(key)
	}
	return strings.Join(parts, ", ")
}

func byteCount(n int64) string { return strconv.FormatInt(n, 10) + " byte" + when(n != 1, "s") }

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
