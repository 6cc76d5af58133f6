package isa

import (
	"runtime"
	"testing"
)

func TestEntriesStayEqualAfterTheCacheDropsThem(t *testing.T) {
	shapes := []Shape{ShapeReg, ShapeReg, ShapeImm}
	first := Lookup("add.s32", shapes)
	for i := range cache {
		for j := range cache[i] {
			cache[i][j].Store(nil)
		}
	}
	runtime.GC()
	if first == (Entry{}) || Lookup("add.s32", shapes) != first {
		t.Error("one instruction has two entries")
	}
}
