package check

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// pragma checks one in a body, at module scope or in the head of a kernel.
func (c *checker) pragma(p *ast.Pragma, inHead bool) {
	c.since(p, "`.pragma`", 20, 0)
	for _, s := range p.Strings {
		if s == nil || s.Value == "nounroll" {
			continue
		}
		name, arg, _ := strings.Cut(s.Value, " ")
		switch name {
		case "used_bytes_mask":
			c.since(s, "`used_bytes_mask`", 83, 50)
			c.pragmaNumber(s, name, strings.TrimPrefix(strings.TrimSpace(arg), "-"))
		case "frequency":
			c.since(s, "`frequency`", 90, 0)
			c.pragmaNumber(s, name, strings.TrimSpace(arg))
		case "enable_smem_spilling":
			c.since(s, "`enable_smem_spilling`", 0, 75)
			if c.function != nil && !c.function.Kernel {
				c.errorf(codePragma, s, "`enable_smem_spilling` is only for kernels")
			}
		case "mma_throughput":
		default:
			// Within a function, ptxas ignores what it does not know.
			if c.function == nil && !inHead && !c.newer {
				c.errorf(codePragma, s, "the only pragma for a whole module is `nounroll`")
			}
			continue
		}
		if c.function == nil {
			c.errorf(codePragma, s, "%s must be in the body of a function", phrase.Code(name))
		}
	}
}

func (c *checker) pragmaNumber(s *ast.StringLit, name, arg string) {
	if _, err := strconv.ParseUint(arg, 0, 64); err != nil {
		c.errorf(codePragma, s, "%s must be followed by a number", phrase.Code(name))
	}
}
