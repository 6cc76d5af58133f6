package printer

import "github.com/ptxpeg/ptxpeg/ast"

func (p *printer) module(s ast.Stream) {
	first, previousApart := true, false
	for stmt := range s.Statements() {
		p.startLine(0)
		if stmt, ok := unwrap(p, stmt); ok {
			apart := standsApart(stmt)
			if (apart || previousApart) && !first && !stmt.Base().Trivia.HasBlankLine() {
				p.blankLine(0)
			}
			first, previousApart = false, apart
			p.statementAnd(stmt, "", (*printer).bare)
		}
		s.Release()
	}
	p.ownLines(s.Tail())
	p.startLine(0)
}

func standsApart(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.Function:
		return stmt.Body != nil
	case *ast.Section, *ast.SourceSection, *ast.MetadataSection:
		return true
	}
	return false
}

// statement writes stmt and its comments.
func (p *printer) statement(stmt ast.Stmt) {
	if stmt, ok := unwrap(p, stmt); ok {
		p.statementAnd(stmt, "", (*printer).bare)
	}
}

// statementAnd writes stmt by means of text, with its comments around it and a separator after it.
func (p *printer) statementAnd(stmt ast.Stmt, separator string, text func(*printer, ast.Stmt)) {
	outer, trivia := p.inside, stmt.Base().Trivia
	p.inside = inside{}
	if p.oneLine {
		trivia = nil
	}
	if trivia != nil {
		p.ownLines(trivia.Before)
		if len(trivia.Before) > 0 {
			p.space()
		}
		if trivia.BlankBefore && p.lineIsEmpty() {
			p.blankLine(p.level)
		}
		p.inside.comments, p.inside.breaks = trivia.Inside, trivia.Breaks
	}
	p.depth++
	text(p, stmt)
	p.depth--
	p.write(separator)
	if trivia != nil {
		p.remainingComments()
		p.following(trivia.After)
	}
	p.inside = outer
}

func (p *printer) bare(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.Instruction:
		p.instruction(s)
	case *ast.Label:
		if p.lineIsEmpty() {
			p.startLine(max(p.level-1, 0))
		}
		p.label(s.Name)
	case *ast.Block:
		p.block(s)
	case *ast.Declaration:
		p.declaration(s, s.Space == ".reg")
		p.token(";")
	case *ast.Function:
		p.function(s)
	case *ast.Bad:
		p.bad("a statement that has errors")
	default:
		if !p.debugDirective(stmt) && !p.directive(stmt) {
			p.bad("a %T", stmt)
		}
	}
}

func (p *printer) instruction(in *ast.Instruction) {
	if in.Guard != nil {
		p.guard(in.Guard)
		p.write(" ")
	}
	p.token(string(in.Mnemonic))
	for i, operand := range in.Operands {
		id, named := operand.(*ast.Ident)
		if !named && isPaired(operand) {
			p.expr(operand)
			continue
		}
		if i == 0 {
			p.operandGap()
		} else {
			p.comma()
		}
		p.mayBreak()
		if named {
			p.ident(id)
			continue
		}
		p.expr(operand)
	}
	p.token(";")
}

func isPaired(operand ast.Expr) bool {
	_, paired := ast.Unwrap(operand).(*ast.Paired)
	return paired
}

func (p *printer) guard(g *ast.Guard) {
	p.token("@")
	if g.Negated {
		p.token("!")
	}
	p.ident(g.Pred)
}

func (p *printer) label(name *ast.Ident) {
	p.ident(name)
	p.token(":")
}

func (p *printer) block(b *ast.Block) {
	level := p.level
	p.token("{")
	p.level++
	p.following(b.Head)
	outer := p.inside
	p.inside = inside{}
	for _, stmt := range b.Stmts {
		p.startLine(level + 1)
		if in, ok := stmt.(*ast.Instruction); ok && in != nil && in.Trivia == nil {
			p.instruction(in) // as most statements are
		} else {
			p.statement(stmt)
		}
	}
	p.inside = outer
	p.ownLines(b.Tail)
	p.level = level
	if b.Trivia != nil && b.Trivia.BlankAtEnd {
		p.blankLine(level)
	}
	p.startLine(level)
	p.token("}")
}

// body writes the block of a function or a section, below its heading.
func (p *printer) body(b *ast.Block) {
	p.remainingComments()
	p.startLine(p.level)
	p.statement(b)
}
