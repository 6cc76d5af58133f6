package analysis

import (
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
)

// link adds a statement of module scope to a graph of links.
func link(graph *links.Graph, unit *check.Unit) {
	for i := range unit.Statements {
		s := &unit.Statements[i]
		for j := range s.Refs {
			ref := &s.Refs[j]
			switch sym := ref.Symbol; {
			case sym == nil:
				graph.Add(s.Stmt, links.Name{Ident: ref.Name})
			case sym.Kind == check.KindRegister && sym.Owner != nil, sym.Kind == check.KindLabel, sym.Stmt == nil, sym.Number() < 0:
			default:
				graph.Add(s.Stmt, links.Name{
					Ident: ref.Name, Declares: ref.Declares, Member: ref.Member,
					Stmt: sym.Stmt, Variable: sym.Variable, Local: sym.Owner != nil, Number: sym.Number(),
				})
			}
		}
	}
	graph.End()
}

// Links knows which functions and variables of a module name which others. The zero Links is ready for [Links.Add].
type Links struct{ graph links.Graph }

// Add reads the next statement of module scope. It keeps nothing of a body, so the unit may be from a stream.
func (l *Links) Add(unit *check.Unit) { link(&l.graph, unit) }

// Reach returns the symbols that any of the given ones needs at any depth, those included.
// They are what [Program.Extract] keeps.
func (l *Links) Reach(symbols ...string) map[string]bool {
	return l.named(l.graph.Reach(l.nodes(symbols)...))
}

// Users returns the symbols whose [Links.Reach] has any of the given ones.
func (l *Links) Users(symbols ...string) map[string]bool {
	return l.named(l.graph.Users(l.nodes(symbols)...))
}

func (l *Links) nodes(symbols []string) (nodes []*links.Node) {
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

func (l *Links) named(marked []bool) map[string]bool {
	symbols := map[string]bool{}
	for i, n := range l.graph.Nodes {
		if marked[i] {
			symbols[n.Name] = true
		}
	}
	return symbols
}

// WithCallees adds up counts by symbol. For each kernel it returns its own count plus that of each function that it
// can call at any depth, once.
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
	for i, total := range l.graph.Chains().Totals(kernels, own) {
		totals[kernels[i].Name] = total[0]
	}
	return totals
}
