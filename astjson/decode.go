package astjson

import (
	"io"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/alloc"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/parser"
)

// MaxSize is the size in bytes of the largest document that is read. It is more than [parser.MaxSize],
// since the tree of optimised code takes about ten times its text.
const MaxSize int64 = 2 << 30

func tooLarge() *Error { return errorf("the JSON is larger than the limit of %d GiB", MaxSize>>30) }

// Decode reads one module from r.
//
// It prints the tree and parses the text, and refuses the tree unless the result is the same. So no name, literal or
// comment can inject code. The options apply to that parse: with [parser.Lenient], instructions that
// fit no form pass. The result is the parsed tree, so its positions refer to the module as printed.
//
// An error is that of r, or an [*Error]. A file larger than [MaxSize] is refused before it is read.
func Decode(r io.Reader, opts ...parser.Option) (*ast.Module, error) {
	if size, _ := alloc.ReaderSize(r); size > MaxSize {
		return nil, tooLarge()
	}
	d := newDecoder(r)
	m := d.module()
	if d.readErr != nil && d.readErr != io.EOF {
		return nil, d.readErr
	}
	if d.err != nil {
		return nil, d.err
	}
	return verify(m, opts)
}

// decoder builds a node when its object ends, since the members may come in any order.
type decoder struct {
	scanner
	fields fields
	depth  int

	// These are stacks. They hold the members of the objects that are still open, and the values of those members.
	members  []member
	nodes    []ast.Node
	integers []int64

	current  []member // the members of the node that is being built
	unread   int      // how many of those have not been taken yet
	negative bool     // the node is an IntLit whose value has a minus sign
	joined   []byte   // a buffer for the modifiers of an instruction
}

func newDecoder(r io.Reader) *decoder {
	d := &decoder{scanner: scanner{r: r}}
	d.fields.dec = d
	return d
}

// member is a key of a JSON object with its value, which waits until the node is built.
type member struct {
	key, text string
	kind      valueKind // 0 once it has been read
	from, to  int       // the range of its values in the decoder's nodes or integers
}

// valueKind is a kind of JSON value, or a set of them.
type valueKind uint8

const (
	stringValue valueKind = 1 << iota
	numberValue
	boolValue
	nodeValue
	nodesValue
	integersValue
	modifiersValue
)

func (k valueKind) String() string {
	switch k {
	case stringValue:
		return "a string"
	case numberValue, numberValue | stringValue:
		return "a number"
	case boolValue:
		return "true or false"
	case nodeValue:
		return "an object"
	}
	return "an array"
}

func (d *decoder) module() *ast.Module {
	const byteOrderMark = "\uFEFF"
	if d.more() && strings.HasPrefix(d.text, byteOrderMark) {
		d.at = len(byteOrderMark)
	}
	root := d.node()
	if !d.atEnd() {
		d.expected("the end of the file after one module")
	}
	if d.err != nil {
		return nil
	}
	m, err := as[*ast.Module](root)
	if err != nil {
		d.fail(err)
	}
	return m
}

func (d *decoder) node() ast.Node {
	if d.depth == maxDepth {
		d.fail(errorf("the tree is nested more than %d deep", maxDepth))
		return nil
	}
	members, nodes, integers := len(d.members), len(d.nodes), len(d.integers)
	d.depth++
	for i := 0; d.nextMember(i); i++ {
		d.member()
	}
	d.depth--
	if d.err != nil {
		return nil
	}
	d.current = d.members[members:]
	d.unread = len(d.current)
	n := d.build()
	d.members, d.nodes, d.integers = d.members[:members], d.nodes[:nodes], d.integers[:integers]
	return n
}

// member reads one member of an object, and pushes it on d.members unless it is ignored.
func (d *decoder) member() {
	m := member{key: d.key()}
	if d.err != nil {
		return
	}
	switch c := d.peek(); {
	case m.key == "pos" || m.key == "end" || m.key == "slot" || m.key == "form" || m.key == "source":
		d.skip()
	case m.key == resolvedKey:
		d.skipNested(0)
	case c == '"':
		m.kind, m.text = stringValue, d.string()
	case c == '{':
		n := d.node()
		m.kind, m.from = nodeValue, len(d.nodes)
		d.nodes = append(d.nodes, n)
	case c == '[':
		d.array(&m)
	case c == 'n':
		d.word() // null is the same as no member
	case c == 't' || c == 'f':
		m.kind, m.text = boolValue, d.word()
	default:
		m.kind, m.text = numberValue, d.word()
	}
	switch {
	case d.err != nil:
		d.err.within(".%s", phrase.Escape(m.key[:min(len(m.key), 40)]))
	case d.depth == 1 && m.key == "version" && m.text != strconv.Itoa(Version):
		d.fail(errorf("this is version %.20q of the format; this ptxpeg reads version %d", m.text, Version))
	case m.kind != 0:
		d.members = append(d.members, m)
	}
}

// array reads the value of m. The key decides what its items are.
func (d *decoder) array(m *member) {
	var item func()
	switch m.key {
	case "modifiers":
		m.kind, m.text = modifiersValue, d.modifiers()
		return
	case "values", "breaks":
		m.kind, m.from = integersValue, len(d.integers)
		item = d.integer
	default:
		m.kind, m.from = nodesValue, len(d.nodes)
		item = func() {
			n := d.node()
			d.nodes = append(d.nodes, n)
		}
	}
	for m.to = m.from; d.nextItem(m.to - m.from); m.to++ {
		item()
		if d.err != nil {
			d.err.within("[%d]", m.to-m.from)
		}
	}
}

func (d *decoder) integer() {
	var digits string
	if d.peek() == '"' {
		digits = d.string()
	} else {
		digits = d.word()
	}
	value, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		d.fail(errorf("%.40q is not a signed whole number of 64 bits", digits))
	}
	d.integers = append(d.integers, value)
}

// build makes a node from the current members. A member that its kind does not have is an error.
func (d *decoder) build() ast.Node {
	if d.depth == 0 {
		format, version := d.take("format", stringValue, optional), d.take("version", numberValue, optional)
		if format == nil || version == nil || format.text != formatName {
			d.fail(errorf(`this is not a syntax tree from ptxpeg: it lacks "format": %q and "version"`, formatName))
		}
	}
	kind := d.take("kind", stringValue, always)
	if kind == nil {
		return nil
	}
	construct := newNode[kind.text]
	if construct == nil {
		d.failAt("kind", "there is no kind %.40q", kind.text)
		return nil
	}
	n := construct()
	d.negative = false
	describe(&d.fields, n)
	for i := 0; d.unread > 0 && d.err == nil; i++ {
		if m := &d.current[i]; m.kind != 0 {
			d.fail(errorf("kind %s has no field %.40q, or has it only once", kind.text, m.key))
		}
	}
	if d.negative {
		return &ast.Unary{Op: ast.Minus, X: n.(ast.Expr)}
	}
	return n
}

// take returns the member of the current node that has that key, or nil, and marks it as read.
func (d *decoder) take(key string, allowed valueKind, p presence) *member {
	for i := range d.current {
		m := &d.current[i]
		if m.kind == 0 || m.key != key {
			continue
		}
		if m.kind&allowed == 0 {
			d.failAt(key, "expected %s, found %s", allowed, m.kind)
			return nil
		}
		m.kind = 0
		d.unread--
		return m
	}
	if p == always {
		d.fail(errorf("the field %q is missing", key))
	}
	return nil
}

func (d *decoder) failAt(key, format string, args ...any) {
	d.fail(errorf(format, args...).within(".%s", key))
}
