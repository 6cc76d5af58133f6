package printer_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
)

// tokenPattern matches what a comment cannot stand in. A mnemonic counts as one token.
var tokenPattern = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|#[^\n]*|"[^"]*"|@@DWARF[^\n]*|\.source_begin.*?\.source_end` +
	`|\.version \S+|[\d.]+[eE][-+]\d+|(?:[\w$%]|::|\.const\[\d+\]|\.)+|<<|>>|[<>=!]=|&&|\|\||\S`)

func isComment(token string) bool {
	return strings.HasPrefix(token, "//") || strings.HasPrefix(token, "/*") || token[0] == '#'
}

func comments(text string) []string {
	return slices.DeleteFunc(tokenPattern.FindAllString(text, -1), func(t string) bool { return !isComment(t) })
}

// places returns the tokens of text but its commas, since a parameter's comma goes before its comment.
func places(text string) []string {
	return slices.DeleteFunc(tokenPattern.FindAllString(text, -1), func(t string) bool { return t == "," })
}

// sprinkle puts comments of every sort into about one in sparseness of the gaps between the tokens of text.
func sprinkle(text string, random *rand.Rand, sparseness int) string {
	sorts := []string{
		" /* %d */ ", " /* %d */\n", "\n/* %d */ ", "\n/* %d */\n", " /* %d\n*/ ", "\n\n/* %d */\n\n",
		" // %d\n", "\n// %d\n", "\n\n// %d\n\n", "\n#line %d \"a.cu\"\n", " # %d \"a.cu\" 1\n",
	}
	var out strings.Builder
	done := 0
	for _, span := range tokenPattern.FindAllStringIndex(text, -1) {
		out.WriteString(text[done:span[0]])
		for random.IntN(sparseness) == 0 {
			fmt.Fprintf(&out, sorts[random.IntN(len(sorts))], out.Len())
		}
		out.WriteString(text[span[0]:span[1]])
		done = span[1]
	}
	return out.String() + text[done:]
}

func TestCommentsBetweenAnyTokens(t *testing.T) {
	for name, text := range samples(t) {
		if len(text) > 30_000 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			original := parse(t, text)
			tidy := format(t, original)
			for seed := range uint64(min(24, 1+30_000/len(text))) {
				commented := sprinkle(tidy, rand.New(rand.NewPCG(seed, 1)), 2<<(seed%4))
				m := parse(t, commented)
				if !ast.Equal(original, m) {
					t.Fatalf("seed %d: comments change the tree", seed)
				}
				if want, got := places(commented), places(format(t, m)); !slices.Equal(want, got) {
					t.Fatalf("seed %d: comments moved:\n%s", seed, cmp.Diff(want, got))
				}
			}
		})
	}
}
