//go:build unix

package safefile_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holdsOnly checks that the file at path has that content, and that nothing stands beside it.
func holdsOnly(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func oldFile(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte("old"), 0o640))
	return path
}

func TestLongestName(t *testing.T) {
	path := oldFile(t, strings.Repeat("n", 255))
	must(t, safefile.Replace(path, "old", strings.NewReader("new")))
	holdsOnly(t, path, "new")
}

type failing struct{}

func (failing) WriteTo(w io.Writer) (int64, error) {
	n, _ := io.WriteString(w, "half")
	return int64(n), errors.New("no more")
}

func TestFailureKeepsTheOld(t *testing.T) {
	path := oldFile(t, "k")
	if safefile.Replace(path, "old", failing{}) == nil {
		t.Error("got no error")
	}
	holdsOnly(t, path, "old")
}

// editor saves a file while its replacement is being written.
type editor struct{ path, saves string }

func (e editor) WriteTo(w io.Writer) (int64, error) {
	n, _ := io.WriteString(w, "new")
	return int64(n), os.WriteFile(e.path, []byte(e.saves), 0o600)
}

func TestEditInTheMeantimeIsKept(t *testing.T) {
	// The first edit has the size of the old content, and may have its time too.
	for saves, wantError := range map[string]bool{"odd": true, "": true, "old": false, "new": false} {
		path := oldFile(t, "k")
		err := safefile.Replace(path, "old", editor{path, saves})
		if !wantError {
			must(t, err)
			holdsOnly(t, path, "new")
			continue
		}
		if err == nil || !strings.Contains(err.Error(), "another program changed it") {
			t.Errorf("after an edit to %q: got %v", saves, err)
		}
		holdsOnly(t, path, saves)
	}
}

func TestDeletedFileStaysDeleted(t *testing.T) {
	dir := t.TempDir()
	err := safefile.Replace(dir+"/k", "old", strings.NewReader("new"))
	if entries, _ := os.ReadDir(dir); err == nil || len(entries) > 0 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
}

func TestReadOnlyFileIsKept(t *testing.T) {
	path := oldFile(t, "k")
	must(t, os.Chmod(path, 0o444))
	for way, err := range map[string]error{
		"Replace": safefile.Replace(path, "old", strings.NewReader("new")),
		"WriteIn": safefile.WriteIn(filepath.Dir(path), "k", strings.NewReader("new")),
		"New":     safefile.New(path).Commit(),
	} {
		if err == nil || !strings.Contains(err.Error(), "read-only") {
			t.Errorf("%s: got %v", way, err)
		}
	}
	holdsOnly(t, path, "old")
}

// The ".." of a link counts from the folder that really holds the link.
func TestLinkInLinkedFolder(t *testing.T) {
	dir := t.TempDir()
	must(t, os.MkdirAll(dir+"/real/sub", 0o700))
	must(t, os.Symlink("real/sub", dir+"/short"))
	must(t, os.Symlink("../k", dir+"/real/sub/link"))
	must(t, os.WriteFile(dir+"/real/k", []byte("old"), 0o600))
	must(t, safefile.Replace(dir+"/short/link", "old", strings.NewReader("new")))
	if got, err := os.ReadFile(dir + "/real/k"); string(got) != "new" {
		t.Errorf("the link's target holds %q (%v)", got, err)
	}
}

func TestWriteInFollowsNoLink(t *testing.T) {
	outside, dir := oldFile(t, "outside"), t.TempDir()
	must(t, os.Symlink(outside, dir+"/k"))
	must(t, safefile.WriteIn(dir, "k", strings.NewReader("new")))
	holdsOnly(t, outside, "old")
	holdsOnly(t, dir+"/k", "new")
}

func TestSignalLeavesNothingBehind(t *testing.T) {
	if path := os.Getenv("HALF_WRITE"); path != "" {
		_, err := fmt.Fprint(safefile.New(path), "half")
		must(t, err)
		fmt.Println("ready")
		_, _ = io.Copy(io.Discard, os.Stdin) // until the signal comes
		return
	}
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		if signal.Ignored(sent) {
			continue // the child would ignore it too
		}
		path := oldFile(t, "k")
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "HALF_WRITE="+path)
		_, err := child.StdinPipe()
		must(t, err)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		if line, _ := bufio.NewReader(out).ReadString('\n'); line != "ready\n" {
			t.Fatalf("the child says %q", line)
		}
		must(t, child.Process.Signal(sent))
		if child.Wait() == nil {
			t.Errorf("%v: the child exits with 0", sent)
		}
		holdsOnly(t, path, "old")
	}
}
