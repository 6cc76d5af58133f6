package diff

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// listing is an entity in normal form: a list of lines without anything that a comparison ignores.
type listing struct {
	*shapes
	module *module
	lines  []line
	locals []local
	number map[localKey]int32   // the index of each local in locals
	types  map[*ast.Ident]int32 // the shape of each register declaration, by the name that it declares

	// Some statements, such as unknown directives, are compared as plain text, so the locals that they mention must not
	// be renamed. pinned holds the names of those locals without their trailing digits.
	pinned map[string]bool
}

// line is a statement, a brace, or a piece of a function's header or of a long initialiser.
type line struct {
	shape  int32   // identifies the line's text with each local name replaced by a placeholder
	locals []int32 // the local at each placeholder, as an index into listing.locals
	kind   lineKind

	// The remaining fields are used only to display the line.
	node     ast.Node
	refs     []check.Ref
	at       ast.Pos
	depth    int32
	location *lineinfo.Place
}

// lineKind says how a line is displayed, and whether it is compared.
type lineKind uint8

const (
	statementLine lineKind = iota
	headerLine             // a piece of a function's header, shown without a ";"
	resultLine             // a function's return parameter
	initStart              // a declaration whose initialiser follows in rows
	initRow                // up to [rowLength] values of an initialiser
	openBrace
	closeBrace
	registerLine // a register declaration, of which only the type is compared
)

// local is a name that a function declares: a register, a label, a parameter or a variable.
type local struct {
	name     string
	declared *ast.Ident // the name in its declaration, which is that of the family for a register in "%r<N>"
	used     bool
}

// none marks a missing index or shape.
const none = -1

// localKey identifies a local. Each register of a family such as "%r<N>" is a local of its own.
type localKey struct {
	symbol *check.Symbol
	member uint32
}

// shapes interns the encoded text of lines, so that two lines have the same shape number exactly if they are equal
// apart from local names. The two listings of a comparison share one table.
type shapes struct {
	numbers map[string]int32
}

func newShapes() *shapes { return &shapes{map[string]int32{}} }

func (s *shapes) numberOf(text []byte) int32 {
	n, ok := s.numbers[string(text)]
	if !ok {
		n = int32(len(s.numbers))
		s.numbers[string(text)] = n
	}
	return n
}
