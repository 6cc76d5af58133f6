package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// callee is what a function does that matters to its callers.
type callee struct {
	orders bool // it, or something that it calls, may synchronise, wait, fence or clean up

	barrier     ast.Span // of a barrier for the whole CTA that every call of it reaches
	hasBarrier  bool
	alwaysCalls []string // what every call of it calls, until barrierIn has looked there
}

// calleeOf returns the function that in calls by name, or nil.
func (p *pass) calleeOf(in instruction) *check.Symbol {
	r := in.refIn(in.Target)
	if in.Control != isa.ControlCall || r < 0 {
		return nil
	}
	if sym := p.Graph.Names[in.Refs[r].Name].Symbol; sym.Kind == check.KindFunction {
		return sym
	}
	return nil
}

// isOpaque reports whether in may put things in order in ways that a rule cannot see. So may a call of
// a function that comes later in the module, or is not in it.
func (p *pass) isOpaque(in instruction) bool {
	if in.Control != isa.ControlCall {
		return in.isUntyped
	}
	sym := p.calleeOf(in)
	if sym == nil {
		return true
	}
	if known := p.callees[sym.Name]; known != nil {
		return known.orders
	}
	return !isSystemCall(sym.Name)
}

// hasOpaque reports whether the function has any such instruction.
func (p *pass) hasOpaque() bool { return slices.ContainsFunc(p.notable, p.isOpaque) }

// summarise records the function for those that call it.
func (p *pass) summarise() {
	if p.kernel {
		return
	}
	// An atomic operation may be part of a lock.
	summary := &callee{orders: slices.ContainsFunc(p.accesses, func(a access) bool { return a.Atomic })}
	for _, in := range p.notable {
		summary.orders = summary.orders || in.orders() || in.Together != "" || p.isOpaque(in)
		sym := p.calleeOf(in)
		if sym == nil && !in.stopsWholeCTA() || in.Guard != nil || !p.PostDominators().Dominates(in.Block, p.Graph.Blocks[0]) {
			continue
		}
		if sym != nil {
			summary.alwaysCalls = append(summary.alwaysCalls, sym.Name)
		} else if !summary.hasBarrier && in.Together != "" {
			summary.barrier, summary.hasBarrier = ast.SpanOf(in), true
		}
	}
	p.callees[p.Graph.Function.Name.Name] = summary
}

// barrierIn returns a barrier that every call of a function reaches. It is for the end of the module.
func (l *linter) barrierIn(name string) (ast.Span, bool) {
	c := l.callees[name]
	if c == nil {
		return ast.Span{}, false
	}
	calls := c.alwaysCalls
	c.alwaysCalls = nil
	for _, next := range calls {
		if !c.hasBarrier {
			c.barrier, c.hasBarrier = l.barrierIn(next)
		}
	}
	return c.barrier, c.hasBarrier
}
