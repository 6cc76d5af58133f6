// Package absent recognises the missing nodes of a tree that was built by hand.
package absent

import "reflect"

// Is reports whether node is nil, or holds a nil pointer.
func Is(node any) bool {
	v := reflect.ValueOf(node)
	return node == nil || v.Kind() == reflect.Pointer && v.IsNil()
}
