package cfgprint

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"strconv"

	"github.com/ptxpeg/ptxpeg/analysis/internal/symbol"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/printer"
)

type instructionJSON struct {
	Text   string           `json:"text"`
	Line   int              `json:"line,omitempty"`
	Source *lineinfo.Origin `json:"source,omitempty"`
}

// WriteJSON writes the graphs as one JSON object.
func WriteJSON(w io.Writer, graphs iter.Seq[*Graph]) error {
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

// jsonWriter encodes one value at a time, so that the text of a huge function is never in memory as a whole. It does
// not check for errors, because the final Flush returns the first one.
type jsonWriter struct {
	out     *bufio.Writer
	encoder *json.Encoder
	piece   bytes.Buffer
}

// put writes some literal text and then a value as JSON.
func (j *jsonWriter) put(before string, value any) {
	j.out.WriteString(before)
	j.piece.Reset()
	_ = j.encoder.Encode(value) // it cannot fail for these types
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
	j.put(`,"demangled":`, symbol.Demangle(g.Function.Name.Name))
	j.put(`,"kernel":`, g.Function.Kernel)
	j.out.WriteString(`,"blocks":[`)
	for i := range g.Blocks {
		j.block(comma(i), i, g)
	}
	j.out.WriteString(`],"edges":[`)
	written := 0
	for _, block := range g.Blocks {
		for _, edge := range block.Succs {
			j.put(comma(written), edge)
			written++
		}
	}
	j.out.WriteString("]}")
}

func (j *jsonWriter) block(before string, index int, g *Graph) {
	b := &g.Blocks[index]
	labels := make([]string, len(b.Labels))
	for i, label := range b.Labels {
		labels[i] = label.Name.Name
	}
	j.put(before+`{"id":`+strconv.Itoa(index)+`,"labels":`, labels)
	if b.Exit != "" {
		j.put(`,"exit":`, b.Exit)
	}
	j.out.WriteString(`,"instructions":[`)
	var row instructionJSON
	for i, in := range b.Instructions {
		row.Text, row.Line = printer.Line(in.Instruction), g.Source.Position(in.Pos()).Line
		if i == 0 || in.Place != b.Instructions[i-1].Place {
			row.Source = g.Files.Origin(in.Place)
		}
		j.put(comma(i), &row)
	}
	j.out.WriteString("]}")
}
