package parser_test

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
)

func TestFilesAsTheyAreSaved(t *testing.T) {
	clean := "/* café\n   ≤ */\n" + string(read(t, "../testdata/saxpy.ptx")) + ".file 1 \"dür/a.cu\"\n"
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	want := outcomeOf(clean)
	if want.messages != nil {
		t.Fatal(want.messages)
	}
	for name, src := range map[string]string{
		"CRLF":              crlf,
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"CR, and a last LF": strings.ReplaceAll(strings.TrimSpace(clean), "\n", "\r") + "\n",
		"UTF-8 BOM":         "\ufeff" + clean,
		"UTF-16LE, CRLF":    utf16(unicode.LittleEndian, crlf),
		"UTF-16BE":          utf16(unicode.BigEndian, clean),
		"trailing NULs":     clean + "\x00\x00",
		"no final newline":  strings.TrimSpace(clean),
	} {
		if got := outcomeOf(src); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives another tree: %v", name, got.messages)
		}
		module, err := parser.ParseReader("in.ptx", iotest.OneByteReader(strings.NewReader(src)))
		if err != nil || !reflect.DeepEqual(module.Stmts, want.stmts) {
			t.Errorf("%s gives another tree when it is read slowly: %v", name, err)
		}
	}
}

func TestStrayCRDoesNotEndAComment(t *testing.T) {
	got := outcomeOf(kernel("// was:\r exit;\nret;"))
	if body := got.stmts[3].(*ast.Function).Body.Stmts; got.messages != nil || len(body) != 1 {
		t.Errorf("got %d statements, %v", len(body), got.messages)
	}
}

func TestCRsThatEndNoLine(t *testing.T) {
	got := outcomeOf(kernel("// progress"+strings.Repeat("\r", 99)+"exit;\nret;\r") + ".file 1 \"a\rb c\"\r\r\n")
	if got.messages != nil {
		t.Fatal(got.messages)
	}
	if body := got.stmts[3].(*ast.Function).Body.Stmts; len(body) != 1 {
		t.Errorf("the tail of a comment became code: %d statements", len(body))
	}
	if name := got.stmts[4].(*ast.File).Name.Value; name != "a\rb c" {
		t.Errorf("the string became %q", name)
	}
}

func TestLatin1IsKept(t *testing.T) {
	src := kernel("ret;") + "// caf\xe9\n.file 1 \"d\xfcr\"\n"
	agree(t, src, pigeon)
	file := outcomeOf(src).stmts[4].(*ast.File)
	if file.Name.Value != "d\xfcr" || file.Trivia.Before[0].Text != "// caf\xe9" {
		t.Errorf("got %q and %q", file.Name.Value, file.Trivia.Before[0].Text)
	}
}

func TestOtherFormatsGetOneMessage(t *testing.T) {
	module := kernel("mov.b32 %r1, N;")
	banner := "\nFatbin ptx code:\n================\narch = sm_90\ncode version = [9,2]\nhost = linux\ncompressed\n"
	for src, want := range map[string]string{
		"":                                      "empty",
		" \r\n":                                 "empty",
		"\x1b[32m// a\x1b[0m\n\x1b[1m" + module: "colour code",
		".nv_intermediate_source_section { .code_block { .ir_name: \"a\" .sourceFileName: 1 .source_begin a } }": "has no `.source_end`",
		"// nothing\n":                     "only comments",
		"\x7fELF\x02\x01\x00\x00junk":      "ELF",
		"\x50\xed\x55\xba\x01\x00junk":     "fatbin",
		".\x00v\x00e\x00r\x00":             "UTF-16 without",
		banner + module + banner + module:  "listing",
		"\nmember a.o:\n" + banner:         "listing",
		"#include <a.h>\n" + module + "?!": "`#include` is for the C preprocessor",
		kernel("# define N 4\nM(N)\n"):     "`#define` is for the C preprocessor",
	} {
		if list := errorsOf(src); len(list) != 1 || !strings.Contains(list[0].Message, want) {
			t.Errorf("%q: want one error about %s, got %v", src, want, list)
		}
	}
}

// announced is a reader that tells its length, as a file does.
type announced struct {
	io.Reader
	length int
}

func (a announced) Len() int { return a.length }

func TestReadFailures(t *testing.T) {
	broken := errors.New("broken")
	if _, err := parser.ParseReader("in.ptx", iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("a failed read gives %v", err)
	}
	_, err := parser.ParseReader("in.ptx", announced{iotest.ErrReader(broken), parser.MaxSize + 1})
	if err == nil || !strings.Contains(err.Error(), "larger than the limit") {
		t.Errorf("a file that is too large should be refused unread, but gives %v", err)
	}
}

func TestCommentsKeepTheirCRs(t *testing.T) {
	tail := outcomeOf(kernel("ret;") + "\n// a\rb\r\r\n/* c\rd\r\r\ne */\n").tail
	if len(tail) != 2 || tail[0].Text != "// a\rb" || tail[1].Text != "/* c\rd\ne */" {
		t.Errorf("got %+v", tail)
	}
}
