package safefile

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

// registry knows the temporary files that exist, to remove them when a signal ends the program.
type registry struct {
	lock  sync.Mutex
	paths map[string]bool
}

var temporaries registry

// create makes a temporary file in dir. Its name does not include the target's, which may already have the maximum length.
func (r *registry) create(dir string, mode fs.FileMode) (*os.File, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.paths == nil {
		r.paths = map[string]bool{}
		r.watchSignals()
	}
	path := filepath.Join(dir, fmt.Sprintf(".ptxpeg-%016x", rand.Uint64()))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		r.paths[path] = true
	}
	return file, err
}

func (r *registry) rename(path, target string) error {
	r.lock.Lock()
	defer r.lock.Unlock()
	err := os.Rename(path, target)
	if err == nil {
		delete(r.paths, path)
	}
	return err
}

func (r *registry) remove(path string) {
	r.lock.Lock()
	defer r.lock.Unlock()
	os.Remove(path)
	delete(r.paths, path)
}

func (r *registry) watchSignals() {
	signals := make(chan os.Signal, 1)
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE} {
		if !signal.Ignored(s) { // nohup ignores SIGHUP, and that must stay so
			signal.Notify(signals, s)
		}
	}
	go func() { r.abort((<-signals).(syscall.Signal)) }()
}

// abort removes the temporary files and ends the program. It keeps the lock, so that no more are made.
func (r *registry) abort(s syscall.Signal) {
	r.lock.Lock()
	for path := range r.paths {
		os.Remove(path)
	}
	// A shell stops a script on Ctrl-C only if the command died of the signal itself.
	signal.Reset(s)
	if self, err := os.FindProcess(os.Getpid()); err == nil && s == syscall.SIGINT && self.Signal(s) == nil {
		time.Sleep(time.Second)
	}
	os.Exit(128 + int(s))
}
