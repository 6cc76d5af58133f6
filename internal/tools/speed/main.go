//go:build linux

// Speed measures the library and the commands as whole processes, side by side with the front end of ptxas.
// It prints Markdown tables of their median time by the clock, CPU time and peak memory.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var commands = []string{"parse -q", "check", "fmt", "info", "cfg", "lint"}

// row holds the measurements for one file.
type row struct {
	name  string
	size  int64
	ptxas usage
	ours  []usage // the library first, and then each command
}

func main() {
	log.SetFlags(0)
	ptxpeg := flag.String("ptxpeg", "ptxpeg", "the command to measure")
	ptxas := flag.String("ptxas", "ptxas", "the assembler to compare with")
	runs := flag.Int("runs", 21, "how many times to run each program")
	flag.Parse()

	rows, err := measureAll(*ptxpeg, *ptxas, max(*runs, 1), flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	for _, table := range tables {
		table.print(rows)
	}
}

func measureAll(ptxpeg, ptxas string, runs int, paths []string) (rows []row, err error) {
	dir, err := os.MkdirTemp("", "speed")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	library := filepath.Join(dir, "wholetree")
	output, err := exec.Command("go", "build", "-o", library, "./internal/tools/speed/wholetree").CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, output)
	}

	for _, path := range paths {
		ptxasRun, size, err := frontEnd(ptxas, path, dir)
		if err != nil {
			return nil, err
		}
		programs := []program{ptxasRun, {args: []string{library, path}}}
		for _, command := range commands {
			args := append([]string{ptxpeg}, strings.Fields(command)...)
			programs = append(programs, program{args: append(args, path), mayFail: command == "lint"})
		}
		used, err := medians(programs, runs)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row{filepath.Base(path), size, used[0], used[1:]})
	}
	return rows, nil
}
