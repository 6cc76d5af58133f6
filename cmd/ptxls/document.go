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
	name    string  // of the file, for messages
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
	stopped chan struct{}
}

// snapshot is one version of a document, with the results that have been computed from it.
type snapshot struct {
	identity
	lines *lines

	// parsed holds the file, or nil until a request has parsed it. Taking the value locks out the other requests,
	// and unlike a mutex it lets them stop waiting when they are cancelled.
	parsed chan *file

	checked     chan struct{}             // is closed when the check has ended
	diagnostics atomic.Pointer[diag.List] // those of the check, and later those of lint too

	ctx     context.Context // ends with the next edit
	outdate context.CancelFunc
}

func isCUDA(name, language string) bool {
	if strings.EqualFold(path.Ext(name), ".ptx") {
		return false
	}
	return inline.IsCUDA(name) || slices.Contains([]string{"cuda", "cuda-cpp", "c", "cpp"}, language)
}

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
	next.ctx, next.outdate = context.WithCancel(doc.ctx)
	next.parsed <- nil
	if doc.current != nil {
		doc.current.outdate()
	}
	doc.current = next
	select {
	case <-doc.pending:
	default:
	}
	doc.pending <- next
}

// file parses the text unless another request has. It returns nil if ctx ends first. In a large file, each keystroke
// would otherwise leave a parse running whose request has been cancelled.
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
