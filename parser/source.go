package parser

import (
	"bufio"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ptxpeg/ptxpeg/ast"
)

// MaxSize is the size in bytes of the largest text that is parsed.
const MaxSize = 512 << 20

const tooLarge = "the file is larger than the limit of 512 MiB"

// read returns the text of r as the grammar expects it or, in refusal, why it cannot be PTX.
func read(name string, r io.Reader, module bool) (source *ast.Source, refusal string, err error) {
	source = &ast.Source{Name: name}
	size := sizeOf(r)
	if size > MaxSize {
		return source, tooLarge, nil
	}
	var text strings.Builder
	text.Grow(int(size))
	buffered := bufio.NewReaderSize(io.LimitReader(r, MaxSize+1), int(min(size+1, 64<<10)))
	decoder := transform.NewWriter(&text, unicode.BOMOverride(transform.Nop))
	n, err := buffered.WriteTo(decoder)
	if err != nil {
		return nil, "", err
	}
	if err := decoder.Close(); err != nil {
		return nil, "", err
	}
	if n > MaxSize {
		return source, tooLarge, nil
	}

	// A buffer saved from NVRTC ends in NUL bytes.
	clean := strings.TrimRight(text.String(), "\x00")
	if refusal := refuse(clean, module); refusal != "" {
		return source, refusal, nil
	}
	source.Text = unifyLineEnds(clean)
	return source, "", nil
}

// unifyLineEnds takes a lone CR for a line end only in a file whose lines mostly end so. To ptxas it is a blank,
// which does not end a comment.
func unifyLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if strings.Count(text, "\r") > strings.Count(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.ReplaceAll(text, "\r", " ")
}

// sizeOf returns how much r holds, if it can tell, so that the text is allocated once.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len())
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 64 << 10
}

func refuse(text string, module bool) string {
	switch {
	case strings.HasPrefix(text, "\x7fELF"):
		return "this is an ELF file, such as a cubin or a program, not PTX text; `cuobjdump -xptx all` extracts any PTX that it holds"
	case strings.HasPrefix(text, "\x50\xed\x55\xba"):
		return "this is a fatbin, not PTX text; `cuobjdump -xptx all` extracts any PTX that it holds"
	case strings.Contains(text, "\x00"):
		return "the file has NUL bytes, so it is binary, or UTF-16 without a byte order mark; save it as UTF-8"
	case module && strings.TrimSpace(text) == "":
		return "the file is empty; a PTX module starts with `.version` and `.target`"
	}
	return ""
}
