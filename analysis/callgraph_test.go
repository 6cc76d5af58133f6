package analysis_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
)

func nodeNames(nodes []*analysis.CallNode) string {
	var names []string
	for _, n := range nodes {
		names = append(names, n.Name)
	}
	return strings.Join(names, " ")
}

func TestCallGraph(t *testing.T) {
	graph := analysis.New(parseFile(t, "testdata/links.ptx")).CallGraph()
	for name, want := range map[string]string{
		"recursion": "even", "odd": "even leaf", "by_alias": "alias", "alias": "real", "by_table": "left right",
		"by_list": "right leaf", "by_pointer": "", "launcher": "", "external": "missing",
	} {
		equal(t, name, nodeNames(graph.Node(name).Callees), want)
	}
	equal(t, "callers", nodeNames(graph.Node("leaf").Callers), "odd by_list")
	equal(t, "reachable", nodeNames(slices.Collect(graph.Node("recursion").Reachable())), "leaf odd even")
	equal(t, "recursive", slices.Contains(slices.Collect(graph.Node("odd").Reachable()), graph.Node("odd")), true)

	var indirect, taken []*analysis.CallNode
	for _, n := range graph.Nodes {
		if n.Indirect {
			indirect = append(indirect, n)
		}
		if n.AddressTaken {
			taken = append(taken, n)
		}
	}
	equal(t, "indirect", nodeNames(indirect), "by_pointer")
	equal(t, "address taken", nodeNames(taken), "left right child")
}
