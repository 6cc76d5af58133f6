package ast

import (
	"reflect"
	"slices"
)

// rewrap returns a copy of wrapper, a struct that embeds original, in which clone has taken its place.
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
	copies   map[Node]Node // of original and of each node below it
}

// redirect changes to, which is a shallow copy of from, so that it refers to the copied nodes. Structs are
// copied along the chain of embedded fields; whatever else the wrapper points to stays shared.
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

// copyOfWrapper takes a struct, or a pointer to one.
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
