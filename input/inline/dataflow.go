package inline

import (
	"fmt"
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The compiler does not read the PTX of a statement. It trusts the constraints to say which operands are read and
// written, so a wrong constraint assembles and then gives wrong values. This file compares the two.

// access is what the instructions of a statement do with one operand.
type access struct {
	firstWrite *ast.Ident
	unsetRead  *ast.Ident // the first read that comes before any write or branch

	// condition identifies the guard or the forward branch that every write depends on. It is empty if some write
	// is unconditional, or if the writes depend on different conditions.
	condition string
}

// accesses returns the access of each operand, from one pass over the instructions in the order of their text.
// Irregular is true if the statement has a backward branch or can end the thread. A conditional write may then
// happen on every path that reaches the end of the statement.
func (w *wrapper) accesses(module *ast.Module) (all []access, irregular bool) {
	all = make([]access, len(w.operands))
	passed, ahead := map[string]bool{}, map[string]bool{} // the labels seen so far, and those that a forward branch still waits for
	branches := 0
	writes := map[string]int{} // how often each register has been written, which tells the values of a guard apart
	for node := range ast.Preorder(module) {
		if label, ok := node.(*ast.Label); ok {
			passed[label.Name.Name] = true
			delete(ahead, label.Name.Name)
		}
		in, ok := node.(*ast.Instruction)
		if !ok || in.Form() == isa.Untyped {
			continue
		}
		// An operand that is both read and written is left out, as wgmma can be told to ignore its accumulator.
		for index, name := range w.operandsWith(in, func(role isa.Role) bool { return role == isa.RoleRead }) {
			if a := &all[index]; a.firstWrite == nil && a.unsetRead == nil && branches == 0 && !isZeroIdiom(in) {
				a.unsetRead = name
			}
		}
		condition := ""
		if in.Guard != nil {
			condition = fmt.Sprintln(in.Guard.Negated, in.Guard.Pred.Name, writes[in.Guard.Pred.Name])
		} else if len(ahead) > 0 {
			condition = fmt.Sprint(branches)
		}
		for index, name := range w.operandsWith(in, func(role isa.Role) bool { return role&isa.RoleWritten != 0 }) {
			if a := &all[index]; a.firstWrite == nil {
				a.firstWrite, a.condition = name, condition
			} else if a.condition != condition {
				a.condition = "" // together, the conditions may cover every case
			}
		}
		for operand := range in.Writes() {
			for node := range ast.Preorder(operand) {
				if name, ok := node.(*ast.Ident); ok {
					writes[name.Name]++
				}
			}
		}
		switch effects := in.Effects(); effects.Control {
		case isa.ControlReturn, isa.ControlExit, isa.ControlTrap:
			irregular = true
		case isa.ControlBranch, isa.ControlIndexed:
			branches++
			if target, ok := in.Operands[effects.Target].(*ast.Ident); ok && !passed[target.Name] {
				ahead[target.Name] = true
			} else {
				irregular = true
			}
		}
	}
	return all, irregular
}

// isZeroIdiom reports whether an instruction gives 0 whatever its source holds, as "xor.b32 a, a, a" does.
func isZeroIdiom(in *ast.Instruction) bool {
	operation := in.Effects().Computes
	return (operation == isa.OperationXor || operation == isa.OperationSub && !in.Entry().Type(0).IsFloat()) &&
		ast.Equal(in.Operands[1], in.Operands[2])
}

// operandsWith yields the asm operands that an instruction uses in a wanted role, by index and with their names.
func (w *wrapper) operandsWith(in *ast.Instruction, wanted func(isa.Role) bool) iter.Seq2[int, *ast.Ident] {
	return func(yield func(int, *ast.Ident) bool) {
		var nodes []ast.Node
		if in.Guard != nil && wanted(isa.RoleRead) {
			nodes = append(nodes, in.Guard.Pred)
		}
		for i, operand := range in.Operands {
			if wanted(in.Entry().Role(i)) {
				nodes = slices.AppendSeq(nodes, ast.Preorder(operand))
			}
		}
		for _, node := range nodes {
			name, ok := node.(*ast.Ident)
			if !ok {
				continue
			}
			from, to, _ := w.within(name.Span)
			i, ok := slices.BinarySearchFunc(w.uses, from, func(u use, offset int) int { return u.from - offset })
			if ok && w.uses[i].to == to && !w.isUnknown(w.uses[i].operand) && !yield(w.uses[i].operand, name) {
				return
			}
		}
	}
}

// wrongConstraints reports each operand that is not used as its constraint says. The spans are in the module.
// Unless the statement is complete, so that all its instructions are known, only writes to inputs are reported.
func (c *checker) wrongConstraints(w *wrapper, module *ast.Module, complete bool) (found diag.List) {
	accesses, irregular := w.accesses(module)
	for index, a := range accesses {
		o := w.operands[index]
		constraint := spanAt(w.declarations[index], w.declarations[index]) // [wrapper.toSource] maps this to the constraint
		report := func(severity diag.Severity, code diag.Code, at ast.Node, message, advice string) {
			d := &diag.Diagnostic{Severity: severity, Code: code, Span: ast.SpanOf(at), Message: fmt.Sprintf("`%%%d` %s", index, message)}
			d.Notes = []diag.Note{{Message: advice}}
			if d.Span != constraint {
				d.Notes[0].Span = constraint
			}
			found = append(found, d)
		}
		switch {
		case !o.output && a.firstWrite != nil:
			report(diag.Error, codeWritesInput, a.firstWrite, "is written, but it is only an input, so the compiler assumes that it keeps its value",
				"move this operand to the outputs, with `=` before its letter, or `+` if it is read too")
		case o.input || o.unknown || !complete:
		case a.unsetRead != nil:
			report(diag.Error, codeReadsOutput, a.unsetRead, "is read before it is written, but it is only an output, so the compiler does not set it",
				"write `+` in place of the `=` here")
		case a.firstWrite == nil && !w.isBlank():
			report(diag.Warning, codeUnsetOutput, constraint, "is an output, but no instruction writes it, so its value is undefined afterwards",
				"write `+` in place of the `=` to keep the value that it had before")
		case a.condition != "" && !irregular && c.mayHoldValue(o, w.tokens[0]):
			report(diag.Warning, codeUnsetOutput, a.firstWrite, "is not always written, and its `=` lets the compiler drop the value that it had before",
				"write `+` in place of the `=` here")
		}
	}
	return found
}
