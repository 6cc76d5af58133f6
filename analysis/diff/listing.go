package diff

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// listing is an entity in normal form: a list of lines from which all that a comparison ignores has been removed.
type listing struct {
	*shapes
	module *module
	lines  []line
	locals []local
	number map[localKey]int32   // indexes locals
	types  map[*ast.Ident]int32 // the shape of each declaration of registers, by the name that it declares

	// Some statements, such as unknown directives, are compared as plain text. A local that one of them may name
	// cannot be renamed, and pinned has the stems of such names.
	pinned map[string]bool
}

// line is a statement, a brace, or a piece of a function's header or of a long initialiser.
type line struct {
	shape  int32   // of its text, with a hole for each local name
	locals []int32 // that fill the holes
	role   role

	// What is needed to show the line.
	node  ast.Node
	refs  []check.Ref
	at    ast.Pos
	depth int32
	place *lineinfo.Place
}

// role says how a line is shown, and whether it counts.
type role uint8

const (
	statement role = iota
	piece          // of a header, so without a ";"
	result         // of a function
	opening        // a declaration whose initialiser follows in rows
	row
	openBrace
	closeBrace
	registers // a declaration of them, which counts only for their type
)

// local is a name that a function declares: a register, a label, a parameter or a variable.
type local struct {
	name     string
	declared *ast.Ident // its name, or its family's
	used     bool
}

const none = -1

type localKey struct {
	symbol *check.Symbol
	member uint32
}

// shapes numbers the texts of lines. The two listings of a comparison share one.
type shapes struct {
	numbers   map[string]int32
	mnemonics map[isa.Entry]string
}

func newShapes() *shapes { return &shapes{map[string]int32{}, map[isa.Entry]string{}} }

func (s *shapes) numberOf(text []byte) int32 {
	n, ok := s.numbers[string(text)]
	if !ok {
		n = int32(len(s.numbers))
		s.numbers[string(text)] = n
	}
	return n
}
