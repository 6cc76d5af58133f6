package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

const externCode = "extern"

// isProvided reports whether a symbol comes with CUDA itself: from the driver, from ptxas or from the device runtime.
func isProvided(name string) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return program.IsSystemCall(name) || slices.ContainsFunc([]string{"cuda", "__cuda", "cnp", "__nv_aligned_device_malloc"}, hasPrefix)
}

// symbols is the reference graph of a module's functions and variables. It keeps no function body alive.
type symbols struct {
	linker  *Linker
	exports []string
	entries []string         // the names of the kernels
	uses    map[string][]use // by the function or variable that has them
}

// use is the first mention of a function or a variable of module scope.
type use struct {
	symbol *check.Symbol
	span   ast.Span
	place  *lineinfo.Place
}

func (l *linter) noteSymbols(unit *check.Unit) {
	if l.linker == nil || !l.isOn(externCode) {
		return
	}
	var owner *check.Symbol
	var tracker lineinfo.Tracker
	var met map[*check.Symbol]bool
	isIgnored := slices.Contains(l.ignored[ast.SpanOf(unit.Stmt)], externCode)
	for i := range unit.Statements {
		s := &unit.Statements[i]
		if loc, ok := s.Stmt.(*ast.Loc); ok {
			tracker.Read(loc)
		}
		for _, ref := range s.Refs {
			sym := ref.Symbol
			if sym == nil || sym.Owner != nil || sym.Kind != check.KindFunction && sym.Kind != check.KindVariable {
				continue
			}
			if i == 0 && (ref.Declares || owner == nil) { // an .alias is the owner of what it stands for
				owner, met = sym, map[*check.Symbol]bool{}
				l.noteDefinition(sym, s.Stmt)
			} else if !met[sym] && !ref.Declares && !isIgnored && !ignores(s.Stmt, externCode) {
				met[sym], l.uses[owner.Name] = true, append(l.uses[owner.Name], use{sym, ast.SpanOf(ref.Name), tracker.Place()})
			}
		}
	}
}

func (l *linter) noteDefinition(sym *check.Symbol, stmt ast.Stmt) {
	linkage := linkageOf(sym.Stmt)
	if fn, ok := stmt.(*ast.Function); ok && fn.Body == nil {
		return
	}
	if sym.IsKernel() && l.isWanted(sym.Name) {
		l.entries = append(l.entries, sym.Name)
	}
	if linkage != "" && linkage != ast.Extern || sym.IsKernel() {
		l.exports = append(l.exports, strings.Clone(sym.Name))
	}
}

func linkageOf(stmt ast.Stmt) ast.Linkage {
	switch stmt := stmt.(type) {
	case *ast.Function:
		return stmt.Linkage
	case *ast.Declaration:
		return stmt.Linkage
	}
	return ""
}

// finishSymbols gives the linker what the module defines, and what its kernels reach that it does not.
func (l *linter) finishSymbols() {
	if l.linker == nil {
		return
	}
	needs := map[string]*diag.Diagnostic{}
	met := map[*check.Symbol]bool{}
	for _, kernel := range l.entries {
		for pending := slices.Clone(l.uses[kernel]); len(pending) > 0; pending = pending[1:] {
			u := pending[0]
			if met[u.symbol] {
				continue
			}
			met[u.symbol], pending = true, append(pending, l.uses[u.symbol.Name]...)
			if isLeftToLinker(u.symbol) {
				needs[u.symbol.Name] = l.missing(kernel, u)
			}
		}
	}
	l.linker.add(l.exports, needs)
}

func isLeftToLinker(sym *check.Symbol) bool {
	isDynamic := sym.Kind == check.KindVariable && sym.Space.Base() == isa.Shared
	return linkageOf(sym.Stmt) == ast.Extern && !isDynamic && !isProvided(sym.Name) && !ignores(sym.Stmt, externCode)
}

func (l *linter) missing(kernel string, u use) *diag.Diagnostic {
	f := &finding{place: u.place, Diagnostic: diag.Diagnostic{
		Severity: diag.Warning, Code: externCode, Source: l.source, Span: u.span,
		Message: fmt.Sprintf("kernel %s needs %s, which no input defines, so the module fails to load unless it is linked with one that does",
			phrase.Code(analysis.ShortName(kernel)), nameOf(u.symbol)),
	}}
	f.noteDeclaration(u.symbol)
	if strings.HasPrefix(u.symbol.Name, "__nv_") {
		f.hint("names like this one are those of libdevice, which has to be linked in before PTX is made")
	}
	return l.finish(f)
}
