// Package analysis answers questions about a module: what a kernel needs to be launched ([Program.Info]),
// which parts of the module it reaches ([Program.Extract], [Program.CallGraph]), how control flows through it
// ([Program.CFG]), which registers an instruction uses ([Program.Reads], [Program.Writes]), and what a variable
// holds ([DataOf]). [InfoOf] and [GraphBuilder] do the same for a stream.
//
// It does not judge the module. For one that package check refuses, the answers cover what can be resolved.
package analysis

import (
	"errors"
	"iter"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Program is a module and what has been worked out about it so far. It never changes its module, and may be used
// from many goroutines.
//
// You may change the module between two questions. Each question first looks for changes in the part that it is
// about, and resolves a changed function again at the cost of that function. Its local symbols are then new ones;
// after a change at module scope, all symbols are. [Program.Reads] and [Program.Writes] look only at
// their instruction, so call [Program.Refresh] after you change just what its names stand for.
type Program struct {
	module *ast.Module

	mutex    sync.Mutex
	resolved *resolved // nil until it is needed
}

// New returns the Program of m.
func New(m *ast.Module) *Program {
	if m == nil {
		m = &ast.Module{}
	}
	return &Program{module: m}
}

// Functions yields the kernels and functions that the module defines, in order.
func (p *Program) Functions() iter.Seq[*ast.Function] {
	return func(yield func(*ast.Function) bool) {
		for fn := range p.module.Functions() {
			if fn.Name != nil && fn.Body != nil && !yield(fn) {
				return
			}
		}
	}
}

// Names returns the scopes and symbols of the module as it now stands. They are those of p's registers and graphs.
// It looks at the whole module, so keep the result. That follows [Program.Refresh] until module scope changes.
func (p *Program) Names() *check.Info {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.refreshAll().indexed()
}

// Refresh takes note of any changes to fn, at the cost of that function. It fails if the module does not define fn.
func (p *Program) Refresh(fn *ast.Function) error {
	_, _, err := p.unit(fn)
	return err
}

var errNotDefined = errors.New("the function is not one that the module defines")

// unit returns a function with its names as it now stands.
func (p *Program) unit(fn *ast.Function) (*check.Unit, *lineinfo.Files, error) {
	if fn == nil || fn.Name == nil || fn.Body == nil {
		return nil, nil, errNotDefined
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	r := p.refreshFunction(fn)
	unit := r.names.Unit(fn)
	if unit == nil {
		return nil, nil, errNotDefined
	}
	return unit, r.files, nil
}
