package cubin

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func sample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../input/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func open(data []byte) (*Cubin, error) { return Open(bytes.NewReader(data), int64(len(data))) }

func TestCubins(t *testing.T) {
	for name, want := range map[string]string{
		"a.cubin":                  "sm_80 a",
		"machine/90a.cubin":        "sm_90a _Z5scalePf idle",
		"machine/90a-cuda12.cubin": "sm_90a _Z5scalePf idle",
	} {
		c, err := open(sample(t, name))
		if err != nil {
			t.Fatal(err)
		}
		if got := c.Target().String() + " " + strings.Join(slices.Sorted(slices.Values(c.Kernels())), " "); got != want || c.IsEmpty() {
			t.Errorf("%s: got %s, want %s; empty: %v", name, got, want, c.IsEmpty())
		}
	}
	if _, err := open(sample(t, "ab.o")); err == nil {
		t.Error("an object for the host is taken for a cubin")
	}
}

func TestDigests(t *testing.T) {
	digests := func(data []byte, rename func(string) string) map[string]Digest {
		c, err := open(data)
		if err != nil {
			t.Fatal(err)
		}
		digests, err := c.Digests(rename)
		if err != nil {
			t.Fatal(err)
		}
		return digests
	}
	same := func(symbol string) string { return symbol }
	data := sample(t, "machine/90a.cubin")
	renamed := bytes.ReplaceAll(data, []byte("table"), []byte("TABLE"))
	before, after := digests(data, same), digests(renamed, same)
	if len(before) != 3 || before[""] == after[""] || before["idle"] != after["idle"] {
		t.Errorf("a variable's name must change the digest of the variables alone: got %x and %x", before, after)
	}
	if !maps.Equal(before, digests(renamed, strings.ToLower)) {
		t.Error("names that are renamed alike give other digests")
	}
}

func TestRandomDamage(t *testing.T) {
	random, clean, opened := rand.New(rand.NewPCG(1, 2)), sample(t, "machine/90a.cubin"), 0
	for range 3000 {
		data := slices.Clone(clean)
		for range 1 + random.IntN(8) {
			data[random.IntN(len(data))] = byte(random.IntN(256))
		}
		if c, err := open(data); err == nil { // none of these may panic
			_, _, _ = c.Target(), c.IsEmpty(), c.Kernels()
			_, _ = c.Digests(strings.ToLower)
			opened++
		}
	}
	if opened < 1000 {
		t.Errorf("only %d damaged cubins could be opened, so little was tested", opened)
	}
}
