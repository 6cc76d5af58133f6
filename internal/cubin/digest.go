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

// Digest stands for the bytes of a function, or for those of all variables.
type Digest [sha256.Size]byte

// Digests returns a digest for each function by its symbol, and one for the variables under the name "".
// Debug data and the notes of the tools are left out. Each symbol within a digest is first passed through rename.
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

	// The host finds a variable by its name, so the names count too.
	var variables []string
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_OBJECT && symbol.Section != elf.SHN_UNDEF && hashes[""] != nil && !strings.HasPrefix(symbol.Name, "$") {
			variables = append(variables, fmt.Sprintln(rename(symbol.Name), symbol.Value, symbol.Size))
		}
	}
	for _, variable := range slices.Sorted(slices.Values(variables)) {
		io.WriteString(hashes[""], variable)
	}

	digests := map[string]Digest{}
	for owner, h := range hashes {
		digests[owner] = Digest(h.Sum(nil))
	}
	return digests, nil
}

func isRelocations(s *elf.Section) bool { return s.Type == elf.SHT_REL || s.Type == elf.SHT_RELA }

func (c *Cubin) relocatesLoaded(s *elf.Section) bool {
	return isRelocations(s) && int(s.Info) < len(c.file.Sections) && isLoaded(c.file.Sections[s.Info])
}

// writeSection writes what a section holds. A relocation gets the name of its symbol in place of the index, since
// another function may have that index in another build.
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
