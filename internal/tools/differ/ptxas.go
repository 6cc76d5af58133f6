package main

import (
	"context"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ptxpeg/ptxpeg/isa"
)

// assembler is the path of ptxas.
type assembler string

// timeout stops ptxas on the few statements that send it into an endless loop. Those count as refused.
const timeout = 5 * time.Second

func (a assembler) run(on platform, text string) (output string, ok bool) {
	dir, err := os.MkdirTemp("", "differ")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "case.ptx")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		log.Fatal(err)
	}
	arch := on.target
	if oldest := (isa.Target{Number: 75}); !arch.Includes(oldest) {
		arch = oldest
	}
	limited, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	out, err := exec.CommandContext(limited, string(a), "-c", "-O0", "-arch="+arch.String(), path, "-o", os.DevNull).CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
		log.Fatal(err)
	}
	return strings.ReplaceAll(string(out), path, ""), err == nil
}

// platforms returns each target that this ptxas knows, with the newest version that it takes.
func (a assembler) platforms() (known []platform) {
	for _, version := range slices.Backward(slices.Collect(isa.Versions())) {
		for target := range isa.Targets() {
			if target.Number < 20 {
				continue
			}
			on := platform{version, target}
			text, _ := on.module("ret;")
			if _, ok := a.run(on, text); ok {
				known = append(known, on)
			}
		}
		if known != nil {
			return known
		}
	}
	log.Fatalf("%s assembles nothing", a)
	return nil
}

var errorLine = regexp.MustCompile(`line (\d+); (error|fatal) +: (.*)`)

// screen reports which statements the front end of ptxas refuses, using few runs. ptxas reports all semantic errors of
// a module, but stops at a syntax error, so the statements after one are run again. A stray "?" at the end of
// the module keeps ptxas from going on to generate code.
func (a assembler) screen(on platform, statements []string) (refused []bool) {
	for len(statements) > 0 {
		text, first := on.module(statements...)
		output, _ := a.run(on, text+"\n?\n")
		verdicts := make([]bool, len(statements))
		for _, match := range errorLine.FindAllStringSubmatch(output, -1) {
			line, _ := strconv.Atoi(match[1])
			if i := line - first; i >= 0 && i < len(verdicts) {
				verdicts[i] = true
				if match[2] == "fatal" {
					verdicts = verdicts[:i+1]
				}
			}
		}
		refused = append(refused, verdicts...)
		statements = statements[len(verdicts):]
	}
	return refused
}

// verdict returns why ptxas refuses the statement, or "".
func (a assembler) verdict(on platform, statement string) string {
	text, _ := on.module(statement)
	output, ok := a.run(on, text)
	if ok {
		return ""
	}
	if match := errorLine.FindStringSubmatch(output); match != nil {
		return match[3]
	}
	return "in a later stage: " + strings.Join(strings.Fields(output), " ")
}
