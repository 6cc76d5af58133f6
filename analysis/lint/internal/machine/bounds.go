package machine

import (
	"fmt"
	"math/bits"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// checkBounds reports whether one lane's access lies within a variable of that size.
func (r *run) checkBounds(a *access, lane int, v *program.Variable, offset int64, size uint64) bool {
	end := a.size
	if a.skipped != 0 {
		end = uint64(bits.Len64(^a.skipped & (1<<end - 1)))
	}
	if offset >= 0 && uint64(offset)+end <= size || end == 0 {
		return end != 0
	}
	r.reportBounds(a, lane, v, offset, size)
	return false
}

// reportBounds reports an access outside a variable, which is nil for a shared address that is before all of them.
func (r *run) reportBounds(a *access, lane int, v *program.Variable, offset int64, size uint64) {
	r.report(Fault{Kind: Bounds, Variable: v, IsGuess: has(a.guessed, lane) || v == nil}, func(f *Fault) {
		f.Message = fmt.Sprintf("%s %s %s", r.laneName(lane), verb(a.Stores), OutOfBounds(v.Quoted(), int64(a.size), offset, int64(size)))
		f.Notes = append(f.Notes, Note{Note: diag.Note{Span: v.Span, Message: v.Quoted() + " is declared here"}})
	})
}

// OutOfBounds describes an access of some bytes at an offset outside a variable of that size.
func OutOfBounds(name string, bytes, offset, size int64) string {
	where := "before the start of " + name
	if offset >= 0 {
		where = fmt.Sprintf("past the end of %s, which has %s", name, phrase.Count(int(size), "byte"))
	}
	return fmt.Sprintf("%s at offset %d, %s", phrase.Count(int(bytes), "byte"), offset, where)
}

func verb(stores bool) string {
	if stores {
		return "writes"
	}
	return "reads"
}

// checkGlobal checks the bounds of global and constant variables, and of the kernel's parameters.
// The size of an array that the host passes is unknown.
func (r *run) checkGlobal(a *access) {
	if a.LimitOperand != isa.NoOperand || a.Object != "" {
		return
	}
	for lane := range lanes(a.global &^ a.guessed) {
		v, offset := r.regionAt(a.addresses[lane])
		if v.Variable == nil {
			return
		}
		if v.Size != 0 && !r.checkBounds(a, lane, v.Variable, offset, v.Size) {
			a.global &^= 1 << lane
		}
	}
}
