package check_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/render"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestMessages(t *testing.T) {
	const golden = "testdata/messages.golden"
	text, err := os.ReadFile("testdata/messages.ptx")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, d := range list(check.Module(parse(t, string(text)))) {
		render.Terminal{Out: &got}.Write(d)
	}
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, _ := os.ReadFile(golden)
	if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Error(diff)
	}
}
