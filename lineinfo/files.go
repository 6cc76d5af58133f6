package lineinfo

import (
	"path"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Files has the names that a module's .file directives give. The zero Files has none.
type Files struct{ names map[uint32]string }

// FilesOf returns the files of m.
func FilesOf(m *ast.Module) *Files {
	files := &Files{}
	for _, stmt := range m.Stmts {
		files.Read(stmt)
	}
	return files
}

// Read records the file name if stmt is a .file directive, and ignores any other statement.
func (f *Files) Read(stmt ast.Stmt) {
	file, ok := stmt.(*ast.File)
	if !ok || file == nil || file.Name == nil {
		return
	}
	name := unescape(file.Name.Value)
	if file.Dir != nil && !isAbsolute(name) {
		name = path.Join(unescape(file.Dir.Value), name)
	}
	if f.names == nil {
		f.names = map[uint32]string{}
	}
	f.names[file.Index] = name
}

// Name returns the name of the file with that index, or "file 3" if no .file has given one.
// It may hold any byte, so escape it for a terminal.
func (f *Files) Name(index uint32) string {
	if name := f.names[index]; name != "" {
		return name
	}
	return "file " + strconv.FormatUint(uint64(index), 10)
}

// Position returns p with the name of its file. It is the zero Position if p is nil.
func (f *Files) Position(p *Place) ast.Position {
	if p == nil {
		return ast.Position{}
	}
	return ast.Position{File: f.Name(p.File), Line: int(p.Line), Column: int(p.Column)}
}

// isAbsolute recognises both Unix and Windows paths, since the module may have been compiled on another system.
func isAbsolute(name string) bool {
	return strings.IndexAny(name, `/\`) == 0 || len(name) > 1 && name[1] == ':'
}

// unescape decodes the C escapes that compilers use for a backslash and for bytes outside ASCII. It leaves an unescaped
// Windows path as it is. Such a path has a single backslash after its drive, or a backslash that starts no valid
// escape.
func unescape(name string) string {
	if strings.Index(name, `:\`) == 1 && !strings.HasPrefix(name[1:], `:\\`) {
		return name
	}
	var decoded []byte
	for rest := name; ; {
		plain, escape, found := strings.Cut(rest, `\`)
		decoded = append(decoded, plain...)
		if !found {
			return string(decoded)
		}
		value, _, tail, err := strconv.UnquoteChar(rest[len(plain):], '"')
		if err != nil || !strings.Contains(`0123\"nrt`, escape[:1]) {
			return name
		}
		decoded, rest = append(decoded, byte(value)), tail
	}
}
