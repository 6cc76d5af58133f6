package lineinfo

import "github.com/ptxpeg/ptxpeg/ast"

// Mend repairs the line information of a module after code has been removed. For each inlined_at, ptxas requires an
// earlier .loc with that location. Where that .loc is gone, Mend inserts one. No instruction's source location changes.
func Mend(m *ast.Module) {
	seen := map[ast.Location]bool{}
	for fn := range m.Functions() {
		addMissingLocs(fn.Body, seen)
	}
}

func addMissingLocs(block *ast.Block, seen map[ast.Location]bool) {
	if block == nil {
		return
	}
	var mended []ast.Stmt // the statements before block.Stmts[copied], with what was added
	copied := 0
	for i, stmt := range block.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			addMissingLocs(stmt, seen)
		case *ast.Loc:
			if stmt.Inlined != nil && !seen[stmt.Inlined.At] {
				mended = append(append(mended, block.Stmts[copied:i]...), &ast.Loc{Location: stmt.Inlined.At})
				seen[stmt.Inlined.At], copied = true, i
			}
			if !stmt.Intermediate {
				seen[stmt.Location] = true
			}
		}
	}
	if mended != nil {
		block.Stmts = append(mended, block.Stmts[copied:]...)
	}
}
