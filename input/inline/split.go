package inline

import (
	"bytes"
	"slices"

	"github.com/ptxpeg/ptxpeg/parser"
)

// The compiler writes the texts of asm statements one after another, so an instruction may start in one statement and
// end in a later one. A statement that ends without its ";" is far more often a mistake, so the pieces
// count as one instruction only if they parse as one.

// maxPieces is the largest number of statements that one instruction may be spread over.
const maxPieces = 8

// joinSplit looks for an instruction that e starts and the following statements complete. If the joined pieces parse,
// it blanks the instruction out of e, and returns how many of the following statements have a piece of it.
// The operands of each piece belong to another statement, so the instruction is checked no further.
func (c *checker) joinSplit(e *expansion, following []site) (pieces int) {
	start := bytes.LastIndexByte(e.code, ';') + 1
	start = len(e.code) - len(bytes.TrimLeft(e.code[start:], "{} \t\n"))
	joined := string(e.code[start:])
	if joined == "" || isStatement(joined) {
		return 0
	}
	for i, next := range following[:min(len(following), maxPieces-1)] {
		if len(next.variants) == 0 || next.function != e.function {
			return 0
		}
		rest := c.expand(next.variants[0])
		piece, _, ended := bytes.Cut(rest.code, []byte{';'})
		ended = ended || rest.generated && !rest.isBlank() // a macro may supply the ";"
		joined += "\n" + string(piece)
		if !ended {
			continue
		}
		if !isStatement(joined + ";") {
			return 0
		}
		e.blank(start, len(e.code))
		return i + 1
	}
	return 0
}

func isStatement(text string) bool {
	_, err := parser.ParseStatements(text, parser.MaxErrors(1))
	return err == nil
}

// blankFirstPiece blanks out the part of an instruction that an earlier statement has started.
func (e *expansion) blankFirstPiece() {
	piece, _, _ := bytes.Cut(e.code, []byte{';'})
	e.blank(0, min(len(piece)+1, len(e.code)))
}

func (e *expansion) blank(from, to int) {
	for i := from; i < to; i++ {
		e.text[i], e.code[i] = ' ', ' '
	}
	e.uses = slices.DeleteFunc(e.uses, func(u use) bool { return from <= u.from && u.from < to })
	e.split = true
}
