package lint

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/trial"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

const launchCode = "launch"

const maxBlockZ = 64

// launch is what the options or a comment say of how a kernel is launched.
type launch struct {
	block, grid [3]int // zero if not given
	shared      int    // -1 if not given
	args        map[int]argument
	err         error // of an option with an impossible value
}

type argument struct {
	integer int64
	float   float64
	isFloat bool
}

// Block gives the shape of the block. A kernel whose directives forbid that block is not run.
func Block(x, y, z int) Option {
	return func(l *linter) {
		l.launch.block = [3]int{x, y, z}
		if _, ok := trial.Shape([3]int64{int64(x), int64(y), int64(z)}); !ok {
			l.launch.err = fmt.Errorf("a block must have from 1 to %d threads", trial.MaxThreads)
		} else if z > maxBlockZ {
			l.launch.err = fmt.Errorf("the third size of a block must be at most %d", maxBlockZ)
		}
	}
}

// Grid gives the shape of the grid, of which one block is run.
func Grid(x, y, z int) Option {
	return func(l *linter) {
		l.launch.grid = [3]int{x, y, z}
		if min(x, y, z) < 1 || x > math.MaxInt32 || max(y, z) > math.MaxUint16 {
			l.launch.err = fmt.Errorf("the first size of a grid must be from 1 to %d, and the others from 1 to %d", math.MaxInt32, math.MaxUint16)
		}
	}
}

// Shared gives the bytes of dynamic shared memory.
func Shared(bytes int) Option {
	return func(l *linter) {
		if l.launch.shared = bytes; bytes < 0 || bytes > machine.SharedSize {
			l.launch.err = fmt.Errorf("the bytes of shared memory must be from 0 to %d", machine.SharedSize)
		}
	}
}

// Arg gives the value of a parameter. Parameters count from 0. For a structure, it is the value of each integer in it.
func Arg(parameter int, value int64) Option {
	return withArg(parameter, argument{integer: value, float: float64(value)})
}

// FloatArg is [Arg] for a floating-point parameter.
func FloatArg(parameter int, value float64) Option {
	return withArg(parameter, argument{float: value, isFloat: true})
}

func withArg(parameter int, value argument) Option {
	return func(l *linter) {
		if l.launch.args == nil {
			l.launch.args = map[int]argument{}
		}
		if l.launch.args[parameter] = value; parameter < 0 {
			l.launch.err = errors.New("parameters count from 0")
		}
	}
}

// ParseLaunch reads a launch as the command, a lint:launch comment and the warnings write it,
// such as "--block 16,16 --grid 4 --shared 1024 --arg 2=100".
func ParseLaunch(flags string) (Option, error) {
	var options []Option
	for words := strings.Fields(flags); len(words) > 0; words = words[1:] {
		name, value, hasValue := strings.Cut(words[0], "=")
		if !hasValue && len(words) > 1 {
			words, value = words[1:], words[1]
		}
		option, err := parseFlag(name, value)
		if err != nil {
			return nil, err
		}
		options = append(options, option)
	}
	all := func(l *linter) {
		for _, option := range options {
			option(l)
		}
	}
	if err := launchOf(all).err; err != nil {
		return nil, err
	}
	return all, nil
}

func launchOf(option Option) launch {
	l := linter{launch: launch{shared: -1}}
	option(&l)
	return l.launch
}

func parseFlag(name, value string) (Option, error) {
	switch name {
	case "--block", "--grid":
		shape, sizes := [3]int{1, 1, 1}, strings.Split(value, ",")
		for i, size := range sizes {
			n, err := strconv.Atoi(size)
			if err != nil || i >= len(shape) {
				return nil, fmt.Errorf("give one to three sizes, as in `%s 16,16`", name)
			}
			shape[i] = n
		}
		if name == "--grid" {
			return Grid(shape[0], shape[1], shape[2]), nil
		}
		return Block(shape[0], shape[1], shape[2]), nil
	case "--shared":
		bytes, err := strconv.Atoi(value)
		if err != nil {
			return nil, errors.New("give a number of bytes, as in `--shared 1024`")
		}
		return Shared(bytes), nil
	case "--arg":
		index, number, _ := strings.Cut(value, "=")
		parameter, badIndex := strconv.Atoi(index)
		signed, notSigned := strconv.ParseInt(number, 0, 64)
		unsigned, notUnsigned := strconv.ParseUint(number, 0, 64)
		float, notFloat := strconv.ParseFloat(number, 64)
		switch {
		case badIndex != nil:
		case notSigned == nil:
			return Arg(parameter, signed), nil
		case notUnsigned == nil:
			return Arg(parameter, int64(unsigned)), nil
		case notFloat == nil:
			return FloatArg(parameter, float), nil
		}
		return nil, errors.New("give the index of a parameter and a number, as in `--arg 2=100`")
	}
	return nil, fmt.Errorf("%s is none of --block, --grid, --shared and --arg", phrase.Code(name))
}

func (l launch) overriddenBy(other launch) launch {
	if other.block[0] != 0 {
		l.block = other.block
	}
	if other.grid[0] != 0 {
		l.grid = other.grid
	}
	if other.shared >= 0 {
		l.shared = other.shared
	}
	args := map[int]argument{}
	maps.Copy(args, l.args)
	maps.Copy(args, other.args)
	l.args = args
	return l
}

// of returns the launch for the machine, or else why the kernel cannot be launched so.
func (l launch) of(kernel *ast.Function) (given machine.Launch, refusal string) {
	bounds := analysis.LaunchOf(kernel)
	given = machine.Launch{Block: l.block, Grid: l.grid, Shared: l.shared, Args: map[int]uint64{}}
	given.IsGiven = l.block[0] != 0 || len(l.args) > 0
	required, isRequired := trial.Shape(bounds.ReqNTID)
	most, isBounded := trial.Shape(bounds.MaxNTID)
	switch {
	case isRequired && l.block[0] != 0 && l.block != required:
		return given, "its .reqntid asks for the block " + shapeText(required)
	case isRequired:
		given.Block = required
	case isBounded && given.Threads() > most[0]*most[1]*most[2]:
		return given, "its .maxntid allows at most " + phrase.Count(most[0]*most[1]*most[2], "thread")
	}
	params := kernel.Params.All()
	for _, index := range slices.Sorted(maps.Keys(l.args)) {
		if index >= len(params) {
			return given, fmt.Sprintf("it has no parameter %d", index)
		}
		bits, fits := l.args[index].bitsFor(params[index])
		if !fits {
			return given, fmt.Sprintf("its parameter %d is a %s, which cannot hold %s", index, params[index].Type, l.args[index])
		}
		given.Args[index] = bits
	}
	return given, ""
}

// bitsFor converts an argument to the type of a parameter, and reports whether that can hold it.
func (a argument) bitsFor(param *ast.Declaration) (bits uint64, fits bool) {
	t, width := param.Type, param.Type.Bits()
	switch {
	case a.isFloat || t.IsFloat():
		// A compiler may declare a float as plain bits.
		return program.FloatBits(width, a.float), t.IsFloat() || t == isa.B32 || t == isa.B64 || t == isa.B8
	case width >= 64 || t == isa.B8: // a structure is declared as bytes
		return uint64(a.integer), true
	case width == 0: // a texture, a sampler or a surface is no number
		return 0, false
	}
	return uint64(a.integer), -1<<(width-1) <= a.integer && a.integer < 1<<width
}

// String writes an argument so that [ParseLaunch] reads the same back.
func (a argument) String() string {
	if !a.isFloat {
		return fmt.Sprint(a.integer)
	}
	text := fmt.Sprint(a.float)
	if _, err := strconv.Atoi(text); err == nil {
		text += ".0"
	}
	return text
}

// flags writes a choice of the launch as ParseLaunch reads it. It names only the guessed arguments that mattered.
func (l launch) flags(kernel *machine.Kernel, choice trial.Choice) string {
	text := "--block " + shapeText(choice.Block)
	if l.grid[0] != 0 {
		text += " --grid " + shapeText(l.grid)
	}
	if l.shared >= 0 {
		text += fmt.Sprint(" --shared ", l.shared)
	}
	for i := range kernel.Entry().Params {
		if arg, isGiven := l.args[i]; isGiven {
			text += fmt.Sprintf(" --arg %d=%s", i, arg)
		} else if guess, isGuessed := choice.GuessedArgs[i]; isGuessed {
			text += fmt.Sprintf(" --arg %d=%d", i, guess)
		}
	}
	return text
}

func shapeText(shape [3]int) string {
	text := fmt.Sprintf("%d,%d,%d", shape[0], shape[1], shape[2])
	return strings.TrimSuffix(strings.TrimSuffix(text, ",1"), ",1")
}
