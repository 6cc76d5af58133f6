package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Fault is what the parser knows about a statement that it has refused.
type Fault struct {
	Expected []string // the literals that the grammar would have accepted where the parse failed
	Starts   []string // the literals that can start a statement in this scope
	InBody   bool

	// These are set for an instruction that is well formed, but fits no form.
	Mismatch *isa.Explanation
	Shapes   []isa.Shape
}

// statement is a text that does not parse, cut into tokens. Most of its methods generate one kind of candidate.
type statement struct {
	*Trial
	Fault
	d      *diag.Diagnostic
	tokens []token
	at     int      // the index of the token at which the parser failed, or len(tokens) if that was the end
	name   int      // the index of the token after the guard, or 0 if there is no guard
	words  mnemonic // the mnemonic that starts at that token, or nil

	respellings []respelling // what may have been meant by that mnemonic
}

// MaxLength is the length of the longest statement that gets fixes. Only tables of data are longer.
const MaxLength = 64 << 10

// Syntax adds fixes to d, which is the error of a statement that does not parse. If the fixes reveal the cause,
// it also improves the message.
func (t *Trial) Syntax(d *diag.Diagnostic, fault Fault) {
	text := t.text(t.Span.From, t.Span.To)
	if len(text) > MaxLength {
		return
	}
	s := &statement{Trial: t, Fault: fault, d: d, tokens: tokenize(text, t.Span.From)}
	s.at = slices.IndexFunc(s.tokens, func(t token) bool { return t.To > d.Span.From })
	if s.at < 0 {
		s.at = len(s.tokens)
	}
	s.name = afterGuard(s.tokens)
	if fault.InBody {
		s.words = mnemonicAt(s.tokens[s.name:])
	}
	if s.words != nil {
		s.respellings = s.words.respellings()
	}
	alone := len(s.tokens) == 1 || s.startsLine(1) || s.token(1).text == ";"
	if alone && s.isBranchTarget(s.token(0)) && t.Offer(d, s.label()) {
		return // even a word such as "else" or "exit" is a label if something branches to it
	}
	idioms := s.idioms()
	if s.tryIdioms(idioms) || s.lostBrace() {
		return
	}
	// The candidates come in tiers, from the likeliest to the least likely, and the first tier that has a fix wins.
	// A fix that leaves a name undeclared or unused is accepted only in a second pass.
	var tiers [][]Candidate
	t.minVerdict = Unjudged
	for _, tier := range [...]func() []Candidate{s.lookAlikes, s.likelyTypos, s.mistyped, s.compoundTypos, s.label, s.nearGuesses, s.farGuesses} {
		tiers = append(tiers, tier())
		if t.Offer(d, tiers[len(tiers)-1]) {
			return
		}
	}
	t.minVerdict = Undeclared
	for _, tier := range tiers {
		if t.Offer(d, tier) {
			return
		}
	}

	// No fix has passed, but a hint or an idiom may still explain the mistake.
	match := slices.IndexFunc(idioms, func(found idiomMatch) bool { return found.when == lastResort })
	if !s.explainWord() && match >= 0 {
		idioms[match].cause.explain(d)
		t.Offer(d, idioms[match].fix)
	}
}

// likelyTypos returns the candidates that undo one common typo, or that replace a synonym.
func (s *statement) likelyTypos() []Candidate {
	list := slices.Concat(s.respelt(Synonym, Dropped), s.gluedOperand(), s.keywords(), s.badNames(), s.punctuation())
	if s.words != nil && s.words.knownName() {
		// The name may be right, and a modifier wrong or missing.
		list = append(list, s.modifierChanges(alike)...)
	}
	return list
}

// mistyped returns the candidates for an extra or a wrong letter. They come after the likely typos, because "addd" is
// far more often "add" than "addc".
func (s *statement) mistyped() []Candidate { return s.respelt(Extra, Mistyped) }

// compoundTypos returns the candidates for a word that is cut short, and for a typo together with a second mistake.
func (s *statement) compoundTypos() []Candidate {
	return slices.Concat(s.respeltAndCompleted(), s.respeltAndPunctuated(), s.completedWords(), s.comment())
}

// nearGuesses returns the candidates that change a modifier into a related one, or that regroup the operands.
func (s *statement) nearGuesses() []Candidate {
	return slices.Concat(s.modifierChanges(related), s.bracketed(), s.pairedResult(), s.guardAsOperand())
}

// farGuesses returns the candidates that add a word for which the text gives no evidence.
func (s *statement) farGuesses() []Candidate {
	return slices.Concat(s.modifierChanges(unrelated), s.missingStateSpace(), s.missingType())
}

func (s *statement) isInstruction() bool { return s.words != nil && s.words.knownName() }

// token returns token i, or an empty one at the nearer end of the statement.
func (s *statement) token(i int) token {
	switch {
	case i < 0:
		return token{Span: ast.Span{From: s.Span.From, To: s.Span.From}}
	case i >= len(s.tokens):
		return token{Span: ast.Span{From: s.Span.To, To: s.Span.To}}
	}
	return s.tokens[i]
}

// gap returns the blanks and comments before token i.
func (s *statement) gap(i int) string { return s.text(s.token(i-1).To, s.token(i).From) }

func (s *statement) startsLine(i int) bool { return strings.Contains(s.gap(i), "\n") }

// near returns the index of the token at the fault, and those of up to so many tokens before it, the nearest first.
// For an instruction that fits no form it returns all the tokens after the guard, since any of them may be the cause.
func (s *statement) near(before int) (indexes []int) {
	if s.Mismatch != nil {
		for i := s.name; i < len(s.tokens); i++ {
			indexes = append(indexes, i)
		}
		return indexes
	}
	for i := min(s.at, len(s.tokens)-1); i >= max(0, s.at-before); i-- {
		indexes = append(indexes, i)
	}
	return indexes
}

// afterGuard returns the index of the token that follows "@p" or "@!p", or 0.
func afterGuard(tokens []token) int {
	if len(tokens) < 3 || tokens[0].text != "@" {
		return 0
	}
	if tokens[1].text == "!" {
		return 3
	}
	return 2
}

// DescribeOperand corrects the end of an error about an operand's shape. The grammar calls every name a register,
// so the caller passes what the name really is, such as "a parameter".
func DescribeOperand(d *diag.Diagnostic, what string) {
	if expected, _, found := strings.Cut(d.Message, ", not a "); found && d.Code == code.OperandShape {
		d.Message = expected + ", not " + what
	}
}
