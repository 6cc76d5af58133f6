package peg

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"regexp"
)

// Adapt returns pigeon's output, edited so that it shares its actions with the specialised code. After the edits:
//
//   - "current" embeds the package's type "state", and has its from and to set for each action;
//   - the package supplies failAt, parseRule and parseAndExpr; pigeon's own are runRule and runAndExpr;
//   - the state store and the statistics, which the grammar cannot use and every choice pays for, are removed;
//   - a rule's expr is a function that builds the expression when the table is first needed, because as static data
//     the table would be megabytes that every garbage collection has to scan;
//   - the commonest expressions are built by calls, which compile to much less code than composite literals;
//   - nothing is exported: Parse becomes pigeonParse;
//   - the table has no positions, so that an edit changes only the rules that it touches.
func Adapt(generated []byte) ([]byte, error) {
	for _, edit := range []struct{ pattern, replacement string }{
		{`(?m)^\t+(pos: +position\{line: \d+.*|line: \d+, col: \d+, offset: \d+,|(ignoreCase|inverted): +false,)\n`, ""},
		{`(?ms)^\t\t\texpr: (&.*?^\t\t\t\}),$`, "expr: func() any { return $1 },"},
		{`&ruleRefExpr\{\s+name: (.*),\s+\}`, "newRef($1)"},
		{`&litMatcher\{\s+val: +(.*),\s+want: (.*),\s+\}`, "newLiteral($1, $2)"},
		{`&zeroOrOneExpr\{\s+expr: (new.*),\s+\}`, "newOptional($1)"},
		{`&labeledExpr\{\s+label: (.*),\s+expr: +(new.*),\s+\}`, "newLabeled($1, $2)"},
		{`&choiceExpr\{\s+alternatives: \[\]any\{((\s+new.*,)+)\s+\},\s+\}`, "newChoice($1\n)"},
		{`&seqExpr\{\s+exprs: \[\]any\{((\s+new.*,)+)\s+\},\s+\}`, "newSequence($1\n)"},
		{`\z`, constructors},
		{`type current struct \{`, "$0\nstate\n"},
		{`(?m)^\t// state is a store(.*\n)+?\tstate storeDict`, "store storeDict"},
		{`cur\.state\b`, "cur.store"},
		{`state: +make\(storeDict\)`, "store: make(storeDict)"},
		{`p\.cur\.text = p\.sliceFrom\(start\)`, "$0\np.cur.from, p.cur.to = start.offset, p.pt.offset"},
		{`entrypoint: g\.rules\[0\]\.name,`, ""},
		{`\) parse(Rule|AndExpr)\(`, ") run$1("},
		{`(?s)func \(p \*parser\) failAt\(.*?\n\}\n`, ""},
		{`(?m)^\t+(state := p\.cloneState\(\)|p\.restoreState\(state\)|p\.incChoiceAltCnt\(.*)\n`, ""},
	} {
		pattern := regexp.MustCompile(edit.pattern)
		if !pattern.Match(generated) {
			return nil, fmt.Errorf("pigeon's output has nothing that matches %s", edit.pattern)
		}
		generated = pattern.ReplaceAll(generated, []byte(edit.replacement))
	}

	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "pigeon's output", generated, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	unexport(file)
	var out bytes.Buffer
	err = format.Node(&out, files, file)
	return out.Bytes(), err
}

// constructors has the functions that the edited table calls.
const constructors = `
//go:noinline
func newRef(name string) any { return &ruleRefExpr{name: name} }

//go:noinline
func newLiteral(val, want string) any { return &litMatcher{val: val, want: want} }

//go:noinline
func newOptional(expr any) any { return &zeroOrOneExpr{expr: expr} }

//go:noinline
func newLabeled(label string, expr any) any { return &labeledExpr{label: label, expr: expr} }

//go:noinline
func newChoice(exprs ...any) any { return &choiceExpr{alternatives: append([]any(nil), exprs...)} }

//go:noinline
func newSequence(exprs ...any) any { return &seqExpr{exprs: append([]any(nil), exprs...)} }
`

// unexport adds the prefix "pigeon" to each exported function and type that the file declares.
func unexport(file *ast.File) {
	declared := map[string]bool{}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			declared[decl.Name.Name] = declared[decl.Name.Name] || decl.Recv == nil
		case *ast.GenDecl:
			if typ, ok := decl.Specs[0].(*ast.TypeSpec); ok {
				declared[typ.Name.Name] = true
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok && name.IsExported() && declared[name.Name] {
			name.Name = "pigeon" + name.Name
		}
		return true
	})
}
