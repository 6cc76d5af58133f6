// Package spec defines the data types of the instruction set. The generator fills them from ptx.peg, and package isa
// interprets them. It contains no generated code, so the generator builds even when package isa does not.
// docs/notation.md describes the notation that each type represents.
package spec

// Form is one syntax line of an instruction.
type Form struct {
	Name     string // of its rule
	Op       string
	Class    string
	Slots    []*Slot
	Operands []Operand
	Facts    []*Fact // inherited ones first
	Tied     bool    // some operand has With set
}

// Slot is a place for one modifier.
type Slot struct {
	Name      string // empty if it has no label
	Modifiers []string
	Optional  bool
	Fixed     bool // it is part of the name, so it cannot be reordered
	Order     int  // slots with the same Order, other than 0, are read by position
}

// Operand is a place for one operand.
type Operand struct {
	Name     string
	Shapes   Shape
	Optional bool
	Summary  string
	With     Condition // if set, the operand is present exactly when this holds
}

// Shape is a set of operand shapes, with a bit for each of [ShapeNames].
type Shape uint16

// ShapeNames are the rules of ptx.peg that match one shape each, in the order of isa's constants.
var ShapeNames = [...]string{
	"Reg", "Imm", "Offset", "Sink", "Not", "Negated", "Lanes",
	"Address", "Unified", "Element", "Coords", "Vector", "Paired", "List",
}

// Names returns the names of the shapes in s.
func (s Shape) Names() []string { return s.Pick(&ShapeNames) }

// Pick returns the texts that stand for the shapes in s.
func (s Shape) Pick(texts *[len(ShapeNames)]string) (picked []string) {
	for bit, text := range texts {
		if s&(1<<bit) != 0 {
			picked = append(picked, text)
		}
	}
	return picked
}

// MaxOperands is how many operands a form may have.
const MaxOperands = 16

// Condition is a boolean formula in disjunctive normal form: it holds if all terms in one of its lists hold.
type Condition [][]Term

// Term is the smallest test of a [Condition]. With only a Label, it tests that the slot or operand is there.
type Term struct {
	Not       bool
	LeftOut   bool // "~.ftz": Not is set too, but the term fails for a form that cannot have the modifier at all
	Label     string
	Modifiers []string // one of these is in the slot, or anywhere if there is no Label
	SameAs    string   // the slot holds what this other slot does
	Shapes    Shape    // the operand has one of these
}

// Fact is one clause and its condition. One of the fields after When is set.
type Fact struct {
	Text       string // in the notation
	When       Condition
	Gate       *Gate
	Deprecated *Gate // ptxas warns from this version on
	SameFrom   *Gate // on older versions and targets the instruction means something else
	Never      bool
	Needs      Condition
	Property   *Property
	Effect     *Effect
	Check      string // the name of a rule in package check
}

// Gate limits something to some versions and targets.
type Gate struct {
	Version   int      // ten times the number
	Targets   []string // any of them
	Removed   bool     // the feature was removed at this version and target, instead of added
	Successor string   // what took its place
}

// Property is one thing that is known of some operands.
type Property struct {
	Operands   []string
	Role       string   // "written" or "updated"
	Types      []string // types and slots, or "label", "event label" or "any"
	Twice      bool     // the operand is twice as large as that type
	Wider      bool     // a wider register will do too
	Holds      [][]Step // the length of a vector is given by any of these formulas
	Values     []Range
	ValuesFrom *Gate    // if set, Values are those that need this, and not all that are allowed
	Spaces     []string // state spaces and slots
	MayBe      []string // "variable", "function", "special"
	Memory     *Memory
}

// Step is one operation of a formula, which starts from 0.
type Step struct {
	Operator byte // one of + - * /
	Number   int  // unless Slot is set
	Slot     string
	Part     string // "", "m", "n", "k", "bits" or "bytes"
}

// Range is the integers from Min to Max, in steps.
type Range struct{ Min, Max, Step int64 }

// Op is an instruction name.
type Op struct {
	Name    string
	Summary string
	Forms   []uint16
}

// Register is a special register, or a family of Count of them.
type Register struct {
	Name     string
	Summary  string
	Count    int
	Type     string
	Narrower []string
	Length   int
	Gate     Gate
	Meaning  string
	Spread   string
	Needs    string // a directive
	Values   []Range
}

// Type is a data type.
type Type struct {
	Name     string
	Bits     int
	Lanes    int // 0 unless it packs several values
	Kind     TypeKind
	Declared Gate // of a variable of this type
}

// TypeKind is what the lanes of a [Type] hold. It is empty for plain bits.
type TypeKind string

// The kinds of number.
const (
	Signed   TypeKind = "signed"
	Unsigned TypeKind = "unsigned"
	Float    TypeKind = "float"
)

// Synonym is a word from outside PTX, and one thing that it may mean.
type Synonym struct{ Word, Meant string }

// Hint is advice about a word from outside PTX that has no exact [Synonym].
type Hint struct{ Word, Text string }
