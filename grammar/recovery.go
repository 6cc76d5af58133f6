package grammar

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// scope is a place where statements stand.
type scope struct {
	rule  string // that matches one
	holds string
	where string
}

var (
	moduleScope  = &scope{"ModuleStatement", "a directive", "at module scope"}
	bodyScope    = &scope{"BodyStatement", "an instruction, a label or a directive", "inside a function"}
	sectionScope = &scope{"SectionStatement", "`.b8`, `.b16`, `.b32`, `.b64` or a label", "inside a `.section`"}
)

// bad reports why the matched text is no statement of its scope.
func (p *current) bad(in *scope) *ast.Bad {
	bad, from := &ast.Bad{StmtBase: p.base()}, p.from
	p.forget(from)
	p.refuseOtherFormats()
	cutShort := p.openComment.From != 0 && strings.TrimSpace(p.src[p.to:max(p.to, p.openComment.From.Offset())]) == ""
	if !cutShort && p.wants(diag.Error) {
		p.explain(in)
	}
	return bad
}

// extend makes a function's body part of its bad header.
func (p *state) extend(header any) *ast.Bad {
	bad := header.(*ast.Bad)
	bad.Span = p.span()
	return bad
}

// strayInstructions reports a run of them outside any function.
func (p *current) strayInstructions() *ast.Bad {
	p.forget(p.from)
	bad := &ast.Bad{StmtBase: p.base()}
	p.errorAt(p.tokenAt(p.from), "an instruction belongs inside a function", "is there a `}` too many above?")
	return bad
}

// refuseOtherFormats stops at a sign that the file needs another tool first, which explains every error in it.
func (p *current) refuseOtherFormats() {
	text := p.matched()
	if directive, ok := strings.CutPrefix(text, "#"); ok {
		words := strings.FieldsFunc(directive, func(r rune) bool { return r < 'a' || r > 'z' })
		if len(words) > 0 && slices.Contains(preprocessorDirectives[:], words[0]) {
			p.abort(p.span(), phrase.Code("#"+words[0])+" is for the C preprocessor, which ptxas does not run either; run `cpp -P` on the file first")
		}
	}
	if strings.HasPrefix(text, "\x1b[") {
		p.abort(p.span(), "this is a terminal's colour code; save the PTX again with colour turned off")
	}
	if strings.HasPrefix(text, "Fatbin ") || strings.HasPrefix(text, "member ") && strings.HasPrefix(strings.TrimSpace(p.src[p.to:]), "Fatbin ") {
		p.abort(p.span(), "this is a listing from `cuobjdump -ptx`, with banners around the modules; `cuobjdump -xptx all` writes each module to a file")
	}
}

var preprocessorDirectives = [...]string{"include", "define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "pragma"}

func (p *current) explain(in *scope) {
	from, to := p.from, p.to
	failed, matchesAlone := p.probe(in.rule)
	for _, other := range []*scope{moduleScope, bodyScope, sectionScope} {
		if other == in || matchesAlone || p.src[from] != '.' && !strings.HasPrefix(p.matched(), "@@") {
			continue
		}
		if _, belongs := p.probe(other.rule); belongs {
			first := p.tokenAt(from)
			p.errorAt(first, phrase.Code(p.textOf(first))+" belongs "+other.where)
			return
		}
	}
	if in != bodyScope && slices.Equal(failed.literals, []string{":"}) {
		failed = failure{at: from} // a word here is seldom meant as a label
	}
	if failed.at >= to {
		p.explainEnd(failed, to)
		return
	}

	span := p.tokenAt(failed.at)
	found := p.textOf(span)
	meant, _ := phrase.Closest(found, slices.Values(slices.DeleteFunc(slices.Clone(failed.literals), func(s string) bool { return len(s) < 3 })))
	suggestion := phrase.DidYouMean(meant)
	switch special := p.explainToken(span, failed); {
	case special != "":
		p.errorAt(span, special)
	case failed.at > from:
		p.errorAt(span, "expected "+describe(failed.expected)+", found "+phrase.Code(found)+suggestion)
	case p.isFunctionDirective(from):
		p.errorAt(span, phrase.Code(found)+" belongs between a function's parameters and its body")
	case found == ".branchtargets" || found == ".calltargets" || found == ".callprototype":
		p.errorAt(span, phrase.Code(found)+" needs a label before it, and belongs inside a function")
	case len(found) > 1 && found[0] == '.' && in != sectionScope && !isa.Modifier(found).IsType():
		p.errorAt(span, "unknown directive "+phrase.Code(found)+suggestion)
	default:
		p.errorAt(span, "expected "+in.holds+", found "+phrase.Code(found))
	}
}

// explainEnd is for a statement that is right as far as it goes.
func (p *current) explainEnd(failed failure, to int) {
	message := missingSemicolon
	if !slices.Contains(failed.literals, ";") || slices.Contains(failed.literals, "{") && !slices.Contains(failed.expected, "an operand") {
		message = "expected " + describe(failed.expected) + " after this"
	}
	p.errorAt(ast.Span{From: pos(to), To: pos(to)}, message)
}

// explainToken knows the slips for which a list of what was expected would be no help.
func (p *current) explainToken(span ast.Span, failed failure) string {
	found, before := p.textOf(span), strings.TrimRight(p.src[:failed.at], " \t\n")
	wantsValue := slices.ContainsFunc(failed.expected, func(s string) bool {
		return s == "a constant" || s == "an operand" || s == "an integer"
	})
	first, size := utf8.DecodeRuneInString(found)
	switch {
	case first >= utf8.RuneSelf && size == len(found):
		return "the character " + phrase.Code(found) + " is not ASCII, which PTX allows only in comments and strings"
	case first == '"' && (len(found) == 1 || found[len(found)-1] != '"'):
		return "this string is never closed"
	case found == ";" && failed.at == p.from:
		return "unexpected `;`: what stands before it is complete, and PTX has no empty statement"
	case found == "}" && failed.at == p.from:
		return "this `}` closes nothing"
	case found == "-" && slices.Contains(failed.literals, "+") && !slices.Contains(failed.expected, "an operator"):
		return "an offset is always added: write `+-` for a negative one"
	case wantsValue && len(found) == 10 && strings.EqualFold(found[:2], "0f") && !strings.HasSuffix(before, ","):
		return "a `0f` literal takes part in arithmetic only inside parentheses"
	case wantsValue && '0' <= first && first <= '9':
		return phrase.Code(found) + " is not a valid number here"
	case found == "WARP_SZ" || found == "function_name" || found == "inlined_at":
		if slices.Contains(failed.expected, "a name") {
			return phrase.Code(found) + " is reserved, and cannot be a name"
		}
	}
	return ""
}

func (p *current) isFunctionDirective(offset int) bool {
	from, to := p.from, p.to
	defer func() { p.from, p.to = from, to }()
	return p.matchFunctionDirective(offset) >= 0
}

// tokenAt returns the span of the token that starts at offset.
func (p *current) tokenAt(offset int) ast.Span {
	_, size := utf8.DecodeRuneInString(p.src[offset:])
	return ast.Span{From: pos(offset), To: pos(max(p.matchToken(offset), offset+size))}
}

// describe lists what was expected, less what could merely have gone on with a complete operand.
func describe(expected []string) string {
	var kept []string
	for _, item := range expected {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	if slices.Contains(kept, "`,`") || slices.Contains(kept, "`]`") || slices.Contains(kept, "`)`") {
		kept = slices.DeleteFunc(kept, func(item string) bool {
			return slices.Contains([]string{"`[`", "`(`", "`|`", "`+`", "`.unified`", "an operator"}, item)
		})
	}
	if slices.Contains(kept, "an operand") {
		kept = slices.DeleteFunc(kept, func(item string) bool { return item == "`:`" })
	}
	const most = 8
	switch {
	case len(kept) == 0:
		return "something else"
	case len(kept) > most:
		kept = append(kept[:most-1], kept[len(kept)-1])
	}
	return phrase.Or(kept)
}
