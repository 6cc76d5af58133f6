package symbol

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ianlancetaylor/demangle"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// Demangle returns the C++ or Rust name that a symbol stands for, or the symbol itself if it is not mangled.
func Demangle(symbol string) string { return demangleWith(symbol) }

// These limits protect against hostile symbols. A short symbol can expand to a name of exponential length, and the
// demangler recurses deeply on a long one.
const (
	demangledLimitLog2 = 16
	mangledLimit       = 1 << 14
)

func demangleWith(symbol string, options ...demangle.Option) string {
	if len(symbol) > mangledLimit || !strings.HasPrefix(symbol, "_") {
		return symbol
	}
	return demangle.Filter(withoutStaticPrefix(symbol), append(options, demangle.MaxLength(demangledLimitLog2))...)
}

// withoutStaticPrefix removes the prefix with which nvcc -rdc makes a static name unique. The prefix is "__nv_static_",
// a length, "_", that many bytes, and "_".
func withoutStaticPrefix(symbol string) string {
	rest, prefixed := strings.CutPrefix(symbol, "__nv_static_")
	if !prefixed {
		return symbol
	}
	digits, rest, _ := strings.Cut(rest, "_")
	length, err := strconv.Atoi(digits)
	if err != nil || length < 0 || length >= len(rest)-1 || rest[length] != '_' {
		return symbol
	}
	return rest[length+1:]
}

// withoutPrivateNamespaces drops the "_INTERNAL_…::" namespaces in which nvcc puts static names. They only hold a hash
// and the name of the file.
func withoutPrivateNamespaces(name string) string {
	var kept string
	for {
		before, rest, found := strings.Cut(name, "_INTERNAL_")
		namespace, after, closed := strings.Cut(rest, "::")
		startsWord := before == "" || !syntax.IsWordByte(before[len(before)-1])
		isNamespace := closed && !strings.ContainsAny(namespace, " ,<>()")
		if !found || !startsWord || !isNamespace {
			return kept + name
		}
		kept += before
		name = after
	}
}

// MaxShortName is the most bytes that [ShortName] returns.
const MaxShortName = 100

// ShortName returns the demangled name. If that is longer than [MaxShortName], it drops the parameters, then the
// namespaces, and then the innermost template arguments, until the name fits.
func ShortName(symbol string) string {
	if len(symbol) <= MaxShortName { // a longer symbol almost never has a name that fits
		if whole := withoutPrivateNamespaces(Demangle(symbol)); len(whole) <= MaxShortName {
			return whole
		}
	}
	name := withoutPrivateNamespaces(demangleWith(symbol, demangle.NoParams))
	if len(name) > MaxShortName {
		name = withoutNamespaces(name)
	}
	if len(name) > MaxShortName {
		depth := fittingDepth(name)
		folded := foldArguments(name, depth)
		if len(folded) < MaxShortName/2 { // keeping one more level and cutting the middle shows more
			folded = foldArguments(name, depth+1)
		}
		name = folded
	}
	return cutMiddle(name)
}

// withoutNamespaces drops each "word::". What follows "X<…>::" stays, as it would mean nothing alone.
func withoutNamespaces(name string) string {
	name = strings.ReplaceAll(name, "(anonymous namespace)::", "")
	kept := make([]byte, 0, len(name))
	for {
		before, after, found := strings.Cut(name, "::")
		if !found {
			return strings.ReplaceAll(string(kept)+name, " >", ">")
		}
		word := len(before)
		for word > 0 && syntax.IsWordByte(before[word-1]) {
			word--
		}
		kept = append(kept, before[:word]...)
		if word == len(before) {
			kept = append(kept, "::"...)
		}
		name = after
	}
}

const ellipsis = "…"

// fittingDepth returns how many levels of template arguments fit in a short name, and at least one.
func fittingDepth(name string) int {
	const deepest = 8
	var bytes, lists [deepest + 2]int // at each depth
	depth := 0
	for i := range len(name) {
		if name[i] == '>' && depth > 0 {
			depth--
		}
		bytes[min(depth, deepest+1)]++
		if name[i] == '<' {
			depth++
			lists[min(depth, deepest+1)]++
		}
	}
	fitting, length := 1, bytes[0]
	for depth := 1; depth <= deepest; depth++ {
		length += bytes[depth]
		if length+lists[depth+1]*len(ellipsis) <= MaxShortName {
			fitting = depth
		}
	}
	return fitting
}

// foldArguments replaces the template arguments that are nested more than keep levels deep with "<…>".
func foldArguments(name string, keep int) string {
	var folded strings.Builder
	depth := 0
	for i := range len(name) {
		if name[i] == '>' && depth > 0 {
			depth--
		}
		if depth <= keep {
			folded.WriteByte(name[i])
		}
		if name[i] == '<' {
			depth++
			if depth == keep+1 {
				folded.WriteString(ellipsis)
			}
		}
	}
	return folded.String()
}

// cutMiddle shortens a long name in the middle, because the end is often what tells similar names apart.
func cutMiddle(name string) string {
	if len(name) <= MaxShortName {
		return name
	}
	const tail = 24
	end, resume := MaxShortName-tail-len(ellipsis), len(name)-tail
	for end > 0 && !utf8.RuneStart(name[end]) {
		end--
	}
	for resume < len(name) && !utf8.RuneStart(name[resume]) {
		resume++
	}
	return name[:end] + ellipsis + name[resume:]
}
