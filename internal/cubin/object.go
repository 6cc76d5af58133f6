package cubin

import (
	"errors"
	"fmt"
	"io"
)

// OpenObject safely calls open, which is elf.NewFile or pe.NewFile, on a file that may be damaged. Those functions may
// panic on such a file, so a panic becomes an error. Overlapping tables can make them load the same bytes many times,
// so the number of bytes that they may read is limited.
func OpenObject[F any](r io.ReaderAt, size int64, open func(io.ReaderAt) (F, error)) (file F, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return open(&meteredReader{r, 4*size + 1<<20})
}

// meteredReader fails once more than a given number of bytes have been read.
type meteredReader struct {
	reader io.ReaderAt
	left   int64
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.left < 0 {
		return 0, errors.New("its tables overlap")
	}
	n, err := m.reader.ReadAt(p, offset)
	m.left -= int64(n)
	return n, err
}
