package inline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// reach says when a stretch of code is compiled. The lesser of two is that of code under both.
type reach uint8

const (
	never      reach = iota // as under "#if 0"
	someTarget              // its conditions choose an architecture, and not surely the one asked for
	theTarget               // nothing keeps it from the architecture asked for
)

// branches returns the reach of the code that a directive such as "#if X" guards, and that of the branches
// after it. The target may be zero.
func branches(directive string, target isa.Target) (taken, rest reach) {
	words := spellings(strings.TrimPrefix(directive, "#"))
	if len(words) == 0 || words[0] == "else" {
		return theTarget, never
	}
	name, condition := words[0], words[1:]
	if strings.HasSuffix(name, "ndef") {
		condition = append([]string{"!", "defined"}, condition...)
	} else if strings.HasSuffix(name, "def") {
		condition = append([]string{"defined"}, condition...)
	}

	unmet := never
	if slices.ContainsFunc(condition, namesArchitecture) {
		unmet = someTarget
	}
	switch holds, known := evaluate(condition, target); {
	case known && holds:
		return theTarget, unmet
	case known:
		return unmet, theTarget
	case unmet == someTarget:
		return someTarget, someTarget
	}
	return theTarget, theTarget
}

// spellings returns the tokens of one line of C++.
func spellings(line string) (words []string) {
	for _, t := range scan(line) {
		words = append(words, line[t.from:t.to])
	}
	return words
}

// namesArchitecture knows __CUDA_ARCH__, and the macros that libraries derive from it, such as
// CUTE_ARCH_MMA_SM90A_ENABLED or NV_PROVIDES_SM_90.
func namesArchitecture(macro string) bool {
	return slices.ContainsFunc(strings.Split(macro, "_"), func(part string) bool {
		rest, sm := strings.CutPrefix(part, "SM")
		return part == "ARCH" || sm && (rest == "" || isDigit(rest[0]))
	})
}

// evaluate decides a condition that names no macro but __CUDA_ARCH__. PTX's constant expressions are C's,
// so it is read as one.
func evaluate(condition []string, target isa.Target) (holds, known bool) {
	var text strings.Builder
	tested := false // a "defined" waits for its name
	for _, w := range condition {
		switch {
		case w == "defined":
			tested = true
		case w == "__CUDA_ARCH__" && target.Number > 0 && tested:
			text.WriteString("1")
			tested = false
		case w == "__CUDA_ARCH__" && target.Number > 0:
			text.WriteString(strconv.Itoa(10 * int(target.Number)))
		case w == "false":
			text.WriteString("0")
		case isWordByte(w[0]) && !isDigit(w[0]):
			return false, false
		default:
			text.WriteString(w)
		}
	}
	stmts, err := parser.ParseDirectives(".const .u64 x = " + text.String() + ";")
	if err != nil || len(stmts) != 1 {
		return false, false
	}
	value, err := ast.Eval(stmts[0].(*ast.Declaration).Variables[0].Init)
	return value.Bits != 0, err == nil
}
