package fixit

// commas returns a candidate for each comma that may be missing near the fault, and one that inserts all of them.
func (s *statement) commas() (list []Candidate) {
	for _, i := range s.suspects(3) {
		if c, ok := s.commaBefore(i); ok {
			list = append(list, c)
		}
	}
	if len(list) == 0 || s.Mismatch != nil {
		return list
	}
	all := list[0]
	all.Edits = nil
	all.Safe = false
	for i := s.failedAt; i < min(len(s.tokens), s.failedAt+lookBack); i++ {
		if c, ok := s.commaBefore(i); ok {
			all.Edits = append(all.Edits, c.Edits...)
		}
	}
	return append(list, all)
}

// commaBefore returns the candidate with a comma before token i, if an operand can end there and another can start.
func (s *statement) commaBefore(i int) (_ Candidate, ok bool) {
	last, next := s.token(i-1), s.tokens[i]
	isSign := next.isOneOf("-!") && s.gap(i) != "" && s.gap(i+1) == ""
	isSuffix := next.isDotted() && s.gap(i) == "" // as the ".x" of "%tid.x" is
	endsOperand := last.isWord() || last.isOneOf(closers) || last.isString()
	startsOperand := next.isWord() && !isSuffix || next.isOneOf("[({") || next.isString() || isSign
	if !endsOperand || !startsOperand || i <= s.firstOperand() {
		return Candidate{}, false
	}
	c := lost(last.end(), ",", after(last))
	switch {
	case next.text == "-":
		c.Safe = false // "a -1" may be meant as a subtraction
	case s.isInstruction(): // the number of its operands shows that a comma is missing
	case next.isNumber():
		c.Safe = false // in a list of any length, "a 4" may be "a+4", and "1 28" may be "128"
	case last.isName() && next.isName() && next.text[0] != '%':
		c.Safe = false // "in addr" may be meant as one name
	}
	return c, true
}
