package check

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// missingNames is what the reports of undeclared names keep between them.
type missingNames struct {
	missing     map[missingName]bool
	unexplained map[string][]report // of names that their own function does not declare
	searched    int                 // of the searchBudget
}

type missingName struct {
	function *ast.Function
	name     string
}

// The search for the cause of an undeclared name takes time in proportion to the module, so all such searches
// share a budget, counted in nodes. A name that is tried as a suggestion costs as much as several.
const (
	searchBudget   = 2_000_000
	suggestionCost = 20
)

// undeclared reports each name once in a function.
func (c *checker) undeclared(at ast.Node, name string) {
	key := missingName{c.function, name}
	if c.missing[key] || c.incomplete || c.newer && strings.HasPrefix(name, "%") {
		c.faults++
		return
	}
	if c.missing == nil {
		c.missing, c.unexplained = map[missingName]bool{}, map[string][]report{}
	}
	c.missing[key] = true
	r := c.errorf(codeUndeclared, at, "%s is not declared", phrase.Code(name))
	prefix, _, numbered := splitNumber(name)
	if family := c.family(prefix); numbered && family != nil && family.own.count > 0 {
		r.note(family.Variable, "%s ends at %s", phrase.Code(family.spelling()),
			phrase.Code(prefix+strconv.FormatUint(family.own.count-1, 10)))
	} else if c.searched < searchBudget && !c.explainScope(r, name) {
		c.unexplained[name] = append(c.unexplained[name], r)
		if c.searched += suggestionCost * (len(c.names) + len(c.stems) + len(c.specials)); c.searched < searchBudget {
			r.suggest(name, c.visibleNames(name))
		}
	}
}

// finishUndeclared explains the names that the module turned out to declare later, which a stream cannot foresee.
func (c *checker) finishUndeclared() {
	for name, reports := range c.unexplained {
		if late := c.names[name]; late != nil {
			for _, r := range reports {
				r.Notes = nil
				r.note(late.Ident, "it is declared here, too late or in another block")
			}
		}
	}
}

// explainScope points at a declaration of name in the current function that comes too late or lies in another block.
func (c *checker) explainScope(r report, name string) bool {
	var found *ast.Ident
	find := func(n ast.Node) bool {
		if c.searched++; absent.Is(n) || found != nil {
			return false
		}
		if ident := declaredName(n); ident != nil && ident.Name == name {
			found = ident
		}
		fn, isFunction := n.(*ast.Function)
		_, isInstruction := n.(*ast.Instruction)
		return !isInstruction && (!isFunction || fn == c.function)
	}
	switch ast.Inspect(c.outermost, find); {
	case found == nil:
		return false
	case found.From > r.Span.From:
		r.note(found, "it is declared here, too late or in another block")
	default:
		r.note(found, "it is declared here, in a block that has ended")
	}
	return true
}

func declaredName(n ast.Node) *ast.Ident {
	switch n := n.(type) {
	case *ast.Variable:
		if n.Count == nil {
			return n.Name
		}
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

// visibleNames yields what could have been meant by name: of a family, the member with its number.
func (c *checker) visibleNames(name string) iter.Seq[string] {
	names := slices.AppendSeq(slices.Collect(maps.Keys(c.names)), maps.Keys(c.specials))
	if prefix, number, ok := splitNumber(name); ok {
		for _, stem := range c.stems {
			if covering(stem.family, number) != nil {
				names = append(names, stem.text+name[len(prefix):])
			}
		}
	}
	slices.Sort(names)
	return slices.Values(names)
}
