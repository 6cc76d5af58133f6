package input

import (
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"

	"github.com/ptxpeg/ptxpeg/parser"
)

// A decompressor expands packed to exactly size bytes. The size comes from a header that may be damaged, so it is
// checked against the format's best compression ratio before any memory is allocated.
type decompressor func(packed []byte, size int) ([]byte, error)

var zstdDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(parser.MaxSize))
})

func decompressZstd(packed []byte, size int) ([]byte, error) {
	const bestRatio = 128 << 10 / 4 // a block of four bytes can repeat one byte 128 Ki times
	var frame zstd.Header
	if err := frame.Decode(packed); err != nil {
		return nil, err
	}
	if size/bestRatio > len(packed) || frame.HasFCS && frame.FrameContentSize != uint64(size) {
		return nil, wrongSize(size)
	}
	decoder, err := zstdDecoder()
	if err != nil {
		return nil, err
	}
	const slack = 16 // lets the decoder copy in whole words
	text, err := decoder.DecodeAll(packed, make([]byte, 0, size+slack))
	if err == nil && len(text) != size {
		err = wrongSize(size)
	}
	return text, err
}

func decompressLZ4(packed []byte, size int) ([]byte, error) {
	const bestRatio = 255
	if size/bestRatio > len(packed) {
		return nil, wrongSize(size)
	}
	text := make([]byte, size)
	n, err := lz4.UncompressBlock(packed, text)
	if err == nil && n != size {
		err = wrongSize(size)
	}
	return text, err
}

func wrongSize(claimed int) error {
	return fmt.Errorf("it does not hold the %d bytes that its header claims", claimed)
}
