package input_test

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/parser"
)

func ExampleModules() {
	for module, err := range input.Modules("testdata/shared.so") {
		if err != nil {
			fmt.Println(err)
			continue
		}
		text, err := module.Text()
		if err != nil {
			fmt.Println(err)
			continue
		}
		for fn := range parser.StreamString(module.Name, text).Functions() {
			fmt.Println(module.Name, module.Target, fn.Name.Name)
		}
	}
	// Output:
	// testdata/shared.so#1 sm_80 a
	// testdata/shared.so#2 sm_90a b
	// testdata/shared.so#3 sm_100f c
}
