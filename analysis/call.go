package analysis

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// call is the operands of a call instruction that say where it goes.
type call struct {
	callee   *ast.Ident    // a function, or a register if the call is indirect
	indirect bool          // a second name follows the callee
	via      *check.Symbol // that name: a .callprototype, a .calltargets or an array of functions
}

func readCall(names *check.Info, in *ast.Instruction) (c call) {
	for _, operand := range in.Operands {
		name, _ := operand.(*ast.Ident)
		if name != nil && c.callee == nil {
			c.callee = name
		} else if name != nil {
			c.indirect, c.via = true, names.Uses[name]
		}
	}
	return c
}

func (c call) direct() bool { return c.callee != nil && !c.indirect }

// listed reports whether the call is indirect and names all the functions that it may go to.
func (c call) listed() bool {
	return c.via != nil && (c.via.Kind == check.KindCallTable || c.via.Variable != nil && c.via.Variable.Init != nil)
}

// targets yields the functions of a listed call.
func (c call) targets(names *check.Info) iter.Seq[*check.Symbol] {
	var list ast.Node = c.via.Stmt
	if c.via.Variable != nil {
		list = c.via.Variable.Init
	}
	return func(yield func(*check.Symbol) bool) {
		for n := range ast.Preorder(list) {
			name, _ := n.(*ast.Ident)
			if sym := names.Uses[name]; sym != nil && sym.Kind == check.KindFunction && !yield(sym) {
				return
			}
		}
	}
}

// returns reports whether control may come back from the call.
func (c call) returns(names *check.Info) bool {
	switch {
	case c.direct():
		return mayReturn(names.Uses[c.callee])
	case !c.listed():
		return mayReturn(c.via)
	}
	empty := true
	for target := range c.targets(names) {
		if empty = false; mayReturn(target) {
			return true
		}
	}
	return empty
}

// mayReturn reports whether sym is anything but a function or a .callprototype with .noreturn.
func mayReturn(sym *check.Symbol) bool {
	if sym == nil {
		return true
	}
	fn, _ := sym.Stmt.(*ast.Function)
	if prototype, ok := sym.Stmt.(*ast.CallPrototype); ok {
		fn = &ast.Function{Directives: prototype.Directives}
	}
	return fn == nil || fn.Directive(ast.NoReturn) == nil
}
