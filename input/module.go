package input

import (
	"errors"
	"fmt"
	"io"
	"os"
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

	stored region
	unpack unpacker // nil if the text is stored as it is
	fault  error    // why it cannot be read, where its header shows that
}

// Text returns the module's text, as it was saved. One of more than [parser.MaxSize] bytes is refused unread.
func (m *Module) Text() (string, error) {
	if m.fault != nil {
		return "", m.fault
	}
	data, err := m.load()
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return "", fmt.Errorf("%s became shorter while it was being read", m.Name)
	}
	if err != nil {
		return "", err
	}
	if m.unpack != nil {
		data, err = m.unpack(data, int(m.Size))
		if err != nil {
			return "", fault(m.Name, CodeDamaged, "the compressed module is damaged: %v", err)
		}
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

// load returns the module's bytes as they are stored.
func (m *Module) load() ([]byte, error) {
	stored := m.stored
	if stored.path != "" {
		file, err := os.Open(stored.path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		stored.file = file
		if m.Number == 0 {
			stored.size = info.Size() // it may have been rewritten since it was found
		}
	}
	switch claimed := max(m.Size, stored.size); {
	case claimed <= parser.MaxSize:
		return stored.load()
	case m.Number == 0:
		return nil, textTooLarge(m.Name)
	default:
		return nil, fault(m.Name, CodeTooLarge, "the module claims to have %d bytes, more than the limit of %d MiB", claimed, parser.MaxSize>>20)
	}
}

func textTooLarge(name string) error {
	return fault(name, CodeTooLarge, "the file is larger than the limit of %d MiB", parser.MaxSize>>20)
}
