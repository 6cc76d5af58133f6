package edit

import (
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Argument returns what a call must pass for a new parameter: a register, a constant, or a .param variable that is in
// scope at the call. It may add code to the caller, but that code stays even if the edit fails.
type Argument func(call *ast.Instruction, caller *ast.Function) ast.Expr

// AddParameter gives a kernel or a function of m one more parameter, in its definition, its prototypes and its aliases.
// Each call passes a copy of what argument returns, and argument may be nil if there is no call. The parameter comes
// last, unless the last one is an array without a size, which must stay last.
//
// It fails if m does not define the function or takes its address, since not all calls can then be found. You must
// change callers in other modules, and the launch of a kernel, yourself.
func AddParameter(m *ast.Module, fn *ast.Function, param *ast.Declaration, argument Argument) error {
	if m == nil || fn == nil || param == nil {
		return refusal(m, nil, "a module, a function and a parameter are needed")
	}
	r := resolve(m)
	uses, err := r.usesOf(fn)
	if err != nil {
		return err
	}
	args := make([]ast.Expr, len(uses.calls))
	for i, site := range uses.calls {
		if argument != nil {
			args[i] = ast.Clone(argument(site.call, site.caller))
		}
		if ast.Unwrap(args[i]) == nil {
			return refusal(m, site.call, "this call needs an argument for the new parameter")
		}
	}

	var undo undoLog
	at := indexOfNewParameter(uses.headers[0])
	for _, head := range uses.headers {
		list := ast.ParamList{Decls: inserted(head.Params.All(), at, ast.Clone(param))}
		if head.Params != nil {
			list.Span = head.Params.Span
		}
		set(&undo, &head.Params, &list)
	}
	for i, site := range uses.calls {
		addArgument(&undo, site.call, at, args[i])
	}
	return undo.commit(m, r.refs)
}

// functionUses lists everything that must change when the parameters of a function do.
type functionUses struct {
	headers []*ast.Function // the definition, the prototypes, and those of the aliases
	calls   []callSite
}

type callSite struct {
	call   *ast.Instruction
	caller *ast.Function
}

func (r *resolved) usesOf(fn *ast.Function) (uses functionUses, err error) {
	i := slices.IndexFunc(r.refs, func(ref reference) bool { return ref.name == fn.Name })
	if i < 0 || r.refs[i].symbol.Kind != check.KindFunction {
		return uses, refusal(r.Module, nil, "the function is not in the module")
	}
	group := r.withAliases(r.refs[i].symbol)
	if stmt, name := r.findUnparsedUse(maps.Keys(group)); stmt != nil {
		return uses, refusal(r.Module, stmt, "not all calls of %s can be found, since an unknown directive or attribute may use it", phrase.Code(name))
	}
	for unit := range r.info.Units() {
		caller, _ := unit.Stmt.(*ast.Function)
		for _, s := range unit.Statements {
			for _, ref := range s.Refs {
				if group[ref.Symbol] && !uses.add(s, ref, caller) {
					return uses, refusal(r.Module, ref.Name, "the address of %s is taken here, so not all of its calls can be found", phrase.Code(ref.Name.Name))
				}
			}
		}
	}
	if !slices.ContainsFunc(uses.headers, func(head *ast.Function) bool { return head.Body != nil }) {
		return uses, refusal(r.Module, fn.Name, "%s is not defined in this module", phrase.Code(fn.Name.Name))
	}
	return uses, nil
}

// add records a use of the function's name in s. It reports false if that use takes the function's address.
func (u *functionUses) add(s check.Statement, ref check.Ref, caller *ast.Function) bool {
	switch stmt := s.Stmt.(type) {
	case *ast.Function:
		u.headers = append(u.headers, stmt)
		return true
	case *ast.Instruction:
		if s.Entry.Effects().Control == isa.ControlCall && astutil.DecodeCall(stmt).Callee == ref.Name {
			u.calls = append(u.calls, callSite{stmt, caller})
			return true
		}
	case *ast.Alias:
		return true
	}
	return false
}

// withAliases returns fn and every function that is connected to it by .alias directives.
func (r *resolved) withAliases(fn *check.Symbol) map[*check.Symbol]bool {
	neighbours := map[*check.Symbol][]*check.Symbol{}
	for unit := range r.info.Units() {
		for _, s := range unit.Statements {
			if _, ok := s.Stmt.(*ast.Alias); !ok || len(s.Refs) != 2 {
				continue
			}
			if a, b := s.Refs[0].Symbol, s.Refs[1].Symbol; a != nil && b != nil {
				neighbours[a] = append(neighbours[a], b)
				neighbours[b] = append(neighbours[b], a)
			}
		}
	}
	group := map[*check.Symbol]bool{}
	for queue := []*check.Symbol{fn}; len(queue) > 0; queue = queue[1:] {
		if !group[queue[0]] {
			group[queue[0]] = true
			queue = append(queue, neighbours[queue[0]]...)
		}
	}
	return group
}

// indexOfNewParameter returns the end of the parameters, or the index of a last one that is an array without a size.
func indexOfNewParameter(fn *ast.Function) int {
	params := fn.Params.All()
	if len(params) == 0 {
		return 0
	}
	if last := onlyVariable(params[len(params)-1]); last != nil && slices.Contains(layout.Lengths(last), 0) {
		return len(params) - 1
	}
	return len(params)
}

// onlyVariable returns the variable that a parameter declares. It returns nil for a malformed parameter.
func onlyVariable(param *ast.Declaration) *ast.Variable {
	if param == nil || len(param.Variables) != 1 {
		return nil
	}
	return param.Variables[0]
}

func addArgument(undo *undoLog, call *ast.Instruction, at int, arg ast.Expr) {
	args := astutil.DecodeCall(call).Args
	if args == nil {
		set(undo, &call.Operands, inserted[ast.Expr](call.Operands, len(call.Operands), &ast.List{Elems: []ast.Expr{arg}}))
		return
	}
	set(undo, &args.Elems, inserted(args.Elems, at, arg))
	if call.Trivia != nil && call.Trivia.Inner != nil {
		set(undo, &call.Trivia.Inner.Breaks, nil) // the old line breaks would now fall in the wrong places
	}
}

// inserted returns a new list with item at the given index, or at the end if the list is shorter.
func inserted[T any](list []T, at int, item T) []T {
	at = min(at, len(list))
	return slices.Concat(list[:at], []T{item}, list[at:])
}
