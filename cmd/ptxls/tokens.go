package main

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The kinds of token, and the flags that a token may have, in the order of the legend.
const (
	keywordToken = iota
	modifierToken
	typeToken
	variableToken
	parameterToken
	functionToken
	labelToken
	numberToken
	stringToken
	commentToken
)

const (
	declarationFlag = 1 << iota
	modificationFlag
	builtInFlag
)

func legend() protocol.SemanticTokensLegend {
	return protocol.SemanticTokensLegend{
		TokenTypes:     []string{"keyword", "modifier", "type", "variable", "parameter", "function", "label", "number", "string", "comment"},
		TokenModifiers: []string{"declaration", "modification", "defaultLibrary"},
	}
}

type semanticToken struct {
	ast.Span
	kind, flags uint32
}

func (s *server) SemanticTokensFull(ctx context.Context, params *protocol.SemanticTokensParams) (*protocol.SemanticTokens, error) {
	f, err := s.file(ctx, params.TextDocument)
	if f == nil {
		return nil, err
	}
	return f.encode(f.tokens(ctx, f.whole())), nil
}

func (s *server) SemanticTokensRange(ctx context.Context, params *protocol.SemanticTokensRangeParams) (*protocol.SemanticTokens, error) {
	f, err := s.file(ctx, params.TextDocument)
	if f == nil {
		return nil, err
	}
	from := f.pos(protocol.Position{Line: params.Range.Start.Line})
	return f.encode(f.tokens(ctx, ast.Span{From: from, To: max(from, f.pos(params.Range.End))})), nil
}

// tokens yields the tokens that overlap a span, in order.
func (f *file) tokens(ctx context.Context, span ast.Span) iter.Seq[semanticToken] {
	return func(yield func(semanticToken) bool) {
		for v := range f.views(ctx, span) {
			for _, t := range v.tokensIn(ast.Span{From: max(span.From, v.chunk.From), To: min(span.To, v.chunk.To)}) {
				if !yield(t) {
					return
				}
			}
		}
	}
}

// tokensIn returns the tokens of a span in order. Names, literals and comments come from the tree. The words that start
// with a dot are found in the text between those, so that they are coloured in a half-typed statement too.
func (v *view) tokensIn(within ast.Span) (tokens []semanticToken) {
	known := slices.Concat(v.nameTokens(within), v.literalTokens(within))
	known = slices.DeleteFunc(known, func(t semanticToken) bool { return !overlap(t.Span, within) })
	slices.SortFunc(known, func(a, b semanticToken) int { return cmp.Compare(a.From, b.From) })
	done := within.From
	for i, t := range known {
		if t.From >= done || i == 0 {
			tokens = append(v.appendDotted(tokens, ast.Span{From: min(done, t.From), To: t.From}), t)
			done = t.To
		}
	}
	return v.appendDotted(tokens, ast.Span{From: done, To: max(done, within.To)})
}

func (v *view) nameTokens(within ast.Span) (tokens []semanticToken) {
	for unit := range v.units() {
		for _, statement := range unit.Statements {
			for _, ref := range statement.Refs {
				if ref.Symbol != nil && overlap(ref.Name.Span, within) {
					tokens = append(tokens, nameToken(statement, ref))
				}
			}
		}
	}
	return tokens
}

func nameToken(statement check.Statement, ref check.Ref) semanticToken {
	t := semanticToken{Span: ref.Name.Span, kind: labelToken}
	switch kind := ref.Symbol.Kind; {
	case ref.Symbol.IsParameter() || ref.Symbol.IsResult():
		t.kind = parameterToken
	case kind == check.KindRegister || kind == check.KindVariable:
		t.kind = variableToken
	case kind == check.KindSpecial:
		t.kind, t.flags = variableToken, builtInFlag
	case kind == check.KindFunction:
		t.kind = functionToken
	}
	if ref.Declares {
		t.flags |= declarationFlag
	}
	if roleOf(statement, ref)&isa.RoleWritten != 0 {
		t.flags |= modificationFlag
	}
	return t
}

// literalTokens returns the literals, the comments and the names of instructions.
func (v *view) literalTokens(within ast.Span) (tokens []semanticToken) {
	add := func(span ast.Span, kind uint32) { tokens = append(tokens, semanticToken{Span: span, kind: kind}) }
	addComments := func(lists ...[]ast.Comment) {
		for _, comment := range slices.Concat(lists...) {
			add(comment.Span, commentToken)
		}
	}
	addComments(v.module.Tail)
	ast.Inspect(v.module, func(node ast.Node) bool {
		if stmt, ok := node.(ast.Stmt); ok && stmt.Base().Trivia != nil {
			trivia := stmt.Base().Trivia
			addComments(trivia.Before, trivia.Within().Comments, trivia.After)
		}
		if node != ast.Node(v.module) && !overlap(ast.SpanOf(node), within) {
			return false
		}
		switch n := node.(type) {
		case *ast.Block:
			addComments(n.Head, n.Tail)
		case *ast.Instruction:
			add(v.nameOf(n), keywordToken)
		case *ast.IntLit, *ast.FloatLit, *ast.IntRun:
			add(ast.SpanOf(n), numberToken)
		case *ast.StringLit:
			add(n.Span, stringToken)
		}
		return true
	})
	return tokens
}

// nameOf returns the span of an instruction's name.
func (f *file) nameOf(in *ast.Instruction) ast.Span {
	span, name := in.Span, string(in.Op())
	if in.Guard != nil {
		span.From = in.Guard.To
	}
	span.From += ast.Pos(max(0, strings.Index(f.textOf(span), name)))
	span.To = min(span.To, span.From+ast.Pos(len(name)))
	return span
}

// appendDotted adds the words of a span that start with a dot.
func (f *file) appendDotted(tokens []semanticToken, span ast.Span) []semanticToken {
	for span.From < span.To {
		dot := strings.IndexByte(f.textOf(span), '.')
		if dot < 0 {
			break
		}
		word := f.dottedWordAt(span.From + ast.Pos(dot))
		word.To = min(word.To, span.To)
		kind, text := uint32(modifierToken), f.textOf(word)
		if isa.Modifier(text).IsType() {
			kind = typeToken
		} else if _, isDirective := isa.LookupDirective(text); isDirective || isa.Modifier(text).IsSpace() {
			kind = keywordToken
		}
		if len(text) > 1 {
			tokens = append(tokens, semanticToken{Span: word, kind: kind})
		}
		span.From = word.To
	}
	return tokens
}

// encode converts tokens to the protocol's form, in which each position is relative to the previous token. It splits a
// token that spans several lines, which the protocol does not allow.
func (f *file) encode(tokens iter.Seq[semanticToken]) *protocol.SemanticTokens {
	data := []uint32{}
	starts := f.starts()
	line := 0
	previousLine, previousStart := 0, 0 // of the last token in data
	for t := range tokens {
		for from, to := f.savedOffset(t.From), f.savedOffset(t.To); from < to; {
			for line+1 < len(starts) && starts[line+1] <= from {
				line++
			}
			end := to
			if line+1 < len(starts) {
				end = min(to, starts[line+1])
			}
			if piece := strings.TrimRight(f.text[from:end], "\r\n"); piece != "" {
				column := f.units(max(previousStart, starts[line]), from)
				data = append(data, uint32(line-previousLine), column, f.units(from, from+len(piece)), t.kind, t.flags)
				previousLine, previousStart = line, from
			}
			from = end
		}
	}
	return &protocol.SemanticTokens{Data: data}
}
