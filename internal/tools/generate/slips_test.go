package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

const sound = `{ package grammar }
Start ← Form / TypeName / SpaceName
    //: target sm_90: ptx 7.8
Form ← Add / Neg
Add ← "add" Sat:".sat"? Type:(".u16x2" / ".u16") __ D:Dst A:Reg B:Reg? End
    { return p.instr(isa.FormAdd, D, A, B) }
    //: when .sat: sm_90, B is .u16
Neg ← "neg" Type:TypeName __ D:Dst A:Reg End
    { return p.instr(isa.FormNeg, D, A) }
Dst ← Reg //: is written
Reg ← [a-z]+ { return p.ident(), nil }
TypeName ← ".s32" / ".s64"
SpaceName ← ".global"
__ ← ' '
End ← ';'
`

func TestSlips(t *testing.T) {
	t.Chdir(cases.Root())
	path := filepath.Join(t.TempDir(), "ptx.peg")
	for _, slip := range []struct{ right, wrong, message string }{
		{"", "", ""},
		{"A:Reg End", "A:Regg End", ":8: rule Regg is undefined"},
		{"Add / Neg", "Add", ":8: rule Neg is unreachable"},
		{"End ← ';'", "End ← ';'\nNeg ← 'x'", ":16: rule Neg is already defined on line 8"},
		{`".u16x2" / ".u16"`, `".u16" / ".u16x2"`, `:5: ".u16x2" is hidden by the earlier alternative ".u16"`},
		{`Type:TypeName`, `Type:(".s3" / TypeName)`, `:8: ".s32" is hidden by the earlier alternative ".s3"`},
		{`"neg" Type:TypeName`, `"add" Type:".u16"`, ":8: Neg is hidden by the earlier form Add"},
		{"D, A, B)", "D, A)", ":5: the action of Add drops the operand B"},
		{"D, A, B)", "A, D, B)", ":5: the action of Add must be { return p.instr(isa.FormAdd, D, A, B) }"},
		{"isa.FormNeg", "isa.FormAdd", ":8: the action of Neg must be"},
		{"A:Reg End", "Reg End", ":8: an operand must be a label and an operand class"},
		{`Sat:".sat"?`, `Sat:".sat.x"?`, `:5: ".sat.x" must be one whole modifier`},
		{"when .sat", "when .sta", ":7: no form here has the modifier .sta"},
		{"B is .u16", "C is .u16", ":7: no form here has the operand C"},
		{".sat: sm_90", ".sat: sm_91", `:7: "sm_91" is not among the targets`},
		{"__ ← ' '", "__ ← ' ' __?", ":14: rule __ is recursive"},
		{"__ ← ' '", "__ ← (' '?)*", ":14: this repetition could go on for ever"},
	} {
		if err := os.WriteFile(path, []byte(strings.Replace(sound, slip.right, slip.wrong, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		files, err := generate(path)
		switch {
		case slip.message == "" && err != nil:
			t.Fatal(err)
		case slip.message != "" && (files != nil || err == nil || !strings.Contains(err.Error(), "ptx.peg"+slip.message)):
			t.Errorf("%s in place of %s: got %v, want %s", slip.wrong, slip.right, err, slip.message)
		}
	}
}
