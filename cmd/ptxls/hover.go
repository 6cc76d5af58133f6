package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/reference"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

func (s *server) Hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil || c.inCommentOrString() {
		return nil, err
	}
	text, span := c.describe()
	if text == "" {
		return nil, nil
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: phrase.EscapeLines(strings.TrimSpace(text))}
	if s.supports.markdownHover {
		content.Kind, content.Value = protocol.MarkupKindMarkdown, codeBlock(content.Value)
	}
	return &protocol.Hover{Contents: content, Range: new(c.rangeOf(span))}, nil
}

// codeBlock fences a text, so that its columns stay aligned and none of it is read as Markdown.
func codeBlock(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "text\n" + text + "\n" + fence
}

// describe returns a description of the word at the cursor, or "", and the span of the word.
func (c *cursor) describe() (string, ast.Span) {
	if symbol, span := c.symbol(); symbol != nil {
		return describeSymbol(symbol), span
	}
	span := c.wordAt(c.pos, ".:")
	word := c.textOf(span)
	in, _ := c.stmt.(*ast.Instruction)
	switch {
	case word == "":
		return "", span
	case '0' <= word[0] && word[0] <= '9':
		return describeNumber(word), span
	case in != nil && word == string(in.Mnemonic) && in.Form() != isa.Untyped:
		variant, _ := in.Variant()
		return fmt.Sprintf("%s: %s\n\n%s", in.Op(), in.Op().Summary(), reference.Variant(variant)), span
	case word[0] == '.': // several may stand together, as in ".reg.b32"
		underCursor := c.textOf(ast.Span{From: span.From, To: min(c.pos+1, span.To)})
		span = c.dottedWordAt(span.From + ast.Pos(strings.LastIndexByte(underCursor, '.')))
		word = c.textOf(span)
	case c.ref.Name != nil: // it is not declared
		return "", span
	}
	return describeWord(strings.TrimSuffix(word, ".")), span
}

// describeWord returns what "ptxpeg isa" says of an instruction, a directive or a special register, or "".
func describeWord(word string) string {
	selection, err := reference.Find([]string{word}, isa.Platform{})
	if word == "" || err != nil {
		return ""
	}
	return selection.String()
}

// describeNumber shows an integer in three bases, and a float as its bits and its value. It returns "" for other text.
func describeNumber(text string) string {
	if value, err := ast.Eval(&ast.IntLit{Text: text}); err == nil {
		return fmt.Sprintf("%d = %#[1]x = %#[1]b", value.Bits)
	}
	value, err := ast.Eval(&ast.FloatLit{Text: text})
	switch {
	case err != nil:
		return ""
	case value.Kind == ast.Single:
		return fmt.Sprintf("%s = %s (.f32)", text, floatText(value.Float64(), 32))
	}
	return fmt.Sprintf("%s = %s (.f64)", ast.Float64(value.Float64()).Text, floatText(value.Float64(), 64))
}

// floatText returns the shortest decimal that reads back as f, and that does not look like an integer.
func floatText(f float64, bits int) string {
	text := strconv.FormatFloat(f, 'g', -1, bits)
	if strings.Trim(text, "-0123456789") == "" {
		text += ".0"
	}
	return text
}

// describeSymbol returns the declaration of a symbol, with its size and its demangled name if it has them.
func describeSymbol(symbol *check.Symbol) string {
	if symbol.Kind == check.KindSpecial {
		return describeWord(symbol.Name)
	}
	lines := []string{declarationOf(symbol)}
	if decl, ok := symbol.Stmt.(*ast.Declaration); ok {
		lines = append(lines, sizeOf(decl, symbol))
	}
	if demangled := analysis.Demangle(symbol.Name); demangled != symbol.Name {
		lines = append(lines, demangled)
	}
	return strings.Join(lines, "\n")
}

// declarationOf returns the declaration of just one name, without a body or an initialiser.
func declarationOf(symbol *check.Symbol) string {
	switch stmt := symbol.Stmt.(type) {
	case *ast.Declaration:
		decl, variable := *stmt, *symbol.Variable
		variable.Init, decl.Variables = nil, []*ast.Variable{&variable}
		return printer.Line(&decl)
	case *ast.Function:
		heading := *stmt
		heading.Body = nil
		return printer.Line(&heading)
	}
	return printer.Line(symbol.Stmt)
}

// sizeOf describes the size of a register in bits, or that of a variable in bytes.
func sizeOf(decl *ast.Declaration, symbol *check.Symbol) string {
	if symbol.Kind == check.KindRegister {
		return phrase.Count(symbol.Type.Bits()*max(symbol.Vector, 1), "bit")
	}
	one := *symbol.Variable
	one.Count = nil // for a family, this gives the size of one member
	size, align := analysis.SizeOf(decl, &one)
	if size == 0 {
		return "no fixed size"
	}
	return fmt.Sprintf("%s, aligned to %d", phrase.Count(int(size), "byte"), align)
}
