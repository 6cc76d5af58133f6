package check_test

import (
	"fmt"
	"testing"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// FuzzCheck requires one verdict from a stream, from a stream that records names, and from a tree.
func FuzzCheck(f *testing.F) {
	for i, c := range cases.Modules(f) {
		if i%20 == 0 {
			f.Add(c.Text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		streamed := check.Text("a.ptx", text)
		recorded := check.Text("a.ptx", text, check.OnUnit(func(*check.Unit) {}), check.OnLowest(func(isa.Version, isa.Target) {}))
		if fmt.Sprint(streamed) != fmt.Sprint(recorded) {
			t.Errorf("alone: %v\nwith units: %v", streamed, recorded)
		}
		m, err := parser.ParseString("a.ptx", text)
		if err != nil {
			return
		}
		if whole := check.Module(m); fmt.Sprint(streamed) != fmt.Sprint(whole) {
			t.Errorf("stream: %v\ntree: %v", streamed, whole)
		}
		info := check.Names(m)
		for fn := range m.Functions() {
			if changed, _ := info.Refresh(fn); changed && streamed == nil {
				t.Errorf("%s has changed by itself", fn.Name.Name)
			}
		}
	})
}
