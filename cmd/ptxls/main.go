// Ptxls is a language server for PTX, and for the inline assembly of CUDA sources. An editor starts it, and speaks the
// Language Server Protocol over its standard input and output.
//
// To read the code, start with transport.go and server.go, which handle the connection. document.go keeps a snapshot of
// each version of a text, file.go parses a snapshot, and cursor.go finds what is at a position. Most of the other files
// answer one kind of request each.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/ptxpeg/ptxpeg/cmd/internal/reference"
)

func main() {
	showVersion := flag.Bool("version", false, "print the version")
	flag.Bool("stdio", false, "does nothing; some editors pass it to every server")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "ptxls is a language server for PTX. Have your editor start it, with no arguments.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if *showVersion {
		fmt.Println("ptxls", reference.BuildVersion())
		return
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
