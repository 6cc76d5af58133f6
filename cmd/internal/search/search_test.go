package search

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/isa"
)

func TestMatches(t *testing.T) {
	for _, test := range []struct {
		pattern, mnemonic string
		want              bool
	}{
		{"ld", "ld.global.u32", true},
		{"ld", "ldmatrix.sync.aligned.m8n8.x1.b16", false},
		{"mma", "tcgen05.mma.cta_group::1.kind::f16", false},
		{".mma", "tcgen05.mma.cta_group::1.kind::f16", true},
		{"ld.u32.global", "ld.global.nc.u32", true},
		{"cp.async", "cp.async.bulk.commit_group", true},
		{".shared", "ld.shared::cta.u32", true},
		{".shared::cluster", "ld.shared::cta.u32", false},
		{".shared.shared::cluster", "cp.async.bulk.shared::cluster.shared::cta", true},
		{".f16", "add.f16x2", false},
		{"cvt.f32.f32", "cvt.f32.f16", false},
		{"cvt.f32.f32", "cvt.rni.f32.f32", true},
	} {
		if got := parsePattern(test.pattern).matches(parsePattern(test.mnemonic)); got != test.want {
			t.Errorf("%s in %s: got %v", test.pattern, test.mnemonic, got)
		}
	}
}

func TestImpossibleRequests(t *testing.T) {
	for request, want := range map[Request]string{
		{Pattern: "f64"}:                 "did you mean `.f64`",
		{Pattern: "load.global"}:         "did you mean `ld.global`",
		{Pattern: "ld.global,st.glboal"}: "did you mean `st.global`",
		{Pattern: "frobnicate"}:          "none named `frobnicate`; for one that ptxpeg does not know, add --lenient",
		{Pattern: "add.global"}:          "no `add` has `.global`",
		{Pattern: "ld.global.b512"}:      "no `ld` has `.b512`; for one that ptxpeg does not know, add --lenient",
		{Pattern: "ld.global.shared"}:    "all of these modifiers",
		{Pattern: "ld,"}:                 "empty item",
		{Pattern: "ld,%r1"}:              "not both",
		{Pattern: "%tid.q"}:              "a component is",
		{Pattern: "ld", Not: "nc"}:       "did you mean `.nc`",
		{Pattern: "ld.nc", Not: ".nc"}:   "excluded",
		{Pattern: "add", Class: "load"}:  "of the class",
		{Class: "loads"}:                 "not a class",
		{Space: "lcoal"}:                 "not a state space",
		{Bits: "182"}:                    "not the width",
	} {
		if _, err := Compile(request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", request, err, want)
		}
	}
}

func TestEveryFormCanBeAskedFor(t *testing.T) {
	for form := range isa.Forms() {
		text := string(form.Op())
		for _, slot := range form.Slots() {
			text += string(slot.Modifiers[len(slot.Modifiers)-1])
		}
		if err := parsePattern(text).validate(); err != nil {
			t.Error(err)
		}
	}
}
