package grammar

import "github.com/ptxpeg/ptxpeg/ast"

// Skim reads the rest of a stream for its diagnostics alone. The same rules and actions run, but each statement of
// a body is dropped as soon as it is complete, so even a huge function needs little memory.
func (s *Scanner) Skim() {
	s.skims = s.p.interpreter == nil
	for range s.Statements() {
		s.Release()
	}
}

// skim is match for a statement that nobody will see. If that has anything to report it is left unread, and the
// result is nil: a diagnostic refers to nodes, so it has to come from a full parse.
func (s *Scanner) skim() ast.Stmt {
	p := s.p
	if len(p.errors) > 0 {
		return nil
	}
	report, comments, commentsEnd := p.report, p.comments, p.commentsEnd
	p.skimming = true
	stmt, end := p.parseModuleItem(s.offset)
	p.skimming = false
	if len(p.errors) == 0 && len(p.warnings) == len(report.warnings) {
		s.offset = end
		return stmt.(ast.Stmt)
	}
	p.report, p.comments, p.commentsEnd, p.bodyText = report, comments, commentsEnd, 0
	clear(p.memo[:])
	return nil
}

// dropping reports whether the statements that are being matched are dropped at once.
func (p *state) dropping() bool { return p.skimming && p.inBody }

// dropItem stands in for [state.item] while statements are dropped. Now and then it takes back their nodes.
func (p *state) dropItem() {
	const text = 8 << 10 // whose nodes stay in the processor's cache
	if p.to >= p.nextRewind {
		p.nextRewind = p.to + text
		p.arena.each(recycler.rewind)
		clear(p.memo[:])
	}
}
