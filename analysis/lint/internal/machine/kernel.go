package machine

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Kernel is a kernel linked with the functions that it calls, and with an address for each variable.
type Kernel struct {
	Bounds analysis.Launch

	entry      *function
	functions  []*function // in the order of their sites
	bySymbol   map[*check.Symbol]*function
	sites      int
	sendsTiles bool

	addresses  map[*program.Variable]uint64
	regions    []region // for variables outside shared and local memory; the first is not used
	sharedVars []sharedVariable
}

// function is a function of one kernel.
type function struct {
	*program.Function
	firstSite Site
}

// Site numbers the instructions of a kernel and of its functions, from 1.
type Site int32

// Link makes a kernel. Lookup returns nil for a function that the module does not define.
func Link(entry *program.Function, lookup func(*check.Symbol) *program.Function, layout analysis.Layout) *Kernel {
	k := &Kernel{
		Bounds: analysis.LaunchOf(entry.Header), sites: 1, regions: make([]region, 1),
		bySymbol: map[*check.Symbol]*function{}, addresses: map[*program.Variable]uint64{},
	}
	k.entry = k.add(entry)
	var shared []*program.Variable
	for i := 0; i < len(k.functions); i++ {
		for _, sym := range k.functions[i].Callees {
			if callee := lookup(sym); callee != nil && k.bySymbol[sym] == nil {
				k.bySymbol[sym] = k.add(callee)
			}
		}
		for _, v := range k.functions[i].Variables {
			if _, isPlaced := k.addresses[v]; isPlaced || v.Space == isa.Local {
				continue
			}
			if k.addresses[v] = regionBase(len(k.regions)); v.Space == isa.Shared {
				shared = append(shared, v)
			} else {
				k.regions = append(k.regions, region{v, k.addresses[v], slices.IndexFunc(entry.Params, func(p program.Place) bool { return p.Variable == v })})
			}
		}
	}
	for _, in := range k.Instrs {
		k.sendsTiles = k.sendsTiles || sendsTile(in)
	}
	k.placeShared(shared, layout)
	return k
}

func (k *Kernel) add(fn *program.Function) *function {
	f := &function{fn, Site(k.sites)}
	k.functions, k.sites = append(k.functions, f), k.sites+len(fn.Code)
	return f
}

// Instr returns the instruction at a site, and its function.
func (k *Kernel) Instr(site Site) (*program.Instr, *program.Function) {
	i, _ := slices.BinarySearchFunc(k.functions, site+1, func(f *function, after Site) int { return cmp.Compare(f.firstSite, after) })
	f := k.functions[i-1]
	return &f.Code[site-f.firstSite], f.Function
}

func (k *Kernel) instr(site Site) *program.Instr {
	in, _ := k.Instr(site)
	return in
}

// Instrs yields all the instructions.
func (k *Kernel) Instrs(yield func(Site, *program.Instr) bool) {
	for _, f := range k.functions {
		for pc := range f.Code {
			if !yield(f.firstSite+Site(pc), &f.Code[pc]) {
				return
			}
		}
	}
}

// Functions yields the kernel's own function first, and then those that it may call.
func (k *Kernel) Functions(yield func(*program.Function) bool) {
	for _, f := range k.functions {
		if !yield(f.Function) {
			return
		}
	}
}

// Entry returns the kernel's own function.
func (k *Kernel) Entry() *program.Function { return k.entry.Function }
