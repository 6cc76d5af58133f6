package grammar

import "github.com/ptxpeg/ptxpeg/ast"

// Rereader parses individual top-level statements again. With it, a pass can release every body of a stream and come
// back later for the few that it needs. It is not safe for concurrent use.
type Rereader struct {
	scanner *Scanner
	config  Config
}

// NewRereader returns a Rereader of source. The config should be that of the first reading.
func NewRereader(source *ast.Source, config Config) *Rereader {
	config.Entry, config.MaxErrors = Directives, 1
	return &Rereader{NewScanner(source, config), config}
}

// Statement returns a new tree for the top-level statement that starts at a position. The position must come from a
// parse of the same source. The tree has the comments within and after the statement, but not those above it. Errors
// and warnings are dropped, since the first parse has reported them.
func (r *Rereader) Statement(at ast.Pos) ast.Stmt {
	if s := r.scanner; s.finished || len(s.p.errors)+len(s.p.warnings) > 0 {
		r.scanner = NewScanner(s.p.source, r.config)
	}
	r.scanner.seek(at.Offset())
	return r.scanner.next()
}
