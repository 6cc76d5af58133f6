package ast

import (
	"encoding/binary"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"
)

// Source is the text that a tree was parsed from.
type Source struct {
	Name string
	Text string // decoded, with "\n" as the line end

	Saved  string     // the bytes of the file; for most files, the same string as Text
	Format FileFormat // how they differ from Text

	index      sync.Once
	lineStarts []Pos

	savedIndex  sync.Once
	savedStarts []int // where each line starts in Saved
	strayCRs    bool  // Text has blanks that were saved as carriage returns
}

// FileFormat is how a text was saved. The zero value is plain UTF-8 or Latin-1.
type FileFormat struct {
	Encoding     Encoding
	BOM          bool   // a byte order mark comes first, as it always does in UTF-16
	TrailingNULs int    // the number of NUL bytes at the end; a buffer saved from NVRTC has one
	LineEnd      string // how the first line ends: "\n", "\r\n" or "\r", or "" if there is only one line
}

// Encoding is how characters are saved as bytes.
type Encoding int

// The encodings.
const (
	UTF8 Encoding = iota // or Latin-1, whose bytes are kept as they are
	UTF16LE
	UTF16BE
)

// NewSource decodes the bytes of a file, which must be smaller than 2 GiB. It does not copy a file that needs no
// decoding.
//
// A lone carriage return ends a line only in a file that has no line feed before its last line. In any other file it is
// white space, as it is to ptxas, and Text has a space for it.
func NewSource(name, saved string) *Source {
	s := &Source{Name: name, Saved: saved}
	s.Format.Encoding, s.Format.BOM = encodingOf(saved)
	decoded := s.Format.Encoding.decode(saved[s.bomSize():])
	s.Text = strings.TrimRight(decoded, "\x00")
	s.Format.TrailingNULs = len(decoded) - len(s.Text)

	if strings.Contains(s.Text, "\r") {
		s.Text = strings.ReplaceAll(s.Text, "\r\n", "\n")
		if strings.Contains(strings.TrimRight(s.Text, " \t\r\n"), "\n") {
			s.strayCRs = strings.Contains(s.Text, "\r")
			s.Text = strings.ReplaceAll(s.Text, "\r", " ")
		} else {
			s.Text = strings.ReplaceAll(s.Text, "\r", "\n")
		}
	}
	if first, _, found := strings.Cut(s.Text, "\n"); found {
		s.Format.LineEnd = s.lineEndAt(s.bomSize() + s.Format.Encoding.size(first))
	}
	return s
}

// SavedOffset converts a position in Text, or at its end, to an index into Saved. For a line end of several bytes, it
// returns the index of the first.
func (s *Source) SavedOffset(p Pos) int {
	if s.plain() {
		return p.Offset()
	}
	at := s.Position(p)
	lineStart := p.Offset() - (at.Column - 1)
	return s.savedLineStarts()[at.Line-1] + s.Format.Encoding.size(s.Text[lineStart:p.Offset()])
}

// Encode returns the bytes to save for a text that is inserted at p: in the file's encoding, and with the
// line end that the line at p has.
func (s *Source) Encode(p Pos, text string) string {
	if s.plain() {
		return text
	}
	lineEnd := s.Format.LineEnd
	if rest := strings.IndexByte(s.Text[p.Offset():], '\n'); rest >= 0 {
		lineEnd = s.lineEndAt(s.SavedOffset(p + Pos(rest)))
	}
	if lineEnd != "" {
		text = strings.ReplaceAll(text, "\n", lineEnd)
	}
	return s.Format.Encoding.encode(text)
}

// Verbatim returns a span of Text, and restores the lone carriage returns that [NewSource] turned into spaces.
func (s *Source) Verbatim(span Span) string {
	text := s.Text[span.From.Offset():span.To.Offset()]
	if !s.strayCRs || !strings.Contains(text, " ") {
		return text
	}
	saved := s.Saved[s.SavedOffset(span.From):s.SavedOffset(span.To)]
	return strings.ReplaceAll(s.Format.Encoding.decode(saved), "\r\n", "\n")
}

// plain reports whether Text and Saved have the same offsets, and lines end in "\n".
func (s *Source) plain() bool {
	return s.Saved == "" || !s.Format.BOM && s.Format.LineEnd != "\r" && len(s.Saved) == len(s.Text)+s.Format.TrailingNULs
}

func (s *Source) bomSize() int {
	if !s.Format.BOM {
		return 0
	}
	return s.Format.Encoding.size("\ufeff")
}

// lineEndAt returns the line end that starts at an index into Saved.
func (s *Source) lineEndAt(offset int) string {
	for _, end := range [...]string{"\r\n", "\r"} {
		if strings.HasPrefix(s.Saved[offset:], s.Format.Encoding.encode(end)) {
			return end
		}
	}
	return "\n"
}

func (s *Source) savedLineStarts() []int {
	s.savedIndex.Do(func() {
		offset := s.bomSize()
		for line := range strings.SplitSeq(s.Text, "\n") {
			s.savedStarts = append(s.savedStarts, offset)
			offset = min(offset+s.Format.Encoding.size(line), len(s.Saved))
			offset += s.Format.Encoding.size(s.lineEndAt(offset))
		}
	})
	return s.savedStarts
}

func encodingOf(saved string) (e Encoding, bom bool) {
	switch {
	case strings.HasPrefix(saved, "\xff\xfe"):
		return UTF16LE, true
	case strings.HasPrefix(saved, "\xfe\xff"):
		return UTF16BE, true
	}
	return UTF8, strings.HasPrefix(saved, "\ufeff")
}

// decode converts saved to UTF-8. An unpaired surrogate becomes U+FFFD, and an odd byte at the end is dropped.
func (e Encoding) decode(saved string) string {
	if e == UTF8 {
		return saved
	}
	unit := func(i int) rune {
		if e == UTF16BE {
			return rune(saved[i])<<8 | rune(saved[i+1])
		}
		return rune(saved[i+1])<<8 | rune(saved[i])
	}
	var text strings.Builder
	text.Grow(len(saved) / 2)
	for i := 0; i+2 <= len(saved); i += 2 {
		r := unit(i)
		if utf16.IsSurrogate(r) && i+4 <= len(saved) {
			r = utf16.DecodeRune(r, unit(i+2))
			if r != utf8.RuneError {
				i += 2
			}
		}
		text.WriteRune(r)
	}
	return text.String()
}

func (e Encoding) encode(text string) string {
	if e == UTF8 {
		return text
	}
	var order binary.AppendByteOrder = binary.LittleEndian
	if e == UTF16BE {
		order = binary.BigEndian
	}
	var saved []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		saved = order.AppendUint16(saved, unit)
	}
	return string(saved)
}

// size returns len(e.encode(text)).
func (e Encoding) size(text string) int {
	if e == UTF8 {
		return len(text)
	}
	size := 0
	for _, r := range text {
		size += 2 * utf16.RuneLen(r)
	}
	return size
}
