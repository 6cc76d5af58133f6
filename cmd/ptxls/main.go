// Ptxls is a language server for PTX, and for the inline assembly of CUDA sources. An editor starts it, and
// speaks the Language Server Protocol over its standard input and output.
package main

import (
	"fmt"
	"io"
	"os"
)

func main() {
	// Some editors pass --stdio to every server.
	if len(os.Args) > 2 || len(os.Args) == 2 && os.Args[1] != "--stdio" {
		fmt.Fprintln(os.Stderr, "ptxls is a language server for PTX. It takes no arguments: have your editor start it.")
		os.Exit(2)
	}
	stdio := struct {
		io.Reader
		io.WriteCloser
	}{os.Stdin, os.Stdout}
	if err := serve(stdio, newServer()); err != nil {
		fmt.Fprintln(os.Stderr, "ptxls:", err)
		os.Exit(1)
	}
}
