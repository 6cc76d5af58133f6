package grammar

import (
	"fmt"
	"io"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// tracer writes the rules that were tried as an indented tree. It leaves out the rules that fail at their first byte.
type tracer struct {
	lines    []string
	depth    int
	furthest int
}

func (in *interpreter) runTraced(r *rule) (any, bool) {
	start, mark, outer := in.pt.offset, len(in.lines), in.furthest
	in.lines, in.furthest = append(in.lines, ""), start
	in.tracer.depth++
	value, ok := in.runRule(r)
	in.tracer.depth--
	reached := max(in.furthest, in.pt.offset)
	in.furthest = max(outer, reached)

	indent := strings.Repeat("  ", min(in.tracer.depth, 40))
	switch text := in.cur.src[start:reached]; {
	case strings.TrimSpace(text) == "" || isTrivialRule(r.name) || !ok && (!in.wholeWord(reached) || strings.HasPrefix(r.name, "Bad")):
		in.lines = in.lines[:mark]
	case ok:
		in.lines[mark] = fmt.Sprintf("%s%s matches %.60q", indent, r.name, in.cur.src[start:in.pt.offset])
	default:
		in.lines[mark] = fmt.Sprintf("%s%s fails after %.60q", indent, r.name, text)
	}
	if r.displayName != "" && len(in.lines) > mark {
		in.lines = in.lines[:mark+1]
	}
	if strings.HasSuffix(r.name, "Statement") && len(in.lines) > mark {
		in.flush(start, mark)
	}
	return value, ok
}

func isTrivialRule(rule string) bool {
	return rule == "IdChar" || rule == "_" || rule == "Sep" || rule == "Comma" || strings.HasSuffix(rule, "Item")
}

func (in *interpreter) wholeWord(end int) bool {
	return end == 0 || !syntax.IsWordByte(in.cur.src[end-1]) || !syntax.IsWordByte(peek(in.cur.src, end))
}

// flush writes the trace of the statement at offset, which is the lines from index mark on.
func (in *interpreter) flush(offset, mark int) {
	margin := len(in.lines[mark]) - len(strings.TrimLeft(in.lines[mark], " "))
	var text strings.Builder
	fmt.Fprintf(&text, "%s:\n", in.cur.source.Position(pos(offset)))
	for _, line := range in.lines[mark:] {
		fmt.Fprintf(&text, "  %s\n", line[margin:])
	}
	io.WriteString(in.cur.config.Trace, text.String())
	in.lines = in.lines[:mark]
}
