package grammar

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/token"
)

const (
	blanks     = " \t\f\v"
	whitespace = blanks + "\n"
)

// attacher gives each comment, in source order, its place in the tree.
type attacher struct {
	text     string
	comments []ast.Span // those that have no place yet
	nodes    *arena     // for the statement at hand
	bodies   *arena     // for what is within a block
}

// attachAlone handles one statement of module scope. Next is the start of the one after it, or 0.
func (a *attacher) attachAlone(stmt ast.Stmt, next ast.Pos) {
	base := stmt.Base()
	if n := a.countBefore(base.From); n > 0 {
		a.triviaOf(base).Before = a.take(n)
	}
	a.within(stmt, base)
	if after := a.trailing(base.To, next); after != nil {
		a.triviaOf(base).After = after
	}
}

func (a *attacher) between(from, to ast.Pos) string {
	return a.text[min(from, to).Offset():to.Offset()]
}

func (a *attacher) only(chars string, from, to ast.Pos) bool {
	return strings.TrimLeft(a.between(from, to), chars) == ""
}

// lineEndsBefore counts the line ends in the white space before pos.
func (a *attacher) lineEndsBefore(pos ast.Pos) (count int) {
	for i := pos.Offset() - 1; i >= 0 && a.text[i] <= ' '; i-- {
		if a.text[i] == '\n' {
			count++
		}
	}
	return count
}

// take returns the next n comments.
func (a *attacher) take(n int) []ast.Comment {
	if n == 0 {
		return nil
	}
	taken := a.nodes.commentLists.make(n)
	for i, span := range a.comments[:n] {
		c := &taken[i]
		c.Span, c.Text = span, a.between(span.From, span.To)
		c.BlankBefore = a.lineEndsBefore(span.From) > 1
		c.EndsLine = strings.HasPrefix(c.Text, "/*") && strings.HasPrefix(strings.TrimLeft(a.text[span.To.Offset():], blanks), "\n")
	}
	a.comments = a.comments[n:]
	return taken
}

func (a *attacher) countBefore(pos ast.Pos) (n int) {
	for n < len(a.comments) && a.comments[n].From < pos {
		n++
	}
	return n
}

// trailing takes the comments that follow end on its line, but not those that lead up to next on that line.
func (a *attacher) trailing(end, next ast.Pos) []ast.Comment {
	n := 0
	for ; end != 0 && n < len(a.comments) && a.only(blanks+",", end, a.comments[n].From); n++ {
		end = a.comments[n].To
	}
	for ; next != 0 && n > 0 && a.only(blanks, a.comments[n-1].To, next); n-- {
		next = a.comments[n-1].From
	}
	return a.take(n)
}

func (a *attacher) triviaOf(base *ast.StmtBase) *ast.Trivia {
	if base.Trivia == nil {
		base.Trivia = a.nodes.trivia.new()
	}
	return base.Trivia
}

// attachList handles neighbouring statements. It returns the comments that follow start, the end of
// the token before them, on its line.
func attachList[S ast.Stmt](a *attacher, stmts []S, start ast.Pos) (head []ast.Comment) {
	var previous *ast.StmtBase
	finishPrevious := func(next ast.Pos) {
		if previous == nil {
			head = a.trailing(start, next)
		} else if after := a.trailing(previous.To, next); after != nil {
			a.triviaOf(previous).After = after
		}
	}
	for _, stmt := range stmts {
		if in, ok := any(stmt).(*ast.Instruction); ok && (len(a.comments) == 0 || a.comments[0].From >= in.To) {
			previous = &in.StmtBase // most statements have no comment
			continue
		}
		base := stmt.Base()
		if len(a.comments) > 0 && a.comments[0].From < base.From {
			finishPrevious(base.From)
			if n := a.countBefore(base.From); n > 0 {
				a.triviaOf(base).Before = a.take(n)
			}
		}
		a.within(stmt, base)
		previous = base
	}
	finishPrevious(0)
	return head
}

func (a *attacher) within(stmt ast.Stmt, base *ast.StmtBase) {
	own := ownText{attacher: a, base: base, at: base.From}
	switch s := stmt.(type) {
	case *ast.Block:
		outside := a.nodes
		a.nodes = a.bodies
		s.Head = attachList(a, s.Stmts, s.From+1)
		s.Tail = a.take(a.countBefore(s.To))
		a.nodes = outside
		if a.lineEndsBefore(s.To-1) > 1 {
			a.triviaOf(base).BlankAtEnd = true
		}
	case *ast.Function:
		own.signature(s.Results, s.Params, s.Directives)
		own.body(s.Body)
	case *ast.CallPrototype:
		own.signature(s.Results, s.Params, s.Directives)
	case *ast.Section:
		own.body(s.Body)
	case *ast.SourceSection:
		own.body(s.Body)
	}
	if n := a.countBefore(base.To); n > 0 {
		own.anchor(n)
	}
}

// ownText goes through the text of a statement, leaving out the statements that it holds.
type ownText struct {
	*attacher
	base   *ast.StmtBase
	at     ast.Pos
	tokens int32 // before at
}

func (o *ownText) advance(to ast.Pos) {
	o.tokens += token.Count(o.between(o.at, to))
}

// anchor makes the next n comments the statement's own.
func (o *ownText) anchor(n int) { o.keep(o.take(n)) }

func (o *ownText) keep(comments []ast.Comment) {
	for i := range comments {
		c := &comments[i]
		o.advance(c.From)
		o.at = c.To
		c.Anchor, c.StartsLine = o.tokens, o.lineEndsBefore(c.From) > 0
	}
	if len(comments) > 0 {
		trivia := o.triviaOf(o.base)
		trivia.Inside = append(trivia.Inside, comments...)
	}
}

func (o *ownText) signature(results, params *ast.ParamList, directives []ast.Stmt) {
	attachHeld(o, results.All())
	attachHeld(o, params.All())
	attachHeld(o, directives)
}

func (o *ownText) body(b *ast.Block) {
	if b != nil {
		attachHeld(o, []*ast.Block{b})
	}
}

// attachHeld handles a list of statements within o's.
func attachHeld[S ast.Stmt](o *ownText, stmts []S) {
	if len(stmts) == 0 {
		return
	}
	// Go back to the last token before the list. The comments up to there are o's own.
	start := stmts[0].Pos()
	n := o.countBefore(start)
	for ; n > 0 && o.only(whitespace, o.comments[n-1].To, start); n-- {
		start = o.comments[n-1].From
	}
	o.anchor(n)
	start = o.at + ast.Pos(len(strings.TrimRight(o.between(o.at, start), whitespace)))
	o.advance(start)
	o.at = start
	o.keep(attachList(o.attacher, stmts, start))

	last := stmts[len(stmts)-1].Base()
	if o.at = last.To; last.Trivia != nil && last.Trivia.After != nil {
		o.at = last.Trivia.After[len(last.Trivia.After)-1].To
	}
}
