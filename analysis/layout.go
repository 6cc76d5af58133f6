package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
)

// Layout says where ptxas puts the .shared and .local variables of a kernel, and those of the functions that it
// calls, when it compiles a whole program without debugging information.
type Layout struct{ offsets map[links.VariableID]int64 }

// Offset returns the offset of a variable in bytes. It reports false for a variable in another state space,
// and for one that the kernel does not reach.
//
// A .shared variable counts from the start of the kernel's own shared memory, which follows any that the driver
// reserves. All dynamic shared variables start where the static ones end. A .local variable counts from the start
// of its function's frame, on the assumption that ptxas moves none of that function's variables into registers.
func (l Layout) Offset(variable *check.Symbol) (offset int64, ok bool) {
	if variable == nil {
		return 0, false
	}
	id := links.VariableID{Owner: variable.Owner, Number: variable.Number()}
	if variable.Family != nil {
		id.Member = uint32(variable.Index) + 1
	}
	offset, ok = l.offsets[id]
	return offset, ok && variable.Kind == check.KindVariable
}

// Layout returns the layout of a kernel that the module defines, for the symbols of [Program.Names] and
// [Program.CFG]. Given a device function, it lays that out as if it were a kernel.
//
// It looks at the whole module for changes. To lay out many kernels, use [Links.Layout].
func (p *Program) Layout(kernel *ast.Function) (Layout, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	r := p.refreshAll()
	unit := r.names.Unit(kernel)
	if unit == nil || kernel.Name == nil || kernel.Body == nil {
		return Layout{}, errNotDefined
	}
	return layoutOf(r.referenceGraph(), symbolOf(&unit.Statements[0], kernel.Name)), nil
}

// Layout is [Program.Layout] for the units that have been added so far. The kernel's symbol is that of the first
// name of its unit. The time depends only on what the kernel reaches.
func (l *Links) Layout(kernel *check.Symbol) Layout { return layoutOf(&l.graph, kernel) }

func layoutOf(graph *links.Graph, kernel *check.Symbol) Layout {
	node := nodeOf(graph, kernel)
	if node == nil || kernel.Kind != check.KindFunction {
		return Layout{}
	}
	return Layout{graph.Offsets(node)}
}
