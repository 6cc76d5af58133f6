package input

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var littleEndian = binary.LittleEndian

// maxDepth is how far archives and fatbins may nest.
const maxDepth = 8

// scanner finds the modules and the fatbins of one file.
//
// It reads the sections in which nvcc puts fatbins first, and searches the rest of the file afterwards. So the modules
// that cuobjdump finds have the lowest numbers.
type scanner struct {
	*File
	member      string // the archive member that is being read, if any
	relocatable bool   // the section that is being read is for relocatable code
	depth       int

	modules    int          // how many have been numbered
	unsearched []unsearched // the regions that searchTheRest will look through
	listed     []*Image     // the blocks of a listing that are not PTX; a listing does not include their bytes
}

// unsearched is a region of a file that may have a fatbin among other data.
type unsearched struct {
	region
	member string
}

// headSize is the number of bytes that are read to recognise a file's format.
const headSize = 512

// scan recognises the format of an input, and finds its modules and fatbins.
func scan(name, path string, whole region) *File {
	s := scanner{File: &File{Name: name, Path: path}}
	head := whole.head(headSize)
	foreign := foreignFormat(head)
	switch {
	case s.readBinary(whole, head):
		s.searchTheRest()
	case foreign != "":
		s.fail(newError(name, code.NotPTX, "%s", foreign))
	case isListing(head):
		s.readListing(whole, head)
	default:
		text := payload{name: name, stored: whole, size: whole.size, isTextFile: true}
		s.results = append(s.results, result{module: &Module{Name: name, Path: path, Size: whole.size, payload: text}})
	}
	if len(s.results) == 0 {
		s.lacksPTX = true
		s.fail(newError(name, CodeNoPTX, "the file holds %s", s.contents()))
	}
	return s.File
}

func (s *scanner) searchLater(r region) {
	if r.size >= fatbinHeaderSize+entryHeaderSize {
		s.unsearched = append(s.unsearched, unsearched{r, s.member})
	}
}

func (s *scanner) searchTheRest() {
	for i := 0; i < len(s.unsearched); i++ {
		rest, _, done, err := s.unsearched[i].reopen() // the member of a thin archive has been closed
		if err != nil {
			s.fail(err)
			continue
		}
		s.member = s.unsearched[i].member
		s.search(rest)
		done()
	}
}

// readerOf returns the method that reads a binary starting with head, or nil if that format cannot hold a fatbin.
func readerOf(head []byte) func(*scanner, region) {
	switch {
	case hasPrefix(head, fatbinMagic):
		return (*scanner).readFatbins
	case hasPrefix(head, oldFatbinMagic):
		return (*scanner).readOldFatbin
	case hasPrefix(head, elf.ELFMAG):
		return (*scanner).readELF
	case hasPrefix(head, archiveMagic), hasPrefix(head, thinMagic):
		return (*scanner).readArchive
	case isBitcode(head):
		return (*scanner).readBitcode
	case isBigObject(head):
		return (*scanner).readBigObject
	case isCOFF(head):
		return (*scanner).readCOFF
	}
	return nil
}

// readBinary reads r, which starts with head. It returns false, and does nothing, if r is not in a known binary format.
func (s *scanner) readBinary(r region, head []byte) bool {
	read := readerOf(head)
	if read == nil {
		return false
	}
	if s.depth == maxDepth {
		s.damaged("archives and fatbins are nested deeper than the limit of %d", maxDepth)
		return true
	}
	s.depth++
	read(s, r)
	s.depth--
	return true
}

func hasPrefix(data []byte, prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }

// add numbers and names a module of a binary or a listing.
func (s *scanner) add(m *Module) {
	s.modules++
	m.Number, m.Path, m.Member = s.modules, s.Path, s.member
	m.Name = fmt.Sprintf("%s#%d", s.Name, m.Number)
	m.payload.name = m.Name
	s.results = append(s.results, result{module: m})
}

func (s *scanner) fail(err error) { s.results = append(s.results, result{err: err}) }

func (s *scanner) damaged(format string, args ...any) {
	s.damageCount++
	s.report(CodeDamaged, fmt.Sprintf(format, args...))
}

// report records an error in the file, and names the archive member that it is in.
func (s *scanner) report(code diag.Code, message string) {
	if s.member != "" {
		message = fmt.Sprintf("in %s, %s", phrase.Code(s.member), message)
	}
	s.fail(newError(s.Name, code, "%s", message))
}

// contents describes a file without PTX.
func (s *scanner) contents() string {
	images := s.listed
	for _, fatbin := range s.fatbins {
		images = append(images, fatbin.Images...)
	}
	switch {
	case len(images) > 0:
		return Describe(images) + ", and no PTX"
	case s.hasFatbin:
		return "a fatbin with no PTX in it"
	}
	return "no fatbin, and so no PTX"
}

// Describe summarises images for a message, such as "LTO IR and machine code for sm_80 and sm_90".
func Describe(images []*Image) string {
	var kinds []string
	var targets []isa.Target
	for _, image := range images {
		if image.Kind == MachineCode {
			targets = append(targets, image.Target)
		} else if !slices.Contains(kinds, string(image.Kind)) {
			kinds = append(kinds, string(image.Kind))
		}
	}
	if targets != nil {
		kinds = append(kinds, "machine code for "+phrase.And(isa.TargetNames(targets)))
	}
	return phrase.And(kinds)
}
