package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/analysis"
)

func TestReadKernels(t *testing.T) {
	const log = `ptxas info    : Compiling entry function 'bare' for 'sm_90'
ptxas info    : Used 4 registers, used 0 barriers
ptxas info    : Compiling entry function 'k' for 'sm_90'
ptxas info    : Used 6 registers, used 0 barriers, 16 bytes cumulative stack size, 176 bytes smem
`
	const dump = `
.nv.info.bare
	<0x1>

.nv.info.k
	Value:	Index : 0x0	Ordinal : 0x2	Offset  : 0x10	Size    : 0x8
	Value:	Index : 0x0	Ordinal : 0x1	Offset  : 0xffff	Size    : 0x0
	Value:	Index : 0x0	Ordinal : 0x0	Offset  : 0x0	Size    : 0xc
	Attribute:	EIATTR_CBANK_PARAM_SIZE
	Format:	EIFMT_HVAL
	Value:	0x18

.nv.merc.nv.info.k
	Value:	Index : 0x0	Ordinal : 0x0	Offset  : 0x0	Size    : 0xc
`
	want := map[string]compiledKernel{
		"bare": {},
		"k":    {params: []paramLayout{{0, 12}, {analysis.NoOffset, 0}, {16, 8}}, paramBytes: 24, sharedBytes: 176},
	}
	if diff := cmp.Diff(want, readKernels(log, dump), cmp.AllowUnexported(compiledKernel{}, paramLayout{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
