package main

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// samplesPerForm is how many valid statements of each form have their operands varied.
const samplesPerForm = 2

// shapeSweep returns statements by platform. Each is a valid one with one operand written in another shape,
// and together they cover each shape in each operand of each form that the platforms have.
func (g generator) shapeSweep(platforms []platform) map[platform][]string {
	sweep := map[platform][]string{}
	for _, form := range g.forms {
		for range samplesPerForm {
			s, on, ok := g.validStatement(form, platforms)
			for i := 0; ok && i < len(s.operands); i++ {
				for _, other := range reshape(s.operands[i]) {
					varied := statement{s.words, slices.Clone(s.operands)}
					varied.operands[i] = other
					sweep[on] = append(sweep[on], varied.String())
				}
			}
		}
	}
	return sweep
}

// validStatement returns a statement of the form that check takes on some platform. It favours those with
// many operands.
func (g generator) validStatement(form isa.Form, platforms []platform) (best statement, on platform, ok bool) {
	const tries, enough = 400, 3
	for try, found := 0, 0; try < tries && found < enough; try++ {
		s, variant := g.statement(form)
		if variant == nil || variant.Form != form || variant.Conflicts != nil {
			continue
		}
		for _, p := range slices.Backward(platforms) {
			if !p.meets(variant) {
				continue
			}
			if verdict(p, s.String()) == nil {
				found++
				if !ok || len(s.operands) > len(best.operands) {
					best, on, ok = s, p, true
				}
			}
			break
		}
	}
	return best, on, ok
}

// reshape returns the other ways to write an operand, or to write something else in its place.
func reshape(operand string) []string {
	others := []string{"_", "1", "{1}", "(1)"}
	if !strings.ContainsAny(operand[:1], "[{(|") {
		others = append(others, "{"+operand+"}", "{"+operand+", "+operand+"}")
	}
	// The name is the first in the operand, or else a register of the commonest type.
	name := "%r1"
	if start := strings.IndexByte(operand, '%'); start >= 0 {
		name = operand[start:]
		if end := strings.IndexAny(name, ",+.]})"); end >= 0 {
			name = name[:end]
		}
	}
	others = append(others,
		name, name+"+4", "!"+name, "-"+name, name+".b0", "{"+name+"}", "["+name+"]", "("+name+")", name+"|%p1", "gvar[0]")
	slices.Sort(others)
	return slices.DeleteFunc(slices.Compact(others), func(other string) bool { return other == operand })
}
