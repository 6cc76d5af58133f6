package astjson_test

import (
	"bytes"
	"testing"

	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func TestWhatTheGrammarLacksIsKept(t *testing.T) {
	const text = `.version 9.2
.target sm_90
.address_size 64
.newthing 1 /* one */ , "two";
.newblock {
	anything (at all)
}

.entry k(
	.param .u64 .newflag p
)
.newlimit /* how many */ 3, 4
{
	.newhint 1, // the first
		2;
	ret;
}
`
	module, err := parser.ParseString("k.ptx", text, parser.Lenient())
	if err != nil {
		t.Fatal(err)
	}
	if got := printer.String(module); got != text {
		t.Errorf("it prints as:\n%s", got)
	}
	var stored bytes.Buffer
	if err := astjson.Encode(&stored, module); err != nil {
		t.Fatal(err)
	}
	if module, err = astjson.Decode(&stored, parser.Lenient()); err != nil {
		t.Fatal(err)
	}
	if got := printer.String(module); got != text {
		t.Errorf("after JSON it prints as:\n%s", got)
	}
}
