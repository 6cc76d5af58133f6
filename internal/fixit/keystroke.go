package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	lexical "github.com/ptxpeg/ptxpeg/internal/token"
)

// keystrokes undoes each single keystroke near the fault, by brute force. Much of that parses by chance, so it needs
// a judge.
func (s *statement) keystrokes() (list []Candidate) {
	if s.Judge == nil || s.Mismatch != nil {
		return nil
	}
	add := func(at ast.Pos, length int, text string) {
		change := diag.Edit{Span: ast.Span{From: at, To: at + ast.Pos(length)}, Text: text}
		if result := s.wordsAround(change); result != "" {
			list = append(list, Candidate{Title: "write " + phrase.Code(result), Edits: []diag.Edit{change}, Needs: Valid})
		}
	}
	// The typo is at the end of the token before the fault, or at the start of the one after.
	last, found := s.token(s.at-1), s.token(s.at)
	from, to := max(s.Span.From, max(last.To, 2)-2), min(s.Span.To, found.From+2)
	if to-from > 12 {
		from = max(from, found.From-2)
	}
	for at := from; at < to; at++ {
		if pair := s.text(at, min(at+2, s.Span.To)); len(pair) == 2 && pair[0] != pair[1] && isASCII(pair) && !s.inNumber(at) && !s.inNumber(at+1) {
			add(at, 2, pair[1:]+pair[:1])
		}
	}
	for at := from; at < to; at++ {
		if !s.mayBeStray(at) {
			continue
		}
		for _, mark := range [...]string{"", ",", ";", "%", ".", " ", "_"} {
			add(at, 1, mark)
		}
	}
	if end := found.To - 1; found.isNumber() && s.at == len(s.tokens)-1 && isLetter(found.text[len(found.text)-1]) {
		add(end, 1, ";")
	}
	return list
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
}

// inNumber reports whether a place is in a number, which a guess must not change.
func (s *statement) inNumber(at ast.Pos) bool {
	return slices.ContainsFunc(s.tokens[max(0, s.at-2):min(len(s.tokens), s.at+2)], func(t token) bool {
		return t.isNumber() && t.From <= at && at < t.To
	})
}

// mayBeStray reports whether the character at a place can go or change without altering what is computed.
func (s *statement) mayBeStray(at ast.Pos) bool {
	c := s.Source.Text[at.Offset()]
	before := strings.TrimRight(s.text(s.Span.From, at), " \t\n")
	switch {
	case c > '~' || c == '\n' || strings.IndexByte("-!~", c) >= 0:
		return false
	case isDigit(c) || s.inNumber(at):
		return false
	case strings.IndexByte("+*/&|^<>=", c) >= 0:
		return !s.isInstruction() || before == "" || !lexical.IsWordByte(before[len(before)-1])
	}
	return true
}

// wordsAround returns the text of an edit with what it touches, out to the next blank on each side.
func (s *statement) wordsAround(edit diag.Edit) string {
	before, after := s.text(s.Span.From, edit.Span.From), s.text(edit.Span.To, s.Span.To)
	before = before[strings.LastIndexAny(before, " \t\n")+1:]
	if end := strings.IndexAny(after, " \t\n"); end >= 0 {
		after = after[:end]
	}
	const most = 24
	return strings.Join(strings.Fields(before[max(0, len(before)-most):]+edit.Text+after[:min(len(after), most)]), " ")
}
