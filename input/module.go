package input

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unsafe"

	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Module is one PTX module that has been found, but not yet read. It keeps no file open, and many goroutines may
// use it. Names that come from a binary may hold any bytes.
type Module struct {
	Name   string // for messages, and for [Modules]: "k.ptx" or "libk.so#3"
	Path   string // of the file that holds it; empty if it came from [Read]
	Number int    // its place among the modules of a binary or a listing, from 1; 0 for a text file
	Size   int64  // about how many bytes its text has

	// What a binary or a listing says of it.
	Target isa.Target
	Member string // the object file that holds it, in an archive
	Source string // the file that it was compiled from, if that was with -G or -lineinfo

	// Fatbin holds the module, and other forms of the same code. It is nil for a text file and in a listing.
	Fatbin *Fatbin

	payload payload
}

// Text returns the module's text, as it was saved. One of more than [parser.MaxSize] bytes is refused unread.
func (m *Module) Text() (string, error) {
	data, err := m.payload.read("module")
	if err != nil {
		return "", err
	}
	// Nothing changes data, and a copy would double the memory that a large module needs.
	text := unsafe.String(unsafe.SliceData(data), len(data))
	if m.Number == 0 {
		return text, nil
	}
	text = strings.TrimRight(text, "\x00")
	if text == "" || strings.Contains(text, "\x00") {
		return "", fault(m.Name, CodeDamaged, "the module is damaged: it is not text")
	}
	return text, nil
}

// payload says how to get the bytes of a module or an image.
type payload struct {
	name   string // for messages
	stored region
	unpack unpacker // nil if the bytes are stored as they are
	size   int64    // after decompression
	whole  bool     // it is all of a text file, which may have been rewritten since it was found
	fault  error    // why it cannot be read, where its header shows that
}

// read returns the bytes, decompressed. Messages call them by the noun.
func (p payload) read(noun string) ([]byte, error) {
	if p.fault != nil {
		return nil, p.fault
	}
	stored, fileSize, done, err := p.stored.reopen()
	if err != nil {
		return nil, err
	}
	defer done()
	if p.whole && stored.path != "" {
		stored.size, p.size = fileSize, fileSize
	}
	switch claimed := max(p.size, stored.size); {
	case claimed > parser.MaxSize && p.whole:
		return nil, textTooLarge(p.name)
	case claimed > parser.MaxSize:
		return nil, fault(p.name, CodeTooLarge, "the %s claims to have %d bytes, more than the limit of %d MiB", noun, claimed, parser.MaxSize>>20)
	}

	data, err := stored.load()
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fmt.Errorf("%s became shorter while it was being read", p.name)
	}
	if err != nil || p.unpack == nil {
		return data, err
	}
	if data, err = p.unpack(data, int(p.size)); err != nil {
		return nil, fault(p.name, CodeDamaged, "the compressed %s is damaged: %v", noun, err)
	}
	return data, nil
}

func textTooLarge(name string) error {
	return fault(name, CodeTooLarge, "the file is larger than the limit of %d MiB", parser.MaxSize>>20)
}
