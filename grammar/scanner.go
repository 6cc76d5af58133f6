package grammar

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// Scanner parses the top-level statements of a text one at a time. It does the work of the grammar's rule Module, but
// leaves the loop to its caller. Both streams and whole trees are built with it.
type Scanner struct {
	p      *current
	offset int        // where the next statement starts
	queue  []ast.Stmt // the remaining statements of a fragment, which is parsed all at once
	header astutil.HeaderOrder

	decoded bool // the text differs from the bytes that were saved

	started, finished bool
	tail              []ast.Comment
	diagnostics       diag.List

	ahead *lookahead // nil if the text is parsed on one goroutine
	part  *part      // the part of the lookahead that the last statement came from, or nil

	preallocated bool // see preallocate.go

	// The remaining fields are used only by streams. The three sizes count bytes of text, as a measure of how many
	// nodes an arena holds.
	skims     bool       // the caller wants only the diagnostics
	body      *ast.Block // the body of the last statement, if it may be released
	bodyText  int        // the size of that statement's body; 0 once it has been released
	keptText  int        // the size of the bodies that the caller has kept from the current body arena
	outerText int        // the size of everything that the current outer arena was used for
}

// NewScanner returns a Scanner for a stream, whose caller may release each statement after using it.
func NewScanner(source *ast.Source, config Config) *Scanner {
	s := newScanner(source, config)
	s.p.streaming = true
	return s
}

func newScanner(source *ast.Source, config Config) *Scanner {
	start := state{src: source.Text, source: source, config: config, rules: pigeonRules}
	s := &Scanner{decoded: source.Text != source.Saved}
	if config.Pigeon {
		s.p = &newInterpreter(start).cur
	} else {
		s.p = &current{state: start}
	}
	return s
}

// Tail returns the comments after the last statement, once the scanner has finished.
func (s *Scanner) Tail() []ast.Comment { return s.tail }

// Diagnostics returns the errors and then the warnings, once the scanner has finished.
func (s *Scanner) Diagnostics() diag.List { return s.diagnostics }

// Statements yields the statements that have not been read yet, each with its comments. While the loop runs,
// other goroutines may parse the text ahead of it. They have all ended when the loop does.
func (s *Scanner) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		if !s.started {
			s.ahead = newLookahead(s.p.src, s.p.config, s.p.streaming && !s.skims)
		}
		defer s.ahead.pause()
		for stmt := s.next(); stmt != nil; stmt = s.next() {
			if !yield(stmt) {
				return
			}
		}
	}
}

// next returns the next statement, or nil at the end.
func (s *Scanner) next() (stmt ast.Stmt) {
	if s.finished {
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			stmt = s.giveUp(cause)
		}
	}()
	p := s.p
	s.keepUnreleased()
	if s.hasSample() {
		s.preallocate()
	}
	start := s.offset
	stmt = s.fromLookahead()
	if stmt == nil {
		stmt = s.match()
		if stmt == nil {
			s.finish()
			return nil
		}
		s.complete(stmt, start)
	}
	p.assignDiagnostics(stmt)
	s.header.Add(stmt)

	// A diagnostic may refer to a node in the body, so a body that has diagnostics is never released.
	if !p.reportsFrom(start) {
		s.body = astutil.Body(stmt)
	}
	return stmt
}

// complete attaches comments to the statement that was just matched from start, and adds up the size of its text.
func (s *Scanner) complete(stmt ast.Stmt, start int) {
	s.bodyText, s.p.bodyText = s.p.bodyText, 0
	s.outerText += s.offset - start - s.bodyText
	s.attach(stmt)
}

// fromLookahead returns the next statement if a helper has parsed it, and otherwise nil.
func (s *Scanner) fromLookahead() ast.Stmt {
	if s.part != nil && len(s.part.stmts) == 0 {
		s.ahead.recycle(s.part)
		s.part = nil
	}
	if s.part == nil && !s.join() {
		return nil
	}
	next := s.part.stmts[0]
	s.part.stmts[0] = parsedStmt{} // the part must not keep the statement alive
	s.part.stmts, s.bodyText = s.part.stmts[1:], next.bodyText
	return next.stmt
}

// join takes over the statements of the part that starts at s.offset, and reports whether there are any. It leaves the
// scanner in the state that parsing those statements itself would have produced.
func (s *Scanner) join() bool {
	p := s.p
	if s.ahead == nil {
		return false
	}
	found := s.ahead.take(s)
	if found == nil || len(found.stmts) == 0 {
		return false
	}
	if p.reportsFrom(s.offset) || p.commentsEnd > s.offset {
		// The rule for the previous statement looked ahead into this one, and recorded something that the helper lacks.
		return false
	}
	if a := s.attacher(); len(a.comments) > 0 {
		a.nodes.triviaOf(found.stmts[0].stmt.Base()).Before = a.take(len(a.comments))
	}
	helper := found.helper
	s.part, s.offset = found, helper.offset
	p.comments, p.commentsEnd = append(p.comments[:0], helper.p.comments...), helper.p.commentsEnd
	return true
}

// seek moves to the statement that starts at offset. The comments above that statement are lost.
func (s *Scanner) seek(offset int) {
	s.offset, s.started = offset, true
	s.p.comments, s.p.commentsEnd = s.p.comments[:0], offset
	clear(s.p.memo[:])
}

// match parses the statement at s.offset and moves past it. It returns nil at the end of the text.
func (s *Scanner) match() ast.Stmt {
	p := s.p
	if p.config.Entry == Statements {
		return s.matchInFragment()
	}
	if !s.started {
		s.started = true
		_, s.offset = s.run("_", 0, func(i int) (any, int) { return nil, p.match_(i) })
	}
	if s.offset == len(p.src) {
		return nil
	}
	if s.skims && len(p.errors) == 0 {
		if stmt := s.attempt(); stmt != nil {
			return stmt
		}
	}
	stmt, end := s.run("ModuleItem", s.offset, p.parseModuleItem)
	s.offset = end
	return stmt.(ast.Stmt)
}

func (s *Scanner) matchInFragment() ast.Stmt {
	if !s.started {
		s.started = true
		fragment, _ := s.run("BodyFragment", 0, s.p.parseBodyFragment)
		s.queue = fragment.(*ast.Module).Stmts
	}
	if len(s.queue) == 0 {
		return nil
	}
	stmt := s.queue[0]
	s.queue, s.offset = s.queue[1:], len(s.p.src)
	if len(s.queue) > 0 {
		s.offset = s.queue[0].Pos().Offset()
	}
	return stmt
}

// run matches a rule that always succeeds. It uses pigeon's interpreter if that was asked for, and otherwise the rule's
// specialised method.
func (s *Scanner) run(rule string, offset int, specialised func(int) (any, int)) (value any, end int) {
	in := s.p.interpreter
	if in == nil {
		return specialised(offset)
	}
	value, _ = in.run(rule, offset, len(s.p.src))
	return value, in.pt.offset
}

func (s *Scanner) attacher() attacher {
	a := attacher{source: s.p.source, text: s.p.src, decoded: s.decoded, comments: s.p.comments, nodes: &s.p.arena, bodies: &s.p.arena}
	if s.bodyText > 0 {
		a.bodies = &s.p.inactive
	}
	return a
}

// attach moves the pending comments that belong to stmt into its trivia.
func (s *Scanner) attach(stmt ast.Stmt) {
	var next ast.Pos
	if s.offset < len(s.p.src) {
		next = pos(s.offset)
	}
	a := s.attacher()
	a.attachTopLevel(stmt, next)
	all := s.p.comments
	if len(a.comments) < len(all)/2 {
		s.p.comments = append(all[:0], a.comments...) // reuse one array for the whole text
	} else {
		s.p.comments = a.comments
	}
}

func (s *Scanner) finish() {
	a := s.attacher()
	s.tail = a.take(len(a.comments))
	if s.p.config.Entry == Module {
		s.p.checkHeader(&s.header)
	}
	s.finished, s.diagnostics = true, s.p.finishDiagnostics()
}

// giveUp ends the parse after a panic from [state.abort] or [state.drop]. It returns an [ast.Bad] that covers the rest
// of the text.
func (s *Scanner) giveUp(cause any) ast.Stmt {
	switch cause := cause.(type) {
	case *diag.Diagnostic:
		s.diagnostics = diag.List{cause}
	case tooManyErrors:
		s.diagnostics = s.p.finishDiagnostics()
	default:
		panic(cause)
	}
	s.finished = true
	return &ast.Bad{StmtBase: ast.StmtBase{Span: ast.Span{From: pos(s.offset), To: pos(len(s.p.src))}}}
}

// reportsFrom reports whether the latest error or warning reaches that offset.
func (p *state) reportsFrom(offset int) bool {
	for _, list := range [...]diag.List{p.errors, p.warnings} {
		if len(list) > 0 && list[len(list)-1].Span.To >= pos(offset) {
			return true
		}
	}
	return false
}
