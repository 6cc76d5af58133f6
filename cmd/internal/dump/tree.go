package dump

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// maxIndent keeps the output linear in the input, however deep the blocks nest.
const maxIndent = 32

func indent(depth int) string {
	const spaces = "                                                                "
	return spaces[:2*min(depth, maxIndent)]
}

// Tree writes an outline with one line for each statement. An instruction shows its form and its operands' names.
func Tree(w io.Writer, m *ast.Module) error {
	t := tree{bufio.NewWriter(w)}
	t.line(0, "Module", m.Source.Name)
	t.stmts(1, m.Stmts)
	return t.Flush()
}

type tree struct{ *bufio.Writer }

func (t tree) line(depth int, words ...string) {
	t.WriteString(indent(depth))
	for i, word := range words {
		if i > 0 {
			t.WriteByte(' ')
		}
		t.WriteString(escape.Text(word))
	}
	t.WriteByte('\n')
}

func (t tree) stmts(depth int, stmts []ast.Stmt) {
	for _, stmt := range stmts {
		switch stmt := stmt.(type) {
		case *ast.Instruction:
			t.instruction(depth, stmt)
		case *ast.Label:
			t.line(depth, "Label", stmt.Name.Name)
		case *ast.Function:
			t.function(depth, stmt)
		case *ast.Block:
			t.line(depth, "Block")
			t.stmts(depth+1, stmt.Stmts)
		case *ast.Section:
			t.line(depth, "Section", stmt.Name.Name)
			t.stmts(depth+1, stmt.Body.Stmts)
		case *ast.DataRows:
			t.line(depth, "DataRows", string(stmt.Type), fmt.Sprintf("× %d", len(stmt.Values)))
		default:
			t.line(depth, kind(stmt), oneLine(stmt))
		}
	}
}

func (t tree) instruction(depth int, in *ast.Instruction) {
	t.WriteString(indent(depth))
	if in.Guard != nil {
		t.WriteString(text(in.Guard) + " ")
	}
	t.WriteString(string(in.Mnemonic))
	entry := in.Entry()
	typed := entry.Form() != isa.Untyped
	for i, operand := range in.Operands {
		t.WriteByte(' ')
		if typed {
			t.WriteString(entry.Label(i))
			t.WriteByte('=')
		}
		if paired, ok := operand.(*ast.Paired); ok && typed {
			operand = paired.X
		}
		t.WriteString(text(operand))
	}
	t.WriteString("  <")
	t.WriteString(entry.Form().String())
	t.WriteString(">\n")
}

func (t tree) function(depth int, fn *ast.Function) {
	words := []string{"Function", fn.Name.Name}
	if fn.Kernel {
		words[0] = "Kernel"
	}
	if fn.Linkage != "" {
		words = append(words, string(fn.Linkage))
	}
	if fn.Body == nil {
		words = append(words, "(prototype)")
	}
	t.line(depth, words...)
	for _, result := range fn.Results.All() {
		t.line(depth+1, "Result", oneLine(result))
	}
	for _, param := range fn.Params.All() {
		t.line(depth+1, "Param", oneLine(param))
	}
	t.stmts(depth+1, fn.Directives)
	if fn.Body != nil {
		t.stmts(depth+1, fn.Body.Stmts)
	}
}

func kind(n ast.Node) string { return strings.TrimPrefix(fmt.Sprintf("%T", n), "*ast.") }

func text(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Ident:
		return n.Name
	case *ast.IntLit:
		return n.Text
	}
	return printer.String(n)
}

// oneLine returns the start of a statement, less its comments.
func oneLine(stmt ast.Stmt) string {
	const longest = 160
	if stmt.Base().Trivia != nil {
		stmt = ast.Clone(stmt)
		ast.StripComments(stmt)
	}
	line, tail := printer.String(stmt), ""
	if len(line) > longest {
		line, tail = line[:longest], " …"
	}
	return strings.TrimSuffix(strings.Join(strings.Fields(line), " "), ";") + tail
}
