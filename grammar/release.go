package grammar

// This file lets a stream reuse the memory of the bodies that its caller has finished with.

// Release empties the body of the last statement, and reuses its memory for later bodies. See [ast.Stream].
func (s *Scanner) Release() {
	if s.body == nil {
		return
	}
	s.body.Head, s.body.Stmts, s.body.Tail = nil, nil, nil
	if s.part == nil { // a helper reuses the memory of its part all at once
		s.p.inactive.each(anySlab.rewind)
		clear(s.p.memo[:]) // error recovery may have memoised the next function's header, with nodes from this arena
	}
	s.body, s.bodyText = nil, 0
}

// textPerArena is how much kept text a stream parses before it starts a new arena. Nodes in one array keep each other
// alive, and through their children they keep the arena's other arrays alive too. Starting a new arena breaks that
// chain, so the garbage collector can free the statements that the caller has dropped.
const textPerArena = 128 << 10

// keepUnreleased runs before each statement of a stream. If the caller did not release the previous body, its nodes now
// belong to the caller, and their memory must never be reused.
func (s *Scanner) keepUnreleased() {
	p := s.p
	if !p.streaming {
		return
	}
	if s.part != nil && s.bodyText > 0 {
		s.part.kept, s.bodyText = true, 0
	}
	s.keptText += s.bodyText
	if s.keptText > textPerArena {
		p.inactive, s.keptText = arena{}, 0
	} else if s.bodyText > 0 {
		p.inactive.each(anySlab.keep)
	}
	if s.outerText > textPerArena {
		p.arena, s.outerText = arena{}, 0
	}
	s.body, s.bodyText = nil, 0
}
