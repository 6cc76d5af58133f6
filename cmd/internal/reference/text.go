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

// List writes one line for each instruction, special register, directive, pragma and version.
func (s *Selection) List(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, in := range s.Instructions {
		fmt.Fprintf(table, "%s\t%s\t%s\n", in.Op, phrase.Count(len(in.Forms), "form"), in.Op.Summary())
	}
	for _, r := range s.Registers {
		fmt.Fprintf(table, "%s\tregister\t%s\n", r.Name, r.Summary)
	}
	for _, d := range s.Directives {
		fmt.Fprintf(table, "%s\tdirective\t%s\n", d.Name, d.Summary)
	}
	for _, d := range s.Pragmas {
		fmt.Fprintf(table, "%s\tpragma\t%s\n", d.Name, d.Summary)
	}
	for _, v := range s.Versions {
		fmt.Fprintf(table, "%s\tversion\t%s\n", v, versionSummary(v))
	}
	return table.Flush()
}

// String describes all of s, with an empty line after each paragraph but the last.
func (s *Selection) String() string {
	var paragraphs []string
	for _, in := range s.Instructions {
		paragraphs = append(paragraphs, fmt.Sprintf("%s: %s\n", in.Op, in.Op.Summary()))
		for i, form := range in.Forms {
			if in.Variants != nil {
				paragraphs = append(paragraphs, Variant(in.Variants[i]))
			} else {
				paragraphs = append(paragraphs, describeForm(form, s.Platform))
			}
		}
	}
	for _, r := range s.Registers {
		paragraphs = append(paragraphs, describeRegister(r))
	}
	for _, d := range slices.Concat(s.Directives, s.Pragmas) {
		paragraphs = append(paragraphs, describeDirective(d))
	}
	for _, v := range s.Versions {
		paragraphs = append(paragraphs, describeVersion(v))
	}
	return strings.Join(paragraphs, "\n")
}

// paragraph is a heading and indented lines.
type paragraph struct{ strings.Builder }

func (p *paragraph) heading(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// line writes the label and its items, unless there are none.
func (p *paragraph) line(label string, items ...string) {
	if len(items) > 0 {
		fmt.Fprintf(p, "    %s%s\n", label, strings.Join(items, ", "))
	}
}

// set writes "name = { a, b }", over as many lines as it needs.
func (p *paragraph) set(name string, items []string) {
	const width = 116
	line := name + " = {"
	indent := strings.Repeat(" ", len(line))
	for _, item := range items {
		if len(line)+len(item)+len(" , }") > width {
			p.line("", line)
			line = indent
		}
		line += " " + item + ","
	}
	p.line("", strings.TrimSuffix(line, ",")+" }")
}

// describeRegister describes a special register.
func describeRegister(r isa.Register) string {
	var p paragraph
	p.heading("%s: %s", r.Name, r.Summary)
	typ := string(r.Type)
	if r.Length > 0 {
		typ = fmt.Sprintf(".v%d %s", r.Length, typ)
	}
	p.line("", typ, "one value "+string(r.Spread))
	p.line("values: ", rangeTexts(r.Values)...)
	p.line("", needs([]isa.Requirement{r.Requirement})...)
	return p.String()
}

// describeDirective describes a directive or a pragma.
func describeDirective(d isa.Directive) string {
	var p paragraph
	p.heading("%s: %s", d.Name, d.Summary)
	if d.Places != 0 {
		p.line("for ", d.Places.String())
	}
	if d.Ignored != 0 {
		p.line("ignored for ", d.Ignored.String())
	}
	p.line("values: ", append(rangeTexts(d.Values), phrase.Codes(d.Words)...)...)
	p.line("needs ", d.Needs...)
	p.line("excludes ", d.Excludes...)
	p.line("", needs(d.Requirements)...)
	return p.String()
}

func rangeTexts(ranges []isa.Range) (texts []string) {
	for _, r := range ranges {
		text := fmt.Sprint(r.Min)
		if r.Max > r.Min {
			text += fmt.Sprint(" to ", r.Max)
		}
		if r.Step > 1 {
			text += fmt.Sprint(" by ", r.Step)
		}
		texts = append(texts, text)
	}
	return texts
}

func names[T any](list []T) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = fmt.Sprint(item)
	}
	return texts
}
