package grammar

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

const whitespace = " \t\f\v\n"

// attacher attaches comments to the nodes of a tree. The parser only records where comments are. Once a top-level
// statement is complete, an attacher walks that statement and the comments together, in source order.
type attacher struct {
	source   *ast.Source
	text     string
	decoded  bool       // text differs from the bytes that were saved
	comments []ast.Span // the comments that have not been attached yet
	nodes    *arena     // allocates trivia for the current statement
	bodies   *arena     // allocates trivia for the statements inside a block
}

// attachTopLevel attaches the comments before, within and after a top-level statement. The position next is the start
// of the following statement, or 0.
func (a *attacher) attachTopLevel(stmt ast.Stmt, next ast.Pos) {
	base := stmt.Base()
	if n := a.countBefore(base.From); n > 0 {
		a.nodes.triviaOf(base).Before = a.take(n)
	}
	if a.hasBefore(base.To) {
		a.within(stmt, base)
	}
	if after := a.trailing(base.To, next); after != nil {
		a.nodes.triviaOf(base).After = after
	}
}

func (a *attacher) between(from, to ast.Pos) string {
	return a.text[min(from, to).Offset():to.Offset()]
}

// skipBlanks returns the first position from pos on that is not white space. It stops at a line end.
func (a *attacher) skipBlanks(pos ast.Pos) ast.Pos {
	for c := a.byteAt(pos); c == ' ' || c == '\t' || c == '\f' || c == '\v'; c = a.byteAt(pos) {
		pos++
	}
	return pos
}

func (a *attacher) byteAt(pos ast.Pos) byte { return peek(a.text, pos.Offset()) }

// lineEndsBefore counts the line ends in the white space before offset.
func lineEndsBefore(text string, offset int) (count int) {
	for i := offset - 1; i >= 0 && text[i] <= ' '; i-- {
		if text[i] == '\n' {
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
		c.Span, c.Text = span, a.text[span.From.Offset():span.To.Offset()]
		if a.decoded {
			c.Text = a.commentText(span)
		}
		c.BlankBefore = lineEndsBefore(a.text, span.From.Offset()) > 1
		c.EndsLine = c.Text[1] == '*' && a.byteAt(a.skipBlanks(span.To)) == '\n'
	}
	a.comments = a.comments[n:]
	return taken
}

// commentText returns a comment with the carriage returns that it was saved with. It drops those at the end of a line,
// because they would be read back as part of the line end.
func (a *attacher) commentText(span ast.Span) string {
	text := a.source.Verbatim(span)
	if text == a.text[span.From.Offset():span.To.Offset()] { // this is fast, since both are usually the same memory
		return text
	}
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], "\r")
	}
	return strings.Join(lines, "\n")
}

func (a *attacher) hasBefore(pos ast.Pos) bool {
	return len(a.comments) > 0 && a.comments[0].From < pos
}

func (a *attacher) countBefore(pos ast.Pos) (n int) {
	for n < len(a.comments) && a.comments[n].From < pos {
		n++
	}
	return n
}

// trailing takes the comments that follow end on the same line. It leaves those that stand directly before next on that
// line, since they belong to the next statement.
func (a *attacher) trailing(end, next ast.Pos) []ast.Comment {
	n := 0
	for ; end != 0 && n < len(a.comments); n++ {
		end = a.skipBlanks(end)
		for a.byteAt(end) == ',' {
			end = a.skipBlanks(end + 1)
		}
		if end < a.comments[n].From {
			break
		}
		end = a.comments[n].To
	}
	for ; next != 0 && n > 0 && a.skipBlanks(a.comments[n-1].To) >= next; n-- {
		next = a.comments[n-1].From
	}
	if n == 0 {
		return nil
	}
	return a.take(n)
}

// attachList attaches comments to a list of consecutive statements. The position start is the end of the token before
// the list, such as "{". It returns the comments that follow that token on its line.
func (a *attacher) attachList(stmts []ast.Stmt, start ast.Pos) (head []ast.Comment) {
	var previous *ast.StmtBase
	finishPrevious := func(next ast.Pos) {
		if previous == nil {
			head = a.trailing(start, next)
		} else if after := a.trailing(previous.To, next); after != nil {
			a.nodes.triviaOf(previous).After = after
		}
	}
	for i := 0; i < len(stmts); i++ {
		if len(a.comments) == 0 {
			return head
		}
		i = lastBefore(stmts, i, a.comments[0].From)
		stmt := stmts[i]
		base := baseOf(stmt)
		if a.hasBefore(base.From) {
			finishPrevious(base.From)
			if n := a.countBefore(base.From); n > 0 {
				a.nodes.triviaOf(base).Before = a.take(n)
			}
		}
		if a.hasBefore(base.To) {
			a.within(stmt, base)
		}
		previous = base
	}
	finishPrevious(0)
	return head
}

// lastBefore skips the instructions after stmts[i] that end at or before pos. It returns the index of the last one, or
// i if there is none. It is a fast path, since most instructions have no comment.
func lastBefore(stmts []ast.Stmt, i int, pos ast.Pos) int {
	for _, stmt := range stmts[i+1:] {
		in, ok := stmt.(*ast.Instruction)
		if !ok || in.To > pos {
			break
		}
		i++
	}
	return i
}

// baseOf is stmt.Base(), without a call for the commonest statement.
func baseOf(stmt ast.Stmt) *ast.StmtBase {
	if in, ok := stmt.(*ast.Instruction); ok {
		return &in.StmtBase
	}
	return stmt.Base()
}

// within attaches the comments inside a statement.
func (a *attacher) within(stmt ast.Stmt, base *ast.StmtBase) {
	own := ownText{attacher: a, base: base, at: base.From}
	switch s := stmt.(type) {
	case *ast.Block:
		outside := a.nodes
		a.nodes = a.bodies
		s.Head = a.attachList(s.Stmts, s.From+1)
		s.Tail = a.take(a.countBefore(s.To))
		a.nodes = outside
	case *ast.Function:
		own.signature(s.Results, s.Params, s.Directives)
		own.body(s.Body)
	case *ast.CallPrototype:
		own.signature(s.Results, s.Params, s.Directives)
	case *ast.Section:
		own.body(s.Body)
	case *ast.MetadataSection:
		own.body(s.Body)
	case *ast.SourceSection:
		own.body(s.Body)
	}
	if n := a.countBefore(base.To); n > 0 {
		own.anchor(n)
	}
}

// ownText walks the tokens of a statement, skipping the statements nested in it. A comment among those tokens is
// anchored by the number of tokens before it: see [ast.Comment].
type ownText struct {
	*attacher
	base   *ast.StmtBase
	at     ast.Pos
	tokens int32 // how many of the statement's own tokens come before at
}

func (o *ownText) advance(to ast.Pos) {
	o.tokens += syntax.Count(o.between(o.at, to))
}

// anchor attaches the next n comments to the statement itself.
func (o *ownText) anchor(n int) { o.keep(o.take(n)) }

func (o *ownText) keep(comments []ast.Comment) {
	for i := range comments {
		c := &comments[i]
		o.advance(c.From)
		o.at = c.To
		c.Anchor, c.StartsLine = o.tokens, lineEndsBefore(o.text, c.From.Offset()) > 0
	}
	if len(comments) > 0 {
		trivia := o.nodes.triviaOf(o.base)
		inner := trivia.Within()
		inner.Comments = append(inner.Comments, comments...)
		trivia.SetWithin(inner)
	}
}

func (o *ownText) signature(results, params *ast.ParamList, directives []ast.Stmt) {
	o.params(results)
	o.params(params)
	o.attachNested(directives)
}

func (o *ownText) params(list *ast.ParamList) {
	stmts := make([]ast.Stmt, 0, 32)
	for _, param := range list.All() {
		stmts = append(stmts, param)
	}
	o.attachNested(stmts)
}

func (o *ownText) body(b *ast.Block) {
	if b != nil {
		o.attachNested([]ast.Stmt{b})
	}
}

// attachNested attaches comments to a list of statements that are nested in o's statement.
func (o *ownText) attachNested(stmts []ast.Stmt) {
	if len(stmts) == 0 {
		return
	}
	// Go back to the last token before the list. The comments before that token belong to the outer statement.
	start := stmts[0].Pos()
	n := o.countBefore(start)
	for ; n > 0 && strings.Trim(o.between(o.comments[n-1].To, start), whitespace) == ""; n-- {
		start = o.comments[n-1].From
	}
	o.anchor(n)
	start = o.at + ast.Pos(len(strings.TrimRight(o.between(o.at, start), whitespace)))
	o.advance(start)
	o.at = start
	o.keep(o.attachList(stmts, start))

	last := stmts[len(stmts)-1].Base()
	o.at = last.To
	if last.Trivia != nil && last.Trivia.After != nil {
		o.at = last.Trivia.After[len(last.Trivia.After)-1].To
	}
}
