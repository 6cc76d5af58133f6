//go:build linux

package main

import (
	"bufio"
	"bytes"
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

type program struct {
	line    []string
	mayFail bool // with an exit status, as ptxas does at the stray token and lint does if it warns
}

type usage struct {
	cpu  time.Duration
	peak int64 // bytes
}

// frontEnd returns a program that makes ptxas read all of a file and then stop, at a stray last token.
// The file is never held in memory here, since Linux counts a parent's memory towards the peak of its child.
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
	stopped, err := os.Create(filepath.Join(dir, "stopped.ptx"))
	if err != nil {
		return program{}, 0, err
	}
	size, err = io.Copy(stopped, io.MultiReader(text, strings.NewReader(stray)))
	if err := errors.Join(err, stopped.Close()); err != nil {
		return program{}, 0, err
	}
	line := []string{ptxas, "-c", "-arch=" + target[1], stopped.Name(), "-o", os.DevNull}
	output, err := exec.Command(line[0], line[1:]...).CombinedOutput()
	if !bytes.Contains(output, []byte("near '?'")) {
		return program{}, 0, fmt.Errorf("ptxas does not reach the end of %s: %v\n%s", path, err, output)
	}
	return program{line: line, mayFail: true}, size - int64(len(stray)), nil
}

// medians runs the programs in turns, so that a change in the machine's load falls on all alike.
func medians(programs []program, runs int) (typical []usage, err error) {
	times, peaks := make([][]time.Duration, len(programs)), make([][]int64, len(programs))
	for range runs {
		for i, p := range programs {
			used, err := p.run()
			if err != nil {
				return nil, err
			}
			times[i], peaks[i] = append(times[i], used.cpu), append(peaks[i], used.peak)
		}
	}
	for i := range programs {
		slices.Sort(times[i])
		slices.Sort(peaks[i])
		typical = append(typical, usage{times[i][runs/2], peaks[i][runs/2]})
	}
	return typical, nil
}

func (p program) run() (usage, error) {
	command := exec.Command(p.line[0], p.line[1:]...)
	err := command.Run()
	state := command.ProcessState
	const badUsage = 2 // also the status of a panic
	if err != nil && (state == nil || !p.mayFail || !state.Exited() || state.ExitCode() == badUsage) {
		return usage{}, fmt.Errorf("%s: %w", command, err)
	}
	return usage{state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss << 10}, nil
}
