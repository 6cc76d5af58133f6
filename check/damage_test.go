package check_test

import (
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// fields collects every value in and below v that a program could set.
func fields(v reflect.Value, found *[]reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			fields(v.Elem(), found)
		}
	case reflect.Slice:
		for i := range min(v.Len(), 64) {
			fields(v.Index(i), found)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Name != "Source" && field.Name != "Trivia" {
				fields(value, found)
			}
		}
	}
	if v.CanSet() {
		*found = append(*found, v)
	}
}

// Each field of a tree in turn is emptied, made a nil pointer, or given the value of another.
// None may cause a panic, and those that pass must parse back.
func TestDamagedTrees(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	damage := func(c cases.Case, m *ast.Module, root ast.Node) {
		var all []reflect.Value
		fields(reflect.ValueOf(root), &all)
		for _, field := range all {
			old := reflect.New(field.Type()).Elem()
			old.Set(field)
			values := []reflect.Value{reflect.Zero(field.Type())}
			if field.Kind() == reflect.Interface && !field.IsNil() {
				values = append(values, reflect.Zero(field.Elem().Type()))
			}
			if other := all[random.IntN(len(all))]; other.Type() == field.Type() && !contains(other, field) {
				values = append(values, other)
			}
			for _, value := range values {
				field.Set(value)
				checkDamaged(t, c.Name, m)
				field.Set(old)
			}
		}
	}
	for _, c := range cases.Modules(t) {
		if m, err := parser.Parse("a.ptx", []byte(c.Text)); err == nil && random.IntN(40) == 0 {
			damage(c, m, m)
		}
	}
	seen := map[isa.Form]bool{}
	for _, c := range cases.Instructions(t) {
		if m, err := parser.Parse("a.ptx", []byte(c.Text)); err == nil && c.Valid() && len(c.Statement) < 160 {
			for in := range m.Instructions() {
				if !seen[in.Form()] && m.Source.Position(in.From).Line == c.Line {
					seen[in.Form()] = true
					if random.IntN(4) == 0 {
						damage(c, m, in)
					}
				}
			}
		}
	}
	checkDamaged(t, "nil", nil)
}

// contains reports whether field lies below v, so that giving it the value of v would make a cycle.
func contains(v, field reflect.Value) bool {
	var below []reflect.Value
	fields(v, &below)
	for _, candidate := range below {
		if candidate.Addr().Equal(field.Addr()) {
			return true
		}
	}
	return false
}

// checkDamaged fails the test if checking m panics, or if m passes although its text does not parse.
func checkDamaged(t *testing.T, name string, m *ast.Module) {
	defer func() {
		if r := recover(); r != nil {
			t.Fatalf("%s: %v\n%s", name, r, debug.Stack())
		}
	}()
	if check.Module(m) == nil {
		if _, err := parser.ParseString("a.ptx", printer.String(m)); err != nil {
			t.Errorf("%s passes, but does not parse back: %v", name, err)
		}
	}
	check.Names(m)
}
