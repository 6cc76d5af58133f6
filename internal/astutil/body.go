package astutil

import "github.com/ptxpeg/ptxpeg/ast"

// Body returns the body of a function or a section, and nil for any other statement.
func Body(stmt ast.Stmt) *ast.Block {
	switch stmt := stmt.(type) {
	case *ast.Function:
		return stmt.Body
	case *ast.Section:
		return stmt.Body
	}
	return nil
}
