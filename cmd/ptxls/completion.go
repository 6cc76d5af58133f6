package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// maxItems bounds a list of names. The editor asks again as more is typed.
const maxItems = 300

// completions is a list of words that could replace what is typed before the cursor.
type completions struct {
	protocol.CompletionList
	typed    string
	replaces protocol.Range
}

func (c *cursor) completions(typed string) *completions {
	span := ast.Span{From: c.pos - ast.Pos(len(typed)), To: c.pos}
	return &completions{protocol.CompletionList{Items: []protocol.CompletionItem{}}, typed, c.rangeOf(span)}
}

// add offers a word if it starts with what is typed. The editor shows the words in the order of the calls.
func (list *completions) add(word string, kind protocol.CompletionItemKind, detail string) {
	if !strings.HasPrefix(word, list.typed) {
		return
	}
	if len(list.Items) == maxItems {
		list.IsIncomplete = true
		return
	}
	list.Items = append(list.Items, protocol.CompletionItem{
		Label: word, Kind: kind, Detail: protocol.NewOptional(detail),
		SortText: protocol.NewOptional(fmt.Sprintf("%03d", len(list.Items))),
		TextEdit: &protocol.TextEdit{Range: list.replaces, NewText: word},
	})
}

// Completion decides from the text before the cursor what kind of word is being typed, and lists the candidates.
func (s *server) Completion(ctx context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	c, err := s.cursor(ctx, params.TextDocumentPositionParams)
	if c == nil || c.inCommentOrString() {
		return nil, err
	}
	word := c.textOf(ast.Span{From: c.wordAt(c.pos, ".:").From, To: c.pos})
	typed := c.partialInstruction()
	var list *completions
	switch {
	case strings.HasPrefix(word, "."):
		list = c.directives(word[strings.LastIndexByte(word, '.'):])
	case typed.inGuard:
		list = c.namesInScope(word, predicateName)
	case typed.inOperands && typed.mnemonic == ".target":
		list = c.targets(word)
	case typed.inOperands && typed.mnemonic == ".branchtargets":
		list = c.namesInScope(word, labelName)
	case typed.inOperands:
		list = c.namesInScope(word, namesFor(isa.Mnemonic(typed.mnemonic), typed.operand))
	case strings.Contains(typed.mnemonic, "."):
		list = c.modifiers(typed.mnemonic)
	case c.scope().Scope != c.names().Scope:
		list = c.instructions(typed.mnemonic)
	default:
		list = c.directives(word)
	}
	return &list.CompletionList, nil
}

// platform returns the module's version and target, as far as the grammar knows them.
func (f *file) platform() (p isa.Platform) {
	if version := f.skeleton.Version(); version != nil {
		p.Version = version.Number
	}
	for target := range isa.Targets() {
		if target == f.skeleton.Target().Arch() {
			p.Target = target
		}
	}
	return p
}

func (c *cursor) instructions(typed string) *completions {
	list, platform := c.completions(typed), c.platform()
	for op := range isa.Ops() {
		if strings.HasPrefix(string(op), typed) && isa.Mnemonic(op).Forms(platform) != nil {
			list.add(string(op), protocol.CompletionItemKindKeyword, op.Summary())
		}
	}
	return list
}

// modifiers offers what can follow the last dot of a mnemonic: a modifier, or the next word of a longer name.
func (c *cursor) modifiers(mnemonic string) *completions {
	dot := strings.LastIndexByte(mnemonic, '.')
	head := mnemonic[:dot]
	list, platform := c.completions(mnemonic[dot:]), c.platform()
	next := isa.Mnemonic(head).Next(platform)
	for _, modifier := range next {
		kind := protocol.CompletionItemKindProperty
		if modifier.IsType() {
			kind = protocol.CompletionItemKindClass
		}
		list.add(string(modifier), kind, "")
	}
	for op := range isa.Ops() {
		rest, longer := strings.CutPrefix(string(op), head+".")
		if longer && !slices.Contains(next, isa.Modifier("."+rest)) && isa.Mnemonic(op).Forms(platform) != nil {
			list.add("."+rest, protocol.CompletionItemKindKeyword, op.Summary())
		}
	}
	return list
}

func (c *cursor) directives(typed string) *completions {
	list, platform := c.completions(typed), c.platform()
	for directive := range isa.Directives() {
		if platform.MeetsAll(directive.Requirements) {
			list.add(directive.Name, protocol.CompletionItemKindKeyword, directive.Summary)
		}
	}
	for t := range isa.DeclaredTypes() {
		list.add(string(t), protocol.CompletionItemKindClass, "")
	}
	return list
}

func (c *cursor) targets(typed string) *completions {
	list := c.completions(typed)
	for target := range isa.Targets() {
		list.add(target.String(), protocol.CompletionItemKindValue, "")
	}
	return list
}

// namesInScope offers the visible names of the given classes. The members of families such as "%r<9>" come last, and
// share the room that is left in the list.
func (c *cursor) namesInScope(typed string, class nameClass) *completions {
	list, platform := c.completions(typed), c.platform()
	var families []*check.Symbol
	for symbol := range c.scope().Symbols() {
		switch {
		case class&classOf(symbol) == 0 || symbol.Kind == check.KindSpecial || isMissing(symbol.Ident):
		case symbol.IsFamily():
			families = append(families, symbol)
		default:
			list.addSymbol(symbol.Name, symbol)
		}
	}
	for register := range isa.Registers() {
		if class&otherName != 0 && platform.Meets(register.Requirement) {
			list.addSpecial(register)
		}
	}
	for _, family := range families {
		list.addMembers(family, (maxItems-len(list.Items))/len(families)+1)
	}
	return list
}

func (list *completions) addSymbol(name string, symbol *check.Symbol) {
	kind, detail := protocol.CompletionItemKindReference, symbol.Kind.String()
	switch symbol.Kind {
	case check.KindRegister, check.KindVariable:
		kind, detail = protocol.CompletionItemKindVariable, fmt.Sprint(symbol.Space, " ", symbol.Type)
	case check.KindFunction:
		kind = protocol.CompletionItemKindFunction
	}
	list.add(name, kind, detail)
}

// addSpecial offers a special register, or each component of one such as %tid.
func (list *completions) addSpecial(register isa.Register) {
	parts := []string{""}
	if register.Length > 0 {
		parts = []string{".x", ".y", ".z"}
	}
	for _, part := range parts {
		list.add(register.Name+part, protocol.CompletionItemKindValue, register.Summary)
	}
}

// addMembers offers at most limit members of a family such as "%r<200>" that start with what is typed. For "%r1", these
// are %r1, then %r10 to %r19, and then %r100 to %r199.
func (list *completions) addMembers(family *check.Symbol, limit int) {
	count := family.Variable.Count.Uint64()
	from, to := uint64(0), count
	if digits, ok := strings.CutPrefix(list.typed, family.Name); ok && digits != "" {
		first, err := strconv.ParseUint(digits, 10, 32)
		if err != nil {
			return
		}
		from, to = first, first+1
	} else if !strings.HasPrefix(family.Name, list.typed) {
		return
	}
	for ; from < count; from, to = 10*from, 10*to {
		for i := from; i < min(to, count); i++ {
			if limit <= 0 {
				list.IsIncomplete = true
				return
			}
			limit--
			list.addSymbol(family.Name+strconv.FormatUint(i, 10), family)
		}
		if from == 0 {
			return
		}
	}
}
