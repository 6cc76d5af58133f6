package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file checks the width of global and generic addresses. ptxas reads a 32-bit one as a request for 32-bit
// addressing, whatever .address_size says. No GPU from sm_90 on supports that, and no current toolkit assembles it for
// older GPUs.

// globalAddress checks that mov takes the address of a .global variable with a 64-bit type.
func (in *instruction) globalAddress(name *ast.Ident, variable *Symbol, spec *operandSpec) {
	if variable.Space == isa.Global && typeOf(variable)&typeset.Opaque == 0 && isMove(in.variant) && len(spec.Types) == 1 {
		in.addressWidth(name, string(spec.Types[0]), in.plan.typeBits).declaredAt(variable)
	}
}

// convertsAddress checks a conversion to or from a generic address.
func (in *instruction) convertsAddress() {
	if in.plan.typeBits < 64 {
		t := in.variant.Modifier(label.Type)
		in.addressWidth(in.spanOf(t), string(t), in.plan.typeBits)
	}
	if space := in.variant.Modifier(label.Space); isa.Space(space) == isa.Const && in.constConversion == nil {
		in.constConversion = &usage{in.spanOf(space), in.node, in.Function}
		in.KeepBody = true
	}
}

// addressWidth checks the width of a global or generic address. Holder is the register or the type that has that many
// bits.
func (in *instruction) addressWidth(at ast.Node, holder string, bits int) report {
	const message = "%s has %d bits, but a global or generic address has 64 %s"
	isRefusable := bits == 32 && !in.anyTarget // code for any target may be meant for an old toolkit
	switch {
	case bits >= 64 || in.addressBits == 32 || in.skipRequirements && !in.anyTarget:
	case isRefusable && in.addressBits == 64:
		return in.errorf(code.Address, at, message, phrase.Code(holder), bits, "in this module")
	case isRefusable && !in.gpuHas(feature.NarrowAddresses):
		return in.errorf(code.Address, at, message, phrase.Code(holder), bits, "on "+in.gpu().String())
	case in.firstTime("narrow address"):
		return in.warnf(code.Address, at, message, phrase.Code(holder), bits, "in every current toolkit")
	}
	return report{}
}

// finishPointers refuses cvta of .const in a module whose kernels are passed pointers to .const. Such buffers lie
// outside the window that generic addresses cover.
func (c *checker) finishPointers() {
	if c.constConversion == nil || c.constPointer == nil {
		return
	}
	c.errorAt(*c.constConversion, code.StateSpace, "a module with a `.ptr .const` parameter cannot convert `.const` addresses").
		note(c.constPointer, "the parameter is here")
}

// wideAddress checks that an address is in a 64-bit register, even in a state space that 32 bits could cover.
func (in *instruction) wideAddress() {
	addr, spec := in.operandByLabel(label.Addr)
	if sym := in.symbolOf(addr); sym != nil && canHoldAddress(sym) && typeOf(sym).Bits() < 64 {
		in.errorf(code.Address, addr, "%s is %s, but %s needs a 64-bit register", in.quote(astutil.BaseName(addr)), typeOrKind(sym), in.operandName(spec)).
			declaredAt(sym)
	}
}
