package reference

import (
	"fmt"
	"runtime/debug"

	"github.com/ptxpeg/ptxpeg/isa"
)

// BuildVersion returns the version of the running program and the newest PTX that it knows, for --version.
func BuildVersion() string {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		version = info.Main.Version
	}
	return fmt.Sprintf("%s, for PTX ISA up to %s", version, isa.Newest())
}
