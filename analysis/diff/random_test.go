package diff_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// step is an instruction or a label of a random function. Its format takes the numbers of its registers or its label.
type step struct {
	format  string
	numbers []int
}

// Few formats, so that most lines have many look-alikes, as in an unrolled loop.
var formats = []string{
	"sub.s32 %%r%d, %%r%d, %%r%d;", "mad.lo.s32 %%r%d, %%r%d, %%r%d, %%r%d;", "mov.b32 %%r%d, 0;",
	"ld.shared.b32 %%r%d, [%%r%d];", "st.shared.v2.b32 [%%r%d], {%%r%d, %%r%d};",
}

// randomStep mostly writes a new register and reads recent ones, as a compiler's code does.
func randomStep(random *rand.Rand, newest int) step {
	s := step{format: formats[random.IntN(len(formats))]}
	for i := range strings.Count(s.format, "%d") {
		n := newest
		if i > 0 || random.IntN(8) == 0 {
			n = max(0, newest-1-random.IntN(12))
		}
		s.numbers = append(s.numbers, n)
	}
	return s
}

// randomBody has n steps, in loops of 20. Its names have numbers below n.
func randomBody(random *rand.Rand, n int) (body []step) {
	for i := range n {
		switch {
		case i%20 == 0:
			body = append(body, step{"L%d:", []int{i}})
		case i%20 == 19:
			body = append(body, step{"@%%p bra L%d;", []int{i - 19}})
		default:
			body = append(body, randomStep(random, i))
		}
	}
	return body
}

// render numbers the names by a permutation.
func render(name string, body []step, permutation []int) string {
	var b strings.Builder
	fmt.Fprintf(&b, ".entry %s() {\n.reg .pred %%p;\n.reg .b32 %%r<%d>;\n", name, len(permutation))
	for _, s := range body {
		var numbers []any
		for _, n := range s.numbers {
			numbers = append(numbers, permutation[n])
		}
		fmt.Fprintf(&b, s.format+"\n", numbers...)
	}
	return b.String() + "}\n"
}

// canonical is the naive test of being one program: names are numbered as they come.
func canonical(body []step) (words []string) {
	seen := map[string]int{}
	for _, s := range body {
		words = append(words, s.format)
		for _, n := range s.numbers {
			name := fmt.Sprint(strings.Contains(s.format, "L"), n)
			if seen[name] == 0 {
				seen[name] = len(seen) + 1
			}
			words = append(words, fmt.Sprint(seen[name]))
		}
	}
	return words
}

// A mutation changes a body at a step that has registers. It needs so many lines of a diff.
var mutations = []struct {
	name   string
	lines  int
	mutate func(random *rand.Rand, body []step, at int) []step
}{
	{"nothing", 0, func(_ *rand.Rand, body []step, _ int) []step { return body }},
	{"insert", 1, func(random *rand.Rand, body []step, at int) []step {
		return slices.Insert(body, at, randomStep(random, at))
	}},
	{"delete", 1, func(_ *rand.Rand, body []step, at int) []step { return slices.Delete(body, at, at+1) }},
	{"repeat", 1, func(_ *rand.Rand, body []step, at int) []step { return slices.Insert(body, at, body[at]) }},
	{"guard", 2, func(_ *rand.Rand, body []step, at int) []step {
		body[at].format = "@%%p " + body[at].format
		return body
	}},
	{"reverse the operands", 2, func(_ *rand.Rand, body []step, at int) []step {
		body[at].numbers = slices.Clone(body[at].numbers)
		slices.Reverse(body[at].numbers)
		return body
	}},
	{"another register", 2, func(random *rand.Rand, body []step, at int) []step {
		body[at].numbers = slices.Clone(body[at].numbers)
		body[at].numbers[random.IntN(len(body[at].numbers))] = random.IntN(at)
		return body
	}},
	{"move", 2, func(random *rand.Rand, body []step, at int) []step {
		moved := body[at]
		return slices.Insert(slices.Delete(body, at, at+1), random.IntN(len(body)), moved)
	}},
}

func TestRandomChanges(t *testing.T) {
	const size, rounds = 200, 40
	random := rand.New(rand.NewPCG(1, 2))
	for _, mutation := range mutations {
		longer := 0
		for range rounds {
			body := randomBody(random, size)
			at := 20*random.IntN(size/20) + 1 + random.IntN(18)
			mutated := mutation.mutate(random, slices.Clone(body), at)
			old, new := parse(t, render("k", body, random.Perm(size))), parse(t, render("k", mutated, random.Perm(size)))

			lines := changedLines(old, new)
			if same := slices.Equal(canonical(body), canonical(mutated)); same != (lines == 0) || lines > mutation.lines+4 {
				t.Fatalf("%s at %d: one program: %v, but the diff is\n%s", mutation.name, at, same, unified(old, new, 1))
			}
			if lines > mutation.lines {
				longer++
			}
		}
		if longer > rounds/10 {
			t.Errorf("%s: %d of %d diffs are longer than they need be", mutation.name, longer, rounds)
		}
	}
}

// Many changes, each of which needs at most two lines, must not throw the renaming off.
func TestManyChanges(t *testing.T) {
	const size, changes = 4000, 200
	random := rand.New(rand.NewPCG(3, 4))
	body := randomBody(random, size)
	mutated, needed := slices.Clone(body), 0
	for block := changes - 1; block >= 0; block-- {
		mutation := mutations[random.IntN(len(mutations)-1)] // a move would shift the blocks
		mutated, needed = mutation.mutate(random, mutated, 20*block+1+random.IntN(18)), needed+mutation.lines
	}
	lines := changedLines(parse(t, render("k", body, random.Perm(size))), parse(t, render("k", mutated, random.Perm(size))))
	if lines > needed*11/10 {
		t.Errorf("got %d lines for changes that need %d", lines, needed)
	}
}

func BenchmarkChanges(b *testing.B) {
	const size = 100_000
	random := rand.New(rand.NewPCG(5, 6))
	body := randomBody(random, size)
	text := render("k", body, random.Perm(size))
	old := parse(b, text)
	for name, other := range map[string][]step{
		"renamed": body, "one change": slices.Delete(slices.Clone(body), 5, 6), "all different": randomBody(random, size),
	} {
		new := parse(b, render("k", other, random.Perm(size)))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				unified(old, new, 1)
			}
		})
	}
}
