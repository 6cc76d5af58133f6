package astjson

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/isa"
)

func TestSchemaFileIsCurrent(t *testing.T) {
	if file, err := os.ReadFile("schema_gen.json"); err != nil || !bytes.Equal(file, Schema()) {
		t.Errorf("schema_gen.json is out of date: run make generate (%v)", err)
	}
}

// Reflection finds the facts that package isa adds, unless they are unexported or of a type that JSON lacks.
func TestEveryFactCanBeWritten(t *testing.T) {
	const writtenAsReaches = "within"
	for _, facts := range []reflect.Type{reflect.TypeFor[isa.Effects](), reflect.TypeFor[isa.Access]()} {
		for field := range facts.Fields() {
			if !field.IsExported() && field.Name != writtenAsReaches {
				t.Errorf("%s.%s is unexported, so resolved.go must write what it stands for", facts, field.Name)
			}
			if reflect.DeepEqual(codecOf(field.Type).schema, &schema{}) {
				t.Errorf("%s.%s has a type that codecOf does not know", facts, field.Name)
			}
		}
	}
}

func TestManualHasEveryResolvedMember(t *testing.T) {
	manual, err := os.ReadFile("../docs/json.md")
	if err != nil {
		t.Fatal(err)
	}
	var visit func(*schema)
	visit = func(s *schema) {
		if s.Items != nil {
			visit(s.Items)
		}
		for name, member := range s.Properties {
			if !bytes.Contains(manual, []byte("`"+name+"`")) {
				t.Errorf("docs/json.md does not describe the member %s", name)
			}
			visit(member)
		}
	}
	visit(instructionRecord().schema)
	visit(expressionRecord().schema)
}

func TestResolvedMembersAreSkipped(t *testing.T) {
	read := func(resolved string) *Error {
		d := newDecoder(strings.NewReader(`{"kind":"Sink","resolved":` + resolved + `}`))
		d.depth = 1 // below the root
		d.node()
		return d.err
	}
	if err := read(`{"kind":"Unknown","later":[{"a":[null,"b"]},1.5],"empty":{}}`); err != nil {
		t.Error(err)
	}
	for _, bad := range []string{`{"a":}`, `[1,]`, strings.Repeat("[", maxDepth+1) + strings.Repeat("]", maxDepth+1)} {
		if read(bad) == nil {
			t.Errorf("%.20s is taken", bad)
		}
	}
}
