package cubin

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"hash"
	"io"
	"slices"
	"strings"
)

// Digest is a hash of one function's machine code, or of all the variables of a cubin.
type Digest [sha256.Size]byte

// Digests returns a digest for each function, keyed by its symbol, and one for the variables under the key "". Debug
// data and the notes of NVIDIA's tools are ignored. Symbols are passed through rename before they are hashed, so that
// the caller can remove the parts that change with every build.
func (c *Cubin) Digests(rename func(symbol string) string) (map[string]Digest, error) {
	functions := map[string]bool{}
	for _, section := range c.file.Sections {
		if name, ok := strings.CutPrefix(section.Name, ".text."); ok {
			functions[name] = true
		}
	}

	// Each function has sections of its own, such as .text.NAME, .nv.info.NAME and .nv.shared.NAME.
	symbols := c.symbols()
	hashes := map[string]hash.Hash{}
	for i, section := range c.file.Sections {
		owner := section.Name[strings.LastIndexByte(section.Name, '.')+1:]
		if !functions[owner] {
			owner = ""
			if !isLoaded(section) && !c.relocatesLoaded(section) {
				continue
			}
		}
		if hashes[owner] == nil {
			hashes[owner] = sha256.New()
		}
		fmt.Fprintln(hashes[owner], strings.TrimSuffix(section.Name, owner), section.Size)
		if err := c.writeSection(hashes[owner], section, symbols, rename); err != nil {
			return nil, fmt.Errorf("section %d cannot be read: %w", i, err)
		}
	}

	if variables := hashes[""]; variables != nil {
		writeVariableNames(variables, symbols, rename)
	}

	digests := map[string]Digest{}
	for owner, h := range hashes {
		digests[owner] = Digest(h.Sum(nil))
	}
	return digests, nil
}

// writeVariableNames writes the name, address and size of each variable, since the host finds a variable by its name.
// It skips the names that the compiler generates, which start with "$".
func writeVariableNames(w io.Writer, symbols []elf.Symbol, rename func(string) string) {
	var lines []string
	for _, symbol := range symbols {
		isVariable := elf.ST_TYPE(symbol.Info) == elf.STT_OBJECT && symbol.Section != elf.SHN_UNDEF
		if isVariable && !strings.HasPrefix(symbol.Name, "$") {
			lines = append(lines, fmt.Sprintln(rename(symbol.Name), symbol.Value, symbol.Size))
		}
	}
	slices.Sort(lines)
	io.WriteString(w, strings.Join(lines, ""))
}

func isRelocations(s *elf.Section) bool { return s.Type == elf.SHT_REL || s.Type == elf.SHT_RELA }

func (c *Cubin) relocatesLoaded(s *elf.Section) bool {
	return isRelocations(s) && int(s.Info) < len(c.file.Sections) && isLoaded(c.file.Sections[s.Info])
}

// writeSection writes the contents of a section. In a relocation, it replaces the symbol's index by its name, since the
// same symbol may have another index in another build.
func (c *Cubin) writeSection(w io.Writer, section *elf.Section, symbols []elf.Symbol, rename func(string) string) error {
	// Relocatable cubins have types of their own for sections that take no room in the file.
	const uninitialisedGlobal, local, shared = elf.SHT_LOPROC + 7, elf.SHT_LOPROC + 9, elf.SHT_LOPROC + 10
	if slices.Contains([]elf.SectionType{elf.SHT_NOBITS, uninitialisedGlobal, local, shared}, section.Type) {
		return nil
	}
	data, err := section.Data()
	if err != nil {
		return err
	}
	const symbolAt, smallestEntry = 12, 16
	if isRelocations(section) && section.Entsize >= smallestEntry {
		for rest := data; uint64(len(rest)) >= section.Entsize; rest = rest[section.Entsize:] {
			if index := int(c.file.ByteOrder.Uint32(rest[symbolAt:])); 0 < index && index <= len(symbols) {
				fmt.Fprintln(w, rename(symbols[index-1].Name))
				clear(rest[symbolAt:smallestEntry])
			}
		}
	}
	_, err = w.Write(data)
	return err
}
