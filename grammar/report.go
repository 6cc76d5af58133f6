package grammar

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

const missingSemicolon = "missing `;` at the end of this statement"

// report is the errors and warnings of a parse.
type report struct {
	errors, warnings diag.List
	dropped          bool // there were more errors than the limit

	newerVersion isa.Version // the highest .version so far
	openComment  ast.Span    // the start of a comment that is never closed
	unclosedAt   ast.Pos     // where the last unclosed block ran out
	prober       *interpreter
	adopted      [2]int // how many errors, and warnings, belong to statements that are complete
}

func (p *state) listOf(severity diag.Severity) *diag.List {
	if severity == diag.Warning {
		return &p.warnings
	}
	return &p.errors
}

// wants reports whether one more diagnostic would be kept, so that none is worked out in vain.
func (p *state) wants(severity diag.Severity) bool {
	if p.interpreter != nil && p.interpreter.probing {
		return false
	}
	full := p.config.MaxErrors > 0 && len(*p.listOf(severity)) >= p.config.MaxErrors
	p.dropped = p.dropped || full && severity == diag.Error
	return !full
}

func (p *state) diagnostic(severity diag.Severity, span ast.Span, message string, notes ...string) *diag.Diagnostic {
	d := &diag.Diagnostic{Severity: severity, Source: p.source, Span: span, Message: message}
	for _, note := range notes {
		d.Notes = append(d.Notes, diag.Note{Message: note})
	}
	return d
}

func (p *state) add(severity diag.Severity, span ast.Span, message string, notes ...string) {
	list := p.listOf(severity)
	repeated := slices.ContainsFunc((*list)[max(0, len(*list)-8):], func(d *diag.Diagnostic) bool { return d.Span == span })
	if !repeated && p.wants(severity) {
		*list = append(*list, p.diagnostic(severity, span, message, notes...))
	}
}

func (p *state) errorAt(span ast.Span, message string, notes ...string) {
	p.add(diag.Error, span, message, notes...)
}

// abort ends the parse with one error, which stands for all others. Parse recovers.
func (p *state) abort(span ast.Span, message string, notes ...string) {
	panic(p.diagnostic(diag.Error, span, message, notes...))
}

// forget drops what was reported from offset on, by alternatives that have since been given up.
func (p *state) forget(offset int) {
	for _, list := range []*diag.List{&p.errors, &p.warnings} {
		for n := len(*list); n > 0 && (*list)[n-1].Span.To > pos(offset); n-- {
			*list = (*list)[:n-1]
		}
	}
}

// adopt takes a statement of module scope that is complete, and the diagnostics that arose in it.
func (p *state) adopt(stmt ast.Stmt) {
	fn, _ := stmt.(*ast.Function)
	for i, list := range [...]diag.List{p.errors, p.warnings} {
		for _, d := range list[min(p.adopted[i], len(list)):] {
			d.Function = fn
		}
		p.adopted[i] = len(list)
	}
}

func (p *state) unclosedComment() any {
	p.openComment = ast.Span{From: pos(p.from), To: pos(p.from + len("/*"))}
	return nil
}

// unclosedBlock reports only the innermost of the blocks that run out together.
func (p *state) unclosedBlock() {
	if p.unclosedAt != pos(p.to) && p.openComment.From == 0 {
		p.errorAt(ast.Span{From: pos(p.from), To: pos(p.from + 1)}, "this `{` is never closed")
	}
	p.unclosedAt = pos(p.to)
}

func (p *state) finishDiagnostics() diag.List {
	if p.openComment.From != 0 {
		p.errorAt(p.openComment, "this comment is never closed: `*/` is missing")
	}
	p.errors.Sort()
	if p.dropped && len(p.errors) > 0 {
		last := p.errors[len(p.errors)-1]
		last.Notes = append(last.Notes, diag.Note{Message: phrase.MoreErrors(len(p.errors))})
	}
	return append(p.errors, p.warnings...)
}
