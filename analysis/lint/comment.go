package lint

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// readComments notes the function's lint:ignore comments and the source place of each instruction.
// It returns what the lint:launch comments say.
func (p *pass) readComments() launch {
	fn, given := p.Graph.Function, launch{shared: -1}
	read := func(stmt ast.Stmt) {
		comments := commentsOf(stmt)
		asmEnd := lastAsmEnd(comments)
		for i, comment := range comments {
			if flags, found := after(comment, "lint:launch"); found && fn.Kernel {
				given = given.overriddenBy(p.readLaunch(flags, comment.Span))
			}
			// An asm string with nothing but comments has no fixed place among the instructions around it.
			scope := ast.SpanOf(stmt)
			if i < asmEnd {
				scope = ast.SpanOf(fn)
			}
			if codes := ignoredBy(comment); codes != nil {
				p.ignored[scope] = append(p.ignored[scope], codes...)
			}
		}
	}
	read(fn)
	read(fn.Body)
	for stmt, place := range lineinfo.Statements(fn) {
		read(stmt)
		if _, ok := stmt.(*ast.Instruction); ok {
			p.places = append(p.places, place)
		}
	}
	return given
}

// lastAsmEnd returns the index of the last comment by which the compiler marks the end of an asm string, or -1.
func lastAsmEnd(comments []ast.Comment) int {
	for i, comment := range slices.Backward(comments) {
		if strings.HasSuffix(comment.Text, "end inline asm") {
			return i
		}
	}
	return -1
}

// readLaunch returns what a lint:launch comment says. It warns of one that cannot be used.
func (p *pass) readLaunch(flags string, at ast.Span) launch {
	option, err := ParseLaunch(flags)
	if err != nil {
		p.warnAt(launchCode, at, "this comment is ignored: %v", err)
		return launch{shared: -1}
	}
	given := launchOf(option)
	if _, refusal := given.of(p.Graph.Function); refusal != "" {
		p.warnAt(launchCode, at, "this comment is ignored, because it does not fit the kernel: %s", refusal)
		return launch{shared: -1}
	}
	return given
}

// commentsOf returns the comments before, within and after a statement.
func commentsOf(stmt ast.Stmt) (comments []ast.Comment) {
	if trivia := stmt.Base().Trivia; trivia != nil {
		comments = slices.Concat(trivia.Before, trivia.Within().Comments, trivia.After)
	}
	if block, ok := stmt.(*ast.Block); ok {
		comments = slices.Concat(comments, block.Head, block.Tail)
	}
	return comments
}

// after returns the text that follows a keyword in a comment.
func after(comment ast.Comment, keyword string) (rest string, found bool) {
	_, rest, found = strings.Cut(strings.TrimSuffix(comment.Text, "*/"), keyword+" ")
	return rest, found
}

// ignoredBy returns the codes in a comment of the form "// lint:ignore race,wait the reason".
func ignoredBy(comment ast.Comment) (codes []diag.Code) {
	rest, _ := after(comment, "lint:ignore")
	for word := range strings.FieldsSeq(rest) {
		for code := range strings.SplitSeq(word, ",") {
			codes = append(codes, diag.Code(code))
		}
		if !strings.HasSuffix(word, ",") {
			break
		}
	}
	return codes
}

// ignores reports whether a comment of a statement silences a rule.
func ignores(stmt ast.Stmt, code diag.Code) bool {
	return slices.ContainsFunc(commentsOf(stmt), func(c ast.Comment) bool { return slices.Contains(ignoredBy(c), code) })
}
