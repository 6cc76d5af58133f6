package grammar

import (
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/ptxpeg/ptxpeg/ast"
)

// lookahead parses the text ahead of a [Scanner] on other goroutines, by speculation.
//
// It guesses where functions start, and has a helper scanner parse each part of the text from one guess to the next.
// The main scanner takes a part's statements only if its own parse arrives exactly at the part's start. A helper
// stops before any statement that has something to report, and the main scanner parses that statement itself.
// So a wrong guess costs time and never changes a result.
type lookahead struct {
	text  string
	guess func(text string, from int) int // given the start of one part, it returns the start of the next

	maxParts int // how many parts may wait for the main scanner at once
	maxText  int // how much text those parts may span

	parts        []*part    // the parts that the main scanner has not reached, in order
	next         int        // where the next part starts, or 0 before the first guess
	idle         []*Scanner // helpers that can be given another part
	wrongGuesses int
}

// part is a range of the text, and the statements that a helper has parsed from it.
type part struct {
	from, to int
	helper   *Scanner

	cancelled atomic.Bool
	done      chan struct{} // is closed once the helper has set the fields below

	stmts   []parsedStmt
	stopped bool // the helper stopped at a diagnostic; its state may be stale, so it is not reused

	kept bool // the caller of the stream has not released one of the bodies
}

// parsedStmt is a statement and the size of its body in bytes.
type parsedStmt struct {
	stmt     ast.Stmt
	bodyText int
}

const (
	// partSize is the minimum size of a part. For a smaller part, the handover would be a noticeable share of the work.
	partSize = 128 << 10

	// maxPartText is how far a helper parses into its part. A part is longer where no function header is recognised,
	// and a stream must not hold the statements of all that text at once.
	maxPartText = 4 * partSize

	// minParallelText is the size above which helpers save more time than it costs to start them and to get their
	// memory.
	minParallelText = 2 << 20

	// maxWrongGuesses keeps time linear, since a parse from a wrong guess may run to the end of the text.
	maxWrongGuesses = 16
)

// newLookahead returns nil where other goroutines would not help. busyCaller says that the caller works on each
// statement, and so needs one of the cores itself.
func newLookahead(text string, config Config, busyCaller bool) *lookahead {
	cores := runtime.GOMAXPROCS(0)
	switch {
	case config.Pigeon || config.Entry == Statements:
		return nil
	case config.guess != nil:
		return &lookahead{text: text, guess: config.guess, maxParts: 3, maxText: len(text)}
	case cores == 1 || len(text) < minParallelText:
		return nil
	}
	l := &lookahead{text: text, guess: guessFunction, maxParts: cores, maxText: cores * 8 * partSize}
	if busyCaller {
		l.maxParts--
	}
	return l
}

// guessFunction returns the start of a line that looks like a function's header, at least partSize bytes after from,
// or else the end of the text. It searches for parentheses, which are rare in PTX, so it passes most text at the
// speed of [strings.IndexByte].
func guessFunction(text string, from int) int {
	from += partSize
	for from < len(text) {
		paren := skipTo(text, from, '(')
		if lineEnd := strings.LastIndexByte(text[from:paren], '\n'); lineEnd >= 0 && paren < len(text) {
			line := strings.TrimLeft(text[from+lineEnd+1:paren], " \t")
			if strings.HasPrefix(line, ".") && (strings.Contains(line, ".entry") || strings.Contains(line, ".func")) {
				return paren - len(line)
			}
		}
		from = skipTo(text, paren, '\n')
	}
	return len(text)
}

// take returns the finished part that starts where s is, or nil. It also starts helpers on the parts that follow.
func (l *lookahead) take(s *Scanner) *part {
	for len(l.parts) > 0 && l.parts[0].from < s.offset {
		l.parts[0].cancel()
		l.parts = l.parts[1:]
		l.wrongGuesses++
	}
	var found *part
	if len(l.parts) > 0 && l.parts[0].from == s.offset {
		found, l.parts = l.parts[0], l.parts[1:]
	}
	l.startParts(s)
	if found != nil {
		<-found.done
	}
	return found
}

// startParts starts as many parts as may wait at once.
func (l *lookahead) startParts(s *Scanner) {
	if l.next <= s.offset && len(l.parts) == 0 {
		l.next = l.guess(l.text, s.offset)
	}
	for l.next < len(l.text) && l.hasRoom() && l.wrongGuesses < maxWrongGuesses {
		p := &part{from: l.next, to: l.guess(l.text, l.next), helper: l.helperFor(s), done: make(chan struct{})}
		l.parts, l.next = append(l.parts, p), p.to
		go p.parse()
	}
}

func (l *lookahead) hasRoom() bool {
	return len(l.parts) == 0 || len(l.parts) < l.maxParts && l.next-l.parts[0].from < l.maxText
}

func (l *lookahead) helperFor(s *Scanner) *Scanner {
	var helper *Scanner
	if last := len(l.idle) - 1; last >= 0 {
		helper, l.idle = l.idle[last], l.idle[:last]
	} else {
		helper = newScanner(s.p.source, s.p.config)
		helper.p.streaming = s.p.streaming
	}
	helper.skims = s.skims
	return helper
}

// recycle makes a part's helper idle, once all the part's statements have been yielded.
func (l *lookahead) recycle(p *part) {
	if p.stopped {
		return
	}
	if p.kept {
		p.helper.bodyText = p.to - p.from // the helper's next part must not reuse the memory of these bodies
	}
	l.idle = append(l.idle, p.helper)
}

// helpers returns the helpers that can parse more text: the idle ones, and those of current (which may be nil) and of
// the waiting parts. No helper may be running.
func (l *lookahead) helpers(current *part) []*Scanner {
	helpers := slices.Clone(l.idle)
	for _, p := range append([]*part{current}, l.parts...) {
		if p != nil && !p.stopped {
			helpers = append(helpers, p.helper)
		}
	}
	return helpers
}

// pause stops all helpers and waits for them. The statements that they have finished remain available to take.
func (l *lookahead) pause() {
	if l == nil {
		return
	}
	for _, p := range l.parts {
		p.cancelled.Store(true)
	}
	l.wait()
}

// wait returns once each part that has been started is done.
func (l *lookahead) wait() {
	for _, p := range l.parts {
		<-p.done
	}
}

// cancel tells the helper to stop after its current statement, and waits until it has.
func (p *part) cancel() {
	p.cancelled.Store(true)
	<-p.done
}

// parse is the helper's goroutine. When it returns, the helper's offset is just after the last of p.stmts.
func (p *part) parse() {
	defer close(p.done)
	s := p.helper
	if s.bodyText == 0 {
		s.p.inactive.each(anySlab.rewind) // every body of the helper's last part was released
	}
	s.keepUnreleased()
	s.seek(p.from)
	for s.offset < min(p.to, p.from+maxPartText) && !p.cancelled.Load() {
		start := s.offset
		stmt := s.attempt()
		if stmt == nil {
			p.stopped = true
			break
		}
		s.complete(stmt, start)
		p.stmts = append(p.stmts, parsedStmt{stmt, s.bodyText})
	}
	s.bodyText = 0
}
