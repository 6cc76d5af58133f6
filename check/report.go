package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// reporter collects the errors of one module.
type reporter struct {
	source         *ast.Source
	errors         diag.List
	warnings       diag.List
	warned         map[string]bool // see [reporter.firstTime]
	limit          int             // the most errors to report, or 0 for no limit
	limitReached   bool            // there was an error beyond the limit, so no later statement was checked
	harmlessErrors int             // the errors that leave the meaning clear, such as a version that is too old
	uncheckedCount int             // counts the things in a newer module that could not be checked
	errorCount     int             // all errors, including repeats and those beyond the limit

	// The diagnostics of the current statement of module scope start at these indexes.
	firstError, firstWarning int

	stmt      ast.Stmt // the current statement, which an error points at if it has no better place
	outermost ast.Stmt // the statement of module scope that holds it

	incomplete bool // some text was not parsed, and may have declared any name
}

// report is a diagnostic to which notes can be added. The zero report stands for no diagnostic, and ignores notes.
type report struct{ *diag.Diagnostic }

// blockers counts the diagnostics that leave the meaning of a statement unclear, such as an undeclared name. If the count
// grows while an instruction is checked, its remaining rules are skipped, since they assume valid operands.
func (r *reporter) blockers() int { return r.errorCount - r.harmlessErrors + r.uncheckedCount }

// result returns the errors in order, or nil.
func (r *reporter) result() error {
	err := r.errors.Err()
	if r.limitReached {
		report{r.errors[len(r.errors)-1]}.note(nil, "%s", phrase.MoreErrors(r.limit))
	}
	return err
}

func (r *reporter) errorf(code diag.Code, at ast.Node, format string, args ...any) report {
	r.errorCount++
	if r.limit > 0 && len(r.errors) >= r.limit {
		r.limitReached = true
	}
	if r.limitReached {
		return report{&diag.Diagnostic{Code: code}} // it is beyond the limit, and is never listed
	}
	d := r.diagnostic(diag.Error, code, at, fmt.Sprintf(format, args...))
	r.errors = append(r.errors, d)
	return report{d}
}

// usage remembers a place in a function for a rule that runs only when the whole module is known.
type usage struct {
	span     ast.Span
	stmt     ast.Stmt
	function *ast.Function
}

func (r *reporter) errorAt(u usage, code diag.Code, format string, args ...any) report {
	found := r.errorf(code, u.span, format, args...).inFunction(u.function)
	found.Node = u.stmt
	return found
}

// warnf reports code that ptxas accepts, but that is probably a mistake.
func (c *checker) warnf(code diag.Code, at ast.Node, format string, args ...any) report {
	if c.onWarning == nil || c.limit > 0 && len(c.warnings) >= c.limit {
		return report{}
	}
	d := c.diagnostic(diag.Warning, code, at, fmt.Sprintf(format, args...))
	c.warnings = append(c.warnings, d)
	return report{d}
}

// firstTime reports whether this is the first call with that subject. Compilers repeat what they write, so many
// warnings are given only once in a module.
func (r *reporter) firstTime(subject string) bool {
	if r.warned[subject] {
		return false
	}
	if r.warned == nil {
		r.warned = map[string]bool{}
	}
	r.warned[subject] = true
	return true
}

// diagnostic makes a diagnostic. The position at may be a node, a span within the current statement, or nil for the
// whole current statement.
func (r *reporter) diagnostic(severity diag.Severity, code diag.Code, at ast.Node, message string) *diag.Diagnostic {
	d := &diag.Diagnostic{Severity: severity, Code: code, Source: r.source, Message: message}
	d.Function, _ = r.outermost.(*ast.Function)
	if !syntax.IsAbsent(r.stmt) {
		d.Node, d.Span = r.stmt, ast.SpanOf(r.stmt)
	}
	if span, bare := at.(ast.Span); bare {
		d.Span = span
	} else if !syntax.IsAbsent(at) {
		d.Node, d.Span = at, ast.SpanOf(at)
	}
	if diagutil.IsForeign(r.source, d.Node, r.stmt) {
		d.Source, d.Span = nil, ast.Span{}
	}
	// Built code has no line to point at, so the message shows the instruction.
	if in, _ := r.stmt.(*ast.Instruction); in != nil && d.Position().Line == 0 {
		d.Message = fmt.Sprintf("in `%.200s`: %s", printer.Line(in), d.Message)
	}
	return d
}

// note adds a note that points at a node, or at nothing if at is nil.
func (r report) note(at ast.Node, format string, args ...any) report {
	if r.Diagnostic != nil {
		diagutil.AddNote(r.Diagnostic, at, format, args...)
	}
	return r
}

// inFunction sets the function of an error that is found after the walk has left that function.
func (r report) inFunction(fn *ast.Function) report {
	if r.Diagnostic != nil {
		r.Function = fn
	}
	return r
}

// successor adds a note that names the replacement of a removed feature.
func (r report) successor(removal isa.Requirement) report {
	if removal.Removed && removal.Successor != "" {
		r.note(nil, "%s took its place", phrase.Code(removal.Successor))
	}
	return r
}

// declaredAt adds a note that points at the declaration of sym, if it has one.
func (r report) declaredAt(sym *Symbol) report {
	if r.Diagnostic == nil || sym == nil || sym.Ident == nil {
		return r
	}
	return r.note(sym.Ident, "%s is declared here", phrase.Code(resolve.Spelling(sym)))
}

// modifierSpan returns where mod is written in an instruction. If mod is "" or is not there, it returns the whole
// mnemonic.
func (r *reporter) modifierSpan(in *ast.Instruction, mod isa.Modifier) ast.Span {
	span := in.Span
	if in.Guard != nil {
		span.From = in.Guard.To
	}
	if len(in.Operands) > 0 && !syntax.IsAbsent(in.Operands[0]) {
		span.To = in.Operands[0].Pos()
	}
	source := r.source
	if source == nil || span.From == 0 || span.From >= span.To || span.To.Offset() > len(source.Text) {
		return in.Span
	}
	text := source.Text[span.From.Offset():span.To.Offset()]
	start, end := len(text)-len(strings.TrimLeft(text, " \t\n")), len(strings.TrimRight(text, " \t\n;"))
	for i := start; mod != "" && i < end; i++ {
		// A whole modifier is followed by a dot or by white space, which sorts before the dot.
		if rest, ok := strings.CutPrefix(text[i:end], string(mod)); ok && (rest == "" || rest[0] <= '.') {
			start, end = i, i+len(mod)
		}
	}
	return ast.Span{From: span.From + ast.Pos(start), To: span.From + ast.Pos(max(start, end))}
}

func itoa[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// clearForeignPositions removes the positions from the diagnostics of a function that a program has copied in from
// another module. Those positions refer to the other module's text, though they may match this one's by chance. Such a
// function is recognised because a different function of this module has its name at the same position. A function
// that was only renamed keeps its positions.
func (c *checker) clearForeignPositions() {
	for _, d := range slices.Concat(c.errors, c.warnings) {
		if d.Function == nil || d.Function.Name == nil {
			continue
		}
		written := diagutil.TextAt(c.source, d.Function.Name)
		if owner := c.Single(written); written != d.Function.Name.Name && owner != nil && owner.Ident.Span == d.Function.Name.Span {
			d.Source, d.Span, d.Fixes = nil, ast.Span{}, nil
			d.Notes = slices.DeleteFunc(d.Notes, func(note diag.Note) bool { return note.Span.From != 0 })
		}
	}
}
