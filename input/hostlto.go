package input

import (
	"debug/elf"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// When the host compiler runs with -flto, an object file holds that compiler's intermediate code in place of the usual
// sections, and the fatbin is encoded within it. We cannot read such a fatbin, but it must not pass for host-only code.

func isGCCLTO(section *elf.Section) bool { return strings.HasPrefix(section.Name, ".gnu.lto_") }

func isBitcode(head []byte) bool {
	const magic, wrapperMagic = "BC\xc0\xde", "\xde\xc0\x17\x0b"
	return hasPrefix(head, magic) || hasPrefix(head, wrapperMagic)
}

// readBitcode looks at a file of LLVM bitcode, which is what clang -flto writes as an object file.
func (s *scanner) readBitcode(r region) {
	if !s.reportHiddenFatbin(r) && s.depth == 1 { // an archive may have members of any kind
		s.report(code.NotPTX, "this is LLVM bitcode, not PTX; `llc -march=nvptx64` compiles it")
	}
}

// reportHiddenFatbin records an error if an object from -flto has a fatbin, and reports whether it has. The sign is
// a call that registers the fatbin with the CUDA runtime, since both compilers store their symbols as plain text.
func (s *scanner) reportHiddenFatbin(r region) bool {
	if r.find("__cudaRegister", func(region) bool { return true }).size == 0 {
		return false
	}
	s.hasFatbin = true
	s.report(CodeNoPTX, "the fatbin cannot be read, because the host code was compiled with -flto; give the linked program or library instead")
	return true
}
