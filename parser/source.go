package parser

import (
	"bytes"
	"io"
	"strings"
	"unsafe"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/readsize"
)

// MaxSize is the size in bytes of the largest text that is parsed.
const MaxSize = 512 << 20

const tooLarge = "the file is larger than the limit of 512 MiB"

// input is a text as the grammar expects it or, in refusal, why it cannot be PTX.
type input struct {
	source  *ast.Source
	refusal string
}

func refused(name, why string) input { return input{&ast.Source{Name: name}, why} }

// refusalAs returns the error that stands in for a parse, or nil.
func (in input) refusalAs(entry grammar.Entry) error {
	why := in.refusal
	if why == "" && entry == grammar.Module && strings.TrimSpace(in.source.Text) == "" {
		why = "the file is empty; a PTX module starts with `.version` and `.target`"
	}
	if why == "" {
		return nil
	}
	return diag.List{{Severity: diag.Error, Source: in.source, Span: ast.Span{From: 1, To: 1}, Message: why}}
}

func read(name string, r io.Reader) (input, error) {
	size, _ := readsize.Of(r)
	if size > MaxSize {
		return refused(name, tooLarge), nil
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := text.ReadFrom(io.LimitReader(r, MaxSize+1)); err != nil {
		return input{}, err
	}
	// Nothing else refers to the buffer, so it can serve as the string without a copy.
	return decode(name, unsafe.String(unsafe.SliceData(text.Bytes()), text.Len())), nil
}

func decode(name, saved string) input {
	if len(saved) > MaxSize {
		return refused(name, tooLarge)
	}
	source := ast.NewSource(name, saved)
	if why := refuse(source.Text); why != "" {
		return refused(name, why)
	}
	return input{source: source}
}

func refuse(text string) string {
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
