package grammar

import "github.com/ptxpeg/ptxpeg/ast"

// Rereader parses single statements of module scope again. With it a pass can release each body as a stream goes by,
// and come back for the few that it turns out to need. It is for one goroutine at a time.
type Rereader struct {
	scanner *Scanner
	config  Config
}

// NewRereader returns a Rereader of source. The config should be that of the first reading.
func NewRereader(source *ast.Source, config Config) *Rereader {
	config.Entry, config.MaxErrors = Directives, 1
	return &Rereader{NewScanner(source, config), config}
}

// Statement returns a new tree of the statement of module scope that starts at a position, which must be one that
// a parse of the same source gave. The tree has the comments within and after the statement, but not those above it.
// Nothing is reported, since the first reading has done that.
func (r *Rereader) Statement(at ast.Pos) ast.Stmt {
	if s := r.scanner; s.finished || len(s.p.errors)+len(s.p.warnings) > 0 {
		r.scanner = NewScanner(s.p.source, r.config)
	}
	r.scanner.seek(at.Offset())
	return r.scanner.next()
}

// Release empties the body of the last statement, and uses its memory for the next. See [ast.Stream].
func (r *Rereader) Release() { r.scanner.Release() }
