package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

func TestTheServerOutlivesBadMessages(t *testing.T) {
	e := start(t, "k.ptx", module)
	for body, want := range map[string]int{
		`{"jsonrpc": "2.0", "id": 1, "meth`: -32700,
		`{"jsonrpc": "2.0"}`:                -32600,
		`7`:                                 -32700,
		`{"jsonrpc": "2.0", "id": 1, "method": "textDocument/hover", "params": {"position": 3}}`: -32700,
		`{"jsonrpc": "2.0", "id": 1, "method": "no/such", "params": {}}`:                         -32601,
	} {
		e.send(body)
		e.same(body, receive(e, e.answers).code(), want)
	}
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": "file:///other.ptx", "version": 2}, "contentChanges": []object{}})
	e.notify("textDocument/didOpen", 3)
	e.notify("$/cancelRequest", object{"id": 1})
	e.same("a document that is not open", e.try("textDocument/foldingRange", object{"textDocument": object{"uri": "file:///x"}}).code(), -32602)
	e.same("a good request after all that", e.try("textDocument/hover", e.at("‸ret")).code(), 0)
}

func TestAFailureInAHandlerIsAnError(t *testing.T) {
	s := newServer()
	s.documents[uri.File("/broken.ptx")] = &document{} // it has no text, so any handler fails on it
	e := connect(t, s)
	e.call("initialize", object{"capabilities": object{}}, nil)
	e.uri = "file:///broken.ptx"
	if answer := e.try("textDocument/foldingRange", e.document()); answer.Error == nil || answer.Error.Code != -32603 {
		t.Errorf("got %+v", answer)
	}
	e.call("shutdown", nil, nil)
}

func TestLifeCycle(t *testing.T) {
	e := connect(t, newServer())
	e.same("before initialize", e.try("shutdown", nil).Error.Code, -32002)
	e.call("initialize", object{"capabilities": object{}}, nil)
	e.same("a second initialize", e.try("initialize", object{"capabilities": object{}}).code(), -32600)
	e.call("shutdown", nil, nil)
	e.same("after shutdown", e.try("textDocument/foldingRange", e.document()).Error.Code, -32600)
	e.notify("exit", nil)
	e.same("exit", receive(e, e.ended), nil)

	e = connect(t, newServer())
	e.notify("exit", nil)
	e.same("exit without a shutdown", fmt.Sprint(receive(e, e.ended)), "told to exit without a shutdown")
}

func TestOutdatedWorkIsDropped(t *testing.T) {
	doc := &document{ctx: t.Context(), pending: make(chan *snapshot, 1)}
	doc.update(1, newLines(header+"oops;"))
	first := doc.current
	doc.update(2, newLines("b"))
	if next := <-doc.pending; next.version != 2 {
		t.Errorf("version %d is pending", next.version)
	}
	for _, d := range first.check() {
		if strings.Contains(d.Message, "oops") {
			t.Errorf("the check went on: %v", d)
		}
	}
	if first.diagnostics.Load() != nil {
		t.Error("the result of a cancelled check is stored")
	}
	new(server).publish(first, nil) // it would panic if it sent anything, as this server has no client
}

// editingClient edits a document as soon as it gets diagnostics.
type editingClient struct {
	protocol.Client
	doc       *document
	published int
}

func (c *editingClient) PublishDiagnostics(context.Context, *protocol.PublishDiagnosticsParams) error {
	c.published++
	c.doc.update(2, newLines(module))
	return nil
}

func TestAnEditDropsLint(t *testing.T) {
	doc := &document{ctx: t.Context(), pending: make(chan *snapshot, 1)}
	doc.update(1, newLines(strings.Replace(module, "[_ZN2nn5tableE]", "[_ZN2nn5tableE+24]", 1)))
	first, client := doc.current, &editingClient{doc: doc}
	(&server{client: client}).diagnose(first)
	if found := *first.diagnostics.Load(); client.published != 1 || len(found) > 0 {
		t.Errorf("diagnostics were published %d times, and lint found %v", client.published, found)
	}
}

// startBlocked returns an editor whose requests for the tree wait until release is called.
func startBlocked(t *testing.T) (e *editor, release func()) {
	s := newServer()
	e = connect(t, s)
	e.call("initialize", object{"capabilities": allCapabilities}, nil)
	e.open("file:///k.ptx", module)
	e.call("textDocument/foldingRange", e.document(), nil) // so the document is open
	doc, _ := s.document("file:///k.ptx")
	snap := doc.current
	f := <-snap.parsed
	return e, func() { snap.parsed <- f }
}

func TestASlowRequestHoldsNothingUpAndCanBeCancelled(t *testing.T) {
	e, release := startBlocked(t)
	cancelled := e.request("textDocument/semanticTokens/full", e.document())
	e.request("textDocument/documentSymbol", e.document())
	e.notify("$/cancelRequest", object{"id": cancelled})
	answer := receive(e, e.answers)
	e.same("the cancelled request", fmt.Sprintf("%s %d", answer.ID, answer.code()), fmt.Sprint(cancelled, -32800))
	e.replace("twice(", "thrice(")
	if answer := e.try("textDocument/documentSymbol", e.document()); !strings.Contains(string(answer.Result), "thrice") {
		t.Errorf("a request after the edit got %s", answer.Result)
	}
	release()
	if answer := receive(e, e.answers); !strings.Contains(string(answer.Result), "twice") {
		t.Errorf("a request before the edit got %s", answer.Result)
	}
}

func TestRunningRequestsAreAnsweredBeforeExit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, release := startBlocked(t)
		e.request("textDocument/foldingRange", e.document())
		e.call("shutdown", nil, nil)
		e.notify("exit", nil)
		synctest.Wait()
		release()
		e.same("the error code", receive(e, e.answers).code(), 0)
		e.same("exit", receive(e, e.ended), nil)
	})
}

func TestAStuckRequestDoesNotOutliveTheEditor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, release := startBlocked(t)
		defer release()
		e.request("textDocument/foldingRange", e.document())
		synctest.Wait()
		e.pipe.Close()
		if receive(e, e.ended) == nil {
			t.Error("the server ended without an error")
		}
	})
}

func TestACancelledRequestStopsParsing(t *testing.T) {
	f := parseFile(t.Context(), identity{}, newLines(header+strings.Repeat(filler, 3)))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	seen := 0
	for range f.views(ctx, f.whole()) {
		seen++
		cancel()
	}
	if seen != 1 || len(f.chunks) != 3 {
		t.Errorf("%d of %d chunks were parsed", seen, len(f.chunks))
	}
	if parseFile(ctx, identity{}, f.lines) != nil {
		t.Error("a cancelled parse went on")
	}
}

func TestURIsKeepTheirSpelling(t *testing.T) {
	const folder = "file:///C:/a+b@c/caf%c3%a9/"
	e := start(t, "other.ptx", module)
	e.diagnostics()
	e.open(folder+"k.ptx", strings.Replace(module, "\tret;", "\t.reg .b32 sum;\n\tret", 1))
	published := receive(e, e.published)
	e.same("diagnostics", published.URI, e.uri)
	e.same("related information", published.Diagnostics[0].RelatedInformation[0].Location.URI, e.uri)
	for method, params := range map[string]object{
		"definition": e.at("bra ‸again"),
		"references": e.at("bra ‸again", "context", object{}),
		"rename":     e.at("bra ‸again", "newName", "loop"),
		"codeAction": e.at("‸ret", "range", span{End: position{Line: 99}}, "context", object{}),
	} {
		if result := e.try("textDocument/"+method, params).Result; !strings.Contains(string(result), `"`+e.uri+`"`) {
			t.Errorf("%s: %s", method, result)
		}
	}

	var source location
	loc := e.at("‸.loc")
	e.call("textDocument/definition", loc, &source)
	e.same("a source file", source.URI, folder+"src/k.cu")
	e.open(folder+"src/%6B.cu", "")
	e.call("textDocument/definition", loc, &source)
	e.same("an open source file", source.URI, e.uri)
}

func TestAnEditorWithNoCapabilities(t *testing.T) {
	text := strings.Replace(module, "\tret;", "\t.reg .b32 sum;\n\tret", 1)
	e := startWith(t, object{}, "k.ptx", text)
	d := receive(e, e.published).Diagnostics[0]
	if d.RelatedInformation != nil || !strings.Contains(d.Message, "\nline 11: ") {
		t.Errorf("the note is not in the message: %+v", d)
	}
	for _, c := range []struct {
		method string
		params object
		want   string
	}{
		{"hover", e.at("‸%f, 0f"), `"kind":"plaintext","value":".reg .f32 %f;`},
		{"signatureHelp", e.at("add.s32 ‸sum"), `"label":"d"`},
		{"documentSymbol", e.document(), `"containerName":"k","location":{"uri":`},
		{"codeAction", e.at("‸ret", "range", span{End: position{Line: 99}}, "context", object{}), `[]`},
	} {
		if result := string(e.try("textDocument/"+c.method, c.params).Result); !strings.Contains(result, c.want) || c.want == "[]" && result != "[]" {
			t.Errorf("%s: no %s in %s", c.method, c.want, result)
		}
	}
}

func TestTheServerOffersWhatTheEditorCanUse(t *testing.T) {
	offered := func(capabilities any) string {
		var result struct {
			Capabilities struct{ RenameProvider, CodeActionProvider json.RawMessage }
		}
		connect(t, newServer()).call("initialize", object{"capabilities": capabilities}, &result)
		return fmt.Sprintf("%s %s", result.Capabilities.RenameProvider, result.Capabilities.CodeActionProvider)
	}
	if got := offered(object{}); got != "true " {
		t.Errorf("with no capabilities: %s", got)
	}
	if got := offered(allCapabilities); got != `{"prepareProvider":true} {"codeActionKinds":["quickfix","source.fixAll.ptxls"]}` {
		t.Errorf("with all capabilities: %s", got)
	}
}

func TestEditsNameTheirVersion(t *testing.T) {
	e := startWith(t, object{"workspace": object{"workspaceEdit": object{"documentChanges": true}}}, "k.ptx", module)
	e.replace("a helper", "a function")
	var result struct {
		DocumentChanges []struct {
			TextDocument struct {
				URI     string
				Version int
			}
			Edits []textEdit
		}
	}
	e.call("textDocument/rename", e.at("bra ‸again", "newName", "loop"), &result)
	change := result.DocumentChanges[0]
	e.same("the document", fmt.Sprint(change.TextDocument), "{"+e.uri+" 2}")
	e.same("the text", e.edited(change.Edits), strings.ReplaceAll(e.text, "again", "loop"))
}

func TestOnlyAKnownNotificationCanFail(t *testing.T) {
	e := start(t, "k.ptx", module)
	e.notify("$/unknown", object{})
	e.notify("textDocument/didClose", object{"textDocument": object{"uri": "file:///other.ptx"}})
	if logged := receive(e, e.logged); !strings.Contains(logged, "is not open") {
		t.Errorf("the log has %s", logged)
	}
}

func TestARelativeSourcePathNeedsAFolder(t *testing.T) {
	e := start(t, "k.ptx", module)
	e.open("untitled:Untitled-1", module)
	e.same("the error code", e.try("textDocument/definition", e.at("‸.loc")).code(), -32803)
}

func TestFoldsKeepToTheLimit(t *testing.T) {
	e := startWith(t, object{"textDocument": object{"foldingRange": object{"rangeLimit": 1}}}, "k.ptx", module)
	var folds []struct{ StartLine int }
	e.call("textDocument/foldingRange", e.document(), &folds)
	e.same("the folds", folds, []struct{ StartLine int }{{e.position(e.find("‸{\n\t.reg .pred")).Line}})
}

// What the server keeps must follow the size of the text, not that of its tree.
func TestALargeFileKeepsNoTree(t *testing.T) {
	var text strings.Builder
	text.WriteString(header + ".func halfTyped()\n{\n\tadd.s32\n}\n")
	for i := range 40 {
		fmt.Fprintf(&text, ".func f%d()\n{\n\t.reg .b32 %%r<4>;\n%s}\n", i, strings.Repeat("\tadd.s32 %r1, %r2, %r3;\n", 2500))
	}
	before := liveHeap()
	f := parseFile(t.Context(), identity{}, newLines(text.String()))
	f.cursorAt(f.whole().To / 2)
	if kept := liveHeap() - before; kept > 3*text.Len() {
		t.Errorf("%d bytes are kept for a text of %d", kept, text.Len())
	}
	runtime.KeepAlive(f)
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// BenchmarkLargeFile times what an editor waits for in a file of 1.5 MB. Run it with -benchtime 1000x to see
// that the heap stays flat.
func BenchmarkLargeFile(b *testing.B) {
	text, err := os.ReadFile(cases.Root() + "/testdata/large/cubbig_sm90_opt.ptx")
	if err != nil {
		b.Fatal(err)
	}
	middle := len(text)/2 + strings.Index(string(text[len(text)/2:]), "\tadd.s32")
	e := start(b, "k.ptx", string(text[:middle])+"\tret ;\n"+string(text[middle:]))
	typo, at := span{e.position(middle + 1), e.position(middle + 2)}, e.at("\tret ;\n\tadd.s‸32")
	b.Run("edit to errors", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			e.version++
			change := object{"range": typo, "text": "xr"[i%2 : i%2+1]}
			e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri, "version": e.version}, "contentChanges": []object{change}})
			for receive(e, e.published).Version != e.version {
			}
		}
		b.ReportMetric(float64(liveHeap())/1e6, "MB-live")
	})
	for _, method := range []string{"hover", "completion"} {
		b.Run(method, func(b *testing.B) {
			for b.Loop() {
				e.call("textDocument/"+method, at, nil)
			}
		})
	}
}
