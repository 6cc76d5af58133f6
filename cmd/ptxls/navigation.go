package main

import (
	"context"
	"fmt"
	"iter"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

func (s *server) Definition(ctx context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil {
		return nil, err
	}
	if loc, ok := c.stmt.(*ast.Loc); ok && touches(loc.Span, c.pos) {
		return s.sourceLine(c, loc)
	}
	symbol, _ := c.symbol()
	if symbol == nil || symbol.Ident == nil {
		return nil, nil
	}
	return &protocol.Location{URI: c.uri, Range: c.rangeOf(symbol.Ident.Span)}, nil
}

// sourceLine returns the line that a .loc names, or the line of its inlined_at if the cursor is on that.
func (s *server) sourceLine(c *cursor, loc *ast.Loc) (protocol.DefinitionResult, error) {
	at := loc.Location
	if loc.Inlined != nil && touches(loc.Inlined.Span, c.pos) {
		at = loc.Inlined.At
	}
	hasFile := slices.ContainsFunc(c.module.Stmts, func(stmt ast.Stmt) bool {
		file, ok := stmt.(*ast.File)
		return ok && file.Index == at.File
	})
	if !hasFile || at.Line == 0 {
		return nil, nil
	}
	target, err := s.uriOf(lineinfo.FilesOf(c.module).Name(at.File), c.uri)
	if err != nil {
		return nil, requestFailed(err)
	}
	start := protocol.Position{Line: at.Line - 1, Character: max(at.Column, 1) - 1}
	return &protocol.Location{URI: target, Range: protocol.Range{Start: start, End: start}}, nil
}

// uriOf returns the URI of a path, which may be relative to the folder of the document base. It keeps the editor's
// spelling of that folder, and of the file itself if that is open.
func (s *server) uriOf(path string, base uri.URI) (uri.URI, error) {
	target := uri.File(path)
	if !filepath.IsAbs(path) {
		parsed, err := url.Parse(string(base))
		if err != nil || parsed.Path == "" { // such as "untitled:Untitled-1"
			return "", fmt.Errorf("%s is a relative path, and this document is not in a folder", path)
		}
		target = uri.URI(parsed.ResolveReference(&url.URL{Path: filepath.ToSlash(path)}).String())
	}
	normalised, err := uri.Parse(string(target))
	if doc, _ := s.document(normalised); doc != nil {
		target = doc.uri
	}
	return target, err
}

func (s *server) References(ctx context.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil {
		return nil, err
	}
	var locations []protocol.Location
	symbol, _ := c.symbol()
	for use := range c.occurrences(ctx, symbol) {
		if !use.declares || params.Context.IncludeDeclaration {
			locations = append(locations, protocol.Location{URI: c.uri, Range: c.rangeOf(use.span)})
		}
	}
	return locations, nil
}

func (s *server) DocumentHighlight(ctx context.Context, params *protocol.DocumentHighlightParams) ([]protocol.DocumentHighlight, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil {
		return nil, err
	}
	var highlights []protocol.DocumentHighlight
	symbol, _ := c.symbol()
	for use := range c.occurrences(ctx, symbol) {
		kind := protocol.DocumentHighlightKindText
		if use.role&isa.RoleWritten != 0 {
			kind = protocol.DocumentHighlightKindWrite
		} else if use.role == isa.RoleRead {
			kind = protocol.DocumentHighlightKindRead
		}
		highlights = append(highlights, protocol.DocumentHighlight{Range: c.rangeOf(use.span), Kind: kind})
	}
	return highlights, nil
}

// occurrence is one place where a symbol is named.
type occurrence struct {
	span      ast.Span
	declares  bool
	role      isa.Role // 0 outside instructions
	halfTyped bool     // it is in a statement that did not parse
}

// occurrences yields the occurrences of symbol, which may be nil. For a family such as "%r<9>", they include the uses
// of all its members. For one member, they include the declaration of its family.
func (f *file) occurrences(ctx context.Context, symbol *check.Symbol) iter.Seq[occurrence] {
	return func(yield func(occurrence) bool) {
		if symbol == nil {
			return
		}
		scope := f.whole()
		if symbol.Owner != nil {
			scope = symbol.Owner.Span
		}
		for _, chunk := range f.chunks {
			if ctx.Err() != nil || !overlap(chunk, scope) || !strings.Contains(f.textOf(chunk), prefixOf(symbol)) {
				continue
			}
			for _, use := range f.viewAt(chunk.From).occurrencesOf(symbol) {
				if !yield(use) {
					return
				}
			}
		}
	}
}

// prefixOf returns the text that every occurrence of a symbol starts with. For %r7 that is "%r", as in "%r<9>".
func prefixOf(symbol *check.Symbol) string {
	if symbol.Family != nil {
		return symbol.Family.Name
	}
	return symbol.Name
}

// sameSymbol compares two symbols by name and position, because each view has its own copy of a symbol.
func sameSymbol(a, b *check.Symbol) bool {
	if a == nil || b == nil || a.Name != b.Name {
		return false
	}
	if a.Ident == nil || b.Ident == nil { // a special register has no declaration
		return a.Ident == b.Ident
	}
	return a.Ident.Span == b.Ident.Span
}

// occurrencesOf returns the occurrences in the view's chunk.
func (v *view) occurrencesOf(symbol *check.Symbol) (list []occurrence) {
	for unit := range v.units() {
		for _, statement := range unit.Statements {
			if bad, ok := statement.Stmt.(*ast.Bad); ok {
				list = append(list, v.halfTypedOccurrences(bad, symbol)...)
			}
			for _, ref := range statement.Refs {
				isMember := sameSymbol(ref.Symbol, symbol.Family) && (ref.Declares || uint64(ref.Member) == symbol.Index)
				if isMember || sameSymbol(ref.Symbol, symbol) {
					list = append(list, occurrence{span: ref.Name.Span, declares: ref.Declares, role: roleOf(statement, ref)})
				}
			}
		}
	}
	return list
}

// halfTypedOccurrences looks up each word of a statement that did not parse.
func (v *view) halfTypedOccurrences(bad *ast.Bad, symbol *check.Symbol) (list []occurrence) {
	for pos := bad.From; pos < bad.To; {
		if size, _ := commentOrStringSize(v.source.Text[pos.Offset():]); size > 0 {
			pos += ast.Pos(size)
			continue
		}
		word := v.wordAt(pos, "")
		if word.From == pos && strings.HasPrefix(v.textOf(word), prefixOf(symbol)) {
			if found := v.lookUp(word); found != nil && (sameSymbol(found, symbol) || sameSymbol(found.Family, symbol)) {
				list = append(list, occurrence{span: word, halfTyped: true})
			}
		}
		pos = max(pos+1, word.To)
	}
	return list
}

// roleOf says whether a statement reads or writes a name. For a variable, it says what happens to its memory.
func roleOf(statement check.Statement, ref check.Ref) isa.Role {
	if _, ok := statement.Stmt.(*ast.Instruction); !ok {
		return 0
	}
	for access := range statement.Entry.Accesses() {
		if access.Stores && access.Operand == int(ref.Operand) && ref.Symbol != nil && ref.Symbol.Kind == check.KindVariable {
			return isa.RoleWritten
		}
	}
	return max(statement.Entry.Role(int(ref.Operand)), isa.RoleRead)
}
