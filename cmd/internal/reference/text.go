// Package reference prints what the grammar knows of the instruction set.
package reference

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Find returns the instructions with those names, or all if there are none. A name may go on with modifiers,
// as "mul.wide" does, or be the start of several, as "tcgen05" is.
func Find(names []string) (found []isa.Op, err error) {
	all := slices.Collect(isa.Ops())
	if len(names) == 0 {
		return all, nil
	}
	for _, name := range names {
		matches := slices.DeleteFunc(slices.Clone(all), func(op isa.Op) bool { return !strings.HasPrefix(string(op), name+".") })
		if op := isa.Mnemonic(name).Op(); op.Forms() != nil && (op == isa.Op(name) || len(matches) == 0) {
			matches = []isa.Op{op}
		}
		if len(matches) == 0 {
			_, err := isa.Resolve(isa.Mnemonic(name), nil)
			return nil, err
		}
		found = append(found, matches...)
	}
	return found, nil
}

// List writes one line for each instruction.
func List(w io.Writer, ops []isa.Op) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, op := range ops {
		fmt.Fprintf(table, "%s\t%s\t%s\n", op, phrase.Count(len(op.Forms()), "form"), op.Summary())
	}
	return table.Flush()
}

// Describe writes the forms of each instruction in the manual's notation, with their versions and targets.
func Describe(w io.Writer, ops []isa.Op) {
	for i, op := range ops {
		if i > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintf(w, "%s: %s\n", op, op.Summary())
		for _, form := range op.Forms() {
			fmt.Fprintf(w, "\n%s\n", form.Syntax())
			for _, slot := range form.Slots() {
				if len(slot.Modifiers) > 1 && slot.Name != "" {
					fmt.Fprintf(w, "    %s = { %s }\n", slot.Placeholder(), join(slot.Modifiers, ", "))
				}
			}
			describeRequirements(w, form)
		}
	}
}

func describeRequirements(w io.Writer, form isa.Form) {
	all := form.Requirements()
	causes, needs := []string{""}, map[string][]string{}
	for i, r := range all {
		if !slices.Contains(causes, r.Cause) {
			causes = append(causes, r.Cause)
		}
		if !slices.ContainsFunc(all[i+1:], func(later isa.Requirement) bool { return implies(later, r) }) {
			needs[r.Cause] = append(needs[r.Cause], describeRequirement(r))
		}
	}
	if needs[""] == nil {
		needs[""] = []string{"all versions and targets"}
	}
	fmt.Fprintf(w, "    form %s: %s\n", form, strings.Join(needs[""], ", "))
	for _, cause := range causes[1:] {
		fmt.Fprintf(w, "    with %s: %s\n", inWords(form, cause), strings.Join(needs[cause], ", "))
	}
}

// implies reports whether what meets a also meets b, as a form's own version does that of its group.
func implies(a, b isa.Requirement) bool {
	targets := a.Targets
	if targets == nil {
		targets = []isa.Target{{}}
	}
	return a.Cause == b.Cause && !a.Removed && !b.Removed &&
		!slices.ContainsFunc(targets, func(t isa.Target) bool { return !b.Allows(a.Version, t) })
}

// inWords turns the condition "Hint !Space" into ".L2::cache_hint and no .space".
func inWords(form isa.Form, condition string) string {
	terms := strings.Fields(condition)
	for i, term := range terms {
		term, negated := strings.CutPrefix(term, "!")
		label, values, compares := strings.Cut(term, "=")
		for _, slot := range form.Slots() {
			if slot.Name == label && compares {
				term = slot.Placeholder() + " = " + values
			} else if slot.Name == label {
				term = slot.Placeholder()
			}
		}
		if negated {
			term = "no " + term
		}
		terms[i] = term
	}
	return strings.ReplaceAll(strings.Join(terms, " and "), " and or and ", ", or ")
}

func describeRequirement(r isa.Requirement) string {
	var parts []string
	if r.Version != 0 {
		parts = append(parts, "PTX "+r.Version.String())
	}
	if r.Targets != nil {
		parts = append(parts, phrase.Or(names(r.Targets)))
	}
	if r.Removed {
		return "removed from " + strings.Join(parts, " on ")
	}
	return strings.Join(parts, ", ")
}

func names[T any](list []T) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = fmt.Sprint(item)
	}
	return texts
}

func join[T any](list []T, separator string) string { return strings.Join(names(list), separator) }
