package analysis

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis/internal/symbol"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
)

// A lenient parse keeps unknown syntax as text. The names in that text are not resolved, so the reference graph has no
// edges for them. To be safe, every word of such text counts as a reference to the symbol of that name. We say that the
// text mentions the symbol.

// symbolName identifies a symbol of module scope. The variable "a" and the family "a<4>" are different symbols.
type symbolName struct {
	name   string
	family bool
}

// nameOf returns the symbolName of a variable, or of a function if variable is nil.
func nameOf(name string, variable *ast.Variable) symbolName {
	return symbolName{name, variable != nil && variable.Count != nil}
}

// mentions is a set of mentioned symbols.
type mentions map[symbolName]bool

// add records what a unit mentions. A word such as "a1" may also be a member of the family "a<N>".
func (m mentions) add(unit *check.Unit) {
	for word := range symbol.Mentions(unit) {
		m[symbolName{name: word}] = true
		if stem := strings.TrimRight(word, "0123456789"); stem != word {
			m[symbolName{name: stem, family: true}] = true
		}
	}
}

// reachWithMentions is like [links.Graph.Reach], but also follows mentions. A mentioned function may mention further
// symbols, so it iterates to a fixed point. It calls mentionedBy to learn what the functions reached so far mention,
// together with the other statements of module scope, and returns the last such set.
func reachWithMentions(graph *links.Graph, roots []*links.Node, mentionedBy func(reached []bool) mentions) ([]bool, mentions) {
	for {
		reached := graph.Reach(roots...)
		mentioned := mentionedBy(reached)
		before := len(roots)
		for _, n := range graph.Nodes {
			if !reached[n.Index] && mentioned[nameOf(n.Name, n.Variable)] {
				roots = append(roots, n)
			}
		}
		if len(roots) == before {
			return reached, mentioned
		}
	}
}
