package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/isa"
)

// gateSweep returns statements by platform, which together test where each requirement of each form starts to hold.
// Each statement is tried on every target with the newest version. On one target it is also tried with the first
// version that the grammar allows there, and with the version before that.
func (g generator) gateSweep(platforms []platform) map[platform][]string {
	sweep := map[platform][]string{}
	for _, form := range g.forms {
		for _, s := range g.distinctStatements(form, platforms) {
			for _, on := range platforms {
				sweep[on] = append(sweep[on], s.text)
			}
			for _, on := range s.versionBoundary(platforms) {
				sweep[on] = append(sweep[on], s.text)
			}
		}
	}
	return sweep
}

// sample is a statement that check takes on some platform.
type sample struct {
	text    string
	variant *isa.Variant
}

// distinctStatements returns valid statements of the form, chosen at random. Each has a modifier, or a set of
// requirements, that none before it has.
func (g generator) distinctStatements(form isa.Form, platforms []platform) (samples []sample) {
	const tries = 300
	seen := map[string]bool{}
	for range tries {
		s, variant := g.statement(form)
		if variant == nil || variant.Form != form || variant.Conflicts != nil {
			continue
		}
		keys := append(slices.Clip(s.words), fmt.Sprint(gatesOf(variant)))
		isNew := slices.ContainsFunc(keys, func(key string) bool { return !seen[key] })
		first := slices.IndexFunc(platforms, func(on platform) bool { return on.meets(variant) })
		if !isNew || first < 0 || verdict(platforms[first], s.String()) != nil {
			continue
		}
		samples = append(samples, sample{s.String(), variant})
		for _, key := range keys {
			seen[key] = true
		}
	}
	return samples
}

// gatesOf returns the requirements of a variant without the modifiers that cause them.
func gatesOf(variant *isa.Variant) []isa.Requirement {
	gates := slices.Clone(variant.Requirements)
	for i := range gates {
		gates[i].Cause = ""
	}
	return gates
}

// versionBoundary returns the oldest platform that allows s. It also returns the same target with the previous version,
// if that version has the target.
func (s sample) versionBoundary(platforms []platform) []platform {
	since := maps.Collect(isa.Targets())
	var before isa.Version
	for version := range isa.Versions() {
		if version < oldestRelocatable || version > platforms[0].version {
			continue
		}
		for _, known := range platforms {
			on := platform{version, known.target}
			switch {
			case version < since[on.target] || !on.meets(s.variant):
			case before < since[on.target]:
				return []platform{on}
			default:
				return []platform{on, {before, on.target}}
			}
		}
		before = version
	}
	return nil
}
