package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

// tools holds the paths of NVIDIA's programs.
type tools struct {
	ptxas, cuobjdump string
	level            int // the optimisation level of ptxas
}

// build is one way to run ptxas.
type build struct {
	tools
	folder      string
	gpu         isa.Target
	relocatable bool
	debug       bool // the module's .target has the option "debug"
}

func (b build) flags() []string {
	flags := []string{"-arch=" + b.gpu.String(), "-O" + strconv.Itoa(b.level)}
	if b.relocatable {
		flags = append(flags, "-c")
	}
	return flags
}

func (b build) String() string { return strings.Join(b.flags(), " ") }

func (b build) cubin() string { return filepath.Join(b.folder, "out.cubin") }

// compiledKernel is a kernel as NVIDIA's tools describe it.
type compiledKernel struct {
	params                  []paramLayout
	paramBytes, sharedBytes int64
}

type paramLayout struct{ offset, size int64 }

var errRefused = errors.New("ptxas refuses it")

// assemble runs ptxas on a file, and returns its kernels by name.
func (b build) assemble(path string) (map[string]compiledKernel, error) {
	cubin := b.cubin()
	log, err := exec.Command(b.ptxas, append(b.flags(), "-v", "-o", cubin, path)...).CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); ran {
		return nil, fmt.Errorf("%w: %s", errRefused, cmp.Or(errorLine.FindString(string(log)), err.Error()))
	} else if err != nil {
		return nil, err
	}
	dump, err := exec.Command(b.cuobjdump, "-elf", cubin).Output()
	// cuobjdump gives up on the DWARF of some debug builds, which comes after the parameters.
	if err != nil && !bytes.Contains(dump, []byte("\n.section .debug_")) {
		return nil, fmt.Errorf("cuobjdump: %w", err)
	}
	return readKernels(string(log), string(dump)), nil
}

var (
	errorLine  = regexp.MustCompile(`(error|fatal) +:.*`)
	sharedSize = regexp.MustCompile(`Used .* (\d+) bytes smem`)
	paramInfo  = regexp.MustCompile(`Ordinal : (\w+)\s+Offset +: (\w+)\s+Size +: (\w+)`)
	bufferSize = regexp.MustCompile(`EIATTR_CBANK_PARAM_SIZE\s+Format:.*\s+Value:\s+(\w+)`)
)

// opaqueOffset is what cuobjdump shows for a parameter that is not in the buffer.
const opaqueOffset = 0xffff

// readKernels reads the output of ptxas -v and of cuobjdump -elf.
func readKernels(log, dump string) map[string]compiledKernel {
	sections := map[string]string{}
	for _, text := range strings.Split(dump, "\n.nv.info.")[1:] {
		name, text, _ := strings.Cut(text, "\n")
		sections[name], _, _ = strings.Cut(text, "\n.")
	}
	kernels := map[string]compiledKernel{}
	for _, text := range strings.Split(log, "Compiling entry function '")[1:] {
		name, text, _ := strings.Cut(text, "'")
		kernels[name] = compiledKernel{
			params:      readParams(sections[name]),
			paramBytes:  findNumber(bufferSize, sections[name]),
			sharedBytes: findNumber(sharedSize, text),
		}
	}
	return kernels
}

func readParams(section string) (params []paramLayout) {
	rows := paramInfo.FindAllStringSubmatch(section, -1)
	slices.SortFunc(rows, func(a, b []string) int { return cmp.Compare(number(a[1]), number(b[1])) })
	for _, row := range rows {
		param := paramLayout{number(row[2]), number(row[3])}
		if param.offset == opaqueOffset {
			param.offset = analysis.NoOffset
		}
		params = append(params, param)
	}
	return params
}

func findNumber(pattern *regexp.Regexp, text string) int64 {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return number(match[1])
	}
	return 0
}

// number returns 0 for text that is not a number. The comparison then reports a difference.
func number(text string) int64 {
	n, _ := strconv.ParseInt(text, 0, 64)
	return n
}
