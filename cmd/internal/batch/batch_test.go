package batch

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/cases"
)

// newRunner returns a runner whose streams all go to one screen, on a machine with many cores.
func newRunner(t *testing.T) (*Runner, *strings.Builder) {
	before := runtime.GOMAXPROCS(16)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
	screen := &strings.Builder{}
	return &Runner{Out: bufio.NewWriter(screen), Stderr: screen}, screen
}

func modulesOf(n int, size int64) (modules []*input.Module) {
	for i := range n {
		modules = append(modules, &input.Module{Name: fmt.Sprint(i), Size: size})
	}
	return modules
}

func TestOrder(t *testing.T) {
	r, screen := newRunner(t)
	large := strings.Repeat("x", 3<<20)
	synctest.Test(t, func(*testing.T) {
		r.Run(modulesOf(3, 1), func(job *Job) error {
			time.Sleep(time.Duration(3-job.Index) * time.Second) // the last is done first
			for range 3 {
				io.WriteString(job.Out, large)
			}
			fmt.Fprintf(job.Out, "out %s, ", job.Name)
			job.InOrder(func() { fmt.Fprintf(r.Out, "step %s, ", job.Name) })
			return errors.New(job.Name)
		})
	})
	want := "xxxout 0, step 0, ptxpeg: 0\nxxxout 1, step 1, ptxpeg: 1\nxxxout 2, step 2, ptxpeg: 2\n"
	if got := strings.ReplaceAll(screen.String(), large, "x"); got != want {
		t.Errorf("got %.200q, want %q", got, want)
	}
}

func TestMemoryInFlight(t *testing.T) {
	const budget = 16 * 16 << 20 // for 16 cores
	for size, want := range map[int64]int{1: 16, budget / 4: 4, 2 * budget: 1} {
		r, _ := newRunner(t)
		synctest.Test(t, func(t *testing.T) {
			var started atomic.Int32
			proceed := make(chan struct{})
			go r.Run(modulesOf(100, size), func(*Job) error { started.Add(1); <-proceed; return nil })
			synctest.Wait()
			if got := int(started.Load()); got != want {
				t.Errorf("%d modules of %d bytes are worked on at once, want %d", got, size, want)
			}
			close(proceed)
			synctest.Wait()
		})
	}
}

func TestStatus(t *testing.T) {
	wrong := &diag.Diagnostic{Severity: diag.Error, Message: "wrong"}
	lacking := Missing(errors.New("lacking"))
	for _, c := range []struct {
		results          []error
		status, answered int
	}{
		{[]error{nil, nil}, 0, 0},
		{[]error{ErrQuietly, nil}, 1, 1},
		{[]error{wrong, nil}, 1, 2},
		{[]error{diag.List{wrong}, ErrQuietly}, 1, 2},
		{[]error{errors.New("trouble"), wrong}, 2, 2},
		{[]error{lacking, nil, lacking}, 0, 0},
		{[]error{lacking, ErrQuietly}, 1, 1},
		{[]error{lacking, lacking}, 2, 2},
	} {
		for answers, want := range map[bool]int{false: c.status, true: c.answered} {
			r, _ := newRunner(t)
			r.Answers = answers
			r.Run(modulesOf(len(c.results), 1), func(job *Job) error { return c.results[job.Index] })
			if r.Status() != want {
				t.Errorf("%v, with Answers %t: the status is %d, want %d", c.results, answers, r.Status(), want)
			}
		}
	}
}

func TestProgress(t *testing.T) {
	const erase = "\r\x1b[K"
	for each, want := range map[time.Duration]string{
		time.Millisecond: "out 0\nout 2\n",
		time.Second:      "out 0\n\r25%, 1 of 4 modules\x1b[K\r50%, 2 of 4 modules\x1b[K" + erase + "out 2\n\r75%, 3 of 4 modules\x1b[K\r100%, 4 of 4 modules\x1b[K" + erase,
	} {
		r, screen := newRunner(t)
		r.Terminal = screen
		synctest.Test(t, func(*testing.T) {
			r.Run(modulesOf(4, textBudget()), func(job *Job) error {
				time.Sleep(each)
				if job.Index%2 == 0 {
					fmt.Fprintln(job.Out, "out", job.Name)
				}
				return nil
			})
		})
		r.Out.Flush()
		if screen.String() != want {
			t.Errorf("with %v for a module, got %q, want %q", each, screen, want)
		}
	}
}

func TestSave(t *testing.T) {
	samples, dir := filepath.Join(cases.Root(), "input", "testdata"), filepath.Join(t.TempDir(), "new", "dir")
	r, screen := newRunner(t)
	r.Save(dir, []string{samples + "/gnu.a", samples + "/a.ptx", samples + "/a.ptx"})
	got, _ := filepath.Glob(filepath.Join(dir, "*"))
	for i, path := range got {
		got[i] = filepath.Base(path)
	}
	slices.Sort(got)
	if diff := cmp.Diff([]string{"a-2.ptx", "a.ptx", "gnu.a.1.sm_80.ptx", "gnu.a.2.sm_90a.ptx", "gnu.a.3.sm_100f.ptx"}, got); diff != "" {
		t.Error(diff, screen)
	}
	saved, _ := os.ReadFile(dir + "/gnu.a.2.sm_90a.ptx")
	if want, _ := os.ReadFile(samples + "/b.ptx"); string(saved) != string(want) {
		t.Errorf("saved %q, want %q", saved, want)
	}

	r.Save(dir, []string{samples + "/a.ptx", dir})
	if !strings.Contains(screen.String(), "would overwrite the input") {
		t.Errorf("saving into a folder of inputs says %q", screen)
	}
}
