package advice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// offerSpellings offers the declared names that an undeclared one may be a typo for, and reports whether it found any.
// The trial may be nil.
func (a *Advisor) offerSpellings(trial *fixit.Trial, d *diag.Diagnostic, name string) bool {
	var likely, unlikely []fixit.Candidate
	obvious := "" // the first spelling that is worth suggesting even if no candidate passes
	spellings := a.spellings(name)
	for _, s := range spellings {
		sym, sameDigits := a.walk.Lookup(s.Word), fixit.Digits(name) == fixit.Digits(s.Word)
		candidate := s.Candidate(d.Span)
		if sym != nil && s.Typo == fixit.WrongCase && !sym.IsFamily() && sym.Kind != resolve.KindSpecial && sym.Kind != resolve.KindLabel {
			candidate.Safe = false // programs do have both an "N" and an "n", and one may lack its declaration
		}
		switch {
		case s.Typo <= fixit.WrongCase:
			likely, obvious = append(likely, candidate), cmp.Or(obvious, s.Word)
		case trial != nil && sym != nil && a.renameDeclaration(trial, d, name, sym, s.Word):
			return true
		case len(name) < 3, a.declarations().HasSibling(name) && sameDigits && len(withoutDigits(name)) <= 4:
			// Any short name is one typo away from some other name, so this is no evidence.
		case !sameDigits && withoutDigits(name) == withoutDigits(s.Word) && (s.Typo == fixit.Mistyped || len(spellings) > 2):
			// Likewise, any number is one typo away from some other number.
		case s.Typo < fixit.Extra:
			likely = append(likely, candidate)
			if sameDigits {
				obvious = cmp.Or(obvious, s.Word)
			}
		default:
			unlikely = append(unlikely, candidate)
		}
	}
	if trial != nil && (trial.Offer(d, likely) || trial.Offer(d, unlikely)) {
		return true
	}
	// No candidate passes if the statement has a second error.
	if obvious != "" {
		d.Message += phrase.DidYouMean(obvious)
	}
	return obvious != ""
}

// renameDeclaration handles a typo in a declaration. It offers to rename sym if nothing uses sym and several statements
// use name. Member is the name of sym, or of its member, that this use is one typo away from.
func (a *Advisor) renameDeclaration(trial *fixit.Trial, d *diag.Diagnostic, name string, sym *resolve.Symbol, member string) bool {
	if sym.Ident == nil || sym.Ident.From == 0 || diagutil.IsForeign(a.source, sym.Ident) {
		return false
	}
	local, meant := sym.Owner != nil, name
	if sym.IsFamily() {
		meant, _, _ = resolve.SplitNumber(name)
	}
	if meant == sym.Name || len(name) < 3 || withoutDigits(name) == "%" || sym.IsFamily() && (meant == name || a.walk.Family(meant) != nil) {
		return false
	}
	oldName := fixit.Mention{Name: sym.Name, Family: sym.IsFamily(), Except: sym.Ident.Span}
	newName := fixit.Mention{Name: meant, Family: sym.IsFamily(), Except: d.Span}
	if a.isMentioned(oldName, local) || !a.isMentioned(newName, local) || trial.Try(trial.Edited([]diag.Edit{{Span: d.Span, Text: member}})) == fixit.Invalid {
		return false
	}
	diagutil.AddNote(d, sym.Ident, "%s is declared here, and never used", phrase.Code(resolve.Spelling(sym)))
	d.Fixes = []diag.Fix{{Title: "rename it to " + phrase.Code(meant), Edits: []diag.Edit{{Span: sym.Ident.Span, Text: meant}}}}
	if sym.IsFamily() {
		meant += "<"
	}
	a.excuse(missingName{sym.Owner, meant}) // this error stands for all uses
	delete(a.nameOf, d)
	return true
}

// isMentioned looks for a mention in the current function if local is set, and otherwise in the whole module.
func (a *Advisor) isMentioned(m fixit.Mention, local bool) bool {
	within := ast.Span{From: 1, To: ast.Pos(len(a.source.Text) + 1)}
	if fn := a.outermost; local && !syntax.IsAbsent(fn) && diagutil.TextAt(a.source, fn) != "" {
		within = ast.SpanOf(fn)
	}
	return a.searchBudget.Finds(m, a.source, within)
}

// declaresUnused reports whether stmt, which is to replace the current statement, declares a name that the rest of
// the text does not mention. Kernels do not count, since they are used from outside.
func (a *Advisor) declaresUnused(stmt ast.Stmt) (unused bool) {
	_, local := a.outermost.(*ast.Function)
	ast.Inspect(stmt, func(n ast.Node) bool {
		name := fixit.DeclaredName(n)
		v, _ := n.(*ast.Variable)
		fn, isFunction := n.(*ast.Function)
		if name != nil && name.Name != "_" && !unused && !(isFunction && fn.Kernel) {
			use := fixit.Mention{Name: name.Name, Family: v != nil && v.Count != nil, Except: ast.SpanOf(a.at)}
			unused = !a.isMentioned(use, local && !isFunction)
		}
		_, isInstruction := n.(*ast.Instruction)
		return !unused && !isInstruction && v == nil && !(isFunction && fn.Body == nil)
	})
	return unused
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func withoutDigits(name string) string { return strings.Join(strings.FieldsFunc(name, isDigit), "") }

// spellings returns the names that may be meant by name, the likeliest first. A safe spelling is found without a
// search, so the search budget never keeps a fix from being applied.
func (a *Advisor) spellings(name string) []fixit.Spelling {
	if exact := a.fixSigil(name); exact != nil {
		return exact
	}
	names := slices.Concat(a.declarations().InAnyCase(name), slices.Collect(specialNames), a.similarNames(name))
	names = slices.DeleteFunc(names, func(other string) bool { return a.walk.Lookup(other) == nil })
	if name[0] == '%' || strings.EqualFold(name, "WARP_SZ") {
		names = append(names, "WARP_SZ")
	}
	slices.Sort(names)
	list := fixit.Spellings(name, slices.Values(names))
	return slices.DeleteFunc(list, func(s fixit.Spelling) bool { return s.Typo == fixit.Synonym && name[0] != '%' })
}

// similarNames searches the scopes for names that are about as long as name, while the search budget lasts.
func (a *Advisor) similarNames(name string) (names []string) {
	if !a.searchBudget.Spend(4 * a.walk.NameCount()) {
		return nil
	}
	add := func(other string) {
		if max(len(other)-len(name), len(name)-len(other)) <= 1 {
			names = append(names, other)
		}
	}
	for other := range a.walk.SingleNames() {
		add(other)
	}
	// For a family, try the member whose number is in name: its last digits, all its digits, or those with an "l" or an
	// "O" read as a digit.
	last := name[len(strings.TrimRight(name, "0123456789")):]
	lookAlike := strings.NewReplacer("l", "1", "O", "0").Replace(name[len(strings.TrimRight(name, "0123456789lO")):])
	for prefix := range a.walk.FamilyPrefixes() {
		for _, number := range [...]string{last, fixit.Digits(name), lookAlike} {
			add(prefix + number)
		}
	}
	return names
}

// fixSigil returns the spellings of name that add a missing "%", "$", "." or leading zero, or drop a stray "%" or "$".
func (a *Advisor) fixSigil(name string) (list []fixit.Spelling) {
	bare := strings.TrimLeft(name, "%$")
	if _, err := strconv.ParseUint(bare, 0, 64); err == nil && name[0] == '$' {
		return []fixit.Spelling{{Word: bare}} // a constant, as x86 writes it
	}
	if hex := strings.TrimLeft(name, "0123456789abcdefABCDEF"); hex == "" && (name[0] == 'f' && len(name) == 9 || name[0] == 'd' && len(name) == 17) {
		return []fixit.Spelling{{Word: "0" + name}}
	}
	for _, other := range [...]string{"%" + bare, bare, "$" + bare} {
		if sym := a.walk.Lookup(other); sym != nil {
			isValue := sym.Kind == resolve.KindRegister || sym.Kind == resolve.KindSpecial
			list = append(list, fixit.Spelling{Word: other, Safe: isValue && other == "%"+name})
		}
	}
	if list == nil && name[0] != '%' {
		for _, s := range fixit.Spellings("%"+bare, specialNames) {
			// "warpId" is two changes away from %warpid, and is as likely a register that lacks its declaration.
			if s.Safe = s.Safe && s.Typo == fixit.Synonym; s.Typo <= fixit.WrongCase {
				list = append(list, s)
			}
		}
	}
	// "%tidx" and "%tid_x" stand for a component.
	if last := len(name) - 1; list == nil && last > 1 && strings.Contains("xyzw", name[last:]) {
		vector := strings.TrimSuffix(name[:last], "_")
		if sym := a.walk.Lookup(vector); sym != nil && sym.Vector > 0 {
			list = append(list, fixit.Spelling{Word: vector + "." + name[last:], Safe: sym.Kind == resolve.KindSpecial && vector == name[:last]})
		}
	}
	return list
}

// offerLargerFamily handles a name beyond the end of a family. It offers to undo a doubled or swapped digit, or else to
// make the family larger.
func (a *Advisor) offerLargerFamily(trial *fixit.Trial, stmt ast.Stmt, d *diag.Diagnostic, family *resolve.Symbol, name string) {
	prefix, number, _ := resolve.SplitNumber(name)
	count := family.Variable.Count
	if trial == nil || count.From == 0 || diagutil.IsForeign(a.source, family.Variable) {
		return
	}
	// If the register is only read here and is mentioned nowhere else, nothing would write it, so a larger family would
	// not help.
	in, _ := stmt.(*ast.Instruction)
	unwritten := in != nil && !writes(in, d.Span) && !a.isMentioned(fixit.Mention{Name: name, Except: d.Span}, true)
	var others []fixit.Candidate
	for i := len(prefix); i+1 < len(name) && (unwritten || number > 2*resolve.FamilySize(family)); i++ {
		other := name[:i] + name[i+1:i+2] + name[i:i+1] + name[i+2:]
		if name[i] == name[i+1] {
			other = name[:i] + name[i+1:]
		}
		if a.walk.Lookup(other) == family && other[len(prefix)] != '0' {
			others = append(others, fixit.Replace(d.Span, other))
		}
	}
	if trial.Offer(d, others) || unwritten {
		return
	}
	// The trial uses member 0, since the new member is not declared yet. A name such as "%r9" that is declared on its
	// own could clash with the larger family.
	asMember := trial.Edited([]diag.Edit{{Span: d.Span, Text: prefix + "0"}})
	if number < 1<<20 && !resolve.HasSingleSiblings(family) && trial.Try(asMember) != fixit.Invalid {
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

// specialNames yields the names of the special registers.
func specialNames(yield func(string) bool) {
	for r := range isa.Registers() {
		if !yield(r.Name) {
			return
		}
	}
}
