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
		Versions     []string      `json:"versions"`
		Targets      []target      `json:"targets"`
		Registers    []register    `json:"registers"`
		Instructions []instruction `json:"instructions"`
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
	}
	requirement struct {
		When    string   `json:"when,omitempty"`
		Version string   `json:"version,omitempty"`
		Targets []string `json:"targets,omitempty"`
		Removed bool     `json:"removed,omitempty"`
	}
)

// JSON writes the versions, the targets, the special registers and the given instructions as data.
func JSON(w io.Writer, ops []isa.Op) error {
	doc := document{Versions: names(slices.Collect(isa.Versions()))}
	for t, version := range isa.Targets() {
		doc.Targets = append(doc.Targets, target{t.String(), version.String()})
	}
	for r := range isa.Registers() {
		doc.Registers = append(doc.Registers, register{r.Name, r.Type, r.Length, requirementOf(r.Requirement)})
	}
	for _, op := range ops {
		in := instruction{Name: op, Summary: op.Summary()}
		for _, f := range op.Forms() {
			in.Forms = append(in.Forms, formOf(f))
		}
		doc.Instructions = append(doc.Instructions, in)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(doc)
}

func formOf(f isa.Form) form {
	data := form{f.String(), f.Syntax(), f.Class(), []slot{}, []operand{}, []requirement{}, append([]string{}, f.Facts()...)}
	for _, s := range f.Slots() {
		data.Modifiers = append(data.Modifiers, slot(s))
	}
	for _, o := range f.Operands() {
		data.Operands = append(data.Operands, operand{o.Name, strings.Split(o.Shapes.String(), "|"), o.Optional})
	}
	for _, r := range f.Requirements() {
		data.Requirements = append(data.Requirements, requirementOf(r))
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
