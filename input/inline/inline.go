// Package inline checks the PTX in the asm statements of CUDA, C and C++ sources, with no compiler and no
// include paths.
//
// The source is cut into tokens, among which the asm statements are found. Each statement is expanded as a compiler
// would expand it, wrapped in a small module, and given to packages parser and check. Their diagnostics are then
// mapped back to the source. A name that the statement does not declare is no error, since another statement or
// the program may declare it.
package inline

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// The kinds of fault that only inline assembly has.
const (
	codeNoOperand   diag.Code = "asm-no-operand"
	codeWritesInput diag.Code = "asm-writes-input"
	codeReadsOutput diag.Code = "asm-reads-output"
	codeUnsetOutput diag.Code = "asm-unset-output"
	codePercent     diag.Code = "asm-percent"
	codeConstraint  diag.Code = "asm-constraint"
	codeClobber     diag.Code = "asm-clobber"
	codeClangOnly   diag.Code = "asm-clang-only"
	codeUnscoped    diag.Code = "asm-unscoped"
)

// Option changes how a source is checked.
type Option func(*checker)

// Target checks each statement against t and the newest version of PTX, unless an #if restricts the statement to
// another architecture. Without this option, versions and targets are not checked.
func Target(t isa.Target) Option { return func(c *checker) { c.target = t } }

// MaxErrors sets how many errors are reported, in place of [diag.DefaultMaxErrors]. Zero is no limit.
// Warnings do not count.
func MaxErrors(n int) Option { return func(c *checker) { c.maxErrors = n } }

// Lenient gives a warning instead of an error for an instruction that fits no form.
func Lenient() Option { return func(c *checker) { c.lenient = true } }

// Report is what was found in one source.
type Report struct {
	// Diagnostics has the errors and warnings in order. Their positions and fixes refer to the C++ source.
	Diagnostics diag.List
	Counts
}

// Counts says what became of the asm statements of a source.
type Counts struct {
	Checked   int
	Generated int // skipped, because macros or the compiler build their text
	Foreign   int // skipped, because they are for another processor
}

func (c *Counts) count(result outcome) {
	switch result {
	case checked:
		c.Checked++
	case generated:
		c.Generated++
	case foreign:
		c.Foreign++
	}
}

// checker checks the asm statements of one file, in order. Each passes through these types:
//
//   - a [site] is where it stands in the source;
//   - a [variant] is its tokens for one choice of the #if branches within it;
//   - a [statement] is a variant, cut into its template, operands and clobbers;
//   - an [expansion] is the PTX that the compiler would make of that;
//   - a [wrapper] is a whole module around that PTX.
type checker struct {
	file
	maxErrors int
	lenient   bool

	// These fields carry the effects of earlier statements over to the next one.
	scope         ptxScope
	pendingPieces int // how many of the next statements continue an instruction that an earlier one started
}

// IsCUDA reports whether a file name ends in ".cu" or ".cuh", in any letter case.
func IsCUDA(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".cu" || extension == ".cuh"
}

// Check checks each asm statement of a source. The name is for messages. The text is taken as it was saved,
// in any encoding and with any line ends that package parser takes.
func Check(name, text string, options ...Option) Report {
	if len(text) > parser.MaxSize {
		return unreadable(name, code.TooLarge, fmt.Sprintf("the file is larger than the limit of %d MiB", parser.MaxSize>>20))
	}
	source := ast.NewSource(name, text)
	if !strings.Contains(source.Text, "asm") {
		if strings.Contains(source.Text, "\x00") {
			return unreadable(name, code.NotPTX, "the file has NUL bytes, so it is binary, or in an encoding that ptxpeg cannot read; save it as UTF-8")
		}
		return Report{}
	}
	c := checker{file: file{text: source.Text, tokens: scan(source.Text)}, maxErrors: diag.DefaultMaxErrors}
	for _, option := range options {
		option(&c)
	}
	return c.checkAll(source)
}

// unreadable returns the report for a file that cannot be checked at all.
func unreadable(name string, kind diag.Code, message string) Report {
	return Report{Diagnostics: diag.List{{Severity: diag.Error, Code: kind, Source: &ast.Source{Name: name}, Message: message}}}
}

// checkAll checks the statements in order, until there are too many errors.
func (c *checker) checkAll(source *ast.Source) Report {
	var report Report
	var copies copies
	var errors diag.List
	tooManyErrors := func() bool { return c.maxErrors > 0 && len(errors) > c.maxErrors }
	sites := c.sites()
	for i, s := range sites {
		found, result := c.checkStatement(s, sites[i+1:])
		report.count(result)
		for _, d := range c.withoutIgnored(s, found) {
			d.Source = source
			if copies.isCopy(d) {
				continue
			}
			report.Diagnostics = append(report.Diagnostics, d)
			if d.Severity == diag.Error {
				errors = append(errors, d)
			}
		}
		if tooManyErrors() {
			break
		}
	}
	copies.addNotes()
	report.Diagnostics.Sort()
	if tooManyErrors() {
		errors.Sort()
		last := errors[c.maxErrors-1]
		report.Diagnostics = report.Diagnostics[:slices.Index(report.Diagnostics, last)+1]
		addNote(last, phrase.MoreErrors(c.maxErrors))
	}
	return report
}
