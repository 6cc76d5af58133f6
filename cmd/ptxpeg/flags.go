package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// parseAll is [flag.FlagSet.Parse], with flags allowed after files too, up to a "--".
func parseAll(flags *flag.FlagSet, args []string) (files []string, err error) {
	args = splitNumbers(flags, args)
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(files, rest...), nil
		}
		files, args = append(files, rest[0]), rest[1:]
	}
}

// splitNumbers rewrites a one-letter flag with a number attached, such as -U3, to -U=3, which package flag accepts.
func splitNumbers(flags *flag.FlagSet, args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if len(arg) > 2 && arg[0] == '-' && flags.Lookup(arg[1:2]) != nil && strings.Trim(arg[2:], "0123456789") == "" {
			args[i] = arg[:2] + "=" + arg[2:]
		}
	}
	return args
}

// parseTarget reads a target's name, or a compute capability as nvidia-smi and CMake write it: "8.6", "9.0a" or "86".
func parseTarget(text string) (isa.Target, bool) {
	if target, ok := isa.ParseTarget(text); ok {
		return target, true
	}
	if major, minor, dotted := strings.Cut(text, "."); dotted && major != "" && len(strings.TrimRight(minor, "af")) == 1 {
		text = major + minor
	}
	target, ok := isa.ParseTarget("sm_" + text)
	return target, ok && target.Number >= 10
}

// choice defines a flag that takes one of a few values. The first is the default.
func choice(flags *flag.FlagSet, value *string, name, usage string, values ...string) {
	*value = values[0]
	flags.Func(name, fmt.Sprintf("%s: %s (default %s)", usage, phrase.Or(values), values[0]), func(text string) error {
		if !slices.Contains(values, text) {
			return errors.New("it must be " + phrase.Or(values))
		}
		*value = text
		return nil
	})
}

// targetFlag defines a flag that takes a target which the grammar knows.
func targetFlag(flags *flag.FlagSet, value *isa.Target, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		*value, _ = parseTarget(text)
		for known := range isa.Targets() {
			if known == *value {
				return nil
			}
		}
		return errors.New("it is not a known target, such as sm_75 or sm_90a")
	})
}

// formatFlag defines --format. The first of the formats is the default.
func formatFlag(flags *flag.FlagSet, value *string, formats ...string) {
	choice(flags, value, "format", "the output's `format`", formats...)
}

// jsonFlag defines --json, which is short for --format json.
func jsonFlag(flags *flag.FlagSet) {
	flags.BoolFunc("json", "the same as --format json", func(text string) error {
		wanted, err := strconv.ParseBool(text)
		if wanted {
			err = flags.Set("format", "json")
		}
		return err
	})
}
