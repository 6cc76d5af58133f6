package input

import (
	"iter"
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/internal/cubin"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// File holds the modules and fatbins that were found in one input. It keeps no file open, and is safe for concurrent
// use.
type File struct {
	Name string // for messages
	Path string // empty if it came from [ReadFile]

	results      []result
	fatbins      []*Fatbin
	classifyOnce sync.Once // guards the work of [File.Fatbins]

	hasFatbin   bool // also true if the fatbin is empty or damaged
	lacksPTX    bool // see [File.LacksPTX]
	damageCount int  // counts the reports of damage, so that an outer reader need not repeat an inner one's
}

// result is either a module or an error that occurred while looking for modules.
type result struct {
	module *Module
	err    error
}

// Modules yields the file's modules, and the errors that occurred while finding them. A binary without any PTX yields
// an error with [CodeNoPTX], unless it was found in a folder.
func (f *File) Modules() iter.Seq2[*Module, error] {
	return func(yield func(*Module, error) bool) {
		for _, r := range f.results {
			if !yield(r.module, r.err) {
				return
			}
		}
	}
}

// LacksPTX reports whether the file is an undamaged binary or listing that holds no PTX.
func (f *File) LacksPTX() bool { return f.lacksPTX }

// Fatbins returns the fatbins of a binary. A cubin file counts as one fatbin. Fatbins with neither code nor variables
// are left out, since nvcc links one into every program. The result is empty for PTX text, and for a listing, which
// does not show where a fatbin ends.
func (f *File) Fatbins() []*Fatbin {
	f.classifyOnce.Do(func() {
		f.fatbins = slices.DeleteFunc(f.fatbins, (*Fatbin).isEmpty)
		markLinked(f.fatbins)
	})
	return f.fatbins
}

// Fatbin holds the device code of one source file, compiled for one or more targets. The driver loads the version that
// suits the GPU.
type Fatbin struct {
	Member string // the object file that holds it, in an archive
	Offset int64  // where it starts in its file

	Modules []*Module // its PTX modules, except obfuscated ones
	Images  []*Image  // everything else that it holds, such as machine code

	// Relocatable is true if the fatbin was compiled with -rdc, which makes it an input of the device linker.
	Relocatable bool

	// Linked is true if the device linker made this fatbin from the file's relocatable fatbins. Its PTX is in those
	// fatbins, and the driver links them again for a GPU that cannot run the linked machine code.
	Linked bool
}

// ImageKind says what an [Image] holds. Its value is a phrase that can be used in a message.
type ImageKind string

// The kinds of image.
const (
	MachineCode   ImageKind = "machine code" // a cubin
	LTOIR         ImageKind = "LTO IR"
	ObfuscatedPTX ImageKind = "obfuscated PTX" // which only the driver can read
	OtherCode     ImageKind = "code of an unknown kind"
)

// Image is device code in any form but readable PTX.
type Image struct {
	Kind   ImageKind
	Target isa.Target

	payload
}

// Bytes returns the decompressed image. LTO IR and obfuscated PTX are returned as they are stored.
func (i *Image) Bytes() ([]byte, error) { return i.read("image") }

// Stored returns the image's bytes as they are in the file, which may be compressed. Comparing them is a quick way to
// find that two images are equal.
func (i *Image) Stored() ([]byte, error) {
	raw := i.payload
	raw.decompress, raw.size = nil, raw.stored.size
	return raw.read("image")
}

// cubin opens the image as a cubin. It returns nil if the image is damaged or is not machine code.
func (i *Image) cubin() *cubin.Cubin {
	if i.Kind != MachineCode {
		return nil
	}
	data, err := i.Bytes()
	if err != nil {
		return nil
	}
	code, _ := cubin.Open(inMemory(data).reader(), int64(len(data)))
	return code
}

// isEmpty reports whether the fatbin has nothing that a GPU could run or load. It does not parse the PTX: a module
// counts as empty if the machine code for the same target is empty.
func (f *Fatbin) isEmpty() bool {
	const largestEmpty = 16 << 10 // an empty cubin has under 4 KiB, so larger ones need not be decompressed
	for _, image := range f.Images {
		if image.size > largestEmpty {
			return false
		}
		if code := image.cubin(); code == nil || !code.IsEmpty() {
			return false
		}
	}
	for _, module := range f.Modules {
		sameTarget := func(image *Image) bool { return image.Target == module.Target }
		if !slices.ContainsFunc(f.Images, sameTarget) {
			return false
		}
	}
	return true
}

// markLinked sets [Fatbin.Linked]. No header marks the output of the device linker, so a fatbin counts as linked if it
// has no PTX and all of its kernels are also in the relocatable fatbins.
func markLinked(fatbins []*Fatbin) {
	if !slices.ContainsFunc(fatbins, func(f *Fatbin) bool { return f.Relocatable }) {
		return
	}
	relocatable := sync.OnceValue(func() map[string]bool {
		kernels := map[string]bool{}
		for _, f := range fatbins {
			if f.Relocatable {
				for _, name := range f.kernels() {
					kernels[name] = true
				}
			}
		}
		return kernels
	})
	for _, f := range fatbins {
		if !f.Relocatable && len(f.Modules) == 0 {
			kernels := f.kernels()
			f.Linked = len(kernels) > 0 && !slices.ContainsFunc(kernels, func(name string) bool { return !relocatable()[name] })
		}
	}
}

// kernels returns the symbols of the kernels in the fatbin's first cubin or, if it has none, in its first module.
func (f *Fatbin) kernels() (names []string) {
	for _, image := range f.Images {
		if code := image.cubin(); code != nil {
			return code.Kernels()
		}
	}
	if len(f.Modules) == 0 {
		return nil
	}
	text, _ := f.Modules[0].Text() // the error is reported when the module itself is read
	stream := parser.StreamString(f.Modules[0].Name, text, parser.Lenient(), parser.MaxErrors(1))
	for fn := range stream.Functions() {
		if fn.Kernel {
			names = append(names, fn.Name.Name)
		}
		stream.Release()
	}
	return names
}
