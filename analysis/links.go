package analysis

import (
	"maps"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
)

// Links is a module's reference graph. It has a node for each function and each variable of module scope, and an edge
// wherever one refers to another by a call, an address, an alias or a list of call targets. The zero Links is ready for
// [Links.Add].
type Links struct {
	graph links.Graph

	// These fields let [Links.Reach] follow the names in unparsed text; see mentions.go.
	functionMentions map[string]mentions // by the name of the function that has the text
	moduleMentions   mentions            // of all other statements
	variables        []symbolName        // all those of module scope, since the graph leaves out the unused ones
}

// Add reads the next statement of module scope. It keeps nothing of a body, so the unit may be from a stream.
func (l *Links) Add(unit *check.Unit) {
	addToGraph(&l.graph, unit)
	if l.functionMentions == nil {
		l.functionMentions = map[string]mentions{}
		l.moduleMentions = mentions{}
	}
	switch stmt := ast.Unwrap(unit.Stmt).(type) {
	case *ast.Function:
		if stmt.Name != nil {
			l.addFunctionMentions(stmt.Name.Name, unit)
			return
		}
	case *ast.Declaration:
		for _, v := range stmt.Variables {
			if v != nil && v.Name != nil {
				l.variables = append(l.variables, nameOf(v.Name.Name, v))
			}
		}
	}
	l.moduleMentions.add(unit)
}

// addFunctionMentions records what one of a function's prototypes, or its definition, mentions.
func (l *Links) addFunctionMentions(name string, unit *check.Unit) {
	mentioned := mentions{}
	mentioned.add(unit)
	if len(mentioned) > 0 {
		maps.Copy(mentioned, l.functionMentions[name])
		l.functionMentions[name] = mentioned
	}
}

// addToGraph adds the symbols that a statement of module scope declares and uses to a reference graph.
func addToGraph(graph *links.Graph, unit *check.Unit) {
	for i := range unit.Statements {
		s := &unit.Statements[i]
		for j := range s.Refs {
			ref := &s.Refs[j]
			if sym := ref.Symbol; sym == nil {
				graph.Add(s.Stmt, links.Name{Ident: ref.Name})
			} else if belongsInGraph(sym) {
				graph.Add(s.Stmt, links.Name{
					Ident: ref.Name, Declares: ref.Declares, Member: ref.Member,
					Stmt: sym.Stmt, Variable: sym.Variable, Local: sym.Owner != nil, Number: sym.Number(),
				})
			}
		}
	}
	graph.End()
}

// belongsInGraph is false for the registers and labels of a function, and for a symbol without a declaration, such as a
// special register.
func belongsInGraph(sym *check.Symbol) bool {
	if sym.Kind == check.KindRegister && sym.Owner != nil || sym.Kind == check.KindLabel {
		return false
	}
	return sym.Stmt != nil && sym.Number() >= 0
}

// nodeOf returns the node of a symbol of module scope. It returns nil for any other symbol, and for nil.
func nodeOf(graph *links.Graph, sym *check.Symbol) *links.Node {
	if sym == nil || sym.Owner != nil || sym.Number() < 0 {
		return nil
	}
	return graph.Node(sym.Number())
}

// Reach returns the given symbols and all that they refer to, directly or indirectly. As in [Program.Extract], each
// word of the text that a lenient parse did not understand counts as a reference.
func (l *Links) Reach(symbols ...string) map[string]bool {
	reached, mentioned := reachWithMentions(&l.graph, l.nodesOf(symbols), l.mentionedBy)
	names := l.namesOf(reached)
	for _, v := range l.variables {
		if mentioned[v] {
			names[v.name] = true
		}
	}
	return names
}

// mentionedBy returns what the reached functions and the other statements of module scope mention.
func (l *Links) mentionedBy(reached []bool) mentions {
	mentioned := mentions{}
	maps.Copy(mentioned, l.moduleMentions)
	for i, n := range l.graph.Nodes {
		if reached[i] {
			maps.Copy(mentioned, l.functionMentions[n.Name])
		}
	}
	return mentioned
}

// Users is the inverse of [Links.Reach]: it returns the given symbols and all that refer to them, directly or
// indirectly. It ignores unparsed text.
func (l *Links) Users(symbols ...string) map[string]bool {
	return l.namesOf(l.graph.Users(l.nodesOf(symbols)...))
}

func (l *Links) nodesOf(symbols []string) (nodes []*links.Node) {
	wanted := make(map[string]bool, len(symbols))
	for _, symbol := range symbols {
		wanted[symbol] = true
	}
	for _, n := range l.graph.Nodes {
		if wanted[n.Name] {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// namesOf returns the names of the nodes whose indexes are marked.
func (l *Links) namesOf(marked []bool) map[string]bool {
	symbols := map[string]bool{}
	for i, n := range l.graph.Nodes {
		if marked[i] {
			symbols[n.Name] = true
		}
	}
	return symbols
}

// Called returns the given functions and all that they can call, directly or indirectly. Unlike [Links.Reach], it leaves
// out a function that is only mentioned in unparsed text, or whose address is taken but never called.
func (l *Links) Called(functions ...string) map[string]bool {
	return l.namesOf(l.graph.Called(l.nodesOf(functions)...))
}

// WithCallees takes a count for each symbol, and returns a total for each kernel: its own count plus the count of every
// function that it can call; see [Links.Called]. Each function counts once.
func (l *Links) WithCallees(counts map[string]int) map[string]int {
	var kernels []*links.Node
	own := make([]links.Counts, len(l.graph.Nodes))
	for i, n := range l.graph.Nodes {
		own[i] = links.Counts{counts[n.Name]}
		if n.IsKernel() {
			kernels = append(kernels, n)
		}
	}
	totals := make(map[string]int, len(kernels))
	for i, total := range l.graph.CallChains().Totals(kernels, own) {
		totals[kernels[i].Name] = total[0]
	}
	return totals
}
