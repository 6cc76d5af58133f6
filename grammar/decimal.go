package grammar

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// decimals is the fast path for long tables of numbers. The grammar has checked that the match consists of plain
// decimals with one separator between each two. If typeLength is not 0, a type of that length, such as ".b32", precedes
// each number.
func (p *state) decimals(separator string, typeLength int) []int64 {
	if p.skimming {
		return nil
	}
	values := p.numbers.make(strings.Count(p.matched(), separator) + 1)
	src, i := p.src, p.from
	for k := range values {
		if typeLength > 0 {
			for src[i] != '.' {
				i++
			}
			i += typeLength
		}
		for src[i] < '-' { // commas and blanks
			i++
		}
		sign := int64(1)
		if src[i] == '-' {
			sign = -1
			i++
		}
		n, length := uint32(0), 4
		if i+4 <= len(src) {
			n, length = fourDigits(binary.LittleEndian.Uint32([]byte(src[i : i+4])))
			i += length
		}
		value := int64(n)
		for ; length == 4 && i < len(src) && src[i]-'0' <= 9; i++ {
			value = value*10 + int64(src[i]-'0')
		}
		values[k] = sign * value
	}
	return values
}

// fourDigits converts the one to four digits at the start of four bytes of text. It works on all the bytes at once
// ("SIMD within a register"), because a branch for each digit would often be mispredicted.
func fourDigits(word uint32) (n uint32, length int) {
	const ones = 0x01010101
	word ^= '0' * ones                                                // a digit becomes its value
	length = bits.TrailingZeros32((word+6*ones|word)&(0xF0*ones)) / 8 // up to the first byte above 9
	word <<= (32 - 8*length) & 31                                     // drop the rest, and put zeros in front
	word = word * (10<<8 + 1) >> 8 & 0x00FF00FF                       // join the digits in pairs
	return word * (100<<16 + 1) >> 16, length                         // and then the pairs
}
