package input

import (
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Folder yields the files under dir whose names end in one of the extensions, such as ".ptx", sorted by name.
// It follows links to files but not links to folders, which can form a circle. To find none is an error.
func Folder(dir string, extensions ...string) iter.Seq2[*Module, error] {
	return func(yield func(*Module, error) bool) {
		empty := true
		root := dir + string(filepath.Separator) // so that dir itself may be a link
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			more := true
			switch {
			case err != nil:
				empty, more = false, yield(nil, err)
			case hasExtension(path, extensions) && isFile(path, entry):
				empty, more = false, readFile(path, yield)
			}
			if !more {
				return fs.SkipAll
			}
			return nil
		})
		if empty {
			yield(nil, fmt.Errorf("%s: there is no %s file in this folder", dir, phrase.Or(extensions)))
		}
	}
}

func hasExtension(path string, extensions []string) bool {
	actual := filepath.Ext(path)
	return slices.ContainsFunc(extensions, func(wanted string) bool { return strings.EqualFold(actual, wanted) })
}

// isFile leaves out pipes and devices, which could block for ever, and links that lead nowhere.
func isFile(path string, entry fs.DirEntry) bool {
	if entry.Type() != fs.ModeSymlink {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
