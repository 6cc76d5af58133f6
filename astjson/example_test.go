package astjson_test

import (
	"bytes"
	"fmt"
	"log"
	"regexp"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func Example() {
	module, err := parser.Parse("k.ptx", []byte(".version 8.0 .target sm_80"))
	if err != nil {
		log.Fatal(err)
	}
	var doc bytes.Buffer
	if err := astjson.Encode(&doc, module); err != nil {
		log.Fatal(err)
	}
	changed := strings.Replace(doc.String(), "sm_80", "sm_90", 1)
	if module, err = astjson.Decode(strings.NewReader(changed)); err != nil {
		log.Fatal(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// .version 8.0
	// .target sm_90
}

func ExampleEncodeResolved() {
	module, err := parser.Parse("k.ptx", []byte(".version 8.0 .target sm_80 .entry k() { .reg .s16 a; neg.s16 a, -1; }"))
	if err != nil {
		log.Fatal(err)
	}
	uses := check.Names(module).Uses
	lookup := func(name *ast.Ident) (astjson.Declaration, bool) {
		symbol := uses[name]
		if symbol == nil {
			return astjson.Declaration{}, false
		}
		return astjson.Declaration{Category: symbol.Kind.String(), Type: symbol.Type}, true
	}
	var doc strings.Builder
	if err := astjson.EncodeResolved(&doc, module.Stream(), lookup); err != nil {
		log.Fatal(err)
	}
	for _, operand := range regexp.MustCompile(`\{"role".*?\}+`).FindAllString(doc.String(), -1) {
		fmt.Println(operand)
	}
	// Output:
	// {"role":"written","type":".s16","declaration":{"category":"register","type":".s16"}}
	// {"role":"read","type":".s16","bits":65535}
}
