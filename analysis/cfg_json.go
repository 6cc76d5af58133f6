package analysis

import (
	"encoding/json"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/printer"
)

type graphJSON struct {
	Name      string      `json:"name"`
	Demangled string      `json:"demangled"`
	Kernel    bool        `json:"kernel"`
	Blocks    []blockJSON `json:"blocks"`
	Edges     []edgeJSON  `json:"edges"`
}

type blockJSON struct {
	ID           int               `json:"id"`
	Labels       []string          `json:"labels"`
	Instructions []instructionJSON `json:"instructions"`
	Exit         Exit              `json:"exit,omitempty"`
}

type instructionJSON struct {
	Text   string      `json:"text"`
	Line   int         `json:"line,omitempty"`
	Source *sourceJSON `json:"source,omitempty"`
}

type sourceJSON struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

type edgeJSON struct {
	From  int      `json:"from"`
	To    int      `json:"to"`
	Kind  EdgeKind `json:"kind"`
	Cases []int    `json:"cases,omitempty"`
}

// MarshalJSON returns the graph's blocks and edges, with the text of each instruction.
func (g *Graph) MarshalJSON() ([]byte, error) {
	name := g.Function.Name.Name
	graph := graphJSON{name, Demangle(name), g.Function.Kernel, make([]blockJSON, len(g.Blocks)), []edgeJSON{}}
	for i, block := range g.Blocks {
		out := blockJSON{block.Index, make([]string, len(block.Labels)), make([]instructionJSON, len(block.Instructions)), block.Exit}
		for j, label := range block.Labels {
			out.Labels[j] = label.Name.Name
		}
		for j, in := range block.Instructions {
			out.Instructions[j] = instructionJSON{in.text(), g.source.Position(in.Pos()).Line, (*sourceJSON)(in.Source)}
		}
		for _, edge := range block.Succs {
			graph.Edges = append(graph.Edges, edgeJSON{block.Index, edge.To.Index, edge.Kind, edge.Cases})
		}
		graph.Blocks[i] = out
	}
	return json.Marshal(graph)
}

// text returns the instruction on one line, without comments.
func (in Instruction) text() string {
	bare := *in.Instruction
	bare.StmtBase = ast.StmtBase{}
	return strings.Replace(printer.String(&bare), "\t", "", 1)
}
