package analysis_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

func TestFind(t *testing.T) {
	p := analysis.New(parse(t, header+`
		.entry add() {} .entry add_one() {}
		.entry _ZN2nn5scaleIfEEvPT_() {} .entry _ZN2nn5scaleIdEEvPT_() {} .entry _Z7rescalev() {}
		.entry _Z4copyPii() {} .entry _Z5copy2Pii() {}
		.entry _ZN2nn4fillEv() {} .entry _Z6refillv() {}
		.func _Z10add_helperv() {} .entry prototype();`))
	for name, want := range map[string]string{
		"add":                           "add",
		"_one":                          "add_one",
		"add_":                          "add_one",
		"void nn::scale<float>(float*)": "_ZN2nn5scaleIfEEvPT_",
		"nn::scale<double>":             "_ZN2nn5scaleIdEEvPT_",
		"scale<float":                   "_ZN2nn5scaleIfEEvPT_",
		"scaleId":                       "_ZN2nn5scaleIdEEvPT_",
		"copy":                          "_Z4copyPii",
		"copy(int *,int)":               "_Z4copyPii",
		"fill":                          "_ZN2nn4fillEv",
		"scale":                         "ambiguous among 2",
		"cop":                           "ambiguous among 2",
		"":                              "ambiguous among 9",
		"#3":                            "_ZN2nn5scaleIfEEvPT_",
		"#10":                           "none among 9",
		"helper":                        "none among 9",
		"prototype":                     "none among 9",
	} {
		fn, err := p.FindKernel(name)
		equal(t, name, outcome(fn, err), want)
	}
	equal(t, "a function", find(t, p, "helper").Name.Name, "_Z10add_helperv")
	equal(t, "a function's number", find(t, p, "#10").Name.Name, "_Z10add_helperv")
	equal(t, "a kernel before a function", find(t, p, "add_").Name.Name, "add_one")
}

func outcome(fn *ast.Function, err error) string {
	failure, failed := errors.AsType[*analysis.FindError](err)
	switch {
	case !failed:
		return fn.Name.Name
	case failure.Ambiguous:
		return fmt.Sprint("ambiguous among ", len(failure.Candidates))
	}
	return fmt.Sprint("none among ", len(failure.Candidates))
}

func TestDemangle(t *testing.T) {
	deep := "_Z1f" + strings.Repeat("P", 1_000_000) + "i"
	for symbol, want := range map[string]string{
		"_Z1fPKfi":                               "f(float const*, int)",
		"_ZN4core3fmt5write17h0123456789abcdefE": "core::fmt::write",
		"plain":                                  "plain",
		"_Z":                                     "_Z",
		deep:                                     deep,
	} {
		if got := analysis.Demangle(symbol); got != want {
			t.Errorf("Demangle(%.40q) = %.40q, want %.40q", symbol, got, want)
		}
	}
}

func TestDemangleBoundsItsResult(t *testing.T) {
	// Each type is a pair of the one before it.
	symbol := "_Z1f1PIiiE"
	for i := range 60 {
		previous := "S" + strings.ToUpper(strconv.FormatInt(int64(i), 36)) + "_"
		symbol += "S_I" + previous + previous + "E"
	}
	if got := analysis.Demangle(symbol); len(got) > 1<<16 {
		t.Errorf("%d bytes for a symbol of %d", len(got), len(symbol))
	}
}
