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

// section is a section of an object file that holds fatbins.
type section struct {
	name         string
	offset, size uint64
}

// holdsFatbins reports whether nvcc puts fatbins in a section with this name. Windows truncates the names to eight
// bytes.
func holdsFatbins(name string) bool {
	return name == ".nv_fatbin" || name == ".nv_fatb" || isRelocatable(name)
}

func isRelocatable(name string) bool { return name == "__nv_relfatbin" || name == "__nv_rel" }

// readELF reads a program, a shared library, an object file or a cubin.
func (s *scanner) readELF(r region) {
	if code, err := cubin.Open(r.reader(), r.size); err == nil {
		// A cubin file counts as a fatbin with one image.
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
	s.readSections(r, sections)
}

// isCOFF recognises a Windows program, DLL or object file. An object file has no magic number, so it is recognised by
// its machine type and by the lack of an optional header.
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

func (s *scanner) readCOFF(r region) {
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
	s.readSections(r, sections)
}

// bigObjectHeader is the header of an object file from MSVC's /bigobj option, which package pe cannot read.
type bigObjectHeader struct {
	_        [44]byte
	Sections uint32
	_        [8]byte
}

func isBigObject(head []byte) bool {
	const classAt, class = 12, "\xc7\xa1\xba\xd1\xee\xba\xa9\x4b\xaf\x20\xfa\xf6\x6a\xa4\xdc\xb8"
	return hasPrefix(head, "\x00\x00\xff\xff") && len(head) > classAt && hasPrefix(head[classAt:], class)
}

func (s *scanner) readBigObject(r region) {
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
		// A name such as "/4" refers to the string table. Looking for a fatbin's header is simpler than reading that
		// table.
		if holdsFatbins(sec.name) || strings.HasPrefix(sec.name, "/") && startsFatbin(r.part(sec.offset, sec.size)) {
			sections = append(sections, sec)
		}
	}
	s.readSections(r, sections)
}

// readSections reads the fatbins in the given sections of the object file r. The rest of the file is searched later.
func (s *scanner) readSections(r region, sections []section) {
	for _, sec := range sections {
		data := r.part(sec.offset, sec.size)
		damageBefore := s.damageCount
		s.relocatable = isRelocatable(sec.name)
		s.readFatbins(data)
		s.relocatable = false
		if uint64(data.size) < sec.size && s.damageCount == damageBefore {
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

// damagedObject reports an object file whose section table is unreadable, and recovers the fatbins that a search finds.
func (s *scanner) damagedObject(r region, kind string, err error) {
	damageBefore := s.damageCount
	s.search(r)
	switch {
	case s.damageCount > damageBefore: // the search has already reported the damage
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		s.damaged("the %s file is truncated", kind)
	default:
		s.damaged("the %s file is damaged: %v", kind, err)
	}
}
