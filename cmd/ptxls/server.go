package main

import (
	"context"
	"path"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/cmd/internal/reference"
)

// server is the state of one connection. Its fields change only in the part of a handler that runs in the order of the
// messages, never after [server.snapshot].
type server struct {
	protocol.UnimplementedServer
	client   protocol.Client
	supports clientSupport

	initialized, shutDown, exited bool

	running sync.WaitGroup // counts the requests that have not been answered

	mutex     sync.Mutex            // guards documents
	documents map[uri.URI]*document // by normalised URI

	// ctx ends with the connection, which stops the background work on all documents.
	ctx  context.Context
	stop context.CancelFunc
}

func newServer() *server {
	s := &server{documents: map[uri.URI]*document{}}
	s.ctx, s.stop = context.WithCancel(context.Background())
	return s
}

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.initialized = true
	s.supports = clientSupportOf(params.Capabilities)
	return &protocol.InitializeResult{
		ServerInfo:   protocol.ServerInfo{Name: "ptxls", Version: protocol.NewOptional(reference.BuildVersion())},
		Capabilities: serverCapabilities(s.supports),
	}, nil
}

func (s *server) Shutdown(context.Context) error {
	s.shutDown = true
	return nil
}

func (s *server) Exit(context.Context) error {
	s.exited = true
	return nil
}

// openedText is the protocol's TextDocumentItem, with the URI as the editor spelt it.
type openedText struct {
	URI, LanguageID, Text string
	Version               int32
}

func (s *server) didOpen(item openedText) error {
	normalised, err := uri.Parse(item.URI)
	if err != nil {
		return err
	}
	if old, err := s.document(normalised); err == nil {
		old.close()
	}
	name := path.Base(normalised.Path())
	doc := s.open(identity{uri: uri.URI(item.URI), name: name, isCUDA: isCUDA(name, item.LanguageID)})
	doc.update(item.Version, newLines(item.Text))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.documents[normalised] = doc
	return nil
}

func (s *server) DidChange(_ context.Context, params *protocol.DidChangeTextDocumentParams) error {
	doc, err := s.document(params.TextDocument.URI)
	if err != nil {
		return err
	}
	doc.update(params.TextDocument.Version, doc.current.lines.apply(params.ContentChanges))
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	doc, err := s.document(params.TextDocument.URI)
	if err != nil {
		return err
	}
	doc.close()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.documents, params.TextDocument.URI)
	return nil
}

// document returns an open document.
func (s *server) document(normalised uri.URI) (*document, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if doc := s.documents[normalised]; doc != nil {
		return doc, nil
	}
	return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%s is not open", normalised)
}

// snapshot returns the current version of a document, and lets the connection go on to the next message.
// The rest of the request runs concurrently, so it holds up no edit and can be cancelled. A request calls this once.
func (s *server) snapshot(ctx context.Context, id protocol.TextDocumentIdentifier) (*snapshot, error) {
	doc, err := s.document(id.URI)
	if err != nil {
		return nil, err
	}
	current := doc.current
	jsonrpc2.Async(ctx)
	return current, nil
}

// file is [server.snapshot] for a request that needs the syntax tree. It returns nil if the request is cancelled,
// and for a CUDA source, where such requests are left to the editor's C++ server.
func (s *server) file(ctx context.Context, id protocol.TextDocumentIdentifier) (*file, error) {
	snap, err := s.snapshot(ctx, id)
	if err != nil || snap.isCUDA {
		return nil, err
	}
	return snap.file(ctx), nil
}

// cursor is [server.file] for a request about one position.
func (s *server) cursor(ctx context.Context, params protocol.TextDocumentPositionParams) (*cursor, error) {
	f, err := s.file(ctx, params.TextDocument)
	if f == nil {
		return nil, err
	}
	return f.cursorAt(f.pos(params.Position)), nil
}
