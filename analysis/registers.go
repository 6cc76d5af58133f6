package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// Register is a register, or one component of a vector register. It can be compared and be the key of a map:
// registers of one name in different scopes differ, and %r1 equals %r01.
type Register struct {
	Symbol    *check.Symbol // of check.KindRegister or check.KindSpecial
	Component string        // ".x", ".y", ".z" or ".w"; empty for the whole register
}

// String returns the register's name, with its component.
func (r Register) String() string { return r.Symbol.Name + r.Component }

// Reads returns the registers that an instruction of the module reads, in order and each once:
// its guard, its sources, and those in its addresses. Special registers are among them.
func (p *Program) Reads(in *ast.Instruction) []Register {
	set := registerSet{names: p.registers()}
	if in.Guard != nil {
		set.add(in.Guard.Pred, "")
	}
	for operand := range in.Reads() {
		set.addAll(operand)
	}
	return set.list
}

// Writes returns the registers that an instruction of the module writes, in order and each once.
// If it has a guard, it may leave them as they are.
func (p *Program) Writes(in *ast.Instruction) []Register {
	set := registerSet{names: p.registers()}
	for operand := range in.Writes() {
		set.addAll(operand)
	}
	return set.list
}

type registerSet struct {
	names *check.Info
	list  []Register
	seen  map[Register]bool // only once the list is long
}

// shortList is the length up to which searching a list beats keeping a map.
const shortList = 32

func (s *registerSet) addAll(operand ast.Expr) {
	ast.Inspect(operand, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			s.add(n, "")
		case *ast.Selector:
			component := ""
			if i, ok := n.Component(); ok {
				component = ".x.y.z.w"[2*i : 2*i+2]
			}
			s.add(n.X, component)
			return false
		}
		return true
	})
}

func (s *registerSet) add(name *ast.Ident, component string) {
	r := Register{s.names.Uses[name], component}
	if r.Symbol == nil || r.Symbol.Kind != check.KindRegister && r.Symbol.Kind != check.KindSpecial ||
		slices.Contains(s.list[:min(len(s.list), shortList)], r) || s.seen[r] {
		return
	}
	if len(s.list) == shortList {
		s.seen = map[Register]bool{}
	}
	if s.list = append(s.list, r); s.seen != nil {
		s.seen[r] = true
	}
}
