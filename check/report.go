package check

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// reporter collects the errors of one module.
type reporter struct {
	module *ast.Module
	errors diag.List
	limit  int      // 0 is none
	full   bool     // there was an error beyond the limit
	at     ast.Stmt // is blamed where a part of it is missing
	faults int      // counts the errors, and the repeats that are left out

	missing    map[missingName]bool
	searched   int  // of the searchBudget
	incomplete bool // some text was not parsed, and may have declared any name
}

type missingName struct {
	function *ast.Function
	name     string
}

// report is an error that can be given notes. The zero report is no error, and ignores them.
type report struct{ *diag.Diagnostic }

// result returns the errors in order, or nil.
func (r *reporter) result() error {
	err := r.errors.Err()
	if r.full {
		report{r.errors[len(r.errors)-1]}.note(nil, "%s", phrase.MoreErrors(r.limit))
	}
	return err
}

func (r *reporter) errorf(at ast.Node, format string, args ...any) report {
	d := &diag.Diagnostic{Severity: diag.Error, Source: r.module.Source, Message: fmt.Sprintf(format, args...)}
	if absent.Is(at) {
		at = r.at
	}
	if !absent.Is(at) {
		d.Span = ast.SpanOf(at)
	}
	r.faults++
	if r.full = r.limit > 0 && len(r.errors) >= r.limit; !r.full {
		r.errors = append(r.errors, d)
	}
	return report{d}
}

// note adds a remark about a place, or about none if at is nil.
func (r report) note(at ast.Node, format string, args ...any) report {
	if r.Diagnostic == nil {
		return r
	}
	note := diag.Note{Message: fmt.Sprintf(format, args...)}
	if !absent.Is(at) {
		note.Span = ast.SpanOf(at)
	}
	r.Notes = append(r.Notes, note)
	return r
}

func (r report) declaredAt(sym *Symbol) report {
	if sym == nil || sym.Ident == nil {
		return r
	}
	return r.note(sym.Ident, "%s is declared here", phrase.Code(sym.spelling()))
}

func (r report) suggest(word string, among iter.Seq[string]) report {
	if closest, ok := phrase.Closest(word, among); ok {
		r.note(nil, "did you mean %s?", phrase.Code(closest))
	}
	return r
}

// spelling returns the name as it was declared.
func (s *Symbol) spelling() string {
	if s.isFamily() && s.Family == nil {
		return s.Name + "<" + strconv.FormatUint(s.Variable.Count.Uint64(), 10) + ">"
	}
	return s.Name
}

// describe returns a noun for s with its article: "a .shared variable".
func (s *Symbol) describe() string {
	switch {
	case s.isKernel():
		return "a kernel"
	case s.storage&opaque != 0:
		return "a " + string(s.Type)
	case s.Kind == KindVariable:
		return "a " + string(s.Space) + " variable"
	}
	return "a " + s.Kind.String()
}

// nature completes "it is …": the type of a register, and the kind of anything else.
func (s *Symbol) nature() string {
	if s.Kind == KindRegister {
		return vectorType(s.Vector, s.Type)
	}
	return s.describe()
}

func vectorType(length int, t isa.Type) string {
	if length > 0 {
		return fmt.Sprintf(".v%d %s", length, t)
	}
	return string(t)
}

// resolve returns what name stands for. If that is nothing, it reports so and returns nil.
func (c *checker) resolve(name *ast.Ident) *Symbol {
	if name == nil {
		c.errorf(nil, "a name is missing")
		return nil
	}
	sym := c.lookup(name.Name)
	if sym == nil {
		c.undeclared(name, name.Name)
	} else if sym.Kind == KindSpecial {
		c.specialRegister(name, sym)
	}
	return sym
}

// The search for the cause of an undeclared name takes time in proportion to the module, so all such searches
// share a budget, counted in nodes. A name that is tried as a suggestion costs as much as several.
const (
	searchBudget   = 2_000_000
	suggestionCost = 20
)

// undeclared reports each name once in a function.
func (c *checker) undeclared(at ast.Node, name string) {
	key := missingName{c.function, name}
	if c.missing[key] || c.incomplete || c.newer && strings.HasPrefix(name, "%") {
		c.faults++
		return
	}
	if c.missing == nil {
		c.missing = map[missingName]bool{}
	}
	c.missing[key] = true
	r := c.errorf(at, "%s is not declared", phrase.Code(name))
	prefix, _, numbered := splitNumber(name)
	if family := c.family(prefix); numbered && family != nil && family.count > 0 {
		r.note(family.Variable, "%s ends at %s", phrase.Code(family.spelling()),
			phrase.Code(prefix+strconv.FormatUint(family.count-1, 10)))
	} else if c.searched < searchBudget && !c.explainScope(r, name) {
		if c.searched += suggestionCost * (len(c.names) + len(c.stems) + len(c.specials)); c.searched < searchBudget {
			r.suggest(name, c.visibleNames(name))
		}
	}
}

// explainScope points at a declaration of name that comes too late or lies in another block.
func (c *checker) explainScope(r report, name string) bool {
	var found *ast.Ident
	find := func(n ast.Node) bool {
		if c.searched++; absent.Is(n) || found != nil {
			return false
		}
		if ident := declaredName(n); ident != nil && ident.Name == name {
			found = ident
		}
		fn, isFunction := n.(*ast.Function)
		_, isInstruction := n.(*ast.Instruction)
		return !isInstruction && (!isFunction || fn == c.function)
	}
	switch ast.Inspect(c.module, find); {
	case found == nil:
		return false
	case found.From > r.Span.From:
		r.note(found, "it is declared here, too late or in another block")
	default:
		r.note(found, "it is declared here, in a block that has ended")
	}
	return true
}

func declaredName(n ast.Node) *ast.Ident {
	switch n := n.(type) {
	case *ast.Variable:
		if n.Count == nil {
			return n.Name
		}
	case *ast.Function:
		return n.Name
	case *ast.Label:
		return n.Name
	case *ast.BranchTargets:
		return n.Label
	case *ast.CallTargets:
		return n.Label
	case *ast.CallPrototype:
		return n.Label
	}
	return nil
}

// visibleNames yields what could have been meant by name: of a family, the member with its number.
func (c *checker) visibleNames(name string) iter.Seq[string] {
	names := slices.AppendSeq(slices.Collect(maps.Keys(c.names)), maps.Keys(c.specials))
	if prefix, number, ok := splitNumber(name); ok {
		for _, stem := range c.stems {
			if covering(stem.family, number) != nil {
				names = append(names, stem.text+name[len(prefix):])
			}
		}
	}
	slices.Sort(names)
	return slices.Values(names)
}

// modifierSpan returns where in has mod, or else its whole mnemonic.
func (r *reporter) modifierSpan(in *ast.Instruction, mod isa.Modifier) ast.Span {
	span := in.Span
	if in.Guard != nil {
		span.From = in.Guard.To
	}
	if len(in.Operands) > 0 && !absent.Is(in.Operands[0]) {
		span.To = in.Operands[0].Pos()
	}
	source := r.module.Source
	if source == nil || span.From == 0 || span.From >= span.To || span.To.Offset() > len(source.Text) {
		return in.Span
	}
	text := source.Text[span.From.Offset():span.To.Offset()]
	start, end := len(text)-len(strings.TrimLeft(text, " \t\n")), len(strings.TrimRight(text, " \t\n;"))
	for i := start; mod != "" && i < end; i++ {
		if rest, ok := strings.CutPrefix(text[i:end], string(mod)); ok && (rest == "" || rest[0] <= '.') {
			start, end = i, i+len(mod)
		}
	}
	return ast.Span{From: span.From + ast.Pos(start), To: span.From + ast.Pos(max(start, end))}
}
