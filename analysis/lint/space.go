package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var spaceRule = Rule{
	Code:    "space",
	Summary: "a pointer of one state space used as another's, converted twice, or used for what its space forbids",
	run:     findWrongSpaces,
}

const wrongPlace = "it reaches other memory, or faults"

func findWrongSpaces(p *pass) {
	for i := range p.accesses {
		p.examineSpace(&p.accesses[i])
		p.examineArgument(&p.accesses[i])
	}
	for _, b := range p.Order() {
		for i := range b.Instructions {
			if in := p.with(&b.Instructions[i]); in.Computes == isa.OperationToGeneric || in.Computes == isa.OperationFromGeneric {
				p.examineConversion(in)
			}
		}
	}
}

func (p *pass) examineSpace(a *access) {
	space, generic := a.address.Space()
	writesReadOnly := a.Stores && (space == isa.Const || space == isa.Param)
	if space == isa.Generic || a.Space == isa.TensorMemory || a.fitsSpace() && !writesReadOnly {
		return
	}
	var problem, advice string
	switch {
	case !a.Reaches(space) && a.Space != isa.Generic:
		problem = "takes a " + phrase.Code(a.Space) + " address, but gets " + kindOf(a.address) + "; " + wrongPlace
	case writesReadOnly:
		problem = "writes to " + phrase.Code(space) + " memory, which is read-only, so the result is undefined"
	case !a.Reaches(space):
		problem = "does not work on " + phrase.Code(space) + " memory, which its address points into, so the kernel may fault"
	case !generic && a.Object == isa.ObjectMbarrier: // ptxas keeps only the offset in shared memory, as compilers know
		return
	case generic:
		problem = "takes a " + phrase.Code(a.Space) + " address, but gets a generic one; " + wrongPlace
		advice = "convert it with " + phrase.Code("cvta.to"+space)
	default:
		problem = "takes a generic address, but gets " + kindOf(a.address) + "; " + wrongPlace
		advice = "convert it with " + phrase.Code("cvta"+space)
	}
	if f := p.warnOfPointer(a.in, a.operand(), a.address, "this "+a.noun()+" "+problem); f != nil && advice != "" {
		f.advise("%s", advice)
	}
}

// examineArgument looks for a pointer from the host, and so to global memory, where that memory will not do.
func (p *pass) examineArgument(a *access) {
	if !p.kernel || a.address.Variable() != nil || a.Object != "" && a.Object != isa.ObjectMbarrier {
		return
	}
	space, _ := a.address.Space()
	isOwn := a.Space == isa.Local || a.isShared() || a.Space == isa.Generic && !a.Reaches(isa.Global)
	isUnconverted := a.Space == isa.Const && space == isa.Generic
	if !isOwn && !isUnconverted || space != isa.Generic && !a.Reaches(space) {
		return
	}
	load, ok := p.hostPointerIn(a.in, a.Operand, maxTrace)
	if !ok {
		return
	}
	problem := "is of memory that the host cannot point to, but gets a pointer from the host; "
	if isUnconverted {
		problem = "takes a " + phrase.Code(a.Space) + " address, but gets a pointer from the host; "
	}
	if f := p.warnOfPointer(a.in, a.operand(), a.address, "this "+a.noun()+" "+problem+wrongPlace); f != nil {
		f.note(load, "the argument is loaded here")
	}
}

func (p *pass) examineConversion(in instruction) {
	address := p.values.Operand(in.Instruction, 1)
	space, generic := address.Space()
	named := isa.Space(in.Entry.Modifier(label.Space)).Base()
	toGeneric := in.Computes == isa.OperationToGeneric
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
	if p.isDereferenced(p.resultOf(in), maxTrace) {
		p.warnOfPointer(in, in.Operands[1], address, problem+", so the result points to other memory, or to none")
	}
}

// isDereferenced reports whether some thread uses d, or something made of it, as an address.
func (p *pass) isDereferenced(d flow.Def, depth int) bool {
	if depth == 0 || d == flow.NoDef {
		return false
	}
	for _, reader := range p.chains.Readers(d) {
		in := p.with(reader)
		if !p.spend(maxThreads) || p.widest().reachAt(in).may.isEmpty() {
			continue
		}
		if len(in.accesses) > 0 {
			return true
		}
		passesOn := in.Computes != "" && in.Computes != isa.OperationSelect
		if passesOn && p.isDereferenced(p.resultOf(in), depth-1) {
			return true
		}
	}
	return false
}

// warnOfPointer returns nil if no thread runs the instruction.
func (p *pass) warnOfPointer(in instruction, at ast.Node, address flow.Value, message string) *finding {
	if p.widest().reachAt(in).may.isEmpty() {
		return nil
	}
	f := p.warn(in, at, address.Variable(), "%s", message)
	if variable := address.Variable(); variable != nil {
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
