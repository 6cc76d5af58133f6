package input

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"
)

const (
	mostInMemory = 4 << 20 // of what comes from a pipe; more goes to a temporary file
	mostFromPipe = 4 << 30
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
		return region{file: bytes.NewReader(start), size: int64(len(start))}, err
	}
	return spool(name, io.MultiReader(bytes.NewReader(start), r))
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
func spool(name string, r io.Reader) (region, error) {
	file, err := os.CreateTemp("", "ptxpeg-")
	if err != nil {
		return region{}, fmt.Errorf("%s: %w", name, err)
	}
	kept := &struct{ *os.File }{file}
	if os.Remove(file.Name()) != nil { // Windows cannot remove an open file
		runtime.AddCleanup(kept, func(file *os.File) { file.Close(); os.Remove(file.Name()) }, file)
	}
	size, err := io.Copy(file, io.LimitReader(r, mostFromPipe+1))
	if err == nil && size <= mostFromPipe {
		return region{file: kept, size: size}, nil
	}
	file.Close()
	if err != nil {
		return region{}, fmt.Errorf("%s: %w", name, err)
	}
	return region{}, fault(name, CodeTooLarge, "the input is larger than the limit of %d GiB for a pipe", mostFromPipe>>30)
}
