package analysis

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/printer"
)

type instructionJSON struct {
	Text   string           `json:"text"`
	Line   int              `json:"line,omitempty"`
	Source *lineinfo.Origin `json:"source,omitempty"`
}

type edgeJSON struct {
	From  int      `json:"from"`
	To    int      `json:"to"`
	Kind  EdgeKind `json:"kind"`
	Cases []int    `json:"cases,omitempty"`
}

// WriteJSON writes the graphs as one JSON object, with their blocks, their edges and the text of each instruction.
func WriteJSON(w io.Writer, graphs ...*Graph) error { return writeJSON(w, slices.Values(graphs)) }

func writeJSON(w io.Writer, graphs iter.Seq[*Graph]) error {
	out := bufio.NewWriterSize(w, 32<<10)
	j := &jsonWriter{out: out}
	j.encoder = json.NewEncoder(&j.piece)
	j.encoder.SetEscapeHTML(false) // C++ names are full of < and >
	out.WriteString(`{"functions":[`)
	count := 0
	for g := range graphs {
		j.graph(comma(count), g)
		count++
	}
	out.WriteString("]}\n")
	return out.Flush()
}

// jsonWriter encodes a piece at a time, so that the text of a huge function is never in memory as a whole.
// It leaves errors to the Flush of its writer.
type jsonWriter struct {
	out     *bufio.Writer
	encoder *json.Encoder
	piece   bytes.Buffer
}

func (j *jsonWriter) put(before string, value any) {
	j.out.WriteString(before)
	j.piece.Reset()
	_ = j.encoder.Encode(value) // fails for none of our types
	j.out.Write(bytes.TrimSpace(j.piece.Bytes()))
}

// comma returns what goes before element i of a list that has one on each line.
func comma(i int) string {
	if i == 0 {
		return "\n"
	}
	return ",\n"
}

func (j *jsonWriter) graph(before string, g *Graph) {
	j.put(before+`{"name":`, g.Function.Name.Name)
	j.put(`,"demangled":`, Demangle(g.Function.Name.Name))
	j.put(`,"kernel":`, g.Function.Kernel)
	j.out.WriteString(`,"blocks":[`)
	for i, block := range g.Blocks {
		j.block(comma(i), block, g)
	}
	j.out.WriteString(`],"edges":[`)
	written := 0
	for _, block := range g.Blocks {
		for _, edge := range block.Succs {
			j.put(comma(written), edgeJSON{block.Index, edge.To.Index, edge.Kind, edge.Cases})
			written++
		}
	}
	j.out.WriteString("]}")
}

func (j *jsonWriter) block(before string, b *Block, g *Graph) {
	labels := make([]string, len(b.Labels))
	for i, label := range b.Labels {
		labels[i] = label.Name.Name
	}
	j.put(before+`{"id":`+strconv.Itoa(b.Index)+`,"labels":`, labels)
	if b.Exit != "" {
		j.put(`,"exit":`, b.Exit)
	}
	j.out.WriteString(`,"instructions":[`)
	var row instructionJSON
	for i, in := range b.Instructions {
		row.Text, row.Line = printer.Line(in.Instruction), g.source.Position(in.Pos()).Line
		if i == 0 || in.Place != b.Instructions[i-1].Place {
			row.Source = g.Files.Origin(in.Place)
		}
		j.put(comma(i), &row)
	}
	j.out.WriteString("]}")
}
