package astjson_test

import (
	"bytes"
	"fmt"
	"log"
	"strings"

	"github.com/ptxpeg/ptxpeg/astjson"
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
