package diag_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

// replacing returns a diagnostic whose fix replaces the first old in source.
func replacing(source *ast.Source, old, text string, certain bool) *diag.Diagnostic {
	from := ast.Pos(strings.Index(source.Text, old) + 1)
	edit := diag.Edit{Span: ast.Span{From: from, To: from + ast.Pos(len(old))}, Text: text}
	return &diag.Diagnostic{Source: source, Fixes: []diag.Fix{{Edits: []diag.Edit{edit}, Certain: certain}}}
}

func TestFixKeepsTheFileAsSaved(t *testing.T) {
	const before, after = "// é\none two\nthree four\n", "// é\n1 two\n3\n3 four\n"
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	for name, save := range map[string]func(string) string{
		"plain": func(s string) string { return s },
		"CRLF":  crlf,
		"BOM":   func(s string) string { return "\uFEFF" + crlf(s) + "\x00" },
		"UTF-16": func(s string) string {
			saved, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(crlf(s))
			return saved
		},
	} {
		source := ast.NewSource("k.ptx", save(before))
		file, applied := diag.List{
			replacing(source, "three", "3\n3", true),
			replacing(source, "one", "1", true),
			replacing(source, "two", "uncertain", false),
			replacing(source, "ee fo", "overlaps", true),
		}.Fix()
		if file != save(after) || len(applied) != 2 {
			t.Errorf("%s: %d fixes give %q, want %q", name, len(applied), file, save(after))
		}
	}
}

func TestFixAllStopsFixesThatNeverSettle(t *testing.T) {
	last := ""
	fixed, applied := diag.FixAll("a", func(text string) error {
		last = text
		grow := diag.Fix{Certain: true, Edits: []diag.Edit{{Span: ast.Span{From: 1, To: 1}, Text: "a"}}}
		return diag.List{{Source: ast.NewSource("", text), Fixes: []diag.Fix{grow}}}
	})
	if len(applied) != 100 || len(fixed) != 101 || last != fixed {
		t.Errorf("%d fixes gave %d bytes, and the last check saw %d", len(applied), len(fixed), len(last))
	}
}
