package check

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// debugInfo is what the checker remembers of the debugging directives so far.
type debugInfo struct {
	files         map[uint32]*ast.File
	locations     map[ast.Location]struct{}
	unindexed     []ast.Location // the latest ones; they move to the map only when hasLocation misses, which is rare
	functionNames map[string]functionName
	hasSections   bool
	firstLoc      *usage
}

// functionName is the first use of a name after "function_name" in a .loc. It holds a copy of the node, because a
// stream may reuse the memory of the body.
type functionName struct {
	ident ast.Ident
	in    *ast.Function
}

func (c *checker) noteFunctionName(name *ast.Ident) {
	if c.functionNames == nil {
		c.functionNames = map[string]functionName{}
	}
	if _, known := c.functionNames[name.Name]; !known {
		c.functionNames[name.Name] = functionName{*name, c.Function}
	}
}

func (c *checker) file(f *ast.File) {
	c.requireModuleScope(f, "`.file`")
	c.ascii(f.Name)
	if f.Dir != nil {
		c.errorf(code.DebugInfo, f.Dir, "ptxas takes one string after `.file`").note(nil, "join the directory and the name")
	}
	if f.Timestamp != nil {
		c.require(f.Timestamp, "a timestamp in `.file`", feature.FileTimestamp)
	}
	if earlier := c.files[f.Index]; earlier != nil {
		c.errorf(code.DebugInfo, f, "file %d is already declared", f.Index).note(earlier, "the earlier declaration is here")
		return
	}
	if c.files == nil {
		c.files = map[uint32]*ast.File{}
	}
	c.files[f.Index], c.KeepBody = f, true
}

func (c *checker) loc(l *ast.Loc) {
	c.requireBody(l, "`.loc`")
	if c.firstLoc == nil {
		c.firstLoc, c.KeepBody = &usage{l.Span, l, c.Function}, true
	}
	if l.Intermediate {
		c.requireDirective(l, ".loc_intermediate")
		if l.Inlined != nil {
			c.errorf(code.DebugInfo, l.Inlined, "`.loc_intermediate` cannot be inlined")
		}
		return
	}
	if l.Inlined != nil {
		c.inlined(l.Inlined)
	}
	c.unindexed = append(c.unindexed, l.Location)
}

// inlined checks the "function_name …, inlined_at …" part of a .loc.
func (c *checker) inlined(in *ast.Inlined) {
	c.require(in, "`inlined_at`", feature.InlinedAt)
	function := in.Function
	if offset, _ := function.(*ast.Offset); offset != nil {
		function = offset.Base
	}
	if name, _ := function.(*ast.Ident); name != nil && name.Name != ".debug_str" {
		c.noteFunctionName(name)
	}
	if !c.hasLocation(in.At) && !c.incomplete && c.declaredOutside == nil {
		c.errorf(code.DebugInfo, in, "no earlier `.loc` is at %d %d %d", in.At.File, in.At.Line, in.At.Column)
	}
}

// hasLocation reports whether an earlier .loc has that file, line and column. It is nearly always one of the last few.
func (d *debugInfo) hasLocation(at ast.Location) bool {
	const recent = 16
	if slices.Contains(d.unindexed[max(0, len(d.unindexed)-recent):], at) {
		return true
	}
	if _, found := d.locations[at]; found {
		return true
	}
	if d.locations == nil {
		d.locations = map[ast.Location]struct{}{}
	}
	for _, location := range d.unindexed {
		d.locations[location] = struct{}{}
	}
	d.unindexed = d.unindexed[:0]
	_, found := d.locations[at]
	return found
}

func (c *checker) section(s *ast.Section) {
	c.hasSections = true
	c.requireModuleScope(s, "`.section`")
	c.requireDirective(s.Name, ".section")
	if s.Name == nil || !strings.HasPrefix(s.Name.Name, ".") {
		c.errorf(code.DebugInfo, s.Name, "the name of a section must start with a dot")
	}
	if s.Body == nil {
		return
	}
	for _, stmt := range s.Body.Stmts {
		switch stmt := resolve.Unwrap(stmt).(type) {
		case nil:
		case *ast.Data:
			c.data(stmt)
		case *ast.DataRows:
			if c.dataType(stmt, stmt.Type) {
				c.dataValues(stmt, stmt.Type, stmt.Values...)
			}
		case *ast.Label:
			c.require(stmt, "a label in a section", feature.SectionLabel)
		case *ast.Bad, *ast.UnknownDirective:
			c.statement(stmt)
		default:
			c.errorf(code.Misplaced, stmt, "a section holds only data and labels")
		}
	}
}

func (c *checker) dataType(row ast.Stmt, t isa.Type) bool {
	ok := t == isa.B8 || t == isa.B16 || t == isa.B32 || t == isa.B64
	if !ok {
		c.errorf(code.DebugInfo, row, "the data of a section is `.b8`, `.b16`, `.b32` or `.b64`")
	}
	return ok
}

func (c *checker) data(row *ast.Data) {
	if !c.dataType(row, row.Type) {
		return
	}
	for _, e := range row.Values {
		if literal, _ := e.(*ast.IntLit); literal != nil && len(literal.Text) <= 2 || syntax.IsAbsent(e) {
			continue // two digits fit any type
		}
		switch e := e.(type) {
		case *ast.IntRun:
			c.dataValues(e, row.Type, e.Values...)
		case *ast.Ident:
			c.dataLabel(row, e)
		case *ast.Offset:
			c.require(e, "a label with an offset", feature.LabelOffset)
			c.dataLabel(row, e.Base)
		case *ast.Binary:
			c.require(e, "a difference of labels", feature.LabelDifference)
			c.dataLabel(row, e.X, e.Y)
		default:
			if value, ok := c.constant(e); ok && value.Kind == ast.Signed {
				c.dataValues(e, row.Type, value.Int64())
			} else if ok {
				c.dataValues(e, row.Type, int64(min(value.Bits, math.MaxInt64)))
			}
		}
	}
}

// dataValues checks that integers fit the type of their row.
func (c *checker) dataValues(at ast.Node, t isa.Type, values ...int64) {
	least, most := int64(math.MinInt64), int64(math.MaxInt64)
	switch t {
	case isa.B8:
		least, most = math.MinInt8, math.MaxUint8
	case isa.B16:
		least, most = math.MinInt16, math.MaxUint16
	case isa.B32:
		least = math.MinInt32 // there is no upper limit, because ptxas truncates a larger value
	}
	var lowest, highest int64
	for _, n := range values {
		lowest, highest = min(lowest, n), max(highest, n)
	}
	switch {
	case lowest < least:
		c.errorf(code.DebugInfo, at, "%d does not fit in %s", lowest, phrase.Code(t))
	case highest > most:
		c.errorf(code.DebugInfo, at, "%d does not fit in %s", highest, phrase.Code(t))
	case lowest < 0:
		c.require(at, "a negative number in a section", feature.NegativeData)
	}
}

// dataLabel checks the labels of a row. They need not be declared: ptxas leaves that to the linker.
func (c *checker) dataLabel(row *ast.Data, labels ...ast.Expr) {
	if row.Type != isa.B32 && row.Type != isa.B64 || len(row.Values) > 1 {
		c.errorf(code.DebugInfo, row, "a label needs a `.b32` or `.b64` row of its own")
	}
	for _, e := range labels {
		if name, _ := e.(*ast.Ident); name != nil && strings.LastIndexByte(name.Name, '.') > 0 {
			c.errorf(code.DebugInfo, name, "ptxas does not take a dot inside a name")
		}
	}
}

func (c *checker) dwarf(d *ast.Dwarf) {
	// A module has thousands of these lines or none, so only the first is checked against the version.
	if !c.hasSections {
		c.requireDirective(d, "@@DWARF")
	}
	c.hasSections = true
	c.requireModuleScope(d, "`@@DWARF`")
}

func (c *checker) sourceSection(s *ast.SourceSection) {
	c.requireModuleScope(s, "`.nv_intermediate_source_section`")
	c.requireDirective(s, ".nv_intermediate_source_section")
	if s.Body == nil {
		return
	}
	for _, stmt := range s.Body.Stmts {
		if block, _ := stmt.(*ast.CodeBlock); block == nil {
			c.errorf(code.Misplaced, stmt, "only a `.code_block` can stand here")
		} else if c.files[block.File] == nil {
			c.errorf(code.DebugInfo, block, "no earlier `.file` has the index %d", block.File)
		}
	}
}

// finishDebugInfo applies the rules that need the whole module, since .file directives and sections may come last.
func (c *checker) finishDebugInfo() {
	if c.incomplete {
		return
	}
	if c.firstLoc != nil && len(c.files) == 0 {
		c.warnf(code.DebugInfo, c.firstLoc.stmt, "the module has `.loc` but no `.file`, so its line information is lost").
			inFunction(c.firstLoc.function)
	}
	if c.debug != nil && !c.hasSections {
		c.errorf(code.DebugInfo, c.debug, "`debug` needs a `.section` of debug information, and this module has none")
	}
	for _, name := range slices.Sorted(maps.Keys(c.functionNames)) {
		if use := c.functionNames[name]; c.SectionLabels[name] == nil {
			c.errorf(code.DebugInfo, &use.ident, "%s is not a label in `.debug_str`", phrase.Code(name)).inFunction(use.in)
		}
	}
}
