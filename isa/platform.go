package isa

import "slices"

// Platform is a PTX version and a target. A field that is zero stands for any version, or any target.
type Platform struct {
	Version Version
	Target  Target
}

// Meets reports whether p satisfies r. Where a field of p is zero, it is enough that some value of that field would.
func (p Platform) Meets(r Requirement) bool {
	anyVersion, anyTarget := p.Version == 0, p.Target == Target{}
	if r.Removed && (anyVersion && r.Version > 0 || anyTarget && r.Targets != nil) {
		return true // an older version or target still has it
	}
	if anyVersion {
		p.Version = Newest()
	}
	if anyTarget {
		r.Targets = nil
	}
	return r.Allows(p.Version, p.Target)
}

// MeetsAll reports whether p meets each of the requirements.
func (p Platform) MeetsAll(requirements []Requirement) bool {
	return !slices.ContainsFunc(requirements, func(r Requirement) bool { return !p.Meets(r) })
}
