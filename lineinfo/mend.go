package lineinfo

import "github.com/ptxpeg/ptxpeg/ast"

// Mend repairs a module from which code has been taken. ptxas wants an earlier .loc at the location of each
// inlined_at, so where there no longer is one, Mend puts one just before. No instruction's place changes.
func Mend(m *ast.Module) {
	seen := map[ast.Location]bool{}
	for fn := range m.Functions() {
		mend(fn.Body, seen)
	}
}

func mend(block *ast.Block, seen map[ast.Location]bool) {
	if block == nil {
		return
	}
	var mended []ast.Stmt // the statements before block.Stmts[copied], with what was added
	copied := 0
	for i, stmt := range block.Stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			mend(stmt, seen)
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
