package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Registers declares fresh registers. The zero value is ready to use, and serves any number of functions.
//
// It puts one family for each type at the top of a function's body, such as ".reg .b32 %b32_<2>;", and raises its count
// as needed. Only the first register of each type therefore needs a scan of the function. It may be used while
// [Rewrite] or [ast.Apply] is visiting the function.
type Registers struct {
	families map[familyKey]*ast.Variable
	symbols  symbolCache // for [Registers.Address]
}

type familyKey struct {
	body *ast.Block
	of   isa.Type
}

// New declares a register of type t that all of fn can use, and that clashes with no name in fn.
// It fails if fn has no body, or no register can have that type.
func (r *Registers) New(fn *ast.Function, t isa.Type) (*ast.Ident, error) {
	if fn == nil || fn.Body == nil {
		return nil, refusal(nil, nil, "only a function with a body can have registers")
	}
	key := familyKey{fn.Body, t}
	if r.families[key] == nil {
		if !fitsRegister(t) {
			return nil, refusal(nil, nil, "a register cannot have the type %s", phrase.Code(t))
		}
		if r.families == nil {
			r.families = map[familyKey]*ast.Variable{}
		}
		r.families[key] = declareFamily(fn, t)
	}
	family := r.families[key]
	number := family.Count.Uint64()
	family.Count.Text = strconv.FormatUint(number+1, 10)
	return Name(family.Name.Name + strconv.FormatUint(number, 10)), nil
}

// fitsRegister reports whether a register can have the type t. It asks the parser, and excludes the opaque types.
func fitsRegister(t isa.Type) bool {
	if t.Bits() == 0 {
		return false
	}
	_, err := parser.ParseStatements(".reg " + string(t) + " r;")
	return err == nil
}

// declareFamily declares an empty family of registers, with a prefix that no name in fn starts with.
func declareFamily(fn *ast.Function, t isa.Type) *ast.Variable {
	decl := Variable(isa.Reg, t, unusedPrefix("%"+strings.TrimPrefix(string(t), "."), fn))
	decl.Variables[0].Count = &ast.IntLit{Text: "0"}
	fn.Body.Stmts = slices.Concat([]ast.Stmt{decl}, fn.Body.Stmts)
	return decl.Variables[0]
}
