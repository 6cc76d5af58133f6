package main

import (
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// server is the state of one connection. Only the goroutine that handles messages changes it.
type server struct {
	protocol.UnimplementedServer
	client protocol.Client

	initialized, shutDown bool
	exit                  chan error
	documents             map[uri.URI]*document

	// alive ends with the connection, and takes the work on all documents with it.
	alive    context.Context
	closeAll context.CancelFunc
}

func newServer() *server {
	s := &server{exit: make(chan error, 1), documents: map[uri.URI]*document{}}
	s.alive, s.closeAll = context.WithCancel(context.Background())
	return s
}

func (s *server) Initialize(context.Context, *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.initialized = true
	const yes = protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "ptxls"},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync:           &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental)},
			CompletionProvider:         &protocol.CompletionOptions{TriggerCharacters: []string{".", "%", "$", ":"}},
			SignatureHelpProvider:      &protocol.SignatureHelpOptions{TriggerCharacters: []string{" ", "\t", ","}},
			RenameProvider:             &protocol.RenameOptions{PrepareProvider: new(true)},
			SemanticTokensProvider:     &protocol.SemanticTokensOptions{Legend: legend(), Full: yes, Range: yes},
			CodeActionProvider:         yes,
			DefinitionProvider:         yes,
			DocumentFormattingProvider: yes,
			DocumentHighlightProvider:  yes,
			DocumentSymbolProvider:     yes,
			FoldingRangeProvider:       yes,
			HoverProvider:              yes,
			ReferencesProvider:         yes,
		},
	}, nil
}

func (s *server) Shutdown(context.Context) error {
	s.shutDown = true
	s.closeAll()
	return nil
}

func (s *server) Exit(context.Context) error {
	var err error
	if !s.shutDown {
		err = errors.New("told to exit without a shutdown")
	}
	select {
	case s.exit <- err:
	default: // it has been told before
	}
	return nil
}

func (s *server) DidOpen(_ context.Context, params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	if old := s.documents[item.URI]; old != nil {
		old.close()
	}
	doc := s.open(item.URI, isSource(item))
	s.documents[item.URI] = doc
	doc.update(item.Version, newLines(item.Text))
	return nil
}

func (s *server) DidChange(_ context.Context, params *protocol.DidChangeTextDocumentParams) error {
	doc, err := s.document(params.TextDocument.URI)
	if err != nil {
		return err
	}
	text := doc.current.lines
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangePartial:
			text = text.replace(change.Range, change.Text)
		case *protocol.TextDocumentContentChangeWholeDocument:
			text = newLines(change.Text)
		}
	}
	doc.update(params.TextDocument.Version, text)
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	doc, err := s.document(params.TextDocument.URI)
	if err == nil {
		doc.close()
		delete(s.documents, doc.uri)
	}
	return err
}

func (s *server) document(address uri.URI) (*document, error) {
	if doc := s.documents[address]; doc != nil {
		return doc, nil
	}
	return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%s is not open", address)
}

// file returns the current text of a PTX document with its tree. A CUDA source counts as an empty module.
func (s *server) file(id protocol.TextDocumentIdentifier) (*file, error) {
	doc, err := s.document(id.URI)
	if err != nil {
		return nil, err
	}
	return doc.current.file(), nil
}

// at is [server.file] for a request about one place.
func (s *server) at(params protocol.TextDocumentPositionParams) (*cursor, error) {
	f, err := s.file(params.TextDocument)
	if err != nil {
		return nil, err
	}
	return f.cursorAt(f.pos(params.Position)), nil
}
