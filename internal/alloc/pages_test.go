package alloc_test

import (
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/alloc"
)

func TestContentsStay(t *testing.T) {
	for _, length := range []int{0, 1, 100_000} {
		array := slices.Repeat([]string{"a"}, length)
		alloc.Prepare(array)
		if slices.Contains(array, "") {
			t.Errorf("an array of %d was cleared", length)
		}
	}
}
