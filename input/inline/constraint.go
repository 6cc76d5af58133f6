package inline

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// operand is a constraint and its expression, as in [name] "=r"(x).
type operand struct {
	span       ast.Span // of the constraint, with its quotes
	expression string   // without its parentheses
	register   isa.Type // the type of its register, or empty for a constant
	value      int64    // of a constant, or unknownValue
	unknown    bool     // the constraint is wrong, so the operand may be anything

	input  bool // the compiler puts a value in it before the statement
	output bool // the compiler takes a value from it after the statement
}

const unknownValue = -1

// registerTypes has the type of register that each constraint letter stands for.
var registerTypes = map[string]isa.Type{
	"h": isa.B16, "r": isa.B32, "l": isa.B64, "q": isa.B128, "f": isa.F32, "d": isa.F64,
	"b": isa.Pred, "c": isa.B16, "N": isa.B64,
}

// clangOnly has the constraint letters that only clang takes, and nvcc's letter for each.
var clangOnly = map[string]string{"c": "h", "N": "l", "i": "n"}

// applyConstraint fills in an operand from its constraint, such as "=r", and reports what nvcc would refuse in it.
func (s *statement) applyConstraint(o *operand, constraint string, isOutput bool) {
	letter := strings.TrimLeft(constraint, "=+&")
	modifiers := constraint[:len(constraint)-len(letter)]
	// An operand whose modifiers do not suit its section counts as both, so that it causes no further errors.
	o.input = !isOutput || modifiers == "" || strings.Contains(modifiers, "+")
	o.output = isOutput || modifiers != ""
	o.register = registerTypes[letter]

	switch tied, err := strconv.ParseUint(letter, 10, 31); {
	case o.register != "":
		s.checkLiteral(o, letter)
	case letter == "n" || letter == "i":
		if n, err := strconv.ParseInt(o.expression, 0, 32); err == nil && n >= 0 {
			o.value = n
		}
	case letter == "C": // a string that the compiler computes
		s.generated = true
	case err == nil && int(tied) < len(s.operands):
		s.operands[tied].input = true
		o.register = s.operands[tied].register
		o.output = true
		s.warnClangOnly(o.span, "a constraint that is the number of another operand", "write `+` in that operand's constraint")
	default:
		o.unknown = true
		s.hasForeignPart = true
		s.isForAMD = s.isForAMD || slices.Contains([]string{"v", "s", "a"}, letter)
		d := s.fault(codeConstraint, o.span, "%s is not a constraint of PTX", phrase.Code(`"`+constraint+`"`))
		addNote(d, "a constraint has one letter: `h`, `r`, `l`, `q`, `f` or `d` for a register, or `n` for a constant")
		if letter == "m" {
			addNote(d, "to reach memory, pass the address with `\"l\"` and write the operand in `[ ]`")
		}
		return
	}
	if own, ok := clangOnly[letter]; ok {
		s.warnClangOnly(o.span, "the constraint "+phrase.Code(letter), "nvcc's letter is "+phrase.Code(own))
	}

	switch {
	case isOutput && o.register == "":
		o.unknown = true
		s.fault(codeConstraint, o.span, "an output must be a register, and %s is a constant", phrase.Code(letter))
	case isOutput && !strings.HasPrefix(modifiers, "=") && !strings.HasPrefix(modifiers, "+"):
		d := s.fault(codeConstraint, o.span, "the constraint of an output must start with `=`, or with `+` if the operand is read too")
		addNote(d, "the outputs come after the first `:`, and the inputs after the second")
	case !isOutput && modifiers != "":
		d := s.fault(codeConstraint, o.span, "the constraint of an input cannot have %s", phrase.Code(modifiers))
		addNote(d, "the outputs come after the first `:`, and the inputs after the second")
	}
}

var (
	intLiteral   = regexp.MustCompile(`^-?(?:\d+|0[xX][[:xdigit:]]+)[uU]?(ll|LL)?[uU]?$`)
	floatLiteral = regexp.MustCompile(`^-?(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?([fF]?)$`)
)

// checkLiteral reports a register operand whose expression is a literal of another type, since nvcc converts none.
// The type of any other expression is known only to the compiler.
func (s *statement) checkLiteral(o *operand, letter string) {
	name, fitting := literalType(o.expression)
	if name != "" && letter != fitting && strings.Contains("hrlfd", letter) {
		d := s.fault(codeConstraint, o.span, "%s is %s, which does not fit the constraint %s", phrase.Code(o.expression), name, phrase.Code(letter))
		addNote(d, "nvcc does not convert an operand, so give it a suffix or a cast")
	}
}

// literalType returns the C++ type of a literal, and the constraint letter for that type. Both are empty if the
// expression is not a literal, or is an integer whose type depends on the platform.
func literalType(expression string) (name, letter string) {
	if match := floatLiteral.FindStringSubmatch(expression); match != nil {
		if suffix := match[1]; suffix != "" {
			return "a float", "f"
		}
		return "a double", "d"
	}
	match := intLiteral.FindStringSubmatch(expression)
	if match == nil {
		return "", ""
	}
	if suffix := match[1]; suffix != "" {
		return "a long long", "l"
	}
	if _, err := strconv.ParseInt(strings.TrimRight(expression, "uU"), 0, 32); err == nil {
		return "an int", "r"
	}
	return "", ""
}

// checkClobber reports a clobber that nvcc would refuse, which is any but "memory".
func (s *statement) checkClobber(name string, at ast.Span) {
	switch name {
	case "memory":
	case "cc":
		addNote(s.fault(codeClobber, at, "nvcc refuses the clobber `cc` in device code"),
			"leave it out, and keep the instructions that set and use the carry flag in one statement")
	default:
		s.hasForeignPart = true
		s.isForAMD = true // PTX has no physical registers, so in a GPU function this must be one of AMD's
		s.fault(codeClobber, at, "PTX has no clobber %s; the only one is `memory`", phrase.Code(name))
	}
}

// fault adds an error that is found without parsing the PTX.
func (s *statement) fault(code diag.Code, at ast.Span, format string, args ...any) *diag.Diagnostic {
	d := &diag.Diagnostic{Severity: diag.Error, Code: code, Span: at, Message: fmt.Sprintf(format, args...)}
	s.faults = append(s.faults, d)
	return d
}

func (s *statement) warnClangOnly(at ast.Span, what, advice string) {
	d := s.fault(codeClangOnly, at, "nvcc refuses %s, which only clang takes", what)
	d.Severity = diag.Warning
	addNote(d, advice)
}

func addNote(d *diag.Diagnostic, message string) {
	d.Notes = append(d.Notes, diag.Note{Message: message})
}
