package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// generator writes statements that use the names of testdata/conformance/prelude.ptx.
type generator struct {
	*rand.Rand
	forms []isa.Form
}

type statement struct {
	words    []string // the name, then the modifiers
	operands []string
}

func (s statement) String() string {
	return strings.ReplaceAll(strings.Join(s.words, "")+" "+strings.Join(s.operands, ", ")+";", ", |", "|")
}

func pick[T any](g generator, list []T) T { return list[g.IntN(len(list))] }

// oldestRelocatable is the first version that ptxas -c takes.
var oldestRelocatable = feature.RelocatableCode.Version

// platform picks a random platform. It favours the newest version, and the "a" and "f" targets, which have the most forms.
func (g generator) platform(known []platform) platform {
	on := pick(g, known)
	if on.target.Suffix == 0 {
		on = pick(g, known)
	}
	first := max(maps.Collect(isa.Targets())[on.target], oldestRelocatable)
	if g.IntN(2) == 0 {
		on.version = pick(g, slices.DeleteFunc(slices.Collect(isa.Versions()), func(v isa.Version) bool { return v < first || v > on.version }))
	}
	return on
}

// batch returns random statements for a platform, of which about half are mutated.
func (g generator) batch(on platform) (batch []string) {
	for len(batch) < batchSize {
		s, variant := g.statement(pick(g, g.forms))
		if variant == nil {
			continue
		}
		// Most random choices clash or need another target, so keep only some of those.
		if (!on.meets(variant) || variant.Conflicts != nil) && g.IntN(8) != 0 {
			continue
		}
		if g.IntN(2) == 0 {
			g.mutate(&s)
		}
		batch = append(batch, s.String())
	}
	return batch
}

// statement picks random modifiers and operands for a form. The variant is nil if they fit no form.
func (g generator) statement(form isa.Form) (s statement, _ *isa.Variant) {
	s.words = []string{string(form.Op())}
	for _, slot := range form.Slots() {
		if !slot.Optional || g.IntN(3) == 0 {
			s.words = append(s.words, string(pick(g, slot.Modifiers)))
		}
	}
	var shapes []isa.Shape
	for _, operand := range form.Operands() {
		if !operand.Optional || g.IntN(2) == 0 {
			shapes = append(shapes, g.shape(operand.Shapes))
		}
	}
	variant, err := isa.Resolve(isa.Mnemonic(strings.Join(s.words, "")), shapes)
	if err != nil {
		return s, nil
	}
	for _, rule := range variant.Operands {
		s.operands = append(s.operands, g.operand(rule))
	}
	return s, variant
}

// shape picks one of the allowed shapes. It favours registers, addresses and vectors.
func (g generator) shape(allowed isa.Shape) isa.Shape {
	if plain := allowed & (isa.ShapeReg | isa.ShapeAddress | isa.ShapeVector); plain != 0 && g.IntN(4) != 0 {
		allowed = plain
	}
	for {
		if shape := isa.Shape(1) << g.IntN(16); allowed&shape != 0 {
			return shape
		}
	}
}

func (g generator) operand(rule isa.OperandRule) string {
	typ := isa.B32
	if rule.Types != nil {
		typ = pick(g, rule.Types)
	}
	switch rule.Shape {
	case isa.ShapeImm:
		return g.constant(typ, rule.Values)
	case isa.ShapeOffset:
		return g.register(typ) + "+4"
	case isa.ShapeSink:
		return "_"
	case isa.ShapeNot:
		return "!%p1"
	case isa.ShapeNegated:
		return "-" + g.register(typ)
	case isa.ShapeLanes:
		return g.register(typ) + pick(g, []string{".b0", ".h1", ".h10", ".b3210"})
	case isa.ShapeAddress:
		return pick(g, []string{"[%rd1]", "[%rd2+16]", "[%r1]", "[" + g.variable(rule) + "]"})
	case isa.ShapeUnified:
		return "[%rd1].unified"
	case isa.ShapeElement:
		return g.variable(rule) + "[0]"
	case isa.ShapeCoords:
		return "[" + pick(g, []string{"%rd1", "%rd1", "tex0", "surf0"}) + ", " + g.vector(typ, rule.Lengths) + "]"
	case isa.ShapeVector:
		return g.vector(typ, rule.Lengths)
	case isa.ShapePaired:
		return "|%p2"
	case isa.ShapeList:
		return pick(g, []string{"()", "(%r1)", "(%r1, %r2)"})
	}
	if rule.Label {
		return "L1"
	}
	return g.register(typ)
}

func (g generator) variable(rule isa.OperandRule) string {
	variables := map[isa.Space]string{isa.Shared: "svar", isa.Const: "cvar", isa.Local: "lvar", isa.Param: "kbuf"}
	if rule.Spaces != nil && variables[rule.Spaces[0].Base()] != "" {
		return variables[rule.Spaces[0].Base()]
	}
	return "gvar"
}

func (g generator) register(typ isa.Type) string {
	stems := map[int]string{1: "%p", 8: "%c", 16: "%h", 32: "%r", 64: "%rd", 128: "%q"}
	exact := map[isa.Type]string{
		isa.F16: "%hf", isa.F32: "%f", isa.F64: "%fd",
		isa.U16: "%uh", isa.S16: "%sh", isa.U32: "%u", isa.S32: "%s", isa.U64: "%ud", isa.S64: "%sd",
	}
	stem := stems[typ.Bits()]
	if exact[typ] != "" && g.IntN(2) == 0 {
		stem = exact[typ]
	} else if stem == "" {
		stem = "%r"
	}
	return fmt.Sprint(stem, 1+g.IntN(7))
}

func (g generator) vector(typ isa.Type, lengths []int) string {
	length := pick(g, []int{1, 2, 4})
	if lengths != nil {
		length = pick(g, lengths)
	}
	return "{" + strings.Join(slices.Repeat([]string{g.register(typ)}, max(length, 1)), ", ") + "}"
}

func (g generator) constant(typ isa.Type, values []isa.Range) string {
	switch {
	case values != nil:
		r := pick(g, values)
		return fmt.Sprint(pick(g, []int64{r.Min, r.Max, r.Min, r.Max, r.Max + r.Step}))
	case typ == isa.F32:
		return "0f3F800000"
	case typ == isa.F64:
		return "1.5"
	}
	return pick(g, []string{"0", "1", "32"})
}

// mutate makes one change, which may or may not leave s valid.
func (g generator) mutate(s *statement) {
	word, operand := 1+g.IntN(len(s.words)), g.IntN(len(s.operands)+1)
	hasWord, hasOperand := word < len(s.words), operand < len(s.operands)
	switch choice := g.IntN(7); {
	case choice == 0 && hasWord:
		s.words = slices.Delete(s.words, word, word+1)
	case choice == 1 && hasWord:
		other := 1 + g.IntN(len(s.words)-1)
		s.words[word], s.words[other] = s.words[other], s.words[word]
	case choice == 2 && hasWord:
		if slots := pick(g, isa.Op(s.words[0]).Forms()).Slots(); slots != nil {
			s.words[word] = string(pick(g, pick(g, slots).Modifiers))
		}
	case choice == 3 && hasOperand:
		s.operands = slices.Delete(s.operands, operand, operand+1)
	case choice == 4:
		s.operands = append(s.operands, "%r7")
	case hasOperand:
		s.operands[operand] = pick(g, []string{
			"%p3", "%h3", "%r3", "%rd3", "%f3", "%fd3", "%s3", "%ud3", "7", "1.0", "[%rd3]", "{%r3, %r4}", "gvar", "%laneid", "nosuch",
		})
	}
}
