package parser

import (
	"io"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
)

// Option changes how a text is parsed.
type Option func(*settings)

type settings struct {
	grammar.Config
	onWarning func(*diag.Diagnostic)
}

func settingsOf(entry grammar.Entry, options []Option) settings {
	s := settings{Config: grammar.Config{Entry: entry, MaxErrors: diag.DefaultMaxErrors}}
	for _, option := range options {
		option(&s)
	}
	return s
}

// report passes on the warnings among diagnostics, and returns the errors.
func (s *settings) report(diagnostics diag.List) error {
	var errs diag.List
	for _, d := range diagnostics {
		if d.Severity == diag.Error {
			errs = append(errs, d)
		} else if s.onWarning != nil {
			s.onWarning(d)
		}
	}
	return errs.Err()
}

// Lenient makes the parser keep what the grammar does not know, with a warning in place of an error. An instruction
// that fits no form, such as one from a newer PTX, becomes an instruction whose Form is isa.Untyped. An unknown
// directive is kept as text. If the module's .version is newer than the grammar, the parser warns about that too, and
// warns only once about each unknown instruction or directive.
func Lenient() Option { return func(s *settings) { s.Lenient = true } }

// SkipComments leaves comments, empty lines and line breaks out of the tree, so that no statement has Trivia.
// That saves time and memory where nothing will be printed. Positions, errors and warnings stay the same.
func SkipComments() Option { return func(s *settings) { s.NoTrivia = true } }

// OnWarning makes the parser call f with each warning, in source order, once the whole text has been read.
func OnWarning(f func(*diag.Diagnostic)) Option { return func(s *settings) { s.onWarning = f } }

// MaxErrors sets how many errors, and how many warnings, are reported; 0 means all.
// The default is [diag.DefaultMaxErrors]. The parse continues past the limit, but stops after 100,000 more errors.
// One [ast.Bad] then stands for the rest of the text.
func MaxErrors(n int) Option { return func(s *settings) { s.MaxErrors = n } }

// Engine is a way to run the grammar. Both build the same tree and give the same errors.
type Engine int

// The engines.
const (
	Tuned  Engine = iota // pigeon's rule table, specialised to Go; the default
	Pigeon               // pigeon's own interpreter: the reference, and far slower
)

// WithEngine chooses the engine.
func WithEngine(engine Engine) Option { return func(s *settings) { s.Pigeon = engine == Pigeon } }

// Memoize chooses the [Pigeon] engine, with pigeon's Memoize option on.
func Memoize() Option { return func(s *settings) { s.Pigeon, s.Memoize = true, true } }

// Trace chooses the [Pigeon] engine, and has it write to w which rules it tries on each statement.
func Trace(w io.Writer) Option { return func(s *settings) { s.Pigeon, s.Trace = true, w } }
