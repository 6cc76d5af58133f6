package dump

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// maxIndent keeps the output linear in the input, however deep the blocks nest.
const maxIndent = 32

const spaces = "                                                                "

func indent(depth int) string { return spaces[:2*min(depth, maxIndent)] }

// Tree writes an outline with one line for each statement, which starts with the statement's line in the source.
// An instruction shows its form and its operands' names.
func Tree(w io.Writer, module ast.Stream) error {
	t := &tree{Writer: bufio.NewWriter(w), source: module.Source()}
	t.gutter = len(strconv.Itoa(strings.Count(t.source.Text, "\n") + 1))
	fmt.Fprintf(t, "%*s  Module %s\n", t.gutter, "", phrase.Escape(t.source.Name))
	for stmt := range module.Statements() {
		t.stmt(1, stmt)
		module.Release()
	}
	return errors.Join(t.Flush(), t.unknown)
}

type tree struct {
	*bufio.Writer
	source  *ast.Source
	gutter  int   // the width of the line numbers
	unknown error // set if the outline has no case for some type of statement
}

func (t *tree) startLine(depth int, n ast.Node) {
	number := strconv.Itoa(t.source.Position(n.Pos()).Line)
	t.WriteString(spaces[:t.gutter-len(number)])
	t.WriteString(number)
	t.WriteString("  ")
	t.WriteString(indent(depth))
}

func (t *tree) line(depth int, n ast.Node, words ...string) {
	t.startLine(depth, n)
	for i, word := range words {
		if i > 0 {
			t.WriteByte(' ')
		}
		t.WriteString(phrase.Escape(word))
	}
	t.WriteByte('\n')
}

func (t *tree) stmts(depth int, stmts []ast.Stmt) {
	for _, stmt := range stmts {
		t.stmt(depth, stmt)
	}
}

func (t *tree) stmt(depth int, stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		t.instruction(depth, stmt)
	case *ast.Label:
		t.line(depth, stmt, "Label", stmt.Name.Name)
	case *ast.Function:
		t.function(depth, stmt)
	case *ast.Block:
		t.line(depth, stmt, "Block")
		t.stmts(depth+1, stmt.Stmts)
	case *ast.Section:
		t.line(depth, stmt, "Section", stmt.Name.Name)
		t.stmts(depth+1, stmt.Body.Stmts)
	case *ast.SourceSection:
		t.line(depth, stmt, "SourceSection")
		t.stmts(depth+1, stmt.Body.Stmts)
	case *ast.MetadataSection:
		t.line(depth, stmt, "MetadataSection")
		t.stmts(depth+1, stmt.Body.Stmts)
	case *ast.DataRows:
		t.line(depth, stmt, "DataRows", string(stmt.Type), fmt.Sprintf("× %d", len(stmt.Values)))
	case *ast.Version, *ast.Target, *ast.AddressSize, *ast.Declaration, *ast.Directive, *ast.UnknownDirective, *ast.Pragma,
		*ast.Alias, *ast.BranchTargets, *ast.CallTargets, *ast.CallPrototype,
		*ast.File, *ast.Loc, *ast.Data, *ast.Dwarf, *ast.CodeBlock, *ast.Metadata:
		t.line(depth, stmt, kind(stmt), oneLine(stmt))
	default:
		t.unknown = fmt.Errorf("the outline has no way to show a %T", stmt)
	}
}

func (t *tree) instruction(depth int, in *ast.Instruction) {
	t.startLine(depth, in)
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

func (t *tree) function(depth int, fn *ast.Function) {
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
	t.line(depth, fn, words...)
	for _, result := range fn.Results.All() {
		t.line(depth+1, result, "Result", oneLine(result))
	}
	for _, param := range fn.Params.All() {
		t.line(depth+1, param, "Param", oneLine(param))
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
	return printer.Line(n)
}

// oneLine returns a statement on one line, without comments, and cuts it short if it is long.
func oneLine(stmt ast.Stmt) string {
	const longest = 160
	line, tail := printer.Line(stmt), ""
	if len(line) > longest {
		line, tail = line[:longest], " …"
	}
	return strings.TrimSuffix(strings.Join(strings.Fields(line), " "), ";") + tail
}
