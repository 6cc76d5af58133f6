package peg

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Read builds the grammar from its source and from the Go file that pigeon made of it, and checks it.
//
// pigeon has no library interface, so its output is parsed as Go: the rule table is one composite literal, named g,
// and each action is a method named on…, which the table reaches through one named callon…. The source is needed
// only for the comments, which pigeon drops.
func Read(file string, source, generated []byte) (*Grammar, error) {
	parsed, err := parser.ParseFile(token.NewFileSet(), "pigeon's output", generated, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	r := reader{Grammar: &Grammar{File: file, byName: map[string]*Rule{}}, code: map[string]*Code{}}
	var table ast.Expr
	for _, decl := range parsed.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv != nil && strings.HasPrefix(decl.Name.Name, "on") {
				r.code["call"+decl.Name.Name] = readCode(decl)
			}
		case *ast.GenDecl:
			if value, ok := decl.Specs[0].(*ast.ValueSpec); ok && value.Names[0].Name == "g" {
				table = value.Values[0]
			}
		}
	}
	for _, entry := range elements(literalOf(table).fields["rules"]) {
		r.rule(literalOf(entry))
	}
	r.attachComments(strings.Split(string(source), "\n"))
	if err := errors.Join(r.errs...); err != nil {
		return nil, err
	}
	return r.Grammar, r.lint()
}

type reader struct {
	*Grammar
	code map[string]*Code // by the name of the method that the table calls
	errs []error
}

// readCode records which names an action mentions, so that the parser need not build a value for a label that the
// action ignores.
func readCode(method *ast.FuncDecl) *Code {
	code := &Code{Method: method.Name.Name}
	for _, field := range method.Type.Params.List {
		for _, name := range field.Names {
			code.Params = append(code.Params, name.Name)
		}
	}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			ast.Inspect(n.X, visit)
			code.Uses = append(code.Uses, "."+n.Sel.Name)
			return false
		case *ast.Ident:
			code.Uses = append(code.Uses, n.Name)
		}
		return true
	}
	ast.Inspect(method.Body, visit)
	code.UsesReceiver = slices.Contains(code.Uses, method.Recv.List[0].Names[0].Name)
	return code
}

func (r *reader) rule(entry literal) {
	rule := &Rule{Name: unquote(entry.fields["name"]), Line: entry.line(), Expr: r.expr(entry.fields["expr"])}
	if earlier := r.byName[rule.Name]; earlier != nil {
		r.errs = append(r.errs, r.Errorf(rule.Line, "rule %s is already defined on line %d", rule.Name, earlier.Line))
	}
	rule.Entry = len(r.Rules) == 0
	r.Rules = append(r.Rules, rule)
	r.byName[rule.Name] = rule
}

func (r *reader) expr(node ast.Expr) *Expr {
	entry := literalOf(node)
	e := &Expr{Line: entry.line()}
	kind, ok := map[string]Kind{
		"litMatcher": Literal, "charClassMatcher": Class, "anyMatcher": Class, "ruleRefExpr": Ref,
		"seqExpr": Sequence, "choiceExpr": Choice, "zeroOrOneExpr": Optional, "zeroOrMoreExpr": Star,
		"oneOrMoreExpr": Plus, "andExpr": And, "notExpr": Not, "labeledExpr": Labeled,
		"actionExpr": Action, "andCodeExpr": Predicate,
	}[entry.typ]
	if !ok || entry.isTrue("ignoreCase") || entry.fields["classes"] != nil {
		r.errs = append(r.errs, r.Errorf(e.Line,
			"state blocks, !{} predicates, throws, Unicode classes and the i suffix are not supported"))
		return e
	}
	e.Kind = kind
	if kind == Class {
		e.Bytes = r.class(entry)
		return e
	}
	for name, value := range entry.fields {
		switch name {
		case "val", "name", "label":
			e.Text = unquote(value)
		case "expr":
			e.Subs = []*Expr{r.expr(value)}
		case "exprs", "alternatives":
			for _, sub := range elements(value) {
				e.Subs = append(e.Subs, r.expr(sub))
			}
		case "run":
			e.Code = r.code[value.(*ast.SelectorExpr).Sel.Name]
		}
	}
	return e
}

// class returns the bytes that a character class matches. A class may list only ASCII, so it treats all other bytes
// alike, and the parser never has to decode UTF-8.
func (r *reader) class(entry literal) (set ByteSet) {
	add := func(from, to ast.Expr) {
		low, _ := utf8.DecodeRuneInString(unquote(from))
		high, _ := utf8.DecodeRuneInString(unquote(to))
		if high >= utf8.RuneSelf {
			r.errs = append(r.errs, r.Errorf(entry.line(), "a class may list only ASCII"))
			return
		}
		for b := low; b <= high; b++ {
			set[b] = true
		}
	}
	for _, char := range elements(entry.fields["chars"]) {
		add(char, char)
	}
	for bounds := range slices.Chunk(elements(entry.fields["ranges"]), 2) {
		add(bounds[0], bounds[1])
	}
	if entry.typ == "anyMatcher" || entry.isTrue("inverted") {
		for b := range set {
			set[b] = !set[b]
		}
	}
	return set
}

// attachComments gives each rule the comment above it, and the "//:" comments up to the next rule.
func (r *reader) attachComments(lines []string) {
	for i, rule := range r.Rules {
		var above []string
		for n := rule.Line - 2; n >= 0 && strings.HasPrefix(lines[n], "// "); n-- {
			above = slices.Insert(above, 0, lines[n][len("// "):])
		}
		rule.Comment = strings.Join(above, "\n")

		end := len(lines)
		if i+1 < len(r.Rules) {
			end = r.Rules[i+1].Line - 1
		}
		for n := rule.Line - 1; n < end; n++ {
			before, text, found := strings.Cut(lines[n], "//:")
			text = strings.TrimSpace(text)
			switch {
			case !found || strings.Contains(before, "//"):
			case text == "entry":
				rule.Entry = true
			case text == "memo":
				rule.Memo = true
			case text == "nests":
				rule.Nests = true
			default:
				rule.Facts = append(rule.Facts, Fact{n + 1, text})
			}
		}
	}
}

// literal is a composite literal in pigeon's table, such as &seqExpr{...}.
type literal struct {
	typ    string
	fields map[string]ast.Expr
}

// literalOf decodes a composite literal, or the address of one.
func literalOf(node ast.Expr) literal {
	if pointer, ok := node.(*ast.UnaryExpr); ok {
		node = pointer.X
	}
	l := literal{fields: map[string]ast.Expr{}}
	if name, ok := node.(*ast.CompositeLit).Type.(*ast.Ident); ok {
		l.typ = name.Name
	}
	for _, element := range elements(node) {
		field := element.(*ast.KeyValueExpr)
		l.fields[field.Key.(*ast.Ident).Name] = field.Value
	}
	return l
}

// line returns the line of the grammar that the literal came from, or 0.
func (l literal) line() int {
	if pos := l.fields["pos"]; pos != nil {
		l = literalOf(pos)
	}
	number, ok := l.fields["line"].(*ast.BasicLit)
	if !ok {
		return 0
	}
	line, _ := strconv.Atoi(number.Value)
	return line
}

func (l literal) isTrue(field string) bool {
	value, ok := l.fields[field].(*ast.Ident)
	return ok && value.Name == "true"
}

func elements(node ast.Expr) []ast.Expr {
	if list, ok := node.(*ast.CompositeLit); ok {
		return list.Elts
	}
	return nil
}

func unquote(node ast.Expr) string {
	text, _ := strconv.Unquote(node.(*ast.BasicLit).Value)
	return text
}
