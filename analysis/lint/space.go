package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// wrongPlace ends the messages about an address of the wrong space.
const wrongPlace = "it reaches other memory, or faults"

// maxTrace is how many instructions a pointer is followed through.
const maxTrace = 6

// findWrongSpaces reports pointers whose state space is known, and is not the one that their use needs.
func findWrongSpaces(p *pass) {
	for _, param := range p.Graph.Function.Params.All() {
		if p.Graph.Function.Kernel && !p.isOpenCL && param.Pointee != nil && param.Pointee.Space.Base() == isa.Shared {
			p.warnAt(p.code, ast.SpanOf(param.Pointee), "the host cannot pass a pointer to shared memory, so the CUDA driver may refuse the module")
		}
	}
	for i := range p.accesses {
		p.checkSpace(&p.accesses[i])
		p.checkArgument(&p.accesses[i])
	}
	for _, in := range p.instructions {
		if in.facts.Computes == isa.OperationToGeneric || in.facts.Computes == isa.OperationFromGeneric {
			p.checkConversion(in)
		}
	}
}

// fitsSpace reports whether the address may be of the kind that the access takes.
// A global address is the same as its generic one.
func (a *access) fitsSpace() bool {
	space, generic := a.address.Space()
	if space == isa.Generic || space == a.Space && !generic {
		return true
	}
	return (generic == (a.Space == isa.Generic) || space == isa.Global || a.namesVariable()) && a.Reaches(space)
}

// namesVariable reports whether a variable's own name stands in the brackets. ptxas then converts its address as needed.
func (a *access) namesVariable() bool {
	address, ok := a.in.Operands[a.Operand].(*ast.Address)
	return ok && address.Base != nil && address.Base.Name == a.subject()
}

func (p *pass) checkSpace(a *access) {
	space, generic := a.address.Space()
	writesReadOnly := a.Stores && (space == isa.Const || space == isa.Param)
	if a.fitsSpace() && !writesReadOnly {
		return
	}
	var problem, conversion string
	switch {
	case !a.Reaches(space) && a.Space != isa.Generic:
		problem = "takes a " + phrase.Code(a.Space) + " address, but gets " + kindOf(a.address) + "; " + wrongPlace
	case writesReadOnly:
		problem = "writes to " + phrase.Code(space) + " memory, which is read-only, so the result is undefined"
	case !a.Reaches(space):
		problem = "does not work on " + phrase.Code(space) + " memory, which its address points into, so the kernel may fault"
	case !generic && a.Object == isa.ObjectMbarrier:
		return // ptxas keeps only the offset in shared memory, and compilers rely on that
	case generic:
		problem, conversion = "takes a "+phrase.Code(a.Space)+" address, but gets a generic one; "+wrongPlace, "cvta.to"
	default:
		problem, conversion = "takes a generic address, but gets "+kindOf(a.address)+"; "+wrongPlace, "cvta"
	}
	if f := p.warnOfPointer(a.in, a.Operand, a.address, "this "+a.noun()+" "+problem); conversion != "" {
		f.hint("convert it with %s", phrase.Code(conversion+string(space)))
	}
}

// checkArgument looks for a pointer from the host, and so to global memory, where global memory will not do.
func (p *pass) checkArgument(a *access) {
	space, _ := a.address.Space()
	isOnChip := a.Space == isa.Local || a.Space.Base() == isa.Shared || a.Space == isa.Generic && (space == isa.Shared || !a.Reaches(isa.Global))
	isUnconverted := a.Space == isa.Const && space == isa.Generic
	if !p.Graph.Function.Kernel || !isOnChip && !isUnconverted || a.address.Variable() != nil || space != isa.Generic && !a.Reaches(space) {
		return
	}
	if load, ok := p.hostPointerIn(a.in, a.Operand, maxTrace); ok {
		p.warnOfPointer(a.in, a.Operand, a.address, "this "+a.noun()+" is of memory that the host cannot point to, but gets a pointer from the host; "+wrongPlace).
			note(load, "the argument is loaded here")
	}
}

// hostPointerIn returns the load of the kernel's argument that an operand adds an index to.
func (p *pass) hostPointerIn(in instruction, operand, depth int) (instruction, bool) {
	writer, ok := p.sourceOf(in, operand)
	if !ok || depth == 0 {
		return instruction{}, false
	}
	switch writer.facts.Computes {
	case isa.OperationCopy, isa.OperationConvert, isa.OperationToGeneric, isa.OperationFromGeneric:
		return p.hostPointerIn(writer, 1, depth-1)
	case isa.OperationMulAdd:
		return p.hostPointerIn(writer, 3, depth-1)
	case isa.OperationAdd:
		if p.isIndex(writer, 2) {
			return p.hostPointerIn(writer, 1, depth-1)
		}
		if p.isIndex(writer, 1) {
			return p.hostPointerIn(writer, 2, depth-1)
		}
	}
	return writer, p.loadsHostPointer(writer)
}

// isIndex reports whether an operand is certainly not a pointer.
func (p *pass) isIndex(in instruction, operand int) bool {
	if value := p.values.Operand(in.Instruction, operand); value.Rest().ID == 0 {
		return value.Variable() == nil
	}
	writer, ok := p.sourceOf(in, operand)
	return ok && (writer.facts.Computes == isa.OperationMul || writer.facts.Computes == isa.OperationShiftLeft)
}

func (p *pass) loadsHostPointer(in instruction) bool {
	const pointerBytes = 8
	if len(in.facts.Accesses) != 1 || in.facts.Accesses[0].Bytes != pointerBytes {
		return false
	}
	parameter := p.values.Operand(in.Instruction, in.facts.Accesses[0].Operand).Variable()
	if parameter == nil || !parameter.IsParameter() || sizeOf(parameter) != pointerBytes {
		return false
	}
	pointee := parameter.Stmt.(*ast.Declaration).Pointee
	return pointee == nil || pointee.Space == isa.Generic || pointee.Space == isa.Global
}

func (p *pass) checkConversion(in instruction) {
	address := p.values.Operand(in.Instruction, 1)
	space, generic := address.Space()
	named, toGeneric := in.facts.Space.Base(), in.facts.Computes == isa.OperationToGeneric
	var problem string
	switch {
	case space == isa.Generic, space == named && (generic != toGeneric || space == isa.Global):
		return
	case space == named && generic:
		problem = "this converts an address that is generic already"
	case space == named:
		problem = "this converts an address that is a " + phrase.Code(space) + " one already"
	case toGeneric:
		problem = "this takes a " + phrase.Code(named) + " address, but gets " + kindOf(address)
	default:
		problem = "this takes a generic address of " + phrase.Code(named) + " memory, but gets " + kindOf(address)
	}
	// Code that tests where a pointer leads may convert it for each case beforehand.
	if p.isDereferenced(p.resultOf(in), map[flow.Def]bool{}) {
		p.warnOfPointer(in, 1, address, problem+", so the result points to other memory, or to none")
	}
}

// isDereferenced reports whether d, or a value that is computed from it, is used as an address.
func (p *pass) isDereferenced(d flow.Def, seen map[flow.Def]bool) bool {
	const mostSeen = 64
	if d == flow.NoDef || seen[d] || len(seen) == mostSeen {
		return false
	}
	seen[d] = true
	for _, reader := range p.chains.Readers(d) {
		in := withFacts(reader)
		passesOn := in.facts.Computes != "" && in.facts.Computes != isa.OperationSelect
		if p.mayRun[in.Index] && (len(in.facts.Accesses) > 0 || passesOn && p.isDereferenced(p.resultOf(in), seen)) {
			return true
		}
	}
	return false
}

func (p *pass) warnOfPointer(in instruction, operand int, address flow.Value, message string) *finding {
	f := p.warn(in, operand, "", "%s", message)
	if variable := address.Variable(); variable != nil {
		f.subject = variable.Name
		f.note(variable.Ident, "it points into %s", nameOf(variable))
	}
	return f
}

func kindOf(address flow.Value) string {
	space, generic := address.Space()
	if generic {
		return "a generic address of " + phrase.Code(space) + " memory"
	}
	return "a " + phrase.Code(space) + " address"
}
