package main

import (
	"context"
	"iter"
	"path/filepath"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

func (s *server) Definition(_ context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	c, err := s.at(params.TextDocumentPositionParams)
	if err != nil {
		return nil, err
	}
	if loc, ok := c.stmt.(*ast.Loc); ok && touches(loc.Span, c.pos) {
		return c.sourceLine(loc), nil
	}
	symbol, _ := c.symbol()
	if symbol == nil || symbol.Ident == nil {
		return nil, nil
	}
	return &protocol.Location{URI: c.uri, Range: c.rangeOf(symbol.Ident.Span)}, nil
}

// sourceLine returns the place that a .loc names, or with the cursor on its inlined_at, that place.
func (c *cursor) sourceLine(loc *ast.Loc) protocol.DefinitionResult {
	at := loc.Location
	if loc.Inlined != nil && touches(loc.Inlined.Span, c.pos) {
		at = loc.Inlined.At
	}
	for _, stmt := range c.module.Stmts {
		if file, ok := stmt.(*ast.File); ok && file.Index == at.File && at.Line > 0 {
			path := lineinfo.FilesOf(c.module).Name(at.File)
			if !filepath.IsAbs(path) {
				path = filepath.Join(filepath.Dir(c.uri.FsPath()), path)
			}
			start := protocol.Position{Line: at.Line - 1, Character: max(at.Column, 1) - 1}
			return &protocol.Location{URI: uri.File(path), Range: protocol.Range{Start: start, End: start}}
		}
	}
	return nil
}

func (s *server) References(_ context.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	c, err := s.at(params.TextDocumentPositionParams)
	if err != nil {
		return nil, err
	}
	var locations []protocol.Location
	symbol, _ := c.symbol()
	for use := range c.occurrences(symbol) {
		if !use.declares || params.Context.IncludeDeclaration {
			locations = append(locations, protocol.Location{URI: c.uri, Range: c.rangeOf(use.span)})
		}
	}
	return locations, nil
}

func (s *server) DocumentHighlight(_ context.Context, params *protocol.DocumentHighlightParams) ([]protocol.DocumentHighlight, error) {
	c, err := s.at(params.TextDocumentPositionParams)
	if err != nil {
		return nil, err
	}
	var highlights []protocol.DocumentHighlight
	symbol, _ := c.symbol()
	for use := range c.occurrences(symbol) {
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
	span     ast.Span
	declares bool
	role     isa.Role // 0 outside instructions
	inTree   bool     // and not in a statement that is half typed
}

// occurrences yields those of symbol, which may be nil. A family's are those of all its members, and a member's
// include the declaration of its family.
func (f *file) occurrences(symbol *check.Symbol) iter.Seq[occurrence] {
	return func(yield func(occurrence) bool) {
		for unit := range f.names().Units() {
			if symbol == nil || symbol.Owner != nil && ast.Stmt(symbol.Owner) != unit.Stmt {
				continue
			}
			for _, statement := range unit.Statements {
				for _, use := range f.occurrencesIn(statement, symbol) {
					if !yield(use) {
						return
					}
				}
			}
		}
	}
}

func (f *file) occurrencesIn(statement check.Statement, symbol *check.Symbol) (list []occurrence) {
	if bad, ok := statement.Stmt.(*ast.Bad); ok {
		return f.occurrencesInText(bad.Span, symbol)
	}
	for _, ref := range statement.Refs {
		isMember := symbol.Family != nil && ref.Symbol == symbol.Family && (ref.Declares || uint64(ref.Member) == symbol.Index)
		if ref.Symbol == symbol || isMember {
			list = append(list, occurrence{ref.Name.Span, ref.Declares, roleOf(statement, ref), true})
		}
	}
	return list
}

func (f *file) occurrencesInText(text ast.Span, symbol *check.Symbol) (list []occurrence) {
	for text.From < text.To {
		i := strings.Index(f.textOf(text), symbol.Name)
		if i < 0 {
			break
		}
		word := (&cursor{file: f, pos: text.From + ast.Pos(i)}).word("")
		found := f.names().At(word.From).Lookup(f.textOf(word))
		if found != nil && (found == symbol || found.Family == symbol) && !f.isModifier(word) {
			list = append(list, occurrence{span: word})
		}
		text.From = word.To
	}
	return list
}

// roleOf says whether a statement reads or writes a name. For a variable, that is about its memory.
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
