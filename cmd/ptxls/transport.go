package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// serve answers one editor until it says "exit" or goes away. Messages are handled one by one, so that a request
// sees every edit before it. protocol.NewServer would not keep that order.
func serve(pipe io.ReadWriteCloser, s *server) error {
	conn := jsonrpc2.NewConn(forgivingStream{jsonrpc2.NewStream(pipe)}, jsonrpc2.WithCodec(codec{}))
	s.client = protocol.ClientDispatcher(conn)
	conn.Go(context.Background(), s.guarded(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)))
	defer s.closeAll()
	select {
	case err := <-s.exit:
		return err
	case <-conn.Done():
		if errors.Is(conn.Err(), io.EOF) {
			return nil
		}
		return conn.Err()
	}
}

// guarded keeps a failure in one handler from ending the connection.
func (s *server) guarded(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				result, err = nil, jsonrpc2.Errorf(jsonrpc2.InternalError, "%s failed: %v", request.Method(), cause)
			}
			if err != nil && !request.IsCall() {
				s.log(err) // a notification has no answer to carry it
				err = nil
			}
		}()
		if err := s.admits(request); err != nil || request.Method() == protocol.MethodCancelRequest {
			return nil, err // what could be cancelled has been answered by now
		}
		return handle(ctx, request)
	}
}

// admits refuses a request before "initialize" and after "shutdown".
func (s *server) admits(request *jsonrpc2.Request) error {
	switch method := request.Method(); {
	case method == protocol.MethodExit:
	case s.shutDown:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
	case !s.initialized && method != protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "initialize must come first")
	}
	return nil
}

func (s *server) log(err error) {
	// If the editor cannot be told, the connection is about to end.
	_ = s.client.LogMessage(context.Background(), &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: fmt.Sprint(err)})
}

// forgivingStream answers a message that is no JSON-RPC with an error, and reads on.
type forgivingStream struct{ jsonrpc2.Stream }

func (s forgivingStream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		message, size, err := s.Stream.Read(ctx)
		if !errors.Is(err, jsonrpc2.ErrParse) && !errors.Is(err, jsonrpc2.ErrInvalidRequest) {
			return message, size, err
		}
		if _, err := s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)); err != nil {
			return nil, 0, err
		}
	}
}

// codec knows the protocol's union types.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }
