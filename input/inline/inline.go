// Package inline checks the PTX in the asm statements of CUDA, C and C++ sources, with no compiler and no
// include paths.
//
// Each statement is expanded as a compiler would expand it, and then judged by packages parser and check.
// It is judged alone, so what other statements or the program may declare is taken on trust.
package inline

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// The kinds of fault that only inline assembly has.
const (
	codeNoOperand   diag.Code = "asm-no-operand"
	codeWritesInput diag.Code = "asm-writes-input"
	codePercent     diag.Code = "asm-percent"
)

const codeTooLarge diag.Code = "too-large"

// Option changes how a source is judged.
type Option func(*checker)

// Target has each statement judged against t and the newest version, unless an #if keeps it for
// another architecture. Otherwise no version or target is judged.
func Target(t isa.Target) Option { return func(c *checker) { c.target = t } }

// MaxErrors stops at n diagnostics and not at [diag.DefaultMaxErrors]. Zero is no limit.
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
	registers map[string]bool // the words of the file's .reg declarations, once they are needed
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
		return Report{Diagnostics: diag.List{{Severity: diag.Error, Code: codeTooLarge, Source: &ast.Source{Name: name}, Message: message}}}
	}
	source := ast.NewSource(name, text)
	if !strings.Contains(source.Text, "asm") {
		return Report{}
	}
	c := checker{file: file{text: source.Text, tokens: scan(source.Text)}, maxErrors: diag.DefaultMaxErrors}
	for _, option := range options {
		option(&c)
	}
	var report Report
	for readings := range c.statements() {
		found, result := c.judgeStatement(readings)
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
		report.Diagnostics = append(report.Diagnostics, found...)
		if c.maxErrors > 0 && len(report.Diagnostics) > c.maxErrors {
			break
		}
	}
	report.Diagnostics.Sort()
	if c.maxErrors > 0 && len(report.Diagnostics) > c.maxErrors {
		report.Diagnostics = report.Diagnostics[:c.maxErrors]
		last := report.Diagnostics[c.maxErrors-1]
		last.Notes = append(last.Notes, diag.Note{Message: phrase.MoreErrors(c.maxErrors)})
	}
	return report
}
