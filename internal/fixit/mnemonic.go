package fixit

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// vocabulary is the words that mnemonics are made of.
type vocabulary struct {
	firsts    []string            // the words that a mnemonic can start with, sorted
	followers map[string][]string // for each first word, the dotted words that can come after it
	dotted    map[string]bool     // the set of all followers
}

// known returns the vocabulary of the grammar.
var known = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{followers: map[string][]string{}, dotted: map[string]bool{}}
	for form := range isa.Forms() {
		name := split(string(form.Op()))
		words := name[1:]
		for _, slot := range form.Slots() {
			for _, m := range slot.Modifiers {
				words = append(words, string(m))
			}
		}
		followers := v.followers[name[0]]
		for _, word := range words {
			v.dotted[word] = true
			if !slices.Contains(followers, word) {
				followers = append(followers, word)
			}
		}
		v.followers[name[0]] = followers
	}
	v.firsts = slices.Sorted(maps.Keys(v.followers))
	return v
})

// split cuts a mnemonic before each dot.
func split(m string) []string {
	words := strings.Split(m, ".")
	for i := 1; i < len(words); i++ {
		words[i] = "." + words[i]
	}
	return words
}

// mnemonic is the words of an instruction's name and modifiers.
type mnemonic []token

// maxWords is more words than any real mnemonic has.
const maxWords = 24

// mnemonicAt returns the mnemonic that tokens start with, or nil.
func mnemonicAt(tokens []token) mnemonic {
	if len(tokens) == 0 || !tokens[0].isName() || tokens[0].text[0] == '%' {
		return nil
	}
	n := 1
	for n < min(len(tokens), maxWords) && tokens[n].isDotted() {
		n++
	}
	return tokens[:n]
}

func (m mnemonic) texts() (words []string) {
	for _, word := range m {
		words = append(words, word.text)
	}
	return words
}

func (m mnemonic) String() string { return strings.Join(m.texts(), "") }

func (m mnemonic) knownName() bool {
	_, ok := known().followers[m[0].text]
	return ok
}

// change is the difference between two mnemonics. It covers the words from the first that differs to the last.
type change struct {
	at       ast.Span
	first    int // the index of its first word
	old, new []string
}

// changeTo returns the smallest change that turns m into another mnemonic.
func (m mnemonic) changeTo(to string) change {
	c := change{old: m.texts(), new: split(to)}
	for len(c.old) > 0 && len(c.new) > 0 && c.old[0] == c.new[0] {
		c.first++
		c.old, c.new = c.old[1:], c.new[1:]
	}
	for len(c.old) > 0 && len(c.new) > 0 && c.old[len(c.old)-1] == c.new[len(c.new)-1] {
		c.old, c.new = c.old[:len(c.old)-1], c.new[:len(c.new)-1]
	}
	if len(c.old) == 0 {
		c.at = m[max(0, c.first-1)].end()
	} else {
		c.at = ast.Span{From: m[c.first].From, To: m[c.first+len(c.old)-1].To}
	}
	return c
}

func (c change) candidate() Candidate {
	candidate := Replace(c.at, strings.Join(c.new, ""))
	if len(c.new) == 0 {
		candidate.Title = "remove " + phrase.Code(strings.Join(c.old, ""))
	} else if len(c.old) == 0 {
		candidate.Title = "add " + phrase.Code(strings.Join(c.new, ""))
	}
	return candidate
}

// misspelling returns the candidate that turns m into to. Its cause says that the instruction's name is unknown, or
// that a modifier is, depending on which of them changes.
func (m mnemonic) misspelling(to string) Candidate {
	c := m.changeTo(to)
	candidate := c.candidate()
	candidate.Meant = strings.Join(c.new, "")
	written := strings.Join(c.old, "")
	if inName := len(split(string(isa.Mnemonic(to).Op()))); c.first < inName {
		// The message quotes the whole name, such as "cp.async.bulk", and not only the word that changes.
		length := max(inName, c.first+len(c.new))
		old := m[:max(1, min(len(m), length+len(c.old)-len(c.new)))]
		written = old.String()
		candidate.Meant = strings.Join(split(to)[:length], "")
		candidate.Title = "write " + phrase.Code(candidate.Meant)
		at := ast.Span{From: old[0].From, To: old[len(old)-1].To}
		candidate.Cause = Cause{code.UnknownInstruction, at, "unknown instruction " + phrase.Code(written)}
		if isa.Op(written).Forms() != nil {
			candidate.Cause = Cause{code.WrongModifier, at, "no form of " + phrase.Code(written) + " has these modifiers and operands"}
		}
	} else if !known().dotted[written] {
		candidate.Cause = Cause{code.UnknownModifier, c.at, "unknown modifier " + phrase.Code(written)}
	}
	return candidate
}
