package inline

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// words has the words that PTX mnemonics are made of, without their dots.
type words struct {
	first map[string]bool // the words that a mnemonic can start with, such as "cp"
	later map[string]bool // the words that can follow, such as "async" and "global"
}

var vocabulary = sync.OnceValue(func() words {
	v := words{map[string]bool{}, map[string]bool{}}
	for form := range isa.Forms() {
		parts := strings.Split(string(form.Op()), ".")
		v.first[parts[0]] = true
		for _, part := range parts[1:] {
			v.later[part] = true
		}
		for _, slot := range form.Slots() {
			for _, modifier := range slot.Modifiers {
				v.later[strings.TrimPrefix(string(modifier), ".")] = true
			}
		}
	}
	return v
})

// isPTX reports whether the statement is meant as PTX, which may have errors, and not for another processor.
func (e *expansion) isPTX() bool {
	switch {
	case e.isBlank(): // with no text to go by, a wrong constraint counts only in a function for NVIDIA's GPUs
		return e.faults == nil || e.split || e.onDevice && !e.isForAMD
	case e.hasForeignPart && !e.onDevice: // it is probably for another processor, unless the text is flawless PTX
		return bytes.ContainsRune(e.code, '.') && parses(wrap(e, inFunction).module)
	case e.onDevice && !e.isForAMD && anyInstruction.Match(e.code) && !amdInstruction.Match(e.code):
		return true
	}
	return looksLikePTX(string(e.text), e.onDevice) || parses(wrap(e, inFunction).module)
}

// In a GPU function, a text that looks like an instruction is PTX, unless it is named like one of AMD's, such as s_nop.
// Other texts there may be directives for AMD's assembler, or markers that a tool reads from the compiler's output.
var (
	anyInstruction = regexp.MustCompile(`^[\s{]*@?[%!\w][^;]*;`)
	amdInstruction = regexp.MustCompile(`(?m:^|;)\s*[a-z]+_\w+(\s|;|$)`)
)

func parses(module string) bool {
	return parser.StreamString("", module, parser.MaxErrors(1)).Err() == nil
}

// looksLikePTX reports whether a text has a word of PTX, or a typo of one.
// Other processors have dotted mnemonics too ("b.eq", "fence.i", "vadd.f32"), but seldom end them with ";".
func looksLikePTX(text string, onDevice bool) bool {
	if !onDevice && !strings.Contains(text, ";") {
		_, err := parser.ParseStatements(text + "\n;")
		return err == nil && strings.Contains(text, ".")
	}
	isSeparator := func(r rune) bool { return r > 0x7f || !isWordByte(byte(r)) && !strings.ContainsRune(".:%", r) }
	return slices.ContainsFunc(strings.FieldsFunc(text, isSeparator), isPTXWord)
}

// isPTXWord reports whether word is a mnemonic of PTX with at most one typo, a word of a declaration, or a special register.
func isPTXWord(word string) bool {
	v := vocabulary()
	first, rest, dotted := strings.Cut(word, ".")
	switch {
	case strings.HasPrefix(first, "%"):
		return specialRegisters()[first]
	case first == "":
		return rest == "reg" || rest == "pragma" || isa.Modifier(word).IsType()
	case !dotted:
		return false
	}
	knownModifiers := 0
	resemblesMnemonic := false // it starts like one, and has a modifier with at most a typo
	for part := range strings.SplitSeq(rest, ".") {
		if len(part) > 1 && v.later[part] {
			knownModifiers++
		}
		if v.first[first] && len(part) > 2 && resembles(part, v.later) {
			resemblesMnemonic = true
		}
	}
	return resemblesMnemonic || knownModifiers > 1 || knownModifiers == 1 && resembles(first, v.first)
}

// resembles reports whether word is in the set, or is close enough to one of its words to be a typo.
func resembles(word string, among map[string]bool) bool {
	if among[word] {
		return true
	}
	_, ok := phrase.Closest(word, maps.Keys(among))
	return ok
}

var specialRegisters = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for register := range isa.Registers() {
		names[register.Name] = true
	}
	return names
})
