package analysis

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Info is what a launcher or a budget needs to know of a module. Sizes are in bytes.
type Info struct {
	Version     string `json:"version"`
	Target      string `json:"target"`
	AddressSize int    `json:"addressSize"`
	// The lowest version and target that have all it uses, as [check.Lowest] finds them; empty if there are none.
	MinVersion string `json:"minVersion"`
	MinTarget  string `json:"minTarget"`

	Kernels   []Kernel   `json:"kernels"`
	Functions []Function `json:"functions"` // those with a body
	Variables []Variable `json:"variables"` // of module scope, except for the externals
	Externals []External `json:"externals"`
}

// Function is what is known of a function, or of a kernel as a function.
type Function struct {
	Name      string      `json:"name"`
	Demangled string      `json:"demangled"` // Name, if that is not mangled
	Linkage   ast.Linkage `json:"linkage,omitempty"`

	// Registers counts the declared registers of each type, a vector by its elements.
	// It says little about the physical registers that ptxas allots.
	Registers map[isa.Type]int64 `json:"registers"`
	// LocalBytes is its own .local variables. StackBytes adds those of the deepest chain of Calls.
	// Neither includes what ptxas spills.
	LocalBytes int64 `json:"localBytes"`
	StackBytes int64 `json:"stackBytes"`
	// Recursive is set if such a chain can come round. StackBytes then counts each function of the cycle once.
	Recursive bool `json:"recursive"`

	Calls         []string `json:"calls"`         // the names of its [CallNode.Callees]
	IndirectCalls bool     `json:"indirectCalls"` // it also calls through a .callprototype
	Instructions  Mix      `json:"instructions"`
}

// Kernel is what is known of a kernel.
type Kernel struct {
	Function
	Params     []Param `json:"params"`
	ParamBytes int64   `json:"paramBytes"` // the size of the parameter buffer
	Launch     Launch  `json:"launch"`
	// SharedBytes is its static shared memory, with that of its callees and with padding.
	SharedBytes   int64 `json:"sharedBytes"`
	DynamicShared bool  `json:"dynamicShared"`
}

// Variable is a variable of module scope.
type Variable struct {
	Name      string      `json:"name"`
	Demangled string      `json:"demangled"`
	Linkage   ast.Linkage `json:"linkage,omitempty"`
	Space     isa.Space   `json:"space"`
	Type      string      `json:"type"` // as ".u32" or ".b8[24]"
	Size      int64       `json:"size"` // 0 for dynamic shared memory and for an opaque type
	Align     int64       `json:"align"`
}

// External is a symbol that the module leaves to the linker or the driver to define.
type External struct {
	Name      string `json:"name"`
	Demangled string `json:"demangled"`
	Kind      string `json:"kind"` // "function", "kernel" or "variable"
	Used      bool   `json:"used"` // something in the module names it
}

// InfoOptions adjusts [Program.Info]. The zero value describes the whole module for its own target.
type InfoOptions struct {
	// Kernel limits the kernels to this one, and the functions, variables and externals to those that it reaches.
	Kernel *ast.Function
	// GPU is what the module will be assembled for, if that is not its .target. It matters only to the offsets
	// of parameters from the first that is aligned to more than 16 bytes.
	GPU isa.Target
}

// Info describes the module.
func (p *Program) Info(options InfoOptions) *Info {
	m, links := p.module, p.links()
	d := describer{
		links:  links,
		gpu:    cmp.Or(options.GPU, m.Target().Arch()),
		shared: newSharedMemory(links),
		frames: localFrames(links),
		mixer:  mixer{},
		Info:   &Info{AddressSize: m.AddressSize(), Variables: []Variable{}, Externals: []External{}},
	}
	if version := m.Version(); version != nil {
		d.version, d.Version = version.Number, version.Number.String()
	}
	if arch := m.Target().Arch(); arch.Number != 0 {
		d.Target = arch.String()
	}
	if version, target, ok := check.Lowest(m); ok {
		d.MinVersion, d.MinTarget = version.String(), target.String()
	}

	globals := links.globals
	if options.Kernel != nil {
		globals = links.partsOf(links.named(options.Kernel.Name))
	}
	d.makeRoom(globals)
	for _, g := range globals {
		d.describe(g)
	}
	return d.Info
}

// partsOf returns a kernel and what it reaches, except for the other kernels that the module defines.
func (l *links) partsOf(kernel *global) []*global {
	reached := l.reach(kernel)
	return slices.DeleteFunc(slices.Clone(l.globals), func(g *global) bool {
		return !reached[g.index] || g != kernel && g.isKernel() && !g.isExternal()
	})
}

type describer struct {
	*Info
	links   *links
	version isa.Version
	gpu     isa.Target
	shared  *sharedMemory
	frames  []frame
	mixer   mixer
}

func (d *describer) makeRoom(globals []*global) {
	kernels, functions := 0, 0
	for _, g := range globals {
		if g.isKernel() {
			kernels++
		} else if g.isDeviceFunction() {
			functions++
		}
	}
	d.Kernels, d.Functions = make([]Kernel, 0, kernels), make([]Function, 0, functions)
}

func (d *describer) describe(g *global) {
	switch fn, decl := g.function(), g.declaration(); {
	case g.isExternal():
		kind := "function"
		if decl != nil {
			kind = "variable"
		} else if g.isKernel() {
			kind = "kernel"
		}
		d.Externals = append(d.Externals, External{g.Name, Demangle(g.Name), kind, g.used})
	case decl != nil:
		e := layout.Of(decl, g.Variable)
		e.Size = layout.Mul(e.Size, layout.Members(g.Variable))
		d.Variables = append(d.Variables, Variable{
			g.Name, Demangle(g.Name), decl.Linkage, decl.Space, typeName(decl, g.Variable), e.Size, e.Align,
		})
	case fn.Body == nil: // an alias
	case fn.Kernel:
		kernel := Kernel{Function: d.function(g), Launch: launchOf(fn)}
		kernel.Params, kernel.ParamBytes = layOutParams(g, d.version, d.gpu)
		kernel.SharedBytes, kernel.DynamicShared = d.shared.of(g)
		d.Kernels = append(d.Kernels, kernel)
	default:
		d.Functions = append(d.Functions, d.function(g))
	}
}

func (g *global) isExternal() bool {
	if decl := g.declaration(); decl != nil {
		return decl.Linkage == ast.Extern && !isDynamicShared(decl, g.Variable)
	}
	return g.aliasee == nil && (g.function() == nil || g.function().Body == nil)
}

func (d *describer) function(g *global) Function {
	fn := g.function()
	f := Function{
		Name:          g.Name,
		Demangled:     Demangle(g.Name),
		Linkage:       fn.Linkage,
		Registers:     map[isa.Type]int64{},
		LocalBytes:    d.frames[g.index].own,
		StackBytes:    d.frames[g.index].withCalls,
		Recursive:     d.frames[g.index].recursive,
		Calls:         make([]string, len(g.callees)),
		IndirectCalls: g.indirect,
		Instructions:  d.mixer.of(fn),
	}
	for decl, v := range g.locals() {
		if decl.Space == isa.Reg {
			f.Registers[decl.Type] = layout.Add(f.Registers[decl.Type], layout.Mul(layout.Members(v), int64(max(decl.Vector, 1))))
		}
	}
	for i, callee := range g.callees {
		f.Calls[i] = callee.Name
	}
	return f
}
