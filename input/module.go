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

// Module is a PTX module that has been found but not yet read. It keeps no file open, and is safe for concurrent use.
// Names that come from a binary may contain any bytes, so escape them before printing.
type Module struct {
	Name   string // for messages, and for [Modules]: "k.ptx" or "libk.so#3"
	Path   string // of the file that holds it; empty if it came from [Read]
	Number int    // its position in a binary or a listing, counted from 1; 0 for a text file
	Size   int64  // the approximate length of its text in bytes

	// These fields are set only for a module of a binary or a listing.
	Target isa.Target
	Member string // the object file that holds it, in an archive
	Source string // its source file, if it was compiled with -G or -lineinfo

	// Fatbin is the fatbin that holds the module. It is nil for a text file and for a listing.
	Fatbin *Fatbin

	payload payload
}

// Text reads and returns the module's text. It returns an error, without reading, if the text is larger than
// [parser.MaxSize].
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
		return "", newError(m.Name, CodeDamaged, "the module is damaged: it is not text")
	}
	return text, nil
}

// payload says how to get the bytes of a module or an image.
type payload struct {
	name       string // for messages
	stored     region
	decompress decompressor // nil if the bytes are stored as they are
	size       int64        // after decompression
	isTextFile bool         // the payload is an entire text file, whose size may have changed since it was found
	err        error        // set if the header already shows that the payload cannot be read
}

// read returns the decompressed bytes. The noun ("module" or "image") is used in error messages.
func (p payload) read(noun string) ([]byte, error) {
	if p.err != nil {
		return nil, p.err
	}
	stored, fileSize, done, err := p.stored.reopen()
	if err != nil {
		return nil, err
	}
	defer done()
	if p.isTextFile && stored.path != "" {
		stored.size, p.size = fileSize, fileSize
	}
	switch claimed := max(p.size, stored.size); {
	case claimed > parser.MaxSize && p.isTextFile:
		return nil, textTooLarge(p.name)
	case claimed > parser.MaxSize:
		return nil, newError(p.name, CodeTooLarge, "the %s claims to have %d bytes, more than the limit of %d MiB", noun, claimed, parser.MaxSize>>20)
	}

	data, err := stored.load()
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fmt.Errorf("%s became shorter while it was being read", p.name)
	}
	if err != nil || p.decompress == nil {
		return data, err
	}
	if data, err = p.decompress(data, int(p.size)); err != nil {
		return nil, newError(p.name, CodeDamaged, "the compressed %s is damaged: %v", noun, err)
	}
	return data, nil
}

func textTooLarge(name string) error {
	return newError(name, CodeTooLarge, "the file is larger than the limit of %d MiB", parser.MaxSize>>20)
}
