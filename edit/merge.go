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

// Merge returns one module that holds all of the given ones, joined as a linker would join them.
// It leaves them as they are. docs/rewriting.md has the rules.
//
// The result passes package check. If it cannot, the error is a [diag.List] with places in the given modules;
// that of a conflict names both. The result's own positions refer to it as printed, under the name "<merged>",
// so that no later message points into the wrong file.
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
	if err := m.separateNames(); err != nil {
		return nil, diag.List{err}
	}
	m.renumber()
	merged := m.assemble(header)
	lineinfo.Mend(merged) // a .weak function may have gone
	for fn, body := range m.bodies {
		fn.Body = body
	}
	// Checking a parsed module is several times as fast as checking an edited one, so only a failure needs the latter.
	if result, err := reparse(merged); err == nil && errorsOf(result) == nil {
		return result, nil
	}
	if faults := errorsOf(merged); faults != nil && !lowerVersion(merged, faults) {
		return nil, m.locate(faults)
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

type merger struct {
	parts     []*part
	public    map[globalName]*global       // what each name that the modules share is to stand for
	dwarf     *part                        // the one whose DWARF is kept, or nil
	bodies    map[*ast.Function]*ast.Block // of the given modules, for the copies that lack theirs
	namer     *ast.Namer
	conflicts diag.List
}

// part is a copy of one of the modules, without the bodies that need no change.
type part struct {
	*resolved
	original *ast.Module
	number   int // counted from 1
	globals  []*global

	indexed map[string]bool // see indexes
}

// moduleNode is a node of one of the modules.
type moduleNode struct {
	part *part
	node ast.Node
}

func (p moduleNode) String() string {
	if at := p.part.Source.Position(p.node.Pos()); at.Line > 0 {
		return "at " + at.String()
	}
	return fmt.Sprintf("in module %d", p.part.number)
}

// conflict records that what stands here cannot be in one module with what stands there.
func (m *merger) conflict(here, there moduleNode, format string, args ...any) {
	d := refusal(here.part.Module, here.node, "%s; the other is %s", fmt.Sprintf(format, args...), there)
	if d.Position().Line == 0 {
		d.Message = fmt.Sprintf("in module %d, %s", here.part.number, d.Message)
	}
	d.Code = CodeConflict
	m.conflicts = append(m.conflicts, d)
}

// locate leads the errors of the merged module back to the modules that their nodes came from.
func (m *merger) locate(faults diag.List) diag.List {
	sources := map[ast.Node]*ast.Source{}
	for _, d := range faults {
		sources[d.Node] = nil
	}
	for _, p := range m.parts {
		for n := range ast.Preorder(p.Module) {
			if _, atFault := sources[n]; atFault {
				sources[n] = p.Source
			}
		}
	}
	for _, d := range faults {
		d.Source, d.Fixes, d.Message = sources[d.Node], nil, "in the merged module, "+d.Message
		// A note does not say which module its place is in.
		d.Notes = slices.DeleteFunc(d.Notes, func(note diag.Note) bool { return note.Span != ast.Span{} })
	}
	return faults
}
