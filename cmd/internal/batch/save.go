package batch

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Save writes the text of each module of the paths to a file in dir, which is made if need be. The text is not
// parsed. No input is replaced.
func (r *Runner) Save(dir string, paths []string) { r.SaveAs(dir, paths, (*Job).Text) }

// SaveAs is like [Runner.Save], but writes the text that content returns for each module.
func (r *Runner) SaveAs(dir string, paths []string, content func(*Job) (string, error)) {
	modules, _ := r.Modules(paths...)
	if len(modules) == 0 {
		return
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		r.Report(err)
		return
	}
	names := fileNames(modules)
	if err := r.refuseInputs(dir, names, modules); err != nil {
		r.Report(err)
		return
	}
	r.Run(modules, func(job *Job) error {
		text, err := content(job)
		if err != nil {
			return err
		}
		return safefile.WriteIn(dir, names[job.Index], strings.NewReader(text))
	})
}

// fileNames returns a file name for each module, such as libk.so.3.sm_90.ptx for libk.so#3. No part of a name comes
// from text inside a binary, so a name cannot point outside the folder. The names differ even if the file system
// ignores case.
func fileNames(modules []*input.Module) []string {
	const longestStem = 200
	names := make([]string, len(modules))
	taken := map[string]bool{}
	repeats := map[string]int{}
	for i, m := range modules {
		stem := "stdin"
		if m.Path != "" {
			stem = strings.TrimSuffix(filepath.Base(m.Path), ".ptx")
		}
		if len(stem) > longestStem {
			stem = strings.ToValidUTF8(stem[:longestStem], "")
		}
		if m.Number != 0 {
			stem += fmt.Sprintf(".%d", m.Number)
		}
		if m.Target != (isa.Target{}) {
			stem += "." + m.Target.String()
		}
		name := stem + ".ptx"
		for taken[strings.ToLower(name)] {
			repeats[stem]++
			name = fmt.Sprintf("%s-%d.ptx", stem, repeats[stem]+1)
		}
		names[i] = name
		taken[strings.ToLower(name)] = true
	}
	return names
}

// refuseInputs fails if one of the names in dir is a file that holds one of the modules.
func (r *Runner) refuseInputs(dir string, names []string, modules []*input.Module) error {
	// Group the files by size, to avoid comparing all pairs.
	existing := map[int64][]os.FileInfo{}
	for _, name := range names {
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			existing[info.Size()] = append(existing[info.Size()], info)
		}
	}
	for _, module := range modules {
		info, err := r.stat(module.Path)
		if err != nil {
			continue
		}
		for _, output := range existing[info.Size()] {
			if os.SameFile(info, output) {
				return overwrites(module.Path)
			}
		}
	}
	return nil
}
