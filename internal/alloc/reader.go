package alloc

import (
	"io"
	"io/fs"
)

// ReaderSize returns the number of bytes in r, if r is a regular file or a reader of memory.
func ReaderSize(r io.Reader) (size int64, known bool) {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len()), true
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size(), true
		}
	}
	return 0, false
}
