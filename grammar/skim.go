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

// attempt matches the statement at s.offset if that has nothing to report, and moves on. Otherwise it returns nil, and
// leaves the scanner as it was. A skim needs that because a diagnostic refers to nodes, which it drops, and a helper of
// the [lookahead] because only the main scanner knows what has been reported before.
func (s *Scanner) attempt() (stmt ast.Stmt) {
	p := s.p
	before, comments, commentsEnd := p.report, p.comments, p.commentsEnd
	p.attempting, p.skimming = true, s.skims
	defer func() {
		p.attempting, p.skimming = false, false
		// Whatever else may cause a panic, the full parse of the statement will meet it too.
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

// unwind forgets the rules that were running when an attempt was given up.
func (p *state) unwind() {
	if p.inBody {
		p.swapArenas()
	}
	p.values, p.depth, p.operators, p.bodyText = p.values[:0], 0, 0, 0
	clear(p.memo[:])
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
