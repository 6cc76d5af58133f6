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

// accessFinder finds the access of each operand, in one pass over the instructions in the order of their text.
type accessFinder struct {
	*wrapper
	accesses []access

	// irregular is true if the statement has a backward branch or can end the thread. A conditional write may then
	// happen on every path that reaches the end of the statement.
	irregular bool

	seenLabels    map[string]bool
	pendingLabels map[string]bool // the targets of forward branches that have not been seen yet
	branches      int             // how many branches have been seen
	writeCounts   map[string]int  // how often each register has been written, which tells the values of a guard apart
}

func findAccesses(w *wrapper, module *ast.Module) (accesses []access, irregular bool) {
	f := accessFinder{
		wrapper: w, accesses: make([]access, len(w.operands)),
		seenLabels: map[string]bool{}, pendingLabels: map[string]bool{}, writeCounts: map[string]int{},
	}
	for node := range ast.Preorder(module) {
		switch node := node.(type) {
		case *ast.Label:
			f.seenLabels[node.Name.Name] = true
			delete(f.pendingLabels, node.Name.Name)
		case *ast.Instruction:
			if node.Form() != isa.Untyped {
				f.addReads(node)
				f.addWrites(node)
				f.addControl(node)
			}
		}
	}
	return f.accesses, f.irregular
}

func (f *accessFinder) addReads(in *ast.Instruction) {
	// An operand that is both read and written is left out, as wgmma can be told to ignore its accumulator.
	for index, name := range f.operandsWith(in, func(role isa.Role) bool { return role == isa.RoleRead }) {
		a := &f.accesses[index]
		isUnset := a.firstWrite == nil && f.branches == 0
		if isUnset && a.unsetRead == nil && !isZeroIdiom(in) {
			a.unsetRead = name
		}
	}
}

func (f *accessFinder) addWrites(in *ast.Instruction) {
	condition := f.conditionOf(in)
	for index, name := range f.operandsWith(in, func(role isa.Role) bool { return role&isa.RoleWritten != 0 }) {
		if a := &f.accesses[index]; a.firstWrite == nil {
			a.firstWrite = name
			a.condition = condition
		} else if a.condition != condition {
			a.condition = "" // together, the conditions may cover every case
		}
	}
	for operand := range in.Writes() {
		for node := range ast.Preorder(operand) {
			if name, ok := node.(*ast.Ident); ok {
				f.writeCounts[name.Name]++
			}
		}
	}
}

// conditionOf returns a key for the guard or the forward branch that may skip an instruction, or "" if it always runs.
func (f *accessFinder) conditionOf(in *ast.Instruction) string {
	switch {
	case in.Guard != nil:
		return fmt.Sprintln(in.Guard.Negated, in.Guard.Pred.Name, f.writeCounts[in.Guard.Pred.Name])
	case len(f.pendingLabels) > 0:
		return fmt.Sprint(f.branches)
	}
	return ""
}

func (f *accessFinder) addControl(in *ast.Instruction) {
	switch effects := in.Effects(); effects.Control {
	case isa.ControlReturn, isa.ControlExit, isa.ControlTrap:
		f.irregular = true
	case isa.ControlBranch, isa.ControlIndexed:
		f.branches++
		if target, ok := in.Operands[effects.Target].(*ast.Ident); ok && !f.seenLabels[target.Name] {
			f.pendingLabels[target.Name] = true
		} else {
			f.irregular = true
		}
	}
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
			from, to, _ := w.offsetsOf(name.Span)
			i, ok := w.findUse(from)
			if ok && w.uses[i].to == to && !w.isUnknown(w.uses[i].operand) && !yield(w.uses[i].operand, name) {
				return
			}
		}
	}
}

// wrongConstraints reports each operand that is not used as its constraint says. The spans are in the module.
// Unless the statement is complete, so that all its instructions are known, only writes to inputs are reported.
func (c *checker) wrongConstraints(w *wrapper, module *ast.Module, complete bool) (found diag.List) {
	accesses, irregular := findAccesses(w, module)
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
			// The remaining cases are about a pure output, all of whose uses are known.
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
