package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// orphanedComments collects the comments and empty lines that stood above deleted statements. They may describe the
// code that follows too, so they move to the next statement.
type orphanedComments struct {
	comments []ast.Comment
	blank    bool // an empty line stands below them
}

// add collects the comments and the empty line above a statement. Its trivia may be nil.
func (o *orphanedComments) add(trivia *ast.Trivia) {
	if trivia == nil {
		return
	}
	o.addComments(trivia.Before)
	o.blank = o.blank || trivia.BlankBefore
}

func (o *orphanedComments) addComments(comments []ast.Comment) {
	for _, c := range comments {
		c.BlankBefore = c.BlankBefore || o.blank
		o.blank = false
		o.comments = append(o.comments, c)
	}
}

// putAbove moves the collected comments above stmt and its own comments.
func (o *orphanedComments) putAbove(undo *undoLog, stmt ast.Stmt) {
	if len(o.comments) == 0 && !o.blank {
		return
	}
	base := stmt.Base()
	var trivia ast.Trivia
	if base.Trivia != nil {
		trivia = *base.Trivia
	}
	o.add(base.Trivia)
	trivia.Before, trivia.BlankBefore = slices.Clip(o.comments), o.blank
	set(undo, &base.Trivia, &trivia)
	*o = orphanedComments{}
}
