package check

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// callTable checks a .calltargets directive.
func (c *checker) callTable(table *ast.CallTargets) {
	c.requireBody(table, "`.calltargets`")
	c.requireDirective(table, ".calltargets")
	for _, name := range table.Targets {
		if sym := c.resolve(name); sym != nil && sym.Kind != KindFunction {
			c.errorf(code.WrongKind, name, "%s is %s, not a function", phrase.Code(name.Name), resolve.Describe(sym)).declaredAt(sym)
		}
	}
}

// call checks the operands of a call, and matches them against the signature of each function that it may reach.
func (in *instruction) call() {
	call := astutil.DecodeCall(in.node)
	callee := call.Callee
	var targets []*Symbol
	switch {
	case callee == nil:
		in.errorf(code.CallTarget, nil, "a call needs the name of a function or of a register")
	case call.Via != nil:
		in.functionPointer(callee)
		in.noteIndirectCall()
		targets = in.indirectTargets(call.Via)
	case !in.isOptixIntrinsic(callee.Name):
		if sym := in.directTarget(callee); sym != nil {
			targets = []*Symbol{sym}
		}
	}
	before := in.errorCount
	in.callList(call.Results, true)
	in.callList(call.Args, false)
	for _, target := range targets {
		if in.errorCount == before {
			in.matchSignature(target, call)
		}
	}
}

// isOptixIntrinsic reports whether name is a function that OptiX supplies, and no module declares.
func (c *checker) isOptixIntrinsic(name string) bool {
	return (strings.HasPrefix(name, "_optix_") || strings.HasPrefix(name, "_rt_")) && c.Lookup(name) == nil
}

// directTarget returns the function that a direct call names. If name cannot be called, it reports why and returns nil.
func (in *instruction) directTarget(name *ast.Ident) *Symbol {
	switch sym := in.resolve(name); {
	case sym == nil:
	case sym.Kind == KindRegister:
		in.errorf(code.CallTarget, name, "a call through a register needs a `.callprototype` or a list of targets as its last operand")
	case sym.Kind != KindFunction || sym.IsKernel():
		in.errorf(code.CallTarget, name, "%s is %s, which cannot be called", phrase.Code(name.Name), resolve.Describe(sym)).declaredAt(sym)
	default:
		in.checkRuntimeFunction(name, sym)
		return sym
	}
	return nil
}

// functionPointer checks the register that holds the target of an indirect call.
func (in *instruction) functionPointer(name *ast.Ident) {
	sym := in.resolve(name)
	if sym != nil && (!isScalarRegister(sym) || typeOf(sym)&typeset.Pointers&(typeset.OfSize(32)|typeset.OfSize(64)) == 0) {
		in.errorf(code.CallTarget, name, "%s is %s, but an indirect call needs a 32-bit or 64-bit integer register",
			phrase.Code(name.Name), typeOrKind(sym)).declaredAt(sym)
	}
}

// indirectTargets returns the prototype or the functions that the last operand of a call stands for.
func (in *instruction) indirectTargets(name *ast.Ident) []*Symbol {
	sym := in.resolve(name)
	if sym == nil {
		return nil
	}
	if sym.Kind == KindPrototype {
		return []*Symbol{sym}
	}
	if resolve.IsIrregularTable(sym) {
		in.errorf(code.CallTarget, name, "%s must be an array of one dimension that holds only addresses", phrase.Code(name.Name)).
			declaredAt(sym)
		return nil
	}
	targets := distinctTargets(sym)
	if len(targets) == 0 && sym.Kind != KindCallTable {
		in.errorf(code.CallTarget, name, "%s is not a `.callprototype`, a `.calltargets` or an array that is initialised with functions",
			phrase.Code(name.Name)).declaredAt(sym)
	}
	return targets
}

// callList checks that each result, or each argument, of a call is of a kind that can be passed. Types are checked
// later.
func (in *instruction) callList(list *ast.List, written bool) {
	for _, e := range elements(list) {
		name, _ := e.(*ast.Ident)
		_, isSink := e.(*ast.Sink)
		switch {
		case name != nil:
			in.argumentName(name)
			if written {
				in.noteCallResult(name.Name)
			}
		case isSink && written:
		case isSink || written:
			in.errorf(code.CallArguments, e, "a result must be a name or `_`, and an argument a name or a constant")
		default:
			in.constant(e)
		}
	}
}

// noteCallResult records that a call writes its result to name. ptxas refuses to load a .param variable of a body
// unless such a call comes earlier in the text, whatever the flow of control is.
func (c *checker) noteCallResult(name string) {
	if sym := c.Lookup(name); sym != nil && c.isCallParam(sym) {
		resolve.MarkCallResult(sym, name)
	}
}

func elements(list *ast.List) []ast.Expr {
	if list == nil {
		return nil
	}
	return list.Elems
}

// argumentName checks a name among the results or arguments of a call.
func (in *instruction) argumentName(name *ast.Ident) {
	switch sym := in.resolve(name); {
	case sym == nil || sym.Kind == KindRegister:
	case sym.Space != isa.Param:
		in.errorf(code.CallArguments, name, "%s is %s, but a call takes only registers, constants and `.param` variables",
			phrase.Code(name.Name), resolve.Describe(sym)).declaredAt(sym)
	case isInSignature(sym):
		in.errorf(code.CallArguments, name, "%s is a parameter of this function, so a call cannot take it", phrase.Code(name.Name)).
			note(nil, "copy it to a register, or to a `.param` variable of the body")
	}
}

// matchSignature checks the number and the types of a call's results and arguments against one function or prototype.
func (in *instruction) matchSignature(target *Symbol, call astutil.Call) {
	results, args := elements(call.Results), elements(call.Args)
	sig := writtenSignature(target.Stmt) // this copies nothing, so a short call of a long signature costs little
	params := sig.params
	if n := len(params); call.Args != nil && len(args) == n-1 && !isMalformed(params[n-1]) && isUnsized(params[n-1].Variables[0]) {
		params = params[:n-1]
	}
	name := phrase.Code(target.Name)
	switch {
	case len(results) != len(sig.results):
		in.errorf(code.CallArguments, call.Results, "%s has %s, but this call takes %d", name, phrase.Count(len(sig.results), "result"), len(results)).
			declaredAt(target)
	case len(args) != len(params):
		in.errorf(code.CallArguments, call.Args, "%s has %s, but this call passes %d", name, phrase.Count(len(params), "parameter"), len(args)).
			declaredAt(target)
	case slices.ContainsFunc(sig.results, isMalformed) || slices.ContainsFunc(params, isMalformed):
	default:
		if target.Kind == KindPrototype {
			in.noteNarrowCall(target)
		}
		for i, e := range results {
			in.argument(e, sig.results[i], "result", i, target)
		}
		for i, e := range args {
			in.argument(e, params[i], "parameter", i, target)
		}
	}
}

// argument checks the type and alignment of e against param. The noun is "result" or "parameter".
func (in *instruction) argument(e ast.Expr, param *ast.Declaration, noun string, index int, target *Symbol) {
	formal, kind := param.Variables[0], typeset.Of(param.Type)
	var have, needs string
	if _, isSink := e.(*ast.Sink); isSink {
		return
	}
	sym := in.symbolOf(e)
	if sym != nil && typeOf(sym) == kind && sym.Vector == param.Vector && !isArray(sym.Variable) && !isArray(formal) &&
		param.Align == nil && sym.Stmt.(*ast.Declaration).Align == nil {
		return // the same scalar type, as nearly always
	}
	if sym == nil {
		value, _ := ast.Eval(e)
		if isArray(formal) || kind&typeset.Untyped == 0 && (kind == typeset.Pred || value.IsFloat() == (kind&typeset.Integers != 0)) {
			have, needs = typeset.OfConstant(value).Describe(), declaredType(param, formal)
		}
	} else if decl := sym.Stmt.(*ast.Declaration); !fitsParameter(decl, sym.Variable, param) {
		have, needs = declaredType(decl, sym.Variable), declaredType(param, formal)
	} else if a, b := layout.Of(decl, sym.Variable).Align, layout.Of(param, formal).Align; a != b {
		have, needs = "aligned to "+itoa(a), "aligned to "+itoa(b)
	}
	if have != "" {
		in.errorf(code.CallArguments, e, "%s is %s, but %s %d of %s is %s", in.quote(e), have, noun, index+1, phrase.Code(target.Name), needs).
			note(param, "the %s is declared here", noun)
	}
}

// fitsParameter reports whether the variable v, which decl declares, has a type that can be passed as param.
func fitsParameter(decl *ast.Declaration, v *ast.Variable, param *ast.Declaration) bool {
	formal := param.Variables[0]
	have, needs := typeset.Of(decl.Type), typeset.Of(param.Type)
	both := have | needs
	compatible := have == needs || both&typeset.Untyped != 0 || both&^(typeset.Integers|typeset.F16x2) == 0
	if !compatible || len(v.Dims) != len(formal.Dims) {
		return false
	}
	if isArray(formal) {
		return isUnsized(formal) || layout.Of(decl, v).Size == layout.Of(param, formal).Size
	}
	return decl.Type.Bits()*max(decl.Vector, 1) == param.Type.Bits()*max(param.Vector, 1)
}

// declaredType returns a type such as ".b8[16]".
func declaredType(decl *ast.Declaration, v *ast.Variable) string {
	text := vectorType(decl.Vector, decl.Type)
	for _, length := range layout.Lengths(v) {
		text += "[" + strings.TrimPrefix(itoa(length), "0") + "]"
	}
	return text
}

// distinctTargets returns one function for each signature in a table of call targets. Most tables have only one
// signature, so checking a call costs the same however long its table is.
func distinctTargets(table *Symbol) []*Symbol {
	if table.Kind != KindCallTable && !isArray(table.Variable) {
		return nil
	}
	return resolve.DistinctTargets(table, func(function *Symbol) string { return signatureOf(function.Stmt).key() })
}
