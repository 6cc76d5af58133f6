// Jsonschema writes the JSON Schema of the syntax tree. Run it from the project's root, with "make generate".
//
// It is apart from the generate tool because it imports code which that tool writes.
package main

import (
	"log"
	"os"

	"github.com/ptxpeg/ptxpeg/astjson"
)

func main() {
	if err := os.WriteFile("astjson/schema_gen.json", astjson.Schema(), 0o666); err != nil {
		log.Fatal(err)
	}
}
