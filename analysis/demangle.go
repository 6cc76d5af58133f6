package analysis

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ianlancetaylor/demangle"

	"github.com/ptxpeg/ptxpeg/internal/token"
)

// Demangle returns the C++ or Rust name that a symbol stands for, or the symbol itself if it is not mangled.
func Demangle(symbol string) string { return demangleWith(symbol) }

// A short symbol can stand for a name of exponential length, and the demangler recurses on a long one.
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

// withoutStaticPrefix undoes how nvcc -rdc makes a static name unique: "__nv_static_", a length, "_",
// that many bytes, "_", and the symbol.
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

// withoutPrivateNamespaces drops those in which nvcc puts static names. They hold a hash and the file's name.
func withoutPrivateNamespaces(name string) string {
	var kept string
	for {
		before, rest, found := strings.Cut(name, "_INTERNAL_")
		namespace, after, closed := strings.Cut(rest, "::")
		if !found || !closed || strings.ContainsAny(namespace, " ,<>()") || before != "" && token.IsWordByte(before[len(before)-1]) {
			return kept + name
		}
		kept, name = kept+before, after
	}
}

// shortNameLimit is the most bytes that [ShortName] returns.
const shortNameLimit = 100

// ShortName returns a name of at most 100 bytes by which people know a symbol. It is the demangled name, less
// as much as it takes of its parameters, its namespaces and its innermost template arguments, in that order.
// Two symbols can have one short name.
func ShortName(symbol string) string {
	if len(symbol) <= shortNameLimit { // a longer one hardly ever stands for so little
		if whole := withoutPrivateNamespaces(Demangle(symbol)); len(whole) <= shortNameLimit {
			return whole
		}
	}
	name := withoutPrivateNamespaces(demangleWith(symbol, demangle.NoParams))
	if len(name) > shortNameLimit {
		name = withoutNamespaces(name)
	}
	if len(name) > shortNameLimit {
		depth := fittingDepth(name)
		folded := foldArguments(name, depth)
		if len(folded) < shortNameLimit/2 { // it would say less than a cut does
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
		for word > 0 && token.IsWordByte(before[word-1]) {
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
		if length+lists[depth+1]*len(ellipsis) <= shortNameLimit {
			fitting = depth
		}
	}
	return fitting
}

// foldArguments writes the template arguments below that depth as "<…>".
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

// cutMiddle keeps the end of a long name too, which is often what tells it from its neighbours.
func cutMiddle(name string) string {
	if len(name) <= shortNameLimit {
		return name
	}
	const tail = 24
	end, resume := shortNameLimit-tail-len(ellipsis), len(name)-tail
	for end > 0 && !utf8.RuneStart(name[end]) {
		end--
	}
	for resume < len(name) && !utf8.RuneStart(name[resume]) {
		resume++
	}
	return name[:end] + ellipsis + name[resume:]
}
