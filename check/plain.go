package check

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// isPlain reports whether stmt is of a common, simple kind, and is made of tokens that the parser read.
// The check itself has seen to the rest of such a statement, so it is sure to parse back.
func (c *checker) isPlain(stmt ast.Stmt) bool {
	if !c.hasPlainComments(stmt) {
		return false
	}
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		known := !c.lenient || stmt.Form() != isa.Untyped
		return known && (stmt.Guard == nil || c.isPlainName(stmt.Guard.Pred)) && all(stmt.Operands, c.isPlainOperand)
	case *ast.Label:
		return c.isPlainName(stmt.Name)
	case *ast.Declaration:
		return c.isPlainDeclaration(stmt)
	case *ast.Loc:
		if stmt.Inlined == nil {
			return true
		}
		function, _ := stmt.Inlined.Function.(*ast.Ident)
		return c.isPlainName(function)
	case *ast.Data:
		return len(stmt.Values) > 0 && all(stmt.Values, c.isPlainValue)
	case *ast.DataRows:
		return len(stmt.Values) > 0
	}
	return false
}

func (c *checker) hasPlainComments(stmt ast.Stmt) bool {
	trivia := stmt.Base().Trivia
	return trivia == nil ||
		c.arePlainComments(trivia.Before) && c.arePlainComments(trivia.Within().Comments) && c.arePlainComments(trivia.After)
}

func (c *checker) arePlainComments(list []ast.Comment) bool {
	return all(list, func(comment ast.Comment) bool { return c.wasRead(comment.Span, comment.Text) })
}

func (c *checker) isPlainDeclaration(decl *ast.Declaration) bool {
	if len(decl.Attributes)+len(decl.Flags) > 0 || len(decl.Variables) == 0 || decl.Space != decl.Space.Base() ||
		decl.Linkage != "" && decl.Linkage != ast.Visible || decl.Align != nil && !c.isPlainLiteral(decl.Align) {
		return false
	}
	isPlainDim := func(dim *ast.Dim) bool { return dim != nil && c.isPlainLiteral(dim.Size) }
	return all(decl.Variables, func(v *ast.Variable) bool {
		if !c.isPlainName(v.Name) || v.Count != nil && !c.isPlainLiteral(v.Count) || !all(v.Dims, isPlainDim) {
			return false
		}
		list, _ := v.Init.(*ast.InitList)
		return v.Init == nil || list != nil && all(list.Elems, c.isPlainValue)
	})
}

// isPlainValue is for an initialiser or the data of a section.
func (c *checker) isPlainValue(e ast.Expr) bool {
	if run, ok := e.(*ast.IntRun); ok {
		return run != nil && len(run.Values) > 0
	}
	return c.isPlainScalar(e)
}

func (c *checker) isPlainOperand(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Address:
		return e != nil && c.isPlainName(e.Base) && (e.Offset == nil || c.isPlainLiteral(e.Offset))
	case *ast.Vector:
		return e != nil && len(e.Elems) > 0 && all(e.Elems, c.isPlainScalar)
	case *ast.List:
		return e != nil && all(e.Elems, c.isPlainScalar)
	case *ast.Paired:
		return e != nil && !isConstant(e.X) && c.isPlainScalar(e.X)
	}
	return c.isPlainScalar(e)
}

func (c *checker) isPlainScalar(e ast.Expr) bool {
	if name, ok := e.(*ast.Ident); ok {
		return c.isPlainName(name)
	}
	return c.isPlainLiteral(e)
}

// isPlainName leaves out the names with a dot, which the parser reads only in debug data.
func (c *checker) isPlainName(name *ast.Ident) bool {
	return name != nil && c.wasRead(name.Span, name.Name) && strings.IndexByte(name.Name, '.') < 0 && name.Name != "_"
}

func (c *checker) isPlainLiteral(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.IntLit:
		return e != nil && c.wasRead(e.Span, e.Text)
	case *ast.FloatLit:
		return e != nil && c.wasRead(e.Span, e.Text)
	case *ast.Unary:
		return e != nil && e.Op == ast.Minus && c.isPlainLiteral(e.X)
	}
	return false
}

// wasRead reports whether the source has text at that span.
func (c *checker) wasRead(span ast.Span, text string) bool {
	return c.source != nil && 0 < span.From && span.From < span.To && span.To.Offset() <= len(c.source.Text) &&
		c.source.Text[span.From.Offset():span.To.Offset()] == text
}
