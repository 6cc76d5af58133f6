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

	Saved  string     // the bytes that [NewSource] decoded Text from; for most files the same string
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
	TrailingNULs int    // how many end the file, as one does a buffer saved from NVRTC
	LineEnd      string // of the first line: "\n", "\r\n" or "\r", or "" if there is none
}

// Encoding is how characters are saved as bytes.
type Encoding int

// The encodings.
const (
	UTF8 Encoding = iota // or Latin-1, whose bytes are kept as they are
	UTF16LE
	UTF16BE
)

// NewSource decodes the bytes of a file, which must be fewer than 2 GiB. It makes no copy of a plain one.
//
// A lone carriage return ends a line only if no line feed comes before the end of the text. Otherwise it is
// what it is to ptxas, a blank, and Text has a space for it.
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

// SavedOffset returns the index into Saved of the character at p, which must be a place in Text or its end.
// That of a line end is the index of its first byte.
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

// Verbatim returns a span of Text with the carriage returns that end no line put back.
func (s *Source) Verbatim(span Span) string {
	text := s.Text[span.From.Offset():span.To.Offset()]
	if !s.strayCRs || !strings.Contains(text, " ") {
		return text
	}
	saved := s.Saved[s.SavedOffset(span.From):s.SavedOffset(span.To)]
	return strings.ReplaceAll(s.Format.Encoding.decode(saved), "\r\n", "\n")
}

// plain reports whether each byte of Text was saved as one, at the same index, and the line end is "\n".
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

// decode returns saved as UTF-8. Half a surrogate pair becomes U+FFFD, and half a code unit is left out.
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
