package fixit

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// idiom is a construct of C or of another assembler that people write in PTX, with a regular expression that finds it.
// Mistakes of a single word are not idioms: the grammar lists those, as synonyms and hints.
type idiom struct {
	pattern string // "NAME" stands for a name, and "INT" for an integer
	code    diag.Code
	message string // $1, $2 and so on stand for the groups of the pattern
	rewrite string // replaces the match; "" if there is no fix, or [deleteMatch]
	when    evidence

	// keepsNames says that the rewrite introduces no new name, so it is offered even if a name is undeclared.
	keepsNames bool
}

// evidence is how much a match of an idiom proves.
type evidence int

const (
	conclusive evidence = iota // the match alone explains the error
	ifFixed                    // the match counts only if its rewrite passes
	lastResort                 // the match counts only if no other fix passes
)

// deleteMatch is a rewrite that expands to no text, since no pattern has a group of that name.
const deleteMatch = "${none}"

const (
	noLoop       = "PTX has no `$1$2` loop: write a label, compare with `setp`, and go back with `@p bra`"
	noCondition  = "PTX has no `$1`: compare with `setp`, and guard an instruction or a `bra` with `@p`"
	noAssignment = "PTX has no assignments or expressions: an instruction writes its first operand, as in `add.s32 d, a, b;`"
	addressIs    = "an address is written `[base+offset]`"
	noSuffix     = "PTX has no suffix `$2` on a number"
)

var statementIdioms = []idiom{
	// Statements.
	{pattern: `^(for|while)\s*\(|^(do)\s*(?:\{|$)`, code: code.Foreign, message: noLoop},
	{pattern: `^(if)\s*\(\s*(!?)\s*(NAME)\s*\)\s*`, code: code.Foreign, message: noCondition, rewrite: "@$2$3 ", when: ifFixed},
	{pattern: `^(if|else|switch)(?:\s*[({]|\s|$)`, code: code.Foreign, message: noCondition},
	{pattern: `^(?:__)?asm(?:__)?\b`, code: code.Foreign, message: "`asm` is C; only the text in its quotes is PTX"},
	{pattern: `^(NAME)\s*=\s*([a-z]\w*(?:\.[\w:]+)+)\s+`, code: code.Foreign, message: noAssignment, rewrite: "$2 $1, ", when: ifFixed},
	{pattern: `^\*?NAME(?:\.\w)?(?:\[[^\]]*\])?\s*(?:(?:[-+*/|&^]|<<|>>)?=|\+\+|--)`, code: code.Foreign, message: noAssignment, when: lastResort},
	{pattern: `^"[^"]*;`, code: code.Foreign, message: "the quotes around inline assembly are C; only the text in them is PTX"},
	{pattern: `^([a-z][\w.:]*)\s*\(\s*(?:\)|(.*)\))\s*;`, code: code.Foreign, message: "operands stand without parentheses", rewrite: "$1 $2;", when: ifFixed},
	{pattern: `^(NAME)\s*(\([^()]*\))\s*;`, code: code.Foreign, message: "a function is called with `call`, as in `call (result), f, (a, b);`", rewrite: "call $1, $2;", when: lastResort},
	{
		pattern: `^(?:extern\s+"C"|__global__|__device__|__host__|template\b|define\s|(?:static\s+|inline\s+)*(?:void|int|float|double)\s+NAME\s*\()`,
		code:    code.Foreign, message: "this is not PTX, in which a kernel starts as in `.visible .entry k(.param .u64 p)`, and a function with `.func`", when: lastResort,
	},
	{
		pattern: `^(?:const\s+)?(?:unsigned|int|float|double|long|short|char|bool|auto|size_t|u?int\d+_t)[\s*]+NAME`,
		code:    code.Foreign, message: "a declaration starts with a state space and a type, as in `.reg .s32 x;`", when: lastResort,
	},

	{pattern: `^(?:extern\s+)?__(shared|const)(?:ant)?__`, code: code.Foreign, message: "a declaration starts with a state space and a type, as in `.$1 .f32 x[16];`"},

	// Guards.
	{pattern: `^(?:!\s*@|@\s*~|@not\s+)`, code: code.Syntax, message: "a negated guard is written `@!p`", rewrite: "@!", keepsNames: true, when: ifFixed},
	{pattern: `^@?\(\s*(!?NAME)\s*\)`, code: code.Syntax, message: "a guard is written `@p`", rewrite: "@$1", keepsNames: true, when: ifFixed},
	{pattern: `^@!?NAME\s*(?:\{|$)`, code: code.Syntax, message: "a guard covers one instruction; to skip several, guard a `bra` around them", when: lastResort},
	{pattern: `^@!?NAME\s*(?:&&|\|\||[<>=!]=?)`, code: code.Syntax, message: "a guard is a single predicate; compute it first, with `setp`, `and` or `or`", when: lastResort},

	// Numbers.
	{pattern: `((?:\b\d+\.\d*|\B\.\d+)(?:[eE][-+]?\d+)?|\b\d+[eE][-+]?\d+)([fFlLhH])\b`, code: code.BadNumber, message: noSuffix, rewrite: "$1", keepsNames: true},
	{pattern: `\b(\d+)([fF])\b`, code: code.BadNumber, message: noSuffix, rewrite: "$1.0", keepsNames: true},
	{pattern: `\b(0[xX][[:xdigit:]]+|\d+)([lL][lL]?)\b`, code: code.BadNumber, message: noSuffix, rewrite: "$1", keepsNames: true},
	{pattern: `\b(0[xX][[:xdigit:]]+|\d+)(u|[uU][lL][lL]?|[lL][lL]?[uU])\b`, code: code.BadNumber, message: noSuffix + "; it has only `U`", rewrite: "${1}U", keepsNames: true},
	{pattern: `\b(\d[[:xdigit:]]*)[hH]\b`, code: code.BadNumber, message: "a hexadecimal number starts with `0x`", rewrite: "0x$1", when: ifFixed},
	{pattern: `\b0[fF](?:[[:xdigit:]]{1,7}|[[:xdigit:]]{9,})\b`, code: code.BadNumber, message: "a `0f` literal has exactly 8 hexadecimal digits: the bits of an `.f32`"},
	{pattern: `\b0[dD](?:[[:xdigit:]]{1,15}|[[:xdigit:]]{17,})\b`, code: code.BadNumber, message: "a `0d` literal has exactly 16 hexadecimal digits: the bits of an `.f64`"},
	{pattern: `\b0+(\d*[89]\d*)\b`, code: code.BadNumber, message: "a number that starts with `0` is octal, and has no digit 8 or 9", rewrite: "$1", when: ifFixed},
	{pattern: `\b(\d+)['_](\d+)(?:['_](\d+))?(?:['_](\d+))?\b`, code: code.BadNumber, message: "PTX has no separator of digits", rewrite: "$1$2$3$4", keepsNames: true, when: ifFixed},
	{pattern: `'\\?.'`, code: code.BadNumber, message: "PTX has no character constants; write the character's number"},
	{pattern: `#(-?\d[\w.]*)`, code: code.Foreign, message: "a constant has no `#` before it", rewrite: "$1", keepsNames: true},

	// Operands.
	{pattern: `%(%[a-z]\w*)`, code: code.Foreign, message: "`%%` is for a string of inline assembly; PTX itself has one `%`", rewrite: "$1", keepsNames: true},
	{pattern: `\[(\s*NAME\s*)-(\s*INT\s*)\]`, code: code.Syntax, message: "an offset is always added: write `+-` for a negative one", rewrite: "[$1+-$2]", keepsNames: true},
	{pattern: `\[\s*(INT)\s*\+\s*(NAME)\s*\]`, code: code.Foreign, message: addressIs, rewrite: "[$2+$1]", keepsNames: true},
	{pattern: `\[\s*(NAME)\s*,\s*#?(-?INT)\s*\]`, code: code.Foreign, message: addressIs, rewrite: "[$1+$2]", keepsNames: true, when: ifFixed},
	{pattern: `\[\s*(NAME)\s*\]\s*\+\s*(INT)`, code: code.Foreign, message: addressIs, rewrite: "[$1+$2]", when: ifFixed},
	{pattern: `(-?\bINT)[(\[](NAME)[)\]]`, code: code.Foreign, message: addressIs, rewrite: "[$2+$1]", keepsNames: true, when: ifFixed},
	{pattern: `\B(?:\((NAME(?:\s*\+\s*INT)?)\)|\*(NAME))`, code: code.Foreign, message: "an address stands in `[ ]`", rewrite: "[$1$2]", when: ifFixed},
	{pattern: `\B\(+\s*(NAME(?:\.\w)?(?:\s*\+\s*INT)?)\s*\)+`, code: code.Syntax, message: "only a constant can stand in parentheses, and not a name", rewrite: "$1", when: ifFixed},
	{pattern: `(?i)\b(?:byte|[dq]?word)\s+(?:ptr\b\s*)?`, code: code.Foreign, message: "the instruction's type gives the size of an access", rewrite: deleteMatch, when: ifFixed},
	{pattern: `\{(NAME(?:\s*\+\s*INT)?)\}`, code: code.Foreign, message: "an address stands in `[ ]`", rewrite: "[$1]", when: ifFixed},
	{pattern: `[(\[]((?:\s*NAME\s*,)+\s*NAME\s*)[)\]]`, code: code.Foreign, message: "a vector stands in `{ }`", rewrite: "{$1}", when: ifFixed},
	{pattern: `\((?:unsigned|int|float|double|long|short|u?int\d+_t)\)\s*[%\w]`, code: code.Foreign, message: "PTX has no casts: `cvt` converts a value, and `mov` copies its bits"},
	{pattern: `NAME\s*\?`, code: code.Foreign, message: "`selp` chooses between two values by a predicate", when: lastResort},
	{pattern: `\B&(NAME)`, code: code.Foreign, message: "a variable's name alone stands for its address", rewrite: "$1", when: ifFixed},
	{
		pattern: `^[^.].*\[\s*(NAME)\s*(?:[-+,]\s*(NAME)|[-+][^\]]*?(%NAME)|\*|<<)[^\]{]*\]`, code: code.Foreign, when: lastResort,
		message: "an address is one register or variable plus a constant; compute any other first, as with `add.s64`",
	},
	{pattern: `^\..*=.*?NAME\)?\s*-\s*NAME`, code: code.Syntax, message: "an initialiser cannot subtract one address from another", when: lastResort},
	{pattern: `([\s,={(][a-zA-Z_$][\w$]*\)?\s*)-(\s*INT)`, code: code.Syntax, message: "an offset is always added: write `+-` for a negative one", rewrite: "$1+-$2", when: lastResort},
	{
		pattern: `%NAME\s*(?:[-+*/&^]|<<|>>)\s*[%\w(]|\d\s*(?:[-+*/&^]|<<|>>)\s*%NAME|[-~]%NAME`, code: code.Foreign, when: lastResort,
		message: "an operand cannot compute with a register; that takes an instruction of its own",
	},
}

// declarationIdioms are not looked for in instructions.
var declarationIdioms = []idiom{
	{pattern: `^(\.version\s+\d+)\s*;?$`, code: code.Syntax, message: "a version has two parts, as in `9.2`", rewrite: "$1.0", when: ifFixed},
	{pattern: `^(\.version\s+\d+),(\d+)`, code: code.Syntax, message: "a version is written with a point, as in `9.2`", rewrite: "$1.$2", when: ifFixed},
	{pattern: `^\.pragma\s+'?([\w ]+)'?`, code: code.Syntax, message: "a pragma is a string in double quotes", rewrite: `.pragma "$1"`, keepsNames: true, when: ifFixed},
	{pattern: `^(\.loc\s+\d+)\s*,\s*(\d+)\s*,\s*`, code: code.Syntax, message: "the numbers of a `.loc` have no commas", rewrite: "$1 $2 ", keepsNames: true, when: ifFixed},
	{pattern: `(\.\w+)\s*\(([\d\s,]+)\)`, code: code.Syntax, message: "`$1` takes plain numbers", rewrite: "$1 $2", keepsNames: true, when: ifFixed},
	{pattern: `\.global(\s+\.(?:entry|func))`, code: code.Syntax, message: "`.visible` exports a function; `.global` is a state space", rewrite: ".visible$1"},
	{pattern: `\.entry\s*\([^()]*\)\s*NAME`, code: code.Syntax, message: "a kernel has no results; pass it an address to store to"},
	{pattern: `\.func\s+(\.[a-z]\d+)\s`, code: code.Syntax, message: "a function's result is declared as in `.func (.reg $1 result) f()`"},
	{pattern: `(%NAME)\((\d+)\)`, code: code.Syntax, message: "a family of registers is declared as in `%r<4>`", rewrite: "$1<$2>", when: ifFixed},
	{pattern: `%NAME\s*(?:-|\.\.)\s*%`, code: code.Syntax, message: "a family of registers is declared as in `%r<4>`"},
	{pattern: `(\]\s*=\s*)([^{};]+);`, code: code.Syntax, message: "the values of an array stand in `{ }`", rewrite: "$1{$2};", when: ifFixed},
	{pattern: `\b(\d+)(\.[a-z]\w+)`, code: code.Syntax, message: "a number needs a space before `$2`", rewrite: "$1 $2", keepsNames: true, when: ifFixed},
	{pattern: `\bvoid\b\s*`, code: code.Foreign, message: "PTX has no `void`", rewrite: deleteMatch, keepsNames: true, when: ifFixed},
	{pattern: `(\.[ubs]\d+\s*)\*\s*`, code: code.Foreign, message: "PTX has no pointer types: an address is an integer", rewrite: "$1", when: ifFixed},
	{pattern: `(\.[a-z]+\s+)(NAME(?:<\d+>)?)\s*:?\s*(\.[a-z]+\d*)\b`, code: code.Syntax, message: "the type comes before the name", rewrite: "$1$3 $2", keepsNames: true, when: ifFixed},
	{pattern: `(\.[a-z]+\d*)(\s*)(\.align\s+\d+|\.v\d|\.[a-z]+)\b`, code: code.Syntax, message: "`$3` comes before `$1`", rewrite: "$3$2$1", keepsNames: true, when: ifFixed},
	{pattern: `\.align\s*=\s*(\d+)`, code: code.Syntax, message: "`.align` takes a plain number", rewrite: ".align $1", keepsNames: true, when: ifFixed},
	{pattern: `^\.[^=]*(?:\[[^\]]*(?:[-+*/(]|NAME)[^\]]*\]|<[^>]*(?:[-+*/(]|\bNAME)[^>]*>)`, code: code.Syntax, message: "a size must be a plain number", when: lastResort},
	{pattern: `=(\s*)\[([^\[\]]*)\]`, code: code.Foreign, message: "the values of an array stand in `{ }`", rewrite: "=$1{$2}", keepsNames: true, when: ifFixed},
	{pattern: `=\s*"`, code: code.Foreign, message: "a string cannot be an initial value; list its bytes, as in `{104, 105, 0}`", when: lastResort},
}

var idioms = slices.Concat(statementIdioms, declarationIdioms)

// patterns has the compiled pattern of each idiom.
var patterns = sync.OnceValue(func() (compiled []*regexp.Regexp) {
	expand := strings.NewReplacer("%NAME", `%[\w$]+`, "NAME", `(?:[%$_][\w$]+|\b[a-zA-Z][\w$]*)`, "INT", `\d\w*`)
	for _, idiom := range idioms {
		compiled = append(compiled, regexp.MustCompile("(?s)"+expand.Replace(idiom.pattern)))
	}
	return compiled
})

// idiomMatch is an idiom that was found where the parse failed.
type idiomMatch struct {
	when  evidence
	cause Cause
	fix   []Candidate // none, or one that rewrites each match in the statement
}

// idiomWindow is how many bytes are searched for idioms on each side of the fault.
const idiomWindow = 300

// idioms returns the idioms that match at the fault, in the order of their table.
func (s *statement) idioms() (found []idiomMatch) {
	from := max(s.Span.From, max(s.d.Span.From, idiomWindow)-idiomWindow)
	text := s.withoutComments(from, min(s.Span.To, s.d.Span.From+idiomWindow))
	for i, pattern := range patterns() {
		anchored := idioms[i].pattern[0] == '^'
		if anchored && from > s.Span.From || i >= len(statementIdioms) && s.isInstruction() {
			continue
		}
		if seen, ok := s.match(&idioms[i], pattern, text, from); ok {
			found = append(found, seen)
		}
	}
	return found
}

// withoutComments returns a part of the statement with spaces in place of its comments, so that offsets stay the same.
func (s *statement) withoutComments(from, to ast.Pos) string {
	text := []byte(strings.Repeat(" ", int(to-from)))
	for _, t := range s.tokens {
		if from <= t.From && t.From < to {
			copy(text[t.From-from:], t.text)
		}
	}
	return string(text)
}

// match looks for an idiom in text, whose first byte is at position from. Some match must touch the fault, but
// the fix rewrites all the matches.
func (s *statement) match(idiom *idiom, pattern *regexp.Regexp, text string, from ast.Pos) (found idiomMatch, ok bool) {
	var fix Candidate
	if !idiom.keepsNames {
		fix.Needs = Unused
	}
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		at := ast.Span{From: from + ast.Pos(match[0]), To: from + ast.Pos(match[1])}
		expand := func(template string) string { return string(pattern.ExpandString(nil, template, text, match)) }
		rewritten := strings.Replace(expand(idiom.rewrite), " ;", ";", 1)
		fix.Edits = append(fix.Edits, diag.Edit{Span: at, Text: rewritten})
		if ok || s.d.Span.From < at.From || s.d.Span.From > at.To && idiom.pattern[0] != '^' {
			continue
		}
		fix.Title = "write " + phrase.Code(strings.TrimLeft(strings.TrimSpace(rewritten), " =]"))
		if rewritten == "" {
			fix.Title = "remove " + phrase.Code(strings.TrimSpace(text[match[0]:match[1]]))
		}
		if idiom.pattern[0] == '^' {
			at = s.d.Span
		}
		found, ok = idiomMatch{when: idiom.when, cause: Cause{idiom.code, at, expand(idiom.message)}}, true
	}
	fix.Cause = found.cause
	if idiom.rewrite != "" {
		found.fix = []Candidate{fix}
	}
	return found, ok
}

// tryIdioms explains the error by the first idiom that is conclusive or whose rewrite passes. It reports whether there is one.
func (s *statement) tryIdioms(found []idiomMatch) bool {
	for _, seen := range found {
		if seen.when != lastResort && s.Offer(s.d, seen.fix) {
			return true
		}
		if seen.when == conclusive {
			seen.cause.explain(s.d)
			return true
		}
	}
	return false
}
