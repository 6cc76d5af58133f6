package astjson

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// fields is a visitor for the fields of a node, so that [describe] can define the format once for three uses. It writes
// the fields to an encoder, reads them from a decoder, or declares them in a JSON Schema, depending on which is set.
type fields struct {
	enc    *encoder
	dec    *decoder
	schema *schema
}

// presence says whether a field is left out when it is empty.
type presence bool

const (
	always   presence = true
	optional presence = false
)

func (f *fields) kind(name string) {
	if f.enc != nil {
		f.enc.kind(name)
	} else if f.schema != nil {
		f.schema.declare("kind", &schema{Const: name}, always)
	}
}

func text[S ~string](f *fields, key string, s *S, p presence) {
	if f.schema != nil {
		f.schema.declare(key, ofType("string"), p)
	} else if f.dec != nil {
		if m := f.dec.take(key, stringValue, p); m != nil {
			*s = S(strings.Clone(m.text)) // a substring would keep the whole input buffer alive
		}
	} else if *s != "" || p == always {
		f.enc.key(key)
		f.enc.string(string(*s))
	}
}

// bytes visits a text that need not be UTF-8. If it is not, each byte is written as one character, and "latin1" is set.
func (f *fields) bytes(key string, s *string, p presence) {
	value, latin1 := *s, !utf8.ValidString(*s)
	if latin1 {
		value, _ = charmap.ISO8859_1.NewDecoder().String(value)
	}
	text(f, key, &value, p)
	flag(f, "latin1", &latin1, optional)
	if f.dec == nil {
		return
	}
	if latin1 {
		var err error
		value, err = charmap.ISO8859_1.NewEncoder().String(value)
		if err != nil {
			f.dec.failAt(key, `"latin1" is set, but this holds a character above U+00FF`)
		}
	}
	*s = value
}

func flag(f *fields, key string, b *bool, p presence) {
	if f.schema != nil {
		f.schema.declare(key, ofType("boolean"), p)
	} else if f.dec != nil {
		m := f.dec.take(key, boolValue, optional)
		*b = m != nil && m.text == "true"
	} else if *b || p == always {
		f.enc.key(key)
		f.enc.buf = strconv.AppendBool(f.enc.buf, *b)
	}
}

func number[N int | int32 | uint32](f *fields, key string, n *N, p presence) {
	if f.schema != nil {
		f.schema.declare(key, ofType("integer"), p)
	} else if f.dec != nil {
		if m := f.dec.take(key, numberValue, p); m != nil {
			value, err := strconv.ParseUint(m.text, 10, 32)
			*n = N(value)
			if err != nil || *n < 0 {
				f.dec.failAt(key, "%.40s is not a whole number in the range of this field", m.text)
			}
		}
	} else if *n != 0 || p == always {
		f.enc.key(key)
		f.enc.integer(int64(*n))
	}
}

func (f *fields) integers(key string, values *[]int64) {
	if f.schema != nil {
		f.schema.declare(key, arrayOf(reference(wideInteger)), always)
	} else if f.enc != nil {
		f.enc.array(key, len(*values), func(i int) { f.enc.integer((*values)[i]) })
	} else if m := f.dec.take(key, integersValue, always); m != nil {
		*values = append([]int64(nil), f.dec.integers[m.from:m.to]...)
	}
}

func (f *fields) breaks(places *[]int32) {
	const key = "breaks"
	if f.schema != nil {
		f.schema.declare(key, arrayOf(ofType("integer")), optional)
		return
	}
	if f.enc != nil {
		if len(*places) > 0 {
			f.enc.array(key, len(*places), func(i int) { f.enc.integer(int64((*places)[i])) })
		}
		return
	}
	m := f.dec.take(key, integersValue, optional)
	if m == nil {
		return
	}
	previous := int64(-1)
	for _, place := range f.dec.integers[m.from:m.to] {
		if place <= previous || place > math.MaxInt32 {
			f.dec.failAt(key, "the numbers must rise, from 0 to at most %d", math.MaxInt32)
			return
		}
		*places = append(*places, int32(place))
		previous = place
	}
}

func child[T ast.Node](f *fields, key string, n *T, p presence) {
	if f.schema != nil {
		f.schema.declare(key, nodeSchema[T](), p)
	} else if f.dec != nil {
		if m := f.dec.take(key, nodeValue, p); m != nil {
			var err *Error
			if *n, err = as[T](f.dec.nodes[m.from]); err != nil {
				f.dec.fail(err.within(".%s", key))
			}
		}
	} else if p == always || !syntax.IsAbsent(*n) {
		f.enc.key(key)
		f.enc.node(*n, nil)
	}
}

func list[T ast.Node](f *fields, key string, nodes *[]T, p presence) {
	if f.schema != nil {
		f.schema.declare(key, arrayOf(nodeSchema[T]()), p)
		return
	}
	if f.enc != nil {
		if len(*nodes) > 0 || p == always {
			f.enc.array(key, len(*nodes), func(i int) { f.enc.node((*nodes)[i], nil) })
		}
		return
	}
	m := f.dec.take(key, nodesValue, optional)
	if m == nil || m.from == m.to {
		return
	}
	*nodes = make([]T, m.to-m.from)
	for i, n := range f.dec.nodes[m.from:m.to] {
		var err *Error
		if (*nodes)[i], err = as[T](n); err != nil {
			f.dec.fail(err.within(".%s[%d]", key, i))
			return
		}
	}
}

func (f *fields) comments(key string, comments *[]ast.Comment) {
	if f.schema != nil {
		f.schema.declare(key, arrayOf(nodeSchema[*ast.Comment]()), optional)
	} else if f.dec != nil {
		var read []*ast.Comment
		list(f, key, &read, optional)
		if f.dec.err == nil {
			for _, c := range read {
				*comments = append(*comments, *c)
			}
		}
	} else if len(*comments) > 0 {
		f.enc.array(key, len(*comments), func(i int) { f.enc.node(&(*comments)[i], nil) })
	}
}

// as converts n to the type of the field that will hold it, or returns an error if n is of the wrong kind.
func as[T ast.Node](n ast.Node) (T, *Error) {
	typed, ok := n.(T)
	if ok {
		return typed, nil
	}
	var wanted string
	switch t := reflect.TypeFor[T](); t {
	case reflect.TypeFor[ast.Stmt]():
		wanted = "a statement"
	case reflect.TypeFor[ast.Expr]():
		wanted = "an expression"
	default:
		wanted = "kind " + t.Elem().Name()
	}
	return typed, errorf("expected %s, found kind %s", wanted, kindOf(n))
}
