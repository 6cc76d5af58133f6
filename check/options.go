package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Option changes how a module is checked.
type Option func(*options)

type options struct {
	targetOverride  isa.Target
	compileFor      isa.Target
	maxErrors       int
	lenient         bool
	anyTarget       bool
	declaredOutside func(name string) bool // nil unless the module is an excerpt; see [Excerpt]
	isPlaceholder   func(*ast.IntLit) bool
	syntaxErrors    error // see [SyntaxErrors]
	onWarning       func(*diag.Diagnostic)
	onUnit          func(*Unit)
	onLowest        func(isa.Version, isa.Target)
}

// Target checks the module as if its .target directive named t. The module keeps its .version, even if that version
// does not have t.
func Target(t isa.Target) Option { return func(o *options) { o.targetOverride = t } }

// AnyTarget turns off all checks of versions and targets.
func AnyTarget() Option { return func(o *options) { o.anyTarget = true } }

// Excerpt checks the module as a part of a larger one, as inline assembly is, so the rules about a whole module do not
// apply.
//
// The function elsewhere reports whether an undeclared name may be declared in the larger module. The function unknown
// reports whether a literal is only a placeholder for an integer, whose value is then not checked. Either may be nil.
func Excerpt(elsewhere func(name string) bool, unknown func(*ast.IntLit) bool) Option {
	if elsewhere == nil {
		elsewhere = func(string) bool { return false }
	}
	return func(o *options) { o.declaredOutside, o.isPlaceholder = elsewhere, unknown }
}

// MaxErrors stops the check after n errors. The default is [diag.DefaultMaxErrors], and zero means no limit.
func MaxErrors(n int) Option { return func(o *options) { o.maxErrors = n } }

// Lenient skips the unknown instructions and directives that a lenient parse has kept, and accepts a .version that is
// newer than the grammar. In such a newer module, an unknown target, special register or pragma, a conflict of
// modifiers and a value out of range each give one warning in place of an error.
func Lenient() Option { return func(o *options) { o.lenient = true } }

// OnWarning calls f with each warning, in source order, before the check returns. A warning is about code that ptxas
// accepts but that is probably a mistake, so it does not make a module invalid.
func OnWarning(f func(*diag.Diagnostic)) Option { return func(o *options) { o.onWarning = f } }

// OnUnit calls f with each statement of module scope after it has been checked, so that another pass need not read the
// stream again. The pass should release each [Unit] that it has finished with.
func OnUnit(f func(*Unit)) Option { return func(o *options) { o.onUnit = f } }

// SyntaxErrors gives [Module] the error that the parser returned along with a partial tree. The result then includes
// the syntax errors, and their fixes are also checked against names, types and the target. [Stream] gets them from a
// parser's stream without this option.
func SyntaxErrors(err error) Option { return func(o *options) { o.syntaxErrors = err } }

// GPU also checks that the module, with its own .target, compiles for t, as "ptxas -arch" does. Limits such as that of
// shared memory are then those of t.
func GPU(t isa.Target) Option { return func(o *options) { o.compileFor = t } }

// OnLowest calls f with the result of [Lowest], if there is one, so that a stream need be read only once. It does so
// before the check returns, whether or not the module is valid.
func OnLowest(f func(isa.Version, isa.Target)) Option { return func(o *options) { o.onLowest = f } }
