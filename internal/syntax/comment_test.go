package syntax_test

import (
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

func TestCommentSize(t *testing.T) {
	for _, c := range []struct {
		comment, rest string
		closed        bool
	}{
		{"", "/ 2 // a\n", false},
		{"// a */\n", "ret;\n", true},
		{"// a", "", false},
		{"/* a\n// b */", " ret; /* c */", true},
		{"/**/", "/", true},
		{"/*/ a", "", false},
	} {
		if size, closed := syntax.CommentSize(c.comment + c.rest); size != len(c.comment) || closed != c.closed {
			t.Errorf("%q gives %d and %t", c.comment+c.rest, size, closed)
		}
	}
}
