package ast_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/ptxpeg/ptxpeg/ast"
)

func asUTF16(order binary.AppendByteOrder) func(string) string {
	return func(text string) string {
		var saved []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			saved = order.AppendUint16(saved, unit)
		}
		return string(saved)
	}
}

// An insertion at any place, made in the saved bytes, must give what saving the changed text would.
func TestInsertingIntoTheSavedFile(t *testing.T) {
	const clean = "// café 𝛑\n\nmov a,  b;\nret;"
	for _, e := range []struct {
		encoding ast.Encoding
		bom      bool
		encode   func(string) string
	}{
		{ast.UTF8, false, func(text string) string { return text }},
		{ast.UTF8, true, func(text string) string { return "\ufeff" + text }},
		{ast.UTF16LE, true, asUTF16(binary.LittleEndian)},
		{ast.UTF16BE, true, asUTF16(binary.BigEndian)},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for nuls := range 3 {
				save := func(text string) string {
					return e.encode(strings.ReplaceAll(text, "\n", lineEnd) + strings.Repeat("\x00", nuls))
				}
				source := ast.NewSource("in.ptx", save(clean))
				want := ast.FileFormat{Encoding: e.encoding, BOM: e.bom, TrailingNULs: nuls, LineEnd: lineEnd}
				if source.Text != clean || source.Format != want {
					t.Fatalf("%+v is read as %+v, %q", want, source.Format, source.Text)
				}
				for i := range clean + "$" {
					at := source.SavedOffset(ast.Pos(i + 1))
					got := source.Saved[:at] + source.Encode(ast.Pos(i+1), "é\n") + source.Saved[at:]
					if got != save(clean[:i]+"é\n"+clean[i:]) {
						t.Errorf("%+v: an insertion at %d gives %q", want, i, got)
					}
				}
			}
		}
	}
}

func TestMixedLineEnds(t *testing.T) {
	source := ast.NewSource("in.ptx", "a\nb\r\nc\rd\r\r\ne")
	if source.Text != "a\nb\nc d \ne" {
		t.Fatalf("got %q", source.Text)
	}
	for i, want := range []int{0, 1, 2, 3, 5, 6, 7, 8, 9, 11, 12} {
		if got := source.SavedOffset(ast.Pos(i + 1)); got != want {
			t.Errorf("offset %d was saved at %d, not %d", i, want, got)
		}
	}
	if first, second := source.Encode(1, "\n"), source.Encode(3, "\n"); first != "\n" || second != "\r\n" {
		t.Errorf("new lines end in %q and %q", first, second)
	}
	if got := source.Verbatim(ast.Span{From: 3, To: 8}); got != "b\nc\rd" {
		t.Errorf("got %q", got)
	}
}

func TestBrokenUTF16(t *testing.T) {
	source := ast.NewSource("in.ptx", "\xff\xfe\x00\xd8a\x00\n\x00\x00\xd8b")
	if source.Text != "\ufffda\n\ufffd" || source.SavedOffset(ast.Pos(len(source.Text)+1)) != 10 {
		t.Errorf("got %q", source.Text)
	}
}

func ExampleSource_SavedOffset() {
	source := ast.NewSource("k.ptx", "\ufeffmov.b32 a, b;\r\nret\r\n")
	end := ast.Pos(strings.Index(source.Text, "ret") + len("ret") + 1)
	at := source.SavedOffset(end)
	fmt.Printf("%q\n", source.Saved[:at]+source.Encode(end, ";\nexit;")+source.Saved[at:])
	// Output: "\ufeffmov.b32 a, b;\r\nret;\r\nexit;\r\n"
}
