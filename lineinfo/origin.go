package lineinfo

import (
	"strconv"
	"strings"
)

// Origin is a [Place] with file names in place of file indexes. It is the form that JSON output uses.
type Origin struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// InlinedAt has the rest of its [Place.Chain], so the last is the function's own line.
	InlinedAt []Origin `json:"inlinedAt,omitempty"`
}

// Origin returns p with the names of its files, or nil if p is nil.
func (f *Files) Origin(p *Place) *Origin {
	var chain []Origin
	for place := range p.Chain() {
		chain = append(chain, Origin{File: f.Name(place.File), Line: int(place.Line), Column: int(place.Column)})
	}
	if len(chain) == 0 {
		return nil
	}
	if len(chain) > 1 {
		chain[0].InlinedAt = chain[1:]
	}
	return &chain[0]
}

// Brief returns a short form of o without directories: "k.cu:6", or "half.hpp:134 from k.cu:6" for inlined code. It
// returns "" if o is nil.
func (o *Origin) Brief() string {
	if o == nil {
		return ""
	}
	text := o.File[strings.LastIndexAny(o.File, `/\`)+1:] + ":" + strconv.Itoa(o.Line)
	if len(o.InlinedAt) > 0 {
		text += " from " + o.InlinedAt[len(o.InlinedAt)-1].Brief()
	}
	return text
}

// Brief returns the [Origin.Brief] of p.
func (f *Files) Brief(p *Place) string { return f.Origin(p).Brief() }
