package fixit

import (
	"slices"
	"strings"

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

// MaxLength is the length of the longest statement that gets fixes. Only tables of data are longer.
const MaxLength = 64 << 10

// Syntax adds fixes to d, which is the error of a statement that does not parse. If the fixes reveal the cause,
// it also improves the message.
func (t *Trial) Syntax(d *diag.Diagnostic, fault Fault) {
	if t.Span.To-t.Span.From > MaxLength {
		return
	}
	s := t.newStatement(d, fault)

	// Even a word such as "else" or "exit" is a label if it stands alone and something branches to it.
	standsAlone := len(s.tokens) == 1 || s.startsLine(1) || s.token(1).text == ";"
	if standsAlone && s.isBranchTarget(s.token(0)) && t.Offer(d, s.label()) {
		return
	}
	idioms := s.idioms()
	if s.tryIdioms(idioms) || s.lostBrace() {
		return
	}

	// The candidates come in tiers, from the likeliest to the least likely, and the first tier that has a fix wins.
	tiers := [...]func() []Candidate{s.lookAlikes, s.likelyTypos, s.mistyped, s.compoundTypos, s.label, s.nearGuesses, s.farGuesses}
	for _, tier := range tiers {
		if t.Offer(d, tier()) {
			return
		}
	}

	// No fix has passed, but a hint or an idiom may still explain the mistake.
	if s.explainWord() {
		return
	}
	for _, match := range idioms {
		if match.when == lastResort {
			match.cause.explain(d)
			t.Offer(d, match.fix)
			return
		}
	}
}

// likelyTypos returns the candidates that undo one common typo, or that replace a synonym.
func (s *statement) likelyTypos() []Candidate {
	list := slices.Concat(s.respelt(Synonym, Dropped), s.gluedOperand(), s.keywords(), s.badNames(), s.punctuation())
	if s.isInstruction() {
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
	return slices.Concat(s.respeltAndCompleted(), s.respeltAndPunctuated(), s.completedMnemonics(), s.comment())
}

// nearGuesses returns the candidates that change a modifier into a related one, or that regroup the operands.
func (s *statement) nearGuesses() []Candidate {
	return slices.Concat(s.modifierChanges(related), s.bracketed(), s.pairedResult(), s.guardAsOperand())
}

// farGuesses returns the candidates that add a word for which the text gives no evidence.
func (s *statement) farGuesses() []Candidate {
	return slices.Concat(s.modifierChanges(unrelated), s.missingStateSpace(), s.missingType())
}

// DescribeOperand corrects the end of an error about an operand's shape. The grammar calls every name a register,
// so the caller passes what the name really is, such as "a parameter".
func DescribeOperand(d *diag.Diagnostic, what string) {
	if expected, _, found := strings.Cut(d.Message, ", not a "); found && d.Code == code.OperandShape {
		d.Message = expected + ", not " + what
	}
}
