package check

import (
	"math"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// directive returns the last directive with that name, or nil.
func (sig signature) directive(name ast.DirectiveName) (found *ast.Directive) {
	for _, stmt := range sig.directives {
		if d, ok := stmt.(*ast.Directive); ok && d != nil && d.Name == name {
			found = d
		}
	}
	return found
}

func (c *checker) kernelDirectives(fn *ast.Function, sig signature) {
	for _, stmt := range sig.directives {
		if pragma, ok := stmt.(*ast.Pragma); ok && pragma != nil {
			c.pragma(pragma, true)
		} else if d := c.tuning(stmt); d != nil && d.Name != ast.Language && functionOrder(d.Name) > 0 {
			c.errorf(codeDirective, d, "%s is not for kernels", phrase.Code(d.Name))
		}
	}
	if fn.Body == nil && len(sig.directives) > 0 {
		c.errorf(codeDirective, sig.directives[0], "a kernel's directives belong to its definition, not to a prototype")
	}
	for _, pair := range [...][2]ast.DirectiveName{{ast.MaxNTID, ast.ReqNTID}, {ast.ReqNCTAPerCluster, ast.MaxClusterRank}} {
		if a, b := sig.directive(pair[0]), sig.directive(pair[1]); a != nil && b != nil {
			if a.From > b.From {
				a, b = b, a
			}
			c.errorf(codeDirective, b, "%s conflicts with %s", phrase.Code(b.Name), phrase.Code(a.Name)).note(a, "it is given here")
		}
	}
	if d := sig.directive(ast.BlocksAreClusters); d != nil &&
		(sig.directive(ast.ReqNTID) == nil || sig.directive(ast.ReqNCTAPerCluster) == nil) {
		c.errorf(codeDirective, d, "`.blocksareclusters` needs both `.reqntid` and `.reqnctapercluster`")
	}
}

// functionOrder ranks the directives of a .func as they must be written. It is 0 for all others.
func functionOrder(name ast.DirectiveName) int {
	switch name {
	case ast.NoReturn:
		return 1
	case ast.ABIPreserve, ast.ABIPreserveControl:
		return 2
	case ast.Language:
		return 3
	}
	return 0
}

func (c *checker) functionDirectives(sig signature, defined bool) {
	var seen []ast.DirectiveName
	for _, stmt := range sig.directives {
		switch d := c.tuning(stmt); {
		case d == nil:
		case functionOrder(d.Name) == 0:
			c.errorf(codeDirective, d, "%s is only for kernels", phrase.Code(d.Name))
		case slices.Contains(seen, d.Name):
			c.errorf(codeDirective, d, "%s is given twice", phrase.Code(d.Name))
		case len(seen) > 0 && functionOrder(d.Name) < functionOrder(seen[len(seen)-1]):
			c.errorf(codeDirective, d, "%s must come before %s", phrase.Code(d.Name), phrase.Code(seen[len(seen)-1]))
		case d.Name == ast.NoReturn && len(sig.results) > 0:
			c.errorf(codeDirective, d, "a function with a result cannot be `.noreturn`")
		case d.Name == ast.Language && !defined:
			c.errorf(codeDirective, d, "`.language` belongs to a function's definition, not to a prototype")
		default:
			seen = append(seen, d.Name)
		}
	}
}

// tuning checks the version, target and values of a directive. It returns nil for any other statement.
func (c *checker) tuning(stmt ast.Stmt) *ast.Directive {
	d, ok := stmt.(*ast.Directive)
	if !ok || d == nil {
		c.errorf(codeMisplaced, stmt, "this cannot stand before the body of this function")
		return nil
	}
	rule, known := directiveRule(d.Name)
	what := phrase.Code(d.Name)
	switch {
	case !known:
		c.errorf(codeDirective, d, "%s is not a directive", what)
		return nil
	case len(d.Args) > rule.values || len(d.Args) == 0 && rule.values > 0:
		c.errorf(codeDirective, d, "%s cannot have %s", what, phrase.Count(len(d.Args), "value"))
	case d.Name == ast.MaxNCTAPerSM:
		c.until(d, what, 21).note(nil, "`.minnctapersm` took its place")
	}
	c.since(d, what, rule.version, rule.sm)
	for _, arg := range d.Args {
		literal, _ := arg.(*ast.IntLit)
		if d.Name == ast.Language {
			c.language(arg)
		} else if n, ok := c.number(literal); literal == nil || ok && n < rule.least {
			c.errorf(codeDirective, arg, "%s needs an integer of at least %d", what, rule.least)
		}
	}
	return d
}

type tuningRule struct {
	version isa.Version
	sm      uint16
	values  int // at most
	least   uint64
}

func directiveRule(name ast.DirectiveName) (rule tuningRule, known bool) {
	switch name {
	case ast.MaxNReg, ast.MaxNCTAPerSM:
		rule = tuningRule{version: 13, values: 1, least: 1}
	case ast.MaxNTID:
		rule = tuningRule{version: 13, values: 3, least: 1}
	case ast.MinNCTAPerSM:
		rule = tuningRule{version: 20, values: 1, least: 1}
	case ast.ReqNTID:
		rule = tuningRule{version: 21, values: 3, least: 1}
	case ast.NoReturn:
		rule = tuningRule{version: 64, sm: 30}
	case ast.ReqNCTAPerCluster:
		rule = tuningRule{version: 78, sm: 90, values: 3}
	case ast.MaxClusterRank:
		rule = tuningRule{version: 78, sm: 90, values: 1}
	case ast.ExplicitCluster:
		rule = tuningRule{version: 78, sm: 90}
	case ast.BlocksAreClusters:
		rule = tuningRule{version: 90, sm: 90}
	case ast.ABIPreserve, ast.ABIPreserveControl:
		rule = tuningRule{version: 90, sm: 80, values: 1}
	case ast.Language:
		rule = tuningRule{version: 93, values: math.MaxInt}
	case ast.MinPerCTAMemory:
		rule = tuningRule{version: 94, sm: 80, values: 1}
	}
	return rule, rule.version > 0
}

func (c *checker) language(arg ast.Expr) {
	const maxCode = 10
	names := []string{"unknown", "ptx", "nvvm", "cuda c++", "cuda c++ tile", "tile ir", "python-cutile", "fortran", "optix"}
	if name, ok := arg.(*ast.StringLit); ok && name != nil && slices.Contains(names, strings.ToLower(name.Value)) {
		return
	}
	if code, ok := arg.(*ast.IntLit); !ok || code.Uint64() > maxCode {
		c.errorf(codeDirective, arg, "this is not a language").
			note(nil, "a language is a number up to %d, or %s", maxCode, phrase.Or(phrase.Codes(names)))
	}
}
