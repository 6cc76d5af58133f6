package analysis_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/printer"
)

// The sizes in these tests are those of ptxas -v, less what it adds to the frame of a function for the call itself.

func TestSharedFamilies(t *testing.T) {
	use := func(names ...string) string {
		return "st.shared.b8 [" + strings.Join(names, "], 1; st.shared.b8 [") + "], 1;"
	}
	const family, array = ".shared .align 8 .b8 s<30>;", ".shared .align 16 .b8 t[3];"
	for _, test := range []struct {
		module, body string
		want         int64
	}{
		{"", family, 1},
		{"", family + use("s1"), 9},
		{"", family + use("s0", "s2"), 17},
		{"", family + use("s2", "s02"), 9},
		{"", family + array + use("s0", "t"), 17},
		{"", ".shared .b8 s<3>; .shared .b64 t<3>;" + use("t1", "s0"), 24},
		{"", ".shared .b8 s<3>; .shared .b64 t<3>;" + use("s0", "t1"), 32},
		{family, "", 0},
		{family, use("s0", "s4"), 9},
		{family + array, use("s0", "t"), 9},
		{".shared .b8 a; .shared .b64 b;", use("b", "a"), 16},
		{".visible " + family + array, use("s0", "t"), 19},
	} {
		p := analysis.New(parse(t, header+test.module+".visible .entry k() {"+test.body+"}"))
		equal(t, test.module+test.body, kernelInfo(t, p, "k").SharedBytes, test.want)
	}
	for path, want := range map[string]int64{"testdata/shared-family.ptx": 17, "testdata/shared-family-module.ptx": 4} {
		equal(t, path, kernelInfo(t, analysis.New(parseFile(t, path)), "k").SharedBytes, want)
	}
}

func TestLocalFrames(t *testing.T) {
	equal(t, "order", kernelInfo(t, analysis.New(parseFile(t, "testdata/local-order.ptx")), "k").LocalBytes, 24)
	for body, want := range map[string]int64{
		".local .align 8 .b8 a[1], b[16]; .local .b8 c[7];":                   24,
		".local .align 8 .b8 a[9], b[8]; .local .b8 c[7];":                    24,
		".local .b8 c[7]; .local .b64 b; .local .align 16 .b8 a;":             32,
		"{ .local .b8 a[96]; } { .local .b8 a[200]; }":                        296,
		".local .b64 a<100>; st.local.b8 [a1], 1; st.local.b8 [a7], 1;":       24,
		".local .b64 a<100>; st.local.b8 [a1], 1; { st.local.b8 [a01], 1; } ": 16,
	} {
		equal(t, body, kernelInfo(t, analysis.New(parse(t, header+".entry k() {"+body+"}")), "k").LocalBytes, want)
	}
}

func TestCallsThroughPointers(t *testing.T) {
	const functions = `
		.func a() { .local .b8 l[800]; .shared .b8 s[8]; }
		.func b(.param .f32 x) { .local .b8 l[1600]; .shared .b8 s[16]; }
		.func never() { .local .b8 l[9999]; .shared .b8 s[99]; }`
	const call = ".reg .b64 f; .reg .b32 x; p: .callprototype _ (); call f, p;"
	const takes = ".reg .b64 f; mov.u64 f, a;"
	for _, test := range []struct {
		name, module, body string
		stack, shared      int64
	}{
		{"no address is taken", "", call, 0, 0},
		{"only a fits the prototype", ".global .u64 t[] = {a, b};", call, 800, 24},
		{"sizes are what must fit", ".global .u64 t[] = {a, b};", ".reg .b64 f; p: .callprototype _ (.reg .b32 _); call f, (1), p;", 1600, 24},
		{"another kernel takes the address", ".entry j() {" + takes + "}", call, 800, 8},
		{"a dead function takes it", ".func dead() {" + takes + "}", call, 800, 8},
		{"an array also names a kernel", ".entry j() {} .global .u64 t[] = {j, a};", call, 800, 8},
		{"through an alias", ".func other(); .alias other, a; .global .u64 t = other;", call, 800, 8},
		{"in a callee", ".global .u64 t = a; .func caller() {" + call + "}", "call caller;", 800, 8},
	} {
		m := parse(t, header+functions+test.module+".entry k() {"+test.body+"}")
		part := parse(t, printer.String(extract(t, m, "k")))
		if err := check.Module(part); err != nil {
			t.Errorf("%s: %v", test.name, err)
		}
		for _, p := range []*analysis.Program{analysis.New(m), analysis.New(part)} {
			k := kernelInfo(t, p, "k")
			equal(t, test.name, []int64{k.StackBytes, k.SharedBytes}, []int64{test.stack, test.shared})
		}
		if kept := outline(part); strings.Contains(kept, "never") || strings.Contains(kept, "j") || strings.Contains(kept, "dead") {
			t.Errorf("%s: the extract has %s", test.name, kept)
		}
	}

	m := parseFile(t, "testdata/virtual-call.ptx")
	equal(t, "extract", outline(extract(t, m, "use")), "_ZN1D1fEi _ZTV1D _ZN1D1fEi _ZN1D1fEi use")
	use := kernelInfo(t, analysis.New(m), "use")
	equal(t, "virtual call", []int64{use.StackBytes, use.SharedBytes}, []int64{4000, 256})
}

func TestLargeTablesAreListedOnce(t *testing.T) {
	for _, size := range []int{64, 65} {
		table := strings.TrimSuffix(repeat(size, "f%[1]d, "), ", ")
		info := analysis.New(parse(t, header+repeat(size, ".func f%[1]d() { .local .b8 l[%[2]d]; ret; }")+
			".global .u64 table[] = {"+table+"}; .entry k() { .reg .b64 f; call f, table; call f0; }")).Info(analysis.InfoOptions{})
		k := info.Kernels[0]
		equal(t, "calls", len(k.Calls), map[int]int{64: 64, 65: 1}[size])
		equal(t, "tables", k.CallTables, []string{"table"})
		equal(t, "sizes", []int{len(info.Variables[0].Functions), int(k.StackBytes), k.WithCallees.Total}, []int{size, size, size + 2})
	}
}

// Shared memory, totals and reach go through one condensed graph, 64 items at a time. Here each kernel walks for itself.
func TestLinksAgainstPlainWalks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		const kernels = 10
		functions := 1 + random.IntN(200)
		text := header + repeat(functions, ".func f%[1]d();")
		callees, own := map[string][]string{}, map[string]int{}
		for i := range functions + kernels {
			head, name := ".func ", fmt.Sprint("f", i)
			if i >= functions {
				head, name = ".entry ", fmt.Sprint("k", i)
			}
			text += fmt.Sprintf("%s%s() { .shared .b8 s[%d];", head, name, i+1)
			for range random.IntN(4) {
				callees[name] = append(callees[name], fmt.Sprint("f", random.IntN(min(i+3, functions))))
				text += "call " + callees[name][len(callees[name])-1] + ";"
			}
			text, own[name] = text+"}", i+1
		}
		m := parse(t, text)
		var links analysis.Links
		for unit := range check.Units(m.Stream()) {
			links.Add(unit)
		}
		totals, usersOfFirst := links.WithCallees(own), links.Users("f0")
		for _, k := range analysis.New(m).Info(analysis.InfoOptions{}).Kernels {
			reached := []string{k.Name}
			bytes, instructions := 0, 0
			for i := 0; i < len(reached); i++ {
				bytes, instructions = bytes+own[reached[i]], instructions+len(callees[reached[i]])
				for _, callee := range callees[reached[i]] {
					if !slices.Contains(reached, callee) {
						reached = append(reached, callee)
					}
				}
			}
			slices.Sort(reached)
			equal(t, "reach", slices.Sorted(maps.Keys(links.Reach(k.Name))), reached)
			equal(t, "users", usersOfFirst[k.Name], slices.Contains(reached, "f0"))
			equal(t, "sums", []int{int(k.SharedBytes), totals[k.Name], k.WithCallees.Total}, []int{bytes, bytes, instructions})
		}
	}
}
