package isa

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Resolve finds the variant with the mnemonic m and with one operand for each of the shapes. The modifiers may be in
// any order that ptxas accepts. If no form fits, the error is a [*Mismatch].
func Resolve(m Mnemonic, shapes []Shape) (*Variant, error) {
	if variant := Lookup(m, shapes).Variant(); variant != nil {
		return variant, nil
	}
	return nil, &Mismatch{m, slices.Clone(shapes)}
}

// Lookup is [Resolve] for inner loops: it allocates nothing for a variant that it has seen lately.
// If no form fits, it returns the zero Entry.
func Lookup(m Mnemonic, shapes []Shape) Entry {
	if len(shapes) > spec.MaxOperands || len(m) > maxMnemonic {
		return Entry{}
	}
	var packed uint64 // four bits for each shape
	for _, shape := range shapes {
		if bits.OnesCount16(uint16(shape)) != 1 || shape > ShapeList {
			return Entry{}
		}
		packed = packed<<4 | uint64(bits.TrailingZeros16(uint16(shape))+1)
	}
	hash := maphash.String(cacheSeed, string(m)) ^ packed*0x9E3779B97F4A7C15>>32
	bucket := &cache[hash%uint64(len(cache))]
	free := hash >> 61 // if the bucket is full, evict a pseudo-random entry
	for i := range bucket {
		v := bucket[i].Load()
		if v == nil {
			free = uint64(i)
			break
		}
		if v.shapes == packed && v.Mnemonic == m {
			return Entry{v}
		}
	}
	v := canonical(m, shapes, packed)
	if v == nil {
		return Entry{}
	}
	bucket[free].Store(v)
	return Entry{v}
}

// maxMnemonic is far above the length of any real mnemonic, and bounds the work spent on a wrong one.
const maxMnemonic = 512

// A module has few distinct variants, so a small set-associative cache answers nearly every call, without a lock.
var (
	cache     [1024][8]atomic.Pointer[Variant]
	cacheSeed = maphash.MakeSeed()
)

func match(m Mnemonic, shapes []Shape) *Variant {
	for op := range m.ops() {
		for _, form := range op.data().Forms {
			if v := bind(Form(form), m, shapes); v != nil {
				return v
			}
		}
	}
	return nil
}

func bind(f Form, m Mnemonic, shapes []Shape) *Variant {
	if v := bindModifiers(f, m); v != nil && v.bindOperands(f.data().Operands, shapes) {
		return v
	}
	return nil
}

func bindModifiers(f Form, m Mnemonic) *Variant {
	form := f.data()
	rest, ok := strings.CutPrefix(string(m), form.Op)
	if !ok || form.Op == "" || rest != "" && rest[0] != '.' {
		return nil
	}
	binder := slotBinder{slots: form.Slots}
	var repeated []Modifier
	for word := range words(rest) {
		if slices.Contains(repeatable[:], word) && slices.Contains(binder.choices, Choice{Modifier: word}) {
			repeated = append(repeated, word)
			continue
		}
		if len(binder.choices) == len(form.Slots) || !anySlotTakes(form.Slots, word) {
			return nil
		}
		binder.choices = append(binder.choices, Choice{Modifier: word})
	}
	if !binder.bind(0, 0) {
		return nil
	}
	return &Variant{Form: f, Mnemonic: m, Modifiers: binder.choices, Repeated: repeated}
}

func takes(slot *spec.Slot, m Modifier) bool { return slices.Contains(slot.Modifiers, string(m)) }

func anySlotTakes(slots []*spec.Slot, m Modifier) bool {
	return slices.ContainsFunc(slots, func(slot *spec.Slot) bool { return takes(slot, m) })
}

// slotBinder assigns each modifier to a slot, by backtracking.
type slotBinder struct {
	slots   []*spec.Slot
	choices []Choice
}

// bind assigns choices[n:] to slots, and reports whether it succeeded. Filled has a bit for each slot that is taken.
func (b *slotBinder) bind(n int, filled uint64) bool {
	if n == len(b.choices) {
		for i := range b.slots {
			if filled&(1<<i) == 0 && !b.slots[i].Optional {
				return false
			}
		}
		return true
	}
	for i := range b.slots {
		if filled&(1<<i) == 0 && takes(b.slots[i], b.choices[n].Modifier) && b.inOrder(i, filled) &&
			b.bind(n+1, filled|1<<i) {
			b.choices[n].Slot = b.slots[i].Name
			return true
		}
	}
	return false
}

// inOrder reports whether slot i may be filled after the slots that already are.
func (b *slotBinder) inOrder(i int, filled uint64) bool {
	for j := i + 1; j < len(b.slots); j++ {
		if filled&(1<<j) != 0 && precedes(b.slots[i], b.slots[j]) {
			return false
		}
	}
	return true
}

// precedes reports whether the modifier of slot a must be written before that of the later slot b.
func precedes(a, b *spec.Slot) bool {
	return a.Fixed || a.Order != 0 && a.Order == b.Order
}

// bindOperands matches the shapes with the form's operands. Like the grammar, it matches an optional operand greedily.
func (v *Variant) bindOperands(operands []spec.Operand, shapes []Shape) bool {
	if len(operands) == 0 {
		return len(shapes) == 0 && v.tiesHold()
	}
	next := &operands[0]
	if len(shapes) > 0 && shapes[0]&Shape(next.Shapes) != 0 {
		v.Operands = append(v.Operands, OperandRule{Name: next.Name, Shape: shapes[0], Role: RoleRead})
		if v.bindOperands(operands[1:], shapes[1:]) {
			return true
		}
		v.Operands = v.Operands[:len(v.Operands)-1]
	}
	return next.Optional && v.bindOperands(operands[1:], shapes)
}

// tiesHold reports whether each operand that is tied to a modifier is present exactly when that modifier is.
func (v *Variant) tiesHold() bool {
	for _, operand := range v.Form.data().Operands {
		if operand.With != nil && v.holds(operand.With) != (v.Operand(operand.Name) >= 0) {
			return false
		}
	}
	return true
}
