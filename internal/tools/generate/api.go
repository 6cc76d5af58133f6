package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// apiFile has a line for each exported name of the library, as Go's own api/*.txt do.
const apiFile = "api.txt"

// exportedAPI returns the lines of the API as it would be with those generated files.
func exportedAPI(generated map[string][]byte) (api, error) {
	sources := maps.Clone(generated)
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !isPublic(path):
			return fs.SkipDir
		case filepath.Ext(path) == ".go" && isHandWritten(path):
			sources[path], err = os.ReadFile(path)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	lines := api{}
	for path, source := range sources {
		dir := filepath.ToSlash(filepath.Dir(path))
		if !isPublic(dir) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		lines.addFile(dir, file)
		if err := lines.addAliased(dir, file); err != nil {
			return nil, err
		}
	}
	return lines, nil
}

// isPublic reports whether users may import what is in dir. Package grammar is for package parser alone.
func isPublic(dir string) bool {
	return !slices.ContainsFunc(strings.Split(dir, "/"), func(name string) bool {
		hidden := len(name) > 1 && name[0] == '.'
		return hidden || slices.Contains([]string{"internal", "testdata", "clients", "cmd", "examples", "grammar"}, name)
	})
}

// api is a set of lines.
type api map[string]bool

func (a api) text() []byte {
	return []byte(strings.Join(slices.Sorted(maps.Keys(a)), "\n") + "\n")
}

// refuseLosses returns an error that lists the lines of api.txt that a lacks. A name whose type or value has changed
// counts as lost.
func (a api) refuseLosses() error {
	checked, err := os.ReadFile(apiFile)
	if err != nil {
		return err
	}
	var lost []string
	for line := range strings.Lines(string(checked)) {
		line = strings.TrimSpace(line)
		if !a[line] {
			lost = append(lost, line)
		}
	}
	if lost == nil {
		return nil
	}
	return errors.New("this would break programs that use:\n\t" + strings.Join(lost, "\n\t") +
		"\nIf that is meant, run \"make generate BREAK=1\", and give the upgrade step in CHANGELOG.md.")
}

func (a api) addFile(dir string, file *ast.File) {
	add := func(format string, args ...any) { a[dir+": "+fmt.Sprintf(format, args...)] = true }
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			addFunc(add, decl)
		case *ast.GenDecl:
			var typ ast.Expr // a constant without a value repeats the type of the one before
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					addType(add, file, spec)
				case *ast.ValueSpec:
					if spec.Values != nil || spec.Type != nil {
						typ = spec.Type
					}
					addNames(add, decl.Tok, spec, typ)
				}
			}
		}
	}
}

// internalAlias returns the directory of the internal package whose type of the same name spec is an alias of.
// It returns "" for any other declaration.
func internalAlias(file *ast.File, spec *ast.TypeSpec) string {
	for _, imported := range file.Imports {
		_, dir, isInternal := strings.Cut(strings.Trim(imported.Path.Value, `"`), "/internal/")
		if isInternal && spec.Assign.IsValid() && types.ExprString(spec.Type) == filepath.Base(dir)+"."+spec.Name.Name {
			return "internal/" + dir
		}
	}
	return ""
}

// addAliased adds the fields and methods of the internal types that file re-exports, since users see those too.
func (a api) addAliased(dir string, file *ast.File) error {
	aliases := map[string][]string{} // the names of the types, by the directory that declares them
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.IsExported() {
			if home := internalAlias(file, spec); home != "" {
				aliases[home] = append(aliases[home], spec.Name.Name)
			}
		}
	}
	for home, names := range aliases {
		paths, _ := filepath.Glob(home + "/*.go")
		all := api{}
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
			declaring, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			all.addFile(dir, declaring)
		}
		aboutAlias := regexp.MustCompile(`: (type |func \(\*?)(` + strings.Join(names, "|") + `)[ )]`)
		maps.DeleteFunc(all, func(line string, _ bool) bool { return !aboutAlias.MatchString(line) })
		maps.Copy(a, all)
	}
	return nil
}

type addLine func(format string, args ...any)

func addFunc(add addLine, decl *ast.FuncDecl) {
	switch {
	case !decl.Name.IsExported():
	case decl.Recv == nil:
		add("func %s%s", decl.Name.Name, signature(decl.Type))
	default:
		receiver := types.ExprString(decl.Recv.List[0].Type)
		if token.IsExported(strings.TrimPrefix(receiver, "*")) {
			add("func (%s) %s%s", receiver, decl.Name.Name, signature(decl.Type))
		}
	}
}

// addNames adds constants or variables. It records a value only if that is a literal, since iota values may change.
func addNames(add addLine, keyword token.Token, spec *ast.ValueSpec, typ ast.Expr) {
	for i, name := range spec.Names {
		line := keyword.String() + " " + name.Name
		if typ != nil {
			line += " " + types.ExprString(typ)
		}
		if i < len(spec.Values) {
			if literal, ok := spec.Values[i].(*ast.BasicLit); ok {
				line += " = " + literal.Value
			}
		}
		if name.IsExported() {
			add("%s", line)
		}
	}
}

func addType(add addLine, file *ast.File, spec *ast.TypeSpec) {
	if !spec.Name.IsExported() || internalAlias(file, spec) != "" {
		return
	}
	var members *ast.FieldList
	head := "type " + spec.Name.Name
	switch typ := spec.Type.(type) {
	case *ast.StructType:
		head, members = head+" struct", typ.Fields
	case *ast.InterfaceType:
		head, members = head+" interface", typ.Methods
	default:
		add("%s %s", head, types.ExprString(typ))
		return
	}
	add("%s", head)
	for _, member := range members.List {
		typ := types.ExprString(member.Type)
		if method, ok := member.Type.(*ast.FuncType); ok {
			typ = "func" + signature(method)
		}
		if member.Names == nil && token.IsExported(typ[strings.LastIndexAny(typ, "*.")+1:]) {
			add("%s, embedded %s", head, typ)
		}
		for _, name := range member.Names {
			if name.IsExported() {
				add("%s, %s %s", head, name.Name, typ)
			}
		}
	}
}

// signature leaves out the names of parameters, which callers do not depend on.
func signature(f *ast.FuncType) string {
	text := "(" + fieldTypes(f.Params) + ")"
	if f.TypeParams != nil {
		text = "[" + fieldTypes(f.TypeParams) + "]" + text
	}
	if f.Results != nil {
		text += " (" + fieldTypes(f.Results) + ")"
	}
	return text
}

func fieldTypes(list *ast.FieldList) string {
	var texts []string
	for _, field := range list.List {
		for range max(len(field.Names), 1) {
			texts = append(texts, types.ExprString(field.Type))
		}
	}
	return strings.Join(texts, ", ")
}
