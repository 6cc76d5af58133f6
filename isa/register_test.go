package isa_test

import (
	"reflect"
	"testing"

	"github.com/ptxpeg/ptxpeg/isa"
)

func TestLookupRegister(t *testing.T) {
	for want := range isa.Registers() {
		first, _ := isa.LookupRegister(want.Name)
		clear(first.Narrower) // a caller's changes must stay its own
		clear(first.Values)
		if got, ok := isa.LookupRegister(want.Name); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	for _, name := range []string{"", "tid", "%tid.x", "%envreg", "%envreg32"} {
		if _, ok := isa.LookupRegister(name); ok {
			t.Errorf("%q is taken for a special register", name)
		}
	}
}
