package analysis

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Param is a kernel's parameter and its location in the parameter buffer, in bytes.
type Param struct {
	Name   string `json:"name"`
	Type   string `json:"type"`   // as ".u64" or ".b8[24]"
	Offset int64  `json:"offset"` // NoOffset for a texture, a sampler or a surface
	Size   int64  `json:"size"`
	Align  int64  `json:"align"`

	// What a parameter with .ptr points to, where it says so.
	PointeeSpace isa.Space `json:"pointeeSpace,omitempty"`
	PointeeAlign int64     `json:"pointeeAlign,omitempty"`

	// Where it is declared.
	Decl     *ast.Declaration `json:"-"`
	Variable *ast.Variable    `json:"-"`
}

// NoOffset is the offset of a parameter of an opaque type, which is not passed in the buffer.
const NoOffset = -1

// layOutParams lays out the parameters of a kernel as ptxas does for that GPU, and returns the buffer's size.
func layOutParams(decls []*ast.Declaration, gpu isa.Target) (params []Param, size int64) {
	params = make([]Param, 0, len(decls))
	for _, decl := range decls {
		for i := 0; decl != nil && i < len(decl.Variables); i++ {
			if v := decl.Variables[i]; v != nil && v.Name != nil {
				params = append(params, paramOf(decl, v))
			}
		}
	}
	placed := params
	if feature.UnpaddedOpaqueParameter.Allows(isa.Newest(), gpu) { // opaque parameters at the end add no padding
		for len(placed) > 0 && placed[len(placed)-1].Offset == NoOffset {
			placed = placed[:len(placed)-1]
		}
	}
	// Padding depends on the buffer's address, and that address depends on the buffer's size. So measure it first.
	size = assignOffsets(placed, 0)
	if start := bufferStart(gpu, size); start != 0 {
		size = assignOffsets(placed, start)
	}
	return params, size
}

func paramOf(decl *ast.Declaration, v *ast.Variable) Param {
	param := Param{Name: v.Name.Name, Type: typeName(decl, v), Decl: decl, Variable: v}
	param.Size, param.Align = SizeOf(decl, v)
	if decl.Type.Bits() == 0 {
		param.Offset = NoOffset
	}
	if decl.Pointee != nil {
		param.PointeeSpace, param.PointeeAlign = decl.Pointee.Space, layout.Number(decl.Pointee.Align)
	}
	return param
}

// bufferStart returns the address from which ptxas counts when it aligns a list of parameters of that size.
func bufferStart(target isa.Target, size int64) int64 {
	gpu, _ := target.GPU()
	if size > feature.MediumParameterBytes {
		return gpu.LargeParameterStart
	}
	return gpu.ParameterStart
}

// assignOffsets lays out the parameters in a buffer at the address start, and returns the buffer's size.
func assignOffsets(params []Param, start int64) (size int64) {
	end := start
	for i := range params {
		param := &params[i]
		e := layout.Extent{Size: param.Size, Align: param.Align}
		if param.Offset != NoOffset {
			param.Offset = e.StartAfter(end) - start
		}
		end = e.EndAfter(end)
	}
	return end - start
}

func typeName(decl *ast.Declaration, v *ast.Variable) string {
	if decl.Vector == 0 && len(v.Dims) == 0 && v.Count == nil {
		return string(decl.Type)
	}
	var name strings.Builder
	if decl.Vector != 0 {
		name.WriteString(".v" + strconv.Itoa(decl.Vector))
	}
	name.WriteString(string(decl.Type))
	if v.Count != nil {
		name.WriteString("<" + strconv.FormatInt(layout.Members(v), 10) + ">")
	}
	for _, length := range layout.Lengths(v) {
		name.WriteByte('[')
		if length > 0 {
			name.WriteString(strconv.FormatInt(length, 10))
		}
		name.WriteByte(']')
	}
	return name.String()
}
