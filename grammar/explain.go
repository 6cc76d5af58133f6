package grammar

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Explain says why the text at span is not a valid statement in its scope, with the fixes that the judge accepts. It
// returns nil if it has nothing to add to the parser's error, or if the statement is too long to get fixes.
func Explain(source *ast.Source, span ast.Span, in Scope, judge fixit.Judge) *diag.Diagnostic {
	if span.From == 0 || span.To <= span.From || span.To.Offset() > len(source.Text) || span.To-span.From > fixit.MaxLength {
		return nil
	}
	e := newExplainer(source, span, in)
	d := e.explain()
	if e.unfixable {
		return nil
	}
	e.addFixes(d, judge)
	return d
}

// explainer runs pigeon over one statement that has failed, to find the furthest point and what could have come there.
// Its offsets and spans count from the start of that statement.
type explainer struct {
	source *ast.Source
	span   ast.Span // in source
	text   string
	in     Scope
	prober *interpreter

	fault     fixit.Fault
	unfixable bool // no edit within the statement can fix it, so no fixes are tried
}

func newExplainer(source *ast.Source, span ast.Span, in Scope) *explainer {
	span.To += ast.Pos(remainder(source.Text[span.From.Offset():span.To.Offset()], source.Text[span.To.Offset():]))
	text := source.Text[span.From.Offset():span.To.Offset()]
	return &explainer{source: source, span: span, text: text, in: in, prober: newProber(text)}
}

// remainder is for a statement that a stray ";" has ended too early, as in "add.s32 a; b, c;". It returns how many
// bytes of the rest of the line also belong to the statement.
func remainder(statement, rest string) int {
	body, hasSemicolon := strings.CutSuffix(statement, ";")
	body = strings.TrimSpace(body)
	line, _, _ := strings.Cut(rest[:min(len(rest), 1000)], "\n")
	if !hasSemicolon || strings.TrimSpace(line) == "" {
		return 0
	}
	end := strings.IndexByte(line, ';')
	switch {
	case end >= 0:
		if mayHaveComment := strings.Contains(line[:end], "/"); !mayHaveComment && continuesOperands(body, line) {
			return end + 1
		}
	case body == "" && !strings.ContainsAny(line, "/{}"):
		return len(strings.TrimRight(line, " \t")) // the ";" starts a comment, as it does in other assemblers
	case len(line) == 1 && line != "}" && line != "{":
		return 1 // the last character has changed places with the ";"
	}
	return 0
}

// continuesOperands reports whether line, which is not blank, looks like more operands of body and not like a statement.
func continuesOperands(body, line string) bool {
	line = strings.TrimSpace(line)
	afterFirstToken := strings.TrimSpace(line[fixit.TokenSize(line):])
	startsLikeOperand := strings.ContainsAny(line[:1], "%0123456789[],+-")
	endsOperand := strings.IndexAny(afterFirstToken, ",]}+") == 0
	isLastOperand := strings.HasSuffix(body, ",") && afterFirstToken == ";"
	return startsLikeOperand || endsOperand || isLastOperand
}

// addFixes adds to d the fixes that the judge, which may be nil, accepts.
func (e *explainer) addFixes(d *diag.Diagnostic, judge fixit.Judge) {
	if e.unfixable {
		return
	}
	in := e.in
	before := e.source.Text[max(0, e.span.From.Offset()-80):e.span.From.Offset()]
	if in == InBody && d.Code == code.UnknownDirective && strings.HasSuffix(strings.TrimSpace(before), ":") {
		in = afterLabel
	}
	e.fault.Starts = starts()[in]
	e.fault.InBody = e.in == InBody
	NewTrial(e.source, e.span, in, judge).Syntax(d, e.fault)
}

// tableKeywords start the directives that have a label as their name.
var tableKeywords = []string{".branchtargets", ".calltargets", ".callprototype"}

// starts returns, for each scope, the literals that a statement can start with.
var starts = sync.OnceValue(func() (literals [len(scopes)][]string) {
	for in, scope := range scopes {
		failed, _ := newProber("?").probe(scope.rule) // no statement starts with "?", so every first literal fails
		literals[in] = failed.literals
	}
	literals[afterLabel] = slices.Concat(literals[InBody], tableKeywords)
	return literals
})

// at returns an error at a span of the statement.
func (e *explainer) at(span ast.Span, kind diag.Code, message string, notes ...string) *diag.Diagnostic {
	shift := e.span.From - 1
	d := &diag.Diagnostic{
		Severity: diag.Error, Code: kind, Source: e.source, Span: ast.Span{From: span.From + shift, To: span.To + shift}, Message: message,
	}
	for _, note := range notes {
		d.Notes = append(d.Notes, diag.Note{Message: note})
	}
	return d
}

func (e *explainer) textOf(span ast.Span) string { return e.text[span.From.Offset():span.To.Offset()] }

// If a statement fails only after this many bytes, it is clearly in the right scope, so no other scope is tried.
const wellIntoStatement = 1000

// explain returns the error of the statement, without fixes. It records in e.fault what the fixes need to know.
func (e *explainer) explain() (d *diag.Diagnostic) {
	defer func() {
		// A probe stops at the same limits as the parser.
		if cause := recover(); cause != nil {
			fatal, ok := cause.(*diag.Diagnostic)
			if !ok {
				panic(cause)
			}
			d = e.at(fatal.Span, fatal.Code, fatal.Message)
			e.unfixable = true
		}
	}()
	failed, matched := e.prober.probe(scopes[e.in].rule)
	if found := e.prober.mismatched; found != nil && matched == len(e.text) {
		return e.explainMismatch(*found)
	} else if found != nil && matched > 0 {
		return e.at(tokenAt(e.text, matched-1), code.Syntax, "this `;` ends the statement too early")
	}
	if matched < len(e.text) && failed.at < wellIntoStatement {
		if d := e.explainScope(); d != nil {
			e.unfixable = true
			return d
		}
	}
	// An instruction that parses on its own has failed only because of where it stands.
	e.unfixable = matched == len(e.text) && e.in != BeforeBody && e.isInstruction()
	if slices.Equal(failed.literals, []string{":"}) {
		failed = failure{} // any word could start a label, so leave that to the candidate fixes
	}
	e.fault.Expected = failed.literals
	if failed.at >= len(e.text) {
		return e.explainEnd(failed)
	}
	return e.explainToken(failed)
}

func (e *explainer) explainMismatch(found badInstruction) *diag.Diagnostic {
	why := found.mismatch.Explain()
	e.fault.Mismatch = &why
	e.fault.Shapes = found.shapes()
	if found.runsOn(e.text) {
		return e.at(ast.Span{From: found.end(), To: found.end()}, code.MissingSemicolon, fixit.MissingSemicolon)
	}
	d := e.at(found.locate(why), diag.Code(why.Code), why.Message, why.Notes...)
	if name, ok := found.operand(why).(*ast.Ident); ok && name.Name[0] != '%' {
		fixit.DescribeOperand(d, "a name") // only package check knows what it names
	}
	return d
}

func (e *explainer) isInstruction() bool {
	_, matched := e.prober.probe("Instruction")
	return matched > 0 && e.prober.mismatched == nil
}

// explainScope returns the error of a statement that would be right in another scope, or nil.
func (e *explainer) explainScope() *diag.Diagnostic {
	first := tokenAt(e.text, 0)
	name := phrase.Code(e.textOf(first))
	if e.in != InBody && e.isInstruction() {
		return e.at(first, code.Misplaced, strayInstruction)
	}
	if e.text[0] != '.' && !strings.HasPrefix(e.text, "@@") {
		return nil
	}
	for _, other := range [...]Scope{AtModuleScope, InBody, InSection} {
		if scopes[other].rule == scopes[e.in].rule {
			continue
		}
		if _, matched := e.prober.probe(scopes[other].rule); matched == len(e.text) {
			return e.at(first, code.Misplaced, name+" belongs "+scopes[other].where)
		}
	}
	if _, matched := e.prober.probe("FunctionDirective"); matched > 0 {
		return e.at(first, code.Misplaced, name+" belongs between a function's parameters and its body")
	}
	if slices.Contains(tableKeywords, e.textOf(first)) {
		return e.at(first, code.Misplaced, name+" needs a label before it, and belongs inside a function")
	}
	return nil
}

// explainEnd returns the error of a statement that is right as far as it goes, but ends too early.
func (e *explainer) explainEnd(failed failure) *diag.Diagnostic {
	end := ast.Span{From: pos(len(e.text)), To: pos(len(e.text))}
	mayLackBody := slices.Contains(failed.literals, "{") && !slices.Contains(failed.expected, "an operand")
	if !slices.Contains(failed.literals, ";") || mayLackBody {
		return e.at(end, code.Syntax, "expected "+describe(failed.expected)+" after this")
	}
	return e.at(end, code.MissingSemicolon, fixit.MissingSemicolon)
}

func (e *explainer) explainToken(failed failure) *diag.Diagnostic {
	span := tokenAt(e.text, failed.at)
	found := e.textOf(span)
	if kind, message := e.explainOddToken(found, failed); message != "" {
		return e.at(span, kind, message)
	}
	switch {
	case failed.at > 0:
		return e.at(span, code.Syntax, "expected "+describe(failed.expected)+", found "+phrase.Code(found))
	case len(found) > 1 && found[0] == '.' && e.in != InSection && !isa.Modifier(found).IsType():
		return e.at(span, code.UnknownDirective, "unknown directive "+phrase.Code(found))
	}
	return e.at(span, code.Syntax, "expected "+scopes[e.in].holds+", found "+phrase.Code(found))
}

// explainOddToken describes the mistakes for which a list of expected tokens would not help.
func (e *explainer) explainOddToken(found string, failed failure) (kind diag.Code, message string) {
	before := strings.TrimRight(e.text[:failed.at], " \t\n")
	expectsValue := slices.ContainsFunc(failed.expected, func(s string) bool {
		return s == "a constant" || s == "an operand" || s == "an integer"
	})
	first, size := utf8.DecodeRuneInString(found)
	switch {
	case first >= utf8.RuneSelf && size == len(found):
		return code.Syntax, "the character " + phrase.Code(found) + " is not ASCII, which PTX allows only in comments"
	case first == '"' && (len(found) == 1 || found[len(found)-1] != '"'):
		return code.Unclosed, "this string is never closed"
	case found == ";" && failed.at == 0:
		return code.Syntax, "unexpected `;`: what stands before it is complete, and PTX has no empty statement"
	case found == "}" && failed.at == 0:
		return code.Syntax, "this `}` closes nothing"
	case expectsValue && len(found) == 10 && strings.EqualFold(found[:2], "0f") && !strings.HasSuffix(before, ","):
		return code.BadNumber, "a `0f` literal takes part in arithmetic only inside parentheses"
	case expectsValue && '0' <= first && first <= '9':
		return code.BadNumber, phrase.Code(found) + " is not a valid number here"
	case slices.Contains(failed.expected, "a name") && isReserved(found):
		return code.BadName, phrase.Code(found) + " is reserved, and cannot be a name"
	}
	return "", ""
}

func isReserved(word string) bool {
	_, matched := newProber(word).probe("Reserved")
	return matched > 0
}

// tokenAt returns the span of the token that starts at offset.
func tokenAt(text string, offset int) ast.Span {
	return ast.Span{From: pos(offset), To: pos(offset + fixit.TokenSize(text[offset:]))}
}

// describe lists what was expected. It leaves out the tokens that could only have continued a complete operand.
func describe(expected []string) string {
	var kept []string
	for _, item := range expected {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	if slices.Contains(kept, "`,`") || slices.Contains(kept, "`]`") || slices.Contains(kept, "`)`") {
		kept = slices.DeleteFunc(kept, func(item string) bool {
			return slices.Contains([]string{"`[`", "`(`", "`|`", "`+`", "`.unified`", "an operator"}, item)
		})
	}
	if slices.Contains(kept, "an operand") {
		kept = slices.DeleteFunc(kept, func(item string) bool { return item == "`:`" })
	}
	const most = 8
	switch {
	case len(kept) == 0:
		return "something else"
	case len(kept) > most:
		kept = append(kept[:most-1], phrase.Count(len(kept)-most+1, "other token"))
	}
	return phrase.Or(kept)
}
