package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

// workbench times the built command as a whole process.
type workbench struct{ dir, ptxpeg string }

func newWorkbench(b *testing.B) workbench {
	w := workbench{dir: b.TempDir()}
	w.ptxpeg = filepath.Join(w.dir, "ptxpeg.exe")
	if output, err := exec.Command("go", "build", "-o", w.ptxpeg, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return w
}

func (w workbench) write(b *testing.B, name, text string) string {
	path := filepath.Join(w.dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// time runs one benchmark. It also reports CPU time, which unlike wall time does not shrink with more cores.
func (w workbench) time(b *testing.B, name, command string, status int, files ...string) {
	b.Run(name, func(b *testing.B) {
		var size int64
		for _, file := range files {
			info, err := os.Stat(file)
			if err != nil {
				b.Fatal(err)
			}
			size += info.Size()
		}
		b.SetBytes(size)
		var cpu time.Duration
		for b.Loop() {
			process := exec.Command(w.ptxpeg, append(strings.Fields(command), files...)...)
			if err := process.Run(); process.ProcessState.ExitCode() != status {
				b.Fatalf("%s: %v", command, err)
			}
			cpu += process.ProcessState.UserTime() + process.ProcessState.SystemTime()
		}
		b.ReportMetric(cpu.Seconds()*1e3/float64(b.N), "cpu-ms/op")
	})
}

var timed = []struct{ name, command string }{
	{"summary", "parse --format summary"}, {"repr", "parse"}, {"tree", "parse --format tree"}, {"json", "parse --format json"},
	{"fmt", "fmt"}, {"check", "check"}, {"info", "info"}, {"cfg", "cfg"}, {"grep", "grep -c ld,st"},
	{"lint", "lint --disable unset,extern"}, // the generated kernels load through registers that nothing set
}

// BenchmarkCommands also takes the files in the directory $PTXPEG_BENCH, for inputs that nothing was tuned to.
func BenchmarkCommands(b *testing.B) {
	w := newWorkbench(b)
	paths := append(cases.Large(b), filepath.Join(cases.Root(), "testdata", "saxpy.ptx"))
	if dir := os.Getenv("PTXPEG_BENCH"); dir != "" {
		paths, _ = filepath.Glob(filepath.Join(dir, "*.ptx"))
	}
	for _, path := range paths {
		file := strings.TrimSuffix(filepath.Base(path), ".ptx")
		for _, t := range timed {
			w.time(b, file+"/"+t.name, t.command, 0, path)
		}
		tree, _ := exec.Command(w.ptxpeg, "parse", "--format", "json", path).Output()
		w.time(b, file+"/from-json", "fmt --from-json", 0, w.write(b, "tree.json", string(tree)))
		text, _ := os.ReadFile(path)
		w.time(b, file+"/diff", "diff", 0, path, w.write(b, "renamed.ptx", strings.ReplaceAll(string(text), "%r", "%x")))
		if _, rest, ok := strings.Cut(string(text), ".entry "); ok {
			kernel, _, _ := strings.Cut(rest, "(")
			w.time(b, file+"/extract", "extract --kernel "+kernel, 0, path)
		}
	}
}

// BenchmarkLibraries checks the shared libraries in the directory $PTXPEG_BENCH. Its rate is in bytes of the library, not of PTX.
func BenchmarkLibraries(b *testing.B) {
	dir := os.Getenv("PTXPEG_BENCH")
	if dir == "" {
		b.Skip("PTXPEG_BENCH names no directory")
	}
	w := newWorkbench(b)
	paths, _ := filepath.Glob(filepath.Join(dir, "lib*.so*"))
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".ptx" }) {
		w.time(b, filepath.Base(path)+"/check", "check", 0, path)
	}
}

const (
	header    = ".version 9.2\n.target sm_90\n.address_size 64\n"
	registers = ".reg .pred %p1; .reg .f32 %f<3>; .reg .b64 %rd1;\n"
	inOrder   = "\tld.global.f32 %f1, [%rd1+16];\n\tfma.rn.f32 %f2, %f1, %f1, 0f3F800000;\n\t@%p1 st.global.f32 [%rd1], %f2;\n"
)

func kernel(name int, body string) string {
	return fmt.Sprintf(".entry k%d() {\n%s%s}\n", name, registers, body)
}

func BenchmarkOddInput(b *testing.B) {
	w := newWorkbench(b)
	outOfOrder := strings.NewReplacer("global.f32", "f32.global", "rn.f32", "f32.rn").Replace(inOrder)
	w.time(b, "in-order", "check", 0, w.write(b, "a.ptx", header+kernel(0, strings.Repeat(inOrder, 10_000))))
	w.time(b, "out-of-order", "check", 0, w.write(b, "b.ptx", header+kernel(0, strings.Repeat(outOfOrder, 10_000))))
	wrong := strings.NewReplacer("fma", "fmaa", "+16]", "+16").Replace(inOrder)
	w.time(b, "errors", "parse -q", 1, w.write(b, "c.ptx", header+kernel(0, strings.Repeat(wrong, 10_000))))

	var small []string
	for i := range 1000 {
		small = append(small, w.write(b, fmt.Sprint(i, ".ptx"), header+kernel(i, strings.Repeat(inOrder, 10))))
	}
	w.time(b, "thousand-files", "check", 0, small...)
}

// BenchmarkGrowth shows whether a byte costs the same at any size.
func BenchmarkGrowth(b *testing.B) {
	w := newWorkbench(b)
	for _, megabytes := range []int{1, 10, 100} {
		n := megabytes * 1e6 / len(inOrder)
		var functions strings.Builder
		for i := range n / 20 {
			functions.WriteString(kernel(i, strings.Repeat(inOrder, 20)))
		}
		for _, shape := range []struct{ name, text string }{
			{"functions", functions.String()},
			{"function", kernel(0, strings.Repeat(inOrder, n))},
			{"initialiser", ".global .b8 t[] = {" + strings.Repeat("63, 227, 4, 164, 0, ", megabytes*50_000) + "0};\n" + kernel(0, inOrder)},
		} {
			path := w.write(b, "grown.ptx", header+shape.text)
			for _, t := range timed {
				w.time(b, fmt.Sprintf("%s/%s/%dMB", shape.name, t.name, megabytes), t.command, 0, path)
			}
			w.time(b, fmt.Sprintf("%s/extract/%dMB", shape.name, megabytes), "extract --kernel k0", 0, path)
		}
	}
}
