package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/printer"
)

// Launch is a kernel's launch bounds and cluster attributes. Each field is named after its directive,
// and is zero where that is absent. A shape has all three dimensions, with 1 for those left out.
type Launch struct {
	MaxNTID      [3]int64 `json:"maxntid,omitzero"`
	ReqNTID      [3]int64 `json:"reqntid,omitzero"`
	MinNCTAPerSM int64    `json:"minnctapersm,omitzero"`
	MaxNCTAPerSM int64    `json:"maxnctapersm,omitzero"`
	MaxNReg      int64    `json:"maxnreg,omitzero"`

	ReqNCTAPerCluster [3]int64 `json:"reqnctapercluster,omitzero"`
	MaxClusterRank    int64    `json:"maxclusterrank,omitzero"`
	ExplicitCluster   bool     `json:"explicitcluster,omitzero"`
	BlocksAreClusters bool     `json:"blocksareclusters,omitzero"`
}

// LaunchOf returns what the directives of a kernel say about its launch.
func LaunchOf(kernel *ast.Function) Launch {
	shape := func(name ast.DirectiveName) [3]int64 { return shapeOf(kernel.Directive(name)) }
	return Launch{
		MaxNTID:           shape(ast.MaxNTID),
		ReqNTID:           shape(ast.ReqNTID),
		MinNCTAPerSM:      shape(ast.MinNCTAPerSM)[0],
		MaxNCTAPerSM:      shape(ast.MaxNCTAPerSM)[0],
		MaxNReg:           shape(ast.MaxNReg)[0],
		ReqNCTAPerCluster: shape(ast.ReqNCTAPerCluster),
		MaxClusterRank:    shape(ast.MaxClusterRank)[0],
		ExplicitCluster:   kernel.Directive(ast.ExplicitCluster) != nil,
		BlocksAreClusters: kernel.Directive(ast.BlocksAreClusters) != nil,
	}
}

func directivesOf(kernel *ast.Function) []string {
	lines := make([]string, len(kernel.Directives))
	for i, directive := range kernel.Directives {
		lines[i] = printer.Line(directive)
	}
	return lines
}

func shapeOf(directive *ast.Directive) (shape [3]int64) {
	if directive == nil {
		return shape
	}
	shape = [3]int64{1, 1, 1}
	for i, arg := range directive.Args[:min(len(directive.Args), len(shape))] {
		literal, _ := arg.(*ast.IntLit)
		shape[i] = layout.Number(literal)
	}
	return shape
}
