package astjson_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

const header = ".version 8.0\n.target sm_80\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string, opts ...parser.Option) *ast.Module {
	return must(parser.Parse("test.ptx", []byte(text), opts...))
}

func encode(m *ast.Module) string {
	var text strings.Builder
	return must(&text, astjson.Encode(&text, m)).String()
}

func wantDecoded(t *testing.T, doc, want string, opts ...parser.Option) {
	t.Helper()
	m, err := astjson.Decode(strings.NewReader(doc), opts...)
	if err != nil {
		t.Fatal(err)
	}
	if got := printer.String(m); got != want {
		t.Error(cmp.Diff(want, got))
	}
}

// likeJavaScript reads doc with float64 numbers, and writes it with sorted keys and indentation.
func likeJavaScript(doc string) string {
	var tree any
	return string(must(json.MarshalIndent(must(&tree, json.Unmarshal([]byte(doc), &tree)), "", "\t")))
}

func TestRoundTrip(t *testing.T) {
	texts := map[string]string{
		"bytes":       header + "// caf\xe9 \x80\xff\n.file 1 \"\xe9\\\" /* é \x1b\t\"\n\U0001F600 */",
		"long string": header + "// " + strings.Repeat(`\"é`, 100_000),
	}
	for _, path := range append(must(filepath.Glob("../printer/testdata/*.ptx")), cases.Corpus(t)...) {
		texts[filepath.Base(path)] = string(must(os.ReadFile(path)))
	}
	for _, c := range cases.Modules(t) {
		if c.Valid() {
			texts[c.Name] = c.Text
		}
	}
	for name, text := range texts {
		t.Run(name, func(t *testing.T) {
			m := parse(text)
			doc, want := encode(m), printer.String(m)
			if wantDecoded(t, doc, want); len(doc) < 1<<20 {
				wantDecoded(t, likeJavaScript(doc), want)
			}
		})
	}
}

func TestDeepestTree(t *testing.T) {
	const n = ast.MaxDepth - 2
	nest := func(open, inner, close string) string {
		return strings.Repeat(open, n) + inner + strings.Repeat(close, n)
	}
	for _, body := range []string{nest("{", "", "}"), "{mov.u32 a, " + nest("(", "1", ")") + ";}", "{mov.u32 a, " + nest("", "1", "+1") + ";}"} {
		m := parse(header + ".entry k()" + body)
		wantDecoded(t, encode(m), printer.String(m))
	}
}

// The files of version 1 stand for those that users have stored. Never rewrite them.
func TestStoredVersion1(t *testing.T) {
	names := regexp.MustCompile(`"(form|slot)":"\w+"`)
	var all string
	for _, path := range must(filepath.Glob("testdata/v1/*.json")) {
		doc := string(must(os.ReadFile(path)))
		m := must(parser.ParseFile(strings.TrimSuffix(path, ".json")+".ptx", parser.Lenient()))
		for in := range m.Instructions() {
			if in.Trivia != nil && !strings.Contains(doc, `"breaks"`) { // the oldest files are from before that field
				in.Trivia.SetWithin(ast.Inner{Comments: in.Trivia.Within().Comments})
			}
		}
		want := printer.String(m)
		wantDecoded(t, doc, want, parser.Lenient())
		wantDecoded(t, names.ReplaceAllString(doc, `"$1":"NoLongerExists"`), want, parser.Lenient())
		all += doc
	}
	manual := string(must(os.ReadFile("../docs/json.md")))
	for _, kind := range regexp.MustCompile(`blank\[ast\.(\w+)\]`).FindAllStringSubmatch(string(must(os.ReadFile("kind.go"))), -1) {
		if !strings.Contains(all, `"kind":"`+kind[1]+`"`) && kind[1] != "Bad" {
			t.Errorf("no stored file has the kind %s", kind[1])
		}
		if !strings.Contains(manual, "`"+kind[1]+"`") {
			t.Errorf("the manual lacks the kind %s", kind[1])
		}
	}
}

func TestManualExample(t *testing.T) {
	manual := string(must(os.ReadFile("../docs/json.md")))
	parts := regexp.MustCompile("(?s)`([^`]+)` on line 9 is:\\s+```json(.*?)```").FindStringSubmatch(manual)
	var want bytes.Buffer
	must(0, json.Compact(&want, []byte(parts[2])))
	if doc := encode(parse(header + "\n\n\n\n\n.entry k(){\n" + parts[1] + "\n}")); !strings.Contains(doc, want.String()) {
		t.Errorf("%s\nlacks\n%s", doc, &want)
	}
}

func TestPositions(t *testing.T) {
	for _, path := range must(filepath.Glob("../printer/testdata/*.ptx")) {
		m := must(parser.ParseFile(path))
		doc := encode(m)
		for n := range ast.Preorder(m) {
			at := m.Source.Position(n.Pos())
			want := fmt.Sprintf(`"pos":[%d,%d]`, at.Line, at.Column)
			if _, ok := n.(ast.Stmt); ok {
				at = m.Source.Position(n.End())
				want += fmt.Sprintf(`,"end":[%d,%d]`, at.Line, at.Column)
			}
			if !strings.Contains(doc, want) {
				t.Errorf("%s: %T lacks %s", path, n, want)
			}
		}
		if m.Source = nil; strings.Contains(encode(m), `"pos"`) {
			t.Error("there are positions without a source")
		}
	}
}

const sample = header + `.file 1 "a.cu"
.global .u32 g[] = {1, 2};
.entry k() { L: { // note
add.s32 %r1, %r2, 0x10; mov.f32 %f1, 1.5; } }`

func edited(t *testing.T, old, new string) string {
	t.Helper()
	doc := encode(parse(sample))
	if !strings.Contains(doc, old) {
		t.Fatalf("%s lacks %s", doc, old)
	}
	return strings.Replace(doc, old, new, 1)
}

func TestEdits(t *testing.T) {
	const literal = `"value":16,"text":"0x10"`
	for _, c := range []struct{ old, new, oldPTX, newPTX string }{
		{literal, `"value":-4`, "0x10", "-4"},
		{literal, `"value":"18446744073709551615","text":null`, "0x10", "18446744073709551615"},
		{literal, `"text":"017"`, "0x10", "017"},
		{`"op":"add"`, `"op":"sub"`, "add", "sub"},
		{`"op":"add"`, `"op":"novel"`, "add", "novel"},
		{`{"format"`, "\uFEFF {\"format\"", "", ""},
	} {
		want := strings.Replace(printer.String(parse(sample)), c.oldPTX, c.newPTX, 1)
		wantDecoded(t, edited(t, c.old, c.new), want, parser.Lenient())
	}
}

func TestRefusals(t *testing.T) {
	const add = ".statements[4].body.statements[1].statements[0]"
	const name = `"name":"%r1"`
	for _, c := range []struct{ old, new, path, reason string }{
		{`"version":1`, `"version":2`, "", "version \"2\" of the format"},
		{`"format":"ptxpeg-ast",`, ``, "", "not a syntax tree"},
		{`{"format"`, `[{"format"`, "", "expected an object at byte 1"},
		{"}\n", "}{}", "", "the end of the file"},
		{"}\n", "", "", "ends early"},
		{name, `"name":"%r1`, add + ".operands[0]", "expected `,` or `}`"},
		{name, `"name":"\q"`, add + ".operands[0].name", "valid escapes"},
		{name, `"name":nil`, add + ".operands[0].name", "expected a value"},
		{name, `"name":1`, add + ".operands[0].name", "expected a string, found a number"},
		{name, `"name":null`, add + ".operands[0]", `"name" is missing`},
		{name, name + `,"nmae":1`, add + ".operands[0]", `no field "nmae"`},
		{name, name + "," + name, add + ".operands[0]", "only once"},
		{`"kind":"Label"`, `"kind":"Lable"`, ".statements[4].body.statements[0].kind", `no kind "Lable"`},
		{`"kind":"Ident",` + name, `"kind":"Dim"`, add + ".operands[0]", "expected an expression, found kind Dim"},
		{`"index":1`, `"index":4294967296`, ".statements[2].index", "range"},
		{`"number":"8.0"`, `"number":"80"`, ".statements[0].number", "not a version"},
		{`[1,2]`, `[1,2.5]`, ".statements[3].variables[0].init.elems[0].values[1]", "whole number"},
		{`"value":16`, `"value":17`, add + ".operands[2]", "change both"},
		{`"value":1.5`, `"value":2.5`, ".statements[4].body.statements[1].statements[1].operands[1]", "change both"},
		{`"name":".s32"`, `"name":"s32"`, add + ".modifiers[0]", "starts with a dot"},
		{`"// note"`, `"// €","latin1":true`, ".statements[4].body.statements[1].head[0].text", "U+00FF"},

		{`"op":"add"`, `"op":"addd"`, add, "`addd.s32 %r1, %r2, 0x10;` is not valid PTX"},
		{`"op":"add"`, `"op":"trap; add"`, add, "another tree"},
		{`"name":".s32"`, `"name":".s32 /**/"`, add, "another tree"},
		{name, `"name":"a, b, c; add.s32 d"`, add, "another tree"},
		{name, `"name":"\u001b[2J"`, add, "not valid PTX"},
		{`"name":"%r2"`, `"name":"5"`, add, "another tree"},
		{`"value":16,"text":"0x10"`, `"text":"1; trap"`, add, "another tree"},
		{`"name":"L"`, `"name":"trap; L"`, ".statements[4].body.statements[0]", "another tree"},
		{`"name":"k"`, `"name":"j(){} .entry k"`, ".statements[4]", "another tree"},
		{`"name":"sm_80"`, `"name":"sm_80, debug"`, ".statements[1]", "another tree"},
		{`"type":".u32"`, `"type":".v2 .u32"`, ".statements[3]", "another tree"},
		{`"a.cu"`, `"a\" .file 2 \"b"`, ".statements[2]", "quote"},
		{`"// note"`, `"// note\ntrap;"`, ".statements[4].body.statements[1]", "as one comment"},
		{`"// note"`, `"#include <a>"`, ".statements[4].body.statements[1]", "not valid PTX"},
	} {
		_, err := astjson.Decode(strings.NewReader(edited(t, c.old, c.new)))
		e, ok := errors.AsType[*astjson.Error](err)
		if !ok || e.Path != c.path || !strings.Contains(e.Reason, c.reason) || strings.Contains(e.Error(), "\x1b") {
			t.Errorf("%s: got %v, want %s: …%s…", c.new, err, c.path, c.reason)
		}
	}
}

func TestTooDeep(t *testing.T) {
	for _, depth := range []int{2 * ast.MaxDepth, 1_000_000} {
		nested := strings.Repeat(`{"kind":"Block","statements":[`, depth) + strings.Repeat("]}", depth)
		_, err := astjson.Decode(strings.NewReader(edited(t, `{"kind":"Label"`, nested+`,{"kind":"Label"`)))
		if err == nil || !strings.Contains(err.Error(), "nest") || len(err.Error()) > 400 {
			t.Errorf("depth %d: got %.500v", depth, err)
		}
	}
}

func TestStreamErrors(t *testing.T) {
	failing := io.MultiReader(strings.NewReader(`{"format":`), iotest.ErrReader(iotest.ErrTimeout))
	if _, err := astjson.Decode(failing); err != iotest.ErrTimeout {
		t.Errorf("Decode: got %v", err)
	}
	r, w := io.Pipe()
	r.CloseWithError(iotest.ErrTimeout)
	if err := astjson.Encode(w, parse(sample)); err != iotest.ErrTimeout {
		t.Errorf("Encode: got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(parse(sample)))
	for _, path := range must(filepath.Glob("testdata/v1/*.json")) {
		f.Add(string(must(os.ReadFile(path))))
	}
	f.Fuzz(func(t *testing.T, doc string) {
		m, err := astjson.Decode(strings.NewReader(doc))
		if err != nil {
			return
		}
		if !json.Valid([]byte(strings.TrimPrefix(doc, "\uFEFF"))) {
			t.Error("malformed JSON is taken")
		}
		wantDecoded(t, encode(m), printer.String(m))
	})
}

// The rates are in bytes of PTX.
func BenchmarkJSON(b *testing.B) {
	var modules []*ast.Module
	var docs []string
	var size int64
	for _, path := range cases.Large(b) {
		m := must(parser.ParseFile(path))
		modules, docs, size = append(modules, m), append(docs, encode(m)), size+int64(len(m.Source.Text))
	}
	run := func(name string, f func(i int)) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(size)
			b.ReportAllocs()
			for b.Loop() {
				for i := range modules {
					f(i)
				}
			}
		})
	}
	run("Encode", func(i int) { must(0, astjson.Encode(io.Discard, modules[i])) })
	run("Decode", func(i int) { must(astjson.Decode(strings.NewReader(docs[i]))) })
}
