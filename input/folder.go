package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Walk yields the paths of the regular files under dir, sorted by name. It follows links to files, but not links to
// folders, which can form a cycle. It skips pipes and devices, since reading one could block forever.
func Walk(dir string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		root := dir + string(filepath.Separator) // so that dir itself may be a link
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			regular := false
			if err == nil {
				regular, err = isRegular(path, entry)
			}
			if (regular || err != nil) && !yield(path, err) {
				return fs.SkipAll
			}
			return nil
		})
	}
}

// isRegular reports whether an entry is a regular file or a link to one. A dangling link is not an error, since there
// is no code behind it. A link that we lack the permission to follow is an error.
func isRegular(path string, entry fs.DirEntry) (bool, error) {
	if entry.Type() != fs.ModeSymlink {
		return entry.Type().IsRegular(), nil
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrPermission) {
		return false, err
	}
	return err == nil && info.Mode().IsRegular(), nil
}

// Folder yields the modules of the files under dir whose names end in one of the extensions, such as ".ptx". It yields
// an error if there is no such file.
func Folder(dir string, extensions ...string) iter.Seq2[*Module, error] {
	return modulesOf(FilesNamed(dir, extensions...))
}

// FilesNamed yields the files whose modules [Folder] yields.
func FilesNamed(dir string, extensions ...string) iter.Seq2[*File, error] {
	errEmpty := fmt.Errorf("%s: there is no %s file in this folder", dir, phrase.Or(extensions))
	return selectFiles(dir, errEmpty, func(path string) (*File, error) {
		if !hasExtension(path, extensions...) {
			return nil, nil
		}
		return open(path)
	})
}

// filesUnder yields the .ptx files under dir, and the binaries that hold a fatbin.
func filesUnder(dir string) iter.Seq2[*File, error] {
	errEmpty := fmt.Errorf("%s: there is no .ptx file in this folder, and no program, library or object with a fatbin", dir)
	realDir := realPath(dir) + string(filepath.Separator)
	seen := map[string]bool{}
	return selectFiles(dir, errEmpty, func(path string) (*File, error) {
		if hasExtension(path, ".ptx") {
			return open(path)
		}
		if binary, err := isBinary(path); !binary {
			return nil, err
		}

		// A library often has several names: libk.so and libk.so.1 are links to libk.so.1.2. Read it only once, and
		// under its real name if that is inside the folder.
		real := realPath(path)
		_, err := os.Readlink(path)
		if isLink := err == nil; seen[real] || isLink && strings.HasPrefix(real, realDir) {
			return nil, nil
		}
		seen[real] = true
		return openIfFatbin(path)
	})
}

// objectName matches the names of object files and libraries.
var objectName = regexp.MustCompile(`(?i)\.(o|obj|a|lib|dll|exe|so(\.\d+)*)$`)

// openIfFatbin returns nil for a binary without device code, and for a cubin, which was compiled from some PTX
// beside it. A damaged object or library is returned with its errors, since the lost part may have held a fatbin.
// A lack of PTX is no error for a file that the user did not name.
func openIfFatbin(path string) (*File, error) {
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	isDamagedObject := file.damageCount > 0 && objectName.MatchString(path)
	if !file.hasFatbin && !isDamagedObject {
		return nil, nil
	}
	if file.lacksPTX {
		file.results = nil
	}
	return file, nil
}

// selectFiles calls take for each file under dir, and yields each result that is not nil. It yields errEmpty
// if there is no such result, and an error with [CodeNoPTX] if there are only binaries without PTX.
func selectFiles(dir string, errEmpty error, take func(path string) (*File, error)) iter.Seq2[*File, error] {
	return func(yield func(*File, error) bool) {
		empty, lacksPTX := true, true
		for path, err := range Walk(dir) {
			var file *File
			if err == nil {
				file, err = take(path)
			}
			if file == nil && err == nil {
				continue
			}
			empty = false
			lacksPTX = lacksPTX && err == nil && file.lacksPTX
			if !yield(file, err) {
				return
			}
		}
		switch {
		case empty:
			yield(nil, errEmpty)
		case lacksPTX:
			yield(nil, newError(dir, CodeNoPTX, "there is no .ptx file in this folder, and its binaries hold no PTX"))
		}
	}
}

func hasExtension(path string, extensions ...string) bool {
	actual := filepath.Ext(path)
	return slices.ContainsFunc(extensions, func(wanted string) bool { return strings.EqualFold(actual, wanted) })
}

// isBinary reports whether the file starts with the magic number of a format that can hold a fatbin.
func isBinary(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	return readerOf(head) != nil, err
}

// realPath returns the absolute path with all links resolved. If that fails, it returns path unchanged.
func realPath(path string) string {
	absolute, _ := filepath.Abs(path)
	real, _ := filepath.EvalSymlinks(absolute)
	return cmp.Or(real, path)
}
