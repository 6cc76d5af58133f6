package grammar

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/header"
)

// Scanner reads the outermost statements of a text one at a time. It does what the rule Module does, with
// the loop in the caller's hands. Whole trees are made by it too.
type Scanner struct {
	p      *current
	offset int        // of the next statement
	queue  []ast.Stmt // of a body's fragment, which is parsed in one go
	header header.Order

	decoded bool // the text differs from the one that was saved

	started, finished bool
	tail              []ast.Comment
	diagnostics       diag.List

	ahead *lookahead // nil if the text is parsed on one goroutine
	part  *part      // the part of the lookahead that the last statement came from, or nil

	preallocated bool // see preallocate.go

	// Of a stream.
	skims     bool       // the caller wants only the diagnostics
	body      *ast.Block // of the last statement, if it may be released
	bodyText  int        // how much text of the last statement went into the arena of bodies, unless it was released
	keptText  int        // how much text the kept nodes of that arena came from
	outerText int        // and those of the other arena
}

// NewScanner returns a Scanner for a caller who may drop statements as it goes.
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
			s.ahead = newLookahead(s.p.src, s.p.config)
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
	s.settle()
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
	p.adopt(stmt)
	s.header.Add(stmt)

	// A diagnostic may hold a node of the body, so such a body is never released.
	if !p.reportsFrom(start) {
		s.body = bodyOf(stmt)
	}
	return stmt
}

// complete places the comments of a statement that was just matched from start, and counts its text.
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
	s.part.stmts[0] = parsedStmt{} // so that the caller can drop it
	s.part.stmts, s.bodyText = s.part.stmts[1:], next.bodyText
	return next.stmt
}

// join takes over the statements of the part that starts at s.offset, and reports whether there are any.
// The scanner is then as it would be had it parsed them itself.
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
		return false // the last statement's rule looked into this one, and recorded something that the helper lacks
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

// match returns the statement at s.offset, or nil, and moves on to the one after it.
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

// run matches a rule that cannot fail, with pigeon or with the rule's specialised method.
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
		a.bodies = &s.p.other
	}
	return a
}

func (s *Scanner) attach(stmt ast.Stmt) {
	var next ast.Pos
	if s.offset < len(s.p.src) {
		next = pos(s.offset)
	}
	a := s.attacher()
	a.attachAlone(stmt, next)
	all := s.p.comments
	if len(a.comments) < len(all)/2 {
		s.p.comments = append(all[:0], a.comments...) // so that one array serves the whole text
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

// giveUp ends the parse after [state.abort] or [state.drop], and returns a statement for the rest of the text.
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

// Release empties the body of the last statement, and takes its memory back. See [ast.Stream].
func (s *Scanner) Release() {
	if s.body == nil {
		return
	}
	s.body.Head, s.body.Stmts, s.body.Tail = nil, nil, nil
	if s.part == nil { // a part's memory is taken back as a whole
		s.p.other.each(recycler.rewind)
		clear(s.p.memo[:]) // recovery may have remembered the next function's header, with nodes from this arena
	}
	s.body, s.bodyText = nil, 0
}

// textPerArena is how much text the nodes of one arena come from, or else one statement. Nodes that share an
// array keep each other alive, and through their children so do the arrays of an arena. A new arena breaks that chain.
const textPerArena = 128 << 10

// reportsFrom reports whether the latest error or warning reaches that offset.
func (p *state) reportsFrom(offset int) bool {
	for _, list := range [...]diag.List{p.errors, p.warnings} {
		if len(list) > 0 && list[len(list)-1].Span.To >= pos(offset) {
			return true
		}
	}
	return false
}

// settle gives the caller of a stream what it has not released of the last statement.
func (s *Scanner) settle() {
	p := s.p
	if !p.streaming {
		return
	}
	if s.part != nil && s.bodyText > 0 {
		s.part.kept, s.bodyText = true, 0
	}
	s.keptText += s.bodyText
	if s.keptText > textPerArena {
		p.other, s.keptText = arena{}, 0
	} else if s.bodyText > 0 {
		p.other.each(recycler.keep)
	}
	if s.outerText > textPerArena {
		p.arena, s.outerText = arena{}, 0
	}
	s.body, s.bodyText = nil, 0
}

func bodyOf(stmt ast.Stmt) *ast.Block {
	switch stmt := stmt.(type) {
	case *ast.Function:
		return stmt.Body
	case *ast.Section:
		return stmt.Body
	}
	return nil
}
