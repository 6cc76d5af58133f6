package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// signature is what a function and a call prototype have in common.
type signature struct {
	results, params []*ast.Declaration
	directives      []ast.Stmt
}

// writtenSignature returns the signature of a function or a call prototype.
func writtenSignature(stmt ast.Stmt) signature {
	switch stmt := stmt.(type) {
	case *ast.Function:
		return signature{stmt.Results.All(), stmt.Params.All(), stmt.Directives}
	case *ast.CallPrototype:
		return signature{stmt.Results.All(), stmt.Params.All(), stmt.Directives}
	}
	return signature{}
}

// signatureOf is like [writtenSignature], but leaves out malformed parameters, which only a built tree can have.
func signatureOf(stmt ast.Stmt) signature {
	sig := writtenSignature(stmt)
	return signature{withoutMalformed(sig.results), withoutMalformed(sig.params), sig.directives}
}

// all returns the results and then the parameters.
func (sig signature) all() []*ast.Declaration {
	if len(sig.results) == 0 {
		return sig.params
	}
	return slices.Concat(sig.results, sig.params)
}

// key returns a string that is equal for signatures that accept the same calls.
func (sig signature) key() string {
	parts := []string{itoa(len(sig.results))}
	for _, decl := range sig.all() {
		v := decl.Variables[0]
		parts = append(parts, declaredType(decl, v), itoa(layout.Of(decl, v).Align))
	}
	return strings.Join(parts, " ")
}

func withoutMalformed(decls []*ast.Declaration) []*ast.Declaration {
	if slices.ContainsFunc(decls, isMalformed) {
		return slices.DeleteFunc(slices.Clone(decls), isMalformed)
	}
	return decls
}

func isMalformed(param *ast.Declaration) bool {
	return param == nil || len(param.Variables) != 1 || param.Variables[0] == nil || param.Variables[0].Name == nil
}

// functionHead checks everything about a function except its body.
func (c *checker) functionHead(fn *ast.Function) {
	if fn.Name == nil || slices.ContainsFunc(fn.Results.All(), isMalformed) || slices.ContainsFunc(fn.Params.All(), isMalformed) {
		c.errorf(code.Malformed, fn, "a function and each of its parameters must have one name")
		return
	}
	switch {
	case c.Function != nil && (fn.Kernel || fn.Body != nil):
		c.errorf(code.Misplaced, fn.Name, "only the prototype of a `.func` may stand inside a function")
	case fn.Linkage == ast.Extern && fn.Body != nil:
		c.errorf(code.Linkage, fn.Name, "an `.extern` function cannot have a body")
	case fn.Linkage == ast.Common:
		c.errorf(code.Linkage, fn.Name, "a function cannot be `.common`")
	case fn.Linkage == ast.Extern:
		c.noteExtern()
	default:
		c.requireDirective(fn.Name, string(fn.Linkage))
	}
	place := isa.OnFunction
	if fn.Kernel {
		place = isa.OnKernel
	} else if fn.Body == nil {
		place = isa.OnPrototype
	}
	c.attributes(fn.Attributes, place)
	if len(fn.Attributes) > 1 {
		c.errorUnlessNew(code.Attribute, fn.Attributes[1], "a function can have only one attribute")
	}
	sig := signatureOf(fn)
	if fn.Body != nil {
		c.body = functionState{}
		for _, decl := range sig.all() {
			c.allocation(decl, decl.Variables[0])
		}
	}
	if fn.Kernel {
		c.kernelHead(fn, sig)
		return
	}
	if len(sig.results) > 1 {
		c.leaveABI(fn.Results, "a function with several results")
	}
	c.functionParams(sig)
	c.headDirectives(sig, place)
	for _, decl := range sig.all() {
		c.flags(decl, false)
		if name := decl.Variables[0].Name; name.Name == "_" {
			c.errorf(code.Parameter, name, "a function's parameter needs a name")
		}
		if decl.Pointee != nil {
			c.errorf(code.Parameter, decl.Pointee, "only a kernel's parameter may have this after its type")
		}
		if fn.Body != nil && decl.Space == isa.Param {
			c.paramAlignment(decl)
		}
	}
}

func (c *checker) kernelHead(fn *ast.Function, sig signature) {
	c.kernelParams(fn, sig)
	c.headDirectives(sig, isa.OnKernel)
	if fn.Body != nil {
		c.unnamedParams(sig)
		c.launchBounds(sig)
		return
	}
	c.require(fn.Name, "a kernel's prototype", feature.KernelPrototype)
	if len(sig.directives) > 0 {
		c.errorf(code.Directive, sig.directives[0], "a kernel's directives belong to its definition, not to a prototype")
	}
}

// unnamedParams checks that a kernel has at most one parameter called "_". ptxas treats that as a name here, but it gets
// no symbol, so [checker.declared] does not see the repeat.
func (c *checker) unnamedParams(sig signature) {
	var first *ast.Ident
	for _, decl := range sig.params {
		switch name := decl.Variables[0].Name; {
		case name.Name != "_":
		case first == nil:
			first = name
		default:
			c.errorf(code.Redeclared, name, "`_` is already declared").note(first, "the earlier declaration is here")
		}
	}
}

func (c *checker) callPrototype(proto *ast.CallPrototype) {
	c.requireBody(proto, "`.callprototype`")
	c.requireDirective(proto, ".callprototype")
	sig := signatureOf(proto)
	c.functionParams(sig)
	c.headDirectives(sig, isa.OnPrototype)
	for _, decl := range sig.all() {
		c.flags(decl, true)
	}
}

// parameter applies the rules that the parameters of kernels, functions and prototypes share.
func (c *checker) parameter(decl *ast.Declaration) *ast.Variable {
	v := decl.Variables[0]
	c.declaredType(decl)
	c.variable(decl, v)
	if decl.Linkage != "" || v.Count != nil || v.Init != nil || len(v.Dims) > 1 {
		c.errorf(code.Parameter, decl, "a parameter is one name with at most one dimension, and has no linkage or initialiser")
	}
	return v
}

// kernelParams checks each parameter of a kernel, and their total size.
func (c *checker) kernelParams(fn *ast.Function, sig signature) {
	if fn.Results != nil {
		c.errorf(code.Parameter, fn.Results, "a kernel has no results")
	}
	var size int64
	for _, decl := range sig.params {
		switch v := c.parameter(decl); {
		case decl.Space != isa.Param:
			c.errorf(code.Parameter, decl, "a kernel's parameter must be in `.param`")
		case isUnsized(v):
			c.errorf(code.Parameter, v, "a kernel's parameter needs a size")
		default:
			size = layout.Of(decl, v).EndAfter(size)
		}
		c.flags(decl, true)
		if decl.Pointee != nil {
			c.pointee(decl.Pointee)
		}
	}
	if size <= feature.SmallParameterBytes {
		if len(sig.params) > 0 {
			c.require(fn.Params, "a kernel's parameter list", feature.ParameterList)
		}
		return
	}
	switch what := "a list of " + itoa(size) + " bytes of parameters"; {
	case size > feature.MaxParameterBytes:
		c.errorUnlessNew(code.TooLarge, fn.Name, "%s is over the limit of %d", what, feature.MaxParameterBytes)
	case size > feature.MediumParameterBytes:
		c.require(fn.Name, what, feature.LargeParameterList)
	default:
		c.require(fn.Name, what, feature.MediumParameterList)
		c.pinFeature(feature.RoomForMediumParameterList)
	}
}

// pointee checks the ".ptr .global .align N" of a kernel's parameter.
func (c *checker) pointee(p *ast.Pointee) {
	c.alignment(p.Align)
	if p.Ptr {
		c.requireDirective(p, ".ptr")
	}
	switch {
	case p.Space == "":
	case !p.Ptr:
		c.errorf(code.Parameter, p, "`.ptr` must come before %s", phrase.Code(p.Space))
	case p.Space == isa.Param || p.Space == isa.Reg:
		c.errorf(code.Parameter, p, "a parameter cannot point into %s", phrase.Code(p.Space))
	case typeset.Of(isa.Type(p.Space))&typeset.Opaque != 0:
		c.require(p, "a pointer to a "+string(p.Space), feature.OpaquePointer)
	case p.Space.Base() == isa.Const:
		c.constPointer = cmp.Or(c.constPointer, p)
	}
}

// functionParams checks the results and parameters of a .func or a .callprototype.
func (c *checker) functionParams(sig signature) {
	for i, decl := range sig.all() {
		v, isResult := c.parameter(decl), i < len(sig.results)
		switch {
		case decl.Space != isa.Reg && decl.Space != isa.Param:
			c.errorf(code.Parameter, decl, "a function's parameter must be in `.reg` or `.param`")
		case typeset.Of(decl.Type)&typeset.Opaque != 0 && !isArray(v):
			c.errorf(code.Parameter, decl, "only a kernel's parameter can be a %s", phrase.Code(decl.Type))
		case decl.Space == isa.Reg:
		case isResult && len(sig.results) > 1:
			c.errorf(code.Parameter, decl, "a function with several results must have them in `.reg`")
		case !isUnsized(v):
			c.require(decl, "a function's parameter in `.param`", feature.FunctionParameterSpace)
		case isResult || i < len(sig.results)+len(sig.params)-1:
			c.errorf(code.Parameter, v, "only the last parameter may be an array without a size")
		default:
			c.require(v, "a parameter without a size", feature.UnsizedParameter)
		}
	}
}
