package parser_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

func nested(open, inside, close string, depth int) string {
	return strings.Repeat(open, depth) + inside + strings.Repeat(close, depth)
}

func initialiser(text string) string { return kernel("") + ".global .u32 a = " + text + ";\n" }

func TestPastTheLimits(t *testing.T) {
	const deep = 100_000
	for name, src := range map[string]string{
		"blocks":               kernel(nested("{", "", "}", deep)),
		"unclosed blocks":      kernel(nested("{", "", "", deep)),
		"parentheses":          initialiser(nested("(", "1", ")", deep)),
		"unclosed parentheses": kernel("mov.b32 a, " + nested("(", "1;", "", deep)),
		"initialiser":          initialiser(nested("{", "1", "}", deep)),
		"signs":                initialiser(nested("-", "1", "", deep)),
		"conditionals":         initialiser(nested("1?1:", "1", "", deep)),
		"sum":                  initialiser(nested("1+", "1", "", 1_000_000)),
		"braces in bad text":   kernel("? = " + nested("{", "", "", deep)),
	} {
		for _, engine := range []parser.Engine{parser.Tuned, parser.Pigeon} {
			if list := errorsOf(src, parser.WithEngine(engine)); len(list) != 1 || !strings.Contains(list[0].Message, "limit") {
				t.Errorf("%s, engine %d: want one error about the limit, got %v", name, engine, list)
			}
		}
	}
}

func TestWithinTheLimits(t *testing.T) {
	const deep = ast.MaxDepth - 2
	for _, src := range []string{
		kernel(nested("{", "ret;", "}", deep)),
		initialiser(nested("(", "1", ")", deep)),
		initialiser(nested("1+", "1", "", deep)),
	} {
		if list := errorsOf(src); list != nil {
			t.Error(list)
		}
		agree(t, src, pigeon)
	}
}

func allocated(src string, options ...parser.Option) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	errorsOf(src, options...)
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

// Work that is done again allocates again, so this also catches time that grows faster than the input.
func TestWorkIsLinear(t *testing.T) {
	for name, build := range map[string]func(n int) string{
		"bad statements":  func(n int) string { return kernel(strings.Repeat("ld.u32 %r1, [a;\naddd a;\n", n)) },
		"unclosed blocks": func(n int) string { return kernel(strings.Repeat("{ mov.b32 a, b;\n", n)) },
		"unclosed vector": func(n int) string { return kernel(strings.Repeat("mov.b64 a, {b, c\n", n)) },
		"stray code":      func(n int) string { return kernel("") + strings.Repeat("mov.b32 a, b;\n?\n", n) },
		"long bad list":   func(n int) string { return initialiser("{" + strings.Repeat("a+1, ", n) + "?}") },
	} {
		small, large := allocated(build(500), parser.MaxErrors(0)), allocated(build(4000), parser.MaxErrors(0))
		if large > 12*small {
			t.Errorf("%s: 8 times the input allocates %.0f times as much", name, large/small)
		}
	}
}

// Stream.Err keeps no statement of a body, however long that is.
func TestAVerdictNeedsLittleMemory(t *testing.T) {
	src := kernel(strings.Repeat("ld.global.v2.u32 {%r1, %r2}, [%rd1+8]; // why\n", 50_000))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := parser.StreamString("in.ptx", src).Err()
	runtime.ReadMemStats(&after)
	if bytes := int(after.TotalAlloc - before.TotalAlloc); err != nil || bytes > 2*len(src) {
		t.Errorf("%d bytes of text take %d more: %v", len(src), bytes, err)
	}
}

func TestHugeFamilyCostsNothing(t *testing.T) {
	if bytes := allocated(kernel(".reg .b32 %r<2000000000>;")); bytes > 100_000 {
		t.Errorf("it allocates %.0f bytes", bytes)
	}
}

func TestEndlessErrorsEndTheParse(t *testing.T) {
	junk := strings.Repeat(";", 1_000_000)
	for name, src := range map[string]string{"module scope": kernel("ret;") + junk, "a body": kernel(junk)} {
		module, err := parser.ParseString("in.ptx", src)
		list, _ := errors.AsType[diag.List](err)
		if len(list) != diag.DefaultMaxErrors || list[0].Message == "" {
			t.Errorf("in %s there are %d errors: %.200v", name, len(list), err)
		}
		last := module.Stmts[len(module.Stmts)-1]
		if _, bad := last.(*ast.Bad); !bad || len(module.Stmts) > 101_000 || last.End().Offset() != len(src) || last.End()-last.Pos() < 800_000 {
			t.Errorf("in %s, %d statements end with a %T at %v", name, len(module.Stmts), last, ast.SpanOf(last))
		}
		if streamed := parser.StreamString("in.ptx", src).Err(); streamed.Error() != err.Error() {
			t.Errorf("in %s a stream gives %.200v", name, streamed)
		}
	}
}
