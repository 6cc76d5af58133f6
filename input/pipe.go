package input

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/ptxpeg/ptxpeg/parser"
)

const (
	maxInMemory = 32 << 20 // a larger input from a pipe goes to a temporary file
	maxFromPipe = 4 << 30  // the limit for a binary or a listing; text has the parser's limit
)

// randomAccess returns the contents of r as a region, which can be read in any order and more than once.
func randomAccess(name string, r io.Reader) (region, error) {
	if file, ok := r.(*os.File); ok {
		if whole, ok := regularFile(file); ok {
			return whole, nil
		}
	}
	start, err := io.ReadAll(io.LimitReader(r, maxInMemory))
	if err != nil || len(start) < maxInMemory {
		return inMemory(start), err
	}

	limit := int64(parser.MaxSize)
	tooLarge := textTooLarge(name)
	if head := start[:headSize]; readerOf(head) != nil || isListing(head) {
		limit = maxFromPipe
		tooLarge = newError(name, CodeTooLarge, "the input is larger than the limit of %d GiB for a pipe", maxFromPipe>>30)
	}
	whole, err := spool(io.LimitReader(io.MultiReader(bytes.NewReader(start), r), limit+1))
	switch {
	case err != nil:
		return region{}, fmt.Errorf("%s: %w", name, err)
	case whole.size > limit:
		return region{}, tooLarge
	}
	return whole, nil
}

// regularFile returns the unread part of a regular file. It returns false for a file of size 0, because the files in
// /proc report that size although they have content.
func regularFile(file *os.File) (region, bool) {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return region{}, false
	}
	position, err := file.Seek(0, io.SeekCurrent)
	return region{file: file, size: info.Size()}.from(uint64(position)), err == nil
}

// spool copies r to a temporary file, which is deleted once the region is no longer in use.
func spool(r io.Reader) (region, error) {
	file, err := os.CreateTemp("", "ptxpeg-")
	if err != nil {
		return region{}, err
	}
	kept := &struct{ *os.File }{file}  // a cleanup cannot be attached to the pointer that it uses
	if os.Remove(file.Name()) != nil { // Windows cannot remove an open file
		runtime.AddCleanup(kept, func(file *os.File) { file.Close(); os.Remove(file.Name()) }, file)
	}
	size, err := io.Copy(file, r)
	return region{file: kept, size: size}, err
}
