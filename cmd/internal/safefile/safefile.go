// Package safefile writes files so that, whatever fails, each holds all of its old content or all of the new.
//
// The new content goes to a temporary file beside the old one, which it then replaces. Symbolic links are followed,
// and the mode is kept. A read-only file is never replaced. A signal that ends the program removes the temporary files.
package safefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// File is a file that is being written. It touches nothing before the first write.
type File struct {
	path string

	file     *os.File
	target   string      // the path that the file will replace; empty if it is written in place
	old      fs.FileInfo // describes the target; nil if the target does not exist yet
	expected *string     // the content that the target must still have when it is replaced; nil if any will do
	err      error       // the first error that occurred
}

// New returns a File for path. A path that cannot be replaced, such as a pipe, a device or /dev/stdout, is
// written in place.
func New(path string) *File { return &File{path: path} }

// Replace gives an existing regular file a new content, which the caller has made from the old one. If the file no
// longer holds old, somebody has saved an edit in the meantime, and Replace fails so that the edit is not lost.
func Replace(path, old string, content io.WriterTo) error {
	target, inPlace, err := resolve(path)
	if err != nil {
		return err
	}
	if inPlace {
		return fmt.Errorf("%s is not a regular file, so it cannot be replaced", path)
	}
	f := New(path)
	f.expected = &old
	f.err = f.startReplacing(target)
	return f.fill(content)
}

// WriteIn writes the file of that name in dir. A link of that name is replaced and not followed, so nothing is
// written outside dir.
func WriteIn(dir, name string, content io.WriterTo) error {
	f := New(filepath.Join(dir, name))
	f.err = f.startReplacing(f.path)
	return f.fill(content)
}

func (f *File) fill(content io.WriterTo) error {
	if _, err := content.WriteTo(f); err != nil {
		f.discard()
		return err
	}
	return f.Commit()
}

// Started reports whether anything has been written.
func (f *File) Started() bool { return f.file != nil || f.err != nil }

// Write appends to the new content.
func (f *File) Write(p []byte) (n int, err error) {
	if !f.Started() {
		f.err = f.start()
	}
	if f.err == nil {
		n, f.err = f.file.Write(p)
	}
	return n, f.failure()
}

// Commit replaces the old content by what was written, which may be nothing. If a write has failed, it keeps the old
// content and returns that error.
func (f *File) Commit() error {
	if !f.Started() {
		f.err = f.start()
	}
	if f.err == nil {
		f.err = f.finish()
	}
	if f.err != nil {
		f.discard()
	}
	return f.failure()
}

// discard removes the temporary file, and leaves the old content as it is.
func (f *File) discard() {
	if f.file == nil {
		return
	}
	f.file.Close()
	if f.target != "" {
		temporaries.remove(f.file.Name())
	}
}

func (f *File) start() error {
	target, inPlace, err := resolve(f.path)
	if err != nil {
		return err
	}
	if inPlace {
		f.file, err = os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
		return err
	}
	return f.startReplacing(target)
}

func (f *File) startReplacing(target string) (err error) {
	f.target = target
	mode := fs.FileMode(0o666)
	if info, err := os.Lstat(target); err == nil && info.Mode().IsRegular() {
		f.old, mode = info, 0o600 // the old file may be private
		if err := checkWritable(target, info); err != nil {
			return err
		}
	}
	f.file, err = temporaries.create(filepath.Dir(target), mode)
	return err
}

var (
	errReadOnly = errors.New("it is read-only")
	errEdited   = errors.New("another program changed it while ptxpeg was working; run the command again")
)

// checkWritable refuses a file that its owner or its mode protects, because a rename would replace it all the same.
// It looks at the mode too, since root can open any file for writing.
func checkWritable(path string, info fs.FileInfo) error {
	if info.Mode().Perm()&0o222 == 0 {
		return errReadOnly
	}
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return probe.Close()
}

// checkUnedited fails if another program has changed the target. It runs just before the rename, to keep the time
// in which an edit could be missed as short as possible.
func (f *File) checkUnedited() error {
	current, err := os.ReadFile(f.target)
	if err != nil || string(current) == *f.expected {
		return err
	}
	// Nothing is lost if the file already has the new content, as when one command names it twice.
	if written, err := os.ReadFile(f.file.Name()); err == nil && bytes.Equal(current, written) {
		return nil
	}
	return errEdited
}

func (f *File) finish() error {
	if f.old != nil {
		if err := f.file.Chmod(f.old.Mode()); err != nil {
			return err
		}
		// Without this, a crash could leave the new name on the disk but not the new content.
		if err := f.file.Sync(); err != nil {
			return err
		}
	}
	if err := f.file.Close(); err != nil || f.target == "" {
		return err
	}
	if f.expected != nil {
		if err := f.checkUnedited(); err != nil {
			return err
		}
	}
	return temporaries.rename(f.file.Name(), f.target)
}

// failure returns the first error. Its message names the user's path and not the temporary file.
func (f *File) failure() error {
	if f.err == nil {
		return nil
	}
	cause := f.err
	if inner := errors.Unwrap(cause); inner != nil {
		cause = inner
	}
	if f.old != nil && cause != errEdited {
		return fmt.Errorf("%s is unchanged: %w", f.path, cause)
	}
	return fmt.Errorf("cannot write %s: %w", f.path, cause)
}

// resolve follows the symbolic links from path, and returns the final target, which need not exist. It also reports
// whether that target must be written in place.
func resolve(path string) (target string, inPlace bool, err error) {
	const maxLinks = 255
	for range maxLinks {
		dir, name := filepath.Split(path)
		dir, err = filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", false, err
		}
		path = filepath.Join(dir, name)
		info, err := os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return path, false, nil
		case err != nil:
			return "", false, err
		case holdsDescriptors(dir):
			return path, true, nil
		case info.Mode()&fs.ModeSymlink == 0:
			return path, !info.Mode().IsRegular(), nil
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", false, err
		}
		if !filepath.IsAbs(path) {
			path = dir + string(filepath.Separator) + path
		}
	}
	return "", false, errors.New("too many levels of symbolic links")
}

// holdsDescriptors reports whether the names in dir stand for open files, as the one behind /dev/stdout does.
// Whoever opened such a file would not see its replacement.
func holdsDescriptors(dir string) bool {
	inProc, _ := filepath.Match("/proc/*/fd", dir)
	return inProc || dir == "/dev/fd"
}
