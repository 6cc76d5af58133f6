//go:build linux

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

// program is a command line to measure.
type program struct {
	args    []string
	mayFail bool // a non-zero exit status is expected, as from ptxas at the stray token, or from lint if it warns
}

// usage is the resources that one run used.
type usage struct {
	clock time.Duration
	cpu   time.Duration // user and system time
	peak  int64         // the peak resident memory, in bytes
}

// frontEnd returns a program that runs only the front end of ptxas, and the size of the file. ptxas has no flag for
// that, so it gets a copy of the file with a stray token at the end, and stops there with a syntax error.
//
// The file is never read into memory here, because Linux counts a parent's memory towards the peak of its child.
func frontEnd(ptxas, path, dir string) (_ program, size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return program{}, 0, err
	}
	defer file.Close()
	text := bufio.NewReaderSize(file, 64<<10)
	start, _ := text.Peek(text.Size())
	target := regexp.MustCompile(`(?m)^\s*\.target\s+(\w+)`).FindStringSubmatch(string(start))
	if target == nil {
		return program{}, 0, fmt.Errorf("%s has no .target near its start", path)
	}

	const stray = "\n?\n"
	copied, err := os.Create(filepath.Join(dir, "copied.ptx"))
	if err != nil {
		return program{}, 0, err
	}
	size, err = io.Copy(copied, io.MultiReader(text, strings.NewReader(stray)))
	if err := errors.Join(err, copied.Close()); err != nil {
		return program{}, 0, err
	}
	args := []string{ptxas, "-c", "-arch=" + target[1], copied.Name(), "-o", os.DevNull}
	output, err := exec.Command(args[0], args[1:]...).CombinedOutput()
	if !bytes.Contains(output, []byte("near '?'")) {
		return program{}, 0, fmt.Errorf("ptxas does not reach the end of %s: %v\n%s", path, err, output)
	}
	return program{args: args, mayFail: true}, size - int64(len(stray)), nil
}

// medians returns the median usage of each program. It runs the programs in turn, so that a change in the machine's
// load affects them all alike.
func medians(programs []program, runs int) (typical []usage, err error) {
	type samples struct {
		clock, cpu []time.Duration
		peak       []int64
	}
	all := make([]samples, len(programs))
	for range runs {
		for i, p := range programs {
			used, err := p.run()
			if err != nil {
				return nil, err
			}
			all[i] = samples{append(all[i].clock, used.clock), append(all[i].cpu, used.cpu), append(all[i].peak, used.peak)}
		}
	}
	for _, s := range all {
		typical = append(typical, usage{median(s.clock), median(s.cpu), median(s.peak)})
	}
	return typical, nil
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (p program) run() (usage, error) {
	command := exec.Command(p.args[0], p.args[1:]...)
	start := time.Now()
	err := command.Run()
	clock, state := time.Since(start), command.ProcessState
	const badUsage = 2 // also the status of a panic
	if err != nil && (state == nil || !p.mayFail || !state.Exited() || state.ExitCode() == badUsage) {
		return usage{}, fmt.Errorf("%s: %w", command, err)
	}
	return usage{clock, state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss << 10}, nil
}
