package printer_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
)

// tokenPattern matches what a comment cannot stand in. A mnemonic counts as one token.
var tokenPattern = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|#[^\n]*|"[^"]*"|@@DWARF[^\n]*|\.source_begin.*?\.source_end` +
	`|\.version[ \t]+[\d.]+|[\d.]+[eE][-+]\d+|(?:[\w$%]|::|\.const\[\d+\]|\.)+|<<|>>|[<>=!]=|&&|\|\||\S`)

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
				random, sparseness := rand.New(rand.NewPCG(seed, 1)), 2<<(seed%4)

				// Formatting may join or reorder the tokens of untidy text, so only the order is sure there.
				untidy := parse(t, sprinkle(original.Source.Text, random, sparseness))
				if !slices.Equal(comments(untidy.Source.Text), comments(format(t, untidy))) {
					t.Fatalf("seed %d: comments are lost or out of order", seed)
				}

				commented := sprinkle(tidy, random, sparseness)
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

func FuzzFormat(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.ptx")
	for _, path := range paths {
		f.Add(read(f, path), uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		if seed%2 == 1 {
			text = sprinkle(text, rand.New(rand.NewPCG(seed, 3)), 12)
		}
		if m, err := parser.Parse("test.ptx", []byte(text), parser.Lenient()); err == nil {
			format(t, m, parser.Lenient())
		}
	})
}
