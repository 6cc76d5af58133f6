package ast

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Namer makes up names that clash with nothing in a tree, nor with each other.
type Namer struct {
	taken map[string]bool
	next  map[string]int // the first number to try after a prefix
}

// NewNamer returns a Namer that avoids every name in root, whatever its scope. Give it the whole module,
// since a function's names can hide the module's.
func NewNamer(root Node) *Namer {
	n := &Namer{taken: map[string]bool{}, next: map[string]int{}}
	for register := range isa.Registers() {
		n.taken[register.Name] = true
	}
	Inspect(root, func(node Node) bool {
		if id, ok := node.(*Ident); ok && !n.taken[id.Name] {
			n.taken[id.Name] = true
		}
		return true
	})
	return n
}

// Register returns a new name for a register: "%tmp_0", "%tmp_1", and so on.
func (n *Namer) Register() string { return n.Name("%tmp") }

// Label returns a new name for a label: "$L__new_0", "$L__new_1", and so on.
func (n *Namer) Label() string { return n.Name("$L__new") }

// Name returns a new name made of stem and a number. A character that a name cannot hold becomes "_".
func (n *Namer) Name(stem string) string {
	prefix := asName(stem) + "_"
	// The prefix may be that of a family, as in "%tmp_<100>", whose members appear nowhere.
	for n.taken[prefix] {
		prefix += "_"
	}
	for {
		name := prefix + strconv.Itoa(n.next[prefix])
		if n.next[prefix]++; !n.taken[name] {
			n.taken[name] = true
			return name
		}
	}
}

func asName(stem string) string {
	name := []byte(stem)
	for i, c := range name {
		if !syntax.IsWordByte(c) && (i > 0 || c != '%') {
			name[i] = '_'
		}
	}
	if len(name) == 0 || strings.Contains("0123456789", stem[:1]) {
		return "_" + string(name)
	}
	return string(name)
}
