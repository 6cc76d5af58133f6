package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// lineInfo is what the .loc directives of the extracted functions refer to.
type lineInfo struct {
	files        map[uint32]bool
	labels       map[string]bool // the labels, in sections, of the names of inlined functions
	offsets      bool            // a name is given as a label plus an offset, so it may lie under another label
	intermediate bool            // there is a .loc_intermediate, which refers to source text embedded in the module
}

// trimDebug returns the collected statements without the debug data about what was dropped.
func (e *extractor) trimDebug(addressBits int) []ast.Stmt {
	lines, keepDwarf := e.lineInfo(), e.canKeepDwarf()
	var kept []ast.Stmt
	for _, stmt := range e.stmts {
		keep := true
		switch original := stmt.(type) {
		case *ast.File:
			// DWARF and embedded source refer to files too, and so does a .loc that was left as text.
			keep = keepDwarf || lines.intermediate || e.mentioned[symbolName{name: ".loc"}] || lines.files[original.Index]
		case *ast.SourceSection:
			keep = lines.intermediate
		case *ast.Dwarf:
			keep = keepDwarf
		case *ast.Section:
			if !keepDwarf {
				section := *original
				section.Body = &ast.Block{Stmts: lines.trim(original, addressBits)}
				stmt = &section
			}
		}
		if keep {
			kept = append(kept, stmt)
		}
	}
	return kept
}

func (e *extractor) lineInfo() lineInfo {
	lines := lineInfo{files: map[uint32]bool{}, labels: map[string]bool{}}
	for _, stmt := range e.stmts {
		fn, ok := stmt.(*ast.Function)
		if !ok {
			continue
		}
		for stmt := range lineinfo.Statements(fn) {
			if loc, ok := stmt.(*ast.Loc); ok {
				lines.add(loc)
			}
		}
	}
	return lines
}

func (lines *lineInfo) add(loc *ast.Loc) {
	lines.files[loc.File] = true
	lines.intermediate = lines.intermediate || loc.Intermediate
	if loc.Inlined == nil {
		return
	}
	lines.files[loc.Inlined.At.File] = true
	astutil.EachName(loc.Inlined.Function, func(name *ast.Ident) { lines.labels[name.Name] = true })
	if _, ok := loc.Inlined.Function.(*ast.Offset); ok {
		lines.offsets = true
	}
}

// canKeepDwarf reports whether the debug data describes some code or variables, and none that was dropped.
func (e *extractor) canKeepDwarf() bool {
	var described []*ast.Ident
	for _, stmt := range e.stmts {
		switch stmt.(type) {
		case *ast.Section, *ast.Dwarf:
			astutil.EachName(stmt, func(name *ast.Ident) { described = append(described, name) })
		}
	}
	if len(described) == 0 {
		return false
	}
	uses := e.indexed().Uses
	describesCode := false
	for _, name := range described {
		sym := uses[name]
		if sym == nil || sym.Kind == check.KindSectionLabel {
			continue
		}
		if sym.Owner != nil {
			sym = e.names.Defs[sym.Owner.Name]
		}
		if !e.keeps(sym) {
			return false
		}
		describesCode = true
	}
	return describesCode
}

// trim returns the rows that a section keeps when DWARF is dropped. They are the strings that .loc directives name.
func (lines *lineInfo) trim(section *ast.Section, addressBits int) (kept []ast.Stmt) {
	if section.Name == nil || section.Body == nil || len(section.Body.Stmts) == 0 {
		return nil
	}
	rows := section.Body.Stmts
	if unit := emptyUnit(section.Name.Name, addressBits); unit != nil {
		return unit
	}
	wanted := lines.labels[section.Name.Name]
	if lines.offsets && (wanted || slices.ContainsFunc(rows, lines.namesLabel)) {
		return rows
	}
	// A string runs from its labels to the next label. It is kept if any of its labels is wanted.
	afterLabel := true
	for _, row := range rows {
		_, isLabel := row.(*ast.Label)
		if isLabel {
			wanted = lines.namesLabel(row) || wanted && afterLabel
		}
		afterLabel = isLabel
		if wanted {
			kept = append(kept, row)
		}
	}
	return kept
}

func (lines *lineInfo) namesLabel(row ast.Stmt) bool {
	label, ok := row.(*ast.Label)
	return ok && label != nil && label.Name != nil && lines.labels[label.Name.Name]
}

// emptyUnit returns one section's rows of the smallest DWARF that both ptxas and cuobjdump accept, a compilation unit
// with only a line table. It returns nil for a section that the unit does not need.
func emptyUnit(section string, addressBits int) []ast.Stmt {
	const (
		dwarfVersion   = 2
		unitLength     = 12
		abbreviation   = 1    // the number of the unit's only abbreviation
		tagCompileUnit = 0x11 // DW_TAG_compile_unit
		noChildren     = 0    // DW_CHILDREN_no
		atStmtList     = 0x10 // DW_AT_stmt_list
		formData4      = 0x06 // DW_FORM_data4
	)
	row := func(t isa.Type, values ...int64) ast.Stmt {
		data := &ast.Data{Type: t}
		for _, value := range values {
			data.Values = append(data.Values, ast.Int(value))
		}
		return data
	}
	startOf := func(name string) ast.Stmt {
		return &ast.Data{Type: isa.B32, Values: []ast.Expr{&ast.Ident{Name: name}}}
	}
	switch section {
	case ".debug_abbrev":
		return []ast.Stmt{row(isa.B8, abbreviation, tagCompileUnit, noChildren, atStmtList, formData4, 0, 0, 0)}
	case ".debug_info":
		return []ast.Stmt{
			row(isa.B32, unitLength), row(isa.B8, dwarfVersion, 0), startOf(".debug_abbrev"),
			row(isa.B8, int64(addressBits/8), abbreviation), startOf(".debug_line"),
		}
	}
	return nil
}
