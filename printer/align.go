package printer

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	tabWidth = 8
	// A line with more than widestAligned columns of code is not aligned, so that it cannot push the comments of its
	// neighbours out of sight.
	widestAligned = 100
)

// commentedLine is a line that has code followed by a comment. Its offsets are into output.buf, and 0 means none.
type commentedLine struct {
	indent  int // the size of the indentation in bytes
	start   int // the offset of the code
	gap     int // the offset of the tab that operandGap wrote
	gapSize int // the width of that tab in columns
	comment int // the offset of the first of the comments that end the line
	width   int // the width of the code in columns
}

// startComment is called before each comment is written, and endComment after it.
func (o *output) startComment() {
	followsComment := o.commentEnd != 0 && o.commentEnd == len(o.buf)-len(" ") && o.last() == ' '
	if !followsComment {
		o.current.comment = len(o.buf)
	}
}

func (o *output) endComment() { o.commentEnd = len(o.buf) }

// alignComments is called at the end of each line. Consecutive lines that end in comments and have the same indentation
// form a run. The run stays in the buffer until it is complete, and is then aligned.
func (o *output) alignComments() {
	line := o.current
	line.indent, line.start = o.indent(), o.textStart
	trailing := o.commentEnd != 0 && o.commentEnd == len(o.buf) && line.comment > o.textStart
	if len(o.run) > 0 && (!trailing || line.indent != o.run[0].indent) {
		added := o.padRun()
		line.start += added
		line.comment += added
		if line.gap != 0 {
			line.gap += added
		}
	}
	if trailing && line.measure(o.buf) {
		o.run = append(o.run, line)
	}
}

// measure sets the widths of the line, and reports whether it can be aligned.
func (c *commentedLine) measure(buf []byte) bool {
	for i := c.start; i < c.comment; i++ {
		switch {
		case buf[i] == '\n' || c.width > widestAligned:
			return false
		case buf[i] == '\t':
			size := tabWidth - c.width%tabWidth
			if i == c.gap {
				c.gapSize = size
			}
			c.width += size
		case utf8.RuneStart(buf[i]):
			c.width++
		}
	}
	return true
}

// padRun moves the comments of the run to one column, and returns the number of bytes that it added.
// The tab before the operands becomes spaces, so that the comments line up whatever the width of a tab.
func (o *output) padRun() (added int) {
	run := o.run
	o.run = o.run[:0]
	if len(run) < 2 {
		return 0
	}
	column := 0
	for _, line := range run {
		column = max(column, line.width)
	}
	// Cut the run off the buffer, and copy it back piece by piece with the spaces in between.
	start := run[0].start
	old := slices.Clone(o.buf[start:])
	o.buf = o.buf[:start]
	done := start // the original offset up to which the text has been copied
	copyTo := func(offset, spaces int) {
		o.buf = append(o.buf, old[done-start:offset-start]...)
		o.write(strings.Repeat(" ", spaces))
		done = offset
	}
	for _, line := range run {
		if line.gapSize > 0 {
			copyTo(line.gap, line.gapSize)
			done++ // skip the tab
		}
		copyTo(line.comment, column-line.width)
	}
	copyTo(start+len(old), 0)
	return len(o.buf) - start - len(old)
}
