package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// pragmaString is one string of a pragma that applies to a single instruction.
type pragmaString struct {
	pragma *ast.Pragma
	text   *ast.StringLit
}

// subjectOf returns what a string of a pragma applies to, or "" if that is not a single instruction.
func subjectOf(text *ast.StringLit) isa.Subject {
	if text == nil {
		return ""
	}
	pragma, _, _ := isa.LookupPragma(text.Value)
	return pragma.Subject
}

// pragmasOf returns the pragma strings that apply to each instruction of body.
func pragmasOf(body *ast.Block) map[*ast.Instruction][]pragmaString {
	attached := map[*ast.Instruction][]pragmaString{}
	waiting := map[isa.Subject][]pragmaString{}
	attach := func(in *ast.Instruction, subject isa.Subject) {
		if strings := waiting[subject]; len(strings) > 0 {
			attached[in] = append(attached[in], strings...)
			delete(waiting, subject)
		}
	}
	for stmt := range statements(body) {
		switch stmt := stmt.(type) {
		case *ast.Pragma:
			for _, text := range stmt.Strings {
				if subject := subjectOf(text); subject != "" {
					waiting[subject] = append(waiting[subject], pragmaString{stmt, text})
				}
			}
		case *ast.Instruction:
			if len(waiting[isa.NextCall]) > 0 && stmt.Effects().Control == isa.ControlCall {
				attach(stmt, isa.NextCall)
			}
			attach(stmt, isa.NextInstruction)
		}
	}
	return attached
}

// detach takes strings out of their pragmas, and returns new pragmas that hold only those strings. If a pragma has no
// other strings, it is returned itself, so that it keeps its comments.
func detach(undo *undoLog, attached []pragmaString) (pragmas []ast.Stmt) {
	for len(attached) > 0 {
		from := attached[0].pragma
		var texts []*ast.StringLit
		for ; len(attached) > 0 && attached[0].pragma == from; attached = attached[1:] {
			texts = append(texts, attached[0].text)
		}
		if len(texts) == len(from.Strings) {
			pragmas = append(pragmas, from)
			continue
		}
		others := slices.DeleteFunc(slices.Clone(from.Strings), func(text *ast.StringLit) bool { return slices.Contains(texts, text) })
		set(undo, &from.Strings, others)
		pragmas = append(pragmas, &ast.Pragma{Strings: texts})
	}
	return pragmas
}
