package parser

import (
	"bytes"
	"io"
	"strings"
	"unsafe"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/alloc"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// MaxSize is the size in bytes of the largest text that is parsed.
const MaxSize = 512 << 20

// input is a decoded text. If the text cannot be parsed at all, refusal says why.
type input struct {
	source  *ast.Source
	refusal error
}

func refused(name string, kind diag.Code, why string) input {
	source := &ast.Source{Name: name}
	return input{source, errorAtStart(source, kind, why)}
}

func tooLarge(name string) input {
	return refused(name, code.TooLarge, "the file is larger than the limit of 512 MiB")
}

func errorAtStart(source *ast.Source, kind diag.Code, message string) error {
	return diag.List{{Severity: diag.Error, Code: kind, Source: source, Span: ast.Span{From: 1, To: 1}, Message: message}}
}

// refusalAs returns the reason why the text cannot be parsed as that kind of entry, or nil.
func (in input) refusalAs(entry grammar.Entry) error {
	if in.refusal == nil && entry == grammar.Module && strings.TrimSpace(in.source.Text) == "" {
		return errorAtStart(in.source, code.NotPTX, "the file is empty; a PTX module starts with `.version` and `.target`")
	}
	return in.refusal
}

func read(name string, r io.Reader) (input, error) {
	size, _ := alloc.ReaderSize(r)
	if size > MaxSize {
		return tooLarge(name), nil
	}
	buffer := make([]byte, size+bytes.MinRead)
	alloc.Prepare(buffer)
	text := bytes.NewBuffer(buffer[:0])
	if _, err := text.ReadFrom(io.LimitReader(r, MaxSize+1)); err != nil {
		return input{}, err
	}
	// Nothing else refers to the buffer, so it can serve as the string without a copy.
	return decode(name, unsafe.String(unsafe.SliceData(text.Bytes()), text.Len())), nil
}

func decode(name, saved string) input {
	if len(saved) > MaxSize {
		return tooLarge(name)
	}
	source := ast.NewSource(name, saved)
	why := whyNotText(source.Text)
	if why != "" {
		return refused(name, code.NotPTX, why)
	}
	return input{source: source}
}

func whyNotText(text string) string {
	switch {
	case strings.HasPrefix(text, "\x7fELF"):
		return "this is an ELF file, such as a cubin or a program, not PTX text; package input finds any PTX that it holds"
	case strings.HasPrefix(text, "\x50\xed\x55\xba"):
		return "this is a fatbin, not PTX text; package input finds any PTX that it holds"
	case strings.Contains(text, "\x00"):
		return "the file has NUL bytes, so it is binary, or UTF-16 without a byte order mark; save it as UTF-8"
	}
	return ""
}
