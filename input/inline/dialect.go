package inline

import (
	"maps"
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

// meantAsPTX tells PTX, which may have errors, from the assembly of another processor.
// Other processors have dotted mnemonics too ("b.eq", "fence.i", "vadd.f32"), but seldom end them with ";".
func meantAsPTX(text string, onDevice bool) bool {
	if !onDevice && !strings.Contains(text, ";") {
		_, err := parser.ParseStatements(text + "\n;")
		return err == nil && strings.Contains(text, ".")
	}
	isSeparator := func(r rune) bool { return r > 0x7f || !isWordByte(byte(r)) && !strings.ContainsRune(".:%", r) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if isPTXWord(word) {
			return true
		}
		// A function for the GPU holds no other assembly, unless it is also built for AMD's: "s_nop 0".
		if onDevice && strings.Contains(text, ";") && isLetter(word[0]) && !strings.Contains(word, "_") && near(word, vocabulary().first) {
			return true
		}
	}
	return false
}

// isPTXWord reports whether word is a mnemonic of PTX but for one slip, a word of a declaration, or a special register.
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
