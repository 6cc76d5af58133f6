package astutil

import (
	"sync/atomic"
	"unsafe"

	"github.com/ptxpeg/ptxpeg/isa"
)

// VariantCache caches the results of one function of an [isa.Entry]. It is a two-way set-associative cache: a module has few
// distinct variants, so a small table of fixed size answers nearly every call. The zero VariantCache is ready to use, from
// many goroutines at once.
type VariantCache[T any] struct {
	buckets [1 << bucketBits][2]atomic.Pointer[result[T]]
}

type result[T any] struct {
	entry isa.Entry
	value T
}

const bucketBits = 10

// bucketOf applies Fibonacci hashing to the one pointer that an Entry consists of. Package maphash would cost
// several times as much as the rest of a look-up.
func bucketOf(entry isa.Entry) uint64 {
	address := *(*uintptr)(unsafe.Pointer(&entry))
	return uint64(address) * 0x9E3779B97F4A7C15 >> (64 - bucketBits)
}

// Get returns derive(entry), from the cache if it is there. The result is shared, and must not be changed.
func (t *VariantCache[T]) Get(entry isa.Entry, derive func(isa.Entry) T) *T {
	bucket := &t.buckets[bucketOf(entry)]
	for i := range bucket {
		if r := bucket[i].Load(); r != nil && r.entry == entry {
			return &r.value
		}
	}
	r := &result[T]{entry, derive(entry)}
	bucket[1].Store(bucket[0].Swap(r))
	return &r.value
}
