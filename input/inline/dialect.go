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

// words is the words of PTX, without their dots.
type words struct {
	first map[string]bool // of the names of instructions: "cp"
	later map[string]bool // the rest of those names, and modifiers: "async", "global"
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

// isPTX tells PTX, which may have errors, from the assembly of another processor.
func (e *expansion) isPTX() bool {
	switch {
	case e.isBlank(): // the text says nothing, so a fault counts only in a function for NVIDIA's GPUs
		return e.faults == nil || e.split || e.onDevice && !e.isForAMD
	case e.hasAlienPart && !e.onDevice: // that is evidence against PTX, which only a text without errors outweighs
		return bytes.ContainsRune(e.code, '.') && parses(wrap(e, inFunction).module)
	case e.onDevice && !e.isForAMD && anyInstruction.Match(e.code) && !amdInstruction.Match(e.code):
		return true
	}
	return looksLikePTX(string(e.text), e.onDevice) || parses(wrap(e, inFunction).module)
}

// In a function for the GPU, a text that has an instruction's form is PTX, unless the instruction is named as AMD's are.
// Other texts there may be directives for AMD's assembler, or markers that a tool reads from the compiler's output.
var (
	anyInstruction = regexp.MustCompile(`^[\s{]*@?[%!\w][^;]*;`)
	amdInstruction = regexp.MustCompile(`(?m:^|;)\s*[a-z]+_\w+(\s|;|$)`)
)

func parses(module string) bool {
	return parser.StreamString("", module, parser.MaxErrors(1)).Err() == nil
}

// looksLikePTX reports whether a text has a word of PTX, or nearly so.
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
	known, nearly := 0, false
	for part := range strings.SplitSeq(rest, ".") {
		if len(part) > 1 && v.later[part] {
			known++
		}
		nearly = nearly || v.first[first] && len(part) > 2 && near(part, v.later)
	}
	return nearly || known > 1 || known == 1 && near(first, v.first)
}

func near(word string, among map[string]bool) bool {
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
