package grammar

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// These are the actions of the rules for error recovery. They only record what was skipped. The message is worked out
// when the parse is over; see [explainer].

// bad skips the matched text, which is not a statement of its scope.
func (p *state) bad(in Scope) *ast.Bad {
	bad := &ast.Bad{StmtBase: p.base()}
	p.retract(p.from)
	p.refuseOtherFormats()
	endsAtOpenComment := p.openComment.From != 0 && strings.TrimSpace(p.src[p.to:max(p.to, p.openComment.From.Offset())]) == ""
	if !endsAtOpenComment {
		p.explainLater(diag.Error, bad, in)
	}
	return bad
}

// mismatched reports an instruction that fits no form. A lenient parse keeps it, and any other replaces it with an
// [ast.Bad].
func (p *state) mismatched(in *ast.Instruction, mismatch *isa.Mismatch, parts []ast.Span) ast.Stmt {
	found := badInstruction{in, mismatch, partsOf(in, parts)}
	if p.interpreter != nil && p.interpreter.probing {
		p.interpreter.mismatched = &found
	}
	severity, stmt := diag.Error, ast.Stmt(&ast.Bad{StmtBase: in.StmtBase})
	if p.config.Lenient && !found.runsOn(p.src) {
		severity, stmt = diag.Warning, in
		if p.keepsNewer() && p.isRepeat(newSubject(found)) {
			p.retract(p.from)
			return in
		}
	}
	p.explainLater(severity, stmt, InBody)
	return stmt
}

// extend joins a header that did not parse with the body that follows it, if there is one. For a function it keeps the
// body, so that the body can still be checked, and stores the bad header among the function's directives.
func (p *state) extend(header any, body any) ast.Stmt {
	bad := header.(*ast.Bad)
	if bad.To == pos(p.to) {
		return bad
	}
	name, kind := fixit.Header(p.textOf(bad.Span), bad.From)
	if _, waiting := p.unexplained[bad]; waiting {
		p.unexplained[bad] = BeforeBody
	}
	if kind == fixit.Alien {
		p.retract(bad.To.Offset()) // the header is not PTX, so errors in its body are only noise
	}
	if kind == fixit.Alien || kind == fixit.Section {
		return &ast.Bad{StmtBase: p.base()}
	}
	return &ast.Function{
		StmtBase: p.base(), Kernel: kind == fixit.Kernel, Name: name, Directives: []ast.Stmt{bad}, Body: as[*ast.Block](body),
	}
}

// strayInstructions reports a run of instructions outside any function.
func (p *current) strayInstructions() *ast.Bad {
	p.retract(p.from)
	bad := &ast.Bad{StmtBase: p.base()}
	p.add(diag.Error, code.Misplaced, tokenAt(p.src, p.from), strayInstruction, "is there a `}` too many above, or a `{` too few?")
	return bad
}

const strayInstruction = "an instruction belongs inside a function"

// refuseOtherFormats ends the parse at a sign that the file needs another tool first. One message then replaces
// all the errors that would follow.
func (p *state) refuseOtherFormats() {
	text, message := p.matched(), ""
	directive, isDirective := strings.CutPrefix(text, "#")
	words := strings.FieldsFunc(directive[:min(len(directive), 20)], func(r rune) bool { return r < 'a' || r > 'z' })
	switch {
	case isDirective && len(words) > 0 && slices.Contains(preprocessorDirectives[:], words[0]):
		message = phrase.Code("#"+words[0]) + " is for the C preprocessor, which ptxas does not run either; run `cpp -P` on the file first"
	case strings.HasPrefix(text, "\x1b["):
		message = "this is a terminal's colour code; save the PTX again with colour turned off"
	case strings.HasPrefix(text, "Fatbin "), strings.HasPrefix(text, "member ") && strings.HasPrefix(strings.TrimSpace(p.src[p.to:]), "Fatbin "):
		message = "this is a listing from `cuobjdump -ptx`, with banners around the modules; package input takes it apart"
	case strings.HasPrefix(p.src[p.from:], "; ModuleID = "), strings.HasPrefix(text, "target triple = "), strings.HasPrefix(text, "target datalayout = "):
		message = "this is LLVM IR; `llc -march=nvptx64` compiles it to PTX"
	default:
		return
	}
	panic(p.diagnostic(diag.Error, code.NotPTX, p.span(), message))
}

var preprocessorDirectives = [...]string{"include", "define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "pragma"}
