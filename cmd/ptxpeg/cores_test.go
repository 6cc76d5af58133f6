package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/input"
)

// largeModule returns a module that is large enough to be split among the cores. Some of its functions hide the
// header of another, where a split would be wrong, and the statement fault stands in a few.
func largeModule(fault string) string {
	var text strings.Builder
	text.WriteString(".version 8.0\n.target sm_80\n.address_size 64\n")
	for i := range 100 {
		fmt.Fprintf(&text, "// kernel %d\n.entry k%[1]d(.param .u32 n)\n{\n.reg .b32 %%r<9>;\n.reg .pred %%p;\n.loc 1 %[1]d 1\nagain:\n", i)
		text.WriteString(strings.Repeat("add.s32 %r1, %r2, %r3; // why\n", 500+i%7*150))
		if i%9 == 0 {
			text.WriteString("/*\n.entry hidden() { ret; }\n*/\n")
		}
		if i%30 == 29 {
			text.WriteString(fault)
		}
		text.WriteString("setp.lt.s32 %p, %r1, 9;\n@%p bra again;\n}\n")
	}
	return text.String() + ".file 1 \"k.cu\"\n"
}

func TestCoresChangeNoOutput(t *testing.T) {
	commands := [][]string{{"parse", "-q"}, {"check"}, {"fmt"}, {"info"}, {"cfg"}, {"extract", "--kernel", "k70"}}
	for _, fault := range []string{"", "add.sat.sat.s32 %r1, %r2, %r9;\nadd.s32 %r1 %r2;\n"} {
		path := filepath.Join(t.TempDir(), "large.ptx")
		if err := os.WriteFile(path, []byte(largeModule(fault)), 0o666); err != nil {
			t.Fatal(err)
		}
		for _, args := range commands {
			run := func(cores int) []byte {
				command := exec.Command("ptxpeg", append(args, path)...) // TestMain has put it on the PATH
				command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
				output, err := command.CombinedOutput()
				if (err != nil) != (fault != "") {
					t.Fatalf("%v on %d cores: %v\n%.500s", args, cores, err, output)
				}
				return output
			}
			if !bytes.Equal(run(1), run(4)) {
				t.Errorf("%v prints something else on four cores than on one, with the fault %q", args, fault)
			}
		}
	}
}

func TestCFGRefusesToFloodATerminal(t *testing.T) {
	half := &input.Module{Size: 600 << 10}
	if err := refuseToFloodTerminal([]*input.Module{half}); err != nil {
		t.Error(err)
	}
	if err := refuseToFloodTerminal([]*input.Module{half, half}); err == nil || !strings.Contains(err.Error(), "--kernel") {
		t.Errorf("two modules give %v", err)
	}
}
