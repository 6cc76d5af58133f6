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
	mostInMemory = 32 << 20 // of what comes from a pipe; more goes to a temporary file
	mostFromPipe = 4 << 30  // of a binary or a listing
)

// keep returns what r holds, in a form that can be read in any order and more than once.
func keep(name string, r io.Reader) (region, error) {
	if file, ok := r.(*os.File); ok {
		if whole, ok := regularFile(file); ok {
			return whole, nil
		}
	}
	start, err := io.ReadAll(io.LimitReader(r, mostInMemory))
	if err != nil || len(start) < mostInMemory {
		return inMemory(start), err
	}

	limit, tooLarge := int64(parser.MaxSize), textTooLarge(name)
	if head := start[:headSize]; readerOf(head) != nil || isListing(head) {
		limit = mostFromPipe
		tooLarge = fault(name, CodeTooLarge, "the input is larger than the limit of %d GiB for a pipe", mostFromPipe>>30)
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

// regularFile returns what is left to read of file. It fails for an empty one too: those of /proc claim to be.
func regularFile(file *os.File) (region, bool) {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return region{}, false
	}
	position, err := file.Seek(0, io.SeekCurrent)
	return region{file: file, size: info.Size()}.from(uint64(position)), err == nil
}

// spool copies r to a temporary file, which lasts as long as the region does.
func spool(r io.Reader) (region, error) {
	file, err := os.CreateTemp("", "ptxpeg-")
	if err != nil {
		return region{}, err
	}
	kept := &struct{ *os.File }{file}
	if os.Remove(file.Name()) != nil { // Windows cannot remove an open file
		runtime.AddCleanup(kept, func(file *os.File) { file.Close(); os.Remove(file.Name()) }, file)
	}
	size, err := io.Copy(file, r)
	return region{file: kept, size: size}, err
}
