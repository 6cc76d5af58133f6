package inline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// inclusion says whether the preprocessor keeps a stretch of code. Code under two conditions has the lesser of
// their inclusions.
type inclusion uint8

const (
	never        inclusion = iota // It is never compiled, as under "#if 0".
	otherTargets                  // It is compiled for certain architectures, which may not include the target.
	thisTarget                    // No condition is known to exclude the target.
)

// inclusionsOf returns the inclusion of the code under a directive such as "#if X", and that of the branches after it.
// The target may be zero.
func inclusionsOf(directive string, target isa.Target) (taken, rest inclusion) {
	words := spellings(strings.TrimPrefix(directive, "#"))
	if len(words) == 0 || words[0] == "else" {
		return thisTarget, never
	}
	name, condition := words[0], words[1:]
	if strings.HasSuffix(name, "ndef") {
		condition = append([]string{"!", "defined"}, condition...)
	} else if strings.HasSuffix(name, "def") {
		condition = append([]string{"defined"}, condition...)
	}

	unmet := never
	if slices.ContainsFunc(condition, namesArchitecture) {
		unmet = otherTargets
	}
	switch holds, known := evaluate(condition, target); {
	case known && holds:
		return thisTarget, unmet
	case known:
		return unmet, thisTarget
	case unmet == otherTargets:
		return otherTargets, otherTargets
	}
	return thisTarget, thisTarget
}

// spellings returns the tokens of one line of C++.
func spellings(line string) (words []string) {
	for _, t := range scan(line) {
		words = append(words, line[t.from:t.to])
	}
	return words
}

// namesArchitecture reports whether a macro is __CUDA_ARCH__, or seems to be derived from it, such as
// CUTE_ARCH_MMA_SM90A_ENABLED or NV_PROVIDES_SM_90.
func namesArchitecture(macro string) bool {
	return slices.ContainsFunc(strings.Split(macro, "_"), func(part string) bool {
		rest, sm := strings.CutPrefix(part, "SM")
		return part == "ARCH" || sm && (rest == "" || isDigit(rest[0]))
	})
}

// evaluate returns the value of a condition that uses no macro but __CUDA_ARCH__. PTX has the same constant
// expressions as C, so the PTX parser evaluates it.
func evaluate(condition []string, target isa.Target) (holds, known bool) {
	var text strings.Builder
	afterDefined := false // the last word was "defined"
	for _, w := range condition {
		switch {
		case w == "defined":
			afterDefined = true
		case w == "__CUDA_ARCH__" && target.Number > 0 && afterDefined:
			text.WriteString("1")
			afterDefined = false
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
