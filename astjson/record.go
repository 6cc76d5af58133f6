package astjson

import (
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// A record writes a Go struct as a JSON object, and has the JSON Schema of that object. Both come from the struct's
// type by reflection, so a field that package isa adds to its effects or accesses appears in both with no change here.
//
// A member has the name of its field, with its first letter in lower case, and is left out if it is empty.
type record struct{ codec }

var (
	instructionRecord = sync.OnceValue(recordOf[instructionFacts])
	expressionRecord  = sync.OnceValue(recordOf[expressionFacts])
)

func recordOf[T any]() record { return record{structCodec(reflect.TypeFor[T]())} }

// write takes a pointer to the struct.
func (r record) write(e *encoder, pointer any) { r.encode(e, reflect.ValueOf(pointer).Elem()) }

// codec has the schema of one Go type, and the function that writes its values.
type codec struct {
	schema *schema
	encode func(*encoder, reflect.Value)
}

// codecOf returns the codec of a type. For a type that has no obvious JSON form, encoding reports an error.
func codecOf(t reflect.Type) codec {
	switch zero := reflect.Zero(t); {
	case t == reflect.TypeFor[ast.Pos]():
		return codec{reference(position), func(e *encoder, v reflect.Value) { e.distantPosition(ast.Pos(v.Uint())) }}
	case t.Kind() == reflect.Bool:
		return codec{ofType("boolean"), func(e *encoder, v reflect.Value) { e.buf = strconv.AppendBool(e.buf, v.Bool()) }}
	case t.Kind() == reflect.String:
		return codec{ofType("string"), func(e *encoder, v reflect.Value) { e.string(v.String()) }}
	case zero.CanInt():
		return codec{ofType("integer"), func(e *encoder, v reflect.Value) { e.integer(v.Int()) }}
	case zero.CanUint():
		return codec{reference(wideInteger), func(e *encoder, v reflect.Value) { e.unsigned(v.Uint()) }}
	case t.Kind() == reflect.Pointer:
		target := codecOf(t.Elem())
		return codec{target.schema, func(e *encoder, v reflect.Value) { target.encode(e, v.Elem()) }}
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return listCodec(codecOf(t.Elem()))
	case t.Kind() == reflect.Struct:
		return structCodec(t)
	}
	return codec{&schema{}, func(e *encoder, _ reflect.Value) { e.fail("a fact of type %s", t) }}
}

func listCodec(item codec) codec {
	return codec{arrayOf(item.schema), func(e *encoder, list reflect.Value) {
		e.write("[")
		for i := range list.Len() {
			if i > 0 {
				e.write(",")
			}
			item.encode(e, list.Index(i))
		}
		e.write("]")
	}}
}

// recordMember is an exported field of a struct, or of one that it embeds.
type recordMember struct {
	codec
	label     string // the member's name in quotes, and a colon
	index     []int
	isOperand bool // it is the index of an operand, so it is empty if it is [isa.NoOperand], and not if it is 0
	presence  presence
}

func structCodec(t reflect.Type) codec {
	object := closedObject()
	var members []recordMember
	for _, field := range reflect.VisibleFields(t) {
		if field.Anonymous || !field.IsExported() {
			continue
		}
		key := strings.ToLower(field.Name[:1]) + field.Name[1:]
		m := recordMember{
			codec: codecOf(field.Type), label: `"` + key + `":`, index: field.Index, isOperand: isOperand(t, field),
			presence: t == reflect.TypeFor[instructionFacts](), // so that a reader can always loop over the accesses
		}
		object.declare(key, m.schema, m.presence)
		members = append(members, m)
	}
	return codec{object, func(e *encoder, v reflect.Value) {
		e.write("{")
		separator := ""
		for i := range members {
			m := &members[i]
			if value := v.FieldByIndex(m.index); m.presence == always || !m.isEmpty(value) {
				e.write(separator)
				e.write(m.label)
				m.encode(e, value)
				separator = ","
			}
		}
		e.write("}")
	}}
}

// isOperand reports whether a field holds the index of an operand. In [isa.Effects] those are the fields that start
// as [isa.NoOperand], and elsewhere their names say so.
func isOperand(owner reflect.Type, field reflect.StructField) bool {
	if field.Type.Kind() != reflect.Int {
		return false
	}
	if owner == reflect.TypeFor[isa.Effects]() {
		return reflect.ValueOf(isa.Entry{}.Effects()).FieldByIndex(field.Index).Int() == isa.NoOperand
	}
	return strings.HasSuffix(field.Name, "Operand")
}

func (m *recordMember) isEmpty(value reflect.Value) bool {
	switch {
	case m.isOperand:
		return value.Int() == isa.NoOperand
	case value.Kind() == reflect.Slice:
		return value.Len() == 0
	}
	return value.IsZero()
}
