package main

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/parser"
)

// document is a text that the editor has open. A goroutine of its own publishes its diagnostics.
type document struct {
	uri      uri.URI
	isSource bool // of CUDA, not PTX
	current  *snapshot

	alive   context.Context
	stop    context.CancelFunc
	waiting chan *snapshot // holds the newest version until the goroutine is free
	stopped chan struct{}
}

// snapshot is one version of a document. What is worked out from it is kept with it, and goes with it.
type snapshot struct {
	version int32
	lines   *lines
	file    func() *file
	faults  func() report
	found   atomic.Pointer[report] // the faults and the warnings of lint, once that has run

	current  context.Context // ends with the next edit
	outdated context.CancelFunc
}

// file is a PTX text with its tree, which has Bad statements where the text is half typed.
type file struct {
	mapper
	uri      uri.URI
	isSource bool

	module                       *ast.Module
	names                        func() *check.Info // not needed for the errors, so worked out after them
	syntaxErrors, syntaxWarnings diag.List
}

func isSource(item protocol.TextDocumentItem) bool {
	extension := strings.ToLower(path.Ext(item.URI.Path()))
	return inline.IsCUDA(item.URI.Path()) ||
		extension != ".ptx" && slices.Contains([]string{"cuda", "cuda-cpp", "c", "cpp"}, string(item.LanguageID))
}

func (s *server) open(address uri.URI, isSource bool) *document {
	doc := &document{uri: address, isSource: isSource, waiting: make(chan *snapshot, 1), stopped: make(chan struct{})}
	doc.alive, doc.stop = context.WithCancel(s.alive)
	go func() {
		defer close(doc.stopped)
		s.keepPublishing(doc)
	}()
	return doc
}

// close waits until the document's diagnostics are withdrawn, so that this cannot undo those of a later opening.
func (doc *document) close() {
	doc.stop()
	<-doc.stopped
}

// update makes text the current version, and drops the work on the one before.
func (doc *document) update(version int32, text *lines) {
	next := &snapshot{version: version, lines: text}
	next.current, next.outdated = context.WithCancel(doc.alive)
	next.file = sync.OnceValue(func() *file { return doc.parse(text) })
	next.faults = sync.OnceValue(func() report { return doc.check(next) })
	if doc.current != nil {
		doc.current.outdated()
	}
	doc.current = next
	select {
	case <-doc.waiting:
	default:
	}
	doc.waiting <- next
}

func (doc *document) parse(text *lines) *file {
	if doc.isSource {
		text = newLines("")
	}
	f := &file{uri: doc.uri, isSource: doc.isSource}
	module, err := parser.ParseString(path.Base(doc.uri.Path()), text.text,
		parser.OnWarning(func(d *diag.Diagnostic) { f.syntaxWarnings = append(f.syntaxWarnings, d) }))
	f.syntaxErrors, _ = errors.AsType[diag.List](err)
	f.mapper, f.module = mapper{text, module.Source}, module
	f.names = sync.OnceValue(func() *check.Info { return check.Resolve(module) })
	return f
}
