package printer

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// inside tracks the comments and line breaks within the current statement. Each comment is anchored by the number of
// tokens before it, so the printer counts tokens while any comment remains.
type inside struct {
	wrapping
	comments []ast.Comment // the comments that have not been written yet
	tokens   int32         // how many tokens have been written
	lists    int           // how many initialisers with several rows are open
}

// isPlain reports whether the statement has no comments or line breaks left, so that fast paths may be used.
func (in *inside) isPlain() bool { return len(in.comments) == 0 && len(in.breaks) == 0 }

func (p *printer) commentIsDue() bool {
	return len(p.inside.comments) > 0 && p.inside.comments[0].Anchor <= p.inside.tokens
}

// hangingIndent returns the indentation of a statement's continuation lines.
func (p *printer) hangingIndent() int { return p.level + max(p.inside.lists, 1) + p.inside.deeper }

// commentsBefore writes the comments that are anchored before text, and counts the tokens of text.
func (p *printer) commentsBefore(text string) {
	if p.commentIsDue() {
		p.dueComments()
		if !strings.Contains(",;)]}", text) {
			p.space()
		}
	}
	p.inside.tokens += syntax.Count(text)
}

// dueComments writes the comments that stand before the statement's next token.
func (p *printer) dueComments() {
	for p.commentIsDue() {
		p.nextComment()
	}
}

// dueCommentsOnLine writes those of the due comments that belong on the current line.
func (p *printer) dueCommentsOnLine() {
	for p.commentIsDue() && !p.inside.comments[0].StartsLine {
		p.nextComment()
	}
}

func (p *printer) nextComment() {
	c := &p.inside.comments[0]
	p.inside.comments = p.inside.comments[1:]
	if c.StartsLine {
		p.trimSpace()
		p.startLine(p.hangingIndent())
	}
	p.commentWithSpacing(c, p.hangingIndent())
}

func (p *printer) remainingComments() {
	for len(p.inside.comments) > 0 {
		p.nextComment()
	}
}

// commentsOnOwnLines writes comments that stand between statements, from the start of a line.
func (p *printer) commentsOnOwnLines(comments []ast.Comment) {
	if len(comments) > 0 {
		p.startLine(p.level)
		p.commentsOnLine(comments)
	}
}

// commentsOnLine writes comments that continue the current line.
func (p *printer) commentsOnLine(comments []ast.Comment) {
	if p.oneLine {
		return
	}
	for i := range comments {
		p.commentWithSpacing(&comments[i], p.level)
	}
}

// commentWithSpacing writes c and the white space around it. Any line that it starts is indented to level.
func (p *printer) commentWithSpacing(c *ast.Comment, level int) {
	if c.BlankBefore && p.lineIsEmpty() {
		p.blankLine(level)
	}
	p.trimSpace()
	if last := p.last(); !isBlock(c) || last != '(' && last != '[' {
		p.space()
	}
	p.startComment()
	p.comment(c)
	p.endComment()
	if endsLine(c) {
		p.startLine(level)
	}
}

func endsLine(c *ast.Comment) bool { return c.EndsLine || !isBlock(c) }

func isBlock(c *ast.Comment) bool { return strings.HasPrefix(c.Text, "/*") }

func (p *printer) comment(c *ast.Comment) {
	var whole bool
	if isBlock(c) {
		size, closed := syntax.CommentSize(c.Text)
		whole = closed && size == len(c.Text)
	} else if strings.HasPrefix(c.Text, "//") || strings.HasPrefix(c.Text, "#") {
		whole = strings.IndexByte(c.Text, '\n') < 0
	}
	if !whole {
		p.bad("%.40q as one comment", c.Text)
		return
	}
	p.write(c.Text)
}
