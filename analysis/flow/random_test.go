package flow_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/parser"
)

const header = ".version 8.5\n.target sm_90\n.address_size 64\n"

// lastFunction returns the last function of a valid module.
func lastFunction(tb testing.TB, text string) *flow.Function {
	tb.Helper()
	if !strings.HasPrefix(text, ".version") {
		text = header + text
	}
	m, err := parser.ParseString("test.ptx", text)
	if err == nil {
		err = check.Module(m)
	}
	if err != nil {
		tb.Fatalf("%v in:\n%s", err, text)
	}
	program := analysis.New(m)
	var graph *analysis.Graph
	for fn := range program.Functions() {
		if graph, err = program.CFG(fn); err != nil {
			tb.Fatal(err)
		}
	}
	return flow.New(graph)
}

// randomBody returns instructions made from templates, with labels and branches of every sort among them.
// In a template, R is a register of 32 bits, D one of 64, P a predicate, N a small number and X an R or a number.
func randomBody(random *rand.Rand, templates []string, loops bool) string {
	pick := func(list ...string) string { return list[random.IntN(len(list))] }
	fill := func(template string) string {
		var text strings.Builder
		for _, c := range template {
			switch {
			case c == 'R', c == 'X' && random.IntN(2) == 0:
				fmt.Fprintf(&text, "%%r%d", random.IntN(4))
			case c == 'X':
				text.WriteString(pick("0", "1", "2", "3", "4", "7", "16", "31", "32", "255", "-1", "-4", "-32", "0x9E3779B9"))
			case c == 'D':
				fmt.Fprintf(&text, "%%d%d", random.IntN(2))
			case c == 'P':
				fmt.Fprintf(&text, "%%p%d", random.IntN(2))
			case c == 'N':
				fmt.Fprint(&text, random.IntN(8))
			default:
				text.WriteRune(c)
			}
		}
		return text.String()
	}
	var body strings.Builder
	blocks := 1 + random.IntN(7)
	for b := range blocks {
		fmt.Fprintf(&body, "L%d:\n", b)
		for range random.IntN(6) {
			body.WriteString(fill(pick("", "", "", "", "@P ", "@!P ")+pick(templates...)) + ";\n")
		}
		target := b + 1 + random.IntN(blocks-b)
		if loops {
			target = random.IntN(blocks + 1)
		}
		body.WriteString(fill(pick("", "@P ret;", "bra %;", "@P bra %;", "@P bra %;", "@!P bra %;")) + "\n")
		text := strings.Replace(body.String(), "bra %;", fmt.Sprintf("bra L%d;", target), 1)
		body.Reset()
		body.WriteString(text)
	}
	return fmt.Sprintf("%sL%d:\n", &body, blocks)
}

const declarations = ".reg .b32 %r<4>; .reg .b64 %d<2>; .reg .pred %p<2>; .reg .v2 .b32 %v;\n"

// randomFunctions runs test on functions that use every way to read and write a register.
func randomFunctions(t *testing.T, test func(f *flow.Function)) {
	templates := []string{
		"add.s32 R, R, X", "mov.b32 R, X", "setp.lt.s32 P|P, R, X", "add.cc.u32 R, R, R", "addc.u32 R, R, 0",
		"mov.b32 %v.x, R", "mov.b32 R, %v.y", "ld.global.v2.b32 %v, [D]", "st.global.v2.b32 [D], %v",
		"mov.b64 D, {R, R}", "mov.b32 result, R", "call (R), g, (R)",
	}
	for seed := range uint64(400) {
		body := randomBody(rand.New(rand.NewPCG(seed, 3)), templates, true)
		test(lastFunction(t, ".extern .func (.reg .b32 a) g(.reg .b32 b);\n.func (.reg .b32 result) f() {\n"+declarations+body+"}"))
		if t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, body)
		}
	}
}
