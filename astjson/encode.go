package astjson

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// maxDepth limits the nesting of nodes. Blocks and expressions may each be [ast.MaxDepth] deep.
const maxDepth = 3 * ast.MaxDepth

const flushSize = 64 << 10

// Encode writes m to w as one line of JSON, piece by piece. Besides the errors of w, it reports a tree
// that lacks a required node or is nested too deeply; the output is then incomplete.
func Encode(w io.Writer, m *ast.Module) error {
	if m == nil {
		return errors.New("cannot encode a nil module")
	}
	return EncodeStream(w, m.Stream())
}

// EncodeStream is like [Encode], but writes each statement as soon as the stream yields it, and then releases it.
func EncodeStream(w io.Writer, s ast.Stream) error { return EncodeResolved(w, s, nil) }

// EncodeResolved is [EncodeStream] with a "resolved" member on names, operands and instructions, as
// "ptxpeg parse --json --resolve" writes it. [Decode] ignores those members.
//
// This package does not resolve names. It calls lookup for each name of the statement that s has last yielded, and
// lookup reports false if the name is not declared. If lookup is nil, the output is that of [EncodeStream].
func EncodeResolved(w io.Writer, s ast.Stream, lookup func(*ast.Ident) (Declaration, bool)) error {
	ast.Rewind(s)
	e := newEncoder(w, s.Source())
	e.lookup = lookup
	e.module(s)
	e.flush()
	return e.err
}

// module writes the root. It starts with the format, so that a reader can check that first.
func (e *encoder) module(s ast.Stream) {
	e.write(`{"format":"` + formatName + `","version":`)
	e.integer(Version)
	if e.source != nil {
		e.key("source")
		e.string(e.source.Name)
	}
	e.write(`,"kind":"Module","statements":[`)
	e.depth++
	separator := ""
	for stmt := range s.Statements() {
		e.write(separator)
		separator = ","
		e.node(stmt, nil)
		e.flushIfFull()
		s.Release()
	}
	e.write("]")
	e.fields.comments("tail", new(s.Tail()))
	e.position(`,"pos":[`, 1)
	e.write("}\n")
}

type encoder struct {
	fields fields
	w      io.Writer
	buf    []byte
	err    error
	depth  int

	source *ast.Source
	line   line

	lookup     func(*ast.Ident) (Declaration, bool) // nil unless the "resolved" members are written
	immediates []immediate                          // the constants of the current instruction that are still to be written
	scratch    scratch
}

func newEncoder(w io.Writer, source *ast.Source) *encoder {
	e := &encoder{w: w, source: source}
	e.fields.enc = e
	return e
}

func (e *encoder) fail(format string, args ...any) {
	if e.err == nil {
		e.err = fmt.Errorf("cannot encode "+format, args...)
	}
}

func (e *encoder) flush() {
	if e.err == nil {
		_, e.err = e.w.Write(e.buf)
	}
	e.buf = e.buf[:0]
}

func (e *encoder) flushIfFull() {
	if len(e.buf) >= flushSize {
		e.flush()
	}
}

func (e *encoder) write(text string) { e.buf = append(e.buf, text...) }

// node writes n. The rule is nil unless n is an operand.
func (e *encoder) node(n ast.Node, rule *isa.OperandRule) {
	n = ast.Unwrap(n)
	switch {
	case e.err != nil:
		return
	case n == nil:
		e.fail("a tree with a missing node")
		return
	case e.depth == maxDepth:
		e.fail("a tree that is nested more than %d deep", maxDepth)
		return
	}
	e.depth++
	describe(&e.fields, n)
	e.depth--
	if rule != nil {
		e.slot(rule.Name)
	}
	if e.lookup != nil {
		e.resolved(n, rule)
	}
	e.position(`,"pos":[`, n.Pos())
	if stmt, ok := n.(ast.Stmt); ok {
		e.position(`,"end":[`, stmt.End())
	}
	e.write("}")
}

// kind starts the object of a node, with its "kind" member.
func (e *encoder) kind(name string) {
	e.write(`{"kind":"`)
	e.buf = append(append(e.buf, name...), '"')
}

func (e *encoder) key(key string) {
	e.buf = append(append(append(e.buf, ',', '"'), key...), '"', ':')
}

func (e *encoder) slot(name string) {
	if name != "" {
		e.key("slot")
		e.string(name)
	}
}

func (e *encoder) array(key string, length int, item func(int)) {
	e.key(key)
	e.write("[")
	for i := range length {
		if i > 0 {
			e.write(",")
		}
		item(i)
		e.flushIfFull()
	}
	e.write("]")
}

func (e *encoder) position(opening string, pos ast.Pos) {
	if e.line.moveTo(e.source, pos) {
		e.write(opening)
		e.buf = append(e.buf, e.line.spelt...)
		e.buf = append(strconv.AppendInt(e.buf, int64(pos-e.line.From+1), 10), ']')
	}
}

// distantPosition writes a position that may be far from the node that is being written.
func (e *encoder) distantPosition(pos ast.Pos) {
	at := e.source.Position(pos)
	e.write("[")
	e.integer(int64(at.Line))
	e.write(",")
	e.integer(int64(at.Column))
	e.write("]")
}

func (e *encoder) unsigned(n uint64) {
	var digits [20]byte
	e.digits(strconv.AppendUint(digits[:0], n, 10), n <= maxSafeInteger)
}

func (e *encoder) integer(n int64) {
	var digits [20]byte
	e.digits(strconv.AppendInt(digits[:0], n, 10), -maxSafeInteger <= n && n <= maxSafeInteger)
}

// digits writes an integer as a number if JavaScript can hold it exactly, and otherwise as a string.
func (e *encoder) digits(digits []byte, safe bool) {
	if safe {
		e.buf = append(e.buf, digits...)
	} else {
		e.buf = append(append(append(e.buf, '"'), digits...), '"')
	}
}

func (e *encoder) string(s string) {
	if plainPrefix(s) < len(s) {
		quoted, _ := json.Marshal(s) // a string always encodes
		e.buf = append(e.buf, quoted...)
		return
	}
	e.buf = append(append(append(e.buf, '"'), s...), '"')
}

// plainPrefix returns the number of leading bytes of s that are ASCII and stand for themselves in a JSON string.
func plainPrefix(s string) int {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			return i
		}
	}
	return len(s)
}
