package grammar

import (
	"reflect"
	"testing"
)

// A slab that is left out would never be used again, and would hold on to every function of a stream.
func TestEachSlabIsRecycled(t *testing.T) {
	var a arena
	seen := map[anySlab]bool{}
	a.each(func(s anySlab) { seen[s] = true })
	if slabs := reflect.TypeFor[arena]().NumField(); len(seen) != slabs {
		t.Errorf("each visits %d of the %d slabs", len(seen), slabs)
	}
}
