package check

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file has the questions that several rules ask about a symbol.

// typeOf returns the type of a register or a variable, as a set with one member.
func typeOf(sym *Symbol) typeset.Set { return resolve.TypeSet(sym) }

func isScalarRegister(sym *Symbol) bool { return sym.Kind == KindRegister && sym.Vector == 0 }

// isInSignature reports whether sym is a parameter or a result of its function.
func isInSignature(sym *Symbol) bool { return sym.IsParameter() || sym.IsResult() }

// canHoldAddress reports whether sym is a scalar integer register, which can hold an address or an index.
func canHoldAddress(sym *Symbol) bool {
	return (sym.Kind == KindRegister || sym.Kind == KindSpecial) && sym.Vector == 0 && typeOf(sym)&typeset.Pointers != 0
}

// typeOrKind completes "it is …" in a message. It gives the type of a register, and the kind of any other symbol.
func typeOrKind(sym *Symbol) string {
	if sym.Kind == KindRegister {
		return vectorType(sym.Vector, sym.Type)
	}
	return resolve.Describe(sym)
}

func vectorType(length int, t isa.Type) string {
	if length > 0 {
		return fmt.Sprintf(".v%d %s", length, t)
	}
	return string(t)
}

// resolve returns what name stands for. If that is nothing, it reports so and returns nil.
func (c *checker) resolve(name *ast.Ident) *Symbol {
	if name == nil {
		c.errorf(code.Malformed, nil, "a name is missing")
		return nil
	}
	sym := c.Lookup(name.Name)
	if sym == nil {
		c.undeclared(name, name.Name)
	} else if sym.Kind == KindSpecial {
		c.specialRegister(name, sym)
	} else if in, ok := c.stmt.(*ast.Instruction); ok {
		c.Link(in, name, sym, false)
	}
	return sym
}

// undeclared reports a name that is not declared, once in each function.
func (c *checker) undeclared(at ast.Node, name string) {
	switch {
	case c.advisor.IsExcused(name), c.declaredOutside != nil && c.declaredOutside(name):
		c.unknownNames++
	case c.mayBeSpecial(at, name):
		c.warnUnchecked(at, phrase.Code(name)+" is not declared, and may be a new special register")
		c.unknownNames++
		return
	case c.isTrial:
		c.undeclaredNames++
	case c.advisor.AddRepeat(at, name):
	default:
		c.advisor.AddUndeclared(c.errorf(code.Undeclared, at, "%s is not declared", phrase.Code(name)).Diagnostic, name)
		return
	}
	c.errorCount++ // there is no new error, but the rules that need every name must not run
}
