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

// attempt parses the statement at s.offset speculatively. If the statement has no errors or warnings, attempt returns
// it and moves past it. Otherwise attempt returns nil and restores the scanner, so the statement can be parsed in full.
//
// [Scanner.Skim] needs this because a diagnostic refers to nodes, which skimming drops. A helper of the [lookahead]
// needs it because only the main scanner knows what has already been reported.
func (s *Scanner) attempt() (stmt ast.Stmt) {
	p := s.p
	before, comments, commentsEnd := p.report, p.comments, p.commentsEnd
	p.attempting, p.skimming = true, s.skims
	defer func() {
		p.attempting, p.skimming = false, false
		// It is safe to recover from any panic here, because the full parse of the statement will raise it again.
		if recover() != nil || stmt == nil {
			p.report, p.comments, p.commentsEnd = before, comments, commentsEnd
			p.unwind()
		}
	}()
	item, end := p.parseModuleItem(s.offset)
	if _, isVersion := item.(*ast.Version); isVersion || p.openComment != before.openComment {
		return nil // these change how the rest of the text is reported
	}
	s.offset = end
	return item.(ast.Stmt)
}

// unwind resets the state of the rules that were running when an attempt was abandoned.
func (p *state) unwind() {
	if p.inBody {
		p.swapArenas()
	}
	p.values, p.depth, p.operators, p.bodyText = p.values[:0], 0, 0, 0
	clear(p.memo[:])
}

// dropping reports whether the statements that are being matched are dropped at once.
func (p *state) dropping() bool { return p.skimming && p.inBody }

// dropItem replaces [state.item] while statements are dropped. It reuses the memory of their nodes at regular
// intervals.
func (p *state) dropItem() {
	const interval = 8 << 10 // the nodes for this much text fit in the processor's cache
	if p.to >= p.nextRewind {
		p.nextRewind = p.to + interval
		p.arena.each(anySlab.rewind)
		clear(p.memo[:])
	}
}
