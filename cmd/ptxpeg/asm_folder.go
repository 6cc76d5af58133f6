package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/parser"
)

var (
	// A file with one of these endings is a source, whether or not it has an asm statement.
	sourceExtensions = strings.Fields(".cu .cuh .c .cc .cpp .cxx .c++ .h .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp")

	// A file with one of these endings is a document, a script or a backup copy, even if it quotes an asm statement.
	otherExtensions = strings.Fields(".md .rst .txt .html .tex .json .ipynb .xml .yml .yaml .log .py .jl .go .rs .sh .patch .diff .orig .rej .bak .ii")
)

const skipReason = "skipped, as its name is not that of a C or C++ source; name it to have its asm statements checked"

// expandFolders replaces each folder among the paths by the sources under it, if --asm is given.
func (a *asmChecker) expandFolders(app *app, paths []string) (files []string) {
	for _, path := range paths {
		if a.all && isFolder(path) {
			files = append(files, a.sourcesIn(app, path)...)
		} else {
			files = append(files, path)
		}
	}
	return files
}

// sourcesIn returns the sources under a folder. Projects also give their sources endings such as ".impl", or none, so
// a text file with an unknown ending is a source if it has an asm statement. A file of another language that has inline
// PTX is added to a.skipped.
func (a *asmChecker) sourcesIn(app *app, dir string) (sources []string) {
	for path, err := range input.Walk(dir) {
		extension := strings.ToLower(filepath.Ext(path))
		isSource := slices.Contains(sourceExtensions, extension)
		inGitFolder := strings.Contains(filepath.ToSlash("/"+path), "/.git/")
		var counts inline.Counts // stays zero for a file whose name alone decides
		if err == nil && !isSource && extension != ".ptx" && !inGitFolder {
			counts, err = countAsm(path)
		}
		switch {
		case err != nil:
			app.Report(err)
		case slices.Contains(otherExtensions, extension) || strings.HasSuffix(path, "~"):
			if counts.Checked > 0 { // it has an asm statement that is PTX
				a.skipped = append(a.skipped, path)
			}
		case isSource || counts != inline.Counts{}:
			sources = append(sources, path)
		}
	}
	if sources == nil {
		app.Report(fmt.Errorf("%s: there is no C, C++ or CUDA source in this folder", dir))
	}
	return sources
}

// countAsm counts the asm statements of a file. A binary has none, and only its start is read.
func countAsm(path string) (inline.Counts, error) {
	file, err := os.Open(path)
	if err != nil {
		return inline.Counts{}, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 4096))
	if err != nil || strings.Contains(ast.NewSource(path, string(head)).Text, "\x00") {
		return inline.Counts{}, err
	}
	text, err := io.ReadAll(io.MultiReader(bytes.NewReader(head), io.LimitReader(file, parser.MaxSize)))
	return inline.Check(path, string(text), inline.MaxErrors(0)).Counts, err
}
