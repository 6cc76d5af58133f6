package analysis_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

func TestData(t *testing.T) {
	got := map[string]string{}
	for n := range ast.Preorder(parseFile(t, "testdata/data.ptx")) {
		decl, ok := n.(*ast.Declaration)
		if !ok {
			continue
		}
		data, err := analysis.DataOf(decl, decl.Variables[0])
		if err != nil {
			t.Fatal(err)
		}
		text := fmt.Sprintf("%d/%d %x", data.Size, data.Align, data.Bytes)
		for _, a := range data.Addresses {
			text += fmt.Sprintf(" %d:%s%+d[%d:+%d],%v", a.Offset, a.Name.Name, a.Addend, a.First, a.Size, a.Generic)
		}
		got[decl.Variables[0].Name.Name] = text
	}
	equal(t, "data", got, map[string]string{
		"short_rows": "12/2 010002000300",
		"singles":    "16/4 0000c03f0000c03f0000803f0000807f",
		"doubles":    "16/8 000000000000f8bf0000803f00000000",
		"words":      "12/4 0000c03fffffffff89674523",
		"bytes":      "6/1 9a2cff020311",
		"pairs":      "12/32 0100020003000400",
		"partly":     "16/4 07000000",
		"zeros":      "16/4 ",
		"pointers": fmt.Sprintf("40/8 %080d", 0) +
			" 8:partly+0[0:+8],false 16:partly+4[0:+8],true 24:f+0[0:+8],false 32:words-4[0:+8],false",
		"packed":  "4/1 09000012 1:words+0[0:+1],false 2:words+4[1:+1],true",
		"block":   "20/16 ",
		"tile":    "96/16 ",
		"scratch": "2/2 ",
	})
}

func TestDataOfOddInitialisers(t *testing.T) {
	m := parse(t, header+".global .b8 huge[4000000000][4000000000] = {{1}}, surplus[1] = {1, 2}, broken = 1 / 0;")
	decl := m.Stmts[3].(*ast.Declaration)
	for _, v := range decl.Variables[:2] {
		data, err := analysis.DataOf(decl, v)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, v.Name.Name, data.Bytes, []byte{1})
	}
	_, err := analysis.DataOf(decl, decl.Variables[2])
	if _, ok := errors.AsType[*ast.EvalError](err); !ok {
		t.Errorf("1 / 0 gives the error %v", err)
	}
}

func TestInfoLeadsToDeclarations(t *testing.T) {
	m := parse(t, header+".global .u32 a, b; .entry k(.param .u8 x, .param .u8 y) { ret; }")
	info := analysis.New(m).Info(analysis.InfoOptions{})
	param, variable := info.Kernels[0].Params[1], info.Variables[1]
	if decl := m.Stmts[4].(*ast.Function).Params.Decls[1]; param.Decl != decl || param.Variable != decl.Variables[0] {
		t.Error("the parameter leads elsewhere")
	}
	if decl := m.Stmts[3].(*ast.Declaration); variable.Decl != decl || variable.Variable != decl.Variables[1] {
		t.Error("the variable leads elsewhere")
	}
}
