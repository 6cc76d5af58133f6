package printer

import "github.com/ptxpeg/ptxpeg/ast"

func (p *printer) module(s ast.Stream) {
	first, previousApart := true, false
	for stmt := range s.Statements() {
		p.startLine(0)
		if stmt, ok := p.unwrapStmt(stmt); ok {
			apart := standsApart(stmt)
			if (apart || previousApart) && !first && !stmt.Base().Trivia.HasBlankLine() {
				p.blankLine(0)
			}
			first, previousApart = false, apart
			p.withTrivia(stmt, "", (*printer).bareStatement)
		}
		s.Release()
	}
	p.commentsOnOwnLines(s.Tail())
	p.startLine(0)
}

// standsApart reports whether a top-level statement gets an empty line above and below it.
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
	if stmt, ok := p.unwrapStmt(stmt); ok {
		p.withTrivia(stmt, "", (*printer).bareStatement)
	}
}

// withTrivia writes the comments above stmt, calls text to write stmt itself, and then writes the separator and the
// comments after it.
func (p *printer) withTrivia(stmt ast.Stmt, separator string, text func(*printer, ast.Stmt)) {
	trivia := stmt.Base().Trivia
	if p.oneLine {
		trivia = nil
	}
	if within := trivia.Within(); !p.inside.isPlain() || len(within.Comments)+len(within.Breaks) > 0 {
		outer := p.inside
		p.inside = inside{comments: within.Comments, wrapping: wrapping{breaks: within.Breaks}}
		defer func() { p.inside = outer }()
	}
	if trivia != nil {
		p.triviaAbove(trivia)
	}
	p.depth++
	text(p, stmt)
	p.depth--
	if separator != "" {
		p.write(separator)
	}
	if trivia != nil {
		p.inside.breaks = nil // any remaining breaks belong to operands that an edit has removed
		p.remainingComments()
		p.commentsOnLine(trivia.After)
	}
}

// triviaAbove writes the comments and the empty line in front of a statement.
func (p *printer) triviaAbove(trivia *ast.Trivia) {
	if len(trivia.Before) > 0 {
		p.commentsOnOwnLines(trivia.Before)
		p.space()
	}
	if trivia.BlankBefore && p.lineIsEmpty() {
		p.blankLine(p.level)
	}
}

// bareStatement writes a statement without the comments around it.
func (p *printer) bareStatement(stmt ast.Stmt) {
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
		p.punct(';')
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
		word := wordOf(operand)
		switch {
		case word != "" && i > 0 && p.inside.isPlain(): // fast path
			p.buf = append(append(p.buf, ',', ' '), word...)
			continue
		case word == "" && isPaired(operand): // the "|q" of "p|q" has no comma before it
		case i == 0:
			p.operandGap()
			p.mayBreak()
		default:
			p.comma()
			p.mayBreak()
		}
		p.expr(operand)
	}
	p.punct(';')
}

func isPaired(operand ast.Expr) bool {
	switch operand.(type) {
	case *ast.Address, *ast.Vector, *ast.FloatLit: // fast path: these need no unwrapping
		return false
	}
	_, paired := ast.Unwrap(operand).(*ast.Paired)
	return paired
}

func (p *printer) guard(g *ast.Guard) {
	p.punct('@')
	if g.Negated {
		p.punct('!')
	}
	p.ident(g.Pred)
}

func (p *printer) label(name *ast.Ident) {
	p.ident(name)
	p.punct(':')
}

func (p *printer) block(b *ast.Block) {
	level := p.level
	p.punct('{')
	p.level++
	p.commentsOnLine(b.Head)
	outer := p.inside
	p.inside = inside{}
	for _, stmt := range b.Stmts {
		p.startLine(level + 1)
		p.bodyStatement(stmt)
	}
	p.inside = outer
	p.commentsOnOwnLines(b.Tail)
	p.level = level
	if b.Trivia != nil && b.Trivia.BlankAtEnd {
		p.blankLine(level)
	}
	p.startLine(level)
	p.punct('}')
}

// bodyStatement writes a statement of a block, with fast paths for the kinds that are most common in compiled code.
func (p *printer) bodyStatement(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.Instruction:
		if s != nil && s.Trivia == nil {
			p.instruction(s)
			return
		}
	case *ast.Loc:
		if s != nil && s.Trivia == nil {
			p.loc(s)
			return
		}
	case *ast.Data:
		if s != nil && s.Trivia == nil {
			p.data(s)
			return
		}
	case *ast.DataRows:
		if s != nil && s.Trivia == nil {
			p.dataRows(s)
			return
		}
	}
	p.statement(stmt)
}

// body writes the block of a function or a section, below its heading.
func (p *printer) body(b *ast.Block) {
	p.remainingComments()
	p.startLine(p.level)
	p.statement(b)
}
