package main

import (
	"context"
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
)

// identity names a document and one of its versions.
type identity struct {
	uri     uri.URI // as the editor spelt it
	name    string  // the file's name, for messages
	isCUDA  bool    // it is C or C++, which may have inline assembly
	version int32
}

// document is a text that the editor has open. A goroutine of its own publishes its diagnostics.
type document struct {
	identity
	current *snapshot

	ctx     context.Context // ends when the document is closed
	stop    context.CancelFunc
	pending chan *snapshot // holds the newest version until the goroutine is free
	stopped chan struct{}  // is closed when the goroutine has ended
}

// snapshot is one version of a document, with the results that have been computed from it.
type snapshot struct {
	identity
	lines *lines

	// parsed holds the parsed file, or nil until a request has parsed it. The channel acts as a lock, which a request
	// holds while it has taken the value out. Unlike a mutex, it lets a cancelled request stop waiting.
	parsed chan *file

	checked     chan struct{}             // is closed when the check has ended
	diagnostics atomic.Pointer[diag.List] // those of the check, and later those of lint too

	ctx    context.Context // ends with the next edit
	cancel context.CancelFunc
}

// isCUDA decides from a file's name and the editor's name for its language whether it is C or C++.
func isCUDA(name, language string) bool {
	if strings.EqualFold(path.Ext(name), ".ptx") {
		return false
	}
	return inline.IsCUDA(name) || slices.Contains([]string{"cuda", "cuda-cpp", "c", "cpp"}, language)
}

// open returns a new document, and starts the goroutine that publishes its diagnostics.
func (s *server) open(id identity) *document {
	doc := &document{identity: id, pending: make(chan *snapshot, 1), stopped: make(chan struct{})}
	doc.ctx, doc.stop = context.WithCancel(s.ctx)
	go func() {
		defer close(doc.stopped)
		s.keepPublishing(doc)
	}()
	return doc
}

// close waits until the document's diagnostics are withdrawn. Otherwise, if the editor opened it again at once,
// the withdrawal could erase the new ones.
func (doc *document) close() {
	doc.stop()
	<-doc.stopped
}

// update makes text the current version, and cancels the check and lint of the version before.
func (doc *document) update(version int32, text *lines) {
	next := &snapshot{identity: doc.identity, lines: text, parsed: make(chan *file, 1), checked: make(chan struct{})}
	next.version = version
	next.ctx, next.cancel = context.WithCancel(doc.ctx)
	next.parsed <- nil
	if doc.current != nil {
		doc.current.cancel()
	}
	doc.current = next
	select {
	case <-doc.pending: // drop an older version that has not been checked yet
	default:
	}
	doc.pending <- next
}

// file returns the parsed text, and parses it if no other request has. It returns nil as soon as ctx ends. In a large
// file, each keystroke would otherwise leave a parse running for a cancelled request.
func (snap *snapshot) file(ctx context.Context) (f *file) {
	select {
	case f = <-snap.parsed:
	case <-ctx.Done():
		return nil
	}
	defer func() { snap.parsed <- f }()
	if f == nil {
		f = parseFile(ctx, snap.identity, snap.lines)
	}
	return f
}
