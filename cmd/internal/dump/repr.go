package dump

import (
	"bufio"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/repr"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Repr writes the tree as Go syntax, without positions. A node that contains statements is spread over several lines,
// and any other statement takes one line.
func Repr(w io.Writer, module ast.Stream) error {
	out := bufio.NewWriter(w)
	options := []repr.Option{repr.NoIndent(), repr.OmitZero(true), repr.Hide[ast.Span](), repr.Hide[ast.StmtBase]()}
	d := reprDump{out, repr.New(out, options...), options, module.Source().Text, map[nodeKey]string{}}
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
	source  string
	cache   map[nodeKey]string // has the output for recent nodes, since package repr is slow and most operands repeat
}

// nodeKey is the key of that cache. Nodes with the same type and the same source text are equal.
type nodeKey struct {
	kind reflect.Type
	text string
}

func (d reprDump) node(depth int, n ast.Node) {
	if stmt, ok := n.(ast.Stmt); ok && stmt.Base().Trivia != nil {
		d.comments(depth, stmt.Base().Trivia)
	}
	switch n := n.(type) {
	case *ast.Function, *ast.ParamList, *ast.Block, *ast.Section, *ast.SourceSection, *ast.MetadataSection:
		d.multiline(depth, reflect.ValueOf(n).Elem())
	case *ast.Instruction:
		d.instruction(n)
	case *ast.Loc, *ast.Data:
		d.small(n)
	default:
		d.repr.Print(n)
	}
}

// instruction prints the same text as package repr would, but builds it from cached parts.
func (d reprDump) instruction(in *ast.Instruction) {
	d.WriteString("&ast.Instruction{")
	if in.Guard != nil {
		d.WriteString("Guard: ")
		d.small(in.Guard)
		d.WriteString(", ")
	}
	d.WriteString("Mnemonic: isa.Mnemonic(")
	d.Write(strconv.AppendQuote(d.AvailableBuffer(), string(in.Mnemonic)))
	d.WriteByte(')')
	separator := ", Operands: []ast.Expr{"
	for _, operand := range in.Operands {
		d.WriteString(separator)
		d.small(operand)
		separator = ", "
	}
	if len(in.Operands) > 0 {
		d.WriteByte('}')
	}
	d.WriteByte('}')
}

// small prints a small node on one line.
func (d reprDump) small(n ast.Node) {
	const longest = 80
	if n.Pos() == 0 || n.End()-n.Pos() > longest {
		d.repr.Print(n)
		return
	}
	d.WriteString(d.cachedText(nodeKey{reflect.TypeOf(n), d.source[n.Pos().Offset():n.End().Offset()]}, n))
}

func (d reprDump) cachedText(key nodeKey, n ast.Node) string {
	const most = 1 << 14
	text, known := d.cache[key]
	if !known {
		if len(d.cache) == most {
			clear(d.cache)
		}
		text = repr.String(n, d.options...)
		d.cache[key] = text
	}
	return text
}

func (d reprDump) comments(depth int, trivia *ast.Trivia) {
	for _, comment := range slices.Concat(trivia.Before, trivia.Within().Comments, trivia.After) {
		d.WriteString(phrase.Escape(strings.ReplaceAll(comment.Text, "\t", " ")))
		d.newLine(depth)
	}
}

// multiline prints a node with each of its fields on a line of its own.
func (d reprDump) multiline(depth int, node reflect.Value) {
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
