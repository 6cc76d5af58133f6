// Package terminal adapts output to where it goes. For a terminal it adds colour and escapes control bytes, and for a
// file or a pipe it changes nothing.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Screen describes an output. The zero Screen is a file or a pipe.
type Screen struct {
	Terminal bool // it is a terminal, which would interpret control bytes
	Cursor   bool // it can redraw a line
	Colour   bool
}

// Of describes file. It follows the conventions of NO_COLOR and TERM=dumb.
func Of(file *os.File) Screen {
	if !term.IsTerminal(int(file.Fd())) {
		return Screen{}
	}
	capable := os.Getenv("TERM") != "dumb"
	return Screen{Terminal: true, Cursor: capable, Colour: capable && os.Getenv("NO_COLOR") == ""}
}

// Style is a colour or a weight.
type Style string

// The styles.
const (
	Plain   Style = ""
	Bold    Style = "1"
	Faint   Style = "2"
	Red     Style = "31"
	Green   Style = "32"
	Magenta Style = "35"
	Cyan    Style = "36"
)

// Paint returns text in a style, if the screen has colour. The text must be escaped already.
func (s Screen) Paint(style Style, text string) string {
	if !s.Colour || style == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Code returns PTX text as it should be written. A file or a pipe gets it unchanged, since an assembler or patch may
// read it. For a terminal, all control characters except tabs and newlines are escaped.
func (s Screen) Code(text string) string {
	if !s.Terminal {
		return text
	}
	return phrase.EscapeCode(text)
}

// CodeWriter returns a writer that passes text on to w as [Screen.Code].
func (s Screen) CodeWriter(w io.Writer) io.Writer {
	if !s.Terminal {
		return w
	}
	return &codeWriter{out: w}
}

type codeWriter struct {
	out     io.Writer
	partial string // an incomplete UTF-8 sequence at the end of the last write
}

func (w *codeWriter) Write(p []byte) (int, error) {
	text := w.partial + string(p)
	end := len(text)
	for at := max(0, len(text)-utf8.UTFMax); at < end; at++ {
		if !utf8.FullRuneInString(text[at:]) {
			end = at
		}
	}
	w.partial = text[end:]
	if _, err := io.WriteString(w.out, phrase.EscapeCode(text[:end])); err != nil {
		return 0, err
	}
	return len(p), nil
}

// WriteDiff writes a unified diff, as [Screen.Code] and in colour.
func (s Screen) WriteDiff(w io.Writer, diff string) error {
	if !s.Terminal {
		_, err := io.WriteString(w, diff)
		return err
	}
	var shown strings.Builder
	for line := range strings.Lines(diff) {
		shown.WriteString(s.Paint(diffStyle(line), s.Code(strings.TrimSuffix(line, "\n"))) + "\n")
	}
	_, err := io.WriteString(w, shown.String())
	return err
}

func diffStyle(line string) Style {
	switch {
	case strings.HasPrefix(line, "--- "), strings.HasPrefix(line, "+++ "):
		return Bold
	case line[0] == '@':
		return Cyan
	case line[0] == '-':
		return Red
	case line[0] == '+':
		return Green
	}
	return Plain
}

// PatchName formats a file name for the header of a unified diff, so that patch and git find the file. Like GNU diff,
// it writes a name with spaces or special bytes as a C string.
func PatchName(name string) string {
	if phrase.Escape(name) == name && !strings.ContainsAny(name, ` "\`) {
		return name
	}
	quoted := []byte{'"'}
	for _, c := range []byte(name) {
		switch {
		case c == '"' || c == '\\':
			quoted = append(quoted, '\\', c)
		case c < ' ' || c > '~':
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + `"`
}
