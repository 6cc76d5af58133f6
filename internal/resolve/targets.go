package resolve

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
)

// targets holds the symbols that a table of branch or call targets lists. It is kept in parts, so that tables can share
// the labels of an "L<N>".
type targets struct {
	parts     [][]*Symbol
	distinct  []*Symbol // see [DistinctTargets]
	irregular bool      // see [IsIrregularTable]
}

// Targets returns, in order, the labels of a .branchtargets with "L<3>" spelt out, the functions of a .calltargets,
// or the functions in the initialiser of a variable. Undeclared names are left out. Tables may share the list,
// so do not change it.
func (s *Symbol) Targets() []*Symbol {
	switch {
	case s.targets == nil:
		return nil
	case len(s.targets.parts) == 1:
		return s.targets.parts[0]
	}
	return slices.Concat(s.targets.parts...)
}

func (t *targets) sameAs(other *targets) bool {
	if t == nil || other == nil {
		return t == other
	}
	return slices.EqualFunc(t.parts, other.parts, func(a, b []*Symbol) bool {
		// A part of several labels comes from an "L<N>". Comparing only its last label keeps this from being quadratic.
		if len(a) > 1 && len(a) == len(b) && a[0].Kind == KindLabel {
			a, b = a[len(a)-1:], b[len(b)-1:]
		}
		return slices.EqualFunc(a, b, func(x, y *Symbol) bool { return x.Ident == y.Ident })
	})
}

// functionsIn returns the functions that n names, or nil if there are none.
func (t *table) functionsIn(n ast.Node) *targets {
	var functions []*Symbol
	astutil.EachName(n, func(name *ast.Ident) {
		if sym := t.Lookup(name.Name); sym != nil && sym.Kind == KindFunction {
			functions = append(functions, sym)
		}
	})
	if functions == nil {
		return nil
	}
	return &targets{parts: [][]*Symbol{functions}}
}

// labelsIn returns the declared targets of a .branchtargets.
func (t *table) labelsIn(list *ast.BranchTargets) *targets {
	var found targets
	for _, target := range list.Targets {
		if name, _ := target.(*ast.Ident); name != nil {
			if sym := t.Lookup(name.Name); sym != nil {
				found.parts = append(found.parts, []*Symbol{sym})
			}
		} else if family, _ := target.(*ast.Family); family != nil && family.Name != nil {
			found.parts = append(found.parts, t.LabelRun(family))
		}
	}
	return &found
}

// labelRuns caches the runs of labels L0, L1, … in a function. The few bytes of "L<N>" can stand for all its labels, so
// expanding them again for each table would take quadratic time.
type labelRuns struct {
	byStem map[string]labelRun
	wasted int // the labels that were expanded and then forgotten, less one for each symbol that was bound or unbound
}

type labelRun struct {
	prefix string // the stem, and any digits that the name of the family ends in
	labels []*Symbol
}

// MaxWastedLabels bounds the labels that are expanded again because inner blocks keep hiding those of a cached run.
const MaxWastedLabels = 1 << 22

// changed forgets the run that sym may belong to, because sym is entering or leaving the scope.
func (r *labelRuns) changed(sym *Symbol) {
	r.wasted--
	if len(r.byStem) > 0 {
		stem, _, _ := SplitNumber(sym.Name)
		r.forget(stem)
	}
}

func (r *labelRuns) forget(stem string) {
	r.wasted += len(r.byStem[stem].labels)
	delete(r.byStem, stem)
}

func (r *labelRuns) exhausted() bool { return r.wasted > MaxWastedLabels }

// LabelRun returns the members of "L<N>" up to the first that is not a label.
func (t *table) LabelRun(f *ast.Family) []*Symbol {
	prefix, count := f.Name.Name, f.Count.Uint64()
	stem, _, _ := SplitNumber(prefix)
	if t.runs.byStem[stem].prefix != prefix {
		t.runs.forget(stem)
	}
	labels := t.runs.byStem[stem].labels
	for uint64(len(labels)) < count && !t.runs.exhausted() {
		next := t.Lookup(prefix + strconv.Itoa(len(labels)))
		if next == nil || next.Kind != KindLabel {
			break
		}
		labels = append(labels, next)
	}
	if t.runs.byStem == nil {
		t.runs.byStem = map[string]labelRun{}
	}
	t.runs.byStem[stem] = labelRun{prefix, labels}
	n := min(uint64(len(labels)), count)
	return labels[:n:n]
}

// isFlatTable reports whether an initialiser is a list of addresses only, as a table of call targets must be.
func isFlatTable(init ast.Expr) bool {
	list, _ := init.(*ast.InitList)
	return list != nil && !slices.ContainsFunc(list.Elems, func(e ast.Expr) bool {
		_, nested := e.(*ast.InitList)
		_, numbers := e.(*ast.IntRun)
		return nested || numbers || ast.ShapeOf(e) == isa.ShapeImm
	})
}

// TooManyLabelLookups reports whether [Walker.LabelRun] has given up, because it has passed [MaxWastedLabels].
func (t *table) TooManyLabelLookups() bool { return t.runs.exhausted() }
