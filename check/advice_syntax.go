package check

import (
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Text parses and checks a module, and returns nil or a [diag.List] with all its errors, of syntax and of meaning.
// The name is for messages. The options reach the parser too, and [OnWarning] gets its warnings first.
// The nodes that its diagnostics and [OnUnit] give have no comments.
func Text(name, src string, opts ...Option) error {
	o := options{maxErrors: diag.DefaultMaxErrors}
	for _, opt := range opts {
		opt(&o)
	}
	parsing := []parser.Option{parser.MaxErrors(o.maxErrors), parser.OnWarning(o.onWarning), parser.SkipComments()}
	if o.lenient {
		parsing = append(parsing, parser.Lenient())
	}
	return Stream(parser.StreamString(name, src, parsing...), opts...)
}

// SyntaxErrors gives [Module] the error that the parser returned along with the tree. The result then has those
// errors among its own, with the fixes that also suit the names, types and target of their place.
// [Stream] asks a parser's stream for them by itself.
func SyntaxErrors(err error) Option { return func(o *options) { o.syntax = err } }

// unparsed is what the checker knows of the statements that did not parse.
type unparsed struct {
	explained map[*diag.Diagnostic]bool // has each error at a Bad node, and whether its cause was found
	excused   map[missingName]bool      // the names that they may have declared; a nil function is module scope
	doubtful  map[ast.Stmt]bool         // functions whose header did not parse, and labels that may belong to a Bad
	previous  ast.Stmt                  // the last statement that was not an instruction
	adrift    bool                      // a Bad at module scope may have been the header of a function
}

// bad reports a statement that did not parse, and suppresses the errors that would only follow from it.
func (c *checker) bad(bad *ast.Bad) { c.badIn(bad, c.place(), c.Function) }

// badIn is [checker.bad] for a statement at a given place. Owner is the function whose names it may declare, or nil.
func (c *checker) badIn(bad *ast.Bad, place grammar.Scope, owner *ast.Function) {
	c.at = bad
	if c.explained == nil {
		c.explained = map[*diag.Diagnostic]bool{}
	}
	d := c.errorf(codeMalformed, bad, "this could not be parsed").Diagnostic
	c.explained[d] = false
	text := textAt(c.source, bad)
	if c.full || text == "" {
		c.incomplete = true
		return
	}
	if len(text) > fixit.MaxLength {
		// It is a table of data, whose name is at its start, or all the text that is left when the parser gives up.
		text, c.incomplete = text[:fixit.MaxLength], true
	}
	for _, name := range fixit.Names(text) {
		c.noteReturned(name) // the statement may be a call
	}
	readings := []string{text} // the text as it is, and then with each of its fixes
	if why := grammar.Explain(c.source, bad.Span, place, c.verdict); why != nil {
		if label, ok := c.previous.(*ast.Label); ok && why.Code == code.UnknownDirective {
			c.doubt(label) // it may be the name of a table
		}
		d.Code, d.Span, d.Message, d.Notes, d.Fixes = why.Code, why.Span, why.Message, why.Notes, why.Fixes
		c.explained[d] = true
		if sym := c.Lookup(textAt(c.source, d.Span)); sym != nil {
			fixit.DescribeOperand(d, resolve.Describe(sym))
		}
		for _, fix := range why.Fixes {
			whole := fixit.Trial{Source: c.source, Span: ast.Span{From: bad.From, To: max(bad.To, fix.Edits[len(fix.Edits)-1].Span.To)}}
			readings = append(readings, whole.Edited(fix.Edits))
		}
	}
	for _, reading := range readings {
		c.excuseNames(reading, owner)
		if place == grammar.BeforeBody {
			name, _ := fixit.Header(reading, 1)
			c.excuse(missingName{nil, name.Name})
		}
	}
	// The rules about a whole module can still run if all that failed is an instruction, which defines nothing.
	likeliest := readings[min(1, len(readings)-1)]
	if place != grammar.InBody || fixit.Declared(likeliest) != nil || strings.HasPrefix(likeliest, ".") {
		c.incomplete = true
	}
}

// excuseNames keeps the names that an unparsed text may declare from being reported as undeclared.
func (c *checker) excuseNames(text string, owner *ast.Function) {
	for _, name := range fixit.Declared(text) {
		c.excuse(missingName{owner, name})
	}
}

// isExcused reports whether a statement that did not parse may have declared a name.
func (c *checker) isExcused(key missingName) bool {
	prefix, _, numbered := resolve.SplitNumber(key.name)
	for _, owner := range [...]*ast.Function{key.function, nil} {
		if c.excused[missingName{owner, key.name}] || numbered && c.excused[missingName{owner, prefix + "<"}] {
			return true
		}
	}
	return false
}

// brokenHeader returns the header of a function if that did not parse, and else nil.
func brokenHeader(stmt ast.Stmt) *ast.Bad {
	if fn, ok := stmt.(*ast.Function); ok && fn != nil && len(fn.Directives) == 1 {
		bad, _ := fn.Directives[0].(*ast.Bad)
		return bad
	}
	return nil
}

// brokenFunction reports a header that did not parse, and prepares to check the body all the same.
func (c *checker) brokenFunction(fn *ast.Function, header *ast.Bad) {
	c.badIn(header, grammar.BeforeBody, fn)
	c.doubt(fn)
	c.body = body{}
}

func (c *checker) doubt(stmt ast.Stmt) {
	if c.doubtful == nil {
		c.doubtful = map[ast.Stmt]bool{}
	}
	c.doubtful[stmt] = true
}

// usesDoubtful reports whether stmt uses a name whose declaration parsed only in part.
func (c *checker) usesDoubtful(stmt ast.Stmt) (uses bool) {
	if _, isFunction := stmt.(*ast.Function); c.doubtful == nil || isFunction {
		return false
	}
	for node := range ast.Preorder(stmt) {
		if name, ok := node.(*ast.Ident); ok {
			sym := c.Lookup(name.Name)
			uses = uses || sym != nil && c.doubtful[sym.Stmt]
		}
	}
	return uses
}

// dropFollowers drops the errors of a statement of module scope that may really belong to the body of a function whose
// "{" is missing. It does so from a header that did not parse up to the next function.
func (c *checker) dropFollowers(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.Function:
		c.adrift = false
	case *ast.Bad:
		if text := textAt(c.source, stmt); text != "" && !strings.HasSuffix(text, ";") {
			_, kind := fixit.Header(text, 1)
			c.adrift = c.adrift || kind == fixit.Kernel || kind == fixit.Function
		}
	default:
		if c.adrift {
			c.errors, c.warnings = c.errors[:c.firstError], c.warnings[:c.firstWarning]
		}
	}
}

// mergeSyntaxErrors puts the parser's errors, if it has given them, in the place of those at Bad nodes.
func (c *checker) mergeSyntaxErrors() {
	syntax, _ := errors.AsType[diag.List](c.syntax)
	if syntax == nil {
		return
	}
	type twin struct {
		span    ast.Span
		message string
	}
	better, said := map[ast.Node]*diag.Diagnostic{}, map[twin]bool{}
	for d, explained := range c.explained {
		if explained {
			better[d.Node] = d
		}
	}
	var all diag.List
	more := diag.Note{Message: phrase.MoreErrors(len(syntax))}
	for _, d := range syntax {
		said[twin{d.Span, d.Message}] = true
		c.full = c.full || slices.Contains(d.Notes, more)
		if refined := better[d.Node]; refined != nil && supersedes(d.Code) {
			all = append(all, refined)
			delete(better, d.Node)
		} else {
			own := *d
			own.Notes = slices.DeleteFunc(slices.Clone(d.Notes), func(note diag.Note) bool { return note == more })
			all = append(all, &own)
		}
	}
	// The parser gives up with a single error that has no node, as for a file that is not PTX.
	gaveUp := syntax[0].Node == nil && len(syntax) == 1 && syntax[0].Code != code.Header && syntax[0].Code != code.Unclosed
	for _, d := range c.errors {
		if _, atBad := c.explained[d]; !atBad && !said[twin{d.Span, d.Message}] && !gaveUp && !c.order.Empty() {
			all = append(all, d)
		}
	}
	all.Sort()
	if c.limit > 0 && len(all) > c.limit {
		all, c.full = all[:c.limit], true
	}
	c.errors = all
}

// supersedes reports whether the checker's message for a Bad node replaces a syntax error of that kind. For the other
// kinds the parser knows more, because it has looked beyond the statement.
func supersedes(kind diag.Code) bool {
	return kind != code.TooNew && kind != code.Misplaced && kind != code.Header
}
