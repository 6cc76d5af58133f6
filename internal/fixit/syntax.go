package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Fault is what the parser knows of a statement that it has refused.
type Fault struct {
	Expected []string // the literals that could have come where it failed
	Starts   []string // the literals that can start a statement there
	InBody   bool

	// These are set for an instruction that is well formed, but fits no form.
	Mismatch *isa.Explanation
	Shapes   []isa.Shape
}

// statement is a text that does not parse, cut into tokens.
type statement struct {
	*Trial
	Fault
	d      *diag.Diagnostic
	tokens []token
	at     int      // the token at which the parser failed; len(tokens) for the end
	name   int      // the token after the guard, or 0
	words  mnemonic // the mnemonic that starts at that token, or nil

	respellings []respelling // what may have been meant by that mnemonic
}

// MaxLength is the length of the longest statement that gets fixes. Only tables of data are longer.
const MaxLength = 64 << 10

// Syntax gives d, the error of a statement that does not parse, its fixes, and a better message if they show one.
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
	t.floor = Unjudged
	for _, tier := range [...]func() []Candidate{s.lookAlikes, s.likelyTypos, s.mistyped, s.compoundTypos, s.label, s.sameKind, s.otherKind} {
		tiers = append(tiers, tier())
		if t.Offer(d, tiers[len(tiers)-1]) {
			return
		}
	}
	t.floor = Undeclared
	for _, tier := range tiers {
		if t.Offer(d, tier) {
			return
		}
	}

	// No fix has passed, but the mistake may be known.
	named := slices.IndexFunc(idioms, func(found idiomMatch) bool { return found.when == lastResort })
	if !s.explainWord() && named >= 0 {
		idioms[named].cause.explain(d)
		t.Offer(d, idioms[named].fix)
	}
}

// likelyTypos returns the candidates that undo one common typo, or that replace a synonym.
func (s *statement) likelyTypos() []Candidate {
	list := slices.Concat(s.respelt(Synonym, Dropped), s.unglued(), s.keywords(), s.badNames(), s.punctuation())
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
	return slices.Concat(s.respeltAndCompleted(), s.respeltAndPunctuated(), s.lengthened(), s.comment())
}

// sameKind returns the candidates that keep the kinds of the modifiers, or that regroup the operands.
func (s *statement) sameKind() []Candidate {
	return slices.Concat(s.modifierChanges(related), s.bracketed(), s.paired(), s.guardAsOperand())
}

// otherKind returns the candidates that supply a word of which the text gives no hint.
func (s *statement) otherKind() []Candidate {
	return slices.Concat(s.modifierChanges(unrelated), s.missingSpace(), s.missingType())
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

// near returns the indexes of the tokens around the fault, the nearest first. Any operand of an instruction that
// fits no form may be the cause.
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
// and what says what the name really is, as in "a parameter".
func DescribeOperand(d *diag.Diagnostic, what string) {
	if expected, _, found := strings.Cut(d.Message, ", not a "); found && d.Code == code.OperandShape {
		d.Message = expected + ", not " + what
	}
}
