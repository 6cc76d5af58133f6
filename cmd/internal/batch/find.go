package batch

import (
	"fmt"
	"iter"
	"os"

	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/parser"
)

// item is either a module or an error that occurred while finding modules. Both are reported in the order of the
// inputs.
type item struct {
	module *input.Module
	err    error
}

// size returns how many bytes of text will be read for the item. A module that is too large is never read.
func (it item) size() int64 {
	if it.module == nil || it.module.Size > parser.MaxSize {
		return 0
	}
	return it.module.Size
}

const stdinName = "<stdin>"

// find returns the modules of the paths that the flags select.
func (r *Runner) find(paths []string) (items []item) {
	filter := archFilter{runner: r}
	for _, path := range paths {
		if err := r.guardOutput(path); err != nil {
			return []item{{err: err}}
		}
		usesMachineCode := false
		for file, err := range r.filesAt(path) {
			if err != nil {
				if !usesMachineCode || !isNoPTX(err) { // a folder without PTX ends with that error
					items = append(items, item{err: err})
				}
				continue
			}
			if err := r.guardOutput(file.Path); err != nil { // the output may be inside a folder that is an input
				return []item{{err: err}}
			}
			usesMachineCode = usesMachineCode || r.usesMachineCode(file)
			items = append(items, filter.apply(file, r.itemsOf(file, file.Name == path))...)
		}
	}
	if err := filter.err(); err != nil {
		items = append(items, item{err: err})
	}
	return items
}

// itemsOf returns the modules and the errors of a file. Named is true if the file was an argument, and false if it was
// found in a folder.
func (r *Runner) itemsOf(file *input.File, named bool) (items []item) {
	for module, err := range file.Modules() {
		if err == nil && module.Number != 0 && r.Rewrites && (named || !r.ReadsBinaries) {
			return []item{{err: neverRewritten(module)}}
		}
		if !file.LacksPTX() || !r.usesMachineCode(file) {
			items = append(items, item{module, err})
		}
	}
	if len(items) >= largeBinary {
		if r.large == nil {
			r.large = map[string]bool{}
		}
		r.large[file.Name] = true
	}
	if r.OnFile != nil {
		r.OnFile(file)
	}
	return items
}

func neverRewritten(module *input.Module) error {
	return fmt.Errorf("%s is a binary or a listing, and is never rewritten; `ptxpeg extract -o DIR` writes its modules out", module.Path)
}

func (r *Runner) filesAt(path string) iter.Seq2[*input.File, error] {
	if path == "-" {
		return func(yield func(*input.File, error) bool) { yield(input.ReadFile(stdinName, r.Stdin)) }
	}
	if r.Extensions != nil {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return input.FilesNamed(path, r.Extensions...)
		}
	}
	return input.Files(path)
}
