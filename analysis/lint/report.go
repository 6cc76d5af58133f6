package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// finding is a warning in the making.
type finding struct {
	diag.Diagnostic
	in      *ast.Instruction
	subject any // what it is about, such as a variable; copies of one fault have the same
	place   *lineinfo.Place
	copies  int

	ifBarrierIn string // it holds only if the function of that name turns out to stop at a barrier
}

// warn reports a fault of an instruction. It is shown at the node, or at the instruction if that is nil.
func (p *pass) warn(in instruction, at ast.Node, subject any, format string, args ...any) *finding {
	stmt := in.Instruction.Instruction
	if at == nil {
		at = stmt
	}
	f := &finding{in: stmt, subject: subject, Diagnostic: diag.Diagnostic{
		Severity: diag.Warning, Code: p.code, Source: p.source, Span: ast.SpanOf(at),
		Message: fmt.Sprintf(format, args...), Node: stmt, Function: p.Graph.Function,
	}}
	if !isSilenced(stmt, p.code) {
		p.found = append(p.found, f)
	}
	return f
}

// note adds another place that is involved.
func (f *finding) note(at ast.Node, format string, args ...any) *finding {
	f.Notes = append(f.Notes, diag.Note{Span: ast.SpanOf(at), Message: fmt.Sprintf(format, args...)})
	return f
}

func (f *finding) noteDeclaration(variable *check.Symbol) *finding {
	return f.note(variable.Ident, "%s is declared here", nameOf(variable))
}

// advise adds what to do.
func (f *finding) advise(format string, args ...any) {
	f.Notes = append(f.Notes, diag.Note{Message: fmt.Sprintf(format, args...)})
}

// isSilenced reports whether a statement has a comment such as "// lint:ignore race,wait the reason".
func isSilenced(stmt ast.Stmt, code diag.Code) bool {
	trivia := stmt.Base().Trivia
	if trivia == nil {
		return false
	}
	for _, comment := range slices.Concat(trivia.Before, trivia.Within().Comments, trivia.After) {
		_, rest, _ := strings.Cut(strings.TrimSuffix(comment.Text, "*/"), "lint:ignore ")
		for word := range strings.FieldsSeq(rest) {
			if slices.Contains(strings.Split(word, ","), string(code)) {
				return true
			}
			if !strings.HasSuffix(word, ",") {
				break
			}
		}
	}
	return false
}

// groupedFindings returns the first of each group of findings that are copies of one fault, as an unrolled loop makes
// them: they have one subject and one place in the source or, where no .loc gives that, one instruction.
func (p *pass) groupedFindings() (firsts []*finding) {
	if len(p.found) == 0 {
		return nil
	}
	places := map[*ast.Instruction]*lineinfo.Place{}
	for _, f := range p.found {
		places[f.in] = nil
	}
	for in, place := range lineinfo.Instructions(p.Graph.Function) {
		if _, wanted := places[in]; wanted {
			places[in] = place
		}
	}
	type fault struct {
		code         diag.Code
		subject      any
		inner, outer ast.Location
		op           isa.Op
		callee       string
	}
	groups := map[fault]*finding{}
	for _, f := range p.found {
		f.place = places[f.in]
		key := fault{code: f.Code, subject: f.subject, op: f.in.Op(), callee: f.ifBarrierIn}
		if f.place != nil {
			key.inner, key.outer = f.place.Location, f.place.Outermost().Location
		}
		if groups[key] == nil {
			groups[key], firsts = f, append(firsts, f)
		} else if groups[key].in != f.in {
			groups[key].copies++
		}
	}
	return firsts
}

// warnings finishes the findings, now that all functions and all names of files are known.
func (l *linter) warnings() (list diag.List) {
	for _, f := range l.findings {
		if f.ifBarrierIn != "" {
			barrier, stops := l.barrierIn(f.ifBarrierIn)
			if !stops {
				continue
			}
			f.Notes = slices.Insert(f.Notes, 0, diag.Note{Span: barrier, Message: "the barrier is here"})
		}
		list = append(list, l.finish(f))
	}
	list.Sort()
	return list
}

func (l *linter) finish(f *finding) *diag.Diagnostic {
	if f.copies > 0 {
		f.advise("the same holds for %s like this one", phrase.Count(f.copies, "more instruction"))
	}
	if f.place != nil {
		from := "compiled from " + l.files.Position(f.place).String()
		if f.place.InlinedAt != nil {
			from += ", inlined at " + l.files.Position(f.place.Outermost()).String()
		}
		f.advise("%s", from)
	}
	return new(f.Diagnostic)
}
