package grammar

import (
	"fmt"
	"slices"
	"sort"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// report collects the errors and warnings of a parse.
type report struct {
	errors, warnings diag.List
	dropped          int                // how many errors there were past the limit
	droppedAt        ast.Pos            // where the last dropped error starts
	unexplained      map[ast.Node]Scope // statements whose diagnostic has no message yet
	sources          diagutil.SourceNotes

	assignedErrors, assignedWarnings int // how many of each [state.assignDiagnostics] has handled

	newerVersion  isa.Version             // the highest .version so far
	firstWarnings map[string]firstWarning // the first warning about each subject: see [state.isRepeat]
	openComment   ast.Span                // the start of a comment that is never closed
	unclosedAt    ast.Pos                 // where the last unclosed block ends
}

func (p *state) listOf(severity diag.Severity) *diag.List {
	if severity == diag.Warning {
		return &p.warnings
	}
	return &p.errors
}

// accepts reports whether one more diagnostic at that position would be kept. Every diagnostic passes through here, so
// this is also where a speculative parse is abandoned and where errors past the limit are counted.
func (p *state) accepts(severity diag.Severity, at ast.Pos) bool {
	if p.attempting {
		panic("the statement has something to report") // [Scanner.attempt] recovers
	}
	if p.interpreter != nil && p.interpreter.probing {
		return false
	}
	if p.config.MaxErrors == 0 || len(*p.listOf(severity)) < p.config.MaxErrors {
		return true
	}
	if severity == diag.Error {
		p.drop(at)
	}
	return false
}

// maxDropped is how many errors past the limit end the parse. Each one costs an [ast.Bad] node, and none is shown.
const maxDropped = 100_000

type tooManyErrors struct{}

// drop counts an error past the limit. Backtracking may find the same error again, and then it does not count.
func (p *state) drop(at ast.Pos) {
	if at <= p.droppedAt {
		return
	}
	p.dropped++
	p.droppedAt = at
	if p.dropped == maxDropped {
		panic(tooManyErrors{}) // the scanner recovers
	}
}

func (p *state) diagnostic(severity diag.Severity, kind diag.Code, span ast.Span, message string, notes ...string) *diag.Diagnostic {
	d := &diag.Diagnostic{Severity: severity, Code: kind, Source: p.source, Span: span, Message: message}
	for _, note := range notes {
		d.Notes = append(d.Notes, diag.Note{Message: note})
	}
	return d
}

// add returns the new diagnostic, or nil if that is a repeat or beyond the limit.
func (p *state) add(severity diag.Severity, kind diag.Code, span ast.Span, message string, notes ...string) *diag.Diagnostic {
	list := p.listOf(severity)
	repeated := slices.ContainsFunc((*list)[max(0, len(*list)-8):], func(d *diag.Diagnostic) bool { return d.Span == span })
	if repeated || !p.accepts(severity, span.From) {
		return nil
	}
	d := p.diagnostic(severity, kind, span, message, notes...)
	*list = append(*list, d)
	return d
}

func (p *state) errorAt(span ast.Span, message string, notes ...string) {
	p.add(diag.Error, code.Syntax, span, message, notes...)
}

// explainLater reports an invalid statement, but leaves the message empty. Finding the reason is slow, and the parser
// may still backtrack over the statement, so that waits until the parse is over.
func (p *state) explainLater(severity diag.Severity, stmt ast.Stmt, in Scope) {
	p.retract(stmt.Pos().Offset())
	if d := p.add(severity, "", ast.SpanOf(stmt), ""); d != nil {
		if p.unexplained == nil {
			p.unexplained = map[ast.Node]Scope{}
		}
		d.Node = stmt
		p.unexplained[stmt] = in
	}
}

// abort ends the parse because the input exceeds a limit. Its error replaces all others. The scanner recovers the
// panic.
func (p *state) abort(span ast.Span, message string) {
	panic(p.diagnostic(diag.Error, code.TooLarge, span, message))
}

// retract removes the diagnostics from offset on, which came from alternatives that the parser has since abandoned.
func (p *state) retract(offset int) {
	for _, list := range []*diag.List{&p.errors, &p.warnings} {
		for n := len(*list); n > 0 && (*list)[n-1].Span.To > pos(offset); n-- {
			delete(p.unexplained, (*list)[n-1].Node)
			*list = (*list)[:n-1]
		}
	}
}

// assignDiagnostics sets the Function and the Node of the diagnostics that arose in a complete top-level statement.
func (p *state) assignDiagnostics(stmt ast.Stmt) {
	errors := p.errors[min(p.assignedErrors, len(p.errors)):]
	warnings := p.warnings[min(p.assignedWarnings, len(p.warnings)):]
	p.assignedErrors, p.assignedWarnings = len(p.errors), len(p.warnings)
	fn, _ := stmt.(*ast.Function)
	for _, list := range [...]diag.List{errors, warnings} {
		for _, d := range list {
			d.Function = fn
			if d.Node == nil {
				d.Node = innermost(stmt, d.Span.From)
			}
		}
	}
	p.sources.Read(stmt, errors, warnings)
}

// innermost returns the innermost statement within stmt that contains a position, or else stmt itself.
func innermost(stmt ast.Stmt, at ast.Pos) ast.Stmt {
	for {
		body, _ := stmt.(*ast.Block)
		if body == nil {
			body = astutil.Body(stmt)
		}
		if body == nil {
			return stmt
		}
		i := sort.Search(len(body.Stmts), func(i int) bool { return body.Stmts[i].End() > at })
		if i == len(body.Stmts) || body.Stmts[i].Pos() > at {
			return stmt
		}
		stmt = body.Stmts[i]
	}
}

func (p *state) unclosedComment() any {
	p.openComment = ast.Span{From: pos(p.from), To: pos(p.from + len("/*"))}
	return nil
}

// unclosedBlock reports a missing "}". If several nested blocks end at the same position, it reports only the
// innermost.
func (p *state) unclosedBlock() {
	if p.unclosedAt != pos(p.to) && p.openComment.From == 0 {
		p.add(diag.Error, code.Unclosed, ast.Span{From: pos(p.from), To: pos(p.from + 1)}, "this `{` is never closed")
	}
	p.unclosedAt = pos(p.to)
}

func (p *state) finishDiagnostics() diag.List {
	if p.openComment.From != 0 {
		p.add(diag.Error, code.Unclosed, p.openComment, "this comment is never closed: `*/` is missing")
	}
	if p.config.trial {
		return p.errors
	}
	p.errors, p.warnings = p.explainAll(p.errors), p.explainAll(p.warnings)
	p.sources.Finish()
	if p.dropped > 0 && len(p.errors) > 0 {
		last := p.errors[len(p.errors)-1]
		last.Notes = append(last.Notes, diag.Note{Message: phrase.MoreErrors(len(p.errors))})
	}
	return append(p.errors, p.warnings...)
}

// explainAll gives each diagnostic its message, and returns them in source order. It drops those that lie in text which
// an earlier one has explained.
func (p *state) explainAll(list diag.List) (kept diag.List) {
	list.Sort()
	var covered ast.Pos
	for _, d := range list {
		if in, waiting := p.unexplained[d.Node]; waiting && d.Code == "" {
			if d.Span.From < covered {
				continue
			}
			covered = p.explain(d, in)
		}
		if n := len(kept); n > 0 && d.Message == strayInstruction && kept[n-1].Message == fixit.MissingBrace {
			continue // the instruction is stray only because the "{" before it is missing
		}
		kept = append(kept, d)
	}
	kept.Sort()
	return kept
}

// explain fills in d, and returns the end of the text that the explanation covers.
func (p *state) explain(d *diag.Diagnostic, in Scope) ast.Pos {
	e := newExplainer(p.source, ast.SpanOf(d.Node), in)
	why := e.explain()
	if e.fault.Mismatch != nil && p.newerVersion > isa.Newest() {
		// A near miss is more likely something new than a typo.
		why.Code = code.TooNew
		why.Message += fmt.Sprintf(" (the file is PTX %s, and the grammar ends at %s)", p.newerVersion, isa.Newest())
	} else {
		e.addFixes(why, nil)
	}
	d.Code, d.Span, d.Message, d.Notes, d.Fixes = why.Code, why.Span, why.Message, why.Notes, why.Fixes
	if _, kept := d.Node.(*ast.Instruction); kept {
		d.Notes = append(d.Notes, diag.Note{Message: "it is kept as an untyped instruction"})
	}
	return e.span.To
}
