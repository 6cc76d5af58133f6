package intop_test

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/isa"
)

func opOf(mnemonic string, sources int) (intop.Op, bool) {
	shapes := make([]isa.Shape, sources+1)
	for i := range shapes {
		shapes[i] = isa.ShapeReg
	}
	return intop.Of(isa.Lookup(isa.Mnemonic(mnemonic), shapes))
}

// reference computes an instruction with unbounded integers, in the way that the PTX manual describes it.
// It returns nil where the result is open.
func reference(name string, size int, signed bool, raw [4]uint64) *big.Int {
	a, b, c := wrap(number(raw[0]), size, signed), wrap(number(raw[1]), size, signed), number(raw[2])
	amount := uint(min(uint32(raw[1]), uint32(size)))
	z := new(big.Int)
	if relation, compares := strings.CutPrefix(name, "setp."); compares {
		outcomes := map[string]string{
			"eq": "=", "ne": "<>", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "lo": "<", "ls": "<=", "hi": ">", "hs": ">=",
		}
		return z.SetInt64(int64(strings.Count(outcomes[relation], string("<=>"[a.Cmp(b)+1]))))
	}
	switch name {
	case "mov":
		z = a
	case "add":
		z.Add(a, b)
	case "sub":
		z.Sub(a, b)
	case "mul.lo":
		z.Mul(a, b)
	case "mul.hi":
		z.Rsh(z.Mul(a, b), uint(size))
	case "mul.wide":
		return z.Mul(a, b)
	case "mad.lo":
		z.Add(z.Mul(a, b), c)
	case "mad.wide":
		return wrap(z.Add(z.Mul(a, b), c), 2*size, signed)
	case "div", "rem":
		if b.Sign() == 0 {
			return nil
		}
		if _, remainder := z.QuoRem(a, b, new(big.Int)); name == "rem" {
			z = remainder
		}
	case "neg":
		z.Neg(a)
	case "abs":
		z.Abs(a)
	case "min", "max":
		if z = b; a.Cmp(b) < 0 == (name == "min") {
			z = a
		}
	case "and":
		z.And(a, b)
	case "or":
		z.Or(a, b)
	case "xor":
		z.Xor(a, b)
	case "not":
		z.Not(a)
	case "shl":
		z.Lsh(a, amount)
	case "shr":
		z.Rsh(a, amount)
	case "selp":
		z = []*big.Int{b, a}[raw[2]&1]
	case "bfe":
		start, width, fill := int(raw[1]&0xff), int(raw[2]&0xff), uint(0)
		if signed && width > 0 {
			fill = a.Bit(min(start+width-1, size-1))
		}
		for i := range size {
			if z.SetBit(z, i, fill); i < width && start+i < size {
				z.SetBit(z, i, a.Bit(start+i))
			}
		}
	case "bfi":
		z = b
		for i, start := 0, int(raw[2]&0xff); i < int(raw[3]&0xff) && start+i < size; i++ {
			z.SetBit(z, start+i, a.Bit(i))
		}
	}
	return wrap(z, size, signed)
}

func number(n uint64) *big.Int { return new(big.Int).SetUint64(n) }

func wrap(n *big.Int, size int, signed bool) *big.Int {
	modulus := new(big.Int).Lsh(number(1), uint(size))
	z := new(big.Int).Mod(n, modulus)
	if signed && z.Bit(size-1) == 1 {
		z.Sub(z, modulus)
	}
	return z
}

// operands favours small numbers and those near a power of two.
func operands(random *rand.Rand) (raw [4]uint64) {
	for i := range raw {
		near := uint64(random.IntN(3) - 1)
		raw[i] = []uint64{near, random.Uint64N(70), 1<<random.IntN(64) + near, -(uint64(1) << random.IntN(64)), random.Uint64()}[random.IntN(5)]
	}
	return raw
}

func TestOperationsMatchTheManual(t *testing.T) {
	bySources := []string{
		1: "mov neg abs not",
		2: "add sub mul.lo mul.hi mul.wide div rem min max and or xor shl shr " +
			"setp.eq setp.ne setp.lt setp.le setp.gt setp.ge setp.lo setp.ls setp.hi setp.hs",
		3: "mad.lo mad.wide selp bfe",
		4: "bfi",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for sources, names := range bySources {
		for name := range strings.FieldsSeq(names) {
			tested := false
			for _, kind := range []isa.Type{".pred", ".b16", ".u16", ".s16", ".b32", ".u32", ".s32", ".b64", ".u64", ".s64"} {
				op, ok := opOf(name+string(kind), sources)
				for i := 0; ok && i < 400; i++ {
					raw := operands(random)
					got, defined := op.Apply(raw[0], raw[1], raw[2], raw[3])
					want := reference(name, kind.Bits(), kind.IsSigned(), raw)
					if defined != (want != nil) || defined && got != wrap(want, 64, false).Uint64() {
						t.Fatalf("%s%s of %#x is %#x, %v; want %#x", name, kind, raw, got, defined, want)
					}
					tested = true
				}
			}
			if !tested {
				t.Errorf("%s has no operation", name)
			}
		}
	}
}

func TestConversions(t *testing.T) {
	types := []isa.Type{".u8", ".s8", ".u16", ".s16", ".u32", ".s32", ".u64", ".s64"}
	random := rand.New(rand.NewPCG(3, 4))
	for _, to := range types {
		for _, from := range types {
			op, _ := opOf("cvt"+string(to+from), 1)
			for range 50 {
				n := operands(random)[0]
				want := wrap(wrap(number(n), from.Bits(), from.IsSigned()), to.Bits(), to.IsSigned())
				if got, ok := op.Apply(n, 0, 0, 0); !ok || got != wrap(want, 64, false).Uint64() {
					t.Fatalf("cvt%s%s of %#x is %#x, want %#x", to, from, n, got, want)
				}
			}
		}
	}
}

func TestOnlyScalarIntegersHaveAnOperation(t *testing.T) {
	for _, c := range []struct {
		mnemonic string
		sources  int
		want     bool
	}{
		{"mov.f32", 1, true}, {"selp.f64", 3, true}, {"add.cc.u32", 2, true},
		{"add.f32", 2, false}, {"add.sat.s32", 2, false}, {"add.u16x2", 2, false}, {"setp.lt.f32", 2, false},
		{"setp.lt.and.s32", 3, false}, {"mov.b128", 1, false}, {"mov.v2.u32", 1, false}, {"cvta.shared.u64", 1, false},
	} {
		if _, got := opOf(c.mnemonic, c.sources); got != c.want {
			t.Errorf("%s has an operation: %v, want %v", c.mnemonic, got, c.want)
		}
	}
}

func BenchmarkApply(b *testing.B) {
	op, _ := opOf("mad.lo.s32", 3)
	for n := uint64(1); b.Loop(); {
		n, _ = op.Apply(n, 3, 1, 0)
	}
}
