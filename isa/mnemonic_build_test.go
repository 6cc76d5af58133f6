package isa_test

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/isa"
)

func ExampleOp_With() {
	load := isa.OpLd.With(isa.Global, isa.F32)
	fmt.Println(load, load.With(isa.Nc), load.With(isa.Global), load.Without(isa.Global))

	convert := isa.OpCvt.With(isa.Generic, isa.F16x2, isa.F32).With(isa.Rn)
	fmt.Println(convert, convert.Replace(isa.Rn, isa.Rz), convert.Without(isa.F16))
	// Output:
	// ld.global.f32 ld.global.nc.f32 ld.global.f32 ld.f32
	// cvt.rn.f16x2.f32 cvt.rz.f16x2.f32 cvt.rn.f16x2.f32
}
