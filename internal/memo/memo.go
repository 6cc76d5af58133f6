// Package memo remembers what a pass works out for each variant of an instruction.
package memo

import (
	"hash/maphash"
	"sync/atomic"

	"github.com/ptxpeg/ptxpeg/isa"
)

// Table holds the latest results of one function. A module has few distinct variants, so a small table
// answers nearly every call. The zero Table is ready, and may be used from many goroutines.
type Table[T any] struct {
	buckets [1024][2]atomic.Pointer[result[T]]
}

type result[T any] struct {
	entry isa.Entry
	value T
}

var seed = maphash.MakeSeed()

// Get returns what derive makes of an entry. The result is shared, and must not be changed.
func (t *Table[T]) Get(entry isa.Entry, derive func(isa.Entry) T) *T {
	bucket := &t.buckets[maphash.Comparable(seed, entry)%uint64(len(t.buckets))]
	for i := range bucket {
		if r := bucket[i].Load(); r != nil && r.entry == entry {
			return &r.value
		}
	}
	r := &result[T]{entry, derive(entry)}
	bucket[1].Store(bucket[0].Swap(r))
	return &r.value
}
