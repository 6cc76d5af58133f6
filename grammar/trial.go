package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
)

// Scope says where a statement stands, which decides the rule that must match it.
type Scope int

// The scopes.
const (
	AtModuleScope Scope = iota
	BeforeBody          // at module scope, as the header of a function or a section
	InBody
	InSection

	afterLabel // in a body, where a table may follow too
)

var scopes = [...]struct {
	rule         string // the rule that matches one statement
	holds, where string // for messages: what the scope may contain, and a phrase that names it

	// To parse a statement on its own, put it between before and after, and start at entry.
	entry         Entry
	before, after string
}{
	AtModuleScope: {"ModuleStatement", "a directive", "at module scope", Directives, "", ""},
	BeforeBody:    {"ModuleStatement", "a directive", "at module scope", Directives, "", "\n{}"},
	InBody:        {"BodyStatement", "an instruction, a label or a directive", "inside a function", Statements, "", ""},
	InSection: {
		"SectionStatement", "`.b8`, `.b16`, `.b32`, `.b64` or a label", "inside a `.section`", Directives, ".section .s {", "\n}",
	},
	afterLabel: {"BodyStatement", "an instruction, a label or a directive", "inside a function", Statements, "$$label: ", ""},
}

// NewTrial returns a [fixit.Trial], which tests candidate fixes for the statement at span by parsing them. The judge,
// which may be nil, tests them further.
func NewTrial(source *ast.Source, span ast.Span, in Scope, judge fixit.Judge) *fixit.Trial {
	scope := &scopes[in]
	parse := func(text string) ([]ast.Stmt, bool) {
		candidate := &ast.Source{Text: scope.before + text + scope.after}
		module, errors := Parse(candidate, Config{Entry: scope.entry, MaxErrors: 1, trial: true})
		return module.Stmts, len(errors) == 0
	}
	return &fixit.Trial{Source: source, Span: span, Parse: parse, Judge: judge}
}
