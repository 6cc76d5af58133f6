package analysis

import "github.com/ptxpeg/ptxpeg/analysis/internal/symbol"

// Demangle returns the C++ or Rust name that a symbol stands for, or the symbol itself if it is not mangled.
func Demangle(name string) string { return symbol.Demangle(name) }

// ShortName returns a readable name of at most 100 bytes for a symbol. If the demangled name is longer than that,
// ShortName drops its parameters, then its namespaces, and then its innermost template arguments, until it fits.
// Two symbols can have the same short name.
func ShortName(name string) string { return symbol.ShortName(name) }

// DistinctNames returns the [ShortName] of each symbol. Where several symbols have the same short name, as the
// instances of one template often do, it appends in brackets the parts of the full names that tell them apart.
func DistinctNames(symbols []string) []string { return symbol.DistinctNames(symbols) }
