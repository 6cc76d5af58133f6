package astjson

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
)

// instruction visits the name, the modifiers and the operands of an instruction. The names of the form and of its slots
// are written but never read, because they change with the grammar.
func (f *fields) instruction(in *ast.Instruction) {
	if f.schema != nil {
		f.schema.declareInstruction()
		return
	}
	if f.enc != nil {
		f.enc.instruction(in)
		return
	}
	op := f.dec.take("op", stringValue, always)
	var modifiers string
	if m := f.dec.take("modifiers", modifiersValue, optional); m != nil {
		modifiers = m.text
	}
	if op != nil {
		in.Mnemonic = isa.Mnemonic(strings.Clone(op.text) + modifiers)
	}
	list(f, "operands", &in.Operands, always)
}

func (e *encoder) instruction(in *ast.Instruction) {
	variant := variantOf(in)
	op := variant.Form.Op()
	if op == "" {
		op = in.Mnemonic.Op()
	}
	e.key("op")
	e.string(string(op))
	if variant.Form != isa.Untyped {
		e.key("form")
		e.string(variant.Form.String())
	}
	e.array("modifiers", len(variant.Modifiers), func(i int) {
		e.write(`{"name":`)
		e.string(string(variant.Modifiers[i].Modifier))
		e.slot(variant.Modifiers[i].Slot)
		e.write("}")
	})
	if e.lookup != nil && variant.Form != isa.Untyped {
		e.findImmediates(in)
	}
	e.array("operands", len(in.Operands), func(i int) {
		rule := &variant.Operands[i]
		if e.lookup != nil && rule.Types == nil {
			rule = withElementType(rule, in.OperandType(i))
		}
		e.node(in.Operands[i], rule)
	})
}

// declareInstruction declares what [encoder.instruction] writes.
func (s *schema) declareInstruction() {
	modifier := closedObject()
	modifier.declare("name", ofType("string"), always)
	modifier.declare("slot", ofType("string"), optional)

	s.declare("op", ofType("string"), always)
	s.declare("form", ofType("string"), optional)
	s.declare("modifiers", arrayOf(modifier), always)
	s.declare("operands", arrayOf(nodeSchema[ast.Expr]()), always)
}

var variants astutil.VariantCache[*isa.Variant]

// variantOf returns the variant of in, or one with no form and no names if none fits.
func variantOf(in *ast.Instruction) *isa.Variant {
	if entry := in.Entry(); entry.Form() != isa.Untyped {
		return *variants.Get(entry, isa.Entry.Variant)
	}
	untyped := &isa.Variant{Operands: make([]isa.OperandRule, len(in.Operands))}
	for modifier := range in.Mnemonic.Modifiers() {
		untyped.Modifiers = append(untyped.Modifiers, isa.Choice{Modifier: modifier})
	}
	return untyped
}

// modifiers reads an array of modifiers, and returns their names joined.
func (d *decoder) modifiers() string {
	d.joined = d.joined[:0]
	for i := 0; d.nextItem(i); i++ {
		var name string
		for n := 0; d.nextMember(n); n++ {
			switch key := d.key(); key {
			case "name":
				name = d.string()
			case "slot":
				d.skip()
			default:
				d.fail(errorf("a modifier has no field %.40q", key))
			}
		}
		if !strings.HasPrefix(name, ".") {
			d.fail(errorf(`a modifier needs a "name" that starts with a dot`))
		}
		if d.err != nil {
			d.err.within("[%d]", i)
		}
		d.joined = append(d.joined, name...)
	}
	return string(d.joined)
}
