package grammar

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (p *state) module(stmts any) *ast.Module {
	return &ast.Module{Span: p.span(), Source: p.source, Stmts: p.statements(stmts)}
}

// item finishes the statement that the match starts with.
func (p *state) item(stmt any) any {
	if blankBefore(p.src, p.from) {
		stmt.(ast.Stmt).Base().Trivia = p.trivia.put(ast.Trivia{BlankBefore: true})
	}
	p.recordBreaks(stmt.(ast.Stmt))
	return stmt
}

// blankBefore reports whether an empty line stands between the previous token or comment and offset.
func blankBefore(src string, offset int) bool {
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

func (p *state) statements(stmts any) []ast.Stmt {
	if len(items(stmts)) == 0 {
		return nil
	}
	all := p.stmtLists.make(len(items(stmts)))
	for i, stmt := range items(stmts) {
		if in, ok := stmt.(*ast.Instruction); ok {
			all[i] = in
		} else {
			all[i] = stmt.(ast.Stmt)
		}
	}
	return all
}

func (p *state) comment() any {
	if p.from >= p.commentsEnd {
		p.comments, p.commentsEnd = append(p.comments, p.span()), p.from+1
	}
	return nil
}

func (p *state) block(stmts, closed any) *ast.Block {
	if !as[bool](closed) {
		p.unclosedBlock()
	}
	p.closeBlock()
	return &ast.Block{StmtBase: p.base(), Stmts: as[[]ast.Stmt](stmts)}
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
	p.newerVersion = max(p.newerVersion, version)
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
	values := p.numbers.make(strings.Count(p.matched(), "\n") + 1)
	for k, i := 0, p.from; k < len(values); k++ {
		for p.src[i] != '.' {
			i++
		}
		values[k], i = decimal(p.src, i+len(typ))
	}
	return p.packedRows.put(ast.DataRows{StmtBase: p.base(), Type: typ, Values: values})
}

func (p *state) sourceText() string {
	if p.to == len(p.src) {
		p.abort(ast.Span{From: pos(p.from - len(".source_begin")), To: pos(p.from)}, "this `.source_begin` has no `.source_end`")
	}
	return p.source.Verbatim(p.span())
}

func (p *state) codeBlock(language, file, text any) *ast.CodeBlock {
	return &ast.CodeBlock{StmtBase: p.base(), Language: as[*ast.StringLit](language), File: as[uint32](file), Text: as[string](text)}
}
