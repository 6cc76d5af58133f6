package input

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var littleEndian = binary.LittleEndian

// maxDepth is how far archives and fatbins may nest.
const maxDepth = 8

// scanner finds the modules of one file.
type scanner struct {
	name, path string
	member     string // of an archive, while that is being read
	depth      int

	found   []finding
	modules int
	faults  int // so that one piece of damage is reported once, by the innermost reader that meets it

	// What else the file holds, to tell those who expected PTX.
	hasFatbin   bool
	machineCode map[isa.Target]bool
	hasLTO      bool
}

// finding is a module or an error.
type finding struct {
	module *Module
	err    error
}

func (s *scanner) deliver(yield func(*Module, error) bool) bool {
	for _, f := range s.found {
		if !yield(f.module, f.err) {
			return false
		}
	}
	return true
}

// headSize is enough of a file to tell what it is.
const headSize = 512

// file reads a whole input.
func (s *scanner) file(whole region) {
	head := whole.head(headSize)
	switch {
	case s.binary(whole, head):
		if len(s.found) == 0 { // look everywhere before saying that there is no PTX
			s.search(whole)
		}
	case isListing(head):
		s.listing(whole, head)
	default:
		s.found = append(s.found, finding{module: &Module{Name: s.name, Path: s.path, Size: whole.size, stored: whole}})
	}
	if len(s.found) == 0 {
		s.fail(fault(s.name, CodeNoPTX, "the file holds %s", s.contents()))
	}
}

// readerOf returns what reads a binary that starts with head, or nil if that is of no kind that can hold a fatbin.
func readerOf(head []byte) func(*scanner, region) {
	switch {
	case hasPrefix(head, fatbinMagic):
		return (*scanner).fatbins
	case hasPrefix(head, oldFatbinMagic):
		return (*scanner).oldFatbin
	case hasPrefix(head, elf.ELFMAG):
		return (*scanner).elf
	case hasPrefix(head, archiveMagic), hasPrefix(head, thinMagic):
		return (*scanner).archive
	case isBigObject(head):
		return (*scanner).bigObject
	case isCOFF(head):
		return (*scanner).coff
	}
	return nil
}

// binary reads r, which starts with head, and reports whether it knows its kind.
func (s *scanner) binary(r region, head []byte) bool {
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
	m.Number, m.Path, m.Member = s.modules, s.path, s.member
	m.Name = fmt.Sprintf("%s#%d", s.name, m.Number)
	s.found = append(s.found, finding{module: m})
}

func (s *scanner) fail(err error) { s.found = append(s.found, finding{err: err}) }

func (s *scanner) damaged(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if s.member != "" {
		message = fmt.Sprintf("in %s, %s", phrase.Code(s.member), message)
	}
	s.faults++
	s.fail(fault(s.name, CodeDamaged, "%s", message))
}

func (s *scanner) sawMachineCode(target isa.Target) {
	if s.machineCode == nil {
		s.machineCode = map[isa.Target]bool{}
	}
	s.machineCode[target] = true
}

// contents describes a file without PTX.
func (s *scanner) contents() string {
	var targets, kinds []string
	byAge := func(a, b isa.Target) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.Suffix, b.Suffix))
	}
	for _, target := range slices.SortedFunc(maps.Keys(s.machineCode), byAge) {
		targets = append(targets, target.String())
	}
	if targets != nil {
		kinds = append(kinds, "machine code for "+phrase.And(targets))
	}
	if s.hasLTO {
		kinds = append(kinds, "LTO IR")
	}
	switch {
	case kinds != nil:
		slices.Reverse(kinds) // the list of targets reads best at the end
		return phrase.And(kinds) + ", and no PTX"
	case s.hasFatbin:
		return "a fatbin with no PTX in it"
	}
	return "no fatbin, and so no PTX"
}
