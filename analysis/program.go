// Package analysis answers questions about a module:
//
//   - what a kernel needs to be launched: [Program.Info]
//   - which functions and variables it reaches: [Program.Extract], [Program.CallGraph]
//   - how control flows through it: [Program.CFG]
//   - which registers an instruction uses: [Program.Reads], [Program.Writes]
//   - what a variable initially holds: [DataOf]
//
// [InfoOf] and [GraphBuilder] work on a stream in place of a whole tree.
//
// The package does not check the module. If the module has errors, the answers cover the names that can be resolved.
package analysis

import (
	"errors"
	"iter"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Program is a module together with the cached results of analysing it. It never changes its module, and is safe for
// concurrent use.
//
// You may change the module between two calls. Each method first looks for changes in the part of the module that it
// needs. If a function has changed, only that function is resolved again, and its local symbols are replaced by new
// ones. After a change at module scope, all symbols are replaced. [Program.Reads] and [Program.Writes] look for changes
// only in their instruction, so call [Program.Refresh] after you change a declaration that it uses.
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

// Names returns the scopes and symbols of the module in its current state. Registers and graphs from p use the same
// symbols. Names looks at the whole module, so keep the result. [Program.Refresh] keeps that result up to date until
// module scope changes.
func (p *Program) Names() *check.Info {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.refreshAll().indexed()
}

// Refresh updates p after a change to fn, in time that depends only on fn. It fails if the module does not define fn.
func (p *Program) Refresh(fn *ast.Function) error {
	_, _, err := p.unit(fn)
	return err
}

var errNotDefined = errors.New("the module does not define this function")

// unit returns fn with its names resolved, after bringing them up to date.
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
