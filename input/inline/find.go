package inline

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/isa"
)

// file is the tokens of a C++ source.
type file struct {
	text   string
	tokens []token
	target isa.Target

	registers map[string]bool // see [file.declaresRegister]
}

func (f *file) spelling(t token) string { return f.text[t.from:t.to] }

// reading is what stands between the parentheses of an asm statement, for one choice of the branches of
// the conditionals within them.
type reading struct {
	context
	tokens []token
	reach  reach
}

// site is an asm statement of the source.
type site struct {
	context
	from, to int       // the offsets of "asm" and of the end of its last token
	readings []reading // none if a macro completes the statement
}

// sites returns the asm statements of the file, in order.
func (f *file) sites() (all []site) {
	var conditions conditions
	var tracker contextTracker
	for i, t := range f.tokens {
		spelling := f.spelling(t)
		conditions.pass(t.kind, spelling, f.target)
		tracker.pass(t.kind, spelling)
		if !isAsm(spelling) || conditions.reach() == never {
			continue
		}
		open := i + 1
		for open < len(f.tokens) && f.tokens[open].kind == word && !isAsm(f.spelling(f.tokens[open])) {
			open++ // volatile, inline, goto, or a macro for them
		}
		if open == len(f.tokens) || f.spelling(f.tokens[open]) != "(" {
			continue
		}
		s, r := site{context: tracker.current(), from: int(t.from)}, reader{file: f}
		if r.read(open+1, 1, reading{context: s.context, reach: conditions.reach()}) {
			s.readings, s.to = r.readings, r.end
		}
		all = append(all, s)
	}
	return all
}

func isAsm(word string) bool { return word == "asm" || word == "__asm__" || word == "__asm" }

// conditions follows the conditionals that enclose a point of the file, outermost first.
type conditions []struct{ taken, rest reach }

func (c conditions) reach() reach {
	if len(c) == 0 {
		return theTarget
	}
	return c[len(c)-1].taken
}

func (c *conditions) pass(kind tokenKind, spelling string, target isa.Target) {
	switch kind {
	case directiveIf:
		*c = append(*c, struct{ taken, rest reach }{rest: c.reach()})
		fallthrough
	case directiveElse:
		innermost := &(*c)[len(*c)-1]
		taken, rest := branches(spelling, target)
		innermost.taken, innermost.rest = min(innermost.rest, taken), min(innermost.rest, rest)
	case directiveEndif:
		*c = (*c)[:len(*c)-1]
	}
}

// maxReadings bounds the work on one statement, as each conditional within it doubles them.
const maxReadings = 64

// reader finds the readings of one statement.
type reader struct {
	*file
	readings []reading
	forks    int
	end      int // the offset after the last closing parenthesis
}

// read goes on from token i, where depth parentheses are open. It reports whether every reading is closed.
func (r *reader) read(i, depth int, sofar reading) bool {
	for ; i < len(r.tokens); i++ {
		t := r.tokens[i]
		switch spelling := r.spelling(t); {
		case t.kind == directiveIf:
			return r.fork(i, depth, sofar)
		case t.kind == directiveElse && t.endif > 0:
			i = int(t.endif)
			continue
		case t.kind == directiveEndif:
			continue
		case t.kind == endOfDefine, isAsm(spelling):
			return false
		case spelling == "(":
			depth++
		case spelling == ")":
			depth--
		}
		if depth == 0 {
			r.readings, r.end = append(r.readings, sofar), max(r.end, int(t.to))
			return true
		}
		sofar.tokens = append(sofar.tokens, t)
	}
	return false
}

// fork reads on from each branch of the conditional at token i. Its #endif starts the empty branch that
// stands for a missing #else.
func (r *reader) fork(i, depth int, sofar reading) bool {
	sofar.tokens = slices.Clip(sofar.tokens)
	for left := sofar.reach; left != never; i = int(r.tokens[i].next) {
		directive := r.tokens[i]
		taken, rest := theTarget, never
		if directive.kind != directiveEndif {
			taken, rest = branches(r.spelling(directive), r.target)
		}
		r.forks++
		if directive.kind != directiveEndif && directive.next == 0 || r.forks > 2*maxReadings {
			return false
		}
		sofar.reach, left = min(left, taken), min(left, rest)
		if sofar.reach != never && !r.read(i+1, depth, sofar) {
			return false
		}
	}
	return true
}
