// Package machinediff compares the machine code of two builds where it has no PTX, which would say more. It compares
// the bytes of each function, and decodes no instruction.
package machinediff

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/cubin"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Binary is a file of one side. It is compared with the files of the other side that have the same scope.
type Binary struct {
	*input.File
	Scope string
}

// Options narrow a comparison.
type Options struct {
	Wants  func(isa.Target) bool
	Kernel string // a name for [analysis.FindKernels]; empty for all code
}

// Difference is a function, or the variables of a cubin, that two builds do not share.
type Difference struct {
	Kind    input.ImageKind
	Symbol  string // empty for the variables, and for an image that is not machine code
	Targets []isa.Target

	// The file that has it on each side, as "libk.a(k.o)". One is empty if that side lacks it.
	Old, New string
}

// Result is what [Compare] finds.
type Result struct {
	Differences []Difference
	HasKernel   bool // some cubin has a kernel that Options.Kernel fits
}

// image is an image with its origin.
type image struct {
	*input.Image
	scope, place string
	side         int  // 0 for the old, and 1 for the new
	hasPTX       bool // so a change of it shows in the comparison of the PTX
	relocatable  bool
}

// Compare returns the differences that a comparison of the PTX cannot show. The error joins those of the images that
// could not be read; the others are still compared.
func Compare(old, new []Binary, options Options) (Result, error) {
	// Beside a folder of PTX text, a binary's PTX stands for the machine code of all its targets.
	perTarget := len(old) > 0 && len(new) > 0
	images := slices.Concat(imagesOf(old, 0, perTarget, options), imagesOf(new, 1, perTarget, options))
	if !slices.ContainsFunc(images, func(i *image) bool { return !i.hasPTX }) {
		return Result{}, nil
	}

	if strings.HasPrefix(options.Kernel, "#") {
		return Result{}, errors.New("the kernels of machine code have no numbers; give a kernel's name, or a module such as libk.so#2")
	}

	// Most images of a rebuilt library are unchanged, and need not be decompressed. But any may have the kernel.
	var errs []error
	if options.Kernel == "" {
		images = withoutTwins(images, func(i *image) twinKey {
			stored, err := i.Stored()
			errs = append(errs, err)
			return twinKey{i.identity(""), sha256.Sum256(stored)}
		})
	}
	var pieces []piece
	for _, i := range images {
		more, err := i.pieces()
		pieces, errs = append(pieces, more...), append(errs, err)
	}

	var result Result
	if options.Kernel != "" {
		pieces = ofKernels(pieces, options.Kernel)
		result.HasKernel = slices.ContainsFunc(pieces, func(p piece) bool { return p.isKernel })
	}
	result.Differences = differences(withoutTwins(pieces, func(p piece) twinKey { return twinKey{p.identity(p.symbol), p.digest} }))
	return result, errors.Join(errs...)
}

func imagesOf(binaries []Binary, side int, perTarget bool, options Options) (images []*image) {
	for _, binary := range binaries {
		for _, fatbin := range binary.Fatbins() {
			place := binary.Name
			if fatbin.Member != "" {
				place += "(" + fatbin.Member + ")"
			}
			for _, i := range fatbin.Images {
				hasPTX := fatbin.Linked || slices.ContainsFunc(fatbin.Modules, func(m *input.Module) bool {
					return options.Wants(m.Target) && (!perTarget || i.Kind != input.MachineCode || m.Target == i.Target)
				})
				if options.Wants(i.Target) {
					images = append(images, &image{i, binary.Scope, place, side, hasPTX, fatbin.Relocatable})
				}
			}
		}
	}
	return images
}

// identity is what makes two pieces, or two images, versions of one thing.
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

// twinKey is equal for the items that are the same on both sides.
type twinKey struct {
	identity
	digest cubin.Digest
}

// withoutTwins drops each item that the other side has too, as often as it has it.
func withoutTwins[T interface{ origin() *image }](items []T, key func(T) twinKey) (rest []T) {
	keys := make([]twinKey, len(items))
	counts := [2]map[twinKey]int{{}, {}}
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

// piece is a function of a cubin, all its variables, or a whole image of another kind.
type piece struct {
	*image
	symbol   string
	isKernel bool
	digest   cubin.Digest
}

func (i *image) pieces() (pieces []piece, err error) {
	data, err := i.Bytes()
	if err != nil {
		return nil, err
	}
	if i.Kind != input.MachineCode {
		return []piece{{image: i, digest: sha256.Sum256(data)}}, nil
	}
	var digests map[string]cubin.Digest
	code, err := cubin.Open(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		digests, err = code.Digests(diff.Unhashed)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: the machine code for %s cannot be compared: %w", i.place, i.Target, err)
	}
	isKernel := map[string]bool{}
	for _, symbol := range code.Kernels() {
		isKernel[symbol] = true
	}
	for _, symbol := range slices.Sorted(maps.Keys(digests)) {
		pieces = append(pieces, piece{i, symbol, isKernel[symbol], digests[symbol]})
	}
	return pieces, nil
}

// ofKernels keeps the kernels that a name fits. Machine code does not show plainly what a kernel reaches, so it also
// keeps the functions and the variables of their cubins and of all relocatable ones, and the images that cannot be looked into.
func ofKernels(pieces []piece, name string) []piece {
	var kernels []*ast.Function
	seen := map[string]bool{}
	for _, p := range pieces {
		if p.isKernel && !seen[p.symbol] {
			seen[p.symbol] = true
			kernels = append(kernels, &ast.Function{Kernel: true, Name: &ast.Ident{Name: p.symbol}, Body: &ast.Block{}})
		}
	}
	kernels, _ = analysis.FindKernels(kernels, name) // the caller reports a name that fits nothing
	fits := map[string]bool{}
	for _, kernel := range kernels {
		fits[diff.Unhashed(kernel.Name.Name)] = true
	}
	holdsOne := map[*image]bool{}
	for _, p := range pieces {
		holdsOne[p.image] = holdsOne[p.image] || p.Kind != input.MachineCode || p.relocatable && len(fits) > 0 || fits[diff.Unhashed(p.symbol)]
	}
	return slices.DeleteFunc(pieces, func(p piece) bool {
		return !holdsOne[p.image] || p.isKernel && !fits[diff.Unhashed(p.symbol)]
	})
}

// differences sums up the pieces that have no twin. One that differs for several targets is one difference.
func differences(pieces []piece) (list []Difference) {
	type versions struct {
		piece
		places   [2]string
		lacksPTX bool
	}
	var order []*versions
	byIdentity := map[identity]*versions{}
	for _, p := range pieces {
		v := byIdentity[p.identity(p.symbol)]
		if v == nil {
			v = &versions{}
			byIdentity[p.identity(p.symbol)], order = v, append(order, v)
		}
		v.piece, v.places[p.side], v.lacksPTX = p, cmp.Or(v.places[p.side], p.place), v.lacksPTX || !p.hasPTX
	}

	type row struct {
		identity
		places [2]string
	}
	index := map[row]int{}
	for _, v := range order {
		if !v.lacksPTX {
			continue
		}
		r := row{v.identity(v.symbol), v.places}
		r.target = isa.Target{}
		if _, seen := index[r]; !seen {
			index[r], list = len(list), append(list, Difference{Kind: v.Kind, Symbol: v.symbol, Old: v.places[0], New: v.places[1]})
		}
		list[index[r]].Targets = append(list[index[r]].Targets, v.Target)
	}
	slices.SortStableFunc(list, func(a, b Difference) int { return cmp.Or(cmp.Compare(a.New, b.New), cmp.Compare(a.Old, b.Old)) })
	return list
}
