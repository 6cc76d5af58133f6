package cubin

import (
	"errors"
	"fmt"
	"io"
)

// OpenObject calls open, which is elf.NewFile or pe.NewFile, on a file that may be damaged. Those packages warn that
// they may then panic, and overlapping tables can make them read the same bytes into memory over and over.
func OpenObject[F any](r io.ReaderAt, size int64, open func(io.ReaderAt) (F, error)) (file F, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return open(&meteredReader{r, 4*size + 1<<20})
}

// meteredReader fails once it has given a certain number of bytes.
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
