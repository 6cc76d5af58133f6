package fixit

import (
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file turns the respellings of a mnemonic into candidates and messages.

// respelt returns a candidate for each respelling whose kind of typo lies between from and to, inclusive.
func (s *statement) respelt(from, to Typo) (list []Candidate) {
	for _, r := range s.respellings {
		if from <= r.typo && r.typo <= to {
			c := s.words.misspelling(r.text)
			c.Safe, c.Caveat = r.safe, r.caveat
			list = append(list, c)
		}
	}
	return list
}

// gluedOperand returns the candidates that put a space between the mnemonic and an operand that has run into it.
func (s *statement) gluedOperand() (list []Candidate) {
	if s.words == nil {
		return nil
	}
	last, words := s.words[len(s.words)-1], known().firsts
	if len(s.words) > 1 {
		words = known().followers[s.words[0].text]
	}
	for _, word := range words {
		if len(last.text) > len(word) && strings.HasPrefix(last.text, word) && !slices.Contains(words, last.text) {
			end := last.From + ast.Pos(len(word))
			c := edit("add a space", ast.Span{From: end, To: end}, " ")
			c.Needs = Valid
			c.Cause = Cause{code.Syntax, last.Span, "missing space after " + phrase.Code(word)}
			list = append(list, c)
		}
	}
	return list
}

// respeltAndCompleted returns the candidates for a mnemonic such as "imul.s32", which still needs a modifier once it
// is spelt correctly.
func (s *statement) respeltAndCompleted() (list []Candidate) {
	if s.Mismatch == nil || s.words == nil {
		return nil
	}
	for _, r := range s.respellings {
		why := whyNoForm(r.text, s.Shapes)
		if !r.evident || why.Code != code.MissingModifier {
			continue
		}
		respelt := s.words.misspelling(r.text)
		for _, to := range why.Mended {
			list = append(list, Candidate{
				Title: "write " + phrase.Code(to), Edits: s.words.changeTo(string(to)).candidate().Edits,
				Cause: respelt.Cause, Meant: respelt.Meant, Caveat: r.caveat,
			})
		}
	}
	return list
}

// respeltAndPunctuated returns the candidates for a statement that has a typo in its mnemonic and also lacks a ";" or a ",".
func (s *statement) respeltAndPunctuated() (list []Candidate) {
	if s.Mismatch != nil {
		return nil
	}
	for _, word := range s.respelt(Synonym, Dropped) {
		for _, mark := range slices.Concat(s.semicolons(), s.commas()) {
			if len(mark.Edits) != 1 || mark.Edits[0].Span.From < word.Edits[0].Span.To {
				continue
			}
			mayBeLabel := mark.Edits[0].Span.From <= s.token(0).To // it is a single word, such as "Abort"
			both := word
			both.Title += " and " + mark.Title
			both.Edits = slices.Concat(word.Edits, mark.Edits)
			both.Safe = word.Safe && mark.Safe && !mayBeLabel
			list = append(list, both)
		}
	}
	return list
}

// whyNoForm returns why a mnemonic fits no form with such operands, or the zero Explanation if it fits one.
func whyNoForm(m string, shapes []isa.Shape) isa.Explanation {
	_, err := isa.Resolve(isa.Mnemonic(m), shapes)
	if mismatch, ok := errors.AsType[*isa.Mismatch](err); ok {
		return mismatch.Explain()
	}
	return isa.Explanation{}
}

// completedMnemonics returns the candidates for a mnemonic in which a word is cut short, or left out.
func (s *statement) completedMnemonics() (list []Candidate) {
	if s.Mismatch == nil || !s.isInstruction() {
		return nil
	}
	written := s.words.texts()
	for _, words := range slices.Concat(withWordCompleted(written), withNameCompleted(written)) {
		list = append(list, s.words.misspelling(strings.Join(words, "")))
	}
	return list
}

// withWordCompleted returns the mnemonics in which an unknown word is replaced by a known one that starts with it, or
// that it starts with. For example, ".commit" becomes ".commit_group".
func withWordCompleted(words []string) (mnemonics [][]string) {
	followers := known().followers[words[0]]
	for i := 1; i < len(words); i++ {
		if slices.Contains(followers, words[i]) {
			continue
		}
		for _, word := range followers {
			sharesStart := strings.HasPrefix(word, words[i]) || strings.HasPrefix(words[i], word)
			if sharesStart && min(len(word), len(words[i])) > 3 {
				mnemonics = append(mnemonics, slices.Replace(slices.Clone(words), i, i+1, word))
			}
		}
	}
	return mnemonics
}

// withNameCompleted returns the mnemonics in which one missing word of an instruction's name is inserted.
// For example, "cp.bulk" becomes "cp.async.bulk".
func withNameCompleted(words []string) (mnemonics [][]string) {
	for op := range isa.Ops() {
		name := split(string(op))
		for i := 1; i < len(name) && name[0] == words[0]; i++ {
			rest := slices.Delete(slices.Clone(name), i, i+1)
			startsWithRest := len(rest) <= len(words) && slices.Equal(rest, words[:len(rest)])
			if startsWithRest && !slices.Contains(words, name[i]) {
				mnemonics = append(mnemonics, slices.Insert(slices.Clone(words), i, name[i]))
			}
		}
	}
	return mnemonics
}

// explainWord improves the message when no candidate passes, for example because the statement has a second mistake.
// It gives the grammar's hint for an unknown word, or else the one evident respelling. It reports whether it had either.
func (s *statement) explainWord() bool {
	if s.words == nil {
		return false
	}
	for i, word := range s.words {
		if hint := Hint(word.text); hint != "" && !slices.Contains(known().followers[s.words[0].text], word.text) {
			cause := Cause{code.UnknownInstruction, word.Span, "unknown instruction " + phrase.Code(word.text) + ": " + hint}
			if i > 0 {
				cause = Cause{code.UnknownModifier, word.Span, "unknown modifier " + phrase.Code(word.text) + ": " + hint}
			}
			cause.explain(s.d)
			return true
		}
	}
	var guesses []Candidate
	for _, r := range s.respellings {
		kind := whyNoForm(r.text, nil).Code
		hasValidModifiers := kind == "" || kind == code.OperandCount || kind == code.OperandShape
		if r.evident && (hasValidModifiers || r.typo <= Doubled) {
			guesses = append(guesses, s.words.misspelling(r.text))
		}
	}
	if len(guesses) != 1 {
		return false
	}
	reword(s.d, guesses)
	return true
}
