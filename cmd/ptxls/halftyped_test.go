package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"unicode/utf16"
)

// requests has every request about a document that the server answers.
var requests = strings.Fields(`hover completion signatureHelp definition references documentHighlight prepareRename
	rename codeAction documentSymbol foldingRange formatting semanticTokens/full semanticTokens/range`)

// namelessKernel once made the server loop for ever.
const namelessKernel = header + ".entry ()\n{\nadd.u32 \n}\n"

// rareStatements has the kinds of statement that the other modules lack.
const rareStatements = header + `.extern .func (.param .b32 r) g(.param .b64 p);
.global .u64 pointers[2] = {g, g};
.func f() { .reg .v2 .b32 v; .reg .pred p, q; .reg .b64 a;
list: .branchtargets L<2>; proto: .callprototype _ (.param .b32 _); callees: .calltargets g;
L0: setp.lt.s32 p|q, v.x, 1; @!p brx.idx v.y, list; .pragma "nounroll";
L1: .loc 1 2 3, function_name name, inlined_at 1 4 5
	tex.1d.v4.u32.s32 {v.x, v.y, _, _}, [a, {v.x}]; }
.alias h, f;
.file 1 "a b/%zz.cu"
.section .debug_str { name: .b8 102, 0
.b64 L1 }
`

const cudaSource = "__device__ int f(int a) {\n\tasm volatile(\"{ .reg .b32 t;\\n\" \"add.s32 %0, t, %1; }\" : \"+r\"(a) : \"n\"(1));\n\treturn a;\n}\n"

func TestEveryPositionOfSmallTexts(t *testing.T) {
	for _, text := range []string{"", ".", namelessKernel} {
		var positions []position
		for offset := range len(text) + 1 {
			positions = append(positions, positionIn(text, offset))
		}
		askEverything(t, "k.ptx", text, positions...)
	}
}

func TestHoverAtTheVeryStart(t *testing.T) {
	e := start(t, "k.ptx", header)
	var hover struct{ Range span }
	e.call("textDocument/hover", e.at("‸.version"), &hover)
	e.same("the word", e.textOf(hover.Range), ".version")
}

// Each text is a valid one in which a few words are lost, or cut off, or have something typed into them.
func TestHalfTypedTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	word := regexp.MustCompile(`[\w%$]+|\S`)
	typed := []string{"", "", "", "%", ".", "{", "}", "(", ";", ",", ":", "\r", "\n", "/*", "//", "\"", "@", "😀", "\x00", ".entry ", "bra "}
	for i := range 200 {
		name, text := "k.ptx", []string{module, rareStatements, newerModule, cudaSource}[i%6%4]
		if text == cudaSource {
			name = "k.cu"
		}
		from := 0
		for range 1 + random.IntN(3) {
			words := word.FindAllStringIndex(text+";", -1)
			at := words[random.IntN(len(words))]
			to := []int{at[0], at[1], at[1], at[1] + random.IntN(30), len(text)}[random.IntN(5)]
			from = at[0]
			text = strings.ToValidUTF8(text[:from]+typed[random.IntN(len(typed))]+text[min(to, len(text)):], "")
		}
		anywhere := random.IntN(len(text) + 1)
		askEverything(t, name, text, positionIn(text, from), positionIn(text, min(from+1, len(text))), positionIn(text, anywhere))
	}
}

func FuzzRequests(f *testing.F) {
	f.Add(module, false, uint8(31), uint8(10))
	f.Add(rareStatements, false, uint8(7), uint8(20))
	f.Add(newerModule, false, uint8(10), uint8(8))
	f.Add(namelessKernel, false, uint8(5), uint8(8))
	f.Add(cudaSource, true, uint8(1), uint8(35))
	f.Fuzz(func(t *testing.T, text string, isCUDA bool, line, character uint8) {
		name := "k.ptx"
		if isCUDA {
			name = "k.cu"
		}
		askEverything(t, name, strings.ToValidUTF8(text, ""), position{int(line), int(character)})
	})
}

// askEverything makes each request at each position. It requires answers and diagnostics that an editor can use,
// and no internal error.
func askEverything(t *testing.T, name, text string, positions ...position) {
	var lines lineLengths
	for _, line := range lineEnd.Split(text, -1) {
		lines = append(lines, len(utf16.Encode([]rune(line))))
	}
	synctest.Test(t, func(t *testing.T) {
		e := start(t, name, text)
		for _, at := range positions {
			e.askAt(at, lines)
		}
		synctest.Wait() // for lint
		for len(e.published) > 0 {
			for _, d := range (<-e.published).Diagnostics {
				if !lines.holds(d.Range) {
					t.Fatalf("%+v is outside %q", d, text)
				}
			}
		}
		if len(e.logged) > 0 {
			t.Fatalf("%s in %q", <-e.logged, text)
		}
	})
}

func (e *editor) askAt(at position, lines lineLengths) {
	params := object{
		"textDocument": object{"uri": e.uri}, "position": at, "range": span{at, position{at.Line + 3, 500}},
		"newName": "other", "options": object{},
		"context": object{"includeDeclaration": true, "only": []string{"quickfix", "source"}},
	}
	for _, method := range requests {
		answer := e.try("textDocument/"+method, params)
		problem := ""
		switch isRefusal := answer.code() == -32803 && (method == "rename" || method == "definition"); {
		case answer.Error == nil:
			var result any
			if err := json.Unmarshal(answer.Result, &result); err != nil {
				e.Fatal(err)
			}
			problem = lines.problemIn(result, e.uri)
		case !isRefusal:
			problem = answer.Error.Message
		}
		if problem != "" {
			e.Fatalf("%s at %v: %s in %q", method, at, problem, e.text)
		}
	}
}

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

// lineLengths has the length of each line of a text, in UTF-16 units.
type lineLengths []int

func (lines lineLengths) holds(s span) bool {
	has := func(p position) bool { return p.Line < len(lines) && p.Character <= lines[p.Line] }
	return has(s.Start) && has(s.End) && comparePositions(s.Start, s.End) <= 0
}

func comparePositions(a, b position) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Character, b.Character))
}

// decoded converts a part of a decoded JSON value to a type.
func decoded[T any](value any) (result T) {
	text, _ := json.Marshal(value)
	_ = json.Unmarshal(text, &result)
	return result
}

// problemIn says which rule of the protocol a decoded JSON value breaks, or returns "".
func (lines lineLengths) problemIn(value any, uri string) (problem string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			problem = cmp.Or(problem, lines.problemIn(item, uri))
		}
		if isListOfEdits(value) {
			problem = cmp.Or(problem, overlapIn(decoded[[]textEdit](value)))
		}
	case object:
		switch {
		case value["uri"] != nil && value["uri"] != uri: // its range is in another file
			return ""
		case value["name"] == "" || value["label"] == "":
			return "a name is empty"
		case value["start"] != nil && !lines.holds(decoded[span](value)):
			return fmt.Sprint("the text has no range ", value)
		case value["data"] != nil:
			return lines.problemInTokens(decoded[[]int](value["data"]))
		case value["selectionRange"] != nil:
			outer, inner := decoded[span](value["range"]), decoded[span](value["selectionRange"])
			if comparePositions(outer.Start, inner.Start) > 0 || comparePositions(inner.End, outer.End) > 0 {
				return fmt.Sprint("the name is outside the symbol ", value)
			}
		}
		for _, field := range value {
			problem = cmp.Or(problem, lines.problemIn(field, uri))
		}
	}
	return problem
}

func isListOfEdits(list []any) bool {
	if len(list) == 0 {
		return false
	}
	first, _ := list[0].(object)
	return first["newText"] != nil
}

func overlapIn(edits []textEdit) string {
	slices.SortStableFunc(edits, func(a, b textEdit) int {
		return cmp.Or(comparePositions(a.Range.Start, b.Range.Start), comparePositions(a.Range.End, b.Range.End))
	})
	for i := 1; i < len(edits); i++ {
		if comparePositions(edits[i-1].Range.End, edits[i].Range.Start) > 0 {
			return fmt.Sprint("edits overlap: ", edits)
		}
	}
	return ""
}

func (lines lineLengths) problemInTokens(data []int) string {
	var at, end position
	for token := range slices.Chunk(data, 5) {
		if at.Line += token[0]; token[0] > 0 {
			at.Character = 0
		}
		at.Character += token[1]
		previousEnd := end
		end = position{at.Line, at.Character + token[2]}
		if comparePositions(at, previousEnd) < 0 || !lines.holds(span{at, end}) {
			return fmt.Sprint("a token overlaps another, or leaves its line: ", span{at, end})
		}
	}
	return ""
}
