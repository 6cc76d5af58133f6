package fixit

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// Declarations is an index of the names that one function declares, in any of its blocks. The checker knows only the
// names that are in scope, so this tells it whether an undeclared name is declared too late or in another block.
// One index serves all the errors of a function, which keeps the time linear however many there are.
type Declarations struct {
	plain    map[string][]*ast.Ident    // by the name in lower case
	families map[string][]*ast.Variable // declarations such as "%r<4>", by the prefix in lower case
	numbered map[string][2]string       // for each prefix, up to two names in the function that add a number to it
}

// IndexDeclarations indexes a statement of module scope.
func IndexDeclarations(stmt ast.Stmt) *Declarations {
	x := &Declarations{map[string][]*ast.Ident{}, map[string][]*ast.Variable{}, map[string][2]string{}}
	ast.Inspect(stmt, func(n ast.Node) bool {
		if syntax.IsAbsent(n) {
			return false
		}
		if v, ok := n.(*ast.Variable); ok && v.Count != nil && v.Name != nil {
			key := strings.ToLower(v.Name.Name)
			x.families[key] = append(x.families[key], v)
		} else if name := DeclaredName(n); name != nil {
			key := strings.ToLower(name.Name)
			x.plain[key] = append(x.plain[key], name)
		}
		if name, ok := n.(*ast.Ident); ok {
			x.addNumbered(name.Name)
		}
		_, isFunction := n.(*ast.Function)
		return !isFunction || n == ast.Node(stmt) // the parameters of an inner prototype are not this function's
	})
	return x
}

// addNumbered records a name such as "%r7". Two different names for each prefix are enough for
// [Declarations.HasSibling], since at least one of them differs from the name that it is asked about.
func (x *Declarations) addNumbered(name string) {
	if prefix, digits := cutNumber(name); digits != "" && x.numbered[prefix][0] != name {
		x.numbered[prefix] = [2]string{name, x.numbered[prefix][0]}
	}
}

// Find returns the first declaration of name, or nil.
func (x *Declarations) Find(name string) *ast.Ident {
	for _, declared := range x.plain[strings.ToLower(name)] {
		if declared.Name == name {
			return declared
		}
	}
	prefix, digits := cutNumber(name)
	number, err := strconv.ParseUint(digits, 10, 64)
	for _, family := range x.families[strings.ToLower(prefix)] {
		if err == nil && family.Name.Name == prefix && number < family.Count.Uint64() {
			return family.Name
		}
	}
	return nil
}

// InAnyCase returns the names that equal name if letter case is ignored, and that the function may declare.
func (x *Declarations) InAnyCase(name string) (names []string) {
	for _, declared := range x.plain[strings.ToLower(name)] {
		names = append(names, declared.Name)
	}
	prefix, digits := cutNumber(name)
	for _, family := range x.families[strings.ToLower(prefix)] {
		names = append(names, family.Name.Name+digits)
	}
	return names
}

// HasSibling reports whether the function has a name that differs from name only in the number at its end.
func (x *Declarations) HasSibling(name string) bool {
	prefix, digits := cutNumber(name)
	seen := x.numbered[prefix]
	return digits != "" && (seen[1] != "" || seen[0] != "" && seen[0] != name)
}

// DeclaredName returns the name that a node declares, or nil.
func DeclaredName(n ast.Node) *ast.Ident {
	switch n := n.(type) {
	case *ast.Variable:
		return n.Name
	case *ast.Function:
		return n.Name
	case *ast.Label:
		return n.Name
	case *ast.BranchTargets:
		return n.Label
	case *ast.CallTargets:
		return n.Label
	case *ast.CallPrototype:
		return n.Label
	}
	return nil
}

// cutNumber cuts a name before the digits that end it.
func cutNumber(name string) (prefix, digits string) {
	prefix = strings.TrimRight(name, "0123456789")
	return prefix, name[len(prefix):]
}

// Digits returns all the digits of a word.
func Digits(word string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, word)
}
