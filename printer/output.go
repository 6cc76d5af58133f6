package printer

import (
	"encoding/binary"
	"io"
	"strconv"
)

// output is a line-oriented buffer. It handles indentation and the alignment of comments, and writes to w in large
// pieces.
type output struct {
	w   io.Writer
	err error // the first error from w
	buf []byte

	lineStart, textStart int  // offsets in buf of the current line, and of the text after its indentation
	lines                int  // how many lines have been ended
	blank                bool // the last line that was ended is empty
	oneLine              bool // a space stands for each line end

	// These fields are for aligning comments: see align.go.
	current    commentedLine // what is known so far of the current line
	commentEnd int           // the offset in buf of the end of the current line's last comment, or 0
	run        []commentedLine
}

const (
	flushSize = 32 << 10
	// indentation is the deepest indentation of a line. The limit keeps the output's size linear for deeply nested
	// blocks.
	indentation = "\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t"
)

func (o *output) write(text string) { o.buf = append(o.buf, text...) }

func (o *output) lineIsEmpty() bool { return len(o.buf) == o.textStart }

func (o *output) lineWidth() int { return len(o.buf) - o.textStart }

func (o *output) indent() int { return o.textStart - o.lineStart }

// pad adds a space to the indentation of a line that is still empty.
func (o *output) pad() {
	o.buf = append(o.buf, ' ')
	o.textStart++
}

// operandGap writes the space and the tab that nvcc puts before operands and before the names of registers.
func (o *output) operandGap() {
	if o.oneLine {
		o.write(" ")
		return
	}
	o.buf = append(o.buf, ' ', '\t')
	o.current.gap = len(o.buf) - 1
}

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
	if o.oneLine {
		o.space()
		return
	}
	if o.lineIsEmpty() {
		o.buf = o.buf[:o.lineStart]
	} else {
		o.endLine()
	}
	// Appending the whole constant and truncating it is faster than appending a slice of it.
	o.textStart = o.lineStart + min(level, len(indentation))
	o.buf = append(o.buf, indentation...)[:o.textStart]
}

func (o *output) endLine() {
	o.blank = o.lineIsEmpty()
	if o.commentEnd != 0 || len(o.run) > 0 {
		o.alignComments()
	}
	o.current.gap, o.commentEnd = 0, 0
	o.buf = append(o.buf, '\n')
	o.lines++
	if len(o.buf) >= flushSize && len(o.run) == 0 {
		o.flush()
	}
	o.lineStart, o.textStart = len(o.buf), len(o.buf)
}

// rows writes one line for each value, with the type t before the value. The current line must be empty, and all the
// lines get its indentation.
func (o *output) rows(t string, values []int64) {
	indent := o.indent()
	prefix := append(make([]byte, 0, 32), o.buf[o.lineStart:]...)
	prefix = append(append(prefix, t...), ' ')
	buf := o.buf[:o.lineStart]
	for _, value := range values {
		buf = append(appendInt(append(buf, prefix...), value), '\n')
	}
	o.lineStart, o.textStart = len(buf), len(buf)+indent
	o.buf = append(buf, prefix[:indent]...)
	o.lines += len(values)
}

// blankLine starts a line that has one empty line above it, unless it is the first.
func (o *output) blankLine(level int) {
	o.startLine(0)
	if o.lines > 0 && !o.blank {
		o.endLine()
	}
	o.startLine(level)
}

func (o *output) finish() {
	if o.lineIsEmpty() {
		o.buf = o.buf[:o.lineStart]
	}
	o.alignComments()
	o.padRun()
	o.flush()
}

func (o *output) flush() {
	if o.err == nil && len(o.buf) > 0 {
		_, o.err = o.w.Write(o.buf)
	}
	o.buf = o.buf[:0]
}

// appendInt is strconv.AppendInt with a fast path for 0 to 255, the values that make up most tables and debug sections.
func appendInt(buf []byte, n int64) []byte {
	if uint64(n) >= uint64(len(byteTexts)) {
		return strconv.AppendInt(buf, n, 10)
	}
	// Write four bytes and then truncate, because a branch on the length would often be mispredicted.
	text := byteTexts[n]
	return binary.LittleEndian.AppendUint32(buf, text)[:len(buf)+int(text>>24)]
}

// byteTexts has the decimal text of each number from 0 to 255, packed in little-endian order. The top byte is its
// length.
var byteTexts = func() (texts [256]uint32) {
	for n := range texts {
		var text [4]byte
		text[3] = byte(len(strconv.AppendInt(text[:0], int64(n), 10)))
		texts[n] = binary.LittleEndian.Uint32(text[:])
	}
	return texts
}()
