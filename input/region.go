package input

import (
	"bytes"
	"io"
	"os"

	"github.com/ptxpeg/ptxpeg/internal/alloc"
)

// region is a range of a file's bytes.
type region struct {
	file         io.ReaderAt
	offset, size int64

	// If path is set, file is open only during the scan, and later reads must call reopen first.
	path string
}

// reopen returns a copy of r whose file is open, and a function that closes it. If the file had to be opened again,
// fileSize is its current size.
func (r region) reopen() (open region, fileSize int64, done func(), err error) {
	if r.path == "" {
		return r, 0, func() {}, nil
	}
	file, err := os.Open(r.path)
	if err != nil {
		return r, 0, nil, err
	}
	info, err := file.Stat()
	if err != nil {
		file.Close()
		return r, 0, nil, err
	}
	r.file = file
	return r, info.Size(), func() { file.Close() }, nil
}

// part returns size bytes starting at offset, clamped to r. Any values are safe, even those of a damaged header.
func (r region) part(offset, size uint64) region {
	offset = min(offset, uint64(r.size))
	r.size = int64(min(size, uint64(r.size)-offset))
	r.offset += int64(offset)
	return r
}

// from returns r without its first bytes.
func (r region) from(offset uint64) region { return r.part(offset, uint64(r.size)) }

func (r region) reader() *io.SectionReader { return io.NewSectionReader(r.file, r.offset, r.size) }

// head returns the first n bytes, or as many as can be read.
func (r region) head(n int64) []byte {
	data := make([]byte, min(n, r.size))
	read, _ := r.reader().ReadAt(data, 0)
	return data[:read]
}

// find returns the rest of r from the first occurrence of pattern for which accept is true. The result is empty if
// there is none.
func (r region) find(pattern string, accept func(region) bool) region {
	const chunk = 64 << 10
	buffer := make([]byte, min(r.size, int64(chunk+len(pattern)-1)))
	for ; r.size > 0; r = r.from(chunk) {
		read, _ := r.reader().ReadAt(buffer, 0)
		for at := 0; ; at++ {
			skipped := bytes.Index(buffer[at:read], []byte(pattern))
			if skipped < 0 {
				break
			}
			at += skipped
			if rest := r.from(uint64(at)); accept(rest) {
				return rest
			}
		}
	}
	return r
}

// load returns the bytes, which must not be changed.
func (r region) load() ([]byte, error) {
	if held, ok := r.file.(memory); ok {
		return held.data[r.offset:][:r.size], nil
	}
	data := make([]byte, r.size)
	alloc.Prepare(data)
	_, err := io.ReadFull(r.reader(), data)
	return data, err
}

// memory is an in-memory file, whose bytes [region.load] can return without copying.
type memory struct {
	*bytes.Reader
	data []byte
}

func inMemory(data []byte) region {
	return region{file: memory{bytes.NewReader(data), data}, size: int64(len(data))}
}
