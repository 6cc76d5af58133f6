package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// gap is the comments and empty lines that stood above statements that have gone. They may be about all that
// follows, so the next statement gets them.
type gap struct {
	comments []ast.Comment
	blank    bool // an empty line stands below them
}

// add takes in what stands above a statement. Trivia may be nil.
func (g *gap) add(trivia *ast.Trivia) {
	if trivia == nil {
		return
	}
	g.addComments(trivia.Before)
	g.blank = g.blank || trivia.BlankBefore
}

func (g *gap) addComments(comments []ast.Comment) {
	for _, c := range comments {
		c.BlankBefore, g.blank = c.BlankBefore || g.blank, false
		g.comments = append(g.comments, c)
	}
}

// putAbove puts the gap above stmt and its comments, and empties it.
func (g *gap) putAbove(j *journal, stmt ast.Stmt) {
	if len(g.comments) == 0 && !g.blank {
		return
	}
	base := stmt.Base()
	var trivia ast.Trivia
	if base.Trivia != nil {
		trivia = *base.Trivia
	}
	g.add(base.Trivia)
	trivia.Before, trivia.BlankBefore = slices.Clip(g.comments), g.blank
	set(j, &base.Trivia, &trivia)
	*g = gap{}
}
