// Wholetree parses a file as a user's program would: one call, the whole tree, and Go's default settings.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/ptxpeg/ptxpeg/parser"
)

func main() {
	module, err := parser.ParseFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	count := 0
	for range module.Instructions() {
		count++
	}
	fmt.Println(count)
}
