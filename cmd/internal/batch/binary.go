package batch

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Unread returns a warning that some fatbins of a file have no PTX, and so were not "checked" or "searched", as the
// verb says. It returns nil if all have PTX, and if the file gets the error that it has none. With --arch, only the
// code for those targets counts.
func (r *Runner) Unread(file *input.File, verb string) *diag.Diagnostic {
	if r.refuses(file) {
		return nil
	}
	var unread []*input.Fatbin
	var images []*input.Image
	for _, fatbin := range file.Fatbins() {
		hasPTX := slices.ContainsFunc(fatbin.Modules, func(m *input.Module) bool { return r.WantsTarget(m.Target) })
		wanted := slices.DeleteFunc(slices.Clone(fatbin.Images), func(i *input.Image) bool { return !r.WantsTarget(i.Target) })
		if !hasPTX && !fatbin.Linked && len(wanted) > 0 {
			unread = append(unread, fatbin)
			images = append(images, wanted...)
		}
	}
	if unread == nil {
		return nil
	}
	missing := "no PTX"
	if r.Archs != nil {
		missing += " for " + phrase.Or(isa.TargetNames(r.Archs))
	}
	message := fmt.Sprintf("%s %s, so %s was not %s", FatbinsHave(file, unread), missing, input.Describe(images), verb)
	return FileDiagnostic(file, diag.Warning, input.CodeNoPTX, message)
}

// WarnOfUnread returns a function for [Runner.OnFile] that shows the warning of [Runner.Unread].
func (r *Runner) WarnOfUnread(verb string) func(*input.File) {
	return func(file *input.File) { r.Show(r.Unread(file, verb)) }
}

// FatbinsHave starts a sentence about some of a file's fatbins: "2 of 5 fatbins (in a.o and b.o) have".
func FatbinsHave(file *input.File, some []*input.Fatbin) string {
	const mostNamed = 3
	var members []string
	seen := map[string]bool{"": true}
	for _, fatbin := range some {
		if !seen[fatbin.Member] {
			seen[fatbin.Member] = true
			members = append(members, fatbin.Member)
		}
	}
	if more := len(members) - mostNamed; more > 0 {
		members = append(members[:mostNamed], fmt.Sprintf("%d more", more))
	}

	subject := "the device code"
	if all := len(file.Fatbins()); all > 1 {
		subject = fmt.Sprintf("%d of %d fatbins", len(some), all)
	}
	if members != nil {
		subject += " (in " + phrase.And(members) + ")"
	}
	if len(some) == 1 {
		return subject + " has"
	}
	return subject + " have"
}

// FileDiagnostic returns a diagnostic that is about a whole file.
func FileDiagnostic(file *input.File, severity diag.Severity, code diag.Code, message string) *diag.Diagnostic {
	return &diag.Diagnostic{Severity: severity, Code: code, Source: &ast.Source{Name: file.Name}, Message: message}
}

// refuses reports whether the file gets the error that it has no PTX at all.
func (r *Runner) refuses(file *input.File) bool {
	for _, err := range file.Modules() {
		return err != nil && file.LacksPTX() && !r.usesMachineCode(file)
	}
	return false
}

// usesMachineCode reports whether the command can work with the file even if it has no PTX.
func (r *Runner) usesMachineCode(file *input.File) bool {
	return r.TakesMachineCode && len(file.Fatbins()) > 0
}

func isNoPTX(err error) bool {
	d, ok := errors.AsType[*diag.Diagnostic](err)
	return ok && d.Code == input.CodeNoPTX
}
