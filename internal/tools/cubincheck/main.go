// Cubincheck compares the answers of package analysis with those of NVIDIA's tools, over a folder of PTX files.
//
// It assembles each file twice, with and without -c. For each build that succeeds, it checks that
//   - each kernel's parameters have the offsets and sizes that cuobjdump shows,
//   - each kernel's static shared memory is what ptxas reports (but not with -c or in a debug build),
//   - each variable has the size, the bytes and the addresses that the cubin has (only with -c), and
//   - each kernel still assembles, with the same parameters, after it has been extracted into a module of its own.
//
// It prints the differences and a summary, and exits with 1 if there are any.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os/exec"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("cubincheck: ")
	var t tools
	corpus := flag.String("corpus", "testdata/corpus", "the `folder` to search for .ptx files")
	jobs := flag.Int("jobs", runtime.GOMAXPROCS(0), "how many files to check at once")
	flag.StringVar(&t.ptxas, "ptxas", "ptxas", "the `path` of ptxas")
	flag.StringVar(&t.cuobjdump, "cuobjdump", "cuobjdump", "the `path` of cuobjdump")
	flag.IntVar(&t.level, "O", 0, "the optimisation `level` of ptxas")
	flag.Parse()
	if err := run(t, *corpus, *jobs); err != nil {
		log.Fatal(err)
	}
}

func run(t tools, corpus string, jobs int) error {
	for _, tool := range []string{t.ptxas, t.cuobjdump} {
		if _, err := exec.LookPath(tool); err != nil {
			return err
		}
	}
	paths, err := findFiles(corpus)
	if err != nil {
		return err
	}
	reports := make([]report, len(paths))
	var group errgroup.Group
	group.SetLimit(max(jobs, 1))
	for i, path := range paths {
		group.Go(func() error {
			if err := reports[i].checkFile(t, path); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return summarise(paths, reports)
}

func findFiles(folder string) (paths []string, err error) {
	err = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(path) == ".ptx" {
			paths = append(paths, path)
		}
		return err
	})
	return paths, err
}

func summarise(paths []string, reports []report) error {
	var assembled, kernels, params, shared, extracts, variables, differences int
	for i, r := range reports {
		for _, difference := range r.differences {
			fmt.Printf("%s: %s\n", paths[i], difference)
		}
		if r.assembled {
			assembled++
		}
		kernels += r.kernels
		params += r.params
		shared += r.shared
		extracts += r.extracts
		variables += r.variables
		differences += len(r.differences)
	}
	fmt.Printf("%d of %d files assemble, with %d kernels and %d parameters\n", assembled, len(paths), kernels, params)
	fmt.Printf("%d shared memory sizes and %d variables compared, %d extracts assembled, %d differences\n",
		shared, variables, extracts, differences)
	switch {
	case differences > 0:
		return errors.New("ptxas disagrees")
	case kernels == 0:
		return errors.New("no kernel was compared")
	}
	return nil
}
