package check_test

import (
	"testing"

	"github.com/ptxpeg/ptxpeg/check"
)

func TestLowest(t *testing.T) {
	kernel := func(body string) string { return ".entry k() { .reg .b32 r; .reg .f32 f; .reg .f64 d; " + body + " }" }
	own := func(version, target string) string { return ".version " + version + "\n.target " + target + "\n" }
	const tensorFence = "setmaxnreg.inc.sync.aligned.u32 64; tcgen05.fence::after_thread_sync;"
	const float8 = ".reg .b16 h; cvt.rn.satfinite.e4m3x2.f32 h, f, f;"
	for text, want := range map[string]string{
		header + kernel("ret;"):                      "2.3 sm_10",
		header + kernel("mov.u32 r, %clusterid.x;"):  "7.8 sm_90",
		header + kernel(".reg .b128 q;"):             "8.3 sm_70",
		header + kernel("wgmma.fence.sync.aligned;"): "8.0 sm_90a",
		header + kernel(tensorFence):                 "8.8 sm_100f",
		header + kernel("shfl.up.b32 r, r, 1, 0;"):   "3.0 sm_30",

		header + kernel("shfl.up.b32 r, r, 1, 0; redux.sync.add.s32 r, r, -1;"):        "",
		header + kernel("wgmma.fence.sync.aligned; tcgen05.fence::after_thread_sync;"): "",

		// These are valid under an older header too, but mean something else there.
		header + kernel("add.f64 d, d, d;"):                     "2.3 sm_13",
		header + kernel("add.f32 f, f, f;"):                     "2.3 sm_20",
		header + kernel("add.ftz.f32 f, f, f;"):                 "2.3 sm_10",
		header + kernel("barrier.sync 0;"):                      "6.0 sm_70",
		header + kernel("barrier.sync.aligned 0;"):              "6.0 sm_30",
		header + ".global .u32 a; .global .u64 p = a;":          "3.1 sm_10",
		header + ".func f() { call f; }":                        "2.3 sm_20",
		header + ".extern .func f();" + kernel("call f;"):       "3.1 sm_10",
		header + ".extern .shared .b8 dynamic[];":               "2.3 sm_10",
		header + kernel(".shared .b8 s[20000];"):                "2.3 sm_20",
		own("9.2", "sm_120a") + kernel(".shared .b8 s[50000];"): "8.0 sm_90a",

		header + ".extern .shared .b8 sized[4];":  "3.1 sm_10",
		header + ".extern .global .b8 unsized[];": "3.1 sm_10",

		// Either of two headers has this instruction.
		own("8.1", "sm_89") + kernel(float8): "8.1 sm_89",
		own("8.0", "sm_90") + kernel(float8): "7.8 sm_90",

		// These need the same targets, in different versions.
		own("9.0", "sm_100a") + kernel(tensorFence+"tcgen05.shift.cta_group::1.down [r];"): "8.6 sm_100a",

		// Nothing is known of what a new instruction needs.
		own("99.0", "sm_90") + kernel("mov.u32 r, %novel;"): "99.0 sm_90",
		own("99.0", "gpu_1") + kernel("ret;"):               "",

		// The result is never newer than the module's own header.
		own("9.2", "sm_120a") + kernel("min.u8x4 r, r, r;"):               "9.2 sm_120f",
		own("8.6", "sm_100a") + kernel(tensorFence):                       "8.6 sm_100a",
		own("2.0", "sm_12") + kernel("add.f64 d, d, d; add.f32 f, f, f;"): "1.0 sm_10",
		own("3.0", "sm_20") + ".extern .func f();":                        "1.0 sm_10",
	} {
		got := ""
		if version, target, ok := check.Lowest(parse(t, text)); ok {
			got = version.String() + " " + target.String()
		}
		if got != want {
			t.Errorf("%s\nneeds %q, want %q", text, got, want)
		}
	}
}
