// Package cubin reads the ELF files in which ptxas and nvlink put machine code. It finds their target, their
// functions and their data, and decodes no instruction.
//
// NVIDIA does not document the format. What is here was learnt from the output of CUDA 12.4 to 13.5.
package cubin

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// Cubin is an ELF file for a GPU.
type Cubin struct {
	file   *elf.File
	reader io.ReaderAt
}

// Open reads the headers of a cubin. The reader must stay usable while the result is.
func Open(r io.ReaderAt, size int64) (*Cubin, error) {
	// The byte order is always little-endian, and both classes of ELF have these fields at the same place.
	var header struct {
		_       [elf.EI_NIDENT + 2]byte
		Machine elf.Machine
	}
	if err := binary.Read(io.NewSectionReader(r, 0, size), binary.LittleEndian, &header); err != nil || header.Machine != elf.EM_CUDA {
		return nil, errors.New("it is not a cubin")
	}
	file, err := OpenObject(usualVersion{r}, size, elf.NewFile)
	if err != nil {
		return nil, err
	}
	return &Cubin{file, r}, nil
}

// usualVersion reads a cubin as if its header had the one version that package elf takes. Up to CUDA 12, ptxas
// writes the toolkit's version in that field.
type usualVersion struct{ io.ReaderAt }

func (r usualVersion) ReadAt(p []byte, offset int64) (int, error) {
	const versionAt = 20
	n, err := r.ReaderAt.ReadAt(p, offset)
	for i, b := range [...]byte{byte(elf.EV_CURRENT), 0, 0, 0} {
		if at := versionAt + int64(i) - offset; 0 <= at && at < int64(n) {
			p[at] = b
		}
	}
	return n, err
}

// Target returns the architecture of the machine code. A cubin for sm_100f says sm_100, and runs on the same GPUs.
func (c *Cubin) Target() isa.Target {
	// Package elf leaves out the flags of the header.
	flagsAt := int64(48)
	if c.file.Class == elf.ELFCLASS32 {
		flagsAt = 36
	}
	var word [4]byte
	_, _ = c.reader.ReadAt(word[:], flagsAt) // Open has read the whole header
	flags := c.file.ByteOrder.Uint32(word[:])

	// Version 8 of the ABI moved the number and the flag for an "a" target. CUDA 13 has an attribute for the flag.
	number, specific := flags&0xff, flags&0x800 != 0
	if c.file.ABIVersion >= 8 {
		number, specific = flags>>8&0xff, flags&0x8 != 0 || c.hasArchitectureAttribute()
	}
	target := isa.Target{Number: uint16(number)}
	if specific {
		target.Suffix = 'a'
	}
	return target
}

// hasArchitectureAttribute reads the section .nv.compat. Each attribute there has a byte for its format, a byte for
// its name, and 16 bits. Those are its value or, in one format, the size of the value that follows.
func (c *Cubin) hasArchitectureAttribute() bool {
	const sizedFormat, architectureSpecific, longestSection = 4, 9, 4096
	section := c.file.Section(".nv.compat")
	if section == nil {
		return false
	}
	data, _ := io.ReadAll(io.LimitReader(section.Open(), longestSection))
	for len(data) >= 4 {
		format, name, value := data[0], data[1], int(c.file.ByteOrder.Uint16(data[2:]))
		if name == architectureSpecific {
			return value != 0
		}
		data = data[4:]
		if format == sizedFormat {
			data = data[min(value, len(data)):]
		}
	}
	return false
}

// IsEmpty reports whether the cubin has neither code nor variables. nvcc links such a cubin into every program.
func (c *Cubin) IsEmpty() bool { return !slices.ContainsFunc(c.file.Sections, isLoaded) }

// isLoaded reports whether a section holds code or variables. From sm_90 on, a cubin may reserve some shared memory
// for the system even if it has no kernel.
func isLoaded(s *elf.Section) bool {
	return s.Flags&elf.SHF_ALLOC != 0 && s.Size > 0 && !strings.Contains(s.Name, ".nv.shared.reserved")
}

// Kernels returns the symbols of the kernels that the cubin defines.
func (c *Cubin) Kernels() (names []string) {
	const entryFlag = 0x10
	for _, symbol := range c.symbols() {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && symbol.Other&entryFlag != 0 && symbol.Section != elf.SHN_UNDEF {
			names = append(names, symbol.Name)
		}
	}
	return names
}

// symbols returns the table of symbols without its first, null entry. It is empty if the table is damaged.
func (c *Cubin) symbols() []elf.Symbol {
	symbols, _ := c.file.Symbols()
	return symbols
}
