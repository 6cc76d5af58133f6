//go:build linux

// Speed measures the library and the commands as whole processes, side by side with the front end of ptxas.
// It prints Markdown tables of their median CPU time and peak memory.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var commands = []string{"parse -q", "check", "fmt", "info", "lint"}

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
	printTimes(rows)
	fmt.Println()
	printMemory(rows)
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

func printHeading() {
	fmt.Printf("| file | MB | ptxas | library, whole tree | `%s` |\n", strings.Join(commands, "` | `"))
	fmt.Printf("|---|%s\n", strings.Repeat("--:|", 3+len(commands)))
}

func printTimes(rows []row) {
	fmt.Print("CPU time, and how many times as fast as ptxas:\n\n")
	printHeading()
	logRatios := make([]float64, 1+len(commands))
	for _, r := range rows {
		fmt.Printf("| %s | %.1f | %.0f ms |", r.name, float64(r.size)/1e6, r.ptxas.cpu.Seconds()*1e3)
		for i, ours := range r.ours {
			ratio := float64(r.ptxas.cpu) / float64(ours.cpu)
			logRatios[i] += math.Log(ratio)
			fmt.Printf(" %.1f ms, %.1fx |", ours.cpu.Seconds()*1e3, ratio)
		}
		fmt.Println()
	}
	fmt.Print("| geometric mean | | |")
	for _, sum := range logRatios {
		fmt.Printf(" %.1fx |", math.Exp(sum/float64(len(rows))))
	}
	fmt.Println()
}

func printMemory(rows []row) {
	fmt.Print("Peak memory, and how many times the file:\n\n")
	printHeading()
	for _, r := range rows {
		fmt.Printf("| %s | %.1f |", r.name, float64(r.size)/1e6)
		for _, used := range append([]usage{r.ptxas}, r.ours...) {
			fmt.Printf(" %.0f MB, %.1fx |", float64(used.peak)/1e6, float64(used.peak)/float64(r.size))
		}
		fmt.Println()
	}
}
