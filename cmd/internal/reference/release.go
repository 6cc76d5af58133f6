package reference

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/isa"
)

// describeVersion describes a version of PTX: what it takes to load a module that states it, and the targets that it brought.
func describeVersion(v isa.Version) string {
	var p paragraph
	p.heading("PTX %s: %s", v, versionSummary(v))
	if v.CUDA() != "" {
		p.line("", `an older driver refuses the module with "unsupported PTX version"`)
	}
	var targets []string
	for target, first := range isa.Targets() {
		if first == v {
			targets = append(targets, target.String())
		}
	}
	p.line("new targets: ", targets...)
	return p.String()
}

func versionSummary(v isa.Version) string {
	switch {
	case v.CUDA() != "" && v.Driver() != 0:
		return fmt.Sprintf("came with CUDA %s and driver %d", v.CUDA(), v.Driver())
	case v.CUDA() != "":
		return "came with CUDA " + v.CUDA()
	case v.Driver() != 0:
		return fmt.Sprintf("came with driver %d", v.Driver())
	}
	return "came with no release of CUDA"
}
