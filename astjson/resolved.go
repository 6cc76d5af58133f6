package astjson

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// resolvedKey names the member that holds all that [EncodeResolved] adds to a node. With one name for all of it, a
// reader can ignore facts that are added later, and no fact can clash with a field of the node.
const resolvedKey = "resolved"

// Declaration says what a name stands for. [EncodeResolved] writes each field that is not zero.
type Declaration struct {
	Category string  // such as "register", "variable", "label" or "kernel"
	Pos      ast.Pos // of the name in its first declaration; zero for a special register
	Local    bool    // it belongs to a function and not to the module

	Parameter, Result bool // it is an input or a result of its function

	// What a register or a variable holds.
	Space  isa.Space
	Type   isa.Type
	Vector int // the N of .vN

	Member *uint64 // the 7 of %r7, if that is declared by "%r<N>"
}

// instructionFacts is the "resolved" member of an instruction.
type instructionFacts struct {
	Effects  isa.Effects
	Accesses []accessFacts
}

type accessFacts struct {
	isa.Access
	Reaches []isa.Space // the state spaces that a generic address may point into
}

// expressionFacts is the "resolved" member of an operand, of a constant within one, or of a name.
type expressionFacts struct {
	Role        string
	Type        isa.Type
	Types       []isa.Type // in place of Type, if the operand may have any of several
	Bits        *uint64
	Declaration *Declaration
}

var roleNames = map[isa.Role]string{isa.RoleRead: "read", isa.RoleWritten: "written", isa.RoleUpdated: "updated"}

// resolved writes the "resolved" member of n, if anything is known about it. The rule is nil unless n is an operand.
func (e *encoder) resolved(n ast.Node, rule *isa.OperandRule) {
	switch n := n.(type) {
	case *ast.Instruction:
		e.resolvedInstruction(n)
	case ast.Expr:
		e.resolvedExpression(n, rule)
	}
}

func (e *encoder) resolvedInstruction(in *ast.Instruction) {
	entry := in.Entry()
	if entry.Form() == isa.Untyped {
		return // its accesses are unknown, and an empty list would claim that it has none
	}
	facts := &e.scratch.instruction
	facts.Effects = entry.Effects()
	facts.Accesses = facts.Accesses[:0]
	for access := range in.Accesses() {
		facts.Accesses = append(facts.Accesses, accessFacts{access, reachedSpaces(access)})
	}
	e.key(resolvedKey)
	instructionRecord().write(e, facts)
}

// reachedSpaces returns nil unless the address of the access is generic.
func reachedSpaces(access isa.Access) []isa.Space {
	if access.Space != isa.Generic || access.Object != "" && access.Object != isa.ObjectMbarrier {
		return nil
	}
	spaces := []isa.Space{isa.Global, isa.Shared, isa.Local, isa.Const, isa.Param}
	return slices.DeleteFunc(spaces, func(space isa.Space) bool { return !access.Reaches(space) })
}

func (e *encoder) resolvedExpression(expr ast.Expr, rule *isa.OperandRule) {
	facts := &e.scratch.expression
	*facts = expressionFacts{}
	if rule != nil {
		facts.Role = roleNames[rule.Role]
		if len(rule.Types) == 1 {
			facts.Type = rule.Types[0]
		} else {
			facts.Types = rule.Types
		}
	}
	var known bool
	if name, isName := expr.(*ast.Ident); isName {
		e.scratch.declaration, known = e.lookup(name)
		if known {
			facts.Declaration = &e.scratch.declaration
		}
		if e.source == nil {
			e.scratch.declaration.Pos = 0 // without a source there are no positions
		}
	} else if len(e.immediates) > 0 && e.immediates[0].expr == expr {
		known = true
		facts.Bits = &e.immediates[0].bits
		e.immediates = e.immediates[1:]
	}
	if known || facts.Role != "" {
		e.key(resolvedKey)
		expressionRecord().write(e, facts)
	}
}

// withElementType returns a rule like the given one, whose type is t unless that is empty. The grammar gives no type to
// a vector that is packed or unpacked, because that depends on its length.
func withElementType(rule *isa.OperandRule, t isa.Type) *isa.OperandRule {
	if t == "" {
		return rule
	}
	return &isa.OperandRule{Name: rule.Name, Role: rule.Role, Types: []isa.Type{t}}
}

// immediate is a constant among the operands of an instruction.
type immediate struct {
	expr ast.Expr
	bits uint64
}

// findImmediates lists the constants of an instruction in the order in which they will be written.
func (e *encoder) findImmediates(in *ast.Instruction) {
	// No valid vector is this long. The limit is there because each element costs a search of its vector.
	const longestVector = 256

	found := e.scratch.immediates[:0]
	for _, operand := range in.Operands {
		if coords, ok := operand.(*ast.Coords); ok && coords != nil {
			operand = coords.At
		}
		candidates := []ast.Expr{operand}
		if vector, ok := operand.(*ast.Vector); ok && vector != nil && len(vector.Elems) <= longestVector {
			candidates = vector.Elems
		}
		for _, expr := range candidates {
			if bits, ok := in.Immediate(expr); ok {
				found = append(found, immediate{expr, bits})
			}
		}
	}
	e.scratch.immediates, e.immediates = found, found
}

// scratch holds the facts that are being written. They are read by reflection, which would move a local variable to
// the heap for each node.
type scratch struct {
	instruction instructionFacts
	expression  expressionFacts
	declaration Declaration
	immediates  []immediate
}
