package check

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// isAsParsed reports whether stmt is of a common, simple kind, and each of its tokens still matches the source. The
// rules have already checked the structure of such a statement, so it is sure to parse again when printed.
func (c *checker) isAsParsed(stmt ast.Stmt) bool {
	if !c.hasParsedComments(stmt) {
		return false
	}
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		known := !c.lenient || stmt.Form() != isa.Untyped
		return known && (stmt.Guard == nil || c.isParsedName(stmt.Guard.Pred)) && all(stmt.Operands, c.isParsedOperand)
	case *ast.Label:
		return c.isParsedName(stmt.Name)
	case *ast.Declaration:
		return c.isParsedDeclaration(stmt)
	case *ast.Loc:
		if stmt.Inlined == nil {
			return true
		}
		function, _ := stmt.Inlined.Function.(*ast.Ident)
		return c.isParsedName(function)
	case *ast.Data:
		return len(stmt.Values) > 0 && all(stmt.Values, c.isParsedValue)
	case *ast.DataRows:
		return len(stmt.Values) > 0
	}
	return false
}

func (c *checker) hasParsedComments(stmt ast.Stmt) bool {
	trivia := stmt.Base().Trivia
	return trivia == nil ||
		c.areParsedComments(trivia.Before) && c.areParsedComments(trivia.Within().Comments) && c.areParsedComments(trivia.After)
}

func (c *checker) areParsedComments(list []ast.Comment) bool {
	return all(list, func(comment ast.Comment) bool { return c.matchesSource(comment.Span, comment.Text) })
}

func (c *checker) isParsedDeclaration(decl *ast.Declaration) bool {
	if len(decl.Attributes)+len(decl.Flags) > 0 || len(decl.Variables) == 0 || decl.Space != decl.Space.Base() ||
		decl.Linkage != "" && decl.Linkage != ast.Visible || decl.Align != nil && !c.isParsedLiteral(decl.Align) {
		return false
	}
	isPlainDim := func(dim *ast.Dim) bool { return dim != nil && c.isParsedLiteral(dim.Size) }
	return all(decl.Variables, func(v *ast.Variable) bool {
		if !c.isParsedName(v.Name) || v.Count != nil && !c.isParsedLiteral(v.Count) || !all(v.Dims, isPlainDim) {
			return false
		}
		list, _ := v.Init.(*ast.InitList)
		return v.Init == nil || list != nil && all(list.Elems, c.isParsedValue)
	})
}

// isParsedValue checks a value in an initialiser or in the data of a section.
func (c *checker) isParsedValue(e ast.Expr) bool {
	if run, ok := e.(*ast.IntRun); ok {
		return run != nil && len(run.Values) > 0
	}
	return c.isParsedScalar(e)
}

func (c *checker) isParsedOperand(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Address:
		return e != nil && c.isParsedName(e.Base) && (e.Offset == nil || c.isParsedLiteral(e.Offset))
	case *ast.Vector:
		return e != nil && len(e.Elems) > 0 && all(e.Elems, c.isParsedScalar)
	case *ast.List:
		return e != nil && all(e.Elems, c.isParsedScalar)
	case *ast.Paired:
		return e != nil && !isConstant(e.X) && c.isParsedScalar(e.X)
	}
	return c.isParsedScalar(e)
}

func (c *checker) isParsedScalar(e ast.Expr) bool {
	if name, ok := e.(*ast.Ident); ok {
		return c.isParsedName(name)
	}
	return c.isParsedLiteral(e)
}

// isParsedName refuses names with a dot, because the parser reads those only in debug data.
func (c *checker) isParsedName(name *ast.Ident) bool {
	return name != nil && c.matchesSource(name.Span, name.Name) && strings.IndexByte(name.Name, '.') < 0 && name.Name != "_"
}

func (c *checker) isParsedLiteral(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.IntLit:
		return e != nil && c.matchesSource(e.Span, e.Text)
	case *ast.FloatLit:
		return e != nil && c.matchesSource(e.Span, e.Text)
	case *ast.Unary:
		return e != nil && e.Op == ast.Minus && c.isParsedLiteral(e.X)
	}
	return false
}

// matchesSource reports whether the source has text at that span.
func (c *checker) matchesSource(span ast.Span, text string) bool {
	return c.source != nil && 0 < span.From && span.From < span.To && span.To.Offset() <= len(c.source.Text) &&
		c.source.Text[span.From.Offset():span.To.Offset()] == text
}
