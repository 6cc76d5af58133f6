package isa

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Version is a PTX ISA version times ten: 92 is 9.2.
type Version uint16

// String returns v as ".version" spells it.
func (v Version) String() string { return fmt.Sprintf("%d.%d", v/10, v%10) }

// GoString returns v as a number, with its spelling in a comment.
func (v Version) GoString() string { return fmt.Sprintf("%d /* %s */", uint16(v), v) }

// Versions yields the versions that the grammar knows, oldest first.
func Versions() iter.Seq[Version] {
	return func(yield func(Version) bool) {
		for _, known := range versions {
			if !yield(Version(known.Number)) {
				return
			}
		}
	}
}

// Newest returns the newest version that the grammar knows.
func Newest() Version { return Version(versions[len(versions)-1].Number) }

// CUDA returns the release of the CUDA toolkit that brought v, such as "13.2". A driver loads a module of that version
// only if the driver is for this release or a later one. The result is "" if the grammar knows of no such release.
func (v Version) CUDA() string { return v.data().CUDA }

// Driver returns the first branch of NVIDIA's driver that takes v, such as 595, or 0 if the grammar does not know it.
func (v Version) Driver() int { return v.data().Driver }

func (v Version) data() spec.Version {
	if i := slices.IndexFunc(versions[:], func(known spec.Version) bool { return known.Number == int(v) }); i >= 0 {
		return versions[i]
	}
	return spec.Version{}
}

// Target is an architecture, such as sm_90a.
type Target struct {
	Number uint16
	Suffix byte // 'a' for this architecture alone, 'f' for its family, or 0
}

// ParseTarget reads a name such as "sm_90a" or "compute_75", whether or not the grammar knows that target.
func ParseTarget(name string) (t Target, ok bool) {
	digits, ok := strings.CutPrefix(name, "sm_")
	if !ok {
		digits, ok = strings.CutPrefix(name, "compute_")
	}
	if strings.HasSuffix(digits, "a") || strings.HasSuffix(digits, "f") {
		digits, t.Suffix = digits[:len(digits)-1], digits[len(digits)-1]
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	if !ok || err != nil {
		return Target{}, false
	}
	t.Number = uint16(number)
	return t, true
}

// Targets yields the targets that the grammar knows, oldest first, each with the first version that has it.
func Targets() iter.Seq2[Target, Version] {
	return func(yield func(Target, Version) bool) {
		for _, known := range targets {
			if t, _ := ParseTarget(known.Name); !yield(t, Version(known.Version)) {
				return
			}
		}
	}
}

// String returns t as ".target" spells it.
func (t Target) String() string {
	name := "sm_" + strconv.Itoa(int(t.Number))
	if t.Suffix != 0 {
		name += string(rune(t.Suffix))
	}
	return name
}

// Includes reports whether t has all the features of other.
func (t Target) Includes(other Target) bool {
	switch other.Suffix {
	case 'a':
		return t.renamed() == other.renamed()
	case 'f':
		t, other = t.renamed(), other.renamed()
		return t.Suffix != 0 && t.Number/10 == other.Number/10 && t.Number >= other.Number
	}
	return t.Number >= other.Number
}

// Requirement limits a form, a modifier or a special register to some versions and targets.
type Requirement struct {
	Cause   string   // what it applies to, such as "`.sat` with `.f16`"; empty if it always applies
	Version Version  // the first version, or 0
	Targets []Target // the module's target must include one of them, if there are any
	Removed bool     // inverts the test: the feature is gone where version and target are both met

	// Successor is what took the place of something that was removed: a modifier to add, or an instruction.
	Successor string
}

// Allows reports whether a module with that version and target meets r.
func (r Requirement) Allows(v Version, t Target) bool {
	met := v >= r.Version && (len(r.Targets) == 0 || slices.ContainsFunc(r.Targets, t.Includes))
	return met != r.Removed
}

func requirement(gate *spec.Gate, cause string) Requirement {
	r := Requirement{Cause: cause, Version: Version(gate.Version), Removed: gate.Removed, Successor: gate.Successor}
	for _, name := range gate.Targets {
		t, _ := ParseTarget(name)
		r.Targets = append(r.Targets, t)
	}
	return r
}
