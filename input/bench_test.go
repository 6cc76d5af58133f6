package input

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

func readAll(b *testing.B, data []byte) {
	for module, err := range fromBytes(data) {
		if err == nil {
			_, err = module.Text()
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkManyModules(b *testing.B) {
	data := bytes.Repeat(fatbinOf(entryOf(kindCubin, make([]byte, 1024)), entryOf(kindPTX, sample(b, "a.ptx"))), 10_000)
	for b.Loop() {
		readAll(b, data)
	}
}

func BenchmarkLargeModule(b *testing.B) {
	text, err := os.ReadFile(cases.Large(b)[0])
	if err != nil {
		b.Fatal(err)
	}
	packed := func(flag uint64, payload []byte) []byte {
		entry := entryOf(kindPTX, payload)
		littleEndian.PutUint32(entry[packedSizeAt:], uint32(len(payload)))
		littleEndian.PutUint64(entry[flagsAt:], flag)
		littleEndian.PutUint64(entry[unpackedSizeAt:], uint64(len(text)))
		return fatbinOf(entry)
	}
	encoder, _ := zstd.NewWriter(nil)
	block := make([]byte, lz4.CompressBlockBound(len(text)))
	size, _ := lz4.CompressBlock(text, block, nil)

	for name, data := range map[string][]byte{
		"zstd":    packed(flagZstd, encoder.EncodeAll(text, nil)),
		"lz4":     packed(flagLZ4, block[:size]),
		"listing": slices.Concat([]byte("Fatbin ptx code:\n"), text),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				readAll(b, data)
			}
		})
	}
}
