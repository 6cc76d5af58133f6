package inline

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// mayBeDeclared reports whether another statement or the program may declare a name. That is true of every name, except
// one that looks like a misspelt special register and that no ".reg" in the file declares.
func (f *file) mayBeDeclared(name string) bool {
	const shortest = 5 // shorter names of ordinary registers often resemble special ones by chance
	if name[0] != '%' || len(name) < shortest {
		return true
	}
	looksSpecial := resembles(name, specialRegisters()) || isa.Synonyms(strings.ToLower(name)) != nil
	return !looksSpecial || f.declaresRegister(name[1:])
}

// mayBeRegister reports whether "%" and a letter may start the name of a register: one of nvcc's own, or one that
// the file declares.
func (f *file) mayBeRegister(letter string) bool {
	return strings.Contains("rfp", letter) || f.declaresRegister(letter)
}

// declaresRegister reports whether a ".reg" anywhere in the file has a name, ignoring its "%" and its number.
func (f *file) declaresRegister(name string) bool {
	if f.registers == nil {
		f.registers = map[string]bool{}
		for _, declaration := range strings.Split(f.text, ".reg")[1:] {
			names, _, _ := strings.Cut(declaration, ";")
			for _, word := range strings.FieldsFunc(names, func(r rune) bool { return !isWordByte(byte(r)) }) {
				f.registers[stem(word)] = true
			}
		}
	}
	return f.registers[stem(name)]
}

func stem(name string) string { return strings.TrimRight(name, "0123456789") }
