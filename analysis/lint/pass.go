package lint

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// pass is what the static rules know of one function. Those rules need no launch: they report only what is wrong for
// every thread, and they cover the code that no run reaches.
type pass struct {
	*linter
	*flow.Function
	values *flow.Values
	chains *flow.Chains

	places       []*lineinfo.Place // of each instruction, by its index
	mayRun       []bool            // likewise
	instructions []instruction     // those that may run, in reverse postorder
	accesses     []access

	code diag.Code // of the rule that is being applied
}

// instruction is an instruction with its facts.
type instruction struct {
	*analysis.Instruction
	facts *program.Form
}

func withFacts(in *analysis.Instruction) instruction {
	return instruction{in, program.FormOf(in.Entry)}
}

// access is a load or a store at an address.
type access struct {
	in instruction
	*isa.Access
	address flow.Value
}

func newPass(l *linter, f *flow.Function) *pass {
	p := &pass{linter: l, Function: f, values: f.Values(), chains: f.Chains()}
	n := len(f.Graph.Instructions)
	p.places, p.instructions, p.mayRun = make([]*lineinfo.Place, 0, n), make([]instruction, 0, n), make([]bool, n)
	isLive := make([]bool, len(f.Graph.Blocks))
	isLive[0] = true
	for _, b := range f.Order() {
		if !isLive[b.Index] {
			continue
		}
		// Compilers leave some code behind a constant guard. After the loop, these describe the block's last instruction.
		mayRun, mayFallThrough := true, true
		for i := range b.Instructions {
			in := withFacts(&b.Instructions[i])
			if mayRun, mayFallThrough = true, true; in.Guard != nil {
				if guard, isConstant := p.values.Guard(in.Instruction).Constant(); isConstant {
					mayRun, mayFallThrough = guard != 0, guard == 0 || in.facts.Control != isa.ControlBranch
				}
			}
			if mayRun {
				p.add(in)
			}
		}
		for _, edge := range b.Succs {
			if edge.Kind == analysis.Fallthrough && mayFallThrough || edge.Kind != analysis.Fallthrough && mayRun {
				isLive[edge.To.Index] = true
			}
		}
	}
	return p
}

func (p *pass) add(in instruction) {
	p.instructions, p.mayRun[in.Index] = append(p.instructions, in), true
	for i := range in.facts.Accesses {
		if a := &in.facts.Accesses[i]; (a.Object == "" || a.Object == isa.ObjectMbarrier) && a.Space != isa.TensorMemory {
			p.accesses = append(p.accesses, access{in, a, p.values.Operand(in.Instruction, a.Operand)})
		}
	}
}

// warn reports a fault of an instruction, at one of its operands or else at all of it.
func (p *pass) warn(in instruction, operand int, subject string, format string, args ...any) *finding {
	stmt := in.Instruction.Instruction
	span := ast.SpanOf(stmt)
	if operand != isa.NoOperand {
		span = ast.SpanOf(in.Operands[operand])
	}
	f := p.warnAt(p.code, span, format, args...)
	f.statement, f.subject, f.op, f.place = ast.SpanOf(stmt), subject, stmt.Op(), p.places[in.Index]
	if p.decoder.KeepsNodes {
		f.Node = stmt
	}
	return f
}

func (p *pass) warnAt(code diag.Code, span ast.Span, format string, args ...any) *finding {
	f := &finding{statement: span, Diagnostic: diag.Diagnostic{
		Severity: diag.Warning, Code: code, Source: p.source, Span: span, Message: fmt.Sprintf(format, args...), Function: p.Graph.Function,
	}}
	p.findings = append(p.findings, f)
	return f
}

// refIn returns the index of the first Ref in an operand, or -1.
func (in instruction) refIn(operand int) int {
	for r, ref := range in.Refs {
		if int(ref.Operand) == operand && operand != isa.NoOperand {
			return r
		}
	}
	return -1
}

// sourceOf returns the instruction that wrote an operand. It reports false unless there is just one, with no guard.
func (p *pass) sourceOf(in instruction, operand int) (instruction, bool) {
	if ref := in.refIn(operand); ref >= 0 {
		if writer := p.chains.Writer(p.chains.Read(in.Instruction, ref)); writer != nil && writer.Guard == nil {
			return withFacts(writer), true
		}
	}
	return instruction{}, false
}

// resultOf returns what in writes to its first operand, or [flow.NoDef].
func (p *pass) resultOf(in instruction) flow.Def {
	if r := in.refIn(0); r >= 0 {
		return p.chains.Written(in.Instruction, r)
	}
	return flow.NoDef
}

// subject returns the name of the variable that the address points into, or "".
func (a *access) subject() string {
	if variable := a.address.Variable(); variable != nil {
		return variable.Name
	}
	return ""
}

// noun names the access in a message.
func (a *access) noun() string {
	switch {
	case a.Object == isa.ObjectMbarrier:
		return "mbarrier access"
	case len(a.in.facts.Accesses) > 1:
		return "copy"
	case a.Loads && a.Stores:
		return "atomic operation"
	case a.Stores:
		return "store"
	}
	return "load"
}

// sizeOf returns the bytes of a variable. They are 0 if they are set elsewhere.
func sizeOf(variable *check.Symbol) int64 {
	decl, ok := variable.Stmt.(*ast.Declaration)
	if !ok {
		return 0
	}
	return layout.Of(decl, variable.Variable).Size
}
