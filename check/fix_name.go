package check

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// respell offers the names that an undeclared one may be a slip for, and reports whether it had any.
// Siblings is how many other names of its family the function has: those show that the slip is not in this use.
func (c *checker) respell(trial *fixit.Trial, d *diag.Diagnostic, name string, siblings int) bool {
	var plain, remote []fixit.Candidate
	spellings := c.spellings(name)
	for _, spelling := range spellings {
		candidate := fixit.Replace(d.Span, spelling.Word)
		candidate.Meant = spelling.Word
		sym, sameDigits := c.lookup(spelling.Word), digitsOf(name) == digitsOf(spelling.Word)
		switch {
		case spelling.Slip <= fixit.WrongCase:
			candidate.Slip = digitless(spelling.Word) != ""
			plain = append(plain, candidate)
		case trial != nil && sym != nil && c.renameDeclaration(trial, d, name, sym, spelling.Word):
			return true
		case len(name) < 3, siblings > 0 && sameDigits && len(digitless(name)) <= 4:
			// Any name is that near to some other.
		case !sameDigits && digitless(name) == digitless(spelling.Word) && (spelling.Slip == fixit.Mistyped || len(spellings) > 2):
			// So is any number.
		case spelling.Slip < fixit.Extra:
			candidate.Slip = sameDigits && (spelling.Slip < fixit.Dropped || len(name) >= 6) && (sym == nil || !isLinked(sym))
			plain = append(plain, candidate)
		default:
			remote = append(remote, candidate)
		}
	}
	if trial != nil && (trial.Offer(d, plain) || trial.Offer(d, remote)) {
		return true
	}
	// With a second error in the statement nothing passes, but a plain slip is plain all the same.
	if len(plain) > 0 && (plain[0].Slip || trial == nil) {
		d.Message += phrase.DidYouMean(plain[0].Meant)
		return true
	}
	return false
}

// isLinked reports whether other modules know sym by its name, which may be the one that is misspelt.
func isLinked(sym *Symbol) bool {
	switch stmt := sym.Stmt.(type) {
	case *ast.Function:
		return stmt.Linkage != ""
	case *ast.Declaration:
		return stmt.Linkage != ""
	}
	return false
}

// renameDeclaration offers to correct the declaration of sym, if nothing uses that and several statements use name.
// Member is what name would be, were the slip in this use.
func (c *checker) renameDeclaration(trial *fixit.Trial, d *diag.Diagnostic, name string, sym *Symbol, member string) bool {
	if sym.Ident == nil || sym.Ident.From == 0 || isForeign(c.source, sym.Ident) {
		return false
	}
	local, meant := sym.Owner != nil, name
	if sym.IsFamily() {
		meant, _, _ = splitNumber(name)
	}
	if meant == sym.Name || len(name) < 3 || digitless(name) == "%" || sym.IsFamily() && (meant == name || c.family(meant) != nil) ||
		c.mentions(sym.Name, sym.IsFamily(), local, sym.Ident.Span, 1) > 0 || c.mentions(meant, sym.IsFamily(), local, d.Span, 1) == 0 ||
		trial.Try(trial.Edited([]diag.Edit{{Span: d.Span, Text: member}})) == fixit.Misfit {
		return false
	}
	report{d}.note(sym.Ident, "%s is declared here, and never used", phrase.Code(sym.spelling()))
	d.Fixes = []diag.Fix{{Title: "rename it to " + phrase.Code(meant), Edits: []diag.Edit{{Span: sym.Ident.Span, Text: meant}}}}
	if sym.IsFamily() {
		meant += "<"
	}
	c.excuse(missingName{sym.Owner, meant}) // this error stands for all uses
	delete(c.nameOf, d)
	return true
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func digitsOf(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !isDigit(r) }), "")
}

func digitless(name string) string { return strings.Join(strings.FieldsFunc(name, isDigit), "") }

// spellings returns what may be meant by name, the likeliest first.
func (c *checker) spellings(name string) []fixit.Spelling {
	if exact := c.otherMarks(name); exact != nil {
		return exact
	}
	c.special("%") // fills the map
	c.searched += 4 * (len(c.names) + len(c.stems))
	near := func(other string) bool { return max(len(other)-len(name), len(name)-len(other)) <= 1 }
	var names []string
	for _, table := range [...]map[string]*Symbol{c.names, c.specials} {
		for other := range maps.Keys(table) {
			if near(other) {
				names = append(names, other)
			}
		}
	}
	if name[0] == '%' || strings.EqualFold(name, "WARP_SZ") {
		names = append(names, "WARP_SZ")
	}
	// A member of a family has the number that is written, wherever the slip has put its digits.
	digits := strings.NewReplacer("l", "1", "O", "0").Replace(name[len(strings.TrimRight(name, "0123456789lO")):])
	for _, stem := range c.stems {
		for _, number := range [...]string{name[len(strings.TrimRight(name, "0123456789")):], digitsOf(name), digits} {
			if member := stem.text + number; near(member) && c.lookup(member) != nil {
				names = append(names, member)
			}
		}
	}
	slices.Sort(names)
	list := fixit.Spellings(name, slices.Values(names))
	return slices.DeleteFunc(list, func(s fixit.Spelling) bool { return s.Slip == fixit.Synonym && name[0] != '%' })
}

// otherMarks returns name with the "%" or the "." that it lacks, or without the mark that it has too many.
func (c *checker) otherMarks(name string) (list []fixit.Spelling) {
	bare := strings.TrimLeft(name, "%$")
	if _, err := strconv.ParseUint(bare, 0, 64); err == nil && name[0] == '$' {
		return []fixit.Spelling{{Word: bare}} // a constant, as x86 writes it
	}
	if hex := strings.TrimLeft(name, "0123456789abcdefABCDEF"); hex == "" && (name[0] == 'f' && len(name) == 9 || name[0] == 'd' && len(name) == 17) {
		return []fixit.Spelling{{Word: "0" + name}}
	}
	for _, other := range [...]string{"%" + bare, bare, "$" + bare} {
		if c.lookup(other) != nil {
			list = append(list, fixit.Spelling{Word: other})
		}
	}
	if list == nil && name[0] != '%' {
		for _, s := range fixit.Spellings("%"+bare, maps.Keys(c.specials)) {
			if s.Slip <= fixit.WrongCase {
				list = append(list, s)
			}
		}
	}
	// "%tidx", "%tid_x" and "threadIdx_x".
	if last := len(name) - 1; list == nil && last > 1 && strings.Contains("xyzw", name[last:]) {
		vector := strings.TrimSuffix(name[:last], "_")
		if sym := c.lookup(vector); sym != nil && sym.Vector > 0 {
			list = append(list, fixit.Spelling{Word: vector + "." + name[last:]})
		}
	}
	return list
}

// enlarge offers to make a family large enough for name, or to undo a digit that is doubled or swapped.
func (c *checker) enlarge(trial *fixit.Trial, stmt ast.Stmt, d *diag.Diagnostic, family *Symbol, name string) {
	prefix, number, _ := splitNumber(name)
	count := family.Variable.Count
	if trial == nil || count.From == 0 || isForeign(c.source, family.Variable) {
		return
	}
	// A register that nothing else mentions, and that is only read here, is one that nothing would ever write.
	in, _ := stmt.(*ast.Instruction)
	unwritten := in != nil && !writes(in, d.Span) && c.mentions(name, false, true, d.Span, 1) == 0
	var others []fixit.Candidate
	for i := len(prefix); i+1 < len(name) && (unwritten || number > 2*family.own.count); i++ {
		other := name[:i] + name[i+1:i+2] + name[i:i+1] + name[i+2:]
		if name[i] == name[i+1] {
			other = name[:i] + name[i+1:]
		}
		if c.lookup(other) == family && other[len(prefix)] != '0' {
			others = append(others, fixit.Replace(d.Span, other))
		}
	}
	if trial.Offer(d, others) || unwritten {
		return
	}
	// Any member will do for the trial, and no other declaration may be in the way.
	asMember := trial.Edited([]diag.Edit{{Span: d.Span, Text: prefix + "0"}})
	if number < 1<<20 && family.stem.plain == 0 && trial.Try(asMember) != fixit.Misfit {
		larger := strconv.FormatUint(number+1, 10)
		d.Fixes = []diag.Fix{{Title: "declare " + phrase.Code(prefix+"<"+larger+">"), Edits: []diag.Edit{{Span: count.Span, Text: larger}}}}
	}
}

func writes(in *ast.Instruction, at ast.Span) bool {
	for operand := range in.Writes() {
		if operand.Pos() <= at.From && at.To <= operand.End() {
			return true
		}
	}
	return false
}

// otherFamilies returns, for the register that d points at, those with its number and almost its prefix.
func (c *checker) otherFamilies(d *diag.Diagnostic) (list []fixit.Candidate) {
	name, ok := d.Node.(*ast.Ident)
	if !ok || c.searched >= searchBudget {
		return nil
	}
	c.searched += len(c.stems)
	prefix, _, numbered := splitNumber(name.Name)
	for _, other := range slices.Sorted(maps.Keys(c.stems)) {
		member := other + name.Name[len(prefix):]
		if numbered && len(other) != len(prefix) && fixit.IsSlip(prefix, other) && c.mentions(member, false, true, ast.SpanOf(c.at), 1) > 0 {
			list = append(list, fixit.Replace(name.Span, member))
		}
	}
	return list
}

// repeat is a further use of an undeclared name, which gets no error of its own.
type repeat struct {
	first *diag.Diagnostic
	use   *ast.Ident
}

// join adds the use to each fix that renames the first, if the new name suits it too. The trial may be nil.
func (r repeat) join(trial *fixit.Trial) {
	for i := range r.first.Fixes {
		fix := &r.first.Fixes[i]
		if fix.Edits[0].Span != r.first.Span {
			continue
		}
		edit := diag.Edit{Span: r.use.Span, Text: fix.Edits[0].Text}
		switch {
		case trial == nil || trial.Try(trial.Edited([]diag.Edit{edit})) == fixit.Misfit:
			fix.Certain = false
		case edit.Span.From >= fix.Edits[len(fix.Edits)-1].Span.To:
			fix.Edits = append(fix.Edits, edit)
		}
	}
}
