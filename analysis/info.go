package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Info describes a module's kernels, functions and variables, and the resources that they need. Sizes are in bytes.
type Info struct {
	Version     string `json:"version"`
	Target      string `json:"target"`
	AddressSize int    `json:"addressSize"`
	// The lowest version and target that support everything the module uses, as [check.Lowest] finds them. They are
	// empty if there are none.
	MinVersion string `json:"minVersion"`
	MinTarget  string `json:"minTarget"`
	// The CUDA releases that introduced Version and MinVersion, as [isa.Version.CUDA] gives them.
	CUDA    string `json:"cuda"`
	MinCUDA string `json:"minCuda"`

	Kernels   []Kernel   `json:"kernels"`
	Functions []Function `json:"functions"` // those with a body
	Variables []Variable `json:"variables"` // of module scope, except for the externals
	Externals []External `json:"externals"`
}

// Function describes a device function, or the part of a [Kernel] that is the same for both.
type Function struct {
	Name      string      `json:"name"`
	Demangled string      `json:"demangled"` // Name, if that is not mangled
	Linkage   ast.Linkage `json:"linkage,omitempty"`

	// Registers counts the declared registers of each type, a vector by its elements.
	// It says little about the physical registers that ptxas allocates.
	Registers map[isa.Type]int64 `json:"registers"`
	// The highest numbers of 32-bit registers, and of predicates, that are live at once. They assume the order of the
	// text, and ptxas may reorder instructions.
	PeakRegisters  int `json:"peakRegisters"`
	PeakPredicates int `json:"peakPredicates"`

	// LocalBytes is the size of its .local variables, with padding. StackBytes adds the size of those in the deepest
	// chain of calls, including indirect calls. ptxas may keep such variables in registers, and it adds spills.
	LocalBytes int64 `json:"localBytes"`
	StackBytes int64 `json:"stackBytes"`
	// Recursive is set if a chain of calls has a cycle. StackBytes then counts each function of the cycle once.
	Recursive bool `json:"recursive"`

	// Calls has the names of its [CallNode.Callees]. It leaves out those that come from an array of more than 64
	// functions.
	Calls         []string `json:"calls"`
	CallTables    []string `json:"callTables,omitempty"` // the arrays that it calls through; see [Variable.Functions]
	IndirectCalls bool     `json:"indirectCalls"`        // it also calls through a .callprototype

	Instructions Mix `json:"instructions"` // of its own body
	// Loops lists each loop just before the loops nested in it. If [Program.CFG] fails for the function, Loops is empty
	// and the peaks are 0.
	Loops []Loop `json:"loops"`
}

// Loop describes a loop. Its figures include the loops nested in it.
type Loop struct {
	Depth int `json:"depth"` // 1 for an outermost loop
	// The first and the last line of its blocks in the PTX. Other blocks may lie between them.
	FirstLine int `json:"firstLine"`
	LastLine  int `json:"lastLine"`
	// Source is the source location of its back edge, if a .loc gives one.
	Source        *lineinfo.Origin `json:"source,omitempty"`
	PeakRegisters int              `json:"peakRegisters"`
	Instructions  Mix              `json:"instructions"`
}

// Kernel describes a kernel.
type Kernel struct {
	Function
	Number     int      `json:"number"` // among the module's kernels, from 1; "#3" finds it
	Params     []Param  `json:"params"`
	ParamBytes int64    `json:"paramBytes"` // the size of the parameter buffer
	Launch     Launch   `json:"launch"`
	Directives []string `json:"directives"` // all the directives before its body, including those in Launch
	// SharedBytes is its static shared memory, with that of its callees and with padding.
	SharedBytes   int64 `json:"sharedBytes"`
	DynamicShared bool  `json:"dynamicShared"`
	// WithCallees is Instructions plus the instructions of every function that it can reach. Each function counts once.
	WithCallees Mix `json:"withCallees"`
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
	Functions []string    `json:"functions,omitempty"` // the functions that its initialiser names

	// Where it is declared.
	Decl     *ast.Declaration `json:"-"`
	Variable *ast.Variable    `json:"-"`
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
	// Name is like Kernel, for all the kernels that [FindKernels] finds with this name.
	Name string
	// GPU is the target that the module will be assembled for, if that is not its .target. It affects only the offsets
	// of parameters, and only if one of them is aligned to more than 16 bytes.
	GPU isa.Target
	// ShortNames puts the [ShortName] in each field Demangled.
	ShortNames bool
}

// Info describes the module. If no kernel matches options.Name, the result has no kernels.
func (p *Program) Info(options InfoOptions) *Info {
	info, _ := InfoOf(p.module.Stream(), options)
	return info
}

// InfoOf describes the module of a stream, and releases each function's body once it has read it. If no kernel matches
// options.Name, it returns a [*FindError] and an Info that describes only the header.
func InfoOf(stream ast.Stream, options InfoOptions) (*Info, error) {
	d := &describer{
		Info:    &Info{Kernels: []Kernel{}, Functions: []Function{}, Variables: []Variable{}, Externals: []External{}},
		options: options,
		source:  stream.Source(),
		bodies:  map[*ast.Function]*body{},
	}
	onLowest := func(version isa.Version, target isa.Target) {
		d.MinVersion, d.MinCUDA, d.MinTarget = version.String(), version.CUDA(), target.String()
	}
	// The checker is run to resolve names and to find the lowest version and target. Its errors are ignored.
	_ = check.Stream(stream, check.Lenient(), check.MaxErrors(1), check.OnUnit(d.read), check.OnLowest(onLowest))
	return d.Info, d.finish()
}
