package astjson

import (
	"math"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// maxSafeInteger is the largest integer that JavaScript holds exactly. Larger ones are written as strings.
const maxSafeInteger = 1<<53 - 1

// intLit visits an integer literal. It has a "value", and a "text" as well if the literal is not spelt as a plain decimal number.
func (f *fields) intLit(l *ast.IntLit) {
	if f.schema != nil {
		f.schema.declare("value", reference(wideInteger), optional)
		text(f, "text", &l.Text, optional)
		return
	}
	if f.dec != nil {
		f.readIntLit(l)
		return
	}
	value, err := ast.Eval(l)
	var digits [20]byte
	decimal := strconv.AppendUint(digits[:0], value.Bits, 10)
	if err == nil {
		f.enc.key("value")
		f.enc.digits(decimal, value.Bits <= maxSafeInteger)
	}
	if err != nil || l.Text != string(decimal) {
		text(f, "text", &l.Text, always)
	}
}

func (f *fields) readIntLit(l *ast.IntLit) {
	text(f, "text", &l.Text, optional)
	m := f.dec.take("value", numberValue|stringValue, l.Text == "") // it is required if there is no text
	if m == nil {
		return
	}
	digits, negative := strings.CutPrefix(m.text, "-")
	switch value, err := strconv.ParseUint(digits, 10, 64); {
	case err != nil:
		f.dec.failAt("value", "%.40q is not a whole number of 64 bits", m.text)
	case l.Text == "":
		l.Text = strconv.FormatUint(value, 10)
		f.dec.negative = negative
	case negative || value != l.Uint64():
		f.dec.fail(errorf(`"value" is %.40s but "text" is %.40q: change both, or remove one`, m.text, l.Text))
	}
}

// floatLit visits a floating-point literal. It has a "text", and a "value" as well if JSON has such a number.
func (f *fields) floatLit(l *ast.FloatLit) {
	if f.schema != nil {
		f.schema.declare("value", ofType("number"), optional)
		text(f, "text", &l.Text, always)
		return
	}
	if f.enc != nil {
		if value, err := ast.Eval(l); err == nil && math.Abs(value.Float64()) <= math.MaxFloat64 {
			f.enc.key("value")
			f.enc.buf = strconv.AppendFloat(f.enc.buf, value.Float64(), 'g', -1, 64)
		}
		text(f, "text", &l.Text, always)
		return
	}
	text(f, "text", &l.Text, always)
	if m := f.dec.take("value", numberValue, optional); m != nil {
		stated, _ := strconv.ParseFloat(m.text, 64)
		if value, _ := ast.Eval(l); stated != value.Float64() {
			f.dec.fail(errorf(`"value" is %.40s but "text" is %.40q: change both, or remove "value"`, m.text, l.Text))
		}
	}
}

func (f *fields) version(v *isa.Version) {
	spelt := v.String()
	text(f, "number", &spelt, always)
	if f.dec == nil {
		return
	}
	n, _ := strconv.ParseUint(strings.Replace(spelt, ".", "", 1), 10, 16)
	*v = isa.Version(n)
	if v.String() != spelt {
		f.dec.failAt("number", `%.40q is not a version such as "8.0"`, spelt)
	}
}
