package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
)

// Scope is a place where statements stand.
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
	rule         string // that matches one statement
	holds, where string

	// A statement is parsed on its own between these.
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

// NewTrial returns a trial for fixes of the statement at span. The judge may be nil.
func NewTrial(source *ast.Source, span ast.Span, in Scope, judge fixit.Judge) *fixit.Trial {
	scope := &scopes[in]
	parse := func(text string) ([]ast.Stmt, bool) {
		candidate := &ast.Source{Text: scope.before + text + scope.after}
		module, errors := Parse(candidate, Config{Entry: scope.entry, MaxErrors: 1, trial: true})
		return module.Stmts, len(errors) == 0
	}
	return &fixit.Trial{Source: source, Span: span, Parse: parse, Judge: judge}
}
