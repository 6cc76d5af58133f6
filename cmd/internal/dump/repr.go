package dump

import (
	"bufio"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/repr"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/escape"
)

// Repr writes the tree as Go syntax, without positions. Nodes that hold statements are spread over lines,
// and any other statement takes one.
func Repr(w io.Writer, module ast.Stream) error {
	out := bufio.NewWriter(w)
	options := []repr.Option{repr.NoIndent(), repr.OmitZero(true), repr.Hide[ast.Span](), repr.Hide[ast.StmtBase]()}
	d := reprDump{out, repr.New(out, options...), options, map[string]string{}}
	d.WriteString("&ast.Module{\n  Stmts: []ast.Stmt{")
	for stmt := range module.Statements() {
		d.element(2, stmt)
		module.Release()
	}
	d.WriteString("\n  },")
	if tail := module.Tail(); tail != nil {
		d.WriteString("\n  Tail: ")
		d.repr.Print(tail)
		d.WriteByte(',')
	}
	d.WriteString("\n}\n")
	return out.Flush()
}

type reprDump struct {
	*bufio.Writer
	repr    *repr.Printer
	options []repr.Option
	known   map[string]string // what repr made of recent mnemonics, names and integers
}

func (d reprDump) node(depth int, n ast.Node) {
	if stmt, ok := n.(ast.Stmt); ok && stmt.Base().Trivia != nil {
		d.comments(depth, stmt.Base().Trivia)
	}
	switch n := n.(type) {
	case *ast.Function, *ast.ParamList, *ast.Block, *ast.Section, *ast.SourceSection, *ast.MetadataSection:
		d.spread(depth, reflect.ValueOf(n).Elem())
	case *ast.Instruction:
		d.instruction(n)
	default:
		d.repr.Print(n)
	}
}

// instruction prints as repr does, from parts that it remembers: repr is slow, and most of a file repeats.
func (d reprDump) instruction(in *ast.Instruction) {
	if in.Guard != nil || in.Operands == nil {
		d.repr.Print(in)
		return
	}
	head := d.remembered(string(in.Mnemonic)+" ", &ast.Instruction{Mnemonic: in.Mnemonic})
	d.WriteString(strings.TrimSuffix(head, "}"))
	separator := ", Operands: []ast.Expr{"
	for _, operand := range in.Operands {
		d.WriteString(separator)
		switch operand := operand.(type) {
		case *ast.Ident:
			d.WriteString(d.remembered(operand.Name, operand))
		case *ast.IntLit:
			d.WriteString(d.remembered(operand.Text, operand))
		default:
			d.repr.Print(operand)
		}
		separator = ", "
	}
	d.WriteString("}}")
}

func (d reprDump) remembered(key string, n ast.Node) string {
	const most = 1 << 14
	text, known := d.known[key]
	if !known {
		if len(d.known) == most {
			clear(d.known)
		}
		text = repr.String(n, d.options...)
		d.known[key] = text
	}
	return text
}

func (d reprDump) comments(depth int, trivia *ast.Trivia) {
	for _, comment := range slices.Concat(trivia.Before, trivia.Inside, trivia.After) {
		d.WriteString(escape.Text(strings.ReplaceAll(comment.Text, "\t", " ")))
		d.newLine(depth)
	}
}

func (d reprDump) spread(depth int, node reflect.Value) {
	d.WriteString("&" + node.Type().String() + "{")
	for field, value := range node.Fields() {
		if field.Anonymous || value.IsZero() {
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
		d.element(depth+1, n)
	}
	d.newLine(depth)
	d.WriteByte('}')
}

func (d reprDump) element(depth int, n ast.Node) {
	d.newLine(depth)
	d.node(depth, n)
	d.WriteByte(',')
}

func (d reprDump) newLine(depth int) {
	d.WriteByte('\n')
	d.WriteString(indent(depth))
}
