// Speed times ptxpeg's commands as whole processes, side by side with the front end of ptxas.
// It prints a table of median CPU times, in Markdown.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ptxpeg/ptxpeg/parser"
)

const runs = 21

func main() {
	log.SetFlags(0)
	ptxpeg := flag.String("ptxpeg", "ptxpeg", "the program to time")
	ptxas := flag.String("ptxas", "ptxas", "the assembler to compare with")
	flag.Parse()

	commands := []string{"parse --format summary", "check", "fmt"}
	fmt.Printf("| file | MB | ptxas | `%s` |\n|---|--:|--:|--:|--:|--:|\n", strings.Join(commands, "` | `"))
	logRatios := make([]float64, len(commands))
	for _, path := range flag.Args() {
		theirs, size, cleanUp := frontEnd(*ptxas, path)
		lines := [][]string{theirs}
		for _, command := range commands {
			lines = append(lines, slices.Concat([]string{*ptxpeg}, strings.Fields(command), []string{path}))
		}
		times := medians(lines)
		cleanUp()
		fmt.Printf("| %s | %.1f | %.0f ms |", filepath.Base(path), float64(size)/1e6, times[0].Seconds()*1e3)
		for i, ours := range times[1:] {
			ratio := float64(times[0]) / float64(ours)
			logRatios[i] += math.Log(ratio)
			fmt.Printf(" %.1f ms, %.1fx |", ours.Seconds()*1e3, ratio)
		}
		fmt.Println()
	}
	fmt.Print("| geometric mean | | |")
	for _, sum := range logRatios {
		fmt.Printf(" %.1fx |", math.Exp(sum/float64(flag.NArg())))
	}
	fmt.Println()
}

// frontEnd returns a command line that makes ptxas read all of a file and then stop, at a stray last token.
func frontEnd(ptxas, path string) (line []string, size int, cleanUp func()) {
	module, err := parser.ParseFile(path)
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "speed")
	if err != nil {
		log.Fatal(err)
	}
	stopped := filepath.Join(dir, "stopped.ptx")
	if err := os.WriteFile(stopped, []byte(module.Source.Text+"\n?\n"), 0o600); err != nil {
		log.Fatal(err)
	}
	line = []string{ptxas, "-c", "-arch=" + module.Target().Arch().String(), stopped, "-o", os.DevNull}
	if output, err := exec.Command(line[0], line[1:]...).CombinedOutput(); !bytes.Contains(output, []byte("near '?'")) {
		log.Fatalf("ptxas does not reach the end of %s: %v\n%s", path, err, output)
	}
	return line, len(module.Source.Text), func() { os.RemoveAll(dir) }
}

// medians takes turns, so that a change in the machine's load falls on all alike. The first command is
// ptxas, which is meant to fail.
func medians(lines [][]string) (times []time.Duration) {
	samples := make([][]time.Duration, len(lines))
	for range runs {
		for i, line := range lines {
			command := exec.Command(line[0], line[1:]...)
			if err := command.Run(); err != nil && i > 0 {
				log.Fatalf("%s: %v", command, err)
			}
			samples[i] = append(samples[i], command.ProcessState.UserTime()+command.ProcessState.SystemTime())
		}
	}
	for _, sample := range samples {
		slices.Sort(sample)
		times = append(times, sample[runs/2])
	}
	return times
}
