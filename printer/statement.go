package printer

import "github.com/ptxpeg/ptxpeg/ast"

// statements writes a list with each statement on its own line.
func (p *printer) statements(stmts []ast.Stmt, level int) {
	p.level = level
	previousApart := false
	for i, stmt := range stmts {
		p.startLine(level)
		if !p.present(stmt) {
			continue
		}
		apart := level == 0 && standsApart(stmt)
		if (apart || previousApart) && i > 0 && !stmt.Base().Trivia.HasBlankLine() {
			p.blankLine(level)
		}
		previousApart = apart
		p.statement(stmt)
	}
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
func (p *printer) statement(stmt ast.Stmt) { p.statementAnd(stmt, "", (*printer).bare) }

// statementAnd writes stmt by means of text, with its comments around it and a separator after it.
func (p *printer) statementAnd(stmt ast.Stmt, separator string, text func(*printer, ast.Stmt)) {
	outer, trivia := p.inside, stmt.Base().Trivia
	p.inside = inside{}
	if trivia != nil {
		p.ownLines(trivia.Before)
		if len(trivia.Before) > 0 {
			p.space()
		}
		if trivia.BlankBefore && p.lineIsEmpty() {
			p.blankLine(p.level)
		}
		p.inside.comments = trivia.Inside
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

// operandGap is what nvcc puts before operands and register names.
const operandGap = " \t"

func (p *printer) instruction(in *ast.Instruction) {
	if in.Guard != nil {
		p.guard(in.Guard)
		p.write(" ")
	}
	p.token(string(in.Mnemonic))
	for i, operand := range in.Operands {
		if _, paired := operand.(*ast.Paired); i == 0 {
			p.write(operandGap)
		} else if !paired {
			p.comma()
		}
		p.expr(operand)
	}
	p.token(";")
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
	p.statements(b.Stmts, level+1)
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
	if p.startLine(p.level); p.present(b) {
		p.statement(b)
	}
}
