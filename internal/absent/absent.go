// Package absent recognises a missing node in a tree that was built by hand. Comparing with nil is not enough, because
// an interface that holds a nil pointer is not nil.
package absent

import "reflect"

// Is reports whether node is nil, or holds a nil pointer.
func Is(node any) bool {
	v := reflect.ValueOf(node)
	return node == nil || v.Kind() == reflect.Pointer && v.IsNil()
}
