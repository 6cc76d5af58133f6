package intop

import (
	"math/rand/v2"
	"testing"
)

func TestApplyEachAgreesWithApply(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	value := func() uint64 {
		return []uint64{0, 1, ^uint64(0), 1 << 31, 1 << 15, random.Uint64N(70), random.Uint64()}[random.IntN(7)]
	}
	fast := 0
	for kind := None; kind <= GreaterEqual; kind++ {
		for _, source := range []Type{{1, false}, {16, true}, {32, false}, {32, true}, {64, false}, {64, true}} {
			op := Op{kind, source, source}
			if kind >= Equal {
				op.Result = Type{Bits: 1}
			} else if kind == Convert || (kind == Mul || kind == MulAdd) && source.Bits == 32 {
				op.Result.Bits = 64
			}
			var results, a, b, c [200]uint64
			for i := range results {
				a[i], b[i], c[i] = value(), value(), value()
			}
			if !op.ApplyEach(results[:], a[:], b[:], c[:]) {
				continue
			}
			fast++
			for i, got := range results {
				if want, _ := op.Apply(a[i], b[i], c[i], 0); got != want {
					t.Fatalf("%+v of %#x, %#x, %#x: got %#x, want %#x", op, a[i], b[i], c[i], got, want)
				}
			}
		}
	}
	if fast == 0 {
		t.Error("no operation has the fast path")
	}
}
