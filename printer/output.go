package printer

import "io"

// output collects lines and hands them to w in large pieces.
type output struct {
	w   io.Writer
	err error // the first of w
	buf []byte

	lineStart, textStart int // in buf: the current line, and what follows its indentation
	lines                int // ended so far
	blank                bool
}

const (
	flushSize = 32 << 10
	// indentation is the most that a line gets, so that the output stays linear in deeply nested blocks.
	indentation = "\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t"
)

func (o *output) write(text string) { o.buf = append(o.buf, text...) }

func (o *output) lineIsEmpty() bool { return len(o.buf) == o.textStart }

func (o *output) lineWidth() int { return len(o.buf) - o.textStart }

// last returns the last byte of the current line, or a space if it is empty.
func (o *output) last() byte {
	if o.lineIsEmpty() {
		return ' '
	}
	return o.buf[len(o.buf)-1]
}

func (o *output) space() {
	if o.last() != ' ' {
		o.write(" ")
	}
}

func (o *output) trimSpace() {
	for !o.lineIsEmpty() && (o.last() == ' ' || o.last() == '\t') {
		o.buf = o.buf[:len(o.buf)-1]
	}
}

// startLine ends the current line, unless it is empty, and indents the next.
func (o *output) startLine(level int) {
	if o.lineIsEmpty() {
		o.buf = o.buf[:o.lineStart]
	} else {
		o.endLine()
	}
	o.write(indentation[:min(level, len(indentation))])
	o.textStart = len(o.buf)
}

func (o *output) endLine() {
	o.blank = o.lineIsEmpty()
	o.write("\n")
	o.lines++
	if len(o.buf) >= flushSize {
		o.flush()
	}
	o.lineStart, o.textStart = len(o.buf), len(o.buf)
}

// blankLine starts a line that has one empty line above it, unless it is the first.
func (o *output) blankLine(level int) {
	if o.startLine(0); o.lines > 0 && !o.blank {
		o.endLine()
	}
	o.startLine(level)
}

func (o *output) finish() {
	if o.lineIsEmpty() {
		o.buf = o.buf[:o.lineStart]
	}
	o.flush()
}

func (o *output) flush() {
	if o.err == nil && len(o.buf) > 0 {
		_, o.err = o.w.Write(o.buf)
	}
	o.buf = o.buf[:0]
}
