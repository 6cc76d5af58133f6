package inline

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// mayBeDeclared reports whether another statement or the program may declare a name. Any may be, except for
// a misspelt special register that no ".reg" of the file has.
func (c *checker) mayBeDeclared(name string) bool {
	const shortest = 5 // below this, the names of ordinary registers come near special ones
	if name[0] != '%' || len(name) < shortest || !near(name, specialRegisters()) && isa.Synonyms(strings.ToLower(name)) == nil {
		return true
	}
	if c.registers == nil {
		c.registers = map[string]bool{}
		for _, declaration := range strings.Split(c.text, ".reg")[1:] {
			names, _, _ := strings.Cut(declaration, ";")
			for _, word := range strings.FieldsFunc(names, func(r rune) bool { return !isWordByte(byte(r)) }) {
				c.registers[stem(word)] = true
			}
		}
	}
	return c.registers[stem(name[1:])]
}

func stem(name string) string { return strings.TrimRight(name, "0123456789") }
