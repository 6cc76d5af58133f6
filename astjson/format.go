package astjson

import "github.com/ptxpeg/ptxpeg/ast"

// describe passes the kind and the fields of node to f. It defines the format for writing, for reading and for
// the JSON Schema. Stored files rely on every name here.
func describe(f *fields, node ast.Node) {
	switch n := node.(type) {
	case *ast.Module:
		f.kind("Module")
		list(f, "statements", &n.Stmts, always)
		f.comments("tail", &n.Tail)
	case *ast.Version:
		f.kind("Version")
		f.version(&n.Number)
	case *ast.Target:
		f.kind("Target")
		list(f, "names", &n.Names, always)
	case *ast.AddressSize:
		f.kind("AddressSize")
		number(f, "bits", &n.Bits, always)
	case *ast.Pragma:
		f.kind("Pragma")
		list(f, "strings", &n.Strings, always)
	case *ast.Alias:
		f.kind("Alias")
		child(f, "name", &n.Name, always)
		child(f, "aliasee", &n.Aliasee, always)
	case *ast.BranchTargets:
		f.kind("BranchTargets")
		child(f, "label", &n.Label, always)
		list(f, "targets", &n.Targets, always)
	case *ast.CallTargets:
		f.kind("CallTargets")
		child(f, "label", &n.Label, always)
		list(f, "targets", &n.Targets, always)
	case *ast.CallPrototype:
		f.kind("CallPrototype")
		child(f, "label", &n.Label, always)
		child(f, "results", &n.Results, optional)
		child(f, "params", &n.Params, optional)
		list(f, "directives", &n.Directives, optional)
	case *ast.Declaration:
		f.kind("Declaration")
		text(f, "linkage", &n.Linkage, optional)
		list(f, "flags", &n.Flags, optional)
		text(f, "space", &n.Space, always)
		list(f, "attributes", &n.Attributes, optional)
		child(f, "align", &n.Align, optional)
		number(f, "vector", &n.Vector, optional)
		text(f, "type", &n.Type, always)
		child(f, "pointee", &n.Pointee, optional)
		list(f, "variables", &n.Variables, always)
	case *ast.Function:
		f.kind("Function")
		text(f, "linkage", &n.Linkage, optional)
		flag(f, "kernel", &n.Kernel, always)
		list(f, "attributes", &n.Attributes, optional)
		child(f, "results", &n.Results, optional)
		child(f, "name", &n.Name, always)
		child(f, "params", &n.Params, optional)
		list(f, "directives", &n.Directives, optional)
		child(f, "body", &n.Body, optional)
	case *ast.Directive:
		f.kind("Directive")
		text(f, "name", &n.Name, always)
		list(f, "args", &n.Args, always)
	case *ast.Block:
		f.kind("Block")
		f.comments("head", &n.Head)
		list(f, "statements", &n.Stmts, always)
		f.comments("tail", &n.Tail)
	case *ast.Label:
		f.kind("Label")
		child(f, "name", &n.Name, always)
	case *ast.Instruction:
		f.kind("Instruction")
		child(f, "guard", &n.Guard, optional)
		f.instruction(n)
	case *ast.Bad:
		f.kind("Bad")
	case *ast.File:
		f.kind("File")
		number(f, "index", &n.Index, always)
		child(f, "dir", &n.Dir, optional)
		child(f, "name", &n.Name, always)
		child(f, "timestamp", &n.Timestamp, optional)
		child(f, "size", &n.Size, optional)
	case *ast.Loc:
		f.kind("Loc")
		f.location(&n.Location)
		flag(f, "intermediate", &n.Intermediate, optional)
		child(f, "inlined", &n.Inlined, optional)
	case *ast.Section:
		f.kind("Section")
		child(f, "name", &n.Name, always)
		child(f, "body", &n.Body, always)
	case *ast.Data:
		f.kind("Data")
		text(f, "type", &n.Type, always)
		list(f, "elems", &n.Values, always)
	case *ast.DataRows:
		f.kind("DataRows")
		text(f, "type", &n.Type, always)
		f.integers("values", &n.Values)
	case *ast.Dwarf:
		f.kind("Dwarf")
		text(f, "name", &n.Name, always)
		list(f, "args", &n.Args, always)
	case *ast.SourceSection:
		f.kind("SourceSection")
		child(f, "body", &n.Body, always)
	case *ast.CodeBlock:
		f.kind("CodeBlock")
		child(f, "language", &n.Language, always)
		number(f, "file", &n.File, always)
		f.bytes("text", &n.Text, always)
	case *ast.MetadataSection:
		f.kind("MetadataSection")
		child(f, "body", &n.Body, always)
	case *ast.Metadata:
		f.kind("Metadata")
		number(f, "index", &n.Index, always)
		list(f, "elems", &n.Values, always)
	case *ast.MetadataIndex:
		f.kind("MetadataIndex")
		number(f, "index", &n.Index, always)
	case *ast.MetadataNumber:
		f.kind("MetadataNumber")
		text(f, "type", &n.Type, always)
		child(f, "x", &n.Value, always)
	case *ast.MetadataLabel:
		f.kind("MetadataLabel")
		child(f, "name", &n.Name, always)
	case *ast.UnknownDirective:
		f.kind("UnknownDirective")
		f.bytes("text", &n.Text, always)
	case *ast.Variable:
		f.kind("Variable")
		child(f, "name", &n.Name, always)
		child(f, "count", &n.Count, optional)
		list(f, "dims", &n.Dims, optional)
		child(f, "init", &n.Init, optional)
	case *ast.Dim:
		f.kind("Dim")
		child(f, "size", &n.Size, optional)
	case *ast.Attribute:
		f.kind("Attribute")
		text(f, "name", &n.Name, always)
		list(f, "args", &n.Args, always)
		f.bytes("text", &n.Text, optional)
	case *ast.Flag:
		f.kind("Flag")
		text(f, "name", &n.Name, always)
		text(f, "place", &n.Place, optional)
		list(f, "args", &n.Args, optional)
		f.bytes("text", &n.Text, optional)
		flag(f, "parens", &n.Parens, optional)
	case *ast.Pointee:
		f.kind("Pointee")
		flag(f, "ptr", &n.Ptr, optional)
		text(f, "space", &n.Space, optional)
		child(f, "align", &n.Align, optional)
	case *ast.ParamList:
		f.kind("ParamList")
		list(f, "decls", &n.Decls, always)
	case *ast.Guard:
		f.kind("Guard")
		flag(f, "negated", &n.Negated, always)
		child(f, "pred", &n.Pred, always)
	case *ast.Inlined:
		f.kind("Inlined")
		child(f, "function", &n.Function, always)
		f.location(&n.At)
	case *ast.Comment:
		f.kind("Comment")
		f.bytes("text", &n.Text, always)
		number(f, "anchor", &n.Anchor, optional)
		flag(f, "startsLine", &n.StartsLine, optional)
		flag(f, "endsLine", &n.EndsLine, optional)
		flag(f, "blankBefore", &n.BlankBefore, optional)
	case *ast.Ident:
		f.kind("Ident")
		text(f, "name", &n.Name, always)
	case *ast.Sink:
		f.kind("Sink")
	case *ast.Selector:
		f.kind("Selector")
		child(f, "x", &n.X, always)
		text(f, "sel", &n.Sel, always)
	case *ast.Offset:
		f.kind("Offset")
		child(f, "base", &n.Base, always)
		child(f, "by", &n.By, always)
	case *ast.Address:
		f.kind("Address")
		child(f, "base", &n.Base, optional)
		child(f, "offset", &n.Offset, optional)
		flag(f, "unified", &n.Unified, optional)
	case *ast.Element:
		f.kind("Element")
		child(f, "array", &n.Array, always)
		child(f, "index", &n.Index, always)
	case *ast.Coords:
		f.kind("Coords")
		child(f, "handle", &n.Handle, always)
		list(f, "extra", &n.Extra, optional)
		child(f, "at", &n.At, always)
	case *ast.Vector:
		f.kind("Vector")
		list(f, "elems", &n.Elems, always)
	case *ast.Paired:
		f.kind("Paired")
		child(f, "x", &n.X, always)
	case *ast.List:
		f.kind("List")
		list(f, "elems", &n.Elems, always)
	case *ast.Family:
		f.kind("Family")
		child(f, "name", &n.Name, always)
		child(f, "count", &n.Count, always)
	case *ast.IntLit:
		f.kind("IntLit")
		f.intLit(n)
	case *ast.FloatLit:
		f.kind("FloatLit")
		f.floatLit(n)
	case *ast.StringLit:
		f.kind("StringLit")
		f.bytes("value", &n.Value, always)
	case *ast.Unary:
		f.kind("Unary")
		text(f, "op", &n.Op, always)
		child(f, "x", &n.X, always)
	case *ast.Binary:
		f.kind("Binary")
		child(f, "x", &n.X, always)
		text(f, "op", &n.Op, always)
		child(f, "y", &n.Y, always)
	case *ast.Conditional:
		f.kind("Conditional")
		child(f, "cond", &n.Cond, always)
		child(f, "then", &n.Then, always)
		child(f, "else", &n.Else, always)
	case *ast.Cast:
		f.kind("Cast")
		text(f, "type", &n.Type, always)
		child(f, "x", &n.X, always)
	case *ast.Paren:
		f.kind("Paren")
		child(f, "x", &n.X, always)
	case *ast.InitList:
		f.kind("InitList")
		list(f, "elems", &n.Elems, always)
	case *ast.IntRun:
		f.kind("IntRun")
		f.integers("values", &n.Values)
	case *ast.Field:
		f.kind("Field")
		child(f, "name", &n.Name, always)
		child(f, "value", &n.Value, always)
	case *ast.Generic:
		f.kind("Generic")
		child(f, "x", &n.X, always)
	case *ast.Mask:
		f.kind("Mask")
		child(f, "mask", &n.Mask, always)
		child(f, "x", &n.X, always)
	default:
		f.enc.fail("a %T", n)
	}
	if stmt, ok := node.(ast.Stmt); ok {
		f.trivia(stmt.Base())
	}
}

func (f *fields) location(l *ast.Location) {
	number(f, "file", &l.File, always)
	number(f, "line", &l.Line, always)
	number(f, "column", &l.Column, always)
}

// trivia visits the comments and the layout of a statement. It must come after the statement's other fields.
func (f *fields) trivia(base *ast.StmtBase) {
	if base.Trivia == nil {
		nothingToRead := f.dec != nil && f.dec.unread == 0
		if f.enc != nil || nothingToRead {
			return
		}
		base.Trivia = new(ast.Trivia)
	}
	t := base.Trivia
	flag(f, "blankBefore", &t.BlankBefore, optional)
	flag(f, "blankAtEnd", &t.BlankAtEnd, optional)
	inner := t.Within()
	f.breaks(&inner.Breaks)
	f.comments("before", &t.Before)
	f.comments("inside", &inner.Comments)
	f.comments("after", &t.After)
	if f.dec != nil {
		t.SetWithin(inner)
	}
}
