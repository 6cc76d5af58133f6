package input

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	archiveMagic = "!<arch>\n"
	thinMagic    = "!<thin>\n" // a thin archive holds the paths of its members, not their contents
)

// memberHeader starts a member of an archive. Its fields are text, padded with blanks.
type memberHeader struct {
	Name [16]byte
	_    [32]byte // time, owner and mode
	Size [10]byte
	End  [2]byte
}

const memberHeaderSize = 60

// readArchive reads a static library in the format of GNU ar, BSD ar or Microsoft lib.
func (s *scanner) readArchive(r region) {
	outer := s.member
	defer func() { s.member = outer }()
	thin := hasPrefix(r.head(headSize), thinMagic)
	visited := map[string]bool{}
	var longNames region

	for r = r.from(uint64(len(archiveMagic))); r.size > 0; {
		s.member = outer
		h, ok := readHeader[memberHeader](r)
		size, err := strconv.ParseUint(strings.TrimSpace(string(h.Size[:])), 10, 63)
		if !ok || err != nil || string(h.End[:]) != "`\n" {
			s.damaged("the archive's member at byte %d is truncated, or its header is damaged", r.offset)
			s.search(r)
			return
		}
		r = r.from(memberHeaderSize)
		data := r.part(0, size)
		damageBefore := s.damageCount

		switch name := strings.TrimRight(string(h.Name[:]), " "); {
		case name == "//":
			longNames = data
		case name == "/" || name == "/SYM64/": // the index of symbols
		case thin:
			s.member, _ = memberName(name, region{}, longNames)
			if !visited[s.member] { // a nested archive is listed once for each of its members
				visited[s.member] = true
				s.readThinMember()
			}
			continue
		default:
			var content region
			s.member, content = memberName(name, data, longNames)
			s.readMemberContent(content)
		}
		if uint64(data.size) < size && s.damageCount == damageBefore {
			s.damaged("the archive is truncated: a member claims %d bytes, and %d are left", size, data.size)
		}
		r = r.from(size + size%2)
	}
}

// memberName returns a member's full name and its content. A long name does not fit the header. GNU ar then writes
// "/N", where N is an offset into the table of long names. BSD ar writes "#1/N", where N is the length of a name that
// precedes the content.
func memberName(short string, data, longNames region) (string, region) {
	if digits, ok := strings.CutPrefix(short, "#1/"); ok {
		length, _ := strconv.ParseUint(digits, 10, 63)
		return string(bytes.TrimRight(data.part(0, length).head(maxNameLength), "\x00")), data.from(length)
	}
	name := short
	if reference, ok := strings.CutPrefix(short, "/"); ok {
		digits, _, _ := strings.Cut(reference, ":")
		offset, _ := strconv.ParseUint(digits, 10, 63)
		long := longNames.from(offset).head(maxNameLength)
		if end := bytes.IndexAny(long, "\n\x00"); end >= 0 {
			name = string(long[:end])
		}
	}
	return strings.TrimSuffix(name, "/"), data
}

// readThinMember reads a member of a thin archive from the file that s.member names.
func (s *scanner) readThinMember() {
	if s.Path == "" || s.depth > 1 {
		s.damaged("the member of a thin archive can be found only when the archive is given by its path")
		return
	}
	path := s.member
	if !filepath.IsAbs(path) {
		path = filepath.Dir(s.Path) + string(filepath.Separator) + path // Join would resolve ".." wrongly after a link
	}
	file, size, err := openRegular(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	if err != nil {
		s.damaged("the thin archive's member cannot be read: %v", err)
		return
	}
	defer file.Close()
	s.readMemberContent(region{file: file, size: size, path: path})
}

// openRegular opens a file unless it is a pipe or a device, since opening one of those could block forever.
func openRegular(path string) (file *os.File, size int64, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("it is not a regular file")
	}
	file, err = os.Open(path)
	return file, info.Size(), err
}

// readMemberContent reads one member. A member of an unknown format may still hold a fatbin, so it is searched later.
func (s *scanner) readMemberContent(r region) {
	if !s.readBinary(r, r.head(headSize)) {
		s.searchLater(r)
	}
}
