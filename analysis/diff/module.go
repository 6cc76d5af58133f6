package diff

import (
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// module is one side of a comparison.
type module struct {
	*Text
	isOld bool

	header   *entity
	entities []*entity // in the order of their first declaration
	named    map[string]*entity

	links func() *analysis.Links // reads the whole module when it is first called
}

// entity is a function, a variable or an alias, with all the statements that declare it. The statements without a name,
// such as .target, form one more entity, the header.
type entity struct {
	module *module
	kind   Kind
	symbol string
	parts  []*part // a definition comes before any prototypes

	partner *entity // the entity of the other module that this one is compared with
	name    string  // the name used when comparing references to it; see [pairEntities]
}

func newModule(text *Text) *module {
	m := &module{Text: text, named: map[string]*entity{}}
	m.header = &entity{module: m, kind: Header}
	m.links = sync.OnceValue(m.readLinks)
	for i := range text.parts {
		p := &text.parts[i]
		e := m.header
		if p.kind != Header {
			e = m.named[p.symbol]
		}
		if e == nil {
			e = &entity{module: m, kind: p.kind, symbol: p.symbol, name: p.symbol}
			m.named[p.symbol] = e
			m.entities = append(m.entities, e)
		}
		if p.hasBody && len(e.parts) > 0 && !e.parts[0].hasBody {
			e.parts = slices.Insert(e.parts, 0, p)
		} else {
			e.parts = append(e.parts, p)
		}
	}
	return m
}

func (m *module) readLinks() *analysis.Links {
	var links analysis.Links
	for unit := range check.Units(m.stream()) {
		links.Add(unit)
		unit.Release()
	}
	return &links
}

// kernels returns a stub for each defined kernel, with only the fields that [analysis.FindKernels] reads.
func (m *module) kernels() (kernels []*ast.Function) {
	for _, p := range m.parts {
		if p.kind == Kernel && p.hasBody {
			kernels = append(kernels, &ast.Function{Kernel: true, Name: &ast.Ident{Name: p.symbol}, Body: &ast.Block{}})
		}
	}
	return kernels
}

// nameOf returns the name under which a symbol of module scope is compared.
func (m *module) nameOf(symbol string) string {
	if e := m.named[symbol]; e != nil {
		return e.name
	}
	return symbol
}

// size returns how many bytes of text an entity, which may be nil, was parsed from.
func (e *entity) size() (bytes int) {
	if e != nil {
		for _, p := range e.parts {
			bytes += int(p.span.To) - int(p.span.From)
		}
	}
	return bytes
}

// hasSameText reports whether two entities have the same text, byte for byte.
func (e *entity) hasSameText(other *entity) bool {
	return slices.EqualFunc(e.parts, other.parts, func(a, b *part) bool {
		text := e.module.sourceText(a)
		return text != "" && text == other.module.sourceText(b)
	})
}
