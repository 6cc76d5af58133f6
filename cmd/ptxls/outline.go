package main

import (
	"cmp"
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (s *server) DocumentSymbol(ctx context.Context, params *protocol.DocumentSymbolParams) (protocol.DocumentSymbolResult, error) {
	f, err := s.file(ctx, params.TextDocument)
	if f == nil {
		return nil, err
	}
	symbols := protocol.DocumentSymbolSlice{}
	for v := range f.views(ctx, f.whole()) {
		for stmt := range v.statements() {
			symbols = append(symbols, f.symbolsOf(stmt)...)
		}
	}
	if !s.supports.nestedSymbols {
		return f.appendFlattened(protocol.SymbolInformationSlice{}, symbols, nil), nil
	}
	return symbols, nil
}

// symbolsOf returns the functions, sections, variables and labels of a statement. It leaves out registers, of which
// there are too many.
func (f *file) symbolsOf(stmt ast.Stmt) (symbols []protocol.DocumentSymbol) {
	add := func(name *ast.Ident, whole ast.Span, kind protocol.SymbolKind, detail string, children []protocol.DocumentSymbol) {
		if isMissing(name) { // the protocol forbids a symbol without a name
			symbols = append(symbols, children...)
			return
		}
		symbols = append(symbols, protocol.DocumentSymbol{
			Name: analysis.ShortName(name.Name), Detail: &detail, Kind: kind,
			Range: f.rangeOf(whole), SelectionRange: f.rangeOf(name.Span), Children: children,
		})
	}
	switch stmt := stmt.(type) {
	case *ast.Function:
		var children []protocol.DocumentSymbol
		for _, decl := range slices.Concat(stmt.Results.All(), stmt.Params.All()) {
			children = append(children, f.symbolsOf(decl)...)
		}
		if stmt.Body != nil {
			children = append(children, f.symbolsOf(stmt.Body)...)
		}
		detail := ".func"
		if stmt.Kernel {
			detail = ".entry"
		}
		add(stmt.Name, stmt.Span, protocol.SymbolKindFunction, detail, children)
	case *ast.Section:
		add(stmt.Name, stmt.Span, protocol.SymbolKindNamespace, ".section", nil)
	case *ast.Label:
		add(stmt.Name, stmt.Span, protocol.SymbolKindConstant, "label", nil)
	case *ast.Declaration:
		if stmt.Space == isa.Reg {
			break
		}
		for _, v := range stmt.Variables {
			add(v.Name, v.Span, protocol.SymbolKindVariable, string(stmt.Space)+" "+string(stmt.Type), nil)
		}
	case *ast.Block:
		for _, inner := range stmt.Stmts {
			symbols = append(symbols, f.symbolsOf(inner)...)
		}
	}
	return symbols
}

// appendFlattened converts a tree of symbols for an editor that takes only a list.
func (f *file) appendFlattened(list protocol.SymbolInformationSlice, symbols []protocol.DocumentSymbol, parent *string) protocol.SymbolInformationSlice {
	for _, symbol := range symbols {
		list = append(list, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: symbol.Name, Kind: symbol.Kind, ContainerName: parent},
			Location:              protocol.Location{URI: f.uri, Range: symbol.Range},
		})
		list = f.appendFlattened(list, symbol.Children, &symbol.Name)
	}
	return list
}

func (s *server) FoldingRanges(ctx context.Context, params *protocol.FoldingRangeParams) ([]protocol.FoldingRange, error) {
	f, err := s.file(ctx, params.TextDocument)
	if f == nil {
		return nil, err
	}
	var folds []protocol.FoldingRange
	for v := range f.views(ctx, f.whole()) {
		for stmt := range v.statements() {
			folds = append(folds, f.foldsOf(stmt)...)
		}
	}
	if limit := s.supports.maxFolds; limit != nil && len(folds) > int(*limit) {
		// The longest are the most useful: they are the functions.
		slices.SortStableFunc(folds, func(a, b protocol.FoldingRange) int { return cmp.Compare(b.EndLine-b.StartLine, a.EndLine-a.StartLine) })
		folds = folds[:*limit]
	}
	return folds, nil
}

// foldsOf folds the brackets of a statement, each long comment, and each run of comments on lines of their own.
func (f *file) foldsOf(stmt ast.Stmt) (folds []protocol.FoldingRange) {
	ast.Inspect(stmt, func(node ast.Node) bool {
		for _, comments := range commentsAbove(node) {
			at := f.rangeOf(ast.Span{From: comments[0].From, To: comments[len(comments)-1].To})
			if at.End.Line > at.Start.Line {
				folds = append(folds, protocol.FoldingRange{StartLine: at.Start.Line, EndLine: at.End.Line, Kind: protocol.FoldingRangeKindComment})
			}
		}
		switch node.(type) {
		case *ast.Instruction:
			return false
		case *ast.Block, *ast.ParamList, *ast.InitList:
			// The line of the closing bracket stays visible.
			if at := f.rangeOf(ast.SpanOf(node)); at.End.Line > at.Start.Line+1 {
				folds = append(folds, protocol.FoldingRange{StartLine: at.Start.Line, EndLine: at.End.Line - 1})
			}
		}
		return true
	})
	return folds
}

// commentsAbove returns the comments above a statement, in groups that are separated by empty lines.
func commentsAbove(node ast.Node) (runs [][]ast.Comment) {
	stmt, ok := node.(ast.Stmt)
	if !ok || stmt.Base().Trivia == nil {
		return nil
	}
	for i, comment := range stmt.Base().Trivia.Before {
		if i == 0 || comment.BlankBefore {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], comment)
	}
	return runs
}
