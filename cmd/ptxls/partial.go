package main

import (
	"regexp"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// partialInstruction describes the part of an instruction that comes before the cursor.
type partialInstruction struct {
	inGuard    bool
	mnemonic   string
	inOperands bool
	operand    int // how many commas stand between the mnemonic and the cursor, outside brackets
}

// guard matches the "@!%p" that starts an instruction, or as much of it as has been typed.
var guard = regexp.MustCompile(`^@\s*!?\s*[%\w$]*`)

// tableName matches the "name:" that starts a .branchtargets.
var tableName = regexp.MustCompile(`^[%\w$]+\s*:\s*`)

// partialInstruction describes the statement at the cursor from its text, since it may not parse yet. For the few
// directives that have completions, the mnemonic is the directive. Between statements, it returns the zero value.
func (c *cursor) partialInstruction() partialInstruction {
	text, _ := codeOnly(c.textBefore())
	switch c.stmt.(type) {
	case *ast.Target: // it has no ";", so the cursor is still in it at its end
		if c.pos > c.stmt.End() {
			return partialInstruction{}
		}
	case *ast.Instruction, *ast.BranchTargets:
		if c.pos >= c.stmt.End() {
			return partialInstruction{}
		}
	case *ast.Bad:
		// A statement that lacks its ";" ends with its line, unless the line ends in a comma.
		trimmed := strings.TrimRight(text, " \t\n")
		onNextLine := strings.Contains(text[len(trimmed):], "\n")
		if strings.Contains(text, ";") || onNextLine && !strings.HasSuffix(trimmed, ",") {
			return partialInstruction{}
		}
	default:
		return partialInstruction{}
	}
	text = text[len(tableName.FindString(text)):]
	if found := guard.FindString(text); found != "" {
		if found == text {
			return partialInstruction{inGuard: true}
		}
		text = strings.TrimLeft(text[len(found):], " \t\n")
	}
	end := strings.IndexAny(text, " \t\n")
	if end < 0 {
		return partialInstruction{mnemonic: text}
	}
	return partialInstruction{mnemonic: text[:end], inOperands: true, operand: outerCommas(text[end:])}
}

// outerCommas counts the commas of text that are outside all brackets.
func outerCommas(text string) (commas int) {
	depth := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth == 0:
			commas++
		}
	}
	return commas
}
