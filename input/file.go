package input

import (
	"iter"
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/internal/cubin"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// File is what has been found in one input. It keeps no file open, and many goroutines may use it.
type File struct {
	Name string // for messages
	Path string // empty if it came from [ReadFile]

	found   []finding
	fatbins []*Fatbin
	sifted  sync.Once // guards the work of [File.Fatbins]

	hasFatbin bool // even an empty or a damaged one
	lacksPTX  bool // see [File.LacksPTX]
	faults    int  // how much damage was reported, so that only the innermost reader that meets some reports it
}

// finding is a module or an error.
type finding struct {
	module *Module
	err    error
}

// Modules yields the file's modules, and the errors that were met in finding them. A binary without any PTX yields
// an error with [CodeNoPTX], unless it was found in a folder.
func (f *File) Modules() iter.Seq2[*Module, error] {
	return func(yield func(*Module, error) bool) {
		for _, found := range f.found {
			if !yield(found.module, found.err) {
				return
			}
		}
	}
}

// LacksPTX reports whether the file is an undamaged binary or listing that holds no PTX.
func (f *File) LacksPTX() bool { return f.lacksPTX }

// Fatbins returns the fatbins of a binary. A cubin that stands alone counts as one. Those with neither code nor
// variables are left out, since nvcc links one into every program. Text has no fatbins, and nor has a listing, which
// does not show where one ends.
func (f *File) Fatbins() []*Fatbin {
	f.sifted.Do(func() {
		f.fatbins = slices.DeleteFunc(f.fatbins, (*Fatbin).isEmpty)
		markLinked(f.fatbins)
	})
	return f.fatbins
}

// Fatbin holds the device code of one source file, in several forms. The driver takes the form that suits the GPU.
type Fatbin struct {
	Member string // the object file that holds it, in an archive
	Offset int64  // where it starts in its file

	Modules []*Module // its PTX, without any that is obfuscated
	Images  []*Image  // all its other forms

	// Relocatable says that it was compiled with -rdc, and so is an input of the device linker.
	Relocatable bool

	// Linked says that it is what the device linker made of the file's relocatable fatbins. Those have its PTX, and
	// the driver links them again for a GPU that cannot run its machine code.
	Linked bool
}

// ImageKind says what an [Image] holds, in words for a message.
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

// Bytes returns the image, decompressed. LTO IR and obfuscated PTX come as they are stored.
func (i *Image) Bytes() ([]byte, error) { return i.read("image") }

// Stored returns the image as the file has it, which may be compressed. Equal results mean equal images.
func (i *Image) Stored() ([]byte, error) {
	raw := i.payload
	raw.unpack, raw.size = nil, raw.stored.size
	return raw.read("image")
}

// cubin returns nil if the image is no machine code, or is damaged.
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

// isEmpty reports whether the fatbin has nothing that a GPU could run or load. Its PTX is not parsed: if the machine
// code is empty, then so is the PTX that it was made from.
func (f *Fatbin) isEmpty() bool {
	const largestEmpty = 16 << 10 // spares decompressing nearly every cubin; an empty one has under 4 KiB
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

// markLinked finds the fatbins that the device linker has made. No header marks them, so they are known by having
// no PTX, and only kernels that the relocatable fatbins have too.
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
	text, _ := f.Modules[0].Text() // whoever reads the module reports its errors
	stream := parser.StreamString(f.Modules[0].Name, text, parser.Lenient(), parser.MaxErrors(1))
	for fn := range stream.Functions() {
		if fn.Kernel {
			names = append(names, fn.Name.Name)
		}
		stream.Release()
	}
	return names
}
