package diff

// Hunk is a run of changed lines, with some unchanged ones around them.
type Hunk struct {
	// OldLine and NewLine say where the hunk starts in each text. If it has no lines on one side, the number is that of
	// the preceding line.
	OldLine int `json:"oldLine"`
	NewLine int `json:"newLine"`

	Lines []Line `json:"lines"`
}

// Line is a statement, or a part of a long one.
type Line struct {
	Op Op `json:"op"`

	// Text uses the names of the new module even in a removed line, so that a name means one thing throughout a hunk.
	// An old name that means something else in the new module ends in an apostrophe.
	Text string `json:"text"`

	// OldLine and NewLine are its line numbers. Each is 0 if that text lacks the line, or if the tree has no source.
	OldLine int `json:"oldLine,omitempty"`
	NewLine int `json:"newLine,omitempty"`

	// Source is where a changed instruction was compiled from, as "k.cu:6", if .loc says so.
	Source string `json:"source,omitempty"`
}

// Op says what became of a line.
type Op string

// The ops, as a unified diff marks them.
const (
	Kept    Op = " "
	Removed Op = "-"
	Added   Op = "+"
)

// Hunks returns the changed lines, with up to context unchanged lines before and after each change.
func (c *Change) Hunks(context int) (hunks []Hunk) {
	e := c.edits
	context = min(max(0, context), len(e.pairs))
	old := display{e.old, e.oldLines, e.oldNames()}
	new := display{e.new, e.newLines, nil}
	for _, r := range e.changedRanges(context) {
		hunks = append(hunks, e.hunk(max(0, r.first-context), min(len(e.pairs), r.last+context), old, new))
	}
	return hunks
}

// gap returns the changed lines before unchanged line i, or after the last one.
func (e *edits) gap(i int) gap { return gapAt(e.pairs, i, len(e.oldLines), len(e.newLines)) }

// gapRange holds the indexes of the first and the last gap of a hunk.
type gapRange struct{ first, last int }

// changedRanges groups the gaps that are not empty. Two gaps are in one group if their context would meet.
func (e *edits) changedRanges(context int) (ranges []gapRange) {
	for i := range len(e.pairs) + 1 {
		if e.gap(i).isEmpty() {
			continue
		}
		if n := len(ranges); n > 0 && i-ranges[n-1].last <= 2*context {
			ranges[n-1].last = i
		} else {
			ranges = append(ranges, gapRange{i, i})
		}
	}
	return ranges
}

// hunk returns the gaps from first to last, with the unchanged lines between them.
func (e *edits) hunk(first, last int, old, new display) Hunk {
	from, to := e.gap(first), e.gap(last)
	hunk := Hunk{OldLine: old.start(from.oldFrom, to.oldTo), NewLine: new.start(from.newFrom, to.newTo)}
	for i := first; i <= last; i++ {
		g := e.gap(i)
		for _, line := range e.oldLines[g.oldFrom:g.oldTo] {
			hunk.Lines = append(hunk.Lines, old.line(Removed, line))
		}
		for _, line := range e.newLines[g.newFrom:g.newTo] {
			hunk.Lines = append(hunk.Lines, new.line(Added, line))
		}
		if i < last {
			kept := new.line(Kept, e.newLines[g.newTo])
			kept.OldLine = old.lineNumber(e.oldLines[g.oldTo])
			hunk.Lines = append(hunk.Lines, kept)
		}
	}
	return hunk
}
