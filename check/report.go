package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/sourcenote"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// reporter collects the errors of one module.
type reporter struct {
	source    *ast.Source
	errors    diag.List
	warnings  diag.List
	warned    map[string]bool // see [reporter.firstTime]
	limit     int             // 0 is none
	full      bool            // there was an error beyond the limit
	unmet     int             // counts those of them that leave the meaning clear, as a version that is too old does
	unchecked int             // counts the things in a newer module that could not be checked
	faults    int             // counts the errors, and the repeats that are left out

	// The diagnostics of the current statement of module scope start at these indexes.
	firstError, firstWarning int

	at        ast.Stmt // is being checked, and is blamed where a part of it is missing
	outermost ast.Stmt // the statement of module scope that holds it

	incomplete bool // some text was not parsed, and may have declared any name
}

// report is an error that can be given notes. The zero report is no error, and ignores them.
type report struct{ *diag.Diagnostic }

// result returns the errors in order, or nil.
func (r *reporter) result() error {
	err := r.errors.Err()
	if r.full {
		report{r.errors[len(r.errors)-1]}.note(nil, "%s", phrase.MoreErrors(r.limit))
	}
	return err
}

func (r *reporter) errorf(code diag.Code, at ast.Node, format string, args ...any) report {
	r.faults++
	r.full = r.limit > 0 && len(r.errors) >= r.limit
	if r.full {
		return report{&diag.Diagnostic{Code: code}} // which nobody will see
	}
	d := r.diagnostic(diag.Error, code, at, fmt.Sprintf(format, args...))
	r.errors = append(r.errors, d)
	return report{d}
}

// use is a place that is judged only when the whole module is known.
type use struct {
	span     ast.Span
	stmt     ast.Stmt
	function *ast.Function
}

func (r *reporter) errorAt(u use, code diag.Code, format string, args ...any) report {
	found := r.errorf(code, u.span, format, args...).inFunction(u.function)
	found.Node = u.stmt
	return found
}

// warnf reports what ptxas takes, but is probably not meant.
func (c *checker) warnf(code diag.Code, at ast.Node, format string, args ...any) report {
	if c.onWarning == nil || c.limit > 0 && len(c.warnings) >= c.limit {
		return report{}
	}
	d := c.diagnostic(diag.Warning, code, at, fmt.Sprintf(format, args...))
	c.warnings = append(c.warnings, d)
	return report{d}
}

// firstTime keeps a warning to once for each subject in a module, as compilers repeat what they write.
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

// diagnostic places a message at a node, at a bare span of the current statement, or if at is nil at all of that.
func (r *reporter) diagnostic(severity diag.Severity, code diag.Code, at ast.Node, message string) *diag.Diagnostic {
	d := &diag.Diagnostic{Severity: severity, Code: code, Source: r.source, Message: message}
	d.Function, _ = r.outermost.(*ast.Function)
	if !absent.Is(r.at) {
		d.Node, d.Span = r.at, ast.SpanOf(r.at)
	}
	if span, bare := at.(ast.Span); bare {
		d.Span = span
	} else if !absent.Is(at) {
		d.Node, d.Span = at, ast.SpanOf(at)
	}
	if sourcenote.IsForeign(r.source, d.Node, r.at) {
		d.Source, d.Span = nil, ast.Span{}
	}
	// Built code has no line to point at, so the message shows the instruction.
	if in, ok := r.at.(*ast.Instruction); ok && in != nil && d.Position().Line == 0 {
		d.Message = fmt.Sprintf("in `%.200s`: %s", printer.Line(in), d.Message)
	}
	return d
}

// note adds a remark about a place, or about none if at is nil.
func (r report) note(at ast.Node, format string, args ...any) report {
	if r.Diagnostic != nil {
		sourcenote.Add(r.Diagnostic, at, format, args...)
	}
	return r
}

// inFunction corrects the function of an error that is found after the walk has left its place.
func (r report) inFunction(fn *ast.Function) report {
	if r.Diagnostic != nil {
		r.Function = fn
	}
	return r
}

// successor names what took the place of something that was removed.
func (r report) successor(removal isa.Requirement) report {
	if removal.Removed && removal.Successor != "" {
		r.note(nil, "%s took its place", phrase.Code(removal.Successor))
	}
	return r
}

func (r report) declaredAt(sym *Symbol) report {
	if r.Diagnostic == nil || sym == nil || sym.Ident == nil {
		return r
	}
	return r.note(sym.Ident, "%s is declared here", phrase.Code(resolve.Spelling(sym)))
}

// modifierSpan returns where in has mod, or else its whole mnemonic.
func (r *reporter) modifierSpan(in *ast.Instruction, mod isa.Modifier) ast.Span {
	span := in.Span
	if in.Guard != nil {
		span.From = in.Guard.To
	}
	if len(in.Operands) > 0 && !absent.Is(in.Operands[0]) {
		span.To = in.Operands[0].Pos()
	}
	source := r.source
	if source == nil || span.From == 0 || span.From >= span.To || span.To.Offset() > len(source.Text) {
		return in.Span
	}
	text := source.Text[span.From.Offset():span.To.Offset()]
	start, end := len(text)-len(strings.TrimLeft(text, " \t\n")), len(strings.TrimRight(text, " \t\n;"))
	for i := start; mod != "" && i < end; i++ {
		if rest, ok := strings.CutPrefix(text[i:end], string(mod)); ok && (rest == "" || rest[0] <= '.') {
			start, end = i, i+len(mod)
		}
	}
	return ast.Span{From: span.From + ast.Pos(start), To: span.From + ast.Pos(max(start, end))}
}

func itoa[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// unplaceForeignFunctions takes the positions from the diagnostics of each function that claims the place of another.
// The modules of one program look much alike, so the statements of such a function may match the source by chance.
// A function that was only renamed keeps its positions, because no other function has its old name.
func (c *checker) unplaceForeignFunctions() {
	for _, d := range slices.Concat(c.errors, c.warnings) {
		if d.Function == nil || d.Function.Name == nil {
			continue
		}
		written := sourcenote.TextAt(c.source, d.Function.Name)
		if owner := c.Single(written); written != d.Function.Name.Name && owner != nil && owner.Ident.Span == d.Function.Name.Span {
			d.Source, d.Span, d.Fixes = nil, ast.Span{}, nil
			d.Notes = slices.DeleteFunc(d.Notes, func(note diag.Note) bool { return note.Span.From != 0 })
		}
	}
}
