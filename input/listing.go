package input

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ptxpeg/ptxpeg/isa"
)

// A listing from cuobjdump has a block for each entry of a fatbin, and a line for each member of an archive:
//
//	member libk.a:k.o:
//
//	Fatbin ptx code:
//	================
//	arch = sm_80
//	identifier = k.cu
//
//	.version 9.2
const (
	blockStart  = "Fatbin "
	memberStart = "member "
)

const blanks = " \t\r\n"

// isListing reports whether head starts a listing. Other lines may come before the first block, such as a shell prompt
// or a warning, but a line that looks like PTX or C++ may not.
func isListing(head []byte) bool {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), head)
	for line := range strings.Lines(string(text)) {
		line = strings.Trim(line, blanks)
		if endsBlock(line) {
			return true
		}
		if line != "" && strings.ContainsAny(line[:1], "./#") {
			break
		}
	}
	return false
}

// endsBlock reports whether a line starts another block or member. No line of PTX looks like that.
func endsBlock(line string) bool {
	if strings.HasPrefix(line, blockStart) {
		return strings.HasSuffix(line, " code:")
	}
	if !strings.HasPrefix(line, memberStart) {
		return false
	}
	// The colons tell "member libk.a:k.o:" from a label, and from a modifier such as .shared::cta.
	return strings.HasSuffix(line, ":") && strings.Count(line, ":") > 1 && !strings.Contains(line, "::")
}

// block is the part of a listing that is being read.
type block struct {
	kind   string // such as "ptx" or "elf"; empty between blocks
	target isa.Target
	source string
	textAt int64 // the offset of the module's text; 0 until the block's header has ended
}

func (s *scanner) readListing(r region, head []byte) {
	s.hasFatbin = true
	if head[0] >= utf8.RuneSelf { // a byte order mark, as when PowerShell saved it
		var err error
		r, err = randomAccess(s.Name, transform.NewReader(r.reader(), unicode.BOMOverride(transform.Nop)))
		if err != nil {
			s.fail(err)
			return
		}
	}

	var current block
	var offset int64
	for lines := bufio.NewReaderSize(r.reader(), 64<<10); offset < r.size; {
		line, size, err := nextLine(lines, current.textAt == 0)
		if err != nil {
			s.fail(err)
			return
		}
		switch {
		case endsBlock(line):
			s.endBlock(current, r, offset)
			current = s.startBlock(line)
		case current.textAt == 0:
			current.readHeader(line, offset)
		}
		offset += size
	}
	s.endBlock(current, r, offset)
}

// nextLine returns the next line without trailing blanks, and the number of bytes that it consumed. To avoid copying
// every line of PTX, it returns "." for a line that is not needed and cannot end a block. It does the same for a line
// that is longer than the buffer.
func nextLine(lines *bufio.Reader, needed bool) (line string, size int64, err error) {
	line = "."
	text, err := lines.ReadSlice('\n')
	if err != bufio.ErrBufferFull && (needed || hasPrefix(text, blockStart) || hasPrefix(text, memberStart)) {
		line = strings.TrimRight(string(text), blanks)
	}
	for size = int64(len(text)); err == bufio.ErrBufferFull; size += int64(len(text)) {
		text, err = lines.ReadSlice('\n')
	}
	if errors.Is(err, io.EOF) && size > 0 {
		err = nil
	}
	return line, size, err
}

func (s *scanner) startBlock(line string) block {
	if kind, ok := strings.CutPrefix(line, blockStart); ok {
		return block{kind: strings.TrimSuffix(kind, " code:")}
	}
	path := strings.TrimSuffix(line, ":")
	s.member = path[strings.LastIndexByte(path, ':')+1:]
	return block{}
}

// readHeader reads a line of a block's header, or notes that the header has ended at this offset.
func (b *block) readHeader(line string, offset int64) {
	switch key, value, _ := strings.Cut(line, " = "); {
	case line == "" || line[0] != '=' && (line[0] < 'a' || line[0] > 'z'): // header lines start in lower case, and PTX never does
		b.textAt = offset
	case key == "arch":
		b.target, _ = isa.ParseTarget(value)
	case key == "identifier":
		b.source = value
	}
}

func (s *scanner) endBlock(b block, listing region, end int64) {
	switch b.kind {
	case "ptx", "relocatable ptx":
		text := listing.part(uint64(b.textAt), uint64(end-b.textAt))
		m := &Module{Target: b.target, Source: b.source, Size: text.size, payload: payload{stored: text, size: text.size}}
		s.add(m)
		if b.textAt == 0 {
			m.Size = 0
			m.payload.err = newError(m.Name, CodeDamaged, "the listing has only the module's header")
		}
	case "elf":
		s.listed = append(s.listed, &Image{Kind: MachineCode, Target: b.target})
	case "nvvm":
		s.listed = append(s.listed, &Image{Kind: LTOIR, Target: b.target})
	}
}
