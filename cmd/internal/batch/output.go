package batch

import (
	"io"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/alloc"
)

// Buffer collects output in a list of pieces. Unlike a [bytes.Buffer], it never copies its contents to grow, so it
// needs little more memory than their size.
type Buffer struct {
	pieces [][]byte
	size   int
}

func (b *Buffer) Write(p []byte) (int, error) {
	const smallest, largest = 1 << 10, 256 << 10
	for rest := p; len(rest) > 0; {
		last := len(b.pieces) - 1
		if last < 0 || len(b.pieces[last]) == cap(b.pieces[last]) {
			piece := make([]byte, min(max(b.size, len(rest), smallest), largest))
			alloc.Prepare(piece)
			b.pieces = append(b.pieces, piece[:0])
			last++
		}
		n := min(len(rest), cap(b.pieces[last])-len(b.pieces[last]))
		b.pieces[last] = append(b.pieces[last], rest[:n]...)
		b.size += n
		rest = rest[n:]
	}
	return len(p), nil
}

// WriteTo writes all that b holds, and keeps it.
func (b *Buffer) WriteTo(w io.Writer) (written int64, err error) {
	for _, piece := range b.pieces {
		n, err := w.Write(piece)
		written += int64(n)
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

func (b *Buffer) String() string {
	var text strings.Builder
	text.Grow(b.size)
	_, _ = b.WriteTo(&text)
	return text.String()
}

// Equal reports whether b holds exactly text.
func (b *Buffer) Equal(text string) bool {
	if len(text) != b.size {
		return false
	}
	for _, piece := range b.pieces {
		if text[:len(piece)] != string(piece) {
			return false
		}
		text = text[len(piece):]
	}
	return true
}

// take moves the content of other to the end of b.
func (b *Buffer) take(other *Buffer) {
	b.pieces = append(b.pieces, other.pieces...)
	b.size += other.size
	*other = Buffer{}
}

// orderedWriter holds a job's output back until the jobs before it are done.
type orderedWriter struct {
	out      io.Writer
	progress *progress
	turn     <-chan struct{}
	held     Buffer
	draft    *Buffer // if not nil, it receives all writes, because a syntax error may still discard them

	heading     string  // see [Job.Heading]
	lastHeading *string // the last heading that any job has written
}

// Write buffers p until it is the job's turn. Once maxHeld bytes are buffered, it blocks until then.
func (w *orderedWriter) Write(p []byte) (int, error) {
	const maxHeld = 4 << 20
	if w.draft != nil {
		return w.draft.Write(p)
	}
	select {
	case <-w.turn:
	default:
		if w.held.size < maxHeld {
			return w.held.Write(p)
		}
	}
	if err := w.await(); err != nil {
		return 0, err
	}
	w.progress.hide()
	w.writeHeading()
	return w.out.Write(p)
}

// await waits for the job's turn, and writes what was buffered. It returns an error if any write so far has failed.
func (w *orderedWriter) await() error {
	<-w.turn
	if w.held.size > 0 {
		w.progress.hide()
		w.writeHeading()
		_, _ = w.held.WriteTo(w.out) // the writer remembers a failure
		w.held = Buffer{}
	}
	_, err := w.out.Write(nil)
	return err
}
