package check

import "github.com/ptxpeg/ptxpeg/isa"

// storage is a set of the types that a register or a variable can be declared with.
type storage uint32

func storageOf(t isa.Type) storage { return 0 }
