package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// longestSymbol is the length of the longest symbol that the text output shows. Symbols can be kilobytes long.
const longestSymbol = 100

// infoTable writes the text output of info, from an Info with short names. Write errors are reported by its Flush.
type infoTable struct {
	*bufio.Writer
	short map[string]string // the short name of each function's symbol
}

func writeInfo(w io.Writer, name string, info *analysis.Info, spaced bool) error {
	t := infoTable{bufio.NewWriter(w), map[string]string{}}
	for _, f := range info.Functions {
		t.short[f.Name] = f.Demangled
	}
	fmt.Fprintln(t, "module", phrase.Escape(name))
	t.row("version", info.Version+when(info.MinVersion != "", " (needs "+info.MinVersion+")"))
	if info.CUDA != "" {
		t.row("CUDA", info.CUDA+when(info.MinCUDA != "", " (needs "+info.MinCUDA+")"))
	}
	t.row("target", info.Target+when(info.MinTarget != "", " (needs "+info.MinTarget+")"))
	t.row("addresses", strconv.Itoa(info.AddressSize)+"-bit")
	for i := range info.Kernels {
		t.kernel(&info.Kernels[i])
	}
	t.functions(info.Functions)
	t.variables(info.Variables)
	t.externals(info.Externals)
	t.WriteString(when(spaced, "\n"))
	return t.Flush()
}

// row writes a label and a value, or nothing if the value is empty.
func (t infoTable) row(label, value string) {
	if value != "" {
		t.cells([]int{-14}, label, value)
	}
}

// cells writes an indented line. Each cell but the last has a width. As in printf, a negative width aligns it to the
// left.
func (t infoTable) cells(widths []int, cells ...string) {
	const spaces = "                "
	t.WriteString("  ")
	for i, width := range widths {
		if width > 0 {
			t.WriteString(spaces[:max(width-len(cells[i]), 0)])
			t.WriteString(cells[i])
			t.WriteString("  ")
		} else {
			t.WriteString(cells[i])
			t.WriteString(spaces[:max(-width-len(cells[i]), 1)])
		}
	}
	t.WriteString(cells[len(widths)])
	t.WriteByte('\n')
}

func (t infoTable) kernel(k *analysis.Kernel) {
	if len(k.Name) > longestSymbol {
		fmt.Fprintln(t, "\nkernel", phrase.Escape(k.Demangled))
	} else {
		fmt.Fprintln(t, "\nkernel", k.Name)
		t.row("demangled", when(k.Demangled != k.Name, phrase.Escape(k.Demangled)))
	}
	t.row("number", "#"+number(k.Number))
	t.row("launch", launchText(k))
	t.row("shared", byteCount(k.SharedBytes)+when(k.DynamicShared, " + dynamic"))
	t.row("local", byteCount(k.LocalBytes)+" declared"+
		when(k.StackBytes > k.LocalBytes, ", "+byteCount(k.StackBytes)+" with callees")+when(k.Recursive, ", recursive"))
	t.row("registers", tally(k.Registers))
	t.row("pressure", "at most "+counted(k.PeakRegisters, "live 32-bit register")+" and "+counted(k.PeakPredicates, "live predicate"))
	t.calls(&k.Function)
	t.mix("instructions", "", &k.Instructions)
	if k.WithCallees.Total > k.Instructions.Total {
		t.mix("with callees", "  ", &k.WithCallees)
	}
	t.loops(k.Loops)
	t.params(k)
}

func (t infoTable) calls(f *analysis.Function) {
	label := "calls"
	for _, callee := range f.Calls {
		t.row(label, t.nameOf(callee))
		label = ""
	}
	for _, table := range f.CallTables {
		t.row(label, "(through "+t.nameOf(table)+")")
		label = ""
	}
	t.row(label, when(f.IndirectCalls, "(through a pointer)"))
}

func (t infoTable) nameOf(symbol string) string {
	if t.short[symbol] == "" {
		t.short[symbol] = analysis.ShortName(symbol)
	}
	return phrase.Escape(t.short[symbol])
}

func (t infoTable) mix(label, indent string, mix *analysis.Mix) {
	t.row(label, mix.String())
	t.row(indent+"loads", tally(mix.Loads))
	t.row(indent+"stores", tally(mix.Stores))
	t.row(indent+"fp64", when(mix.FP64 > 0, number(mix.FP64)))

	// A row for each kind and space: "load global: 8 of 16 bytes, 2 of 4 bytes".
	label = indent + "widths"
	var text []byte
	for i, a := range mix.Accesses {
		if a.Space == "param" {
			continue
		}
		if len(text) == 0 {
			text = append(text, string(a.Kind)+" "+a.Space+": "...)
		} else {
			text = append(text, ", "...)
		}
		text = append(text, number(a.Count)+" of "+cmp.Or(when(a.Bytes == 0, "other sizes"), byteCount(int64(a.Bytes)))...)
		if next := i + 1; next == len(mix.Accesses) || mix.Accesses[next].Kind != a.Kind || mix.Accesses[next].Space != a.Space {
			t.row(label, string(text))
			label, text = "", text[:0]
		}
	}
}

func (t infoTable) loops(loops []analysis.Loop) {
	widths := []int{7, 15, 4}
	for i := range loops {
		if i == 0 {
			t.row("loops", number(len(loops)))
			t.cells(widths, "depth", "lines", "regs", "instructions")
		}
		loop := &loops[i]
		text := loop.Instructions.String()
		if loop.Source != nil {
			text += "  (" + phrase.Escape(loop.Source.Brief()) + ")"
		}
		t.cells(widths, number(loop.Depth), number(loop.FirstLine)+"-"+number(loop.LastLine), number(loop.PeakRegisters), text)
	}
}

func (t infoTable) params(k *analysis.Kernel) {
	t.row("parameters", byteCount(k.ParamBytes))
	widths := []int{8, 5, 5, -13}
	for i, p := range k.Params {
		if i == 0 {
			t.cells(widths, "offset", "size", "align", "type", "name")
		}
		name := p.Name
		if len(name) > longestSymbol/2 && strings.HasPrefix(name, k.Name) {
			name = "…" + name[len(k.Name):]
		}
		t.cells(widths, cmp.Or(when(p.Offset == analysis.NoOffset, "-"), number(p.Offset)), number(p.Size), number(p.Align), p.Type, name)
	}
}

func (t infoTable) functions(list []analysis.Function) {
	widths := []int{12, 5, 5, 5, 4}
	for i := range list {
		if i == 0 {
			t.WriteString("\nfunctions\n")
			t.cells(widths, "instructions", "local", "calls", "loops", "regs", "name")
		}
		f := &list[i]
		t.cells(widths, number(f.Instructions.Total), number(f.LocalBytes), number(len(f.Calls)), number(len(f.Loops)),
			number(f.PeakRegisters), phrase.Escape(f.Demangled))
	}
}

func (t infoTable) variables(list []analysis.Variable) {
	widths := []int{-9, 10, 5, -15}
	for i := range list {
		if i == 0 {
			t.WriteString("\nvariables\n")
			t.cells(widths, "space", "size", "align", "type", "name")
		}
		v := &list[i]
		size := cmp.Or(when(v.Linkage == ast.Extern, "dynamic"), number(v.Size))
		t.cells(widths, string(v.Space), size, number(v.Align), v.Type, phrase.Escape(v.Demangled))
	}
}

func (t infoTable) externals(list []analysis.External) {
	for i, e := range list {
		if i == 0 {
			t.WriteString("\nunresolved externals\n")
		}
		name := phrase.Escape(e.Demangled)
		if e.Demangled != e.Name && len(e.Name) <= longestSymbol {
			name = e.Name + "  " + name // the symbol is what a linker will complain of
		}
		t.row(e.Kind, name+when(!e.Used, "  (unused)"))
	}
}

// launchText returns the directives of a kernel, with a shape such as "128, 2" as "128x2x1".
func launchText(k *analysis.Kernel) string {
	shapes := map[ast.DirectiveName][3]int64{
		ast.MaxNTID: k.Launch.MaxNTID, ast.ReqNTID: k.Launch.ReqNTID, ast.ReqNCTAPerCluster: k.Launch.ReqNCTAPerCluster,
	}
	parts := make([]string, len(k.Directives))
	for i, directive := range k.Directives {
		parts[i] = phrase.Escape(strings.TrimSuffix(directive, ";"))
		name, _, _ := strings.Cut(directive, " ")
		if shape, ok := shapes[ast.DirectiveName(name)]; ok {
			parts[i] = name + " " + number(shape[0]) + "x" + number(shape[1]) + "x" + number(shape[2])
		}
	}
	return strings.Join(slices.Compact(parts), ", ")
}

func tally[K ~string, N int | int64](counts map[K]N) string { return phrase.Tally(counts, len(counts)) }

func number[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// counted returns a number and a noun, in the plural unless the number is 1.
func counted[N int | int64](n N, noun string) string {
	return number(n) + " " + noun + when(n != 1, "s")
}

func byteCount(n int64) string { return counted(n, "byte") }

// when returns text if the condition holds, and "" otherwise.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
