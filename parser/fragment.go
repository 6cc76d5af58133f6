package parser

import (
	"reflect"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

const fragmentName = "<fragment>"

// ParseStatements parses statements of a function's body: instructions, labels, declarations and blocks.
// The nodes have no positions, so that they can go into any module.
func ParseStatements(src string, options ...Option) ([]ast.Stmt, error) {
	return parseFragment(src, grammar.Statements, options)
}

// ParseDirectives parses statements of module scope, such as variables and functions. No header is needed.
// The nodes have no positions, so that they can go into any module.
func ParseDirectives(src string, options ...Option) ([]ast.Stmt, error) {
	return parseFragment(src, grammar.Directives, options)
}

// ParseInstruction parses one instruction, with its semicolon. The nodes have no positions.
func ParseInstruction(src string, options ...Option) (*ast.Instruction, error) {
	stmts, err := ParseStatements(src, options...)
	if err != nil {
		return nil, err
	}
	if len(stmts) == 1 {
		if in, ok := stmts[0].(*ast.Instruction); ok {
			return in, nil
		}
	}
	return nil, errorAtStart(ast.NewSource(fragmentName, src), code.Syntax, "expected exactly one instruction")
}

func parseFragment(src string, entry grammar.Entry, options []Option) ([]ast.Stmt, error) {
	module, err := parse(decode(fragmentName, src), entry, options)
	if n := len(module.Stmts); n > 0 && module.Tail != nil {
		last := module.Stmts[n-1].Base()
		if last.Trivia == nil {
			last.Trivia = &ast.Trivia{}
		}
		last.Trivia.After = slices.Concat(last.Trivia.After, module.Tail)
	}
	clearSpans(reflect.ValueOf(module.Stmts))
	return module.Stmts, err
}

// clearSpans zeroes every position in a tree.
func clearSpans(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		clearSpans(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			clearSpans(v.Index(i))
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[ast.Span]() {
			v.SetZero()
			return
		}
		for i := range v.NumField() {
			clearSpans(v.Field(i))
		}
	}
}
