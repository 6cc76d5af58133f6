package reference

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// needs summarises a list of requirements. It returns the highest version, then the targets, and then any removals.
func needs(all []isa.Requirement) (texts []string) {
	var version isa.Version
	var removals []string
	for i, r := range all {
		switch {
		case r.Removed:
			removals = append(removals, removal(r))
		case r.Targets != nil && !slices.ContainsFunc(slices.Concat(all[:i], all[i+1:]), func(o isa.Requirement) bool { return narrows(o, r) }):
			texts = append(texts, phrase.Or(names(r.Targets)))
		}
		if !r.Removed {
			version = max(version, r.Version)
		}
	}
	if version > 0 {
		texts = slices.Insert(texts, 0, "PTX "+version.String()+release(version))
	}
	texts = append(slices.Compact(texts), removals...)
	if texts == nil {
		return []string{"all versions and targets"}
	}
	return texts
}

// narrows reports whether a allows a strict subset of the targets that b allows, which makes b redundant.
// That happens when a form has a stricter requirement than its group.
func narrows(a, b isa.Requirement) bool {
	within := func(a, b isa.Requirement) bool {
		return !slices.ContainsFunc(a.Targets, func(t isa.Target) bool { return !b.Allows(b.Version, t) })
	}
	return !a.Removed && a.Targets != nil && within(a, b) && !within(b, a)
}

func removal(r isa.Requirement) string {
	var parts []string
	if r.Version != 0 {
		parts = append(parts, "PTX "+r.Version.String())
	}
	if r.Targets != nil {
		parts = append(parts, phrase.Or(names(r.Targets)))
	}
	text := "removed from " + strings.Join(parts, " on ")
	if r.Successor != "" {
		text += " for " + r.Successor
	}
	return text
}

// release returns " (CUDA 12.0)" for PTX 8.0, or "" for a version that no toolkit brought.
func release(v isa.Version) string {
	if v.CUDA() == "" {
		return ""
	}
	return " (CUDA " + v.CUDA() + ")"
}
