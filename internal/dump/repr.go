package dump

import (
	"bufio"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/repr"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/render"
)

// Repr writes the tree as Go syntax, without positions. Nodes that hold statements are spread over lines,
// and any other statement takes one.
func Repr(w io.Writer, m *ast.Module) error {
	out := bufio.NewWriter(w)
	d := reprDump{out, repr.New(out, repr.NoIndent(), repr.OmitZero(true), repr.Hide[ast.Span](), repr.Hide[ast.StmtBase]())}
	d.node(0, m)
	out.WriteByte('\n')
	return out.Flush()
}

type reprDump struct {
	*bufio.Writer
	repr *repr.Printer
}

func (d reprDump) node(depth int, n ast.Node) {
	if stmt, ok := n.(ast.Stmt); ok && stmt.Base().Trivia != nil {
		d.comments(depth, stmt.Base().Trivia)
	}
	switch n := n.(type) {
	case *ast.Module, *ast.Function, *ast.ParamList, *ast.Block, *ast.Section, *ast.SourceSection:
		d.spread(depth, reflect.ValueOf(n).Elem())
	default:
		d.repr.Print(n)
	}
}

func (d reprDump) comments(depth int, trivia *ast.Trivia) {
	for _, comment := range slices.Concat(trivia.Before, trivia.Inside, trivia.After) {
		d.WriteString(render.Text(strings.ReplaceAll(comment.Text, "\t", " ")))
		d.newLine(depth)
	}
}

func (d reprDump) spread(depth int, node reflect.Value) {
	d.WriteString("&" + node.Type().String() + "{")
	for field, value := range node.Fields() {
		if field.Anonymous || value.IsZero() || field.Name == "Source" {
			continue
		}
		d.newLine(depth + 1)
		d.WriteString(field.Name + ": ")
		switch v := value.Interface().(type) {
		case ast.Node:
			d.node(depth+1, v)
		case []ast.Stmt:
			list(d, depth+1, v)
		case []*ast.Declaration:
			list(d, depth+1, v)
		default:
			d.repr.Print(v)
		}
		d.WriteByte(',')
	}
	d.newLine(depth)
	d.WriteByte('}')
}

func list[N ast.Node](d reprDump, depth int, nodes []N) {
	d.WriteString(reflect.TypeOf(nodes).String() + "{")
	for _, n := range nodes {
		d.newLine(depth + 1)
		d.node(depth+1, n)
		d.WriteByte(',')
	}
	d.newLine(depth)
	d.WriteByte('}')
}

func (d reprDump) newLine(depth int) {
	d.WriteByte('\n')
	d.WriteString(indent(depth))
}
