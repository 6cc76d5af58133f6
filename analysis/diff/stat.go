package diff

import (
	"github.com/ptxpeg/ptxpeg/analysis"
)

// Stat summarises a change in numbers.
type Stat struct {
	Subject

	// Before and After are its resources in the old and the new module. They are nil if that module does not define it,
	// and for the header.
	Before *Resources `json:"before,omitempty"`
	After  *Resources `json:"after,omitempty"`
}

// Resources describes the size of a kernel, a function or a variable. [analysis.Kernel] explains the figures.
type Resources struct {
	Instructions  analysis.Mix `json:"instructions,omitzero"` // of a kernel, with those of its callees
	PeakRegisters int          `json:"peakRegisters"`
	SharedBytes   int64        `json:"sharedBytes"`
	StackBytes    int64        `json:"stackBytes"`
	ParamBytes    int64        `json:"paramBytes"`
	Size          int64        `json:"size"` // of a variable
}

// Stats returns a row for each change, and for each kernel that reaches a changed function or variable.
func (c *Comparison) Stats() (stats []Stat) {
	type key struct {
		kind     Kind
		old, new string
	}
	changes := map[key]Subject{}
	var changed []string
	for change := range c.Changes() {
		changes[key{change.Kind, change.Old, change.New}] = change.Subject
		changed = append(changed, change.New)
	}
	if _, order := c.orders(); order != nil {
		for _, p := range order.parts {
			changed = append(changed, p.symbol)
		}
	}
	if len(changes) == 0 {
		return nil
	}

	affected := c.new.links().Users(changed...)
	before, after := c.old.resources(), c.new.resources()
	for old, new := range c.partners() {
		s := subjectOf(old, new)
		if own, ok := changes[key{s.Kind, s.Old, s.New}]; ok {
			s = own
		} else if s.Kind != Kernel || !affected[s.New] {
			continue
		}
		stats = append(stats, Stat{s, before[s.Old], after[s.New]})
	}
	return stats
}

func (m *module) resources() map[string]*Resources {
	info, _ := analysis.InfoOf(m.stream(), analysis.InfoOptions{}) // this can fail only if the options have a name
	all := map[string]*Resources{}
	for _, k := range info.Kernels {
		all[k.Name] = &Resources{
			Instructions: k.WithCallees, PeakRegisters: k.PeakRegisters,
			SharedBytes: k.SharedBytes, StackBytes: k.StackBytes, ParamBytes: k.ParamBytes,
		}
	}
	for _, f := range info.Functions {
		all[f.Name] = &Resources{Instructions: f.Instructions, PeakRegisters: f.PeakRegisters, StackBytes: f.StackBytes}
	}
	for _, v := range info.Variables {
		all[v.Name] = &Resources{Size: v.Size}
	}
	return all
}
