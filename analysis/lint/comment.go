package lint

import (
	"iter"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// readComments notes the lint:ignore comments of the function, and returns what its lint:launch comments say.
func (p *pass) readComments() launch {
	given := launch{shared: -1}
	read := func(comments []ast.Comment) {
		for _, comment := range comments {
			flags, found := after(comment, "lint:launch")
			if !found || !p.Graph.Function.Kernel {
				continue
			}
			if option, err := ParseLaunch(flags); err == nil {
				given = given.overriddenBy(launchOf(option))
			} else {
				p.warnAt(launchCode, comment.Span, "this comment is ignored: %v", err)
			}
		}
	}
	readStatement := func(stmt ast.Stmt) {
		for comments := range commentsOf(stmt) {
			read(comments)
		}
		if block, ok := stmt.(*ast.Block); ok {
			read(block.Head)
			read(block.Tail)
		}
		if codes := ignoredCodes(stmt); codes != nil {
			p.ignored[ast.SpanOf(stmt)] = codes
		}
	}
	readStatement(p.Graph.Function)
	readStatement(p.Graph.Function.Body)
	for stmt, place := range lineinfo.Statements(p.Graph.Function) {
		readStatement(stmt)
		if _, ok := stmt.(*ast.Instruction); ok {
			p.places = append(p.places, place)
		}
	}
	return given
}

func commentsOf(stmt ast.Stmt) iter.Seq[[]ast.Comment] {
	return func(yield func([]ast.Comment) bool) {
		if trivia := stmt.Base().Trivia; trivia != nil {
			_ = yield(trivia.Before) && yield(trivia.Within().Comments) && yield(trivia.After)
		}
	}
}

// after returns the text that follows a keyword in a comment.
func after(comment ast.Comment, keyword string) (rest string, found bool) {
	_, rest, found = strings.Cut(strings.TrimSuffix(comment.Text, "*/"), keyword+" ")
	return rest, found
}

// ignoredCodes returns the codes in a statement's comments of the form "// lint:ignore race,wait the reason".
func ignoredCodes(stmt ast.Stmt) (codes []diag.Code) {
	for comments := range commentsOf(stmt) {
		for _, comment := range comments {
			rest, _ := after(comment, "lint:ignore")
			for word := range strings.FieldsSeq(rest) {
				for code := range strings.SplitSeq(word, ",") {
					codes = append(codes, diag.Code(code))
				}
				if !strings.HasSuffix(word, ",") {
					break
				}
			}
		}
	}
	return codes
}
