package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Merge returns one module that holds all of the given ones, joined as a linker would join them. It leaves them
// unchanged. docs/rewriting.md has the rules.
//
// The result passes package check. If no such result exists, the error is a [diag.List] with positions in the given
// modules, and the error for a conflict names both sides. The result's own positions refer to its printed text, under
// the name "<merged>", so that no later message points into the wrong file.
func Merge(modules ...*ast.Module) (*ast.Module, error) {
	if len(modules) == 0 || slices.Contains(modules, nil) {
		return nil, diag.List{refusal(nil, nil, "there is no module to merge")}
	}
	var m merger
	m.copyModules(modules)
	header := m.header()
	m.link()
	if len(m.conflicts) > 0 {
		return nil, m.conflicts
	}
	m.chooseDwarf(header)
	if err := m.renameClashes(); err != nil {
		return nil, diag.List{err}
	}
	m.renumber()
	merged := m.assemble(header)
	lineinfo.Mend(merged) // a dropped .weak function may have held a .loc that others refer to
	for fn, body := range m.bodies {
		fn.Body = body
	}
	// Checking a parsed module is several times as fast as checking an edited one. So the edited one is checked only if
	// there are errors, whose positions must refer to the inputs.
	if result, err := reparse(merged); err == nil && errorsOf(result) == nil {
		return result, nil
	}
	if errs := errorsOf(merged); errs != nil && !lowerVersion(merged, errs) {
		return nil, m.locate(errs)
	}
	return reparse(merged)
}

// reparse gives a module the positions of its printed text.
func reparse(merged *ast.Module) (*ast.Module, error) {
	var text strings.Builder
	if err := printer.Fprint(&text, merged); err != nil {
		return nil, err
	}
	return parser.ParseString("<merged>", text.String(), parser.Lenient())
}

// merger holds the state of one call of [Merge]. Each step has a file:
//
//   - merge_copy.go copies the modules, so that the other steps may edit them.
//   - merge_header.go chooses the version and the target.
//   - merge_link.go chooses one definition for each public name.
//   - merge_names.go renames the private names that clash.
//   - merge_debug.go renumbers files and metadata, and chooses whose DWARF is kept.
//   - merge_assemble.go concatenates the statements.
type merger struct {
	inputs    []*input
	public    map[globalName]*global       // the chosen declaration of each public name
	dwarf     *input                       // the module whose DWARF is kept, or nil
	bodies    map[*ast.Function]*ast.Block // the original bodies of the functions that were copied without them
	namer     *ast.Namer
	conflicts diag.List
}

// input is a copy of one of the modules to merge, without the bodies that need no change.
type input struct {
	*resolved
	original *ast.Module
	number   int // counted from 1
	globals  []*global

	indexedArrays map[string]bool // the cache of [input.indexesArray]
}

// inputNode is a node together with its module, which an error needs to give its position.
type inputNode struct {
	input *input
	node  ast.Node
}

func (n inputNode) String() string {
	if at := n.input.Source.Position(n.node.Pos()); at.Line > 0 {
		return "at " + at.String()
	}
	return fmt.Sprintf("in module %d", n.input.number)
}

// conflict records an error at the node here, which cannot be in one module with the node there.
func (m *merger) conflict(here, there inputNode, format string, args ...any) {
	d := refusal(here.input.Module, here.node, "%s; the other is %s", fmt.Sprintf(format, args...), there)
	if d.Position().Line == 0 {
		d.Message = fmt.Sprintf("in module %d, %s", here.input.number, d.Message)
	}
	d.Code = CodeConflict
	m.conflicts = append(m.conflicts, d)
}

// locate gives each error in the merged module the source that its node came from.
func (m *merger) locate(errs diag.List) diag.List {
	sources := map[ast.Node]*ast.Source{}
	for _, d := range errs {
		sources[d.Node] = nil
	}
	for _, mod := range m.inputs {
		for n := range ast.Preorder(mod.Module) {
			if _, hasError := sources[n]; hasError {
				sources[n] = mod.Source
			}
		}
	}
	for _, d := range errs {
		d.Source = sources[d.Node]
		d.Message = "in the merged module, " + d.Message
		d.Fixes = nil
		// A note has no source of its own, so its position could point into the wrong file.
		d.Notes = slices.DeleteFunc(d.Notes, func(note diag.Note) bool { return note.Span != ast.Span{} })
	}
	return errs
}
