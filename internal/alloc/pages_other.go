//go:build !linux

package alloc

import "unsafe"

func populate(unsafe.Pointer, uintptr) {}
