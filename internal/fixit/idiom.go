package fixit

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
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
}

// isAnchored reports whether the idiom must start the statement. Such an idiom explains a fault anywhere after it.
func (i *idiom) isAnchored() bool { return i.pattern[0] == '^' }

// evidence is how much a match of an idiom proves.
type evidence int

const (
	conclusive evidence = iota // the match alone explains the error
	ifFixed                    // the match counts only if its rewrite passes
	lastResort                 // the match counts only if no other fix passes
)

// deleteMatch is a rewrite that expands to no text, since no pattern has a group of that name.
const deleteMatch = "${none}"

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
		startIsCutOff := idioms[i].isAnchored() && from > s.Span.From
		isForDeclarations := i >= len(statementIdioms)
		if startIsCutOff || isForDeclarations && s.isInstruction() {
			continue
		}
		if match, ok := s.match(&idioms[i], pattern, text, from); ok {
			found = append(found, match)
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

// match looks for an idiom in text, whose first byte is at position from. The first match that touches the fault gives
// the message, and the fix rewrites all the matches.
func (s *statement) match(idiom *idiom, pattern *regexp.Regexp, text string, from ast.Pos) (found idiomMatch, ok bool) {
	var fix Candidate
	fault := s.d.Span
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		at := ast.Span{From: from + ast.Pos(match[0]), To: from + ast.Pos(match[1])}
		expand := func(template string) string { return string(pattern.ExpandString(nil, template, text, match)) }
		rewritten := strings.Replace(expand(idiom.rewrite), " ;", ";", 1)
		fix.Edits = append(fix.Edits, diag.Edit{Span: at, Text: rewritten})

		touchesFault := at.From <= fault.From && (fault.From <= at.To || idiom.isAnchored())
		if ok || !touchesFault {
			continue
		}
		ok = true
		fix.Title = "write " + phrase.Code(strings.TrimLeft(strings.TrimSpace(rewritten), " =]"))
		if rewritten == "" {
			fix.Title = "remove " + phrase.Code(strings.TrimSpace(text[match[0]:match[1]]))
		}
		fix.Cause = Cause{idiom.code, at, expand(idiom.message)}
		if idiom.isAnchored() {
			fix.Cause.At = fault
		}
	}
	found = idiomMatch{when: idiom.when, cause: fix.Cause}
	if idiom.rewrite != "" {
		found.fix = []Candidate{fix}
	}
	return found, ok
}

// tryIdioms explains the error by the first idiom that is conclusive or whose rewrite passes. It reports whether there is one.
func (s *statement) tryIdioms(found []idiomMatch) bool {
	for _, match := range found {
		if match.when != lastResort && s.Offer(s.d, match.fix) {
			return true
		}
		if match.when == conclusive {
			match.cause.explain(s.d)
			return true
		}
	}
	return false
}
