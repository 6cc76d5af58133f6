package astjson

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
)

// throughJSON writes n and reads it back, without asking whether it is valid PTX.
func throughJSON(t *testing.T, n ast.Node) ast.Node {
	var doc strings.Builder
	e := newEncoder(&doc, nil)
	e.node(n, nil)
	e.flush()
	d := newDecoder(strings.NewReader(doc.String()))
	d.depth = 1 // below the root
	read := d.node()
	if e.err != nil || d.err != nil {
		t.Errorf("%s: writing gives %v, and reading %v", cases.NodeName(n), e.err, d.err)
	}
	return read
}

func TestEveryKindAndFieldSurvives(t *testing.T) {
	nodes := cases.SampleNodes()
	for c := range cases.FieldChanges() {
		nodes = append(nodes, c.New)
	}
	for _, n := range nodes {
		if diff := cmp.Diff(n, throughJSON(t, n)); diff != "" {
			t.Errorf("%s: %s", cases.NodeName(n), diff)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	if _, err := Decode(hugeReader{}); err == nil || !strings.Contains(err.Error(), "limit of 2 GiB") {
		t.Errorf("with a known size: got %v", err)
	}
	d := newDecoder(strings.NewReader(strings.Repeat(" ", 4*readSize)))
	d.passed = MaxSize - 2*readSize // as if that much had come from a pipe
	if d.module(); d.err == nil || !strings.Contains(d.err.Error(), "limit of 2 GiB") {
		t.Errorf("with no known size: got %v", d.err)
	}
}

// hugeReader is a file past the limit that must not be read.
type hugeReader struct{ fs.File }

func (hugeReader) Stat() (fs.FileInfo, error) { return hugeInfo{}, nil }

type hugeInfo struct{ fs.FileInfo }

func (hugeInfo) Mode() fs.FileMode { return 0 }
func (hugeInfo) Size() int64       { return MaxSize + 1 }
