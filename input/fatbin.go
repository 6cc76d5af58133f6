package input

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/ptxpeg/ptxpeg/isa"
)

const (
	fatbinMagic    = "\x50\xed\x55\xba"
	oldFatbinMagic = "\x01\x5a\xe5\x1e"

	// These are the first bytes of a fatbin and of a PTX entry. The reader searches for them to recover after damage.
	fatbinStart = fatbinMagic + "\x01\x00\x10\x00"
	entryStart  = "\x01\x00\x01\x01"
)

// fatbinHeader starts a fatbin. It is followed by one entry for each module or image.
type fatbinHeader struct {
	Magic               uint32
	Version, HeaderSize uint16
	Size                uint64 // of the entries
}

// entryHeader starts an entry. Its payload begins HeaderSize bytes from its start.
type entryHeader struct {
	Kind, _              uint16
	HeaderSize           uint32
	PaddedSize           uint64
	PackedSize           uint32 // exact; 0 if the payload is not compressed
	_                    uint32
	_, _                 uint16 // the PTX version
	Target               uint32
	SourceAt, SourceSize uint32 // where the source file's name is, counted from the entry's start
	Flags                uint64
	_                    uint64
	UnpackedSize         uint64 // 0 if the payload is not compressed
}

const (
	fatbinHeaderSize = 16
	entryHeaderSize  = 64
	maxNameLength    = 4096
)

// The kinds of entry.
const (
	kindPTX            = 1
	kindCubin          = 2
	kindLTO            = 8
	kindRelocatablePTX = 0x40 // from nvcc --relocatable-ptx
)

// The flags of an entry.
const (
	flagLZ4          = 0x2000
	flagZstd         = 0x8000
	flagObfuscated   = 0x10000
	flagArchitecture = 0x100000 // the target ends in "a"
	flagFamily       = 0x200000 // the target ends in "f"
)

func readHeader[H any](r region) (header H, ok bool) {
	err := binary.Read(r.reader(), littleEndian, &header)
	return header, err == nil
}

func readFatbinHeader(r region) (fatbinHeader, bool) {
	h, ok := readHeader[fatbinHeader](r)
	return h, ok && h.Magic == littleEndian.Uint32([]byte(fatbinMagic)) && h.Version == 1 && h.HeaderSize >= fatbinHeaderSize
}

// startsFatbin reports whether r starts with a fatbin. It also checks the first entry, because the magic number alone
// can occur elsewhere, such as in code that reads fatbins.
func startsFatbin(r region) bool {
	h, ok := readFatbinHeader(r)
	entry, whole := readHeader[entryHeader](r.from(fatbinHeaderSize))
	return ok && whole && entry.fits(h.Size)
}

// fits reports whether the entry is no larger than room.
func (h entryHeader) fits(room uint64) bool {
	size := uint64(h.HeaderSize)
	return size >= entryHeaderSize && size <= room && h.PaddedSize <= room-size
}

func (h entryHeader) target() isa.Target {
	target := isa.Target{Number: uint16(h.Target)}
	switch {
	case h.Flags&flagArchitecture != 0:
		target.Suffix = 'a'
	case h.Flags&flagFamily != 0:
		target.Suffix = 'f'
	}
	return target
}

// readFatbins reads a file or a section that consists of fatbins, which may be padded with zeros.
func (s *scanner) readFatbins(r region) {
	s.hasFatbin = true
	for r = skipZeros(r); r.size > 0; r = skipZeros(r) {
		r = s.readFatbin(r)
	}
}

// search reads the fatbins at any offset in r. A program may keep one in an array, or may have no section table.
func (s *scanner) search(r region) {
	for r = r.find(fatbinStart, startsFatbin); r.size > 0; r = r.find(fatbinStart, startsFatbin) {
		s.hasFatbin = true
		r = s.readFatbin(r)
	}
}

func (s *scanner) readOldFatbin(region) {
	s.hasFatbin = true
	s.fail(newError(s.Name, CodeNoPTX, "the file has a fatbin in the format of early CUDA toolkits, which cannot be read"))
}

func skipZeros(r region) region {
	for {
		head := r.head(256)
		zeros := len(head) - len(bytes.TrimLeft(head, "\x00"))
		if zeros == 0 {
			return r
		}
		r = r.from(uint64(zeros))
	}
}

// readFatbin reads the fatbin at the start of r, and returns what follows it.
func (s *scanner) readFatbin(r region) region {
	h, ok := readFatbinHeader(r)
	if !ok {
		s.damaged("the fatbin at byte %d has a damaged header", r.offset)
		return r.from(1).find(fatbinStart, startsFatbin)
	}
	fatbin := s.addFatbin(r)
	body := r.from(uint64(h.HeaderSize))
	if h.Size <= uint64(body.size) {
		s.readEntries(fatbin, body.part(0, h.Size))
		return body.from(h.Size)
	}

	// Either the file is truncated or the size is wrong. Read entries up to the next fatbin, if there is one.
	next := body.find(fatbinStart, startsFatbin)
	damageBefore := s.damageCount
	s.readEntries(fatbin, body.part(0, uint64(next.offset-body.offset)))
	if s.damageCount == damageBefore {
		s.damaged("the fatbin at byte %d is truncated: it claims %d bytes, and %d are left", r.offset, h.Size, body.size)
	}
	return next
}

// addFatbin records a fatbin that starts where r does.
func (s *scanner) addFatbin(r region) *Fatbin {
	fatbin := &Fatbin{Member: s.member, Offset: r.offset, Relocatable: s.relocatable}
	s.fatbins = append(s.fatbins, fatbin)
	return fatbin
}

// readEntries reads the entries of one fatbin.
func (s *scanner) readEntries(fatbin *Fatbin, r region) {
	for r.size > 0 {
		h, ok := readHeader[entryHeader](r)
		if ok && h.fits(uint64(r.size)) {
			s.readEntry(fatbin, h, r)
			r = r.from(uint64(h.HeaderSize) + h.PaddedSize)
			continue
		}
		if skipZeros(r).size == 0 {
			break
		}
		if h.Kind == kindPTX || h.Kind == kindRelocatablePTX {
			// The damaged module still gets a number, so that the numbers of the later modules do not shift.
			m := &Module{Target: h.target(), Fatbin: fatbin}
			s.add(m)
			s.damageCount++
			fatbin.Modules = append(fatbin.Modules, m)
			m.payload.err = newError(m.Name, CodeDamaged, "the module at byte %d is truncated, or its header is damaged", r.offset)
		} else {
			s.damaged("the fatbin's entry at byte %d is truncated, or its header is damaged", r.offset)
		}
		r = r.from(1).find(entryStart, startsEntry)
	}
}

func startsEntry(r region) bool {
	h, ok := readHeader[entryHeader](r)
	return ok && h.fits(uint64(r.size)) && h.Target > 0 && h.Target <= math.MaxUint16
}

// readEntry reads the entry at the start of r.
func (s *scanner) readEntry(fatbin *Fatbin, h entryHeader, r region) {
	stored := r.part(uint64(h.HeaderSize), h.PaddedSize)
	image := &Image{Kind: OtherCode, Target: h.target(), payload: payload{name: s.Name, stored: stored, size: stored.size}}
	switch h.Kind {
	case kindPTX, kindRelocatablePTX:
		source := r.part(0, uint64(h.HeaderSize)).part(uint64(h.SourceAt), uint64(h.SourceSize)).head(maxNameLength)
		m := &Module{Target: h.target(), Source: string(bytes.TrimRight(source, "\x00")), Fatbin: fatbin}
		s.add(m)
		m.payload = h.payload(m.Name, "module", stored)
		m.Size = m.payload.size
		if h.Flags&flagObfuscated == 0 {
			fatbin.Modules = append(fatbin.Modules, m)
			return
		}
		image.Kind = ObfuscatedPTX
	case kindCubin:
		image.Kind = MachineCode
		if h.Flags&flagObfuscated == 0 {
			image.payload = h.payload(s.Name, "image", stored)
		}
	case kindLTO:
		image.Kind = LTOIR
	default:
		if head := stored.head(fatbinHeaderSize); hasPrefix(head, fatbinMagic) {
			s.readBinary(stored, head)
			return
		}
	}
	fatbin.Images = append(fatbin.Images, image)
}

// payload describes how to read and decompress the entry's data. The name and the noun ("module" or "image") are used
// in error messages.
func (h entryHeader) payload(name, noun string, stored region) payload {
	p := payload{name: name, stored: stored, size: stored.size}
	switch {
	case h.Flags&flagObfuscated != 0:
		p.err = newError(name, CodeNoPTX, "the %s is obfuscated, and only NVIDIA's driver can read it", noun)
	case h.Flags&flagZstd != 0:
		p.decompress = decompressZstd
	case h.Flags&flagLZ4 != 0:
		p.decompress = decompressLZ4
	case h.PackedSize != 0:
		p.err = newError(name, CodeNoPTX, "the %s is compressed in an unknown way (its flags are %#x)", noun, h.Flags)
	}
	if p.decompress == nil {
		return p
	}
	p.size = int64(min(h.UnpackedSize, math.MaxInt64))
	p.stored = stored.part(0, uint64(h.PackedSize))
	if p.stored.size < int64(h.PackedSize) {
		p.err = newError(name, CodeDamaged, "the %s's header is damaged: it claims %d compressed bytes, and has room for %d",
			noun, h.PackedSize, stored.size)
	}
	return p
}
