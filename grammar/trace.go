package grammar

import (
	"fmt"
	"io"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// tracer writes the rules that were tried as an indented tree. It leaves out the rules that fail at their first byte.
type tracer struct {
	lines    []string // of the current statement; a rule's line comes before those of the rules that it calls
	depth    int
	furthest int // the furthest offset that the running rule has matched up to, even if it has backtracked since
}

// runTraced runs a rule, and adds its line to the trace.
func (in *interpreter) runTraced(r *rule) (any, bool) {
	t := &in.tracer
	start := in.pt.offset
	line := len(t.lines)
	t.lines = append(t.lines, "") // it is filled in once the result is known

	outerFurthest := t.furthest
	t.furthest = start
	t.depth++
	value, ok := in.runRule(r)
	t.depth--
	reached := max(t.furthest, in.pt.offset)
	t.furthest = max(outerFurthest, reached)

	text := in.cur.src[start:reached]
	isDullFailure := !ok && (in.splitsWord(reached) || strings.HasPrefix(r.name, "Bad"))
	if strings.TrimSpace(text) == "" || isTrivialRule(r.name) || isDullFailure {
		t.lines = t.lines[:line]
		return value, ok
	}
	indent := strings.Repeat("  ", min(t.depth, 40))
	if ok {
		t.lines[line] = fmt.Sprintf("%s%s matches %.60q", indent, r.name, in.cur.src[start:in.pt.offset])
	} else {
		t.lines[line] = fmt.Sprintf("%s%s fails after %.60q", indent, r.name, text)
	}
	if r.displayName != "" { // such a rule is shown as one token
		t.lines = t.lines[:line+1]
	}
	if strings.HasSuffix(r.name, "Statement") {
		in.flush(start, line)
	}
	return value, ok
}

func isTrivialRule(rule string) bool {
	return rule == "IdChar" || rule == "_" || rule == "Sep" || rule == "Comma" || strings.HasSuffix(rule, "Item")
}

// splitsWord reports whether an offset is in the middle of a word.
func (in *interpreter) splitsWord(offset int) bool {
	return offset > 0 && syntax.IsWordByte(in.cur.src[offset-1]) && syntax.IsWordByte(peek(in.cur.src, offset))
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
