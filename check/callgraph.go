package check

import (
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// callGraphState collects the facts for the rules that depend on which functions a kernel can reach.
type callGraphState struct {
	withoutABI ast.Node // the first thing that turns the calling convention off
	whyNoABI   string

	firstIndirect       *usage
	narrowCalls         []narrowCall
	staticSharedPragmas []staticSharedPragma
}

// staticSharedPragma is a pragma that a kernel with dynamic shared memory cannot have.
type staticSharedPragma struct {
	usage
	name string
}

// narrowCall is a call through a prototype with a parameter that the calling convention cannot pass.
type narrowCall struct {
	usage
	param *ast.Declaration
}

// hasABI reports whether the module's version and target have a stack and a calling convention.
func (c *checker) hasABI() bool { return c.has(feature.CallingConvention) && !c.skipRequirements }

// leaveABI records a feature that turns the calling convention off, so that ptxas must inline all calls.
func (c *checker) leaveABI(at ast.Node, what string) {
	if c.withoutABI != nil || !c.hasABI() {
		return
	}
	c.withoutABI, c.whyNoABI, c.KeepBody = at, what, true
	c.warnf(code.ABI, at, "%s turns the calling convention off for the whole module", what).
		note(nil, "so it can have no recursion, and no indirect or external calls")
}

func (in *instruction) noteIndirectCall() {
	if in.firstIndirect == nil {
		in.firstIndirect, in.KeepBody = &usage{in.node.Span, in.node, in.Function}, true
	}
}

// noteNarrowCall records a call through a prototype that the calling convention cannot pass. It is an error only if a
// kernel reaches it.
func (in *instruction) noteNarrowCall(prototype *Symbol) {
	if param := narrowParam(prototype.Stmt); param != nil {
		in.narrowCalls = append(in.narrowCalls, narrowCall{usage{in.node.Span, in.node, in.Function}, param})
		in.KeepBody = true
	}
}

// narrowParam returns the first parameter or result that the calling convention cannot pass, or nil.
func narrowParam(function ast.Stmt) *ast.Declaration {
	narrow := typeset.Pred | typeset.U8 | typeset.S8 | typeset.U16 | typeset.S16
	for _, param := range signatureOf(function).all() {
		if typeset.Of(param.Type)&narrow != 0 && !isArray(param.Variables[0]) && param.Vector == 0 {
			return param
		}
	}
	return nil
}

// finishCallGraph applies the rules that need the whole call graph. They run only if the module has no error that could
// make the graph wrong.
func (c *checker) finishCallGraph() {
	if c.errorCount > c.harmlessErrors || c.incomplete {
		return
	}
	var kernels []*links.Node
	for _, node := range c.Graph.Nodes {
		if node.IsKernel() {
			kernels = append(kernels, node)
		}
	}
	c.sharedMemory(kernels)
	reached := c.Graph.Reach(kernels...)
	if c.withoutABI != nil {
		c.checkInlining(reached)
	} else if c.hasABI() {
		c.passableParameters(reached)
	}
	if c.required != nil && c.withoutABI == nil && slices.ContainsFunc(c.Graph.Nodes, c.Graph.CallChains().InCycle) {
		c.pinFeature(feature.CallingConvention) // recursion needs its stack
	}
}

// sharedMemory checks the static shared memory of each kernel, including that of the functions which it calls.
func (c *checker) sharedMemory(kernels []*links.Node) {
	shared, gpu := c.Graph.Shared(), c.gpu()
	dynamic := map[*ast.Function]bool{}
	for _, kernel := range kernels {
		fn, size := kernel.Function(), shared[kernel.Index].Bytes
		dynamic[fn] = shared[kernel.Index].Dynamic
		if size > feature.SmallSharedBytes {
			c.pinFeature(feature.RoomForSharedMemory)
		}
		if size <= feature.PortableSharedBytes {
			continue
		}
		c.required.add(roomFor(size))
		if size <= sharedLimit(gpu) || c.skipRequirements {
			continue
		}
		r := c.errorf(code.TooLarge, fn.Name, "%s uses %d bytes of static shared memory, but %s allows %d",
			phrase.Code(fn.Name.Name), size, gpu, sharedLimit(gpu)).inFunction(fn)
		if hardware, _ := gpu.GPU(); size <= hardware.SharedBytes {
			r.note(nil, "%s allows %d", isa.Target{Number: gpu.Number, Suffix: 'a'}, hardware.SharedBytes)
		}
		r.note(nil, "dynamic shared memory can be larger: declare an `.extern .shared` array without a size")
	}
	for _, pragma := range c.staticSharedPragmas {
		if dynamic[pragma.function] {
			c.errorAt(pragma.usage, code.Pragma, "a kernel with dynamic shared memory cannot have %s", phrase.Code(pragma.name))
		}
	}
}

// roomFor returns a requirement that the targets with that much shared memory meet. The size is above the portable
// limit.
func roomFor(bytes int64) isa.Requirement {
	r := isa.Requirement{Version: math.MaxUint16} // nothing meets this, unless the loop finds a target
	for target := range isa.Targets() {
		if bytes <= sharedLimit(target) {
			r.Version, r.Targets = 0, append(r.Targets, target)
		}
	}
	return r
}

// checkInlining checks a module without the calling convention, in which ptxas must be able to inline every call.
// Reached says which nodes of the graph a kernel reaches.
func (c *checker) checkInlining(reached []bool) {
	because := func(r report) { r.note(c.withoutABI, "%s turns it off", c.whyNoABI) }
	if c.firstIndirect != nil {
		because(c.errorAt(*c.firstIndirect, code.ABI, "an indirect call needs the calling convention"))
		return
	}
	chains := c.Graph.CallChains()
	pointedAt := make([]bool, len(reached))
	for _, node := range c.Graph.Nodes {
		if !reached[node.Index] && node.Variable == nil {
			continue
		}
		for _, pointee := range node.Pointees {
			pointedAt[pointee.Index] = true
		}
		for _, used := range node.Uses {
			if used.IsKernel() { // nothing can call a kernel, so every use takes its address
				pointedAt[used.Index] = true
			}
		}
	}
	for _, node := range c.Graph.Nodes {
		fn := node.Function()
		var problem string
		switch {
		case fn == nil:
		case pointedAt[node.Index]:
			problem = "has its address taken"
		case reached[node.Index] && fn.Linkage == ast.Extern && !fn.Kernel:
			problem = "is external"
		case reached[node.Index] && chains.InCycle(node):
			problem = "is recursive"
		}
		if problem != "" {
			because(c.errorf(code.ABI, fn.Name, "%s %s, which needs the calling convention", phrase.Code(fn.Name.Name), problem).inFunction(fn))
		}
	}
}

// passableParameters checks that the calling convention can pass the parameters of each function that a kernel reaches.
// An .extern function counts if anything calls it by name or takes its address, because it forces ptxas to compile
// relocatable code, from which unreachable functions are not removed. Being listed in a .calltargets does not do that.
func (c *checker) passableParameters(reached []bool) {
	const message = "a call cannot pass or return a %s"
	used := make([]bool, len(reached))
	for _, node := range c.Graph.Nodes {
		for _, other := range node.Uses {
			used[other.Index] = true
		}
	}
	functions := map[*ast.Function]bool{}
	for _, node := range c.Graph.Nodes {
		fn := node.Function()
		if fn == nil || !reached[node.Index] && !(used[node.Index] && fn.Linkage == ast.Extern) {
			continue
		}
		functions[fn] = true
		if param := narrowParam(fn); param != nil && !fn.Kernel {
			c.errorf(code.ABI, param, message, phrase.Code(param.Type)).inFunction(fn).note(nil, "widen this parameter to 32 bits")
		}
	}
	for _, call := range c.narrowCalls {
		if functions[call.function] {
			c.errorAt(call.usage, code.ABI, message, phrase.Code(call.param.Type)).note(call.param, "widen this parameter to 32 bits")
		}
	}
}
