package astutil_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

func TestHeaderOrder(t *testing.T) {
	stmts := map[rune]ast.Stmt{
		'v': &ast.Version{}, 't': &ast.Target{}, 'a': &ast.AddressSize{}, 'f': &ast.Function{}, '?': &ast.Bad{},
	}
	for module, want := range map[string]string{
		"vtaf": "", "vtf": "", "vtta": "", "?ta": "", "v?a": "",
		"":     "must start with `.version`",
		"taf":  "must start with `.version`",
		"vaf":  "must be followed by `.target`",
		"fvt":  "`.version` must come first",
		"vtv":  "`.version` must come first",
		"vft":  "`.target` must come right after",
		"vat":  "`.address_size` must come right after",
		"vtaa": "`.address_size` must come right after",
	} {
		var order astutil.HeaderOrder
		for _, letter := range module {
			order.Add(stmts[letter])
		}
		faults := order.Faults()
		if len(faults) != min(len(want), 1) || want != "" && !strings.Contains(faults[0].Message, want) {
			t.Errorf("%q: want %q, got %v", module, want, faults)
		}
	}
}
