package batch

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"

	"github.com/ptxpeg/ptxpeg/input"
)

// Protect has the runner refuse to work if the file at path, which is about to be replaced, is among the inputs.
func (r *Runner) Protect(path string) {
	r.output = nil
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		r.output = info
	}
}

func (r *Runner) isOutput(module *input.Module) bool {
	if r.output == nil {
		return false
	}
	info, err := r.stat(module)
	return err == nil && os.SameFile(info, r.output)
}

// stat describes the file that holds a module.
func (r *Runner) stat(module *input.Module) (fs.FileInfo, error) {
	if stdin, ok := r.Stdin.(fs.File); ok && module.Path == "" {
		return stdin.Stat()
	}
	return os.Stat(module.Path)
}

func overwrites(module *input.Module) error {
	return fmt.Errorf("the output would overwrite the input %s", cmp.Or(module.Path, module.Name))
}
