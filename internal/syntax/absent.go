package syntax

import "reflect"

// IsAbsent reports whether a node is missing from a tree that was built by hand. Comparing with nil is not enough,
// because an interface that holds a nil pointer is not nil.
func IsAbsent(node any) bool {
	v := reflect.ValueOf(node)
	return node == nil || v.Kind() == reflect.Pointer && v.IsNil()
}
