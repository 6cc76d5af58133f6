package resolved_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/cmd/internal/resolved"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encodeResolved(w io.Writer, text string) error {
	names := resolved.New(parser.StreamString("test.ptx", text, parser.Lenient()))
	return astjson.EncodeResolved(w, names, names.Lookup)
}

func resolve(text string) string {
	var doc strings.Builder
	return must(&doc, encodeResolved(&doc, text)).String()
}

func plain(text string) string {
	var doc strings.Builder
	return must(&doc, astjson.EncodeStream(&doc, parser.StreamString("test.ptx", text, parser.Lenient()))).String()
}

func unmarshal(doc string) any { return must(jsonschema.UnmarshalJSON(strings.NewReader(doc))) }

// eachObject visits the objects within a JSON value, the outer ones first.
func eachObject(value any, visit func(map[string]any)) {
	switch value := value.(type) {
	case map[string]any:
		visit(value)
		for _, member := range value {
			eachObject(member, visit)
		}
	case []any:
		for _, item := range value {
			eachObject(item, visit)
		}
	}
}

// samples returns modules that have every kind of node and, as far as the recorded cases do, every form.
func samples(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, path := range append(must(filepath.Glob("../../../astjson/testdata/v1/*.ptx")), cases.Corpus(t)...) {
		if text := must(os.ReadFile(path)); len(text) < 16<<10 || strings.Contains(path, "v1") { // validation is slow
			texts[path] = string(text)
		}
	}
	var statements []string
	seen := map[string]bool{}
	for _, c := range cases.Instructions(t) {
		if !c.Valid() {
			continue
		}
		for in := range must(parser.ParseString(c.Name, c.Text)).Instructions() {
			if form := in.Form().String(); !seen[form] {
				seen[form], statements = true, append(statements, printer.String(in))
			}
		}
	}
	texts["forms"], _ = cases.Fill(strings.Join(statements, "\n"), "9.0", "sm_100a")
	return texts
}

func compileSchema() *jsonschema.Schema {
	return must(jsonschema.NewCompiler().Compile("../../../astjson/schema_gen.json"))
}

func TestSamples(t *testing.T) {
	schema := compileSchema()
	for name, text := range samples(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			without, with := plain(text), resolve(text)
			plainTree, resolvedTree := unmarshal(without), unmarshal(with)
			for _, tree := range []any{plainTree, resolvedTree} {
				if err := schema.Validate(tree); err != nil {
					t.Error(err)
				}
			}

			eachObject(resolvedTree, func(object map[string]any) { delete(object, "resolved") })
			if !bytes.Equal(must(json.Marshal(plainTree)), must(json.Marshal(resolvedTree))) {
				t.Error(`the trees differ in more than their "resolved" members`)
			}

			want := printer.String(must(astjson.Decode(strings.NewReader(without), parser.Lenient())))
			if got := printer.String(must(astjson.Decode(strings.NewReader(with), parser.Lenient()))); got != want {
				t.Error(cmp.Diff(want, got))
			}
		})
	}
}

func TestSchemaRefuses(t *testing.T) {
	schema := compileSchema()
	doc := resolve(".version 8.0\n.target sm_80\n.entry k() { .reg .b32 a; ld.global.u32 a, [8]; }")
	for old, new := range map[string]string{
		`"version":1`:      `"version":2`,
		`"kind":"Address"`: `"kind":"Label"`,
		`"op":"ld",`:       ``,
		`"value":8`:        `"value":"eight"`,
		`"loads":true`:     `"lodes":true`,
		`"role":"read"`:    `"role":1`,
		`"pos":[1,1]`:      `"pos":[1]`,
	} {
		if !strings.Contains(doc, old) {
			t.Fatalf("%s lacks %s", doc, old)
		}
		if schema.Validate(unmarshal(strings.Replace(doc, old, new, 1))) == nil {
			t.Errorf("the schema takes %q in place of %q", new, old)
		}
	}
}

// Each comment of the form "// want COLUMN FACTS" gives the "resolved" member of the outermost node that starts in
// that column of the last line of code. FACTS is "none" if there must be no such member.
func TestFacts(t *testing.T) {
	text := string(must(os.ReadFile("testdata/facts.ptx")))
	found := map[string]string{}
	eachObject(unmarshal(resolve(text)), func(node map[string]any) {
		if facts, ok := node["resolved"]; ok {
			if at := string(must(json.Marshal(node["pos"]))); found[at] == "" {
				found[at] = string(must(json.Marshal(facts)))
			}
		}
	})
	want := regexp.MustCompile(`^\s*// want (\d+) (.*)`)
	code := 0
	for i, line := range strings.Split(text, "\n") {
		match := want.FindStringSubmatch(line)
		if match == nil {
			code = i + 1
			continue
		}
		at := string(must(json.Marshal([]any{code, json.Number(match[1])})))
		expected := ""
		if match[2] != "none" {
			expected = string(must(json.Marshal(unmarshal(match[2]))))
		}
		if found[at] != expected {
			t.Errorf("at %s:\n got %s\nwant %s", at, found[at], expected)
		}
	}
}

func TestManualExample(t *testing.T) {
	manual := string(must(os.ReadFile("../../../docs/json.md")))
	parts := regexp.MustCompile("(?s)members for `([^`]+)`, where [^\n]* by `([^`]+)`:(.*?)\nWithin").FindStringSubmatch(manual)
	doc := resolve(".version 8.0\n.target sm_80\n.entry k() {\n" + parts[2] + "\n" + parts[1] + "\n}")
	shown := regexp.MustCompile("`(\\{.*\\})`").FindAllStringSubmatch(parts[3], -1)
	if len(shown) == 0 {
		t.Error("the manual shows no members")
	}
	for _, member := range shown {
		if !strings.Contains(doc, `"resolved":`+member[1]) {
			t.Errorf("%s\nlacks\n%s", doc, member[1])
		}
	}
}

// The rate is in bytes of PTX, and includes parsing.
func BenchmarkResolve(b *testing.B) {
	for _, path := range cases.Large(b) {
		text := string(must(os.ReadFile(path)))
		b.Run(filepath.Base(path), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				must(0, encodeResolved(io.Discard, text))
			}
		})
	}
}
