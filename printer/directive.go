package printer

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// directive writes stmt if it is a directive other than a debug directive, and reports whether it was.
func (p *printer) directive(stmt ast.Stmt) bool {
	switch s := stmt.(type) {
	case *ast.Version:
		p.token(".version " + s.Number.String())
	case *ast.Target:
		keywordWithArgs(p, ".target", s.Names)
	case *ast.AddressSize:
		p.token(".address_size")
		p.word(strconv.Itoa(s.Bits))
	case *ast.Directive:
		keywordWithArgs(p, string(s.Name), s.Args)
	case *ast.Pragma:
		keywordWithArgs(p, ".pragma", s.Strings)
		p.punct(';')
	case *ast.Alias:
		keywordWithArgs(p, ".alias", []*ast.Ident{s.Name, s.Aliasee})
		p.punct(';')
	case *ast.BranchTargets:
		p.label(s.Label)
		p.word(".branchtargets")
		p.space()
		wrappedList(p, s.Targets, p.expr)
		p.punct(';')
	case *ast.CallTargets:
		p.label(s.Label)
		p.word(".calltargets")
		p.space()
		wrappedList(p, s.Targets, p.ident)
		p.punct(';')
	case *ast.CallPrototype:
		p.callPrototype(s)
	case *ast.MetadataSection:
		p.token(".metadata_section")
		p.body(s.Body)
	case *ast.Metadata:
		p.token(".metadata")
		p.numbers(s.Index)
		p.space()
		p.list("{", s.Values, "}")
	case *ast.UnknownDirective:
		p.token(s.Text)
	default:
		return false
	}
	return true
}

func keywordWithArgs[E ast.Expr](p *printer, keyword string, args []E) {
	p.word(keyword)
	if len(args) > 0 {
		p.space()
		exprs(p, args)
	}
}

// debugDirective writes stmt if it is a debug directive, and reports whether it was.
func (p *printer) debugDirective(stmt ast.Stmt) bool {
	switch s := stmt.(type) {
	case *ast.Loc:
		p.loc(s)
	case *ast.DataRows:
		p.dataRows(s)
	case *ast.Data:
		p.data(s)
	case *ast.File:
		p.file(s)
	case *ast.Section:
		keywordWithArgs(p, ".section", []*ast.Ident{s.Name})
		p.body(s.Body)
	case *ast.Dwarf:
		p.token("@@DWARF")
		keywordWithArgs(p, s.Name, s.Args)
	case *ast.SourceSection:
		p.token(".nv_intermediate_source_section")
		p.body(s.Body)
	case *ast.CodeBlock:
		p.codeBlock(s)
	default:
		return false
	}
	return true
}

func (p *printer) data(row *ast.Data) {
	p.token(string(row.Type))
	for i, value := range row.Values {
		if i > 0 {
			p.punct(',')
		}
		p.space()
		if run, ok := value.(*ast.IntRun); ok && run != nil {
			p.integers(run.Values)
		} else {
			p.expr(value)
		}
	}
}

// dataRows writes one line for each value. Such lines make up most of a debug build, so it writes them in batches when
// there are no comments among them.
func (p *printer) dataRows(rows *ast.DataRows) {
	values := rows.Values
	for len(values) > 0 {
		p.token(string(rows.Type))
		p.space()
		p.integer(values[0])
		values = values[1:]
		if len(values) == 0 {
			return
		}
		p.startLine(p.level)
		if p.inside.isPlain() && !p.oneLine {
			n := min(len(values)-1, flushSize/8)
			p.rows(string(rows.Type), values[:n])
			values = values[n:]
		}
	}
}

func (p *printer) loc(l *ast.Loc) {
	if l.Intermediate {
		p.token(".loc_intermediate")
	} else {
		p.token(".loc")
	}
	p.numbers(l.File, l.Line, l.Column)
	if l.Inlined != nil {
		p.punct(',')
		p.inlined(l.Inlined)
	}
}

func (p *printer) inlined(in *ast.Inlined) {
	keywordWithArgs(p, "function_name", []ast.Expr{in.Function})
	p.punct(',')
	p.word("inlined_at")
	p.numbers(in.At.File, in.At.Line, in.At.Column)
}

func (p *printer) numbers(values ...uint32) {
	for _, value := range values {
		p.write(" ")
		p.integer(int64(value))
	}
}

func (p *printer) file(f *ast.File) {
	p.token(".file")
	p.numbers(f.Index)
	if f.Dir != nil {
		p.space()
		p.expr(f.Dir)
	}
	p.space()
	p.expr(f.Name)
	if f.Timestamp != nil || f.Size != nil {
		p.comma()
		p.expr(f.Timestamp)
	}
	if f.Size != nil {
		p.comma()
		p.expr(f.Size)
	}
}

func (p *printer) codeBlock(c *ast.CodeBlock) {
	const end = ".source_end"
	entry := func(level int, keyword string) {
		p.dueComments()
		p.startLine(p.level + level)
		p.token(keyword)
	}
	p.token(".code_block")
	p.word("{")
	entry(1, ".ir_name")
	p.punct(':')
	p.space()
	p.expr(c.Language)
	entry(1, ".sourceFileName")
	p.punct(':')
	p.numbers(c.File)
	if strings.Contains(c.Text, end) {
		p.bad("a code block whose text holds %s", end)
	} else {
		entry(1, ".source_begin"+c.Text+end)
	}
	entry(0, "}")
}
