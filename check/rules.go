package check

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// A rule checks what the facts of the grammar cannot say. It sees an instruction only if all else about it
// is right, so each name in it is declared.
type rule func(in *instruction)

// rules has each rule under the name by which the grammar asks for it, as in "//: checked for braces".
var rules = map[string]rule{
	"8-bit floats": (*instruction).convertsFloat8,
	"byte lanes":   func(in *instruction) { in.lanes(4) },
	"half lanes":   func(in *instruction) { in.lanes(2) },
	"deprecation":  (*instruction).deprecated,

	checkPointerWidth: nil, // which is seen to with the address, since it is so common
	"width of size":   (*instruction).bulkStoreSize,
	"source size":     (*instruction).sourceSize,
	"no sink":         (*instruction).electedPredicate,
	"overrides":       (*instruction).tensorOverrides,
	"braced mask":     (*instruction).bracedMask,
	"later values":    (*instruction).tensormapValue,
	"fraction":        (*instruction).policyFraction,
	"sizes":           (*instruction).policyRange,
	"endpoint":        (*instruction).policyEndpoint,
	"fabric handle":   (*instruction).fabricHandle,

	"registers":       (*instruction).registerFragments,
	"braces":          (*instruction).fragments,
	"scale selectors": (*instruction).scaleSelectors,
	"descriptor":      (*instruction).descriptorOrFragment,
	"tensor memory":   (*instruction).tensorMemory,
	"cta group":       (*instruction).oneCTAGroup,
	"total registers": (*instruction).decompressedSize,

	"texels":        (*instruction).texelFetch,
	"texture query": (*instruction).textureQuery,
	"sampler query": (*instruction).samplerQuery,
	"surface":       (*instruction).surfaceAccess,
	"surface query": func(in *instruction) { in.imageQuery(isa.Surfref) },
}

const checkPointerWidth = "pointer width"

// rulesFor returns the rules that the grammar names for v, and those that follow from its other facts.
func rulesFor(v *isa.Variant) (list []rule) {
	for _, name := range v.Checks {
		if rule := rules[name]; rule != nil {
			list = append(list, rule)
		}
	}
	simd := slices.Contains(v.Checks, "byte lanes") || slices.Contains(v.Checks, "half lanes")
	if !simd && slices.ContainsFunc(v.Form.Operands(), mayHaveLanes) {
		list = append(list, func(in *instruction) { in.lanes(1) })
	}
	for _, access := range v.Accesses {
		if access.Space.Base() == isa.Param && (access.Stores || v.Mnemonic.Has(".param::func")) {
			list = append(list, func(in *instruction) { in.parameterByName(access) })
		}
	}
	if v.Effects.Computes == isa.OperationToGeneric || v.Effects.Computes == isa.OperationFromGeneric {
		list = append(list, (*instruction).convertsAddress)
	}
	return list
}

// deprecated warns of what the module's version or target still has, but later ones do not.
func (in *instruction) deprecated() {
	for _, r := range in.variant.Requirements {
		if !r.Removed || !r.Allows(in.version, in.target) || in.unjudged || !in.firstTime(string(in.node.Mnemonic)) {
			continue
		}
		warning := in.warnf(codeDeprecated, in.modifier(""), "%s is deprecated, and does not exist in %s",
			cmp.Or(r.Cause, phrase.Code(in.node.Mnemonic)), describeRemoval(r))
		warning.note(nil, "it may give wrong results on sm_70 and later").successor(r)
	}
}
