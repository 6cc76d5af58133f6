package batch

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// Protect names the file that the output will replace. The runner then refuses to run if that file is also an input.
func (r *Runner) Protect(path string) {
	r.output = nil
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		r.output = info
	}
}

// guardOutput returns an error if the input at path is the protected file. In that case it also discards all output.
func (r *Runner) guardOutput(path string) error {
	if r.output == nil {
		return nil
	}
	if info, err := r.stat(path); err != nil || !os.SameFile(info, r.output) {
		return nil
	}
	r.Out.Reset(io.Discard)
	return overwrites(path)
}

// stat describes the file that an input stands for. The path may be that of standard input, or name a module.
func (r *Runner) stat(path string) (fs.FileInfo, error) {
	if stdin, ok := r.Stdin.(fs.File); ok && isStdin(path) {
		return stdin.Stat()
	}
	info, err := os.Stat(path)
	if mark := strings.LastIndexByte(path, '#'); err != nil && mark >= 0 {
		return os.Stat(path[:mark])
	}
	return info, err
}

// isStdin reports whether a path means standard input. That is "-" as an argument, and "" as the Path of a module.
func isStdin(path string) bool { return path == "-" || path == "" }

func overwrites(path string) error {
	if isStdin(path) {
		path = stdinName
	}
	return fmt.Errorf("the output would overwrite the input %s", path)
}
