// Package fixit finds the fixes of a faulty statement, by generating and testing. It makes candidate edits, the
// likeliest first, and offers only those that pass a trial: the edited statement must parse and, if there is a
// [Judge], be valid in its place.
//
// A fix that passes may still not be what the author meant. It is certain, so that a tool may apply it unasked, only if
// it is [Candidate.Safe] and no other candidate passes.
//
// The package has no parser and no checker of its own. Packages grammar and check pass theirs in a [Trial].
//
// To read the code, start with trial.go. For a statement that does not parse, syntax.go lists the kinds of candidate
// in the order in which they are tried, and most other files generate one of those kinds. For a statement that parses
// but is not valid, package advice picks among the candidates of constant.go, modifier_edits.go and target.go.
package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Verdict is the result of a trial. A greater Verdict is better.
type Verdict int

// The verdicts.
const (
	Invalid    Verdict = iota // The statement does not parse, or has an error.
	Undeclared                // Its only errors are undeclared names.
	Unused                    // It is valid, but declares a name that nothing uses.
	Unjudged                  // It parses, but there is no judge, or it uses names that the judge cannot see.
	Valid
)

// Judge says whether statements that parse are valid in the place of the faulty one.
type Judge func([]ast.Stmt) Verdict

// Trial tests the candidate fixes of one statement. It remembers each verdict, and limits the total work.
type Trial struct {
	Source *ast.Source
	Span   ast.Span // of the statement
	Parse  func(text string) (stmts []ast.Stmt, ok bool)
	Judge  Judge // may be nil

	spent    int                // how much of the budget is used
	verdicts map[string]Verdict // of the texts that have been tried
}

// A statement gets at most maxTrials trials, and fewer if it is long, so that a file full of errors takes linear time.
const (
	maxTrials = 256
	budget    = 2 << 20 // bytes parsed
	maxFixes  = 8
)

// Candidate is a possible fix that has not been tested yet.
type Candidate struct {
	Title string
	Edits []diag.Edit

	// Safe says that the edits cannot change what the author meant. Only four kinds of edit are safe: putting back
	// lost punctuation, changing letter case, writing an exact synonym, and adding a modifier that has no alternative.
	Safe bool
	// Needs is the lowest verdict with which the candidate passes. If it is not set, any verdict but Invalid will do.
	Needs Verdict

	// These fields change the diagnostic if the candidate is the best one.
	Cause  Cause  // replaces the message, unless it is the zero Cause
	Meant  string // completes "did you mean"
	Choice string // is added to the list that ends Cause.Message
	Caveat string // becomes a note
}

// Cause is a candidate's explanation of what is wrong. If the candidate passes, that explanation is taken to be right.
type Cause struct {
	Code    diag.Code
	At      ast.Span
	Message string
}

// Replace returns a candidate that writes text in place of a span.
func Replace(at ast.Span, text string) Candidate {
	return Candidate{Title: "write " + phrase.Code(text), Edits: []diag.Edit{{Span: at, Text: text}}}
}

// Offer tries the candidates, which are in order of likelihood, and gives d those that pass as its fixes.
// It reports whether there were any.
func (t *Trial) Offer(d *diag.Diagnostic, candidates []Candidate) bool {
	if len(candidates) == 0 {
		return false
	}
	passed, verdict, exhaustive := t.bestCandidates(candidates)
	if len(passed) == 0 {
		return false
	}
	d.Fixes = nil
	for _, c := range passed[:min(len(passed), maxFixes)] {
		d.Fixes = append(d.Fixes, diag.Fix{Title: c.Title, Edits: c.Edits})
	}
	isOnlyFix := len(passed) == 1 && exhaustive
	d.Fixes[0].Certain = isOnlyFix && passed[0].Safe && t.confirms(verdict, passed[0])
	reword(d, passed)
	return true
}

// confirms reports whether the verdict on a candidate is good enough to apply it unasked.
func (t *Trial) confirms(verdict Verdict, c Candidate) bool {
	if verdict == Undeclared {
		// New punctuation may have cut a name in two, unless the fix replaces a whole word or appends to the statement.
		return c.Meant != "" || c.Edits[0].Span.From == t.Span.To
	}
	return verdict != Unjudged
}

// bestCandidates returns the candidates that share the best verdict. It also reports whether all the candidates were
// tried before the budget ran out.
func (t *Trial) bestCandidates(candidates []Candidate) (passed []Candidate, best Verdict, exhaustive bool) {
	best = Undeclared         // the lowest verdict that passes
	seen := map[string]bool{} // the texts that have passed, without their spaces
	for _, c := range candidates {
		text := t.Edited(c.Edits)
		if text == t.text(t.Span.From, t.Span.To) {
			continue // the unchanged text could pass, because some statements fail only next to their neighbours
		}
		if _, known := t.verdicts[text]; !known && t.spent >= budget {
			return passed, best, false
		}
		verdict := t.Try(text)
		if verdict < max(best, c.Needs) {
			continue
		}
		if verdict > best {
			passed, best = nil, verdict
			clear(seen)
		}
		if key := strings.Join(strings.Fields(text), ""); !seen[key] {
			seen[key] = true
			passed = append(passed, c)
		}
	}
	return passed, best, true
}

// Try returns the verdict on a text that replaces the statement.
func (t *Trial) Try(text string) Verdict {
	verdict, known := t.verdicts[text]
	if !known {
		if t.verdicts == nil {
			t.verdicts = map[string]Verdict{}
		}
		verdict = t.judge(text)
		t.verdicts[text] = verdict
	}
	return verdict
}

func (t *Trial) judge(text string) Verdict {
	t.spent += max(len(text), budget/maxTrials)
	stmts, ok := t.Parse(text)
	switch {
	case !ok:
		return Invalid
	case t.Judge == nil:
		return Unjudged
	}
	return t.Judge(stmts)
}

// Edited returns the text of the statement after the edits, which must lie within it.
func (t *Trial) Edited(edits []diag.Edit) string {
	var text strings.Builder
	done := t.Span.From
	for _, edit := range edits {
		text.WriteString(t.text(done, edit.Span.From))
		text.WriteString(edit.Text)
		done = edit.Span.To
	}
	text.WriteString(t.text(done, t.Span.To))
	return text.String()
}

func (t *Trial) text(from, to ast.Pos) string { return t.Source.Text[from.Offset():to.Offset()] }

// reword makes the message of d agree with the candidates that have passed.
func reword(d *diag.Diagnostic, passed []Candidate) {
	best := passed[0]
	var meant, choices []string
	for _, c := range passed {
		if c.Meant != "" && !slices.Contains(meant, c.Meant) {
			meant = append(meant, c.Meant)
		}
		if c.Choice != "" && !slices.Contains(choices, c.Choice) {
			choices = append(choices, c.Choice)
		}
	}
	if best.Cause.Message != "" {
		best.Cause.explain(d)
		d.Message += phrase.Or(phrase.Codes(choices))
	}
	if best.Meant != "" {
		d.Message += phrase.DidYouMean(meant[:min(len(meant), 4)]...)
	}
	if best.Caveat != "" {
		d.Notes = append(d.Notes, diag.Note{Message: best.Caveat})
	}
}

// explain replaces the message of d, which the parser could base only on the first token that did not fit.
func (c Cause) explain(d *diag.Diagnostic) {
	d.Code, d.Span, d.Message, d.Notes = c.Code, c.At, c.Message, nil
}
