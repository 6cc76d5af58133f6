package analysis

import (
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
)

// link adds the names that a top-level statement declares and uses to the reference graph.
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

// Links is a module's reference graph: it records which functions and variables refer to which others. The zero Links
// is ready for [Links.Add].
type Links struct {
	graph     links.Graph
	variables []*ast.Variable     // of module scope, since the graph lacks those that only unparsed text mentions
	mentions  map[string]mentions // by the function that has the unparsed text, or "" for module scope
}

// Add reads the next statement of module scope. It keeps nothing of a body, so the unit may be from a stream.
func (l *Links) Add(unit *check.Unit) {
	link(&l.graph, unit)
	owner := ""
	switch stmt := ast.Unwrap(unit.Stmt).(type) {
	case *ast.Function:
		if stmt.Name != nil {
			owner = stmt.Name.Name
		}
	case *ast.Declaration:
		for _, v := range stmt.Variables {
			if v != nil && v.Name != nil { // the copy leaves out the initialiser, which may be large
				l.variables = append(l.variables, &ast.Variable{Name: &ast.Ident{Name: v.Name.Name}, Count: ast.Clone(v.Count)})
			}
		}
	}
	words := l.mentions[owner]
	if words.add(unit); words != nil {
		if l.mentions == nil {
			l.mentions = map[string]mentions{}
		}
		l.mentions[owner] = words
	}
}

// Reach returns the given symbols and all that they refer to, directly or indirectly. These are the symbols that
// [Program.Extract] keeps, so they include those that a statement mentions which a lenient parse left as text.
func (l *Links) Reach(symbols ...string) map[string]bool {
	reached := l.named(l.graph.Reach(l.nodes(symbols)...))
	for len(l.mentions) > 0 {
		words := mentions{}
		for owner, own := range l.mentions {
			if owner == "" || reached[owner] {
				maps.Copy(words, own)
			}
		}
		before := len(reached)
		for _, v := range l.variables {
			if words.has(v.Name.Name, v) {
				reached[v.Name.Name] = true
			}
		}
		for _, n := range l.graph.Nodes {
			if words.has(n.Name, n.Variable) {
				reached[n.Name] = true
			}
		}
		if len(reached) == before {
			break
		}
		maps.Copy(reached, l.named(l.graph.Reach(l.nodes(slices.Collect(maps.Keys(reached)))...)))
	}
	return reached
}

// Users returns the symbols whose [Links.Reach] has any of the given ones, apart from mentions in unparsed text.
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

// WithCallees takes a count for each symbol, and returns a total for each kernel: its own count plus the count of every
// function that it can reach. Each function counts once.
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
