package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/feature"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/names"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// ptxas takes a global or generic address of 32 bits as a request for 32-bit addressing, whatever .address_size
// says. No GPU from sm_90 on has that, and no toolkit assembles it for the others any more.

// globalAddress checks the type that the address of a variable is moved as.
func (in *instruction) globalAddress(name *ast.Ident, variable *Symbol, w *want) {
	if variable.Space == isa.Global && typeOf(variable)&typeset.Opaque == 0 && isMove(in.variant) && in.plan.bits < 64 && len(w.Types) == 1 {
		in.addressWidth(name, string(w.Types[0]), in.plan.bits).declaredAt(variable)
	}
}

// convertsAddress checks a conversion to or from a generic address.
func (in *instruction) convertsAddress() {
	if in.plan.bits < 64 {
		t := in.variant.Modifier(label.Type)
		in.addressWidth(in.modifier(t), string(t), in.plan.bits)
	}
	if space := in.variant.Modifier(label.Space); isa.Space(space) == isa.Const && in.constConversion == nil {
		in.constConversion = &use{in.modifier(space), in.node, in.Function}
		in.KeepBody = true
	}
}

// addressWidth judges a register or a type, of that many bits, that holds a global or generic address.
func (in *instruction) addressWidth(at ast.Node, holder string, bits int) report {
	const message = "%s has %d bits, but a global or generic address has 64 %s"
	switch {
	case bits >= 64 || in.unjudged || in.addressBits == 32:
	case bits == 32 && in.addressBits == 64:
		return in.errorf(code.Address, at, message, phrase.Code(holder), bits, "in this module")
	case bits == 32 && !in.gpuHas(feature.NarrowAddresses):
		return in.errorf(code.Address, at, message, phrase.Code(holder), bits, "on "+in.gpu().String())
	case in.firstTime("narrow address"):
		return in.warnf(code.Address, at, message, phrase.Code(holder), bits, "in every current toolkit")
	}
	return report{}
}

// finishPointers refuses generic addresses of constants where a kernel is passed constant buffers,
// since those lie outside the window that such addresses have.
func (c *checker) finishPointers() {
	if c.constConversion == nil || c.constPointer == nil {
		return
	}
	c.errorAt(*c.constConversion, code.StateSpace, "a module with a `.ptr .const` parameter cannot convert `.const` addresses").
		note(c.constPointer, "the parameter is here")
}

// wideAddress asks for 64 bits in the register of an address, even in a state space that 32 bits can cover.
func (in *instruction) wideAddress() {
	addr, w := in.labelled(label.Addr)
	if sym := in.symbolOf(addr); sym != nil && canHoldAddress(sym) && typeOf(sym).Bits() < 64 {
		in.errorf(code.Address, addr, "%s is %s, but %s needs a 64-bit register", in.quote(names.Base(addr)), typeOrKind(sym), in.place(w)).
			declaredAt(sym)
	}
}
