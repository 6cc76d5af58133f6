package reference

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

type (
	document struct {
		Versions     []string         `json:"versions"`
		Releases     []versionRelease `json:"releases"`
		Targets      []target         `json:"targets"`
		Registers    []register       `json:"registers"`
		Instructions []instruction    `json:"instructions"`
		Directives   []directive      `json:"directives"`
		Pragmas      []directive      `json:"pragmas"`
	}
	versionRelease struct {
		Version string `json:"version"`
		CUDA    string `json:"cuda,omitempty"`
		Driver  int    `json:"driver,omitempty"`
	}
	target struct {
		Name    string `json:"name"`
		Version string `json:"version"`
	}
	register struct {
		Name   string   `json:"name"`
		Type   isa.Type `json:"type"`
		Length int      `json:"length,omitempty"`
		requirement
		Summary string `json:"summary"`
	}
	directive struct {
		Name         string        `json:"name"`
		Summary      string        `json:"summary"`
		Requirements []requirement `json:"requirements"`
	}
	instruction struct {
		Name    isa.Op `json:"name"`
		Summary string `json:"summary"`
		Forms   []form `json:"forms"`
	}
	form struct {
		Name         string        `json:"name"`
		Syntax       string        `json:"syntax"`
		Class        isa.Class     `json:"class"`
		Modifiers    []slot        `json:"modifiers"`
		Operands     []operand     `json:"operands"`
		Requirements []requirement `json:"requirements"`
		Facts        []string      `json:"facts"`
	}
	slot struct {
		Name      string         `json:"name,omitempty"`
		Modifiers []isa.Modifier `json:"values"`
		Optional  bool           `json:"optional"`
		Fixed     bool           `json:"fixed"`
	}
	operand struct {
		Name     string   `json:"name"`
		Shapes   []string `json:"shapes"`
		Optional bool     `json:"optional"`

		// For a whole mnemonic.
		Types     []isa.Type `json:"types,omitempty"`
		Registers []int      `json:"registers,omitempty"`

		Summary string `json:"summary,omitempty"`
	}
	requirement struct {
		When    string   `json:"when,omitempty"`
		Version string   `json:"version,omitempty"`
		Targets []string `json:"targets,omitempty"`
		Removed bool     `json:"removed,omitempty"`
	}
)

// JSON writes s as data, with all versions and targets.
func (s *Selection) JSON(w io.Writer) error {
	doc := document{
		Versions: names(slices.Collect(isa.Versions())), Registers: []register{}, Instructions: []instruction{},
		Directives: directivesOf(s.Directives), Pragmas: directivesOf(s.Pragmas),
	}
	for v := range isa.Versions() {
		doc.Releases = append(doc.Releases, versionRelease{v.String(), v.CUDA(), v.Driver()})
	}
	for t, version := range isa.Targets() {
		doc.Targets = append(doc.Targets, target{t.String(), version.String()})
	}
	registers := s.Registers
	if registers == nil {
		registers = all(s.Platform).Registers
	}
	for _, r := range registers {
		doc.Registers = append(doc.Registers, register{r.Name, r.Type, r.Length, requirementOf(r.Requirement), r.Summary})
	}
	for _, in := range s.Instructions {
		data := instruction{Name: in.Op, Summary: in.Op.Summary()}
		for i, f := range in.Forms {
			data.Forms = append(data.Forms, formOf(f, s.Platform))
			if in.Variants != nil {
				data.Forms[i].narrowTo(in.Variants[i])
			}
		}
		doc.Instructions = append(doc.Instructions, data)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(doc)
}

func formOf(f isa.Form, on isa.Platform) form {
	slots := slotsOn(f, on)
	data := form{
		Name: f.String(), Syntax: f.SyntaxWith(slots), Class: f.Class(), Modifiers: []slot{}, Operands: []operand{},
		Requirements: requirementsOf(f.Requirements()), Facts: append([]string{}, f.Facts()...),
	}
	for _, s := range slots {
		data.Modifiers = append(data.Modifiers, slot(s))
	}
	for _, o := range f.Operands() {
		data.Operands = append(data.Operands, operand{
			Name: o.Name, Shapes: strings.Split(o.Shapes.String(), "|"), Optional: o.Optional, Summary: f.OperandSummary(o.Name),
		})
	}
	return data
}

// narrowTo keeps the operands that v has, with their types.
func (f *form) narrowTo(v *isa.Variant) {
	f.Syntax, f.Requirements = v.Syntax(), requirementsOf(v.Requirements)
	f.Operands = slices.DeleteFunc(f.Operands, func(o operand) bool { return v.Operand(o.Name) == isa.NoOperand })
	for i, rule := range v.Operands {
		f.Operands[i].Types, f.Operands[i].Registers = rule.Types, registers(rule)
	}
}

func directivesOf(list []isa.Directive) []directive {
	data := []directive{}
	for _, d := range list {
		data = append(data, directive{d.Name, d.Summary, requirementsOf(d.Requirements)})
	}
	return data
}

func requirementsOf(list []isa.Requirement) []requirement {
	data := []requirement{}
	for _, r := range list {
		data = append(data, requirementOf(r))
	}
	return data
}

func requirementOf(r isa.Requirement) requirement {
	data := requirement{When: r.Cause, Targets: names(r.Targets), Removed: r.Removed}
	if r.Version != 0 {
		data.Version = r.Version.String()
	}
	return data
}
