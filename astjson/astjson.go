// Package astjson writes a syntax tree as JSON and reads it back, so that a pass can be written in any
// language. The format is described in docs/json.md.
package astjson

import "fmt"

// Version is the version of the format that [Encode] writes. [Decode] reads it and all earlier ones.
const Version = 1

const formatName = "ptxpeg-ast"

// Error says why [Decode] refuses a document.
type Error struct {
	Path   string // the jq path of the value at fault, such as ".statements[3].name"; empty for the whole document
	Reason string
}

func (e *Error) Error() string {
	if e.Path == "" {
		return e.Reason
	}
	return e.Path + ": " + e.Reason
}

// maxPath keeps the path into a deeply nested tree readable.
const maxPath = 200

// within puts a step such as ".body" in front of the path, as the error is passed up from a child to its parent.
func (e *Error) within(format string, args ...any) *Error {
	const gap = "…"
	if len(e.Path) < maxPath {
		e.Path = fmt.Sprintf(format, args...) + e.Path
		if len(e.Path) >= maxPath {
			e.Path = gap + e.Path
		}
	}
	return e
}

func errorf(format string, args ...any) *Error { return &Error{Reason: fmt.Sprintf(format, args...)} }
