package lint

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// finding is a warning whose source files are not named yet, since the .file directives may come last.
type finding struct {
	diag.Diagnostic
	notes  []machine.Note
	launch string // a note on the launch that shows it, if a run found it

	statement, other  ast.Span // other is the second instruction of a race, or zero
	place, otherPlace *lineinfo.Place

	causes []*finding // it is left out if one of these is reported

	// These tell copies of one fault from different faults.
	subject   string // such as the name of a variable
	op        isa.Op
	intervals [2]machine.Site // of the two instructions; see intervalsOf
	caller    *ast.Function   // the kernel, for a divergence, whose cause is often outside the function that has it
	copies    int
}

// note adds another place that is involved.
func (f *finding) note(at ast.Node, format string, args ...any) {
	f.notes = append(f.notes, machine.Note{Note: diag.Note{Span: ast.SpanOf(at), Message: fmt.Sprintf(format, args...)}})
}

func (f *finding) noteDeclaration(variable *check.Symbol) {
	f.note(variable.Ident, "%s is declared here", nameOf(variable))
}

// hint adds a note that is about no place.
func (f *finding) hint(format string, args ...any) {
	f.notes = append(f.notes, machine.Note{Note: diag.Note{Message: fmt.Sprintf(format, args...)}})
}

// nameOf returns the name of a variable or a function for a message.
func nameOf(sym *check.Symbol) string { return program.QuotedName(sym.Name) }

// bugKey is one way to identify a bug. Findings that agree in any of these ways are copies of one bug, such as those of an
// unrolled loop. They have the same statement, the same subject on the same source lines, or the same barrier intervals.
type bugKey struct {
	code      diag.Code
	function  *ast.Function
	statement ast.Span
	subject   string
	op        isa.Op
	lines     [2][2]ast.Location
	intervals [2]machine.Site
}

// One missing barrier or wait can show as any of these. The earlier ones say more about its cause.
var raceCodes = []diag.Code{machine.Wait, machine.Race, machine.WarpRace}

func (f *finding) keys() []bugKey {
	base := bugKey{code: f.Code, function: cmp.Or(f.caller, f.Function)}
	if slices.Contains(raceCodes, f.Code) {
		base.code = machine.Race
	}
	byStatement, byLines, byIntervals := base, base, base
	byStatement.statement = f.statement
	byLines.subject, byLines.op, byIntervals.intervals = f.subject, f.op, f.intervals
	for i, place := range [...]*lineinfo.Place{f.place, f.otherPlace} {
		if place != nil {
			byLines.lines[i] = [2]ast.Location{place.Location, place.Outermost().Location}
			if place.Location.File == place.Outermost().Location.File {
				byLines.lines[i][1] = place.Location // one helper of the user's has one fault, wherever it is inlined
			}
		}
	}
	if f.Code == machine.Bounds && f.launch != "" {
		byLines.op, byLines.lines = "", base.lines // an array that is too small is left by many accesses
	}
	swapped := byLines
	slices.Reverse(swapped.lines[:])
	if f.intervals[0] == 0 {
		return []bugKey{byStatement, byLines}
	}
	return []bugKey{byStatement, byLines, swapped, byIntervals}
}

// isShown reports whether a finding is neither disabled nor ignored.
func (l *linter) isShown(f *finding) bool {
	// A race between warps usually shows within one warp too, and is still one fault.
	isIgnoredAt := func(scope ast.Span) bool {
		return slices.Contains(l.ignored[scope], f.Code) || f.Code == machine.WarpRace && slices.Contains(l.ignored[scope], machine.Race)
	}
	return l.isOn(f.Code) && !isIgnoredAt(f.statement) && !isIgnoredAt(f.other) && !isIgnoredAt(ast.SpanOf(f.Function))
}

// warnings returns one warning for each bug that is neither disabled nor ignored.
func (l *linter) warnings() (list diag.List) {
	findings := slices.DeleteFunc(l.findings, func(f *finding) bool { return !l.isShown(f) || slices.ContainsFunc(f.causes, l.isShown) })
	slices.SortStableFunc(findings, func(a, b *finding) int { return slices.Index(raceCodes, a.Code) - slices.Index(raceCodes, b.Code) })
	var firsts []*finding
	firstWith := map[bugKey]*finding{}
	for _, f := range findings {
		keys, first := f.keys(), f
		if i := slices.IndexFunc(keys, func(key bugKey) bool { return firstWith[key] != nil }); i < 0 {
			firsts = append(firsts, f)
		} else if first = firstWith[keys[i]]; i > 0 {
			first.copies++
		}
		for _, key := range keys {
			if firstWith[key] == nil {
				firstWith[key] = first
			}
		}
	}
	for _, f := range firsts {
		list = append(list, l.finish(f))
	}
	list.Sort()
	return list
}

func (l *linter) finish(f *finding) *diag.Diagnostic {
	if f.copies > 0 {
		f.hint("the same holds for %s like this one", phrase.Count(f.copies, "more instruction"))
	}
	if f.launch != "" {
		f.hint("%s", f.launch)
	}
	if f.place != nil {
		f.Notes = append(f.Notes, diag.Note{Message: l.origin(f.place)})
	}
	for _, note := range f.notes {
		if note.Place != nil {
			note.Message += ", " + l.origin(note.Place)
		}
		f.Notes = append(f.Notes, note.Note)
	}
	return new(f.Diagnostic)
}

// origin names a source line, and those of the calls around it that are in the same file as the function itself.
func (l *linter) origin(place *lineinfo.Place) string {
	text := "compiled from " + l.files.Position(place).String()
	for call := range place.InlinedAt.Chain() {
		if call.Location.File == place.Outermost().Location.File {
			text += ", inlined at " + l.files.Position(call).String()
		}
	}
	return text
}
