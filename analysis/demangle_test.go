package analysis_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
)

func TestShortName(t *testing.T) {
	long := strings.Repeat("x", 40)
	for symbol, want := range map[string]string{
		"plain":                "plain",
		"_ZN2nn5scaleIfEEvPT_": "void nn::scale<float>(float*)",

		"_ZN2nn1kEN40" + long + "1aES1_S1_":                              "nn::k",
		"_ZN2nn1kIN40" + long + "1aES2_S2_EEvv":                          "k<a, a, a>",
		"_Z1kI40" + long + "I1bIS0_S0_S0_EES0_Evv":                       "k<" + long + "<b<…>>, " + long + ">",
		"_Z1kI40" + long + "S0_S0_Li7EEvv":                               "k<" + long + ", " + long[:29] + "…" + long[:20] + ", 7>",
		"_ZN34_INTERNAL_0a0bcc00_4_k_cu_eddaf8162stEd":                   "st(double)",
		"__nv_static_36__3f96501e_15_renamed_same_cu__Z3runv__Z4statPd":  "stat(double*)",
		"__nv_static_99__short":                                          "__nv_static_99__short",
		"_ZN2nn1kIN12_GLOBAL__N_140" + long + "ES2_EEv40" + long + "S3_": "k<" + long + ", " + long + ">",
	} {
		equal(t, symbol, analysis.ShortName(symbol), want)
	}
}

func TestDistinctNames(t *testing.T) {
	long := strings.Repeat("x", 60)
	instance := func(rows string) string { return "_Z1kI60" + long + "I1bIS0_5ShapeILi" + rows + "ELi8EEEEEvv" }
	equal(t, "names", analysis.DistinctNames([]string{instance("64"), "plain", instance("128")}),
		[]string{"k<" + long + "<b<…>>> [Shape<64, 8>]", "plain", "k<" + long + "<b<…>>> [Shape<128, 8>]"})
}
