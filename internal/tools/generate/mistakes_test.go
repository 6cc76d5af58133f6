package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

const sound = `{ package grammar }
Start ← Form / TypeName / SpaceName / KernelDirective
    //: version 7.8
    //: target sm_90: ptx 7.8
    //: gpu sm_90: 2048 threads, 32 CTAs
    //: type .u16x2 .u16 .s32 .s64: 32 bits
Form ← Add / Neg / Jump / Put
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

// jump: go to a label.
Jump ← "jump" __ To:Reg End { return p.instr(isa.FormJump, To) }
    //: To is label, branches to To
Put ← "put" __ At:Address End { return p.instr(isa.FormPut, At) }
    //: At is stored
Address ← '[' Reg ']' { return nil, nil }
KernelDirective ← ".maxnreg"
    // .maxnreg: limit the registers.
    //: directive .maxnreg: ptx 7.8
`

func TestMistakesInTheGrammarAreReported(t *testing.T) {
	t.Chdir(cases.Root())
	path := filepath.Join(t.TempDir(), "ptx.peg")
	for _, mistake := range []struct{ right, wrong, message string }{
		{"", "", ""},
		{"A:Reg End", "A:Regg End", ":11: rule Regg is undefined"},
		{"Add / Neg /", "Add /", ":11: rule Neg is unreachable"},
		{"End ← ';'", "End ← ';'\nNeg ← 'x'", ":19: rule Neg is already defined on line 11"},
		{`".u16x2" / ".u16"`, `".u16" / ".u16x2"`, `:8: ".u16x2" is hidden by the earlier alternative ".u16"`},
		{`Type:TypeName`, `Type:(".s3" / TypeName)`, `:11: ".s32" is hidden by the earlier alternative ".s3"`},
		{`"neg" Type:TypeName`, `"add" Type:".u16"`, ":11: Neg is hidden by the earlier form Add"},
		{"D, A, B)", "D, A)", ":8: the action of Add drops the operand B"},
		{"D, A, B)", "A, D, B)", ":8: the action of Add must be { return p.instr(isa.FormAdd, D, A, B) }"},
		{"isa.FormNeg", "isa.FormAdd", ":11: the action of Neg must be"},
		{"A:Reg End", "Reg End", ":11: an operand must be a label and an operand class"},
		{`Sat:".sat"?`, `Sat:".sat.x"?`, `:8: ".sat.x" must be one whole modifier`},
		{"when .sat", "when .sta", ":10: no form here has the modifier .sta"},
		{"B is .u16", "C is .u16", ":10: no form here has the operand C"},
		{".sat: sm_90", ".sat: sm_91", `:10: "sm_91" is not among the targets`},
		{"__ ← ' '", "__ ← ' ' __?", ":17: rule __ is recursive"},
		{"__ ← ' '", "__ ← (' '?)*", ":17: this repetition could go on for ever"},
		{".sat: sm_90", ".sat: ptx 7.9", ":10: 7.9 is not among the versions"},
		{"//: when .sat", "// : when .sat", ":10: this looks like a fact"},
		{"//: when .sat", "// when .sat", ":10: this looks like a fact"},
		{"a label.\n", "a label.\n    //: sm_90\n", ":21: a fact stands indented below its rule"},
		{"Put ←", "//: sm_90\nPut ←", ":23: a fact stands indented below its rule"},
		{", branches to To", "", ":21: the facts of Jump must say where control goes"},
		{"branches to To", "branches to At", ":22: no form here has the operand At"},
		{"At is stored", "has effects", ":23: the facts of Put must say whether At is loaded, stored"},
		{"At is stored", "At is loaded", ":23: the facts of Put must say what it does"},
		{"At is stored", "At is stored, starts nothing", `:24: "nothing" is not an isa.Queue`},
		{" .s32 .s64: 32", " .s32: 32", ":2: the type .s64 needs a fact"},
		{"sm_90: ptx 7.8", "sm_90 sm_100: ptx 7.8", `:2: sm_100 needs a fact under the first rule, such as "gpu sm_100: 2048 threads`},
		{"sm_90: ptx 7.8", "sm_90 sm_90a: ptx 7.8", `:2: sm_90a needs a fact under the first rule, such as "gpu sm_90: 227 KB shared"`},
		{"version 7.8", "version 7.8: cuda twelve", `:3: a version has clauses such as "cuda 13.2"`},
		{`← ".maxnreg"`, `← ".maxnreg" / ".maxl2"`, ":26: .maxl2 needs a fact"},
		{"directive .maxnreg", "directive .maxreg", `:28: the rule KernelDirective has no literal ".maxreg"`},
	} {
		if err := os.WriteFile(path, []byte(strings.Replace(sound, mistake.right, mistake.wrong, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		files, err := generate(path)
		switch {
		case mistake.message == "" && err != nil:
			t.Fatal(err)
		case mistake.message != "" && (files != nil || err == nil || !strings.Contains(err.Error(), "ptx.peg"+mistake.message)):
			t.Errorf("%s in place of %s: got %v, want %s", mistake.wrong, mistake.right, err, mistake.message)
		}
	}
}
