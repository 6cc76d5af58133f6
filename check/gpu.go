package check

import (
	"cmp"
	"math"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// gpu returns the GPU that the module is compiled for, which by default is its own target.
func (c *checker) gpu() isa.Target { return cmp.Or(c.compileFor, c.target) }

// checkGPU checks that a target which the module names compiles for the GPU of the [GPU] option.
func (c *checker) checkGPU(name *ast.Ident, target isa.Target) {
	gpu := c.compileFor
	var allowed string
	switch {
	case gpu == isa.Target{} || gpu.Includes(target):
		return
	case target.Suffix == 'a':
		allowed = target.String() + " alone"
	case target.Suffix == 'f':
		if (isa.Target{Number: gpu.Number, Suffix: 'f'}).Includes(target) {
			return
		}
		allowed = "sm_" + itoa(int(target.Number)) + " and the later GPUs of its family"
	default:
		allowed = target.String() + " and later GPUs"
	}
	c.errorf(code.GPU, name, "a module for %s does not compile for %s", target, gpu).note(nil, "it compiles for %s", allowed)
}

// sharedLimit returns the static shared memory that a kernel may have on a target. There is no limit on
// an "a" target that is newer than the grammar.
func sharedLimit(target isa.Target) int64 {
	if target.Suffix != 'a' {
		return feature.PortableSharedBytes
	}
	gpu, _ := target.GPU()
	return cmp.Or(gpu.SharedBytes, math.MaxInt64)
}

// gpuHas reports whether the GPU that the module is compiled for has a feature.
func (c *checker) gpuHas(r isa.Requirement) bool { return r.Allows(c.version, c.gpu()) }

// launchBounds warns about the limits on registers and threads that ptxas would ignore or change for a kernel.
func (c *checker) launchBounds(sig signature) {
	for _, name := range [...]ast.DirectiveName{ast.MaxNReg, ".local_maxnreg"} {
		d := sig.directive(name)
		if n := productOfArgs(d); n > feature.MaxRegisters {
			c.warnf(code.Ignored, d, "ptxas ignores %s above %d", phrase.Code(name), feature.MaxRegisters)
		} else if 0 < n && n < feature.MinRegisters && c.gpuHas(feature.RegisterFloor) {
			c.warnf(code.Ignored, d, "ptxas raises %s from %d to %d", phrase.Code(name), n, feature.MinRegisters)
		}
	}
	local, limit := sig.directive(".local_maxnreg"), sig.directive(ast.MaxNReg)
	if limit != nil && productOfArgs(local) > productOfArgs(limit) {
		c.warnf(code.Ignored, local, "ptxas ignores a `.local_maxnreg` above the kernel's `.maxnreg`")
	}
	size, minimum := cmp.Or(sig.directive(ast.MaxNTID), sig.directive(ast.ReqNTID)), sig.directive(ast.MinNCTAPerSM)
	threads, ctas := productOfArgs(size), productOfArgs(minimum)
	limits, isKnown := c.gpu().GPU()
	if threads > feature.SmallBlockThreads {
		c.pinFeature(feature.RoomForLargeBlocks)
	}
	const warp = 32
	switch {
	case size == nil && minimum != nil:
		c.warnf(code.Ignored, minimum, "ptxas ignores `.minnctapersm` without `.maxntid` or `.reqntid`")
	case !isKnown:
	case threads > limits.Threads:
		c.warnf(code.Ignored, size, "ptxas ignores %s, since %s has no room for %d threads", phrase.Code(size.Name), c.gpu(), threads)
	case ctas > limits.CTAs || layout.Mul(ctas, (threads+warp-1)/warp*warp) > limits.Threads:
		c.warnf(code.Ignored, minimum, "ptxas ignores `.minnctapersm`, since %s has no room for %d CTAs of %s",
			c.gpu(), ctas, phrase.Count(int(threads), "thread")).
			note(nil, "one multiprocessor holds %d CTAs and %d threads", limits.CTAs, limits.Threads)
	}
}

// productOfArgs multiplies the values of d. It returns 0 if d is nil.
func productOfArgs(d *ast.Directive) int64 {
	if d == nil {
		return 0
	}
	n := int64(1)
	for _, arg := range d.Args {
		literal, _ := arg.(*ast.IntLit)
		n = layout.Mul(n, layout.Number(literal))
	}
	return n
}

// checkRuntimeFunction checks that the GPU still has a function of the device runtime that the module uses.
func (c *checker) checkRuntimeFunction(name *ast.Ident, function *Symbol) {
	if function.Name == "cudaDeviceSynchronize" && !resolve.IsDefinition(function) && !c.gpuHas(feature.DeviceSynchronize) && !c.skipRequirements {
		c.errorf(code.Removed, name, "a kernel cannot call `cudaDeviceSynchronize` on %s", describeRemoval(feature.DeviceSynchronize)).
			note(nil, "launch the work that waits into the stream `cudaStreamTailLaunch`")
	}
}
