package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// replaceFile gives the file at path, or at the end of its symbolic links, a new content and keeps its mode.
// Whatever fails, the file holds either all of the old content or all of the new.
func replaceFile(path string, content []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("-w replaces only regular files")
	}
	return atomic.WriteFile(path, bytes.NewReader(content))
}
