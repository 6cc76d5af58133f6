package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const header = ".version 8.0\n.target sm_80\n.address_size 64\n"

const module = `// A kernel,
// and a helper.
.version 8.0
.target sm_80
.address_size 64
.file 1 "src/k.cu"
.global .align 8 .b8 _ZN2nn5tableE[24] = {1, 2};

.func (.reg .b32 out) twice(.reg .b32 in)
{
	.reg .b32 sum;
	add.s32 sum, in, in;
	mov.b32 out, sum;
	ret;
}

.visible .entry k(
	.param .u64 data
)
{
	.reg .pred %p;
	.reg .b32 %r<200>, sum;
	.reg .f32 %f;
	.loc 1 12 5
	/* naïve 😀 */ mov.u32 sum, %tid.x;
	mov.f32 %f, 0f3F800000;
again:
	{
		.reg .b32 sum;
		mov.u32 sum, 7;
	}
	add.s32 %r1, sum, 1;
	call (%r2), twice, (%r1);
	st.global.u32 [_ZN2nn5tableE], %r2;
	setp.lt.s32 %p, %r1, 0;
	@%p bra again;
	ret;
}
`

// filler is a function that is large enough to end a chunk.
var filler = ".func filler()\n{\n\t// " + strings.Repeat("-", minChunkSize) + "\n\tret;\n}\n"

// inChunks puts the kernel of a text in another chunk than what comes before it.
func inChunks(text string) string {
	return strings.Replace(text, ".visible .entry", filler+".visible .entry", 1)
}

// eachWay runs a test on the module as it is, with CRLF and a byte order mark, with a half-typed line, and in chunks.
func eachWay(t *testing.T, test func(*editor)) {
	for name, text := range map[string]string{
		"plain":      module,
		"in chunks":  inChunks(module),
		"CRLF":       "\uFEFF" + strings.ReplaceAll(module, "\n", "\r\n"),
		"half typed": strings.Replace(module, "again:\n", "\tld.global.u32 %r9, [\nagain:\n", 1),
	} {
		t.Run(name, func(t *testing.T) { test(start(t, "k.ptx", text)) })
	}
}

func (e *editor) same(what string, got, want any) {
	e.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		e.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

type workspaceEdit struct{ Changes map[string][]textEdit }

// firstFix returns the text after the first fix that is offered at a place.
func (e *editor) firstFix(marked string) string {
	e.Helper()
	var actions []struct{ Edit workspaceEdit }
	at := e.position(e.find(marked))
	e.call("textDocument/codeAction", e.at(marked, "range", span{at, at}, "context", object{"diagnostics": []object{}}), &actions)
	if len(actions) == 0 {
		e.Fatalf("no fix at %s", marked)
	}
	return e.edited(actions[0].Edit.Changes[e.uri])
}

func TestDiagnosticsFollowEditsAndHaveFixes(t *testing.T) {
	for _, right := range []string{module, strings.ReplaceAll(module, "\n", "\r\n")} {
		e := start(t, "k.ptx", right)
		e.same("at first", e.diagnostics(), []string(nil))
		e.replace("mov.u32 sum, %tid", "mvo.u32 sum, %tid")
		e.replace("bra again", "bra nowhere")
		e.same("after two typos", e.diagnostics(), []string{"unknown-instruction mvo", "undeclared nowhere"})
		e.replace("bra nowhere", "bra again")
		e.same("the fix", e.firstFix("m‸vo"), right)
		e.notify("textDocument/didClose", e.document())
		e.version = 0
		e.same("once it is closed", e.diagnostics(), []string(nil))
	}
}

func TestInlineAssembly(t *testing.T) {
	const right = "// é😀\r\n__device__ int f(int a) { /*😀*/ asm(\"add.s32 %0, %0, 1;\" : \"+r\"(a)); return a; }\r\n"
	e := start(t, "k.cu", strings.Replace(right, "add", "addd", 1))
	e.same("diagnostics", e.diagnostics(), []string{"unknown-instruction addd"})
	e.same("the fix", e.firstFix("‸addd"), right)
	var edits []textEdit
	e.call("textDocument/formatting", object{"textDocument": object{"uri": e.uri}, "options": object{"tabSize": 8}}, &edits)
	e.same("the edits of formatting", len(edits), 0)
}

func TestWhichFilesAreCUDA(t *testing.T) {
	for _, c := range []struct {
		name, language string
		want           bool
	}{
		{"k.cu", "", true},
		{"k.h", "cpp", true},
		{"Untitled-1", "cuda-cpp", true},
		{"Untitled-1", "ptx", false},
		{"K.PTX", "cpp", false},
	} {
		if got := isCUDA(c.name, c.language); got != c.want {
			t.Errorf("%s in %s: got %v", c.name, c.language, got)
		}
	}
}

func TestHover(t *testing.T) {
	eachWay(t, func(e *editor) {
		for marked, wants := range map[string][]string{
			"st.glo‸bal.u32":   {"st.global.u32", "st: store to memory", "stores 4 bytes of .global memory", "form St:"},
			"‸_ZN2nn5tableE],": {"_ZN2nn5tableE", ".global .align 8 .b8 _ZN2nn5tableE[24];", "24 bytes, aligned to 8", "nn::table"},
			"%r‸2;":            {"%r2", ".reg .b32 %r<200>;", "32 bits"},
			"tw‸ice, (":        {"twice", ".func (.reg .b32 out) twice(.reg .b32 in)"},
			"‸%tid.x":          {"%tid", "the thread's index"},
			"0f3F80‸0000":      {"0f3F800000", "= 1.0 (.f32)"},
			".address‸_size":   {".address_size", "PTX 2.3"},
			"‸.address_size":   {".address_size", "PTX 2.3"},
			".address_size‸":   {".address_size", "PTX 2.3"},
		} {
			var hover struct {
				Contents struct{ Value string }
				Range    span
			}
			e.call("textDocument/hover", e.at(marked), &hover)
			e.same(marked, e.textOf(hover.Range), wants[0])
			for _, want := range wants[1:] {
				if !strings.Contains(hover.Contents.Value, want) {
					e.Errorf("%s: no %q in:\n%s", marked, want, hover.Contents.Value)
				}
			}
		}
	})
}

func TestCommentsGetNoHelp(t *testing.T) {
	e := start(t, "k.ptx", strings.Replace(module, "sum, in, in;", "sum, /* .reg 16 */ in, in;", 1))
	for _, method := range []string{"hover", "signatureHelp", "completion"} {
		e.same(method, string(e.try("textDocument/"+method, e.at("/* .r‸eg")).Result), "null")
	}
}

func TestCompletion(t *testing.T) {
	for typed, want := range map[string][]string{
		"ldm‸":                          {"ldmatrix"},
		"wgm‸":                          nil, // sm_80 lacks it
		"@%p ex‸":                       {"ex2", "exit"},
		"atom.global.inc.relaxed.gpu.‸": {".L2::cache_hint", ".u32"},
		"ld.global.v‸":                  {".volatile", ".v2", ".v4"},
		"ld.global.L2::c‸":              {".L2::cache_hint"},
		"cp.async.w‸":                   {".wait_all", ".wait_group"},
		"add.s32 %r1, %r19‸":            {"%r19", "%r190", "%r191", "%r192", "%r193", "%r194", "%r195", "%r196", "%r197", "%r198", "%r199"},
		"mov.u32 %r1, %tid.‸":           {"%tid.x", "%tid.y", "%tid.z"},
		"mov.u32 %r1, %cluster‸":        nil,
		"ld.param.u32 %r1, [da‸":        {"data"},
		"bra ag‸":                       {"again"},
		"add.s32 %r1,\n\t\tsu‸":         {"sum"},
		"mov.b32 %r1, ou‸":              nil, // it is another function's
		"@‸":                            {"%p"},
		"@!‸":                           {"%p"},
		"@ ! %‸":                        {"%p"},
		"bra ‸":                         {"again"},
		"@%p bra.uni /* back */ ‸":      {"again"},
		"table: .branchtargets again;\n\tbrx.idx %r1, ‸": {"table"},
		"setp.lt.and.s32 %p|%p, 1, 2, ‸":                 {"%p"},
		"setp.lt.s32 ‸":                                  {"%p"},
		"selp.b32 %r1, 1, 2, ‸":                          {"%p"},
		"bar.red.popc.u32 %r1, 0, %p‸":                   {"%p", "%pm0", "%pm0_64", "%pm1", "%pm1_64", "%pm2", "%pm2_64", "%pm3", "%pm3_64", "%pm4", "%pm4_64", "%pm5", "%pm5_64", "%pm6", "%pm6_64", "%pm7", "%pm7_64"},
		"add.s32 %r1, ag‸":                               nil, // a label is no value
		"add.s3 su‸":                                     {"sum"},
		".sha‸":                                          {".shared"},
		"table: .branchtargets ‸":                        {"again"},
		"table: .branchtargets ag‸;":                     {"again"},
		".pragma \"no‸":                                  nil,
		".pragma \"//\" .sha‸":                           {".shared"},
		"// ldm‸":                                        nil,
	} {
		e := start(t, "k.ptx", module)
		e.replace("\tret;\n}\n\n.visible", "\tret;\n}\n\n .visible")
		e.replace("\t@%p bra", "\t"+strings.Replace(typed, "‸", "", 1)+"\n\t@%p bra")
		var list struct {
			Items []struct{ Label string }
		}
		e.call("textDocument/completion", e.at(typed+"\n\t@%p bra"), &list)
		var got []string
		for _, item := range list.Items {
			got = append(got, item.Label)
		}
		slices.Sort(got)
		e.same(typed, got, slices.Sorted(slices.Values(want)))
	}
}

func TestCompletionAtTheEndOfAnUnfinishedFile(t *testing.T) {
	const kernel = header + ".entry k()\n{\n\t.reg .pred %p;\nagain:\n\t"
	for text, want := range map[string]string{
		kernel + "@‸":                 "%p",
		kernel + "{ bra ‸":            "again",
		kernel + "ldm‸":               "ldmatrix",
		".version 8.0\n.target sm_8‸": "sm_80",
		".version 8.0\n.target s‸":    "sm_10",
	} {
		e := start(t, "k.ptx", strings.TrimSuffix(text, "‸"))
		var list struct {
			Items []struct{ Label string }
		}
		e.call("textDocument/completion", e.at(text), &list)
		if len(list.Items) == 0 || list.Items[0].Label != want {
			t.Errorf("%q: got %v, want %s first", text, list.Items, want)
		}
	}
}

func TestAKernelThatLintCannotFinishGetsAHint(t *testing.T) {
	e := start(t, "k.ptx", header+".entry whole() { bar.sync 0; }\n"+
		".entry endless() { .reg .b32 i; .shared .b32 s; mov.b32 i, 0; L: add.s32 i, i, 1; st.shared.b32 [s], i; bar.sync 0; bra L; }\n")
	e.same("after the check", e.diagnostics(), []string(nil))
	found := receive(e, e.published).Diagnostics
	if len(found) != 1 || found[0].Code != "cut-short" || found[0].Severity != 4 || e.textOf(found[0].Range) != "endless" {
		t.Errorf("got %+v", found)
	}
}

func TestSignatureHelp(t *testing.T) {
	for typed, want := range map[string]string{
		"mad.wide.s32 ‸":                "d: the result (.s64, 1 register; written)",
		"ld.global.v2.f32 {%f, %f}, ‸":  "addr: the address (loads 8 bytes of .global memory, aligned to 8)",
		"@%p setp.lt.s32 %p|%p, %r1, ‸": "b: the second source (.s32, 1 register or a constant)",
		"bar.sync 1, ‸64;":              "threads: how many threads meet there; by default all of the CTA (.u32, 1 register or a constant; values 0 to 4294967264 by 32)",
		"call (%r1), tw‸ice, (%r1);":    "callee: the function, or a register that holds its address (any type)",
	} {
		e := start(t, "k.ptx", strings.Replace(module, "again:", strings.Replace(typed, "‸", "", 1)+"\nagain:", 1))
		var help struct {
			Signatures []struct {
				Label      string
				Parameters []struct {
					Label         [2]int
					Documentation string
				}
			}
			ActiveSignature, ActiveParameter int
		}
		e.call("textDocument/signatureHelp", e.at(typed+"\nagain:"), &help)
		if len(help.Signatures) == 0 {
			t.Fatalf("no help for %s", typed)
		}
		signature := help.Signatures[help.ActiveSignature]
		active := signature.Parameters[help.ActiveParameter]
		e.same(typed, signature.Label[active.Label[0]:active.Label[1]]+": "+active.Documentation, want)
	}
}

// lineOf returns the line of a place, with that place in brackets.
func (e *editor) lineOf(s span) string {
	from, to := e.offset(s.Start), e.offset(s.End)
	before, after := e.text[:from], e.text[to:]
	return strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:] + "«" + e.text[from:to] + "»" + after[:strings.IndexByte(after, '\n')])
}

type location struct {
	URI   string
	Range span
	Kind  int
}

func TestDefinition(t *testing.T) {
	eachWay(t, func(e *editor) {
		for marked, want := range map[string]string{
			"%r1, s‸um, 1": ".reg .b32 %r<200>, «sum»;",
			"‸sum, 7":      ".reg .b32 «sum»;",
			"bra again‸;":  "«again»:",
			"(%r‸1);":      ".reg .b32 «%r»<200>, sum;",
		} {
			var got location
			e.call("textDocument/definition", e.at(marked), &got)
			e.same(marked, e.lineOf(got.Range), want)
		}
		var got location
		e.call("textDocument/definition", e.at(".loc 1 1‸2"), &got)
		e.same(".loc", got, location{URI: "file:///project/src/k.cu", Range: span{position{11, 4}, position{11, 4}}})
	})
}

func TestReferencesAndHighlights(t *testing.T) {
	eachWay(t, func(e *editor) {
		lines := func(method string, params object) (list []string) {
			var found []location
			e.call(method, params, &found)
			for _, l := range found {
				list = append(list, fmt.Sprint(l.Kind, " ", e.lineOf(l.Range)))
			}
			return list
		}
		e.same("references", lines("textDocument/references", e.at("‸sum, 1", "context", object{"includeDeclaration": false})),
			[]string{"0 /* naïve 😀 */ mov.u32 «sum», %tid.x;", "0 add.s32 %r1, «sum», 1;"})
		e.same("a function", lines("textDocument/references", e.at("tw‸ice(", "context", object{"includeDeclaration": true})),
			[]string{"0 .func (.reg .b32 out) «twice»(.reg .b32 in)", "0 call (%r2), «twice», (%r1);"})
		e.same("a register", lines("textDocument/documentHighlight", e.at("‸%r2;")),
			[]string{"1 .reg .b32 «%r»<200>, sum;", "3 call («%r2»), twice, (%r1);", "2 st.global.u32 [_ZN2nn5tableE], «%r2»;"})
		e.same("a variable", lines("textDocument/documentHighlight", e.at("[‸_ZN")),
			[]string{"1 .global .align 8 .b8 «_ZN2nn5tableE»[24] = {1, 2};", "3 st.global.u32 [«_ZN2nn5tableE»], %r2;"})
	})
}

func TestRename(t *testing.T) {
	eachWay(t, func(e *editor) {
		renamed := func(marked, to string) string {
			var change workspaceEdit
			e.call("textDocument/rename", e.at(marked, "newName", to), &change)
			return e.edited(change.Changes[e.uri])
		}
		e.same("in one scope", renamed("‸sum, 1", "total"),
			strings.NewReplacer(">, sum", ">, total", "sum, %tid", "total, %tid", "sum, 1", "total, 1").Replace(e.text))
		e.same("a member", renamed("(%‸r2)", "result"),
			strings.NewReplacer(">, sum;", ">, sum, result;", "(%r2)", "(result)", "%r2;", "result;").Replace(e.text))
		e.same("a function", renamed("tw‸ice(", "double"), strings.ReplaceAll(e.text, "twice", "double"))
		e.same("a family", renamed("%‸r<200>", "%x"), strings.ReplaceAll(e.text, "%r", "%x"))
		for _, refused := range []object{e.at("‸sum, 1", "newName", "data"), e.at("‸sum, 1", "newName", "a.b"), e.at("%t‸id", "newName", "x"),
			e.at("tw‸ice(", "newName", "data"), // a parameter of its caller would hide it
		} {
			if answer := e.try("textDocument/rename", refused); answer.Error == nil {
				e.Errorf("%v is not refused: %s", refused, answer.Result)
			}
		}
	})
}

func TestRenameReachesWhatDoesNotSpellTheName(t *testing.T) {
	const text = header + ".entry k()\n{\n\t.reg .b32 i;\ntable: .branchtargets L<2>;\n\tbrx.idx i, table;\nL0:\nL1:\n\tret;\n}\n"
	const debug = ".section .debug_info\n{\n\t.b64 L1\n}\n"
	e := start(t, "k.ptx", text+filler+debug)
	var change workspaceEdit
	e.call("textDocument/rename", e.at("‸L1:", "newName", "done"), &change)
	e.same("the text", e.edited(change.Changes[e.uri]), strings.NewReplacer("L<2>", "L0, done", "L1", "done").Replace(e.text))
}

func TestRenameInAHalfTypedStatementKeepsItsMeaning(t *testing.T) {
	e := start(t, "k.ptx", header+".entry k()\n{\n\t.reg .b32 a;\n\t{\n\t.reg .b32 b;\n\tadd.s32 b, /* a */ a b;\n\t}\n}\n")
	e.same("a name that the inner one would hide", e.try("textDocument/rename", e.at("‸a;", "newName", "b")).code(), -32803)
	for _, name := range []string{"a", "c"} {
		var change workspaceEdit
		e.call("textDocument/rename", e.at("‸a;", "newName", name), &change)
		e.same("the text", e.edited(change.Changes[e.uri]), strings.NewReplacer(" a;", " "+name+";", "a b;", name+" b;").Replace(e.text))
	}
}

func TestNamesInHalfTypedStatements(t *testing.T) {
	e := start(t, "k.ptx", strings.Replace(module, "again:", "add.s32 %r1, sum, summit, x.sum, %r7,\n;\nagain:", 1))
	var change workspaceEdit
	e.call("textDocument/rename", e.at("‸sum, summit", "newName", "total"), &change)
	if got := e.edited(change.Changes[e.uri]); !strings.Contains(got, "add.s32 %r1, total, summit, x.sum,") {
		t.Error(got)
	}
	e.same("the number of edits", len(change.Changes[e.uri]), 4)
	var uses []location
	e.call("textDocument/references", e.at("‸sum, summit", "context", object{"includeDeclaration": true}), &uses)
	e.same("the number of references", len(uses), 4)

	// No tree has this member, so it cannot be given a declaration.
	e.same("the error code", e.try("textDocument/rename", e.at("‸%r7", "newName", "total")).code(), -32803)
}

func TestAPrototypeInABodyIsSeenFromOtherChunks(t *testing.T) {
	e := start(t, "k.ptx", header+".func f()\n{\n\t{\n\t.func g();\n\t}\n}\n"+filler+".entry k()\n{\n\tcall g;\n}\n")
	var got location
	e.call("textDocument/definition", e.at("call ‸g"), &got)
	e.same("the definition", e.lineOf(got.Range), ".func «g»();")
}

func TestSymbolsAndFolds(t *testing.T) {
	eachWay(t, func(e *editor) {
		type symbol struct {
			Name     string
			Children []symbol
		}
		var symbols []symbol
		e.call("textDocument/documentSymbol", e.document(), &symbols)
		symbols = slices.DeleteFunc(symbols, func(s symbol) bool { return s.Name == "filler" })
		e.same("symbols", fmt.Sprint(symbols), "[{nn::table []} {twice []} {k [{data []} {again []}]}]")

		var folds []struct{ StartLine, EndLine int }
		e.call("textDocument/foldingRange", e.document(), &folds)
		var ends []string
		for _, fold := range folds {
			ends = append(ends, strings.TrimSpace(strings.Split(e.text, "\n")[fold.EndLine]))
		}
		e.same("the last lines of folds", slices.Compact(ends), []string{"// and a helper.", "ret;", ".param .u64 data", "ret;", "mov.u32 sum, 7;"})
	})
}

func TestSemanticTokens(t *testing.T) {
	eachWay(t, func(e *editor) {
		e.replace("%tid.x;", "%tid.x; /* two\n lines */")
		tokens := func(method string, params object) (list []string) {
			var result struct{ Data []int }
			e.call(method, params, &result)
			var at position
			for token := range slices.Chunk(result.Data, 5) {
				if at.Line += token[0]; token[0] > 0 {
					at.Character = 0
				}
				at.Character += token[1]
				text := e.textOf(span{at, position{at.Line, at.Character + token[2]}})
				list = append(list, fmt.Sprint(text, "=", legend().TokenTypes[token[3]], token[4]))
			}
			return list
		}
		want := "/* naïve 😀 */=comment0|mov=keyword0|.u32=type0|sum=variable2|%tid=variable4|.x=modifier0|/* two=comment0| lines */=comment0"
		if all := strings.Join(tokens("textDocument/semanticTokens/full", e.document()), "|"); !strings.Contains(all, want) {
			e.Errorf("no %s in:\n%s", want, all)
		}
		params := e.document()
		params["range"] = span{e.position(e.find("‸/* naïve")), e.position(e.find("lines */‸"))}
		e.same("a range", strings.Join(tokens("textDocument/semanticTokens/range", params), "|"), want)
	})
}

func TestFormatting(t *testing.T) {
	const untidy, tidy = ".version 8.0\n.target   sm_80\n// f\n.func f(){ret;} // g\n", ".version 8.0\n.target sm_80\n\n// f\n.func f()\n{\n\tret;\n} // g\n"
	const broken = ".func g() {  add. }\n"
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for text, want := range map[string]string{
		untidy:       tidy,
		tidy:         tidy,
		crlf(untidy): crlf(tidy),
		header + broken + filler + ".func f(){ret;}": header + broken + filler + ".func f()\n{\n\tret;\n}",
		untidy + broken: strings.Replace(untidy, "{ret;}", "\n{\n\tret;\n}", 1) + broken,
	} {
		e := start(t, "k.ptx", text)
		var edits []textEdit
		e.call("textDocument/formatting", object{"textDocument": object{"uri": e.uri}, "options": object{"tabSize": 8}}, &edits)
		e.same(text, e.edited(edits), want)
	}
}

func TestLint(t *testing.T) {
	wrong := strings.Replace(module, "[_ZN2nn5tableE]", "[_ZN2nn5tableE+24]", 1)
	const warning = "bounds [_ZN2nn5tableE+24]"
	for name, c := range map[string]struct {
		text   string
		errors int
		hints  []string
	}{
		"valid":                  {wrong, 0, nil},
		"with a byte order mark": {"\uFEFF" + wrong, 1, nil},
		"its callee half typed":  {strings.Replace(wrong, "in, in;", "in, ", 1), 1, []string{"cut-short k"}},
	} {
		t.Run(name, func(t *testing.T) {
			e := start(t, "k.ptx", c.text)
			errs := e.diagnostics()
			e.same("the number of errors", len(errs), c.errors)
			e.same("with the warnings", e.diagnostics(), slices.Concat(errs, []string{warning}, c.hints))
		})
	}
}

// newerModule has a version, a directive, a type, an instruction and a special register that the grammar lacks.
const newerModule = `.version 99.0
.target sm_90
.address_size 64

.visible .entry k()
.maxwarps 4
{
	.reg .b32 	count;
	.reg .b512 wide;

	mov.u32 	count, %weather;
	frob.b32 	count, count;
	frob.b32 	count, 1;
	ret;
}
`

func TestANewerVersionIsOnlyAWarning(t *testing.T) {
	e := start(t, "k.ptx", newerModule)
	var lines []int
	for _, d := range receive(e, e.published).Diagnostics {
		e.same("the severity of "+d.Message, d.Severity, 2)
		lines = append(lines, d.Range.Start.Line+1)
	}
	e.same("the lines that have a warning", slices.Sorted(slices.Values(lines)), []int{1, 6, 9, 11, 12})
	e.same("fixes that are applied unasked", len(e.actions("‸frob", "source.fixAll")), 0)

	var edits []textEdit
	e.replace("\tret;", "ret ;")
	e.call("textDocument/formatting", e.document(), &edits)
	e.same("formatting", e.edited(edits), newerModule)

	var change workspaceEdit
	e.call("textDocument/rename", e.at("‸count;", "newName", "n"), &change)
	e.same("rename", e.edited(change.Changes[e.uri]), strings.ReplaceAll(e.text, "count", "n"))

	// A function is formatted from a second parse, which must keep the same things as the first.
	e.replace("\n.visible", "\n.func halfTyped() { @; }\n.visible")
	e.call("textDocument/formatting", e.document(), &edits)
	e.same("formatting one function", e.edited(edits), strings.Replace(e.text, "ret ;", "\tret;", 1))
}
