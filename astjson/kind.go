package astjson

import (
	"reflect"

	"github.com/ptxpeg/ptxpeg/ast"
)

// newNode has a function for each kind, which returns an empty node of that kind.
var newNode = byKind(
	blank[ast.Address], blank[ast.AddressSize], blank[ast.Alias], blank[ast.Attribute], blank[ast.Bad],
	blank[ast.Binary], blank[ast.Block], blank[ast.BranchTargets], blank[ast.CallPrototype], blank[ast.CallTargets],
	blank[ast.Cast], blank[ast.CodeBlock], blank[ast.Comment], blank[ast.Conditional], blank[ast.Coords],
	blank[ast.Data], blank[ast.DataRows], blank[ast.Declaration], blank[ast.Dim], blank[ast.Directive],
	blank[ast.Dwarf], blank[ast.Element], blank[ast.Family], blank[ast.Field], blank[ast.File], blank[ast.Flag],
	blank[ast.FloatLit], blank[ast.Function], blank[ast.Generic], blank[ast.Guard], blank[ast.Ident],
	blank[ast.InitList], blank[ast.Inlined], blank[ast.Instruction], blank[ast.IntLit], blank[ast.IntRun],
	blank[ast.Label], blank[ast.List], blank[ast.Loc], blank[ast.Mask], blank[ast.Metadata],
	blank[ast.MetadataIndex], blank[ast.MetadataLabel], blank[ast.MetadataNumber], blank[ast.MetadataSection],
	blank[ast.Module], blank[ast.Offset], blank[ast.Paired], blank[ast.ParamList], blank[ast.Paren],
	blank[ast.Pointee], blank[ast.Pragma], blank[ast.Section], blank[ast.Selector], blank[ast.Sink],
	blank[ast.SourceSection], blank[ast.StringLit], blank[ast.Target], blank[ast.Unary],
	blank[ast.UnknownDirective], blank[ast.Variable], blank[ast.Vector], blank[ast.Version],
)

func blank[T any, P interface {
	*T
	ast.Node
}]() ast.Node {
	return P(new(T))
}

func byKind(constructors ...func() ast.Node) map[string]func() ast.Node {
	table := make(map[string]func() ast.Node, len(constructors))
	for _, construct := range constructors {
		table[kindOf(construct())] = construct
	}
	return table
}

func kindOf(n ast.Node) string { return reflect.TypeOf(n).Elem().Name() }
