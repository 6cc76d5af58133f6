// Package machinediff compares the machine code of two builds, for the targets that have no PTX to compare. It compares
// a hash of each function's bytes, and does not decode instructions.
package machinediff

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/cubin"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Binary is a file of the old or the new build. It is compared with the files of the other build that have the same
// Scope.
type Binary struct {
	*input.File
	Scope string
}

// Options narrow a comparison.
type Options struct {
	Wants  func(isa.Target) bool // selects the targets to compare
	Kernel string                // a name for [analysis.FindKernels]; empty for all code
}

// Difference is a function, or the variables of a cubin, that was added, removed or changed.
type Difference struct {
	Kind    input.ImageKind
	Symbol  string // empty for the variables, and for an image that is not machine code
	Targets []isa.Target

	// Old and New name the file that has the code on each side, such as "libk.a(k.o)". One is empty if that side lacks
	// it.
	Old, New string
}

// Result is what [Compare] finds.
type Result struct {
	Differences []Difference
	HasKernel   bool // some cubin has a kernel that Options.Kernel fits
}

// image is an [input.Image] together with where it was found.
type image struct {
	*input.Image
	scope, location string
	side            int  // 0 for the old, and 1 for the new
	hasPTX          bool // if true, the comparison of the PTX already shows any change
	relocatable     bool
}

// Compare returns the differences that a comparison of the PTX cannot show. If some images cannot be read, it returns
// their errors joined, and still compares the others.
func Compare(old, new []Binary, options Options) (Result, error) {
	// Normally only PTX for the same target covers an image. If one side is just PTX text, any PTX in the fatbin does.
	perTarget := len(old) > 0 && len(new) > 0
	images := slices.Concat(imagesOf(old, 0, perTarget, options), imagesOf(new, 1, perTarget, options))
	if !slices.ContainsFunc(images, func(i *image) bool { return !i.hasPTX }) {
		return Result{}, nil
	}

	if strings.HasPrefix(options.Kernel, "#") {
		return Result{}, errors.New("the kernels of machine code have no numbers; give a kernel's name, or a module such as libk.so#2")
	}

	// Most images of a rebuilt library are unchanged, so drop those before decompressing anything. That is not possible
	// when a kernel was asked for, since any image may hold it.
	var errs []error
	if options.Kernel == "" {
		images = withoutUnchanged(images, func(i *image) contentKey {
			stored, err := i.Stored()
			errs = append(errs, err)
			return contentKey{i.identity(""), sha256.Sum256(stored)}
		})
	}
	var chunks []chunk
	for _, i := range images {
		more, err := i.chunks()
		chunks = append(chunks, more...)
		errs = append(errs, err)
	}

	var result Result
	if options.Kernel != "" {
		chunks = ofKernels(chunks, options.Kernel)
		result.HasKernel = slices.ContainsFunc(chunks, func(c chunk) bool { return c.isKernel })
	}
	changed := withoutUnchanged(chunks, func(c chunk) contentKey { return contentKey{c.identity(c.symbol), c.digest} })
	result.Differences = differences(changed)
	return result, errors.Join(errs...)
}

// imagesOf returns the images of one side that have a wanted target.
func imagesOf(binaries []Binary, side int, perTarget bool, options Options) (images []*image) {
	for _, binary := range binaries {
		for _, fatbin := range binary.Fatbins() {
			location := binary.Name
			if fatbin.Member != "" {
				location += "(" + fatbin.Member + ")"
			}
			for _, i := range fatbin.Images {
				hasPTX := fatbin.Linked || slices.ContainsFunc(fatbin.Modules, func(m *input.Module) bool {
					return options.Wants(m.Target) && (!perTarget || i.Kind != input.MachineCode || m.Target == i.Target)
				})
				if options.Wants(i.Target) {
					images = append(images, &image{i, binary.Scope, location, side, hasPTX, fatbin.Relocatable})
				}
			}
		}
	}
	return images
}

// identity is equal for the old and the new version of a chunk or an image.
type identity struct {
	scope  string
	kind   input.ImageKind
	symbol string // without the compiler's hashes
	target isa.Target
}

func (i *image) identity(symbol string) identity {
	return identity{i.scope, i.Kind, diff.Unhashed(symbol), i.Target}
}

func (i *image) origin() *image { return i }

// contentKey is equal for two items that have the same identity and the same bytes.
type contentKey struct {
	identity
	digest cubin.Digest
}

// withoutUnchanged drops the items that both sides have. It is a multiset difference: an item that one side has twice
// and the other once is kept once.
func withoutUnchanged[T interface{ origin() *image }](items []T, key func(T) contentKey) (rest []T) {
	keys := make([]contentKey, len(items))
	counts := [2]map[contentKey]int{{}, {}}
	for i, item := range items {
		keys[i] = key(item)
		counts[item.origin().side][keys[i]]++
	}
	for i, item := range items {
		if others := counts[1-item.origin().side]; others[keys[i]] > 0 {
			others[keys[i]]--
		} else {
			rest = append(rest, item)
		}
	}
	return rest
}

// differences turns the changed chunks into a list. It first joins the old and the new version of each chunk, and then
// merges the chunks that differ only in their target.
func differences(chunks []chunk) (list []Difference) {
	type versions struct {
		chunk
		locations [2]string
		lacksPTX  bool
	}
	var order []*versions
	byIdentity := map[identity]*versions{}
	for _, c := range chunks {
		v := byIdentity[c.identity(c.symbol)]
		if v == nil {
			v = &versions{}
			byIdentity[c.identity(c.symbol)] = v
			order = append(order, v)
		}
		v.chunk = c
		v.locations[c.side] = cmp.Or(v.locations[c.side], c.location)
		v.lacksPTX = v.lacksPTX || !c.hasPTX
	}

	type row struct {
		identity
		locations [2]string
	}
	index := map[row]int{}
	for _, v := range order {
		if !v.lacksPTX {
			continue
		}
		r := row{v.identity(v.symbol), v.locations}
		r.target = isa.Target{}
		if _, seen := index[r]; !seen {
			index[r] = len(list)
			list = append(list, Difference{Kind: v.Kind, Symbol: v.symbol, Old: v.locations[0], New: v.locations[1]})
		}
		list[index[r]].Targets = append(list[index[r]].Targets, v.Target)
	}
	slices.SortStableFunc(list, func(a, b Difference) int { return cmp.Or(cmp.Compare(a.New, b.New), cmp.Compare(a.Old, b.Old)) })
	return list
}
