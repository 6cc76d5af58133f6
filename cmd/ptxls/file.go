package main

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sort"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/parser"
)

// file is a parsed PTX text. Its tree has Bad statements where the text is half typed.
//
// A whole tree with its names takes some 25 times the memory of its text, so a file keeps only a skeleton: the
// module without the bodies of its functions and sections. The text is divided into chunks between statements, and
// a request parses the bodies of one chunk at a time into a [view]. Most files are a single chunk.
type file struct {
	identity
	mapper

	skeleton     *ast.Module // the module without its bodies
	chunks       []ast.Span  // in order; together they cover the text
	syntaxErrors []ast.Span

	mutex    sync.Mutex
	lastView *view // a cache, since the next request is usually near the last
}

// view is the module with the bodies of one chunk.
type view struct {
	*file
	chunk  ast.Span
	module *ast.Module
	names  func() *check.Info // resolves the module on the first call
}

// minChunkSize is the minimum size of the bodies in a chunk, in bytes. The last chunk may be smaller.
const minChunkSize = 128 << 10

// stream parses a version of the document as the commands do: leniently if its .version is newer than the grammar.
func (id identity) stream(text *lines, options ...parser.Option) *parser.Stream {
	return parser.StreamString(id.name, text.text, newer.ParserOptions(text.text, options...)...)
}

// parseFile parses a text, and keeps its skeleton. It returns nil if ctx ends.
func parseFile(ctx context.Context, id identity, text *lines) *file {
	stream := id.stream(text)
	f := &file{identity: id, mapper: mapper{text, stream.Source()}, skeleton: &ast.Module{Source: stream.Source()}}
	for stmt := range stream.Statements() {
		if ctx.Err() != nil {
			return nil
		}
		f.skeleton.Stmts = append(f.skeleton.Stmts, stmt)
		if body := astutil.Body(stmt); body != nil {
			prototypes := prototypesIn(body)
			stream.Release()
			body.Head, body.Stmts, body.Tail = nil, prototypes, nil
		}
	}
	f.skeleton.Tail = stream.Tail()
	f.chunks = chunksOf(f.skeleton.Stmts, f.whole())

	list, _ := errors.AsType[diag.List](stream.Err())
	for _, d := range list {
		f.syntaxErrors = append(f.syntaxErrors, d.Span)
	}
	if len(list) >= diag.DefaultMaxErrors {
		f.syntaxErrors[len(list)-1].To = f.whole().To // the parser reports no more, so the rest of the text may have errors too
	}
	return f
}

// prototypesIn copies the functions that a body declares. The skeleton needs them, as they belong to module scope.
func prototypesIn(body *ast.Block) (prototypes []ast.Stmt) {
	for _, stmt := range body.Stmts {
		switch stmt := stmt.(type) {
		case *ast.Function:
			prototypes = append(prototypes, ast.Clone(stmt))
		case *ast.Block:
			prototypes = append(prototypes, prototypesIn(stmt)...)
		}
	}
	return prototypes
}

// chunksOf divides a text into chunks. Each view resolves the names of the whole skeleton again. A chunk is therefore
// made at least as large as the skeleton, so that a request which visits every chunk takes linear time.
func chunksOf(stmts []ast.Stmt, whole ast.Span) []ast.Span {
	bodySize := func(stmt ast.Stmt) ast.Pos {
		if body := astutil.Body(stmt); body != nil {
			return body.To - body.From
		}
		return 0
	}
	var skeletonSize ast.Pos
	for _, stmt := range stmts {
		skeletonSize += stmt.End() - stmt.Pos() - bodySize(stmt)
	}
	chunks := []ast.Span{whole}
	var size ast.Pos
	for _, stmt := range stmts {
		if size >= max(minChunkSize, skeletonSize) {
			chunks[len(chunks)-1].To = stmt.Pos()
			chunks = append(chunks, ast.Span{From: stmt.Pos(), To: whole.To})
			size = 0
		}
		size += bodySize(stmt)
	}
	return chunks
}

// whole returns the span of all the text.
func (f *file) whole() ast.Span { return ast.Span{From: posAt(0), To: posAt(len(f.source.Text))} }

// viewAt returns the view of the chunk that holds pos.
func (f *file) viewAt(pos ast.Pos) *view {
	chunk := f.chunks[sort.Search(len(f.chunks)-1, func(i int) bool { return pos < f.chunks[i].To })]
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.lastView == nil || f.lastView.chunk != chunk {
		f.lastView = nil // so that its memory can be collected during the parse
		module := *f.skeleton
		module.Stmts = slices.Clone(module.Stmts)
		f.restoreBodies(&module, func(stmt ast.Stmt) bool { return startsIn(stmt, chunk) })
		f.lastView = &view{f, chunk, &module, sync.OnceValue(func() *check.Info { return check.Resolve(&module) })}
	}
	return f.lastView
}

// views yields the view of each chunk that overlaps span. It stops early if ctx ends.
func (f *file) views(ctx context.Context, span ast.Span) iter.Seq[*view] {
	return func(yield func(*view) bool) {
		for _, chunk := range f.chunks {
			if ctx.Err() != nil || overlap(chunk, span) && !yield(f.viewAt(chunk.From)) {
				return
			}
		}
	}
}

// restoreBodies replaces some functions and sections in a copy of the skeleton with complete ones.
func (f *file) restoreBodies(module *ast.Module, wanted func(ast.Stmt) bool) {
	rereader := grammar.NewRereader(f.source, grammar.Config{Lenient: newer.Version(f.text) != 0})
	for i, stmt := range module.Stmts {
		if astutil.Body(stmt) != nil && wanted(stmt) {
			module.Stmts[i] = rereader.Statement(stmt.Pos())
			module.Stmts[i].Base().Trivia = stmt.Base().Trivia // the rereader starts below the comments above it
		}
	}
}

// statements yields the statements of module scope that are in the view's chunk.
func (v *view) statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		for _, stmt := range v.module.Stmts {
			if startsIn(stmt, v.chunk) && !yield(stmt) {
				return
			}
		}
	}
}

// units is [view.statements] with the names resolved.
func (v *view) units() iter.Seq[*check.Unit] {
	return func(yield func(*check.Unit) bool) {
		for unit := range v.names().Units() {
			if startsIn(unit.Stmt, v.chunk) && !yield(unit) {
				return
			}
		}
	}
}

func startsIn(node ast.Node, span ast.Span) bool {
	return span.From <= node.Pos() && node.Pos() < span.To
}

func overlap(a, b ast.Span) bool { return a.From < b.To && b.From < a.To }

// touches reports whether pos is in span or directly after it, which is where the cursor is when a word has just been
// typed.
func touches(span ast.Span, pos ast.Pos) bool { return span.From <= pos && pos <= span.To }
