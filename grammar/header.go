package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// checkHeader reports a module header that is missing or out of order. The grammar accepts the header's directives
// anywhere, so that a misplaced one causes no other errors.
func (p *state) checkHeader(order *astutil.HeaderOrder) {
	if !order.Empty() {
		for _, fault := range order.Faults() {
			p.add(diag.Error, code.Header, fault.Span, fault.Message)
		}
	} else if p.openComment.From == 0 {
		p.add(diag.Error, code.Header, ast.Span{From: 1, To: 1}, "the file has only comments; a PTX module starts with `.version` and `.target`")
	}
}
