package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Info is what a launcher or a budget needs to know of a module. Sizes are in bytes.
type Info struct {
	Version     string `json:"version"`
	Target      string `json:"target"`
	AddressSize int    `json:"addressSize"`
	// The lowest version and target that have all it uses, as [check.Lowest] finds them; empty if there are none.
	MinVersion string `json:"minVersion"`
	MinTarget  string `json:"minTarget"`
	// The CUDA releases that brought Version and MinVersion, as [isa.Version.CUDA] gives them.
	CUDA    string `json:"cuda"`
	MinCUDA string `json:"minCuda"`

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
	// The most 32-bit registers, and the most predicates, that hold a value at once in the order of the text.
	PeakRegisters  int `json:"peakRegisters"`
	PeakPredicates int `json:"peakPredicates"`

	// LocalBytes is the .local variables that it declares, with padding. StackBytes adds those of the deepest chain
	// of calls, through pointers too. ptxas may keep such variables in registers, and adds what it spills.
	LocalBytes int64 `json:"localBytes"`
	StackBytes int64 `json:"stackBytes"`
	// Recursive is set if such a chain can come round. StackBytes then counts each function of the cycle once.
	Recursive bool `json:"recursive"`

	// Calls has the names of its [CallNode.Callees], but not those of an array with over 64 functions.
	Calls         []string `json:"calls"`
	CallTables    []string `json:"callTables,omitempty"` // the arrays that it calls through; see [Variable.Functions]
	IndirectCalls bool     `json:"indirectCalls"`        // it also calls through a .callprototype

	Instructions Mix `json:"instructions"` // of its own body
	// Loops has each loop just before those within it. A function without a [Program.CFG] has none, and no peaks.
	Loops []Loop `json:"loops"`
}

// Loop is a loop, with all that is nested in it.
type Loop struct {
	Depth int `json:"depth"` // 1 for an outermost loop
	// The lines of the PTX between which its blocks stand, perhaps among others.
	FirstLine int `json:"firstLine"`
	LastLine  int `json:"lastLine"`
	// Source is where the branch that repeats it comes from, if a .loc says so.
	Source        *lineinfo.Origin `json:"source,omitempty"`
	PeakRegisters int              `json:"peakRegisters"`
	Instructions  Mix              `json:"instructions"`
}

// Kernel is what is known of a kernel.
type Kernel struct {
	Function
	Number     int      `json:"number"` // among the module's kernels, from 1; "#3" finds it
	Params     []Param  `json:"params"`
	ParamBytes int64    `json:"paramBytes"` // the size of the parameter buffer
	Launch     Launch   `json:"launch"`
	Directives []string `json:"directives"` // all that stand before its body, whether Launch has them or not
	// SharedBytes is its static shared memory, with that of its callees and with padding.
	SharedBytes   int64 `json:"sharedBytes"`
	DynamicShared bool  `json:"dynamicShared"`
	// WithCallees adds to Instructions those of each function that it can call at any depth, once.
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
	Functions []string    `json:"functions,omitempty"` // that its initialiser names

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
	// Name does the same for all the kernels that [FindKernels] finds by it.
	Name string
	// GPU is what the module will be assembled for, if that is not its .target. It matters only to the offsets
	// of parameters from the first that is aligned to more than 16 bytes.
	GPU isa.Target
	// ShortNames puts the [ShortName] in each field Demangled.
	ShortNames bool
}

// Info describes the module. If no kernel fits the options' Name, it describes none.
func (p *Program) Info(options InfoOptions) *Info {
	info, _ := InfoOf(p.module.Stream(), options)
	return info
}

// InfoOf describes the module of a stream, and holds one function's body at a time.
// If no kernel fits the options' Name, a [*FindError] comes with an Info of just the header.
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
	// The lowest header comes from the checker, whose verdict is not asked for here.
	_ = check.Stream(stream, check.Lenient(), check.MaxErrors(1), check.OnUnit(d.read), check.OnLowest(onLowest))
	return d.Info, d.finish()
}
