package grammar

import (
	"fmt"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file handles modules whose .version is newer than the grammar. A lenient parse keeps the instructions and
// directives that it does not know. It warns only once about each, since a compiler uses a new instruction many times.

// keepsNewer reports whether this is a lenient parse of a module that is newer than the grammar.
func (p *state) keepsNewer() bool { return p.config.Lenient && p.newerVersion > isa.Newest() }

// noteVersion records the number of the .version that has just been matched.
func (p *state) noteVersion(version isa.Version) {
	p.newerVersion = max(p.newerVersion, version)
	if p.config.Lenient && version > isa.Newest() {
		message := fmt.Sprintf("PTX %s is newer than %s, the last version that ptxpeg knows", version, isa.Newest())
		p.add(diag.Warning, code.TooNew, p.span(), message, "what ptxpeg does not know in this module is kept, but not checked")
	}
}

// isRepeat reports whether a newer module has already had a warning about a subject. If it has not, the caller
// must add that warning next.
func (p *state) isRepeat(subject string) bool {
	if !p.keepsNewer() {
		return false
	}
	// The first warning is gone if the parser has backtracked over it.
	first, known := p.firstWarnings[subject]
	stillThere := known && first.index < len(p.warnings) && p.warnings[first.index].Span.From == first.from
	if stillThere && first.from < pos(p.from) {
		return true
	}
	if p.accepts(diag.Warning, pos(p.from)) {
		if p.firstWarnings == nil {
			p.firstWarnings = map[string]firstWarning{}
		}
		p.firstWarnings[subject] = firstWarning{len(p.warnings), pos(p.from)}
	}
	return false
}

// firstWarning identifies a warning by its index in the list of warnings and its position in the text.
type firstWarning struct {
	index int
	from  ast.Pos
}

// newSubject returns what is new about an instruction that fits no form: its name or one of its modifiers if the grammar
// lacks that, and otherwise the whole mnemonic.
func newSubject(found badInstruction) string {
	mnemonic := string(found.Mnemonic)
	switch why := found.mismatch.Explain(); why.Code {
	case code.UnknownInstruction, code.UnknownModifier:
		return string(found.Mnemonic.Op()) + mnemonic[why.From:why.To]
	}
	return mnemonic
}

// firstNewWord returns the first dotted word in a directive's text that no known directive uses, or "". A type that only
// instructions have counts as new, since a later release may allow it in declarations.
func firstNewWord(text string) string {
	for {
		start := strings.IndexAny(text, `."`)
		if start < 0 {
			return ""
		}
		if text[start] == '"' {
			_, text, _ = strings.Cut(text[start+1:], `"`)
			continue
		}
		end := start + 1
		for end < len(text) && syntax.IsWordByte(text[end]) {
			end++
		}
		word := text[start:end]
		isKeyword := len(word) > 1 && word[1] > '9' // and not the fraction of a number
		if isKeyword && (isUnknown(word) || isInstructionType(word)) {
			return word
		}
		text = text[end:]
	}
}

func isInstructionType(word string) bool {
	for t := range isa.DeclaredTypes() {
		if string(t) == word {
			return false
		}
	}
	return isa.Modifier(word).IsType()
}

// newerDirective keeps a known directive that has an unknown word among its arguments.
func (p *state) newerDirective(arguments any) *ast.UnknownDirective {
	word := firstNewWord(as[string](arguments))
	head, _, _ := strings.Cut(p.matched(), "(")
	for _, keyword := range strings.Fields(head) {
		if keyword == ".entry" || keyword == ".func" {
			return p.keepAsText(word, phrase.Code(word)+" is not known in "+phrase.Code(keyword)+", so the whole function is skipped")
		}
	}
	return p.keepAsText(word, phrase.Code(word)+" is not known in "+phrase.Code(p.keyword()))
}

// newerField keeps a .file or a .loc that goes on after its last known field.
func (p *state) newerField() *ast.UnknownDirective {
	return p.keepAsText(p.keyword(), "unknown field in "+phrase.Code(p.keyword()))
}

// isNewMnemonic reports whether the mnemonic matches no form, regardless of operands.
func isNewMnemonic(mnemonic any) bool { return isa.Mnemonic(as[string](mnemonic)).Variants() == nil }

// newerInstruction keeps an instruction with a new mnemonic whose operands do not parse.
func (p *state) newerInstruction(mnemonic any) *ast.UnknownDirective {
	name := as[string](mnemonic)
	return p.keepAsText(name, "unknown instruction "+phrase.Code(name))
}

// newerSuffix keeps an instruction in which an unknown word follows an operand.
func (p *state) newerSuffix(word any) *ast.UnknownDirective {
	suffix := as[string](word)
	return p.keepAsText(suffix, "unknown operand suffix "+phrase.Code(suffix))
}

// keepAsText returns the matched statement as text, and warns about it. It first withdraws the diagnostics
// of the rules that failed on the same statement.
func (p *state) keepAsText(subject, message string) *ast.UnknownDirective {
	p.retract(p.from)
	p.warnKept(subject, p.span(), message)
	return &ast.UnknownDirective{StmtBase: p.base(), Text: p.matched()}
}

// warnKept warns that a statement or an attribute is kept as text, because the grammar lacks a word of it.
func (p *state) warnKept(word string, at ast.Span, message string) {
	kind := diag.Code(code.UnknownDirective)
	if p.keepsNewer() {
		kind = code.TooNew
	}
	if !p.isRepeat(word) {
		p.add(diag.Warning, kind, at, message, "it is kept as it is written")
	}
}
