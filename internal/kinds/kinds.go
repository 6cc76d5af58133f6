// Package kinds makes a node of every kind, and changes each of its fields in turn. It is for the tests of
// walks over the tree, so that they fail when package ast gains a kind or a field that a walk does not know.
package kinds

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// empty returns an empty node of every kind. A test holds the list to the source of package ast.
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

// Name returns the kind of n, such as "Ident".
func Name(n ast.Node) string { return reflect.TypeOf(n).Elem().Name() }

// All returns a new node of every kind, with all fields set but positions. Each list has one element, a field
// for any statement holds a label, and one for any expression a name. So the nodes print, but not as valid PTX.
func All() []ast.Node {
	nodes := empty()
	for _, n := range nodes {
		fill(reflect.ValueOf(n).Elem(), Name(n), 1)
	}
	return nodes
}

// Change is two nodes that differ in one field.
type Change struct {
	Field    string // such as "Loc.Line" or "Label.Trivia.After"
	Old, New ast.Node
	Layout   bool // the field is about comments or white space, not code
}

// Changes yields a change for every field of every kind. Old is as in [All].
func Changes() iter.Seq[Change] {
	return func(yield func(Change) bool) {
		for _, old := range All() {
			kind := reflect.TypeOf(old).Elem()
			for _, f := range fieldsOf(kind, kind.Name(), nil) {
				changed := reflect.New(kind)
				fill(changed.Elem(), kind.Name(), 1)
				v := changed.Elem().FieldByIndex(f.index)
				fill(v, f.path, 2)
				layout := strings.Contains(f.path, ".Trivia.") || v.Type() == reflect.TypeFor[[]ast.Comment]()
				if !yield(Change{f.path, old, changed.Interface().(ast.Node), layout}) {
					return
				}
			}
		}
	}
}

type field struct {
	path  string
	index []int
}

// fieldsOf lists the fields of a struct, and in their place those of a struct or the layout that it holds.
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

// fill sets v, whose place is path, to the first or the second of two values.
func fill(v reflect.Value, path string, which int) {
	if isPosition(v.Type()) {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for f, value := range v.Fields() {
			fill(value, pathTo(path, f), which)
		}
		if c, ok := v.Addr().Interface().(*ast.Comment); ok {
			c.Text = "/* " + c.Text + " */"
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), path, which)
	case reflect.Interface:
		v.Set(reflect.ValueOf(leafFor(v.Type())))
		fill(v.Elem().Elem(), path, which)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), path, which)
	case reflect.String:
		v.SetString(textFor(v.Type(), path, which))
	case reflect.Bool:
		v.SetBool(which == 1)
	default:
		v.Set(reflect.ValueOf(which).Convert(v.Type()))
	}
}

func leafFor(t reflect.Type) ast.Node {
	if t == reflect.TypeFor[ast.Stmt]() {
		return new(ast.Label)
	}
	return new(ast.Ident)
}

// textFor returns a word made from the path, unless only some texts can be printed there.
func textFor(t reflect.Type, path string, which int) string {
	switch t {
	case reflect.TypeFor[ast.Operator]():
		return string([]ast.Operator{ast.Plus, ast.Minus}[which-1])
	case reflect.TypeFor[ast.FlagPlace]():
		return string([]ast.FlagPlace{ast.AfterType, ast.BeforeSpace}[which-1])
	}
	return fmt.Sprintf("%s_%d", strings.ReplaceAll(path, ".", "_"), which)
}
