// Package cubin reads cubins, the ELF files in which ptxas and nvlink put machine code. It finds their target, their
// functions and their data. It does not decode instructions.
//
// NVIDIA does not document the format. The layout described here comes from the output of CUDA 12.4 to 13.5.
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
	// A cubin is always little-endian, and the machine type has the same offset in 32-bit and 64-bit ELF.
	var header struct {
		_       [elf.EI_NIDENT + 2]byte
		Machine elf.Machine
	}
	if err := binary.Read(io.NewSectionReader(r, 0, size), binary.LittleEndian, &header); err != nil || header.Machine != elf.EM_CUDA {
		return nil, errors.New("it is not a cubin")
	}
	file, err := OpenObject(patchedVersion{r}, size, elf.NewFile)
	if err != nil {
		return nil, err
	}
	return &Cubin{file, r}, nil
}

// patchedVersion reads a cubin with the version field of its header replaced by the only value that package elf
// accepts. Up to CUDA 12, ptxas writes the toolkit's version in that field.
type patchedVersion struct{ io.ReaderAt }

func (r patchedVersion) ReadAt(p []byte, offset int64) (int, error) {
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
	// Package elf does not expose the header's flags, so read them directly.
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

// hasArchitectureAttribute reports whether the section .nv.compat marks the code as being for an "a" target. The
// section is a list of attributes. Each has one byte for its format, one for its name, and a 16-bit value. In the sized
// format, that value is the length of the data that follows.
func (c *Cubin) hasArchitectureAttribute() bool {
	const sizedFormat, architectureSpecific, maxSectionSize = 4, 9, 4096
	section := c.file.Section(".nv.compat")
	if section == nil {
		return false
	}
	data, _ := io.ReadAll(io.LimitReader(section.Open(), maxSectionSize))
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

// symbols returns the symbol table without its first, null entry. The result is empty if the table is damaged.
func (c *Cubin) symbols() []elf.Symbol {
	symbols, _ := c.file.Symbols()
	return symbols
}
