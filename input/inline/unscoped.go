package inline

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// ptxScope tracks the PTX blocks and declarations of the earlier asm statements in a C++ function.
type ptxScope struct {
	function int // see [context]
	depth    int // how many blocks they have left open

	region   int             // see [context]
	declared map[string]bool // the names that the statements of that region declare outside any block
}

// enter resets the state if the next statement is in another function or another region.
func (s *ptxScope) enter(c context) {
	if c.function != s.function {
		s.function, s.depth = c.function, 0
	}
	if c.region != s.region || s.declared == nil {
		s.region, s.declared = c.region, map[string]bool{}
	}
}

// leave records the braces and the declarations of a statement.
func (s *ptxScope) leave(e *expansion) {
	closed, opened := e.braces()
	s.depth = max(0, s.depth-closed) + opened
	for _, name := range e.declares {
		s.declared[name] = true
	}
}

// unscopedNames warns of a name that a statement declares outside braces, if the function can end up with two
// declarations of it. The compiler copies a statement when it unrolls a loop or inlines a function.
func (c *checker) unscopedNames(w *wrapper, module *ast.Module) (found diag.List) {
	closed, _ := w.braces()
	inEarlierBlock := c.scope.depth > closed
	mayBeAtModuleScope := w.function == 0 && !w.interpretsPercent() // an asm with operands is in a macro
	if inEarlierBlock || mayBeAtModuleScope {
		return nil
	}
	for fn := range module.Functions() {
		for _, name := range outermostNames(fn) {
			from, to, inside := w.offsetsOf(name.Span)
			if !inside {
				continue // it is an operand
			}
			at := w.origin(from, to)
			reason := ""
			switch {
			case strings.Contains(c.text[at.From.Offset():at.To.Offset()], "%="):
				continue // each copy has its own name
			case c.scope.declared[name.Name]:
				reason = "and an earlier `asm` statement declares it too"
			case w.inLoop:
				reason = "so it is declared twice if the compiler unrolls this loop"
			case w.inlined || w.function == 0:
				reason = "so it is declared twice if this code is inlined twice in one function"
			}
			w.declares = append(w.declares, name.Name)
			if reason != "" && found == nil { // one pair of braces fixes them all
				found = diag.List{{
					Severity: diag.Warning, Code: codeUnscoped, Span: at,
					Message: phrase.Code(name.Name) + " is declared outside braces, " + reason,
					Notes:   []diag.Note{{Message: "put `{` and `}` around the text that uses it"}},
				}}
			}
		}
	}
	return found
}

// outermostNames returns the variables and labels that a function's body declares outside its inner blocks.
func outermostNames(fn *ast.Function) (names []*ast.Ident) {
	if fn.Body == nil {
		return nil
	}
	for _, stmt := range fn.Body.Stmts {
		switch stmt := stmt.(type) {
		case *ast.Label:
			names = append(names, stmt.Name)
		case *ast.Declaration:
			for _, v := range stmt.Variables {
				if stmt.Linkage == "" {
					names = append(names, v.Name)
				}
			}
		}
	}
	return names
}
