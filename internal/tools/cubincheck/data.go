package main

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
)

// cubinVariable is a variable in a relocatable cubin.
type cubinVariable struct {
	bytes     []byte // nil if it has no initialiser
	offset    int64  // in its section
	size      int64
	addresses []relocation
}

// relocation says that the bytes at an offset hold the address of a symbol, plus an addend.
type relocation struct {
	offset int64
	symbol string
	addend int64
}

// readVariables returns the variables of a cubin by name.
func readVariables(path string) (map[string]*cubinVariable, error) {
	file, err := elf.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	symbols, err := file.Symbols()
	if err != nil {
		return nil, err
	}
	variables := map[string]*cubinVariable{}
	for i, section := range file.Sections {
		if section.Name != ".nv.global" && section.Name != ".nv.global.init" && section.Name != ".nv.constant3" {
			continue
		}
		var data []byte
		if section.Name != ".nv.global" {
			data, err = section.Data()
			if err != nil {
				return nil, err
			}
		}
		addresses, err := readRelocations(file, symbols, i)
		if err != nil {
			return nil, err
		}
		for _, sym := range symbols {
			if int(sym.Section) == i && elf.ST_TYPE(sym.Info) != elf.STT_SECTION {
				variables[sym.Name] = variableOf(sym, data, addresses)
			}
		}
	}
	return variables, nil
}

func variableOf(sym elf.Symbol, data []byte, addresses []relocation) *cubinVariable {
	c := &cubinVariable{offset: int64(sym.Value), size: int64(sym.Size)}
	if data != nil {
		c.bytes = data[c.offset : c.offset+c.size]
	}
	for _, a := range addresses {
		if c.offset <= a.offset && a.offset < c.offset+c.size {
			c.addresses = append(c.addresses, relocation{a.offset - c.offset, a.symbol, a.addend})
		}
	}
	return c
}

// readRelocations returns the relocations of the section with the index target, sorted by offset.
func readRelocations(file *elf.File, symbols []elf.Symbol, target int) (addresses []relocation, err error) {
	for _, section := range file.Sections {
		if section.Type != elf.SHT_REL && section.Type != elf.SHT_RELA || int(section.Info) != target {
			continue
		}
		table, err := section.Data()
		if err != nil {
			return nil, err
		}
		for row := range slices.Chunk(table, int(section.Entsize)) {
			a := relocation{
				offset: int64(binary.LittleEndian.Uint64(row)),
				symbol: symbols[elf.R_SYM64(binary.LittleEndian.Uint64(row[8:]))-1].Name,
			}
			if section.Type == elf.SHT_RELA {
				a.addend = int64(binary.LittleEndian.Uint64(row[16:]))
			}
			addresses = append(addresses, a)
		}
	}
	slices.SortFunc(addresses, func(a, b relocation) int { return cmp.Compare(a.offset, b.offset) })
	return addresses, nil
}

// compareData compares the size, alignment and initial value of each variable. It skips those that ptxas has dropped or
// renamed.
func (r *report) compareData(variables []analysis.Variable, cubin map[string]*cubinVariable) {
	for _, v := range variables {
		want := cubin[v.Name]
		if want == nil || v.Size == 0 {
			continue
		}
		r.variables++
		data, err := analysis.DataOf(v.Decl, v.Variable)
		if err != nil {
			r.differs("%s: %v", v.Name, err)
			continue
		}
		var addresses []relocation
		for _, a := range data.Addresses {
			addresses = append(addresses, relocation{a.Offset, a.Name.Name, a.Addend})
		}
		switch {
		case data.Size != want.size || want.offset%data.Align != 0:
			r.differs("%s: %d bytes aligned to %d, but the cubin has %d at %#x", v.Name, data.Size, data.Align, want.size, want.offset)
		case !bytes.Equal(bytes.TrimRight(data.Bytes, "\x00"), bytes.TrimRight(want.bytes, "\x00")):
			r.differs("%s: its bytes are not those of the cubin", v.Name)
		case !slices.Equal(addresses, want.addresses):
			r.differs("%s: the addresses %v, but the cubin has %v", v.Name, addresses, want.addresses)
		}
	}
}
