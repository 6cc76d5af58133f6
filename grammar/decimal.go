package grammar

import (
	"encoding/binary"
	"math/bits"
)

// decimal returns the first number from offset i on, and its end. The grammar has matched it as a plain decimal,
// and nothing before it holds a digit.
func decimal(src string, i int) (n int64, end int) {
	for src[i]-'0' > 9 {
		i++
	}
	negative := i > 0 && src[i-1] == '-'
	if i+8 <= len(src) {
		var length int
		n, length = eightDigits(binary.LittleEndian.Uint64([]byte(src[i : i+8])))
		i += length
	}
	for ; i < len(src) && src[i]-'0' <= 9; i++ {
		n = n*10 + int64(src[i]-'0')
	}
	if negative {
		n = -n
	}
	return n, i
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
