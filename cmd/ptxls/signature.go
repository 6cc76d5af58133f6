package main

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/reference"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (s *server) SignatureHelp(ctx context.Context, params *protocol.SignatureHelpParams) (*protocol.SignatureHelp, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil || c.inCommentOrString() {
		return nil, err
	}
	typed := c.partialInstruction()
	variants := isa.Mnemonic(typed.mnemonic).Variants()
	if in, ok := c.stmt.(*ast.Instruction); ok {
		// Its operands tell which form is meant, and which optional ones are there.
		if variant, err := in.Variant(); err == nil {
			variants = []*isa.Variant{variant}
		}
	}
	if !typed.inOperands || variants == nil {
		return nil, nil
	}
	help := &protocol.SignatureHelp{ActiveParameter: protocol.NewNullable(uint32(typed.operand))}
	for i, variant := range variants {
		signature := s.signatureOf(variant)
		help.Signatures = append(help.Signatures, signature)
		if help.ActiveSignature == nil && typed.operand < len(signature.Parameters) {
			help.ActiveSignature = new(uint32(i))
		}
	}
	return help, nil
}

// signatureOf returns a signature with a parameter for each comma-separated operand, so "d|p" counts as one.
func (s *server) signatureOf(v *isa.Variant) protocol.SignatureInformation {
	label, end := v.Syntax(), len(v.Mnemonic)
	signature := protocol.SignatureInformation{Label: label, Documentation: protocol.String(v.Form.Op().Summary())}
	for i, rule := range v.Operands {
		name := reference.OperandName(rule)
		start := end + strings.Index(label[end:], name)
		end = start + len(name)
		if rule.Shape != isa.ShapePaired {
			parameter := protocol.ParameterInformation{Label: protocol.String(name), Documentation: protocol.String(reference.Operand(v, i))}
			if s.supports.parameterOffsets {
				parameter.Label = protocol.ParameterInformationLabelTuple{uint32(start), uint32(end)}
			}
			signature.Parameters = append(signature.Parameters, parameter)
		}
		if rule.Shape == isa.ShapeCoords {
			end += strings.IndexByte(label[end:], ']')
		}
	}
	return signature
}
