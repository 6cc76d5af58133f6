package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

// editor speaks the protocol to a server, in plain JSON and with none of the server's own code.
type editor struct {
	testing.TB
	pipe      net.Conn
	answers   chan message
	published chan published
	logged    chan string
	ended     chan error

	id, version int
	uri, text   string
}

type message struct {
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  *struct {
		Code    int
		Message string
	}
}

// code returns the error code of an answer, or 0.
func (m message) code() int {
	if m.Error == nil {
		return 0
	}
	return m.Error.Code
}

type (
	object   = map[string]any
	position struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}
	span struct {
		Start position `json:"start"`
		End   position `json:"end"`
	}
	textEdit struct {
		Range   span
		NewText string
	}
	published struct {
		URI         string
		Version     int
		Diagnostics []struct {
			Range         span
			Severity      int
			Code, Message string

			RelatedInformation []struct{ Location location }
		}
	}
)

func connect(tb testing.TB, s *server) *editor {
	ours, theirs := net.Pipe()
	e := &editor{TB: tb, pipe: ours, answers: make(chan message, 16), published: make(chan published, 4096),
		logged: make(chan string, 16), ended: make(chan error, 1)}
	go func() { e.ended <- serve(theirs, s) }()
	go e.listen()
	tb.Cleanup(func() { ours.Close() })
	return e
}

// allCapabilities has every optional part of the protocol that the server can use.
var allCapabilities = json.RawMessage(`{"textDocument": {
	"hover": {"contentFormat": ["markdown", "plaintext"]},
	"signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": true}}},
	"documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
	"publishDiagnostics": {"relatedInformation": true},
	"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}, "isPreferredSupport": true},
	"rename": {"prepareSupport": true}
}}`)

// start returns an editor that has one document open.
func start(tb testing.TB, name, text string) *editor {
	return startWith(tb, allCapabilities, name, text)
}

func startWith(tb testing.TB, capabilities any, name, text string) *editor {
	e := connect(tb, newServer())
	e.call("initialize", object{"capabilities": capabilities}, nil)
	e.open("file:///project/"+name, text)
	return e
}

func (e *editor) open(uri, text string) {
	e.uri, e.text, e.version = uri, text, 1
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "languageId": "", "version": 1, "text": text}})
}

func (e *editor) listen() {
	reader := textproto.NewReader(bufio.NewReader(e.pipe))
	for {
		header, err := reader.ReadMIMEHeader()
		if err != nil {
			return
		}
		size, _ := strconv.Atoi(header.Get("Content-Length"))
		body := make([]byte, size)
		var m message
		if _, err := io.ReadFull(reader.R, body); err != nil || json.Unmarshal(body, &m) != nil {
			return
		}
		switch m.Method {
		case "":
			e.answers <- m
		case "window/logMessage":
			e.logged <- string(m.Params)
		case "textDocument/publishDiagnostics":
			var p published
			if json.Unmarshal(m.Params, &p) == nil {
				e.published <- p
			}
		}
	}
}

// receive fails a test that would otherwise hang.
func receive[T any](e *editor, from chan T) (value T) {
	e.Helper()
	select {
	case value = <-from:
	case <-time.After(time.Minute):
		e.Fatal("the server says nothing")
	}
	return value
}

func (e *editor) send(body string) {
	fmt.Fprintf(e.pipe, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func (e *editor) sendJSON(m object) {
	m["jsonrpc"] = "2.0"
	body, _ := json.Marshal(m)
	e.send(string(body))
}

func (e *editor) notify(method string, params any) {
	e.sendJSON(object{"method": method, "params": params})
}

func (e *editor) try(method string, params any) message {
	e.Helper()
	e.request(method, params)
	return receive(e, e.answers)
}

// request does not wait for the answer.
func (e *editor) request(method string, params any) (id int) {
	e.id++
	e.sendJSON(object{"id": e.id, "method": method, "params": params})
	return e.id
}

func (e *editor) call(method string, params, result any) {
	e.Helper()
	answer := e.try(method, params)
	if answer.Error != nil {
		e.Fatalf("%s: %s", method, answer.Error.Message)
	}
	if result != nil {
		if err := json.Unmarshal(answer.Result, result); err != nil {
			e.Fatalf("%s: %v in %s", method, err, answer.Result)
		}
	}
}

func (e *editor) document() object { return object{"textDocument": object{"uri": e.uri}} }

// at returns the parameters for a place, which is given as its surroundings with "‸" for the cursor.
func (e *editor) at(marked string, more ...any) object {
	e.Helper()
	params := e.document()
	params["position"] = e.position(e.find(marked))
	for i := 0; i < len(more); i += 2 {
		params[more[i].(string)] = more[i+1]
	}
	return params
}

func (e *editor) find(marked string) (offset int) {
	e.Helper()
	before, after, _ := strings.Cut(marked, "‸")
	start := strings.Index(e.text, before+after)
	if start < 0 {
		e.Fatalf("the text has no %q", marked)
	}
	return start + len(before)
}

func (e *editor) position(offset int) position { return positionIn(e.text, offset) }

func positionIn(text string, offset int) position {
	before := text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return position{strings.Count(before, "\n"), len(utf16.Encode([]rune(line)))}
}

func (e *editor) offset(at position) int {
	lines := strings.SplitAfter(e.text, "\n")
	return len(strings.Join(lines[:at.Line], "")) + len(string(utf16.Decode(utf16.Encode([]rune(lines[at.Line]))[:at.Character])))
}

func (e *editor) textOf(s span) string { return e.text[e.offset(s.Start):e.offset(s.End)] }

// replace edits the first place that has old, as typing does.
func (e *editor) replace(old, text string) {
	e.Helper()
	from := e.find("‸" + old)
	change := object{"range": span{e.position(from), e.position(from + len(old))}, "text": text}
	e.text, e.version = e.text[:from]+text+e.text[from+len(old):], e.version+1
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri, "version": e.version}, "contentChanges": []object{change}})
}

// edited returns the text as it would be after the edits.
func (e *editor) edited(edits []textEdit) string {
	text := e.text
	slices.SortFunc(edits, func(a, b textEdit) int { return e.offset(b.Range.Start) - e.offset(a.Range.Start) })
	for _, edit := range edits {
		text = text[:e.offset(edit.Range.Start)] + edit.NewText + text[e.offset(edit.Range.End):]
	}
	return text
}

// diagnostics waits for the next that are about the current version, and returns each as "code text".
func (e *editor) diagnostics() (list []string) {
	e.Helper()
	p := receive(e, e.published)
	for p.Version != e.version {
		p = receive(e, e.published)
	}
	for _, d := range p.Diagnostics {
		list = append(list, d.Code+" "+e.textOf(d.Range))
	}
	return list
}
