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

// SaveAs is [Runner.Save] with what content makes of each module.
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

// fileNames returns a name for each module, such as libk.so.3.sm_90.ptx for libk.so#3. It takes no text from within
// a binary, so none can lead out of a folder. The names differ even where the file system ignores case.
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
		names[i], taken[strings.ToLower(name)] = name, true
	}
	return names
}

// refuseInputs fails if one of the names in dir is a file that holds one of the modules.
func (r *Runner) refuseInputs(dir string, names []string, modules []*input.Module) error {
	// Only files of one size can be the same, which spares comparing all pairs.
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
