package main

import (
	"context"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (s *server) DocumentSymbol(_ context.Context, params *protocol.DocumentSymbolParams) (protocol.DocumentSymbolResult, error) {
	f, err := s.file(params.TextDocument)
	if err != nil {
		return nil, err
	}
	return protocol.DocumentSymbolSlice(f.symbolsBelow(f.module)), nil
}

// symbolsBelow returns the functions, sections, variables and labels that root holds. Registers are too many.
func (f *file) symbolsBelow(root ast.Node) []protocol.DocumentSymbol {
	symbols := []protocol.DocumentSymbol{}
	add := func(name *ast.Ident, whole ast.Span, kind protocol.SymbolKind, detail string, children []protocol.DocumentSymbol) {
		symbols = append(symbols, protocol.DocumentSymbol{
			Name: analysis.ShortName(name.Name), Detail: &detail, Kind: kind,
			Range: f.rangeOf(whole), SelectionRange: f.rangeOf(name.Span), Children: children,
		})
	}
	ast.Inspect(root, func(node ast.Node) bool {
		if node == root {
			return true
		}
		switch n := node.(type) {
		case *ast.Function:
			detail := ".func"
			if n.Kernel {
				detail = ".entry"
			}
			add(n.Name, n.Span, protocol.SymbolKindFunction, detail, f.symbolsBelow(n))
		case *ast.Section:
			add(n.Name, n.Span, protocol.SymbolKindNamespace, ".section", nil)
		case *ast.Label:
			add(n.Name, n.Span, protocol.SymbolKindKey, "label", nil)
		case *ast.Declaration:
			for i := 0; i < len(n.Variables) && n.Space != isa.Reg; i++ {
				add(n.Variables[i].Name, n.Variables[i].Span, protocol.SymbolKindVariable, string(n.Space)+" "+string(n.Type), nil)
			}
		case *ast.Block, *ast.ParamList:
			return true
		}
		return false
	})
	return symbols
}

func (s *server) FoldingRanges(_ context.Context, params *protocol.FoldingRangeParams) ([]protocol.FoldingRange, error) {
	f, err := s.file(params.TextDocument)
	if err != nil {
		return nil, err
	}
	var folds []protocol.FoldingRange
	ast.Inspect(f.module, func(node ast.Node) bool {
		switch node.(type) {
		case *ast.Instruction:
			return false
		case *ast.Block, *ast.ParamList, *ast.InitList:
			// The line of the closing bracket stays in sight.
			if at := f.rangeOf(ast.SpanOf(node)); at.End.Line > at.Start.Line+1 {
				folds = append(folds, protocol.FoldingRange{StartLine: at.Start.Line, EndLine: at.End.Line - 1})
			}
		}
		return true
	})
	return append(folds, f.commentFolds()...), nil
}

// commentFolds folds each long comment, and each run of comments on lines of their own.
func (f *file) commentFolds() (folds []protocol.FoldingRange) {
	ast.Inspect(f.module, func(node ast.Node) bool {
		for _, comments := range commentsAbove(node) {
			at := f.rangeOf(ast.Span{From: comments[0].From, To: comments[len(comments)-1].To})
			if at.End.Line > at.Start.Line {
				folds = append(folds, protocol.FoldingRange{StartLine: at.Start.Line, EndLine: at.End.Line, Kind: protocol.FoldingRangeKindComment})
			}
		}
		_, isInstruction := node.(*ast.Instruction)
		return !isInstruction
	})
	return folds
}

// commentsAbove returns the comments above a statement, in runs that empty lines set apart.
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
