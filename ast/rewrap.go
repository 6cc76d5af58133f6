package ast

import (
	"reflect"
	"slices"
)

// rewrap is the part of [Clone] for a struct that embeds a node, such as a view. It returns a copy of that wrapper
// which refers to clone wherever the wrapper refers to original.
func rewrap(wrapper, original, clone Node) Node {
	r := rewrapper{original: original, copies: map[Node]Node{}}
	clones := slices.Collect(Preorder(clone))
	for i, n := range slices.Collect(Preorder(original)) {
		r.copies[n] = clones[i]
	}
	v := reflect.ValueOf(&wrapper).Elem()
	r.redirect(v, v, true)
	return wrapper
}

type rewrapper struct {
	original Node
	copies   map[Node]Node // the copy of original, and of each node below it
}

// redirect makes the value to refer to the copied nodes. It starts as a shallow copy of the value from. Embedded
// structs are copied in turn, and anything else that the wrapper points to stays shared.
func (r rewrapper) redirect(to, from reflect.Value, embedded bool) {
	to = reflect.NewAt(to.Type(), to.Addr().UnsafePointer()).Elem() // it may be unexported
	n, isNode := to.Interface().(Node)
	switch {
	case from.CanAddr() && from.Addr().Equal(reflect.ValueOf(r.original)): // embedded by value
		to.Set(reflect.ValueOf(r.copies[r.original]).Elem())
	case to.Kind() == reflect.Struct:
		for i := range to.NumField() {
			r.redirect(to.Field(i), from.Field(i), embedded && to.Type().Field(i).Anonymous)
		}
	case !isNode:
	case reflect.TypeOf(n).Kind() == reflect.Pointer && r.copies[n] != nil:
		to.Set(reflect.ValueOf(r.copies[n]))
	case embedded && Unwrap(n) == r.original:
		to.Set(r.copyOfWrapper(reflect.ValueOf(n)))
	}
}

// copyOfWrapper copies and redirects a wrapper, which is a struct or a pointer to one.
func (r rewrapper) copyOfWrapper(wrapper reflect.Value) reflect.Value {
	from := reflect.Indirect(wrapper)
	to := reflect.New(from.Type()).Elem()
	to.Set(from)
	r.redirect(to, from, true)
	if wrapper.Kind() == reflect.Pointer {
		return to.Addr()
	}
	return to
}
