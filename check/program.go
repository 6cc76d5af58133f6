package check

import (
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/feature"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// program is what the rules gather that depend on which functions a kernel reaches.
type program struct {
	withoutABI ast.Node // the first thing that turns the calling convention off
	whyNoABI   string

	firstIndirect *use
	narrowCalls   []narrowCall
	spills        []staticSharedPragma
}

// staticSharedPragma is a pragma that a kernel with dynamic shared memory cannot have.
type staticSharedPragma struct {
	use
	name string
}

// narrowCall is a call through a prototype with a parameter that the calling convention cannot pass.
type narrowCall struct {
	use
	param *ast.Declaration
}

// hasABI reports whether the module's version and target have a stack and a calling convention.
func (c *checker) hasABI() bool { return c.has(feature.CallingConvention) && !c.unjudged }

// leaveABI notes something that makes ptxas inline all calls.
func (c *checker) leaveABI(at ast.Node, what string) {
	if c.withoutABI != nil || !c.hasABI() {
		return
	}
	c.withoutABI, c.whyNoABI, c.KeepBody = at, what, true
	c.warnf(code.ABI, at, "%s turns the calling convention off for the whole module", what).
		note(nil, "so it can have no recursion, and no indirect or external calls")
}

func (in *instruction) indirectCall() {
	if in.firstIndirect == nil {
		in.firstIndirect, in.KeepBody = &use{in.node.Span, in.node, in.Function}, true
	}
}

func (in *instruction) callsThrough(prototype *Symbol) {
	if param := narrowParam(prototype.Stmt); param != nil {
		in.narrowCalls = append(in.narrowCalls, narrowCall{use{in.node.Span, in.node, in.Function}, param})
		in.KeepBody = true
	}
}

// narrowParam returns the first parameter or result that the calling convention cannot pass, or nil.
func narrowParam(function ast.Stmt) *ast.Declaration {
	for _, param := range signatureOf(function).all() {
		if typeset.Of(param.Type)&(typeset.Pred|typeset.U8|typeset.S8|typeset.U16|typeset.S16) != 0 && !isArray(param.Variables[0]) && param.Vector == 0 {
			return param
		}
	}
	return nil
}

// finishProgram applies the rules that need all of a module, and so only to one that has no other fault.
func (c *checker) finishProgram() {
	if c.faults > c.unmet || c.incomplete {
		return
	}
	var kernels, exported []*links.Node
	for _, node := range c.Graph.Nodes {
		if fn := node.Function(); node.IsKernel() {
			kernels = append(kernels, node)
		} else if fn != nil && fn.Body != nil && fn.Linkage != "" {
			exported = append(exported, node)
		}
	}
	c.sharedMemory(kernels)
	reached := c.Graph.Reach(kernels...)
	if c.withoutABI != nil {
		c.inlinable(reached)
	} else if c.hasABI() {
		c.passableParameters(reached, exported)
	}
	if c.needs != nil && c.withoutABI == nil && slices.ContainsFunc(c.Graph.Nodes, c.Graph.Chains().InCycle) {
		c.keepMeaning(feature.CallingConvention) // recursion needs its stack
	}
}

func (c *checker) sharedMemory(kernels []*links.Node) {
	shared, gpu := c.Graph.Shared(), c.gpu()
	dynamic := map[*ast.Function]bool{}
	for _, kernel := range kernels {
		fn, size := kernel.Function(), shared[kernel.Index].Bytes
		dynamic[fn] = shared[kernel.Index].Dynamic
		if size > feature.SmallSharedBytes {
			c.keepMeaning(feature.RoomForSharedMemory)
		}
		if size <= feature.PortableSharedBytes {
			continue
		}
		c.needs.add(roomFor(size))
		if size <= sharedLimit(gpu) || c.unjudged {
			continue
		}
		r := c.errorf(code.TooLarge, fn.Name, "%s uses %d bytes of static shared memory, but %s allows %d",
			phrase.Code(fn.Name.Name), size, gpu, sharedLimit(gpu)).inFunction(fn)
		if hardware, _ := gpu.GPU(); size <= hardware.SharedBytes {
			r.note(nil, "%s allows %d", isa.Target{Number: gpu.Number, Suffix: 'a'}, hardware.SharedBytes)
		}
		r.note(nil, "dynamic shared memory can be larger: declare an `.extern .shared` array without a size")
	}
	for _, pragma := range c.spills {
		if dynamic[pragma.function] {
			c.errorAt(pragma.use, code.Pragma, "a kernel with dynamic shared memory cannot have %s", phrase.Code(pragma.name))
		}
	}
}

// roomFor returns the requirement of a target with that much shared memory, which is above the portable limit.
func roomFor(bytes int64) isa.Requirement {
	r := isa.Requirement{Version: math.MaxUint16} // which nothing meets, unless a target is found
	for target := range isa.Targets() {
		if bytes <= sharedLimit(target) {
			r.Version, r.Targets = 0, append(r.Targets, target)
		}
	}
	return r
}

// inlinable checks a module without the calling convention, all of whose calls ptxas must inline.
func (c *checker) inlinable(reached []bool) {
	because := func(r report) { r.note(c.withoutABI, "%s turns it off", c.whyNoABI) }
	if c.firstIndirect != nil {
		because(c.errorAt(*c.firstIndirect, code.ABI, "an indirect call needs the calling convention"))
		return
	}
	chains := c.Graph.Chains()
	pointedAt := make([]bool, len(reached))
	for _, node := range c.Graph.Nodes {
		for _, pointee := range node.Pointees {
			pointedAt[pointee.Index] = pointedAt[pointee.Index] || reached[node.Index] || node.Variable != nil
		}
	}
	for _, node := range c.Graph.Nodes {
		fn := node.Function()
		var fault string
		switch {
		case fn == nil || fn.Kernel:
		case pointedAt[node.Index]:
			fault = "has its address taken"
		case reached[node.Index] && fn.Linkage == ast.Extern:
			fault = "is external"
		case reached[node.Index] && chains.InCycle(node):
			fault = "is recursive"
		}
		if fault != "" {
			because(c.errorf(code.ABI, fn.Name, "%s %s, which needs the calling convention", phrase.Code(fn.Name.Name), fault).inFunction(fn))
		}
	}
}

// passableParameters checks the functions that a kernel reaches. Those that only other modules can call are
// the business of ptxas only if they are external, since it then has to compile relocatable code.
func (c *checker) passableParameters(reached []bool, exported []*links.Node) {
	const message = "a call cannot pass or return a %s"
	reachedAny := c.Graph.Reach(exported...)
	functions := map[*ast.Function]bool{}
	for _, node := range c.Graph.Nodes {
		fn := node.Function()
		if fn == nil || !reached[node.Index] && !(reachedAny[node.Index] && fn.Linkage == ast.Extern) {
			continue
		}
		functions[fn] = true
		if param := narrowParam(fn); param != nil && !fn.Kernel {
			c.errorf(code.ABI, param, message, phrase.Code(param.Type)).inFunction(fn).note(nil, "widen this parameter to 32 bits")
		}
	}
	for _, call := range c.narrowCalls {
		if functions[call.function] {
			c.errorAt(call.use, code.ABI, message, phrase.Code(call.param.Type)).note(call.param, "widen this parameter to 32 bits")
		}
	}
}
