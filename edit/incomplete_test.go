package edit_test

import (
	"fmt"
	"reflect"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/isa"
)

const ofEveryKind = `.file 1 "a" .global .u32 g[2], h; .weak .func (.param .b32 r) f(.param .b32 a, .param .b8 rest[]) .abi_preserve 8 {}
	.func alias(); .func plain() {} .alias alias, plain;
	.entry k() { .reg .pred p; .reg .b32 r; .extern .func e(); .loc 1 1 1 .pragma "used_bytes_mask 1";
		@p ld.global.u32 r, g[r+1]; L0: { st.u32 [h+4], r; } t: .branchtargets L<1>, L0; call (r), f, (1); }
	.section .debug_str { s: .b8 0 } .metadata_section { .metadata 0 {"a", "k"} }`

// nodeFields returns each field and element of a tree that holds a node.
func nodeFields(root ast.Node) (all []reflect.Value) {
	add := func(v reflect.Value) {
		if v.CanSet() && v.Type().Implements(reflect.TypeFor[ast.Node]()) && v.Kind() != reflect.Struct && !v.IsNil() {
			all = append(all, v)
		}
	}
	for n := range ast.Preorder(root) {
		for _, field := range reflect.ValueOf(n).Elem().Fields() {
			add(field)
			for i := 0; field.Kind() == reflect.Slice && i < field.Len(); i++ {
				add(field.Index(i))
			}
		}
	}
	return all
}

// A tree that is built by hand may lack any node. An edit of it may fail, but must not panic.
func TestEditsOfIncompleteTreesDoNotPanic(t *testing.T) {
	whole, other := parse("a.ptx", ofEveryKind), parse("b.ptx", `.file 1 "b" .global .u32 h; .extern .global .b8 g[8];
		.extern .func (.param .b32 r) f(.param .b32 a, .param .b8 rest[]); .metadata_section { .metadata 0 {"a", "b"} }`)
	type parts struct {
		m    *ast.Module
		k, f *ast.Function
		code []*ast.Instruction
		name *ast.Ident
	}
	one := ast.Int(1)
	edits := map[string]func(parts){
		"Merge":   func(p parts) { edit.Merge(p.m, other); edit.Merge(other, p.m) },
		"Rename":  func(p parts) { edit.RenameAll(p.m, map[*ast.Ident]string{p.name: "M", p.k.Name: "j"}) },
		"Declare": func(p parts) { edit.Declare(p.m, edit.Variable(isa.Global, isa.U32, "x")) },
		"Call":    func(p parts) { edit.Call(p.name, p.f, one, edit.Vector()) },
		"AddParameter": func(p parts) {
			edit.AddParameter(p.m, p.f, edit.Variable(isa.Param, isa.U32, "n"), func(*ast.Instruction, *ast.Function) ast.Expr { return one })
		},
		"Move": func(p parts) { edit.MoveAfter(p.k, p.code[0], p.code[1]); edit.Delete(p.k, p.code[0]) },
		"Rewrite": func(p parts) {
			edit.Rewrite(p.k, func(in *ast.Instruction) []ast.Stmt { return []ast.Stmt{edit.If(p.name, in), nil} })
			edit.DeleteFunc(p.k, func(*ast.Instruction) bool { return true })
		},
		"Address": func(p parts) {
			var registers edit.Registers
			registers.New(p.k, isa.B32)
			registers.Address(p.m, p.k, p.code[0], isa.Access{Operand: 1})
			registers.Address(p.m, p.k, p.code[1], isa.Access{Operand: 0})
			edit.SetModifier(p.code[0], "Cache", isa.Cg)
			edit.SetDirective(p.f, ast.NoReturn)
		},
	}
	for name, change := range edits {
		for i := range 2 * len(nodeFields(whole)) {
			m := ast.Clone(whole)
			k := function(m, "k")
			p := parts{m, k, function(m, "f"), slices.Collect(k.Instructions()), find[*ast.Label](m, "L0:").Name}
			place := nodeFields(m)[i/2]
			if what := place.Elem().Type(); i%2 == 1 && place.Kind() == reflect.Interface {
				place.Set(reflect.Zero(what)) // a nil pointer in an interface
			} else {
				place.SetZero()
			}
			if err := survive(func() { change(p) }); err != nil {
				t.Errorf("%s without node %d: %v", name, i, err)
				break
			}
		}
	}
}

func survive(f func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	f()
	return nil
}

func TestEditsRefuseMissingArguments(t *testing.T) {
	m := parse("a.ptx", ".func p(); .func f() { .reg .b32 r; ld.u32 r, [r]; } .entry k() { call f; }")
	f, prototype, param := function(m, "f"), function(m, "p"), edit.Variable(isa.Param, isa.U32, "n")
	in := slices.Collect(f.Instructions())[0]
	var registers edit.Registers
	address := func(m *ast.Module, fn *ast.Function, in *ast.Instruction, operand int) error {
		_, _, err := registers.Address(m, fn, in, isa.Access{Operand: operand})
		return err
	}
	errorOf := func(_ ast.Node, err error) error { return err }
	for i, err := range []error{
		address(nil, f, in, 1), address(m, nil, in, 1), address(m, prototype, in, 1), address(m, f, nil, 1),
		address(m, f, in, -1), address(m, f, in, 2),
		errorOf(registers.New(nil, isa.B32)), errorOf(registers.New(prototype, isa.B32)), errorOf(edit.Call(nil, nil)),
		edit.AddParameter(nil, f, param, nil), edit.AddParameter(m, nil, param, nil), edit.AddParameter(m, function(m, "k"), nil, nil),
		edit.AddParameter(m, f, param, nil), edit.AddParameter(m, edit.Kernel("absent"), param, nil),
		edit.Delete(nil, in), edit.Delete(prototype, in), edit.MoveAfter(nil, in, edit.Label("L")), edit.MoveAfter(prototype, in, edit.Label("L")),
		edit.SetModifier(nil, "Cache", isa.Cg), edit.SetModifier(edit.Instruction("ld"), "Cache", isa.Cg),
		edit.SetModifier(edit.Instruction("elect.sync", edit.Name("d"), &ast.Paired{X: edit.Name("p")}, ast.Int(1)), "", isa.Sync),
		edit.Declare(nil), edit.Rename(nil, nil, "x"),
	} {
		if err == nil {
			t.Errorf("call %d succeeds", i)
		}
	}
	for _, fn := range []*ast.Function{nil, prototype} {
		edit.Rewrite(fn, nil)
		if n := edit.DeleteFunc(fn, nil); n != 0 {
			t.Errorf("%d instructions are deleted from no body", n)
		}
	}
}
