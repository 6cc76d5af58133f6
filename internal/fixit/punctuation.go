package fixit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// MissingSemicolon is the message for a statement that lacks its ";".
const MissingSemicolon = "missing `;` at the end of this statement"

// punctuation returns the candidates that insert, remove or replace one punctuation mark.
func (s *statement) punctuation() []Candidate {
	others := slices.Concat(s.brackets(), s.lostMarks())
	if s.Mismatch == nil {
		others = append(others, s.strays()...)
	}
	for i := range others {
		others[i].Needs = Unused // these edits can split or join names, so an undeclared name rules them out
	}
	return slices.Concat(s.semicolons(), s.commas(), others)
}

// edit returns the candidate that writes text in the place of a span.
func edit(title string, at ast.Span, text string) Candidate {
	return Candidate{Title: title, Edits: []diag.Edit{{Span: at, Text: text}}}
}

// missing returns the candidate that inserts a mark, with a cause that calls the mark missing.
func missing(at ast.Span, mark, where string) Candidate {
	c := edit("add "+phrase.Code(strings.TrimSpace(mark)), at, mark)
	c.Cause = Cause{code.Syntax, at, "missing " + phrase.Code(strings.TrimSpace(mark)) + where}
	return c
}

// lost is [missing] for punctuation that is safe to put back.
func lost(at ast.Span, mark, where string) Candidate {
	c := missing(at, mark, where)
	c.Safe = true
	return c
}

func after(t token) string  { return " after " + phrase.Code(t.text) }
func before(t token) string { return " before " + phrase.Code(t.text) }

// semicolons returns the candidates that add a ";". The text that did not parse may hold several statements, so
// the ";" may belong at its end, at the end of one of its lines, or just before a word that can start a statement.
func (s *statement) semicolons() (list []Candidate) {
	isHeader := s.isHeader()
	for i := len(s.tokens); i > s.name; i-- {
		last, next := s.tokens[i-1], s.token(i)
		startsAnother := i == s.at && i > s.name+len(s.words) && s.gap(i) != "" && (next.isDotted() || next.text == "@")
		if _, isName := known().followers[next.text]; isName && i > s.name+1 && s.gap(i) != "" {
			startsAnother = true
		}
		if last.text == ";" || i < len(s.tokens) && !s.startsLine(i) && !startsAnother || s.Mismatch == nil && i > s.at+1 {
			continue
		}
		c := edit("add `;`", last.end(), ";")
		c.Safe = !isHeader && !s.hasOtherReading(i) // a header may lack its body instead
		if last.isOneOf(",:.") {
			c = Replace(last.Span, ";")
		}
		c.Cause = Cause{code.MissingSemicolon, c.Edits[0].Span, MissingSemicolon}
		list = append(list, c)
	}
	return list
}

// hasOtherReading reports whether the first n tokens may be something else than a statement that has lost its ";".
func (s *statement) hasOtherReading(n int) bool {
	end := s.tokens[n-1].To
	rest := s.Source.Text[end.Offset():]
	rest = rest[:min(len(rest), 200)]
	switch {
	case rest == "":
		return true // the file may have been cut short
	case s.followsSemicolon() && !strings.ContainsAny(s.text(s.Span.From, end), "%[.") && endOfLine.MatchString(rest):
		return true // other assemblers start a comment with ";"
	}
	// An "exit" makes the next instruction unreachable, so there it is as likely a label that has lost its ":".
	return n == 1 && !braceOrLabel.MatchString(rest)
}

var (
	endOfLine    = regexp.MustCompile(`^[ \t]*\n`)
	braceOrLabel = regexp.MustCompile(`^\s*(?:\}|[\w$%]+:)`)
)

func (s *statement) isHeader() bool {
	_, kind := Header(s.text(s.Span.From, s.Span.To), s.Span.From)
	return !s.InBody && (kind == Kernel || kind == Function)
}

// commas returns a candidate for each comma that may be missing near the fault, and one that inserts all of them.
func (s *statement) commas() (list []Candidate) {
	for _, i := range s.near(3) {
		if c, ok := s.commaBefore(i); ok {
			list = append(list, c)
		}
	}
	if len(list) == 0 || s.Mismatch != nil {
		return list
	}
	all := list[0]
	all.Edits, all.Safe = nil, false
	for i := max(0, s.at); i < min(len(s.tokens), s.at+lookBack); i++ {
		if c, ok := s.commaBefore(i); ok {
			all.Edits = append(all.Edits, c.Edits...)
		}
	}
	return append(list, all)
}

// commaBefore returns the candidate with a comma before token i, if an operand can end there and another can start.
func (s *statement) commaBefore(i int) (_ Candidate, ok bool) {
	last, next := s.token(i-1), s.tokens[i]
	signed := next.isOneOf("-!") && s.gap(i) != "" && s.gap(i+1) == ""
	ends := last.isWord() || last.isOneOf("])}>") || last.isString()
	starts := next.isWord() && (s.gap(i) != "" || !next.isDotted()) || next.isOneOf("[({") || next.isString() || signed
	if !ends || !starts || i <= s.name+len(s.words) {
		return Candidate{}, false
	}
	c := lost(last.end(), ",", after(last))
	switch {
	case next.text == "-":
		c.Safe = false // "a -1" may be meant as a subtraction
	case s.isInstruction(): // the number of its operands shows that a comma is missing
	case next.isNumber():
		c.Safe = false // in a list of any length, "a 4" may be "a+4", and "1 28" may be "128"
	case last.isName() && next.isName() && next.text[0] != '%':
		c.Safe = false // "in addr" may be meant as one name
	}
	if s.gap(i) == " " && s.packsCommas() {
		c.Edits[0].Span.To++ // the comma replaces the space, to match the author's style
	}
	return c, true
}

// packsCommas reports whether the nearest comma, in the statement or just before it, has no space after it.
func (s *statement) packsCommas() bool {
	text := s.Source.Text[max(0, s.Span.From.Offset()-200):s.Span.To.Offset()]
	i := strings.LastIndexByte(text, ',')
	return i >= 0 && i+1 < len(text) && text[i+1] > ' '
}

// removal returns the candidate without token i.
func (s *statement) removal(i int) Candidate {
	return edit("remove "+phrase.Code(s.tokens[i].text), s.tokens[i].Span, "")
}

// lostMarks returns the candidates that add the "@" of a guard, the "+" of an offset, the "=" of an initialiser,
// or a quote of a string.
func (s *statement) lostMarks() (list []Candidate) {
	first, last, found := s.token(0), s.token(s.at-1), s.token(s.at)
	if s.InBody && (first.text == "!" || first.isName() && s.token(1).isBare() && !s.isInstruction()) {
		list = append(list, lost(first.start(), "@", " before the guard"))
	}
	if s.Mismatch != nil {
		return list
	}
	if found.isNumber() && last.isName() && s.token(s.at-2).text == "[" {
		list = append(list, missing(ast.Span{From: last.To, To: found.From}, "+", " before the offset"))
	}
	if slices.Contains(s.Expected, "=") && s.at < len(s.tokens) && !found.isName() {
		list = append(list, missing(found.start(), "= ", " before the initial value"))
	}
	if found.text == `"` {
		end := s.token(len(s.tokens) - 1)
		at := end.end()
		if end.text == ";" {
			at = end.start()
		}
		list = append(list, edit("add `\"`", at, `"`))
	} else if s.count(`"`) == 1 {
		list = append(list, missing(found.start(), `"`, " at the start of the string"))
	}
	return list
}

// strays returns the candidates that remove or replace a mark next to the fault. An operator says what the author
// wants to compute, so it is kept unless it is doubled or stands inside a mnemonic.
func (s *statement) strays() (list []Candidate) {
	for _, i := range s.near(1) {
		t, last, next := s.tokens[i], s.token(i-1), s.token(i+1)
		joins := s.gap(i) == "" && s.gap(i+1) == "" && next.isWord()
		inMnemonic := joins && s.words != nil && i == s.name+len(s.words)
		doubled := t.text == last.text || t.text == next.text
		switch {
		case t.isWord() || t.isString() || t.isOneOf(openers+closers) && !inMnemonic:
			continue
		case t.isOneOf("-+*/!~&|^=") && !doubled && !inMnemonic && !next.isOneOf(",;") && !last.isOneOf(".%"):
			continue
		}
		startsOperand := next.isWord() && !next.isDotted() || next.isOneOf(openers+"-+")
		separatesOperands := t.isOneOf(",;") && last.isWord() && startsOperand && i > s.name+len(s.words)
		if !separatesOperands {
			list = append(list, s.removal(i))
		}
		for _, mark := range s.marksFor(i, inMnemonic) {
			if mark != t.text {
				c := Replace(t.Span, mark)
				c.Safe = mark == "::" // it only puts back a colon
				list = append(list, c)
			}
		}
	}
	return list
}

// marksFor returns the punctuation marks that may have been meant in place of token i.
func (s *statement) marksFor(i int, inMnemonic bool) (marks []string) {
	last, next := s.token(i-1), s.token(i+1)
	if next.isBare() && s.gap(i+1) == "" {
		marks = append(marks, ".")
		if s.InBody {
			marks = append(marks, "%")
		}
	}
	switch {
	case inMnemonic && s.tokens[i].text == ":":
		marks = append(marks, "::")
	case i == 0:
		marks = append(marks, "@")
	case next.text == "":
		marks = append(marks, ";")
	case last.isWord() || last.isOneOf(closers):
		marks = append(marks, ",")
		if last.isNumber() && next.isNumber() && s.gap(i+1) == "" {
			marks = append(marks, ".")
		}
	}
	return marks
}

// guardAsOperand returns the candidate that turns the first operand into a guard, so that "bra p, L" becomes "@p bra L".
func (s *statement) guardAsOperand() []Candidate {
	i := len(s.words)
	if s.Mismatch == nil || s.Mismatch.Code != code.OperandCount || s.name > 0 || !s.token(i).isName() || s.token(i+1).text != "," {
		return nil
	}
	guard := "@" + s.tokens[i].text
	return []Candidate{{
		Title: "make it the guard " + phrase.Code(guard), Needs: Valid,
		Edits: []diag.Edit{{Span: s.token(0).start(), Text: guard + " "}, {Span: ast.Span{From: s.tokens[i].From, To: s.token(i + 2).From}}},
	}}
}

// pairedResult returns the candidates for a single result where the instruction needs a pair, as in "elect.sync d|p".
// They write "_" for the missing half.
func (s *statement) pairedResult() []Candidate {
	result := s.token(s.name + len(s.words))
	if s.Mismatch == nil || s.Mismatch.Code != code.OperandShape || !result.isName() {
		return nil
	}
	return []Candidate{Replace(result.Span, "_|"+result.text), Replace(result.Span, result.text+"|_")}
}
