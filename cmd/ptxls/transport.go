package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// exitTimeout is how long the requests that are still running may take after the editor's last message.
const exitTimeout = 5 * time.Second

// serve answers one editor until it says "exit" or goes away.
//
// Messages start in the order in which they arrive, so a request sees every edit before it. Once a request has
// found its version of the document, it goes on concurrently: see [server.snapshot].
func serve(pipe io.ReadWriteCloser, s *server) error {
	defer s.stop()
	stream := &messageStream{Stream: jsonrpc2.NewStream(pipe), server: s, ended: make(chan error)}
	conn := jsonrpc2.NewConn(stream, jsonrpc2.WithCodec(codec{}))
	s.client = protocol.ClientDispatcher(conn)
	handler := s.withRawDidOpen(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler))
	handler = protocol.CancelHandler(withCancellation(handler))
	conn.Go(context.Background(), s.withLifeCycle(handler))

	readErr := <-stream.ended
	answered := make(chan struct{})
	go func() {
		s.running.Wait()
		close(answered)
	}()
	select {
	case <-answered:
	case <-time.After(exitTimeout):
		return errors.New("the editor has gone, and a request was still running")
	}
	switch {
	case s.exited && !s.shutDown:
		return errors.New("told to exit without a shutdown")
	case errors.Is(readErr, io.EOF):
		return nil
	}
	return readErr
}

// withLifeCycle refuses messages before "initialize" and after "shutdown", and counts the running requests. It also
// turns a panic in a handler into an error, so that the connection survives it.
func (s *server) withLifeCycle(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				result, err = nil, jsonrpc2.Errorf(jsonrpc2.InternalError, "%s failed: %v", request.Method(), cause)
			}
			if err != nil && !request.IsCall() {
				// A notification has no response to carry the error. The protocol lets a server ignore unknown ones.
				if failure, _ := errors.AsType[*jsonrpc2.Error](err); failure == nil || failure.Code != jsonrpc2.MethodNotFound {
					s.log(err)
				}
				err = nil
			}
		}()
		switch method := request.Method(); {
		case method == protocol.MethodExit, method == protocol.MethodCancelRequest:
		case s.shutDown:
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
		case !s.initialized && method != protocol.MethodInitialize:
			return nil, jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "initialize must come first")
		case s.initialized && method == protocol.MethodInitialize:
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has already been initialized")
		}
		// The connection cancels ctx after it has sent the response, and then reuses the value for another request.
		// So only the channel is kept here, and the handler gets a context that does not depend on ctx.
		answered := ctx.Done()
		s.running.Go(func() { <-answered })
		return handle(context.WithoutCancel(ctx), request)
	}
}

// withCancellation answers a cancelled request with the protocol's error. A handler may therefore stop early and return
// a partial result, which is dropped here.
func withCancellation(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		result, err := handle(ctx, request)
		if request.IsCall() && ctx.Err() != nil {
			return nil, protocol.ErrRequestCancelled
		}
		return result, err
	}
}

// withRawDidOpen decodes the didOpen message itself, to get the URI exactly as the editor wrote it. The protocol
// package normalises each URI, but many editors compare URIs as strings, and would not recognise their document in an
// answer.
func (s *server) withRawDidOpen(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		if request.Method() != protocol.MethodTextDocumentDidOpen {
			return handle(ctx, request)
		}
		var params struct{ TextDocument openedText }
		if err := json.Unmarshal(request.Params(), &params); err != nil {
			return nil, err
		}
		return nil, s.didOpen(params.TextDocument)
	}
}

// log writes an error to the editor's log.
func (s *server) log(err error) {
	// If the editor cannot be told, the connection is about to end.
	_ = s.client.LogMessage(context.Background(), &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: fmt.Sprint(err)})
}

// messageStream reads the editor's messages up to "exit". It answers a malformed message with an error, and continues.
type messageStream struct {
	jsonrpc2.Stream
	server *server
	ended  chan error // gets the reason why there are no more messages
}

func (m *messageStream) Read(ctx context.Context) (message jsonrpc2.Message, size int64, err error) {
	defer func() {
		if err != nil {
			m.ended <- err
			<-m.server.ctx.Done() // once the connection sees the error it sends no more responses, so hold it back
		}
	}()
	for !m.server.exited {
		message, size, err = m.Stream.Read(ctx)
		if !errors.Is(err, jsonrpc2.ErrParse) && !errors.Is(err, jsonrpc2.ErrInvalidRequest) {
			return message, size, err
		}
		if _, err := m.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)); err != nil {
			return nil, 0, err
		}
	}
	return nil, 0, io.EOF
}

// codec encodes and decodes the protocol's union types.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }
