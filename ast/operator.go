package ast

// Operator is a unary or binary operator of a constant expression.
type Operator string

// The operators. Plus and Minus are unary too; Not and Complement are only unary.
const (
	Not        Operator = "!"
	Complement Operator = "~"
	Mul        Operator = "*"
	Div        Operator = "/"
	Rem        Operator = "%"
	Plus       Operator = "+"
	Minus      Operator = "-"
	Shl        Operator = "<<"
	Shr        Operator = ">>"
	Less       Operator = "<"
	Greater    Operator = ">"
	LessEq     Operator = "<="
	GreaterEq  Operator = ">="
	Eq         Operator = "=="
	NotEq      Operator = "!="
	And        Operator = "&"
	Xor        Operator = "^"
	Or         Operator = "|"
	LogicalAnd Operator = "&&"
	LogicalOr  Operator = "||"
)

// Precedence returns how tightly op binds as a binary operator, as in C: from 1 for "||" to 10 for "*".
// It is 0 for any other text.
func (op Operator) Precedence() int {
	switch op {
	case LogicalOr:
		return 1
	case LogicalAnd:
		return 2
	case Or:
		return 3
	case Xor:
		return 4
	case And:
		return 5
	case Eq, NotEq:
		return 6
	case Less, Greater, LessEq, GreaterEq:
		return 7
	case Shl, Shr:
		return 8
	case Plus, Minus:
		return 9
	case Mul, Div, Rem:
		return 10
	}
	return 0
}
