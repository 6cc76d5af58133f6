package cases

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// empty returns an empty node of every type. A test compares the list with the source of package ast.
func empty() []ast.Node {
	return []ast.Node{
		new(ast.Address), new(ast.AddressSize), new(ast.Alias), new(ast.Attribute), new(ast.Bad), new(ast.Binary),
		new(ast.Block), new(ast.BranchTargets), new(ast.CallPrototype), new(ast.CallTargets), new(ast.Cast),
		new(ast.CodeBlock), new(ast.Comment), new(ast.Conditional), new(ast.Coords), new(ast.Data),
		new(ast.DataRows), new(ast.Declaration), new(ast.Dim), new(ast.Directive), new(ast.Dwarf),
		new(ast.Element), new(ast.Family), new(ast.Field), new(ast.File), new(ast.Flag), new(ast.FloatLit),
		new(ast.Function), new(ast.Generic), new(ast.Guard), new(ast.Ident), new(ast.InitList), new(ast.Inlined),
		new(ast.Instruction), new(ast.IntLit), new(ast.IntRun), new(ast.Label), new(ast.List), new(ast.Loc),
		new(ast.Mask), new(ast.Metadata), new(ast.MetadataIndex), new(ast.MetadataLabel),
		new(ast.MetadataNumber), new(ast.MetadataSection), new(ast.Module),
		new(ast.Offset), new(ast.Paired), new(ast.ParamList), new(ast.Paren), new(ast.Pointee), new(ast.Pragma),
		new(ast.Section), new(ast.Selector), new(ast.Sink), new(ast.SourceSection), new(ast.StringLit),
		new(ast.Target), new(ast.Unary), new(ast.UnknownDirective), new(ast.Variable), new(ast.Vector),
		new(ast.Version),
	}
}

// NodeName returns the name of the type of n, such as "Ident".
func NodeName(n ast.Node) string { return reflect.TypeOf(n).Elem().Name() }

// SampleNodes returns a new node of every type, with all its fields set except positions. Each list has one element. A field
// that can hold any statement holds a label, and a field that can hold any expression holds an identifier. The nodes
// can be printed, but they are not valid PTX.
//
// The tests of code that traverses the tree, such as the printer, use the samples. They then fail when package ast
// gains a type or a field that the code does not handle.
func SampleNodes() []ast.Node {
	nodes := empty()
	for _, n := range nodes {
		fill(reflect.ValueOf(n).Elem(), NodeName(n), 1)
	}
	return nodes
}

// FieldChange is a pair of nodes that differ in exactly one field.
type FieldChange struct {
	Field    string // such as "Loc.Line" or "Label.Trivia.After"
	Old, New ast.Node
	Layout   bool // the field is about comments or white space, not code
}

// FieldChanges yields a change for every field of every type of node. Old is the node that [SampleNodes] returns.
func FieldChanges() iter.Seq[FieldChange] {
	return func(yield func(FieldChange) bool) {
		for _, old := range SampleNodes() {
			kind := reflect.TypeOf(old).Elem()
			for _, f := range fieldsOf(kind, kind.Name(), nil) {
				changed := reflect.New(kind)
				fill(changed.Elem(), kind.Name(), 1)
				v := changed.Elem().FieldByIndex(f.index)
				fill(v, f.path, 2)
				layout := strings.Contains(f.path, ".Trivia.") || v.Type() == reflect.TypeFor[[]ast.Comment]()
				if !yield(FieldChange{f.path, old, changed.Interface().(ast.Node), layout}) {
					return
				}
			}
		}
	}
}

type field struct {
	path  string // as in [FieldChange.Field]
	index []int  // for [reflect.Value.FieldByIndex]
}

// fieldsOf lists the fields of a struct type, leaving out positions. A nested struct, an [ast.Trivia] and an
// [ast.Inner] are replaced by their own fields.
func fieldsOf(t reflect.Type, path string, index []int) (list []field) {
	for f := range t.Fields() {
		inner := field{pathTo(path, f), append(slices.Clone(index), f.Index...)}
		switch {
		case isPosition(f.Type):
		case f.Type.Kind() == reflect.Struct:
			list = append(list, fieldsOf(f.Type, inner.path, inner.index)...)
		case f.Type == reflect.TypeFor[*ast.Trivia]() || f.Type == reflect.TypeFor[*ast.Inner]():
			list = append(list, fieldsOf(f.Type.Elem(), inner.path, inner.index)...)
		default:
			list = append(list, inner)
		}
	}
	return list
}

func pathTo(path string, f reflect.StructField) string {
	if f.Anonymous {
		return path
	}
	return path + "." + f.Name
}

func isPosition(t reflect.Type) bool {
	return t == reflect.TypeFor[ast.Span]() || t == reflect.TypeFor[*ast.Source]()
}

// fill sets v, the field that path names, to a sample value. Variants 1 and 2 give different values.
func fill(v reflect.Value, path string, variant int) {
	if isPosition(v.Type()) {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for f, value := range v.Fields() {
			fill(value, pathTo(path, f), variant)
		}
		if c, ok := v.Addr().Interface().(*ast.Comment); ok {
			c.Text = "/* " + c.Text + " */"
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), path, variant)
	case reflect.Interface:
		v.Set(reflect.ValueOf(nodeFor(v.Type())))
		fill(v.Elem().Elem(), path, variant)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), path, variant)
	case reflect.String:
		v.SetString(textFor(v.Type(), path, variant))
	case reflect.Bool:
		v.SetBool(variant == 1)
	default:
		v.Set(reflect.ValueOf(variant).Convert(v.Type()))
	}
}

// nodeFor returns a node without children that implements the interface t.
func nodeFor(t reflect.Type) ast.Node {
	if t == reflect.TypeFor[ast.Stmt]() {
		return new(ast.Label)
	}
	return new(ast.Ident)
}

// textFor returns a sample string, which is made from the field's path. A type that the printer accepts only a few
// values of gets one of those.
func textFor(t reflect.Type, path string, variant int) string {
	switch t {
	case reflect.TypeFor[ast.Operator]():
		return string([]ast.Operator{ast.Plus, ast.Minus}[variant-1])
	case reflect.TypeFor[ast.FlagPlace]():
		return string([]ast.FlagPlace{ast.AfterType, ast.BeforeSpace}[variant-1])
	}
	return fmt.Sprintf("%s_%d", strings.ReplaceAll(path, ".", "_"), variant)
}
