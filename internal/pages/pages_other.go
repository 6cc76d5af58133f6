//go:build !linux

package pages

import (
	"runtime"
	"unsafe"
)

func populate(unsafe.Pointer, uintptr) {}

// Windows counts all memory that is committed, and WebAssembly has no other.
func untouchedAreFree() bool { return runtime.GOOS != "windows" && runtime.GOARCH != "wasm" }
