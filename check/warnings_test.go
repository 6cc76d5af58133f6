package check_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// findings returns the severity and the code of each diagnostic.
func findings(text string, opts ...check.Option) string {
	var found []string
	add := func(d *diag.Diagnostic) { found = append(found, string(d.Severity)+" "+string(d.Code)) }
	for _, d := range list(check.Text("a.ptx", text, append(opts, check.OnWarning(add))...)) {
		add(d)
	}
	return strings.Join(found, ", ")
}

// Where a case has a warning, ptxas 13.5 warns too, or only an older ptxas accepts it. ptxas is silent on the others.
func TestWarnings(t *testing.T) {
	const old = ".version 6.0\n.target sm_60\n"
	const rubin = ".version 9.5\n.target sm_107a\n"
	const event = `.metadata_section { .metadata 0 {"a", .metadata_label "x"} }`
	for text, want := range map[string]string{
		rubin + ".entry k() .maxntid 1024 {}":                                                        "",
		rubin + ".entry k() .maxntid 1025 {}":                                                        "warning ignored",
		rubin + ".entry k() .maxntid 32 .minnctapersm 17 {}":                                         "warning ignored",
		rubin + ".entry k() { fabric.wait.sync_restrict::reads; fabric.wait.sync_restrict::reads; }": "warning deprecated",
		".version 9.4\n.target sm_100\n.entry k() { fabric.wait.sync_restrict::reads; }":             "",
		rubin + ".global .u64 p = p;":                                                                "",
		header + ".global .u64 p = p;":                                                               "warning initializer",
		rubin + event:                                                                                "warning debug-info",
		rubin + event + ".entry k() { trace.mark 1, x; }":                                            "",
		header + ".metadata_section {} .metadata_section {}":                                         "warning debug-info",
		header + ".global .u32 %locality_domain_id;":                                                 "warning redeclared",
		header + ".entry k() { @!%is_explicit_cluster ret; }":                                        "warning special-register",

		header + `.entry k() { .pragma "unroll"; .pragma "unroll"; }`:               "warning ignored",
		header + `.entry k() { .pragma "nounroll"; }`:                               "",
		header + `.entry k() .pragma "mma_throughput"; {}`:                          "warning pragma",
		header + ".entry k() .maxnreg 23 {}":                                        "warning ignored",
		header + ".entry k() .maxnreg 24 .maxntid 2048 {}":                          "",
		header + ".entry k() .maxnreg 256 {}":                                       "warning ignored",
		header + ".entry k() .maxnreg 32 .local_maxnreg 64 {}":                      "warning ignored",
		header + ".entry k() .maxntid 2049 {}":                                      "warning ignored",
		header + ".entry k() .minnctapersm 2 {}":                                    "warning ignored",
		header + ".entry k() .maxntid 97 .minnctapersm 16 {}":                       "",
		header + ".entry k() .maxntid 97 .minnctapersm 21 {}":                       "warning ignored",
		header + ".entry k() { .loc 1 2 3\n}":                                       "warning debug-info",
		header + ".func (.reg .b32 a, .reg .b32 b) f() {}":                          "warning abi",
		old + ".entry k() { .reg .b32 r; shfl.up.b32 r, r, 1, 0; }":                 "warning deprecated",
		old + ".address_size 32\n.entry k() { .reg .b32 r; ld.global.u32 r, [r]; }": "warning deprecated",
		old + ".address_size 32\n":                                                  "warning deprecated",
		old + ".entry k() { .reg .b32 r; ld.global.u32 r, [r]; }":                   "warning address",
		old + ".entry k() { .reg .b32 r; ld.shared.u32 r, [r]; }":                   "",
		header + ".entry k() { .reg .b16 h; ld.global.u16 h, [h]; }":                "warning address",
	} {
		if got := findings(text); got != want {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestHowTheFileWasSaved(t *testing.T) {
	const plain = header + ".entry k() { ret; } // é\n"
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(plain)) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	for text, want := range map[string]string{
		plain:                                   "",
		strings.ReplaceAll(plain, "\n", "\r\n"): "",
		strings.ReplaceAll(plain, "\n", "\r"):   "warning encoding",
		strings.ReplaceAll(header, "\n", "\r"):  "",
		strings.Replace(plain, "\n", "\r", 3):   "",
		plain + "\x00":                          "warning encoding",
		"\uFEFF" + plain:                        "error encoding",
		wide:                                    "error encoding",
		plain + `.file 1 "é.cu"`:                "error encoding",
		plain + `.pragma "é";`:                  "error encoding",
	} {
		if got := findings(text); got != want {
			t.Errorf("%q\ngot %q, want %q", text, got, want)
		}
	}
}

// The verdicts are those of "ptxas -arch".
func TestGPU(t *testing.T) {
	const tile = ".shared .b8 tile[120000];"
	for _, test := range []struct{ target, gpu, body, want string }{
		{"sm_80", "sm_90a", "", ""},
		{"sm_87", "sm_86", "", "error gpu"},
		{"sm_90a", "sm_90a", "", ""},
		{"sm_90a", "sm_90", "", "error gpu"},
		{"sm_90a", "sm_100", "", "error gpu"},
		{"sm_100f", "sm_103", "", ""},
		{"sm_100f", "sm_110f", "", "error gpu"},
		{"sm_103f", "sm_100a", "", "error gpu"},
		{"sm_101a", "sm_110a", "", ""},
		{"sm_80", "sm_80", tile, "error too-large"},
		{"sm_80", "sm_90a", tile, ""},
		{"sm_80", "sm_120a", tile, "error too-large"},
		{"sm_80", "sm_89", ".extern .func cudaDeviceSynchronize(); call cudaDeviceSynchronize;", ""},
		{"sm_80", "sm_90", ".extern .func cudaDeviceSynchronize(); call cudaDeviceSynchronize;", "error removed"},
	} {
		gpu, _ := isa.ParseTarget(test.gpu)
		text := ".version 9.2\n.target " + test.target + "\n.entry k() { " + test.body + " }"
		if got := findings(text, check.GPU(gpu)); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestSharedMemoryCountsWhatAKernelReaches(t *testing.T) {
	const parts = header + `.shared .b8 a[30000], b[30000];
		.func useA() { st.shared.b8 [a], 0; }
		.func useB() { st.shared.b8 [b], 0; }
	`
	for kernels, want := range map[string]string{
		".entry j() { call useA; } .entry k() { call useB; }":                                             "",
		".entry k() { call useA; call useB; }":                                                            "error too-large",
		".entry k() { .reg .b32 r; mov.u32 r, a; mov.u32 r, b; }":                                         "error too-large",
		".entry k() { .reg .b32 r; ld.shared.u32 r, [r]; ld.shared.u32 r, [a]; ld.shared.u32 r, [b+4]; }": "error too-large",
	} {
		if got := findings(parts + kernels); got != want {
			t.Errorf("%s: got %q, want %q", kernels, got, want)
		}
	}
}

func TestNewerModuleMayHaveNewTextureFields(t *testing.T) {
	const rest = "\n.target sm_90\n.address_size 64\n.global .texref t = {anisotropy = 4, filter_mode = cubic};\n"
	warnings := 0
	count := check.OnWarning(func(d *diag.Diagnostic) {
		if strings.Contains(d.Message, "`anisotropy`") || strings.Contains(d.Message, "`cubic`") {
			warnings++
		}
	})
	if err := check.Text("a.ptx", ".version 99.0"+rest, check.Lenient(), count); err != nil || warnings != 2 {
		t.Errorf("got %v and %d warnings", err, warnings)
	}
	if check.Text("a.ptx", ".version 9.0"+rest, check.Lenient()) == nil {
		t.Error("a known version must not take unknown fields")
	}
}
