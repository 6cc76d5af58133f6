package grammar

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// decimals returns the numbers of the match, which has one separator between each two. The grammar has matched
// them as plain decimals, with no digits around them but those of a type such as ".b32".
func (p *state) decimals(separator string) []int64 {
	if p.skimming {
		return nil
	}
	values := p.numbers.make(strings.Count(p.matched(), separator) + 1)
	src, i := p.src, p.from
	for k := range values {
		for src[i]-'0' > 9 {
			if src[i] == '.' {
				i += len(".b8")
				if src[i] > ' ' {
					i++
				}
			}
			i++
		}
		negative := src[i-1] == '-'
		var n int64
		length := 8
		if i+8 <= len(src) {
			n, length = eightDigits(binary.LittleEndian.Uint64([]byte(src[i : i+8])))
			i += length
		}
		for ; length == 8 && i < len(src) && src[i]-'0' <= 9; i++ {
			n = n*10 + int64(src[i]-'0')
		}
		if negative {
			n = -n
		}
		values[k] = n
	}
	return values
}

// eightDigits converts the digits that a word of text starts with. It has no branches, which in a long table
// of numbers would mostly be guessed wrong.
func eightDigits(word uint64) (n int64, length int) {
	const ones = 0x0101010101010101
	word ^= '0' * ones
	length = bits.TrailingZeros64((word+6*ones|word)&(0xF0*ones)) / 8
	word <<= (64 - 8*length) & 63
	word = word * (10<<8 + 1) >> 8 & 0x00FF00FF00FF00FF
	word = word * (100<<16 + 1) >> 16 & 0x0000FFFF0000FFFF
	return int64(word * (10000<<32 + 1) >> 32), length
}
