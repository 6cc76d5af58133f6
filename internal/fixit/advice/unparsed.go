package advice

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
)

// unparsed is what the advisor knows of the statements that did not parse.
type unparsed struct {
	explained         map[*diag.Diagnostic]bool // for each error at a Bad node, whether its cause was found
	excused           map[missingName]bool      // the names that they may have declared; a nil function is module scope
	doubtful          map[ast.Stmt]bool         // functions whose header did not parse, and labels that may belong to a Bad
	previous          ast.Stmt                  // the last statement that was not an instruction
	afterBrokenHeader bool                      // a Bad at module scope may have been the header of a function
}

// Passed records a statement other than an instruction that the checker has finished with.
func (a *Advisor) Passed(stmt ast.Stmt) { a.previous = stmt }

// Explain rewrites d, the error of a statement that did not parse, so that it gives the cause and its fixes. It also
// excuses the names that the statement may declare. If the statement is the header of a function, fn is the function.
//
// It reports whether the statement may define something, in which case the rules about a whole module cannot run.
func (a *Advisor) Explain(d *diag.Diagnostic, bad *ast.Bad, fn *ast.Function) (mayDefine bool) {
	a.at = bad
	if a.explained == nil {
		a.explained = map[*diag.Diagnostic]bool{}
	}
	a.explained[d] = false
	text := diagutil.TextAt(a.source, bad)
	if text == "" {
		return true
	}
	place, owner := a.grammarScope(), a.walk.Function
	if fn != nil {
		place, owner = grammar.BeforeBody, fn
	}
	// The readings are the statement as written and as each fix would leave it. Of a long text only the start is read:
	// it is either a table of data, whose name comes first, or the rest of a file on which the parser gave up.
	readings := append([]string{text[:min(len(text), fixit.MaxLength)]}, a.findCause(d, bad, place)...)
	for _, reading := range readings {
		a.excuseDeclared(reading, owner)
		if place == grammar.BeforeBody {
			name, _ := fixit.Header(reading, 1)
			a.excuse(missingName{nil, name.Name})
		}
	}
	likeliest := readings[min(1, len(readings)-1)]
	isInstruction := place == grammar.InBody && fixit.Declared(likeliest) == nil && !strings.HasPrefix(likeliest, ".")
	return !isInstruction || len(text) > fixit.MaxLength
}

// findCause asks the grammar why a statement did not parse, and puts the answer in d. It returns the text that
// each fix would give the statement.
func (a *Advisor) findCause(d *diag.Diagnostic, bad *ast.Bad, place grammar.Scope) (fixed []string) {
	why := grammar.Explain(a.source, bad.Span, place, a.verdict)
	if why == nil {
		return nil
	}
	if label, ok := a.previous.(*ast.Label); ok && why.Code == code.UnknownDirective {
		a.Doubt(label) // it may be the name of a table
	}
	d.Code, d.Span, d.Message, d.Notes, d.Fixes = why.Code, why.Span, why.Message, why.Notes, why.Fixes
	a.explained[d] = true
	if sym := a.walk.Lookup(diagutil.TextAt(a.source, d.Span)); sym != nil {
		fixit.DescribeOperand(d, resolve.Describe(sym))
	}
	for _, fix := range why.Fixes {
		whole := fixit.Trial{Source: a.source, Span: ast.Span{From: bad.From, To: max(bad.To, fix.Edits[len(fix.Edits)-1].Span.To)}}
		fixed = append(fixed, whole.Edited(fix.Edits))
	}
	return fixed
}

// ExcuseNames keeps the names that the text of an unknown directive may declare from being reported as undeclared.
func (a *Advisor) ExcuseNames(text string) { a.excuseDeclared(text, a.walk.Function) }

func (a *Advisor) excuseDeclared(text string, owner *ast.Function) {
	for _, name := range fixit.Declared(text) {
		a.excuse(missingName{owner, name})
	}
}

// IsExcused reports whether a name in the current function may be declared by a statement that did not parse.
func (a *Advisor) IsExcused(name string) bool { return a.isExcused(missingName{a.walk.Function, name}) }

// isExcused reports whether a statement that did not parse may have declared a name.
func (a *Advisor) isExcused(key missingName) bool {
	prefix, _, numbered := resolve.SplitNumber(key.name)
	for _, owner := range [...]*ast.Function{key.function, nil} {
		if a.excused[missingName{owner, key.name}] || numbered && a.excused[missingName{owner, prefix + "<"}] {
			return true
		}
	}
	return false
}

// Doubt marks a declaration that parsed only in part. A statement that uses its name gets no errors,
// except for undeclared names.
func (a *Advisor) Doubt(stmt ast.Stmt) {
	if a.doubtful == nil {
		a.doubtful = map[ast.Stmt]bool{}
	}
	a.doubtful[stmt] = true
}

// IsDoubtful reports whether [Advisor.Doubt] has marked stmt.
func (a *Advisor) IsDoubtful(stmt ast.Stmt) bool { return a.doubtful[stmt] }

// usesDoubtful reports whether stmt uses a name whose declaration parsed only in part.
func (a *Advisor) usesDoubtful(stmt ast.Stmt) (uses bool) {
	if _, isFunction := stmt.(*ast.Function); a.doubtful == nil || isFunction {
		return false
	}
	for node := range ast.Preorder(stmt) {
		if name, ok := node.(*ast.Ident); ok {
			sym := a.walk.Lookup(name.Name)
			uses = uses || sym != nil && a.doubtful[sym.Stmt]
		}
	}
	return uses
}

// isStray reports whether a statement of module scope may really belong to the body of a function whose "{" is missing.
// That holds from a header that did not parse up to the next function, so it must see every such statement in order.
func (a *Advisor) isStray(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.Function:
		a.afterBrokenHeader = false
	case *ast.Bad:
		if text := diagutil.TextAt(a.source, stmt); text != "" && !strings.HasSuffix(text, ";") {
			_, kind := fixit.Header(text, 1)
			a.afterBrokenHeader = a.afterBrokenHeader || kind == fixit.Kernel || kind == fixit.Function
		}
	default:
		return a.afterBrokenHeader
	}
	return false
}

// Merge returns the errors of the checker and of the parser as one sorted list without repeats. Where [Advisor.Explain]
// has found the cause of a syntax error, its message is preferred. Truncated says that the parser had more errors.
func (a *Advisor) Merge(errs, syntax diag.List) (all diag.List, truncated bool) {
	type identity struct {
		span    ast.Span
		message string
	}
	better, fromParser := map[ast.Node]*diag.Diagnostic{}, map[identity]bool{}
	for d, explained := range a.explained {
		if explained {
			better[d.Node] = d
		}
	}
	more := diag.Note{Message: phrase.MoreErrors(len(syntax))}
	for _, d := range syntax {
		fromParser[identity{d.Span, d.Message}] = true
		truncated = truncated || slices.Contains(d.Notes, more)
		if refined := better[d.Node]; refined != nil && supersedes(d.Code) {
			all = append(all, refined)
			delete(better, d.Node)
		} else {
			copied := *d
			copied.Notes = slices.DeleteFunc(slices.Clone(d.Notes), func(note diag.Note) bool { return note == more })
			all = append(all, &copied)
		}
	}
	// The parser gives up with a single error that has no node, as for a file that is not PTX.
	gaveUp := syntax[0].Node == nil && len(syntax) == 1 && syntax[0].Code != code.Header && syntax[0].Code != code.Unclosed
	for _, d := range errs {
		if _, atBad := a.explained[d]; !atBad && !fromParser[identity{d.Span, d.Message}] && !gaveUp {
			all = append(all, d)
		}
	}
	all.Sort()
	return all, truncated
}

// supersedes reports whether the checker's message for a Bad node replaces a syntax error of that kind. For the other
// kinds the parser knows more, because it has looked beyond the statement.
func supersedes(kind diag.Code) bool {
	return kind != code.TooNew && kind != code.Misplaced && kind != code.Header
}
