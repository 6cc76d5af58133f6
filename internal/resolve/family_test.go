package resolve

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestSplitShortAgreesWithSplitNumber(t *testing.T) {
	const alphabet = "%r_$/:0123456789\xb0\xff"
	random := rand.New(rand.NewPCG(3, 4))
	for range 50_000 {
		name := make([]byte, random.IntN(9))
		for i := range name {
			name[i] = alphabet[random.IntN(len(alphabet))]
		}
		prefix, number := splitShort(string(name))
		text, want, numbered := SplitNumber(string(name))
		if numbered && (prefix != fewBytes(text) || number != want) || !numbered && number != math.MaxUint64 {
			t.Fatalf("%q: got %x and %d", name, prefix, number)
		}
	}
}
