package batch

import (
	"bufio"
	"fmt"
	"io"
	"time"
)

// progress is a line on the terminal that says how far a run has come. Only the job whose turn it is uses it, so it
// needs no lock. A nil *progress shows nothing.
type progress struct {
	terminal       io.Writer
	out            *bufio.Writer // may go to the same terminal
	done, all      int
	doneSize, size int64
	quietUntil     time.Time
	shown          bool
}

const (
	firstShown = 250 * time.Millisecond
	redrawn    = 100 * time.Millisecond
)

func startProgress(terminal io.Writer, out *bufio.Writer, items []item) *progress {
	if terminal == nil || len(items) < 2 {
		return nil
	}
	p := &progress{terminal: terminal, out: out, all: len(items), quietUntil: time.Now().Add(firstShown)}
	for _, it := range items {
		p.size += it.size()
	}
	return p
}

// advance counts one more module as done.
func (p *progress) advance(size int64) {
	if p == nil {
		return
	}
	p.done++
	p.doneSize += size
	if now := time.Now(); now.After(p.quietUntil) {
		_ = p.out.Flush() // the progress line must not land in a partly written line; the last flush reports any error
		fmt.Fprintf(p.terminal, "\r%d%%, %d of %d modules\x1b[K", 100*p.doneSize/max(p.size, 1), p.done, p.all)
		p.shown = true
		p.quietUntil = now.Add(redrawn)
	}
}

// hide clears the line, so that something else can be written.
func (p *progress) hide() {
	if p != nil && p.shown {
		fmt.Fprint(p.terminal, "\r\x1b[K")
		p.shown = false
	}
}
