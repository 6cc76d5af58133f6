package inline

import (
	"regexp"
	"slices"
	"strings"
)

// mayHoldValue reports whether the C++ variable of an output may hold a value before a statement. It holds none if it
// was declared without an initialiser, as in "int a, x[4];", and only its other elements have been written since then.
// A load under a guard often fills such a variable.
func (f *file) mayHoldValue(o operand, statement token) bool {
	const lookBack = 1000 // tokens, so that the time stays linear
	end, _ := slices.BinarySearchFunc(f.tokens, statement.from, func(t token, at int32) int { return int(t.from - at) })
	tokens := f.tokens[max(0, end-lookBack):end]
	variable := variableOf(o.expression)
	for i, t := range slices.Backward(tokens) {
		if f.spelling(t) != variable {
			continue
		}
		if other, ok := f.outputAround(tokens, i); ok && other != o.expression {
			continue
		}
		return !beforeDeclarator.MatchString(f.join(tokens[:i])) || !afterDeclarator.MatchString(f.join(tokens[i+1:]))
	}
	return true
}

var (
	// These match the tokens on each side of a name that is declared without an initialiser.
	beforeDeclarator = regexp.MustCompile(`[;{}]\w(?:[\w:<>,*\[\]]|\(\w+\)|=[\w.]+,)*$`)
	afterDeclarator  = regexp.MustCompile(`^(\[[^\]]*\])*[,;]`)

	// notVariable matches the indexes, members and template arguments of an expression.
	notVariable = regexp.MustCompile(`\[[^\]]*\]|(?:\.|->)\w+|<[^>]*>`)
	identifier  = regexp.MustCompile(`\b[A-Za-z_]\w*`)
)

// variableOf returns the variable that an expression is a part of, such as the v of "reinterpret_cast<int&>(v[i].x)".
func variableOf(expression string) string {
	names := identifier.FindAllString(notVariable.ReplaceAllString(expression, " "), -1)
	if names == nil {
		return ""
	}
	return names[len(names)-1] // the others belong to casts
}

// outputAround returns the expression of the "=" operand that token i belongs to, if it belongs to one.
func (f *file) outputAround(tokens []token, i int) (expression string, ok bool) {
	start := i
	for start > 0 && tokens[start-1].kind != quoted && f.spelling(tokens[start-1]) != ";" {
		start--
	}
	inner := f.parenthesised(tokens[start:])
	if start == 0 || !strings.HasPrefix(f.spelling(tokens[start-1]), `"=`) || start+len(inner) <= i {
		return "", false
	}
	return f.between(inner), true
}

// join returns the words and the punctuation among tokens, without spaces.
func (f *file) join(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		if t.kind == word || t.kind == punctuation {
			text.WriteString(f.spelling(t))
		}
	}
	return text.String()
}
