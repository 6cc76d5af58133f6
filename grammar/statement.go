package grammar

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) module(stmts any) *ast.Module {
	return &ast.Module{Span: p.span(), Source: p.source, Stmts: p.stmtList(stmts)}
}

// item is the action after each statement in a list. It records the empty line above the statement and the line breaks
// within it.
func (p *state) item(stmt any) any {
	if p.dropping() {
		p.dropItem()
		return nil
	}
	if p.config.NoTrivia {
		return stmt
	}
	if blankBefore(p.src, p.from) {
		p.triviaOf(asStmt(stmt).Base()).BlankBefore = true
	}
	switch s := stmt.(type) {
	case *ast.Instruction:
		if strings.IndexByte(p.textOf(s.Span), '\n') >= 0 {
			recordBreaks(p, &s.StmtBase, s.Operands)
		}
	case *ast.Declaration:
		recordBreaks(p, &s.StmtBase, s.Variables)
	case *ast.BranchTargets:
		recordBreaks(p, &s.StmtBase, s.Targets)
	case *ast.CallTargets:
		recordBreaks(p, &s.StmtBase, s.Targets)
	}
	return stmt
}

// blankBefore reports whether an empty line stands between the previous token or comment and offset.
func blankBefore(src string, offset int) bool {
	if offset >= 3 {
		// Fast path: most statements are on the line just after the previous one, perhaps indented by a tab.
		if last := src[offset-3 : offset]; last[1] > ' ' || last[0] > ' ' && last[2] == '\t' {
			return false
		}
	}
	lineEnds := 0
	for i := offset - 1; i >= 0; i-- {
		switch src[i] {
		case '\n':
			lineEnds++
		case ' ', '\t':
		default:
			return lineEnds > 1
		}
	}
	return false
}

// statements returns a block of the items, for [state.block] to finish.
func (p *state) statements(stmts any) *ast.Block {
	block := p.blocks.new()
	block.Stmts = p.stmtList(stmts)
	return block
}

func (p *state) stmtList(stmts any) []ast.Stmt {
	if len(items(stmts)) == 0 || p.dropping() {
		return nil
	}
	all := p.stmtLists.make(len(items(stmts)))
	for i, stmt := range items(stmts) {
		if in, ok := stmt.(*ast.Instruction); ok {
			all[i] = in
		} else {
			all[i] = asStmt(stmt)
		}
	}
	return all
}

// comment records a comment for the [attacher]. Backtracking may match a comment again, and then it is ignored.
func (p *state) comment() any {
	if p.from >= p.commentsEnd && !p.config.NoTrivia && !p.dropping() {
		p.comments, p.commentsEnd = append(p.comments, p.span()), p.from+1
	}
	return nil
}

func (p *state) block(stmts, closed any) *ast.Block {
	if !as[bool](closed) {
		p.unclosedBlock()
	}
	block := p.closeBlock(stmts.(*ast.Block))
	block.Span = p.span()
	if !p.config.NoTrivia && lineEndsBefore(p.src, p.to-1) > 1 {
		p.triviaOf(&block.StmtBase).BlankAtEnd = true
	}
	return block
}

func (p *state) label(name any) *ast.Label {
	label := p.labels.new()
	label.Span, label.Name = p.span(), ident(name)
	return label
}

func (p *state) version(number any) *ast.Version {
	whole, fraction, _ := strings.Cut(number.(string), ".")
	major, _ := strconv.Atoi(whole)
	minor, _ := strconv.Atoi(fraction)
	version := isa.Version(10*major + minor)
	p.noteVersion(version)
	return &ast.Version{StmtBase: p.base(), Number: version}
}

func (p *state) file(index, first, second, time, size any) *ast.File {
	file := &ast.File{
		StmtBase: p.base(), Index: as[uint32](index), Name: as[*ast.StringLit](first),
		Timestamp: integer(time), Size: integer(size),
	}
	if second != nil {
		file.Dir, file.Name = file.Name, as[*ast.StringLit](second)
	}
	return file
}

func location(file, line, column any) ast.Location {
	return ast.Location{File: as[uint32](file), Line: as[uint32](line), Column: as[uint32](column)}
}

func (p *state) loc(at ast.Location, inlined any, intermediate bool) *ast.Loc {
	loc := p.locs.new()
	loc.Span, loc.Location, loc.Intermediate, loc.Inlined = p.span(), at, intermediate, as[*ast.Inlined](inlined)
	return loc
}

func (p *state) data(typ, first, rest any) *ast.Data {
	row := p.rows.new()
	row.Span, row.Type, row.Values = p.span(), as[isa.Type](typ), p.exprs(first, rest)
	return row
}

func (p *state) dataRows(typ isa.Type) *ast.DataRows {
	rows := p.packedRows.new()
	rows.Span, rows.Type, rows.Values = p.span(), typ, p.decimals("\n", len(typ))
	return rows
}

func (p *state) sourceText() string {
	if p.to == len(p.src) {
		begin := ast.Span{From: pos(p.from - len(".source_begin")), To: pos(p.from)}
		panic(p.diagnostic(diag.Error, code.Unclosed, begin, "this `.source_begin` has no `.source_end`"))
	}
	return p.source.Verbatim(p.span())
}

func (p *state) codeBlock(language, file, text any) *ast.CodeBlock {
	return &ast.CodeBlock{StmtBase: p.base(), Language: as[*ast.StringLit](language), File: as[uint32](file), Text: as[string](text)}
}
