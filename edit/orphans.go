package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// orphans collects the comments and empty lines that stood above deleted statements. They may describe the code that
// follows too, so they move to the next statement.
type orphans struct {
	comments []ast.Comment
	blank    bool // an empty line stands below them
}

// add takes in what stands above a statement. Trivia may be nil.
func (g *orphans) add(trivia *ast.Trivia) {
	if trivia == nil {
		return
	}
	g.addComments(trivia.Before)
	g.blank = g.blank || trivia.BlankBefore
}

func (g *orphans) addComments(comments []ast.Comment) {
	for _, c := range comments {
		c.BlankBefore, g.blank = c.BlankBefore || g.blank, false
		g.comments = append(g.comments, c)
	}
}

// putAbove moves the orphans above stmt and its own comments.
func (g *orphans) putAbove(j *undoLog, stmt ast.Stmt) {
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
	*g = orphans{}
}
