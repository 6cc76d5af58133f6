package main

import (
	"fmt"
	"os"
)

// outputFile is created by the first write, so that a run with nothing to write leaves an older file as it was.
type outputFile struct {
	path string
	file *os.File
}

func newOutputFile(path string, inputs []string) (*outputFile, error) {
	if output, err := os.Stat(path); err == nil && output.Mode().IsRegular() {
		for _, name := range inputs {
			if input, err := os.Stat(name); err == nil && os.SameFile(input, output) {
				return nil, fmt.Errorf("the output would overwrite the input %s", name)
			}
		}
	}
	return &outputFile{path: path}, nil
}

func (f *outputFile) Write(p []byte) (n int, err error) {
	if f.file == nil {
		if f.file, err = os.Create(f.path); err != nil {
			return 0, err
		}
	}
	return f.file.Write(p)
}

func (f *outputFile) close() error {
	if f.file == nil {
		return nil
	}
	return f.file.Close()
}
