package main

import (
	"strings"
	"testing"
)

type codeAction struct {
	Kind        string
	IsPreferred bool
	Edit        workspaceEdit
}

func (e *editor) actions(marked string, only ...string) (actions []codeAction) {
	e.Helper()
	at := e.position(e.find(marked))
	e.call("textDocument/codeAction", e.at(marked, "range", span{at, at}, "context", object{"only": only}), &actions)
	return actions
}

// mistyped has an error with a certain fix, the lost ";", and one whose fix is a guess.
var mistyped = strings.NewReplacer("out, sum;", "out, sum", "add.s32 %r1", "add.x32 %r1").Replace(module)

func TestOnlyTheKindsThatAreAskedFor(t *testing.T) {
	e := start(t, "k.ptx", mistyped)
	for only, want := range map[string]string{
		"":                       "quickfix",
		"quickfix":               "quickfix",
		"source":                 "source.fixAll.ptxls",
		"source.fixAll":          "source.fixAll.ptxls",
		"source.fixAll quickfix": "quickfix source.fixAll.ptxls",
		"source.fix":             "",
		"source.fixAll.eslint":   "",
		"refactor":               "",
	} {
		var kinds []string
		for _, action := range e.actions("out, sum‸", strings.Fields(only)...) {
			kinds = append(kinds, action.Kind)
		}
		e.same("only "+only, strings.Join(kinds, " "), want)
	}
	e.same("on a line without an error", len(e.actions("‸.target")), 0)
}

func TestFixAllInInlineAssembly(t *testing.T) {
	const right = "void f(int a) {\r\n\tasm(\"add.s32 %0, %0, 1;\" : \"+r\"(a));\r\n}\r\n"
	e := start(t, "k.cu", strings.Replace(right, "1;", "1", 1))
	e.same("the text", e.edited(e.actions("‸void", "source.fixAll")[0].Edit.Changes[e.uri]), right)
}

func TestOnlyCertainFixesAreAppliedUnasked(t *testing.T) {
	e := start(t, "k.ptx", mistyped)
	e.same("a lost semicolon is preferred", e.actions("out, sum‸")[0].IsPreferred, true)
	e.same("a guess is preferred", e.actions("‸add.x32")[0].IsPreferred, false)
	fixed := e.edited(e.actions("‸.target", "source.fixAll")[0].Edit.Changes[e.uri])
	e.same("after fixing all", fixed, strings.Replace(module, "add.s32 %r1", "add.x32 %r1", 1))

	e = start(t, "k.ptx", fixed)
	e.same("with only a guess left", len(e.actions("‸.target", "source.fixAll")), 0)
}
