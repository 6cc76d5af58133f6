package isa

import (
	"runtime"
	"strings"
	"sync"
	"weak"
)

// variants interns every variant that is still in use. A variant that [cache] has evicted is found again here, so equal
// instructions always get equal entries. The pointers are weak, because input can contain countless different mnemonics.
var variants = struct {
	sync.Mutex
	byKey map[variantKey]weak.Pointer[Variant]
}{byKey: map[variantKey]weak.Pointer[Variant]{}}

type variantKey struct {
	mnemonic Mnemonic
	shapes   uint64 // packed
}

// canonical returns the one variant that has this mnemonic and these shapes, or nil if no form fits.
func canonical(m Mnemonic, shapes []Shape, packed uint64) *Variant {
	// The copy keeps the variant from holding on to a whole source file.
	v := match(Mnemonic(strings.Clone(string(m))), shapes)
	if v == nil {
		return nil
	}
	v.shapes = packed
	v.applyFacts()

	key := variantKey{v.Mnemonic, packed}
	variants.Lock()
	defer variants.Unlock()
	if known := variants.byKey[key].Value(); known != nil {
		return known
	}
	variants.byKey[key] = weak.Make(v)
	runtime.AddCleanup(v, forgetVariant, key)
	return v
}

func forgetVariant(key variantKey) {
	variants.Lock()
	defer variants.Unlock()
	if variants.byKey[key].Value() == nil { // a new variant may already have taken the key
		delete(variants.byKey, key)
	}
}
