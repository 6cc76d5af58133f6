package inline

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/isa"
)

// file is a C++ source and its tokens.
type file struct {
	text   string
	tokens []token
	target isa.Target

	registers map[string]bool // see [file.declaresRegister]
}

func (f *file) spelling(t token) string { return f.text[t.from:t.to] }

// variant is the tokens between the parentheses of an asm statement, after preprocessing. A statement with #if
// directives inside it has one variant for each combination of their branches.
type variant struct {
	context
	tokens    []token
	inclusion inclusion
}

// site is an asm statement of the source.
type site struct {
	context
	from, to int       // the offsets of "asm" and of the end of its last token
	variants []variant // empty if a macro supplies the end of the statement
}

// sites returns the asm statements of the file, in order.
func (f *file) sites() (all []site) {
	var conditions conditions
	var tracker contextTracker
	for i, t := range f.tokens {
		spelling := f.spelling(t)
		conditions.advance(t.kind, spelling, f.target)
		tracker.advance(t.kind, spelling)
		if !isAsm(spelling) || conditions.inclusion() == never {
			continue
		}
		open := i + 1
		for open < len(f.tokens) && f.tokens[open].kind == word && !isAsm(f.spelling(f.tokens[open])) {
			open++ // volatile, inline, goto, or a macro for them
		}
		if open == len(f.tokens) || f.spelling(f.tokens[open]) != "(" {
			continue
		}
		s := site{context: tracker.current(), from: int(t.from)}
		r := variantReader{file: f}
		if r.read(open+1, 1, variant{context: s.context, inclusion: conditions.inclusion()}) {
			s.variants, s.to = r.variants, r.end
		}
		all = append(all, s)
	}
	return all
}

func isAsm(word string) bool { return word == "asm" || word == "__asm__" || word == "__asm" }

// conditions is the stack of the #if directives that enclose a point of the file, outermost first.
type conditions []conditional

// conditional says when the current branch of an #if is compiled, and when its later branches are.
type conditional struct{ taken, rest inclusion }

func (c conditions) inclusion() inclusion {
	if len(c) == 0 {
		return thisTarget
	}
	return c[len(c)-1].taken
}

// advance updates the stack for the next token.
func (c *conditions) advance(kind tokenKind, spelling string, target isa.Target) {
	switch kind {
	case directiveIf:
		*c = append(*c, conditional{rest: c.inclusion()})
		fallthrough
	case directiveElse:
		innermost := &(*c)[len(*c)-1]
		taken, rest := inclusionsOf(spelling, target)
		innermost.taken, innermost.rest = min(innermost.rest, taken), min(innermost.rest, rest)
	case directiveEndif:
		*c = (*c)[:len(*c)-1]
	}
}

// maxVariants bounds the work on one statement, since each #if inside it doubles the number of variants.
const maxVariants = 64

// variantReader finds the variants of one statement, by a depth-first search through the branches of its conditionals.
type variantReader struct {
	*file
	variants []variant
	forks    int
	end      int // the offset after the last closing parenthesis
}

// read continues a variant from token i, at which depth parentheses are open. It reports whether every variant
// reaches its closing parenthesis.
func (r *variantReader) read(i, depth int, prefix variant) bool {
	for ; i < len(r.tokens); i++ {
		t := r.tokens[i]
		switch spelling := r.spelling(t); {
		case t.kind == directiveIf:
			return r.fork(i, depth, prefix)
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
			r.variants = append(r.variants, prefix)
			r.end = max(r.end, int(t.to))
			return true
		}
		prefix.tokens = append(prefix.tokens, t)
	}
	return false
}

// fork continues a variant in each branch of the #if at token i. If there is no #else, the #endif counts as an
// empty last branch.
func (r *variantReader) fork(i, depth int, prefix variant) bool {
	prefix.tokens = slices.Clip(prefix.tokens)
	for remaining := prefix.inclusion; remaining != never; i = int(r.tokens[i].next) {
		directive := r.tokens[i]
		taken, rest := thisTarget, never
		if directive.kind != directiveEndif {
			taken, rest = inclusionsOf(r.spelling(directive), r.target)
		}
		r.forks++
		isUnterminated := directive.kind != directiveEndif && directive.next == 0
		if isUnterminated || r.forks > 2*maxVariants {
			return false
		}
		prefix.inclusion = min(remaining, taken)
		remaining = min(remaining, rest)
		if prefix.inclusion != never && !r.read(i+1, depth, prefix) {
			return false
		}
	}
	return true
}
