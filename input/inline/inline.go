// Package inline checks the PTX in the asm statements of CUDA, C and C++ sources, with no compiler and no
// include paths.
//
// Each statement is expanded as a compiler would expand it, and then judged by packages parser and check.
// Names that it does not declare are taken on trust, since other statements or the program may declare them.
package inline

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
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

// Option changes how a source is judged.
type Option func(*checker)

// Target has each statement judged against t and the newest version, unless an #if keeps it for
// another architecture. Otherwise no version or target is judged.
func Target(t isa.Target) Option { return func(c *checker) { c.target = t } }

// MaxErrors sets how many errors are reported, in place of [diag.DefaultMaxErrors]. Zero is no limit.
// Warnings do not count.
func MaxErrors(n int) Option { return func(c *checker) { c.maxErrors = n } }

// Lenient gives a warning, and no error, for an instruction that fits no form.
func Lenient() Option { return func(c *checker) { c.lenient = true } }

// Report is what was found in one source.
type Report struct {
	// Diagnostics has the errors and warnings in order. Their places and fixes are in the C++ source.
	Diagnostics diag.List
	Counts
}

// Counts says what became of the asm statements of a source.
type Counts struct {
	Checked   int
	Generated int // skipped, because macros or the compiler build their text
	Foreign   int // skipped, because they are for another processor
}

type checker struct {
	file
	maxErrors int
	lenient   bool

	// What the statements so far mean for the next one.
	scope  ptxScope
	pieces int // how many statements go on with an instruction that an earlier one has started
}

// IsCUDA reports whether a file is named as a CUDA source or header is.
func IsCUDA(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".cu" || extension == ".cuh"
}

// Check checks each asm statement of a source. The name is for messages. The text is taken as it was saved,
// in any encoding and with any line ends that package parser takes.
func Check(name, text string, options ...Option) Report {
	if len(text) > parser.MaxSize {
		message := fmt.Sprintf("the file is larger than the limit of %d MiB", parser.MaxSize>>20)
		return Report{Diagnostics: diag.List{{Severity: diag.Error, Code: code.TooLarge, Source: &ast.Source{Name: name}, Message: message}}}
	}
	source := ast.NewSource(name, text)
	if !strings.Contains(source.Text, "asm") {
		if strings.Contains(source.Text, "\x00") {
			message := "the file has NUL bytes, so it is binary, or in an encoding that ptxpeg cannot read; save it as UTF-8"
			return Report{Diagnostics: diag.List{{Severity: diag.Error, Code: code.NotPTX, Source: &ast.Source{Name: name}, Message: message}}}
		}
		return Report{}
	}
	c := checker{file: file{text: source.Text, tokens: scan(source.Text)}, maxErrors: diag.DefaultMaxErrors}
	for _, option := range options {
		option(&c)
	}
	var report Report
	var copies copies
	var errors diag.List
	sites := c.sites()
	for i, s := range sites {
		found, result := c.judgeStatement(s, sites[i+1:])
		found = c.withoutIgnored(s, found)
		switch result {
		case checked:
			report.Checked++
		case generated:
			report.Generated++
		case foreign:
			report.Foreign++
		}
		for _, d := range found {
			d.Source = source
		}
		for _, d := range slices.DeleteFunc(found, copies.isCopy) {
			report.Diagnostics = append(report.Diagnostics, d)
			if d.Severity == diag.Error {
				errors = append(errors, d)
			}
		}
		if c.maxErrors > 0 && len(errors) > c.maxErrors {
			break
		}
	}
	copies.addNotes()
	report.Diagnostics.Sort()
	if c.maxErrors > 0 && len(errors) > c.maxErrors {
		errors.Sort()
		last := errors[c.maxErrors-1]
		report.Diagnostics = report.Diagnostics[:slices.Index(report.Diagnostics, last)+1]
		last.Notes = append(last.Notes, diag.Note{Message: phrase.MoreErrors(c.maxErrors)})
	}
	return report
}
