package main

import (
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

func TestTheServerOutlivesBadMessages(t *testing.T) {
	e := start(t, "k.ptx", module)
	code := func(m message) int {
		if m.Error == nil {
			return 0
		}
		return m.Error.Code
	}
	for body, want := range map[string]int{
		`{"jsonrpc": "2.0", "id": 1, "meth`: -32700,
		`{"jsonrpc": "2.0"}`:                -32600,
		`7`:                                 -32700,
		`{"jsonrpc": "2.0", "id": 1, "method": "textDocument/hover", "params": {"position": 3}}`: -32700,
		`{"jsonrpc": "2.0", "id": 1, "method": "no/such", "params": {}}`:                         -32601,
	} {
		e.send(body)
		e.same(body, code(receive(e, e.answers)), want)
	}
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": "file:///other.ptx", "version": 2}, "contentChanges": []object{}})
	e.notify("textDocument/didOpen", 3)
	e.notify("$/cancelRequest", object{"id": 1})
	e.same("a document that is not open", code(e.try("textDocument/foldingRange", object{"textDocument": object{"uri": "file:///x"}})), -32602)
	e.same("a good request after all that", code(e.try("textDocument/hover", e.at("‸ret"))), 0)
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
	e.call("shutdown", nil, nil)
	e.same("after shutdown", e.try("textDocument/foldingRange", e.document()).Error.Code, -32600)
	e.notify("exit", nil)
	e.same("exit", receive(e, e.ended), nil)
}

func TestOutdatedWorkIsDropped(t *testing.T) {
	doc := &document{alive: t.Context(), waiting: make(chan *snapshot, 1)}
	doc.update(1, newLines("a"))
	first := doc.current
	doc.update(2, newLines("b"))
	if next := <-doc.waiting; next.version != 2 || first.current.Err() == nil {
		t.Errorf("version %d waits, and the context of the first says %v", next.version, first.current.Err())
	}
	new(server).diagnose(doc, first) // it would fail if it published, as this server has no client
}

// Every request must be answered at every place of a text, however that is cut and damaged.
func TestHalfTypedTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		runes := []rune(module)
		from := random.IntN(len(runes))
		to := []int{len(runes), min(len(runes), from+random.IntN(30))}[random.IntN(2)]
		typed := []string{"", "%", ".", "{", "\r", "/*", "\"", "@", "é", "\x00"}[random.IntN(10)]
		e := start(t, "k.ptx", string(runes[:from])+typed+string(runes[to:]))
		at := e.position(len(string(runes[:max(0, from-random.IntN(3))])))
		for method := range strings.FieldsSeq(`hover completion signatureHelp definition references documentHighlight prepareRename
			rename codeAction documentSymbol foldingRange formatting semanticTokens/full semanticTokens/range`) {
			params := object{
				"textDocument": object{"uri": e.uri}, "position": at, "range": span{at, position{at.Line + 3, 500}},
				"newName": "other", "context": object{"includeDeclaration": true}, "options": object{},
			}
			if answer := e.try("textDocument/"+method, params); answer.Error != nil && answer.Error.Code != -32803 {
				t.Fatalf("%s at %v: %s in:\n%s", method, at, answer.Error.Message, e.text)
			}
		}
	}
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
	slip, at := span{e.position(middle + 1), e.position(middle + 2)}, e.at("\tret ;\n\tadd.s‸32")
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	b.Run("edit to errors", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			e.version++
			change := object{"range": slip, "text": "xr"[i%2 : i%2+1]}
			e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri, "version": e.version}, "contentChanges": []object{change}})
			for receive(e, e.published).Version != e.version {
			}
		}
		b.ReportMetric(heap(), "MB-live")
	})
	for _, method := range []string{"hover", "completion"} {
		b.Run(method, func(b *testing.B) {
			for b.Loop() {
				e.call("textDocument/"+method, at, nil)
			}
		})
	}
}
