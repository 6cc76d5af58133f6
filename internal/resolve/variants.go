package resolve

import (
	"math/bits"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// variantCache maps an instruction to its [Variant]. A module has a few hundred variants among a million instructions,
// so this look-up is much of the cost of a check. It is a hash table with open addressing, and is faster than
// [isa.Lookup] because its key takes only a few loads to make, however long the mnemonic is.
type variantCache struct {
	slots [1 << slotBits]*Variant
}

const (
	slotBits  = 10
	maxProbes = 4 // after that many, an older variant is evicted
)

// fibonacci is the multiplier of Fibonacci hashing, 2⁶⁴ divided by the golden ratio. The hash is the top of the product.
const fibonacci = 0x9E3779B97F4A7C15

// Variant stands for all the instructions of a walk that have one mnemonic and the same shapes of operands.
type Variant struct {
	key      variantKey
	mnemonic isa.Mnemonic

	Entry isa.Entry // the zero Entry if no form fits

	// Memo is for the [Visitor], which may keep here what it has worked out about the variant.
	Memo any
}

// variantKey identifies a variant if its mnemonic has at most 24 bytes. A longer mnemonic must also be compared.
type variantKey struct {
	head, middle, tail uint64 // eight bytes each of the mnemonic, which may overlap
	shapes             uint64 // four bits for each operand, and then the length of the mnemonic
}

const (
	keyBytes       = 24
	maxKeyOperands = 12
	maxKeyLength   = 1<<12 - 1
)

// find returns the variant of in, whose entry is the zero one if no form fits.
func (c *variantCache) find(in *ast.Instruction) *Variant {
	text := string(in.Mnemonic)
	if len(in.Operands) > maxKeyOperands || len(text) > maxKeyLength {
		return &Variant{Entry: in.Entry()}
	}
	key := variantKey{shapes: packShapes(in.Operands)<<12 | uint64(len(text))}
	if len(text) >= 8 {
		key.head, key.middle, key.tail = eightBytes(text), eightBytes(text[(len(text)-8)/2:]), eightBytes(text[len(text)-8:])
	} else {
		key.head = fewBytes(text)
	}
	first := (((key.head*fibonacci+key.middle)*fibonacci+key.tail)*fibonacci + key.shapes) * fibonacci >> (64 - slotBits)
	free := first
	for probe := range uint64(maxProbes) {
		i := (first + probe) % uint64(len(c.slots))
		known := c.slots[i]
		if known == nil {
			free = i
			break
		}
		if known.key.equals(key) && (len(text) <= keyBytes || known.mnemonic == in.Mnemonic) {
			return known
		}
	}
	c.slots[free] = &Variant{key: key, mnemonic: in.Mnemonic, Entry: in.Entry()}
	return c.slots[free]
}

// equals is the same as ==, which the compiler would not inline for a struct of this size.
func (k variantKey) equals(other variantKey) bool {
	return k.head == other.head && k.middle == other.middle && k.tail == other.tail && k.shapes == other.shapes
}

func packShapes(operands []ast.Expr) (packed uint64) {
	for _, e := range operands {
		shape := isa.ShapeReg
		if _, isName := e.(*ast.Ident); !isName {
			shape = shapeOf(e)
		}
		packed = packed<<4 | uint64(bits.Len16(uint16(shape)))
	}
	// An operand with no shape adds zero bits, so a one marks where the operands start.
	return packed | 1<<(4*len(operands))
}

// shapeOf is [ast.ShapeOf] with a fast path for the commonest operands.
func shapeOf(e ast.Expr) isa.Shape {
	if literal, _ := e.(*ast.IntLit); literal != nil {
		return isa.ShapeImm
	}
	if address, _ := e.(*ast.Address); address != nil && !address.Unified {
		return isa.ShapeAddress
	}
	return ast.ShapeOf(e)
}

// eightBytes returns the start of s as a number, the first byte lowest. The compiler makes it one load.
func eightBytes(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

func fourBytes(s string) uint64 {
	_ = s[3]
	return uint64(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

// fewBytes is like [eightBytes] for a string of at most eight bytes, and fills the rest with zeros. Its loads overlap,
// so it needs no loop.
func fewBytes(s string) uint64 {
	switch n := len(s); {
	case n >= 4:
		return fourBytes(s) | fourBytes(s[n-4:])<<(uint(n-4)*8&63)
	case n > 0:
		return uint64(s[0]) | uint64(s[n/2])<<(uint(n/2)*8&63) | uint64(s[n-1])<<(uint(n-1)*8&63)
	}
	return 0
}

// Variant returns the cached variant of an instruction.
func (w *Walker) Variant(in *ast.Instruction) *Variant { return w.variants.find(in) }

// ForgetVariants gives w an empty cache of variants, for when their memos no longer hold. A copy of w keeps the old cache.
func (w *Walker) ForgetVariants() { w.variants = new(variantCache) }
