package analysis

import (
	"fmt"
	"io"
	"iter"
)

// GraphFormat is a way to write control-flow graphs.
type GraphFormat int

// The formats of [WriteDOT], [WriteBriefDOT] and [WriteJSON].
const (
	GraphDOT GraphFormat = iota
	GraphBriefDOT
	GraphJSON
)

// WriteGraphs writes each graph before it asks for the next, so they may all come from one [GraphBuilder].
// A drawing has a frame round each function.
func WriteGraphs(w io.Writer, format GraphFormat, graphs iter.Seq[*Graph]) error {
	switch format {
	case GraphDOT:
		return writeDOT(w, dotHeader, graphs, (*dotWriter).graph)
	case GraphBriefDOT:
		return writeDOT(w, briefHeader, graphs, (*dotWriter).briefGraph)
	case GraphJSON:
		return writeJSON(w, graphs)
	}
	return fmt.Errorf("there is no graph format %d", format)
}
