package input

import (
	"bytes"
	"cmp"
	"debug/elf"
	"debug/pe"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/cubin"
)

// section is where an object file has fatbins.
type section struct {
	name         string
	offset, size uint64
}

// holdsFatbins reports whether a section has a name that nvcc uses, which Windows cuts to eight bytes.
func holdsFatbins(name string) bool {
	return name == ".nv_fatbin" || name == ".nv_fatb" || isRelocatable(name)
}

func isRelocatable(name string) bool { return name == "__nv_relfatbin" || name == "__nv_rel" }

// elf reads a program, a shared library, an object file or a cubin.
func (s *scanner) elf(r region) {
	if code, err := cubin.Open(r.reader(), r.size); err == nil {
		// A cubin that stands alone counts as a fatbin with one image.
		image := &Image{Kind: MachineCode, Target: code.Target(), payload: payload{name: s.Name, stored: r, size: r.size}}
		s.addFatbin(r).Images = []*Image{image}
		s.searchLater(r)
		return
	}
	file, err := cubin.OpenObject(r.reader(), r.size, elf.NewFile)
	if err != nil {
		s.damagedObject(r, "ELF", err)
		return
	}
	var sections []section
	for _, sec := range file.Sections {
		if holdsFatbins(sec.Name) && sec.Type != elf.SHT_NOBITS {
			sections = append(sections, section{sec.Name, sec.Offset, sec.FileSize})
		}
	}
	if sections == nil && slices.ContainsFunc(file.Sections, isGCCLTO) && s.reportHiddenFatbin(r) {
		return
	}
	s.sections(r, sections)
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
	file, err := cubin.OpenObject(r.reader(), r.size, pe.NewFile)
	if err != nil {
		s.damagedObject(r, "Windows", err)
		return
	}
	var sections []section
	for _, sec := range file.Sections {
		size := sec.Size
		if sec.VirtualSize != 0 {
			size = min(size, sec.VirtualSize) // the rest is padding
		}
		if holdsFatbins(sec.Name) {
			sections = append(sections, section{sec.Name, uint64(sec.Offset), uint64(size)})
		}
	}
	s.sections(r, sections)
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
	var sections []section
	for i := range uint64(h.Sections) {
		header, _ := readHeader[pe.SectionHeader32](r.from(headerSize + i*sectionSize))
		sec := section{string(header.Name[:]), uint64(header.PointerToRawData), uint64(header.SizeOfRawData)}
		// A long name stands in another table. What the section starts with says as much as the name would.
		if holdsFatbins(sec.name) || strings.HasPrefix(sec.name, "/") && startsFatbin(r.part(sec.offset, sec.size)) {
			sections = append(sections, sec)
		}
	}
	s.sections(r, sections)
}

// sections reads the fatbins in those sections of the object file r, and leaves what is between them for the search.
func (s *scanner) sections(r region, sections []section) {
	for _, sec := range sections {
		data, before := r.part(sec.offset, sec.size), s.faults
		s.relocatable = isRelocatable(sec.name)
		s.readFatbins(data)
		s.relocatable = false
		if uint64(data.size) < sec.size && s.faults == before {
			s.damaged("the file is truncated: its section of fatbins claims %d bytes, and %d are left", sec.size, data.size)
		}
	}

	slices.SortFunc(sections, func(a, b section) int { return cmp.Compare(a.offset, b.offset) })
	var end uint64 // of the sections so far
	for _, sec := range sections {
		if sec.offset > end {
			s.searchLater(r.part(end, sec.offset-end))
		}
		end = max(end, sec.offset+min(sec.size, uint64(r.size)))
	}
	s.searchLater(r.from(end))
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
