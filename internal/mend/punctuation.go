package mend

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// MissingSemicolon is the message for a statement that lacks its end.
const MissingSemicolon = "missing `;` at the end of this statement"

// punctuation returns the candidates that put in, take out or replace one mark.
func (s *statement) punctuation() []Candidate {
	others := slices.Concat(s.brackets(), s.lostMarks())
	if s.Misfit == nil {
		others = slices.Concat(others, s.strays(), s.joined())
	}
	for i := range others {
		others[i].Needs = Unused // these can make new names, which would then be undeclared
	}
	return slices.Concat(s.semicolons(), s.commas(), others)
}

func slip(title string, at ast.Span, text string) Candidate {
	return Candidate{Title: title, Edits: []diag.Edit{{Span: at, Text: text}}, Slip: true}
}

// lost returns the candidate that inserts a mark, and calls it missing.
func lost(at ast.Span, mark, where string) Candidate {
	c := slip("add "+phrase.Code(strings.TrimSpace(mark)), at, mark)
	c.Cause = Cause{code.Syntax, at, "missing " + phrase.Code(strings.TrimSpace(mark)) + where}
	return c
}

func after(t token) string  { return " after " + phrase.Code(t.text) }
func before(t token) string { return " before " + phrase.Code(t.text) }

// semicolons ends the statement at its end, at the end of a line, or where the next instruction starts.
func (s *statement) semicolons() (list []Candidate) {
	isHeader := s.isHeader()
	for i := len(s.tokens); i > s.name; i-- {
		last, next := s.tokens[i-1], s.token(i)
		startsAnother := i == s.at && i > s.name+len(s.words) && s.gap(i) != "" && (next.isDotted() || next.text == "@")
		if _, isName := known().followers[next.text]; isName && i > s.name+1 && s.gap(i) != "" {
			startsAnother = true
		}
		if last.text == ";" || i < len(s.tokens) && !s.startsLine(i) && !startsAnother || s.Misfit == nil && i > s.at+1 {
			continue
		}
		c := slip("add `;`", last.end(), ";")
		if last.isOneOf(",:.") {
			c = slip("write `;`", last.Span, ";")
		}
		c.Slip = !isHeader // it may as well lack its body
		c.Cause = Cause{code.MissingSemicolon, c.Edits[0].Span, MissingSemicolon}
		list = append(list, c)
	}
	return list
}

func (s *statement) isHeader() bool {
	_, kind := Header(s.text(s.Span.From, s.Span.To), s.Span.From)
	return !s.InBody && (kind == Kernel || kind == Function)
}

// MissingBrace is the message for a header whose body lacks its start.
const MissingBrace = "missing `{` at the start of the body"

// lostBrace mends a header that is complete, if what follows it has one "}" too many before the next function.
func (s *statement) lostBrace() bool {
	if s.at < len(s.tokens) || !s.isHeader() || s.Try(s.Edited(nil)+"{}") == Misfit {
		return false
	}
	rest := s.Source.Text[s.Span.To.Offset():]
	for depth := 0; depth >= 0; {
		size := 0
		if rest != "" {
			size = max(blankSize(rest), TokenSize(rest))
		}
		switch rest[:size] {
		case "", ".entry", ".func":
			return false
		case "{":
			depth++
		case "}":
			depth--
		}
		rest = rest[size:]
	}
	end := s.token(s.at).end()
	Cause{code.Unclosed, end, MissingBrace}.explain(s.d)
	s.d.Fixes = []diag.Fix{{Title: "add `{`", Edits: []diag.Edit{{Span: end, Text: "\n{"}}}}
	return true
}

// commas puts one between operands that have none, or between all such.
func (s *statement) commas() (list []Candidate) {
	for _, i := range s.near(3) {
		if c, ok := s.commaBefore(i); ok {
			list = append(list, c)
		}
	}
	if len(list) == 0 || s.Misfit != nil {
		return list
	}
	all := list[0]
	all.Edits, all.Slip = nil, false
	for i := max(0, s.at); i < min(len(s.tokens), s.at+reach); i++ {
		if c, ok := s.commaBefore(i); ok {
			all.Edits = append(all.Edits, c.Edits...)
		}
	}
	return append(list, all)
}

func (s *statement) commaBefore(i int) (_ Candidate, ok bool) {
	last, next := s.token(i-1), s.tokens[i]
	signed := next.isOneOf("-!") && s.gap(i) != "" && s.gap(i+1) == ""
	ends := last.isWord() || last.isOneOf("])}>") || last.isString()
	starts := next.isWord() && (s.gap(i) != "" || !next.isDotted()) || next.isOneOf("[({") || next.isString() || signed
	if !ends || !starts || i <= s.name+len(s.words) {
		return Candidate{}, false
	}
	c := lost(last.end(), ",", after(last))
	if s.gap(i) == " " && s.packsCommas() {
		c.Edits[0].Span.To++
	}
	return c, true
}

// packsCommas reports whether the nearest comma, in the statement or just before it, has no space after it.
func (s *statement) packsCommas() bool {
	text := s.Source.Text[max(0, s.Span.From.Offset()-200):s.Span.To.Offset()]
	i := strings.LastIndexByte(text, ',')
	return i >= 0 && i+1 < len(text) && text[i+1] > ' '
}

const openers, closers = "[{(<", "]})>"

// brackets balances a statement that has one bracket too many or too few.
func (s *statement) brackets() (list []Candidate) {
	for kind := range len(openers) {
		open, shut := openers[kind:kind+1], closers[kind:kind+1]
		switch surplus := s.count(open) - s.count(shut); surplus {
		case 1:
			list = slices.Concat(list, s.supply(shut), s.remove(open))
		case -1:
			list = slices.Concat(list, s.supply(open), s.remove(shut))
		}
	}
	return list
}

func (s *statement) count(mark string) (n int) {
	for _, t := range s.tokens {
		if t.text == mark {
			n++
		}
	}
	return n
}

// reach is how many tokens before the fault a bracket may have gone missing.
const reach = 24

// supply inserts a bracket wherever one can stand, or writes it in place of another mark.
func (s *statement) supply(bracket string) (list []Candidate) {
	opens := strings.Contains(openers, bracket)
	for _, i := range s.near(reach) {
		t, last, next := s.tokens[i], s.token(i-1), s.token(i+1)
		switch {
		case i >= s.at-1 && !t.isWord() && !t.isOneOf(",;-+"+bracket):
			list = append(list, slip("write "+phrase.Code(bracket), t.Span, bracket))
		case !opens && (t.isWord() || t.isOneOf(closers+openers)) && (!next.isWord() || s.gap(i+1) != "") && !next.isOneOf("+-"):
			list = append(list, lost(t.end(), bracket, after(t)))
		case opens && t.isWord() && (last.isOneOf(",=|") || s.gap(i) != ""):
			list = append(list, lost(t.start(), bracket, before(t)))
		}
		if !opens && t.isOneOf(openers) && i >= s.at-1 {
			list = append(list, lost(t.end(), bracket, after(t)))
		}
		// "%r4>" has lost the bracket before its number, and "k.param" that before its first parameter.
		if digits := len(t.text) - len(strings.TrimRight(t.text, "0123456789")); opens && t.isName() && next.isOneOf("]>") && !s.isInstruction() {
			for n := digits; n > 0; n-- {
				list = append(list, lost(ast.Span{From: t.To - ast.Pos(n), To: t.To - ast.Pos(n)}, bracket, " before the number"))
			}
		} else if opens && t.isName() && (next.isDotted() || next.isOneOf(closers)) && !s.isInstruction() {
			list = slices.Insert(list, 0, lost(t.end(), bracket, after(t)))
		}
	}
	return list
}

func (s *statement) isInstruction() bool { return s.words != nil && s.words.knownName() }

func (s *statement) remove(mark string) (list []Candidate) {
	for _, i := range s.near(reach) {
		if t := s.tokens[i]; t.text == mark {
			c := s.removal(i)
			c.Cause = Cause{code.Syntax, t.Span, "this " + phrase.Code(mark) + " has no partner"}
			list = append(list, c)
		}
	}
	return list
}

// removal returns the candidate without token i. If that makes one name of two words, the mark may as well
// stand for a letter.
func (s *statement) removal(i int) Candidate {
	c := slip("remove "+phrase.Code(s.tokens[i].text), s.tokens[i].Span, "")
	c.Slip = !s.token(i-1).isName() || !s.token(i+1).isWord() || s.token(i+1).isDotted() || s.gap(i)+s.gap(i+1) != ""
	c.Slip = c.Slip && !s.tokens[i].isOneOf("!-~") // two of these may be meant to cancel
	return c
}

// lostMarks returns the candidates for the other marks that go missing: of a guard, an offset, an initialiser or a string.
func (s *statement) lostMarks() (list []Candidate) {
	first, last, found := s.token(0), s.token(s.at-1), s.token(s.at)
	if s.InBody && (first.text == "!" || first.isName() && s.token(1).isBare() && !s.isInstruction()) {
		list = append(list, lost(first.start(), "@", " before the guard"))
	}
	if s.Misfit != nil {
		return list
	}
	if found.isNumber() && last.isName() && s.token(s.at-2).text == "[" {
		list = append(list, lost(ast.Span{From: last.To, To: found.From}, "+", " before the offset"))
	}
	if slices.Contains(s.Expected, "=") && s.at < len(s.tokens) && !found.isName() {
		list = append(list, lost(found.start(), "= ", " before the initial value"))
	}
	if found.text == `"` {
		end := s.token(len(s.tokens) - 1)
		at := end.end()
		if end.text == ";" {
			at = end.start()
		}
		list = append(list, slip("add `\"`", at, `"`))
	} else if s.count(`"`) == 1 {
		list = append(list, lost(found.start(), `"`, " at the start of the string"))
	}
	return list
}

// strays takes out or replaces a mark next to the fault. An operator stays unless it is doubled or stands
// inside a mnemonic, since it says what the author wants to compute.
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
		if !t.isOneOf(",;") || !last.isWord() || !next.isWord() && !next.isOneOf(openers+"-+") || i <= s.name+len(s.words) || next.isDotted() {
			list = append(list, s.removal(i))
		}
		for _, mark := range s.marksFor(i, inMnemonic) {
			if mark != t.text {
				list = append(list, slip("write "+phrase.Code(mark), t.Span, mark))
			}
		}
	}
	return list
}

// marksFor returns what may have been meant in the place of token i.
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

// joined takes out a space that has cut a word in two, and exchanges a mark with the letter before it.
func (s *statement) joined() (list []Candidate) {
	for _, i := range s.near(2) {
		last, t := s.token(i-1), s.tokens[i]
		if t.isWord() && (last.isWord() && !last.isNumber() || last.isOneOf("%.")) && s.gap(i) == " " && t.text[0] != '%' && t.text[0] != '.' && !(s.isInstruction() && i == s.name+1) {
			whole := ast.Span{From: last.From, To: t.To}
			c := Replace(whole, last.text+t.text)
			c.Slip = true
			c.Cause = Cause{code.Syntax, whole, phrase.Code(last.text+t.text) + " has a space in it"}
			list = append(list, c)
		}
		if len(last.text) == 1 && last.isBare() && t.text[0] == '%' && s.gap(i) == "" {
			c := Replace(ast.Span{From: last.From, To: t.To}, "%"+last.text+t.text[1:])
			c.Slip = true
			list = append(list, c)
		}
	}
	return list
}

// lookAlikes undoes what a word processor or a web page does to PTX.
func (s *statement) lookAlikes() []Candidate {
	c := Candidate{Title: "write it in ASCII", Slip: true}
	for _, t := range s.tokens {
		r, _ := utf8.DecodeRuneInString(t.text)
		if text, ok := lookAlike(r); ok {
			c.Edits = append(c.Edits, diag.Edit{Span: t.Span, Text: text})
		}
	}
	if c.Edits == nil {
		return nil
	}
	return []Candidate{c}
}

func lookAlike(r rune) (ascii string, ok bool) {
	switch narrow := width.LookupRune(r).Narrow(); {
	case r < utf8.RuneSelf:
		return "", false
	case unicode.IsSpace(r):
		return " ", true
	case unicode.Is(unicode.Cf, r): // invisible
		return "", true
	case unicode.Is(unicode.Pd, r) || r == '−':
		return "-", true
	case r == '“' || r == '”':
		return `"`, true
	default:
		return string(narrow), 0 < narrow && narrow < utf8.RuneSelf
	}
}

// bracketed puts an address in "[ ]" or the parts of a vector in "{ }".
func (s *statement) bracketed() (list []Candidate) {
	if s.Misfit == nil || s.Misfit.Code != code.OperandShape && s.Misfit.Code != code.OperandCount {
		return nil
	}
	wrap := func(from, to ast.Pos, open, shut string) {
		list = append(list, Candidate{
			Title: "write " + phrase.Code(open+s.text(from, to)+shut), Needs: Unused,
			Edits: []diag.Edit{{Span: ast.Span{From: from, To: from}, Text: open}, {Span: ast.Span{From: to, To: to}, Text: shut}},
		})
	}
	if s.Misfit.Code == code.OperandShape && s.token(s.at).isName() {
		wrap(s.d.Span.From, s.d.Span.To, "[", "]")
		wrap(s.d.Span.From, s.d.Span.To, "(", ")")
	}
	for first := s.name + len(s.words); first < reach; first++ {
		for last := first + 2; last < 2*reach && s.token(first).isName() && s.token(last-1).text == "," && s.token(last).isName(); last += 2 {
			wrap(s.tokens[first].From, s.tokens[last].To, "{", "}")
			list[len(list)-1].Needs = Valid
		}
	}
	return list
}

// guardAsOperand moves a predicate that stands first among the operands, as in "bra p, L", to the guard.
func (s *statement) guardAsOperand() []Candidate {
	i := len(s.words)
	if s.Misfit == nil || s.Misfit.Code != code.OperandCount || s.name > 0 || !s.token(i).isName() || s.token(i+1).text != "," {
		return nil
	}
	guard := "@" + s.tokens[i].text
	return []Candidate{{
		Title: "make it the guard " + phrase.Code(guard), Needs: Valid,
		Edits: []diag.Edit{{Span: s.token(0).start(), Text: guard + " "}, {Span: ast.Span{From: s.tokens[i].From, To: s.token(i + 2).From}}},
	}}
}
