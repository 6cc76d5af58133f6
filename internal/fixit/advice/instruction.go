package advice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// fix adds fixes to d, which is one of the errors errs of stmt.
func (a *Advisor) fix(trial *fixit.Trial, stmt ast.Stmt, d *diag.Diagnostic, errs diag.List) {
	if d.Code == code.NeedsVersion {
		a.raiseVersion(trial, d)
		return
	}
	if trial.Offer(d, trial.FloatConstants(d, errs)) {
		return
	}
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		if modifiers, ok := trial.Modifiers(stmt); ok {
			a.fixInstruction(trial, modifiers, stmt, d)
		}
	case *ast.Target:
		if name, ok := d.Node.(*ast.Ident); ok && d.Code == code.Header {
			trial.Offer(d, fixit.Targets(name, targetNames))
		}
	}
}

// fixInstruction makes candidate fixes for the kind of error that d is. They come in tiers, the likeliest first, and
// only the first tier in which a candidate passes is offered.
func (a *Advisor) fixInstruction(trial *fixit.Trial, m fixit.Modifiers, in *ast.Instruction, d *diag.Diagnostic) {
	variant := in.Entry().Variant()
	var tiers [][]fixit.Candidate
	switch d.Code {
	case code.ModifierConflict:
		tiers = [][]fixit.Candidate{asChoices(m.Added(), d, phrase.Code(in.Mnemonic)+" needs "), m.Replaced(variant.Modifier(label.Rnd))}
		for _, choice := range variant.Modifiers {
			if choice.Modifier.IsType() {
				tiers[1] = append(tiers[1], m.Replaced(choice.Modifier)...)
			} else if !choice.Modifier.IsSpace() && strings.Contains(d.Message, phrase.Code(choice.Modifier)) {
				for _, removal := range m.Removed(choice.Modifier) {
					rest := strings.Replace(string(in.Mnemonic)+".", string(choice.Modifier)+".", ".", 1)
					message := phrase.Code(rest[:len(rest)-1]) + " does not take " + phrase.Code(choice.Modifier)
					removal.Cause = fixit.Cause{Code: d.Code, At: removal.Edits[0].Span, Message: message}
					tiers[1] = append(tiers[1], removal)
				}
			}
		}
		if len(slices.Collect(in.Types())) > 1 {
			tiers[1] = keepModifiers(tiers[1], func(m isa.Modifier) bool { return !m.IsType() })
		}
	case code.Removed:
		tiers = a.successors(m, in, variant, d)
	case code.StateSpace:
		tiers = [][]fixit.Candidate{slices.Concat(m.Replaced(isa.Modifier(in.Space())), keepModifiers(m.Added(), isa.Modifier.IsSpace))}
	case code.VectorLength:
		isVector := func(m isa.Modifier) bool { return strings.HasPrefix(string(m), ".v") && isDigit(rune(m[2])) }
		tiers = [][]fixit.Candidate{slices.Concat(m.Replaced(variant.Modifier(label.Vec)), keepModifiers(m.Added(), isVector))}
	case code.Special:
		tiers = [][]fixit.Candidate{a.components(d)}
	case code.OperandType:
		if trial.Offer(d, slices.Concat(a.retyped(m, in, d), m.Replaced(fixedMode(variant)))) {
			return
		}
		a.noteConversion(in, d)
	case code.CallTarget:
		tiers = [][]fixit.Candidate{parenthesizeLast(in)}
	case code.Guard:
		diagutil.AddNote(d, nil, "`setp` makes a predicate from a comparison")
	}
	for _, tier := range tiers {
		if trial.Offer(d, tier) {
			return
		}
	}
	for _, operand := range in.Operands {
		if element, ok := operand.(*ast.Element); ok && element.Array == d.Node && a.registerAt(d) != nil {
			diagutil.AddNote(d, nil, "an address in a register is written as in %s, with the offset in bytes", phrase.Code("["+element.Array.Name+"+4]"))
		}
	}
}

// parenthesizeLast puts the last operand of a call in parentheses.
func parenthesizeLast(in *ast.Instruction) []fixit.Candidate {
	last, ok := in.Operands[len(in.Operands)-1].(*ast.Ident)
	if !ok {
		return nil
	}
	return []fixit.Candidate{fixit.Replace(last.Span, "("+last.Name+")")}
}

// keepModifiers keeps the candidates that write a modifier for which keep reports true.
func keepModifiers(list []fixit.Candidate, keep func(isa.Modifier) bool) []fixit.Candidate {
	return slices.DeleteFunc(list, func(c fixit.Candidate) bool { return !keep(isa.Modifier(c.Edits[0].Text)) })
}

// fixedMode returns the modifier that is part of the name of v, as the .lo of mul is, or "".
func fixedMode(v *isa.Variant) isa.Modifier {
	for _, slot := range v.Form.Slots() {
		if slot.Fixed && slot.Name == label.Mode {
			return v.Modifier(label.Mode)
		}
	}
	return ""
}

// registerAt returns the register that an error points at, or nil.
func (a *Advisor) registerAt(d *diag.Diagnostic) *resolve.Symbol {
	e, _ := d.Node.(ast.Expr)
	if name := astutil.BaseName(e); name != nil {
		if sym := a.walk.Lookup(name.Name); sym != nil && (sym.Kind == resolve.KindRegister || sym.Kind == resolve.KindSpecial) {
			return sym
		}
	}
	return nil
}

// retyped returns the candidate that changes an instruction's type to suit the register that d points at. It prefers to
// change only the size. An instruction with several types gets no candidate, because its types may simply be in the
// wrong order.
func (a *Advisor) retyped(m fixit.Modifiers, in *ast.Instruction, d *diag.Diagnostic) []fixit.Candidate {
	sym, types := a.registerAt(d), slices.Collect(in.Types())
	if len(types) == 2 && len(in.Operands) == 2 {
		diagutil.AddNote(d, nil, "the first type is the result's, and the second the source's")
	}
	if sym == nil || len(types) != 1 {
		return nil
	}
	resized := isa.Type(strings.TrimRightFunc(string(types[0]), isDigit) + strconv.Itoa(sym.Type.Bits()))
	if resized != types[0] && typeset.Of(resized) != 0 && typeset.AcceptedBy(resized, false)&resolve.TypeSet(sym) != 0 {
		return m.Retyped(types[0], resized)
	}
	return m.Retyped(types[0], sym.Type)
}

// noteConversion adds a note that names the cvt which would give an integer register the right size.
func (a *Advisor) noteConversion(in *ast.Instruction, d *diag.Diagnostic) {
	sym, entry := a.registerAt(d), in.Entry()
	i := slices.IndexFunc(in.Operands, func(e ast.Expr) bool { return e == d.Node })
	if sym == nil || i < 0 || len(slices.Collect(in.Types())) > 1 || entry.Role(i) != isa.RoleRead || resolve.TypeSet(sym)&typeset.Pointers == 0 {
		return
	}
	if t := entry.Type(i); typeset.Of(t)&typeset.Pointers != 0 && t.Bits() != sym.Type.Bits() {
		kind := ".u"
		if sym.Type.IsSigned() || t.IsSigned() && resolve.TypeSet(sym)&typeset.Untyped != 0 {
			kind = ".s"
		}
		diagutil.AddNote(d, nil, "%s converts it", phrase.Code("cvt"+kind+strconv.Itoa(t.Bits())+kind+strconv.Itoa(sym.Type.Bits())))
	}
}

// components returns a candidate for each component of a special register that is a vector, such as %tid.
func (a *Advisor) components(d *diag.Diagnostic) (list []fixit.Candidate) {
	if name, ok := d.Node.(*ast.Ident); ok {
		for _, component := range [...]string{".x", ".y", ".z"} {
			list = append(list, fixit.Replace(d.Span, name.Name+component))
		}
	}
	return list
}

// successors adds a note that names the replacement of a removed instruction, and returns tiers of candidates that use
// it.
func (a *Advisor) successors(m fixit.Modifiers, in *ast.Instruction, v *isa.Variant, d *diag.Diagnostic) [][]fixit.Candidate {
	version, target := a.checker.Platform()
	for _, r := range v.Requirements {
		if !r.Removed || r.Successor == "" || r.Allows(version, target) {
			continue
		}
		if r.Successor[0] != '.' {
			diagutil.AddNote(d, nil, "%s has taken its place", phrase.Code(r.Successor))
			return nil
		}
		diagutil.AddNote(d, nil, "the form with %s has taken its place", phrase.Code(r.Successor))
		successor := m.Inserted(isa.Modifier(r.Successor))
		if len(in.Operands) == 0 {
			return [][]fixit.Candidate{{successor}}
		}
		// The forms with .sync end in the mask of the threads that take part.
		masked, end := successor, in.Operands[len(in.Operands)-1].End()
		masked.Title += ", and a mask of all the threads of the warp"
		masked.Edits = append(slices.Clip(masked.Edits), diag.Edit{Span: ast.Span{From: end, To: end}, Text: ", 0xffffffff"})
		return [][]fixit.Candidate{{successor}, {masked}}
	}
	lead := phrase.Code(in.Mnemonic) + " is a form that has been removed; in PTX " + version.String() + " it needs "
	return [][]fixit.Candidate{asChoices(m.Added(), d, lead)}
}

// asChoices prepares candidates that each add a modifier. If any pass, the message of d becomes lead followed by a list
// of their modifiers.
func asChoices(added []fixit.Candidate, d *diag.Diagnostic, lead string) []fixit.Candidate {
	for i, candidate := range added {
		added[i].Choice, added[i].Cause = candidate.Edits[0].Text, fixit.Cause{Code: d.Code, At: d.Span, Message: lead}
	}
	return added
}

// raiseVersion offers the first version in which the statement is valid.
func (a *Advisor) raiseVersion(trial *fixit.Trial, d *diag.Diagnostic) {
	stmts, _ := trial.Parse(trial.Edited(nil))
	current, _ := a.checker.Platform()
	for version := range isa.Versions() {
		if version > current && a.checker.Try(stmts, version) != fixit.Invalid {
			a.OfferVersion(d, version)
			return
		}
	}
}

// OfferVersion gives d a fix that changes the module's .version.
func (a *Advisor) OfferVersion(d *diag.Diagnostic, version isa.Version) {
	if a.versionAt.From != 0 && d.Position().Line > 0 {
		raised := fixit.Replace(a.versionAt, ".version "+version.String())
		d.Fixes = []diag.Fix{{Title: raised.Title, Edits: raised.Edits}}
	}
}

// targetNames yields every option and architecture that a .target directive may list.
func targetNames(yield func(string) bool) {
	var names []string
	for option := range isa.TargetOptions() {
		names = append(names, option.Name)
	}
	slices.Sort(names)
	for t := range isa.Targets() {
		names = append(names, t.String())
	}
	slices.Values(names)(yield)
}
