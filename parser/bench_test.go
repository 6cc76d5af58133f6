package parser_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

func benchmarkParse(b *testing.B, name string, src []byte, valid bool, options ...parser.Option) {
	b.Run(name, func(b *testing.B) {
		b.SetBytes(int64(len(src)))
		b.ReportAllocs()
		for b.Loop() {
			if _, err := parser.Parse(name, src, options...); (err == nil) != valid {
				b.Fatal(err)
			}
		}
	})
}

func read(tb testing.TB, path string) []byte {
	src, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return src
}

func BenchmarkParse(b *testing.B) {
	for _, path := range append(cases.Large(b), "../testdata/saxpy.ptx", "../testdata/corpus/triton/matmul_f16_sm80.ptx") {
		benchmarkParse(b, strings.TrimSuffix(filepath.Base(path), ".ptx"), read(b, path), true)
	}
}

func BenchmarkStream(b *testing.B) {
	for _, path := range cases.Large(b) {
		src := string(read(b, path))
		for _, use := range []string{"drop", "release", "verdict"} {
			b.Run(filepath.Base(path)+"/"+use, func(b *testing.B) {
				b.SetBytes(int64(len(src)))
				b.ReportAllocs()
				for b.Loop() {
					drain(b, parser.StreamString(path, src), use)
				}
			})
		}
	}
}

func drain(b *testing.B, stream *parser.Stream, use string) {
	if use != "verdict" {
		for range stream.Statements() {
			if use == "release" {
				stream.Release()
			}
		}
	}
	if err := stream.Err(); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkEngines(b *testing.B) {
	src := read(b, "../testdata/corpus/triton/matmul_f16_sm80.ptx")
	benchmarkParse(b, "tuned", src, true)
	benchmarkParse(b, "pigeon", src, true, parser.WithEngine(parser.Pigeon))
	benchmarkParse(b, "pigeon-memoize", src, true, parser.Memoize())
}

func BenchmarkOddInput(b *testing.B) {
	repeated := func(statements ...string) []byte {
		return []byte(kernel(strings.Join(slices.Repeat(statements, 5000), "\n")))
	}
	benchmarkParse(b, "out-of-order", repeated(
		"ld.u32.nc.global %r1, [%rd1+16];", "cvt.f32.rn.s32 %f1, %r1;", "fma.f32.rn %f2, %f1, %f1, %f3;",
		"atom.add.release.gpu.u32 %r1, [%rd1], %r2;"), true)
	errors := repeated("addd.s32 %r1, %r2, %r3;", "mad.lo.s33 %r1, %r2, %r3, %r4;", "mov.b32 %r1, 0", "ld.u32 %r1, [%rd1;")
	benchmarkParse(b, "errors", errors, false)
	benchmarkParse(b, "errors-all-reported", errors, false, parser.MaxErrors(0))
}

func kernel(body string) string {
	return ".version 9.2\n.target sm_90\n.address_size 64\n.entry k()\n{\n" + body + "\n}\n"
}
