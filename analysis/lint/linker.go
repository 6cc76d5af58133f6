package lint

import (
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/diag"
)

// Linker gathers what the modules of one program define and need, for the rule "extern", which runs only with one.
// The zero Linker is ready, and modules may be linted with it side by side.
type Linker struct {
	mutex   sync.Mutex
	defined map[string]bool
	needs   map[string]diag.List // by the name of a symbol that is not defined so far
}

// Link adds the module to a [Linker].
func Link(linker *Linker) Option { return func(l *linter) { l.linker = linker } }

// Warnings returns a warning for each symbol that a kernel of a module needs and that none of them defines.
// They are in the order of the modules' names, and then in source order.
func (k *Linker) Warnings() (list diag.List) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for _, warnings := range k.needs {
		list = append(list, warnings...)
	}
	list.Sort()
	slices.SortStableFunc(list, func(a, b *diag.Diagnostic) int { return strings.Compare(a.Position().File, b.Position().File) })
	return list
}

// add drops a warning as soon as its symbol is defined, since it holds the text of its module.
func (k *Linker) add(exports []string, needs map[string]*diag.Diagnostic) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.defined == nil {
		k.defined, k.needs = map[string]bool{}, map[string]diag.List{}
	}
	for _, name := range exports {
		k.defined[name] = true
		delete(k.needs, name)
	}
	for name, warning := range needs {
		if !k.defined[name] {
			k.needs[name] = append(k.needs[name], warning)
		}
	}
}
