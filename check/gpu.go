package check

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// GPU also asks whether the module, with its own .target, compiles for t, as "ptxas -arch" does.
// Limits, such as that of shared memory, are then those of t.
func GPU(t isa.Target) Option { return func(o *options) { o.compileFor = t } }

// gpu returns what the module is compiled for.
func (c *checker) gpu() isa.Target { return cmp.Or(c.compileFor, c.target) }

// compiles checks a target that the module names against the GPU.
func (c *checker) compiles(name *ast.Ident, target isa.Target) {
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
	c.errorf(codeGPU, name, "a module for %s does not compile for %s", target, gpu).note(nil, "it compiles for %s", allowed)
}

// capacity is what one multiprocessor of a GPU holds.
type capacity struct {
	threads, ctas int64
	sharedBytes   int64 // that one kernel may declare, on the GPU's `a` target
}

// portableSharedBytes is what a kernel may declare on any other target, and firstSharedBytes before sm_20.
const (
	portableSharedBytes = 48 << 10
	firstSharedBytes    = 16 << 10
)

// capacityOf has the figures that ptxas goes by, and the largest for a GPU that it does not know.
func capacityOf(gpu isa.Target) capacity {
	switch gpu.Number {
	case 75:
		return capacity{threads: 1024, ctas: 16}
	case 86, 87, 88:
		return capacity{threads: 1536, ctas: 16}
	case 89, 120, 121:
		return capacity{threads: 1536, ctas: 24, sharedBytes: 99 << 10}
	case 101, 110:
		return capacity{threads: 1536, ctas: 24, sharedBytes: 227 << 10}
	}
	return capacity{threads: 2048, ctas: 32, sharedBytes: 227 << 10}
}

func sharedLimit(gpu isa.Target) int64 {
	if gpu.Suffix == 'a' {
		return capacityOf(gpu).sharedBytes
	}
	return portableSharedBytes
}

// The registers that a thread may be limited to from sm_75 on, and the threads of a CTA before sm_20.
const (
	leastRegisters, mostRegisters = 24, 255
	firstThreads                  = 512
)

// launchBounds warns of the directives of a kernel that ptxas cannot follow.
func (c *checker) launchBounds(sig signature) {
	for _, name := range [...]ast.DirectiveName{ast.MaxNReg, ".local_maxnreg"} {
		d := sig.directive(name)
		if n := product(d); n > mostRegisters {
			c.warnf(codeIgnored, d, "ptxas ignores %s above %d", phrase.Code(name), mostRegisters)
		} else if 0 < n && n < leastRegisters && c.gpu().Number >= 75 {
			c.warnf(codeIgnored, d, "ptxas raises %s from %d to %d", phrase.Code(name), n, leastRegisters)
		}
	}
	local, limit := sig.directive(".local_maxnreg"), sig.directive(ast.MaxNReg)
	if limit != nil && product(local) > product(limit) {
		c.warnf(codeIgnored, local, "ptxas ignores a `.local_maxnreg` above the kernel's `.maxnreg`")
	}
	size, minimum := cmp.Or(sig.directive(ast.MaxNTID), sig.directive(ast.ReqNTID)), sig.directive(ast.MinNCTAPerSM)
	threads, ctas, most := product(size), product(minimum), capacityOf(c.gpu())
	if threads > firstThreads {
		c.keepMeaning(0, 20)
	}
	const warp = 32
	switch {
	case size == nil && minimum != nil:
		c.warnf(codeIgnored, minimum, "ptxas ignores `.minnctapersm` without `.maxntid` or `.reqntid`")
	case threads > most.threads:
		c.warnf(codeIgnored, size, "ptxas ignores %s, since %s has no room for %d threads", phrase.Code(size.Name), c.gpu(), threads)
	case ctas > most.ctas || layout.Mul(ctas, (threads+warp-1)/warp*warp) > most.threads:
		c.warnf(codeIgnored, minimum, "ptxas ignores `.minnctapersm`, since %s has no room for %d CTAs of %s",
			c.gpu(), ctas, phrase.Count(int(threads), "thread")).
			note(nil, "one multiprocessor holds %d CTAs and %d threads", most.ctas, most.threads)
	}
}

// product multiplies the values of d. It is 0 if d is nil.
func product(d *ast.Directive) int64 {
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

// available checks a function of the device runtime that is called or has its address taken.
func (c *checker) available(name *ast.Ident, function *Symbol) {
	if function.Name == "cudaDeviceSynchronize" && !function.isDefinition() && c.gpu().Number >= 90 && !c.unjudged {
		c.errorf(codeRemoved, name, "a kernel cannot call `cudaDeviceSynchronize` on sm_90 or later").
			note(nil, "launch the work that waits into the stream `cudaStreamTailLaunch`")
	}
}
