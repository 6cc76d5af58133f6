package input

import (
	"bytes"
	"debug/elf"
	"debug/pe"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// holdsFatbins reports whether a section has a name that nvcc uses, which Windows cuts to eight bytes.
// The second is for relocatable device code.
func holdsFatbins(section string) bool {
	switch section {
	case ".nv_fatbin", ".nv_fatb", "__nv_relfatbin", "__nv_rel":
		return true
	}
	return false
}

// elf reads a program, a shared library, an object file or a cubin.
func (s *scanner) elf(r region) {
	file, err := openObject(r, elf.NewFile)
	if err != nil {
		s.damagedObject(r, "ELF", err)
		return
	}
	if file.Machine == elf.EM_CUDA {
		s.sawMachineCode(cubinTarget(r, file))
	}
	for _, section := range file.Sections {
		if holdsFatbins(section.Name) && section.Type != elf.SHT_NOBITS {
			s.section(r, section.Offset, section.FileSize)
		}
	}
}

// cubinTarget reads the flags of the ELF header, which package elf leaves out.
func cubinTarget(r region, file *elf.File) isa.Target {
	flagsAt := uint64(48)
	if file.Class == elf.ELFCLASS32 {
		flagsAt = 36
	}
	flags, _ := readHeader[uint32](r.from(flagsAt))
	const movedInVersion = 8
	if file.ABIVersion >= movedInVersion {
		flags >>= 8
	}
	return isa.Target{Number: uint16(flags & 0xff)}
}

// isCOFF recognises a Windows program or DLL, and an object file, which has no magic number but its processor's.
func isCOFF(head []byte) bool {
	const optionalHeaderSizeAt = 16
	if len(head) < optionalHeaderSizeAt+2 {
		return false
	}
	switch littleEndian.Uint16(head) {
	case pe.IMAGE_FILE_MACHINE_AMD64, pe.IMAGE_FILE_MACHINE_I386, pe.IMAGE_FILE_MACHINE_ARM64:
		return littleEndian.Uint16(head[optionalHeaderSizeAt:]) == 0
	}
	return hasPrefix(head, "MZ") && bytes.IndexByte(head, 0) >= 0
}

func (s *scanner) coff(r region) {
	file, err := openObject(r, pe.NewFile)
	if err != nil {
		s.damagedObject(r, "Windows", err)
		return
	}
	for _, section := range file.Sections {
		if !holdsFatbins(section.Name) {
			continue
		}
		size := section.Size
		if section.VirtualSize != 0 {
			size = min(size, section.VirtualSize) // the rest is padding
		}
		s.section(r, uint64(section.Offset), uint64(size))
	}
}

// bigObjectHeader starts what MSVC writes with /bigobj. Package pe does not read that.
type bigObjectHeader struct {
	_        [44]byte
	Sections uint32
	_        [8]byte
}

func isBigObject(head []byte) bool {
	const classAt, class = 12, "\xc7\xa1\xba\xd1\xee\xba\xa9\x4b\xaf\x20\xfa\xf6\x6a\xa4\xdc\xb8"
	return hasPrefix(head, "\x00\x00\xff\xff") && len(head) > classAt && hasPrefix(head[classAt:], class)
}

func (s *scanner) bigObject(r region) {
	const headerSize, sectionSize = 56, 40
	h, ok := readHeader[bigObjectHeader](r)
	if !ok || headerSize+int64(h.Sections)*sectionSize > r.size {
		s.damagedObject(r, "Windows", io.EOF)
		return
	}
	for i := range uint64(h.Sections) {
		section, _ := readHeader[pe.SectionHeader32](r.from(headerSize + i*sectionSize))
		name := string(section.Name[:])
		data := r.part(uint64(section.PointerToRawData), uint64(section.SizeOfRawData))
		// A long name stands elsewhere, and what the section starts with says as much.
		if holdsFatbins(name) || strings.HasPrefix(name, "/") && startsFatbin(data) {
			s.section(r, uint64(section.PointerToRawData), uint64(section.SizeOfRawData))
		}
	}
}

// section reads the fatbins in a section of the object file r.
func (s *scanner) section(r region, offset, size uint64) {
	data, before := r.part(offset, size), s.faults
	s.fatbins(data)
	if uint64(data.size) < size && s.faults == before {
		s.damaged("the file is truncated: its section of fatbins claims %d bytes, and %d are left", size, data.size)
	}
}

// damagedObject reports an object file whose sections cannot be found, and saves what it can.
func (s *scanner) damagedObject(r region, kind string, err error) {
	before := s.faults
	s.search(r)
	switch {
	case s.faults > before: // the search has met the damage
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		s.damaged("the %s file is truncated", kind)
	default:
		s.damaged("the %s file is damaged: %v", kind, err)
	}
}

// openObject guards against what packages elf and pe warn of: on a damaged file they may panic, or read the same
// bytes into memory over and over.
func openObject[F any](r region, open func(io.ReaderAt) (F, error)) (file F, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return open(&meteredReader{r.reader(), 2*r.size + 1<<20})
}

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
