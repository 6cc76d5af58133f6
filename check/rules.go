package check

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// A rule checks something about an instruction that the facts in the grammar cannot express. It runs only if the guard,
// the modifiers and the operands are right, so it may assume that every name is declared.
type rule func(in *instruction)

// rules maps the names that the grammar uses, as in "//: checked for braces", to their rules.
var rules = map[string]rule{
	"8-bit floats": (*instruction).convertsFloat8,
	"byte lanes":   func(in *instruction) { in.lanes(4) },
	"half lanes":   func(in *instruction) { in.lanes(2) },
	"deprecation":  (*instruction).warnRemovedLater,

	"wide address":   (*instruction).wideAddress,
	"width of size":  (*instruction).bulkStoreSize,
	"source size":    (*instruction).sourceSize,
	"no sink":        (*instruction).electedPredicate,
	"overrides":      (*instruction).tensorOverrides,
	"braced mask":    (*instruction).bracedMask,
	"multicast mask": (*instruction).multicastMask,
	"fraction":       (*instruction).policyFraction,
	"sizes":          (*instruction).policyRange,
	"endpoint":       (*instruction).policyEndpoint,
	"fabric handle":  (*instruction).fabricHandle,

	"registers":       (*instruction).registerFragments,
	"braces":          (*instruction).fragments,
	"1-byte scales":   scaleSelectors(1),
	"2-byte scales":   scaleSelectors(2),
	"4-byte scales":   scaleSelectors(4),
	"descriptor":      (*instruction).descriptorOrFragment,
	"tensor memory":   (*instruction).tensorMemory,
	"cta group":       (*instruction).oneCTAGroup,
	"total registers": (*instruction).decompressedSize,

	"texels":         (*instruction).texelFetch,
	"texture query":  func(in *instruction) { in.imageQuery(isa.Texref) },
	"sampler query":  func(in *instruction) { in.imageQuery(isa.Samplerref) },
	"layout query":   func(in *instruction) { in.imageQuery(isa.Texref, isa.Samplerref) },
	"sampling query": (*instruction).samplingQuery,
	"surface":        (*instruction).surfaceAccess,
	"surface query":  func(in *instruction) { in.imageQuery(isa.Surfref) },

	checkPointerWidth: nil, checkKernelParameter: nil, checkCallParameter: nil, checkTextureIndex: nil, checkVolume: nil,
}

// These names have no rule of their own. They change how an address or a texture's operands are checked.
const (
	checkPointerWidth    = "pointer width"
	checkKernelParameter = "kernel parameter"
	checkCallParameter   = "call parameter"
	checkTextureIndex    = "texture index"
	checkVolume          = "volume"
)

// isCheckedFor reports whether the grammar says "checked for name" of the instruction.
func (in *instruction) isCheckedFor(name string) bool {
	return slices.Contains(in.variant.Checks, name)
}

// rulesFor returns the rules that the grammar names for v, and those that follow from its other facts.
func rulesFor(v *isa.Variant) (list []rule) {
	for _, name := range v.Checks {
		if rule := rules[name]; rule != nil {
			list = append(list, rule)
		}
	}
	if v.Deprecations != nil {
		list = append(list, (*instruction).warnDeprecated)
	}
	simd := slices.Contains(v.Checks, "byte lanes") || slices.Contains(v.Checks, "half lanes")
	if !simd && slices.ContainsFunc(v.Form.Operands(), mayHaveLanes) {
		list = append(list, func(in *instruction) { in.lanes(1) })
	}
	for _, access := range v.Accesses {
		if access.Space.Base() == isa.Param && (access.Stores || slices.Contains(v.Checks, checkCallParameter)) {
			list = append(list, func(in *instruction) { in.parameterByName(access) })
		}
	}
	if v.Effects.Computes == isa.OperationToGeneric || v.Effects.Computes == isa.OperationFromGeneric {
		list = append(list, (*instruction).convertsAddress)
	}
	return list
}

// warnRemovedLater warns about an instruction that exists in the module's version and target, but not in later ones.
func (in *instruction) warnRemovedLater() {
	for _, r := range in.variant.Requirements {
		if !r.Removed || !r.Allows(in.version, in.target) || in.skipRequirements || !in.firstTime(string(in.node.Mnemonic)) {
			continue
		}
		warning := in.warnf(code.Deprecated, in.spanOf(""), "%s is deprecated, and does not exist in %s",
			cmp.Or(r.Cause, phrase.Code(in.node.Mnemonic)), describeRemoval(r))
		warning.note(nil, "it may give wrong results on sm_70 and later").successor(r)
	}
}

// warnDeprecated warns about an instruction that the module's version deprecates.
func (in *instruction) warnDeprecated() {
	for _, r := range in.variant.Deprecations {
		if in.version >= r.Version && !in.skipRequirements && in.firstTime(string(in.node.Mnemonic)) {
			in.warnf(code.Deprecated, in.spanOf(""), "%s is deprecated from PTX %s on",
				cmp.Or(r.Cause, phrase.Code(in.node.Mnemonic)), r.Version).successor(r)
		}
	}
}

// convertsFloat8 checks the version of cvt with 8-bit floats, which came to sm_89 later than to sm_90.
func (in *instruction) convertsFloat8() {
	in.require(in.spanOf(""), "`cvt` with 8-bit floats", feature.Float8Conversion, feature.Float8ConversionOnAda)
}
