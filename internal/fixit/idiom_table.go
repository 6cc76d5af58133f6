package fixit

import "github.com/ptxpeg/ptxpeg/internal/diagutil/code"

const (
	noLoop       = "PTX has no `$1$2` loop: write a label, compare with `setp`, and go back with `@p bra`"
	noCondition  = "PTX has no `$1`: compare with `setp`, and guard an instruction or a `bra` with `@p`"
	noAssignment = "PTX has no assignments or expressions: an instruction writes its first operand, as in `add.s32 d, a, b;`"
	addressIs    = "an address is written `[base+offset]`"
	noSuffix     = "PTX has no suffix `$2` on a number"
)

// statementIdioms are looked for in every statement. They are tried in order, so a specific pattern must come before a
// general one. In a pattern, NAME stands for any name, %NAME for one that starts with "%", and INT for an integer.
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
	{pattern: `^(?:!\s*@|@\s*~|@not\s+)`, code: code.Syntax, message: "a negated guard is written `@!p`", rewrite: "@!", when: ifFixed},
	{pattern: `^@?\(\s*(!?NAME)\s*\)`, code: code.Syntax, message: "a guard is written `@p`", rewrite: "@$1", when: ifFixed},
	{pattern: `^@!?NAME\s*(?:\{|$)`, code: code.Syntax, message: "a guard covers one instruction; to skip several, guard a `bra` around them", when: lastResort},
	{pattern: `^@!?NAME\s*(?:&&|\|\||[<>=!]=?)`, code: code.Syntax, message: "a guard is a single predicate; compute it first, with `setp`, `and` or `or`", when: lastResort},

	// Numbers.
	{pattern: `((?:\b\d+\.\d*|\B\.\d+)(?:[eE][-+]?\d+)?|\b\d+[eE][-+]?\d+)([fFlLhH])\b`, code: code.BadNumber, message: noSuffix, rewrite: "$1"},
	{pattern: `\b(\d+)([fF])\b`, code: code.BadNumber, message: noSuffix, rewrite: "$1.0"},
	{pattern: `\b(0[xX][[:xdigit:]]+|\d+)([lL][lL]?)\b`, code: code.BadNumber, message: noSuffix, rewrite: "$1"},
	{pattern: `\b(0[xX][[:xdigit:]]+|\d+)(u|[uU][lL][lL]?|[lL][lL]?[uU])\b`, code: code.BadNumber, message: noSuffix + "; it has only `U`", rewrite: "${1}U"},
	{pattern: `\b(\d[[:xdigit:]]*)[hH]\b`, code: code.BadNumber, message: "a hexadecimal number starts with `0x`", rewrite: "0x$1", when: ifFixed},
	{pattern: `\b0[fF](?:[[:xdigit:]]{1,7}|[[:xdigit:]]{9,})\b`, code: code.BadNumber, message: "a `0f` literal has exactly 8 hexadecimal digits: the bits of an `.f32`"},
	{pattern: `\b0[dD](?:[[:xdigit:]]{1,15}|[[:xdigit:]]{17,})\b`, code: code.BadNumber, message: "a `0d` literal has exactly 16 hexadecimal digits: the bits of an `.f64`"},
	{pattern: `\b0+(\d*[89]\d*)\b`, code: code.BadNumber, message: "a number that starts with `0` is octal, and has no digit 8 or 9", rewrite: "$1", when: ifFixed},
	{pattern: `\b(\d+)['_](\d+)(?:['_](\d+))?(?:['_](\d+))?\b`, code: code.BadNumber, message: "PTX has no separator of digits", rewrite: "$1$2$3$4", when: ifFixed},
	{pattern: `'\\?.'`, code: code.BadNumber, message: "PTX has no character constants; write the character's number"},
	{pattern: `#(-?\d[\w.]*)`, code: code.Foreign, message: "a constant has no `#` before it", rewrite: "$1"},

	// Operands.
	{pattern: `%(%[a-z]\w*)`, code: code.Foreign, message: "`%%` is for a string of inline assembly; PTX itself has one `%`", rewrite: "$1"},
	{pattern: `\[(\s*NAME\s*)-(\s*INT\s*)\]`, code: code.Syntax, message: "an offset is always added: write `+-` for a negative one", rewrite: "[$1+-$2]"},
	{pattern: `\[\s*(INT)\s*\+\s*(NAME)\s*\]`, code: code.Foreign, message: addressIs, rewrite: "[$2+$1]"},
	{pattern: `\[\s*(NAME)\s*,\s*#?(-?INT)\s*\]`, code: code.Foreign, message: addressIs, rewrite: "[$1+$2]", when: ifFixed},
	{pattern: `\[\s*(NAME)\s*\]\s*\+\s*(INT)`, code: code.Foreign, message: addressIs, rewrite: "[$1+$2]", when: ifFixed},
	{pattern: `(-?\bINT)[(\[](NAME)[)\]]`, code: code.Foreign, message: addressIs, rewrite: "[$2+$1]", when: ifFixed},
	{pattern: `\B(?:\((NAME(?:\s*\+\s*INT)?)\)|\*(NAME))`, code: code.Foreign, message: "an address stands in `[ ]`", rewrite: "[$1$2]", when: ifFixed},
	{pattern: `\B\(+\s*(NAME(?:\.\w)?(?:\s*\+\s*INT)?)\s*\)+\B`, code: code.Syntax, message: "only a constant can stand in parentheses, and not a name", rewrite: "$1", when: ifFixed},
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
	{pattern: `^\.pragma\s+'?([\w ]+)'?`, code: code.Syntax, message: "a pragma is a string in double quotes", rewrite: `.pragma "$1"`, when: ifFixed},
	{pattern: `^(\.loc\s+\d+)\s*,\s*(\d+)\s*,\s*`, code: code.Syntax, message: "the numbers of a `.loc` have no commas", rewrite: "$1 $2 ", when: ifFixed},
	{pattern: `(\.\w+)\s*\(([\d\s,]+)\)`, code: code.Syntax, message: "`$1` takes plain numbers", rewrite: "$1 $2", when: ifFixed},
	{pattern: `\.global(\s+\.(?:entry|func))`, code: code.Syntax, message: "`.visible` exports a function; `.global` is a state space", rewrite: ".visible$1"},
	{pattern: `\.entry\s*\([^()]*\)\s*NAME`, code: code.Syntax, message: "a kernel has no results; pass it an address to store to"},
	{pattern: `\.func\s+(\.[a-z]\d+)\s`, code: code.Syntax, message: "a function's result is declared as in `.func (.reg $1 result) f()`"},
	{pattern: `(%NAME)\((\d+)\)`, code: code.Syntax, message: "a family of registers is declared as in `%r<4>`", rewrite: "$1<$2>", when: ifFixed},
	{pattern: `%NAME\s*(?:-|\.\.)\s*%`, code: code.Syntax, message: "a family of registers is declared as in `%r<4>`"},
	{pattern: `(\]\s*=\s*)([^{};]+);`, code: code.Syntax, message: "the values of an array stand in `{ }`", rewrite: "$1{$2};", when: ifFixed},
	{pattern: `\b(\d+)(\.[a-z]\w+)`, code: code.Syntax, message: "a number needs a space before `$2`", rewrite: "$1 $2", when: ifFixed},
	{pattern: `\bvoid\b\s*`, code: code.Foreign, message: "PTX has no `void`", rewrite: deleteMatch, when: ifFixed},
	{pattern: `(\.[ubs]\d+\s*)\*\s*`, code: code.Foreign, message: "PTX has no pointer types: an address is an integer", rewrite: "$1", when: ifFixed},
	{pattern: `(\.[a-z]+\s+)(NAME(?:<\d+>)?)\s*:?\s*(\.[a-z]+\d*)\b`, code: code.Syntax, message: "the type comes before the name", rewrite: "$1$3 $2", when: ifFixed},
	{pattern: `(\.[a-z]+\d*)(\s*)(\.align\s+\d+|\.v\d|\.[a-z]+)\b`, code: code.Syntax, message: "`$3` comes before `$1`", rewrite: "$3$2$1", when: ifFixed},
	{pattern: `\.align\s*=\s*(\d+)`, code: code.Syntax, message: "`.align` takes a plain number", rewrite: ".align $1", when: ifFixed},
	{pattern: `^\.[^=]*(?:\[[^\]]*(?:[-+*/(]|NAME)[^\]]*\]|<[^>]*(?:[-+*/(]|\bNAME)[^>]*>)`, code: code.Syntax, message: "a size must be a plain number", when: lastResort},
	{pattern: `=(\s*)\[([^\[\]]*)\]`, code: code.Foreign, message: "the values of an array stand in `{ }`", rewrite: "=$1{$2}", when: ifFixed},
	{pattern: `=\s*"`, code: code.Foreign, message: "a string cannot be an initial value; list its bytes, as in `{104, 105, 0}`", when: lastResort},
}
