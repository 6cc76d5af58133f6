package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/calls"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Argument says what a call is to pass for a new parameter: a register, a constant or a .param variable
// that is declared where the call stands. It may add code to the caller, but that stays if the edit then fails.
type Argument func(call *ast.Instruction, caller *ast.Function) ast.Expr

// AddParameter gives a kernel or a function of m one more parameter, in its definition, its prototypes and
// its aliases, and passes a copy of what argument returns in each call. Argument may be nil if there is no call.
// The parameter comes last, or in front of a last one that is an array without a size.
//
// It fails if m does not define the function or takes its address, since not all calls can then be found.
// Callers in other modules, and a kernel's launch, are yours to change.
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

	var j undoLog
	at := placeOfNewParameter(uses.heads[0])
	for _, head := range uses.heads {
		list := ast.ParamList{Decls: inserted(head.Params.All(), at, ast.Clone(param))}
		if head.Params != nil {
			list.Span = head.Params.Span
		}
		set(&j, &head.Params, &list)
	}
	for i, site := range uses.calls {
		addArgument(&j, site.call, at, args[i])
	}
	return j.commit(m, r.refs)
}

// functionUses is all that must change with the parameters of a function.
type functionUses struct {
	heads []*ast.Function // the definition, the prototypes, and those of the aliases
	calls []callSite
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
	if !slices.ContainsFunc(uses.heads, func(head *ast.Function) bool { return head.Body != nil }) {
		return uses, refusal(r.Module, fn.Name, "%s is not defined in this module", phrase.Code(fn.Name.Name))
	}
	return uses, nil
}

// add records a use of the function's name in s. It reports false if that use takes the function's address.
func (u *functionUses) add(s check.Statement, ref check.Ref, caller *ast.Function) bool {
	switch stmt := s.Stmt.(type) {
	case *ast.Function:
		u.heads = append(u.heads, stmt)
		return true
	case *ast.Instruction:
		if s.Entry.Effects().Control == isa.ControlCall && calls.Decode(stmt).Callee == ref.Name {
			u.calls = append(u.calls, callSite{stmt, caller})
			return true
		}
	case *ast.Alias:
		return true
	}
	return false
}

// withAliases returns fn and the functions that .alias makes the same as it.
func (r *resolved) withAliases(fn *check.Symbol) map[*check.Symbol]bool {
	linked := map[*check.Symbol][]*check.Symbol{}
	for unit := range r.info.Units() {
		for _, s := range unit.Statements {
			if _, ok := s.Stmt.(*ast.Alias); ok && len(s.Refs) == 2 && s.Refs[0].Symbol != nil && s.Refs[1].Symbol != nil {
				a, b := s.Refs[0].Symbol, s.Refs[1].Symbol
				linked[a], linked[b] = append(linked[a], b), append(linked[b], a)
			}
		}
	}
	group := map[*check.Symbol]bool{}
	for queue := []*check.Symbol{fn}; len(queue) > 0; queue = queue[1:] {
		if !group[queue[0]] {
			group[queue[0]] = true
			queue = append(queue, linked[queue[0]]...)
		}
	}
	return group
}

func placeOfNewParameter(fn *ast.Function) int {
	params := fn.Params.All()
	if len(params) == 0 {
		return 0
	}
	last := params[len(params)-1]
	if last != nil && len(last.Variables) == 1 && last.Variables[0] != nil && slices.Contains(layout.Lengths(last.Variables[0]), 0) {
		return len(params) - 1
	}
	return len(params)
}

func addArgument(j *undoLog, call *ast.Instruction, at int, arg ast.Expr) {
	args := calls.Decode(call).Args
	if args == nil {
		set(j, &call.Operands, inserted[ast.Expr](call.Operands, len(call.Operands), &ast.List{Elems: []ast.Expr{arg}}))
		return
	}
	set(j, &args.Elems, inserted(args.Elems, at, arg))
	if call.Trivia != nil && call.Trivia.Inner != nil {
		set(j, &call.Trivia.Inner.Breaks, nil) // they would fall between other arguments
	}
}

// inserted returns a new list with item at the given index, or at the end if the list is shorter.
func inserted[T any](list []T, at int, item T) []T {
	at = min(at, len(list))
	return slices.Concat(list[:at], []T{item}, list[at:])
}
