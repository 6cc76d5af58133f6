package astjson

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Schema returns a JSON Schema, of draft 2020-12, for all that [Encode] and [EncodeResolved] write.
// The file schema_gen.json of this package holds the same.
func Schema() []byte {
	definitions := map[string]*schema{
		position:    {Description: "[line, column], both from 1", Type: "array", Items: ofType("integer"), MinItems: 2, MaxItems: 2},
		wideInteger: {Description: "a string of digits if beyond ±(2^53-1)", AnyOf: []*schema{ofType("integer"), {Type: "string", Pattern: "^-?[0-9]+$"}}},

		resolvedInstruction: instructionRecord().schema,
		resolvedExpression:  expressionRecord().schema,

		"Stmt": anyKindOf[ast.Stmt](),
		"Expr": anyKindOf[ast.Expr](),
	}
	for kind, construct := range newNode {
		definitions[kind] = kindSchema(construct())
	}
	root := reference("Module")
	root.Dialect = "https://json-schema.org/draft/2020-12/schema"
	root.Title = "The syntax tree of a PTX module"
	root.Definitions = definitions
	text, _ := json.MarshalIndent(root, "", " ") // it holds only strings, numbers and booleans
	return append(text, '\n')
}

// The names of the definitions that are not kinds of node.
const (
	position            = "Position"
	wideInteger         = "WideInteger"
	resolvedInstruction = "ResolvedInstruction"
	resolvedExpression  = "ResolvedExpression"
)

// schema has those keywords of JSON Schema that the format needs.
type schema struct {
	Dialect     string `json:"$schema,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Reference   string `json:"$ref,omitempty"`

	Type    string   `json:"type,omitempty"`
	Const   any      `json:"const,omitempty"`
	Enum    []string `json:"enum,omitempty"`
	Pattern string   `json:"pattern,omitempty"`

	Items    *schema `json:"items,omitempty"`
	MinItems int     `json:"minItems,omitempty"`
	MaxItems int     `json:"maxItems,omitempty"`

	Properties           map[string]*schema `json:"properties,omitempty"`
	Required             []string           `json:"required,omitempty"`
	AdditionalProperties *bool              `json:"additionalProperties,omitempty"`

	AllOf []*schema `json:"allOf,omitempty"`
	AnyOf []*schema `json:"anyOf,omitempty"`
	If    *schema   `json:"if,omitempty"`
	Then  *schema   `json:"then,omitempty"`

	Definitions map[string]*schema `json:"$defs,omitempty"`
}

func ofType(name string) *schema    { return &schema{Type: name} }
func arrayOf(item *schema) *schema  { return &schema{Type: "array", Items: item} }
func reference(name string) *schema { return &schema{Reference: "#/$defs/" + name} }

// closedObject returns the schema of an object that has no members but those that will be declared.
func closedObject() *schema { return &schema{Type: "object", AdditionalProperties: new(false)} }

// declare adds a member to the schema of an object.
func (s *schema) declare(key string, value *schema, p presence) {
	if s.Properties == nil {
		s.Properties = map[string]*schema{}
	}
	s.Properties[key] = value
	if p == always {
		s.Required = append(s.Required, key)
	}
}

// nodeSchema refers to the definition for a field of type T, which is a pointer to a node, [ast.Stmt] or [ast.Expr].
func nodeSchema[T ast.Node]() *schema {
	t := reflect.TypeFor[T]()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return reference(t.Name())
}

// kindSchema returns the definition of the kind that an empty node has.
func kindSchema(node ast.Node) *schema {
	s := closedObject()
	describe(&fields{schema: s}, node)
	s.declare("pos", reference(position), optional)
	if _, ok := node.(ast.Stmt); ok {
		s.declare("end", reference(position), optional)
	}
	switch node.(type) {
	case *ast.Module:
		s.declare("format", &schema{Const: formatName}, always)
		s.declare("version", &schema{Const: Version}, always)
		s.declare("source", ofType("string"), optional)
	case *ast.Instruction:
		s.declare(resolvedKey, reference(resolvedInstruction), optional)
	case ast.Expr:
		s.declare("slot", ofType("string"), optional)
		s.declare(resolvedKey, reference(resolvedExpression), optional)
	}
	return s
}

// anyKindOf returns the definition of a node of any kind that implements T. It selects the kind with "if". With
// "oneOf", a validator would try each kind on the whole subtree, in time that is exponential in its depth.
func anyKindOf[T ast.Node]() *schema {
	s, kinds := ofType("object"), &schema{}
	for _, kind := range slices.Sorted(maps.Keys(newNode)) {
		if _, ok := newNode[kind]().(T); ok {
			kinds.Enum = append(kinds.Enum, kind)
			isKind := &schema{}
			isKind.declare("kind", &schema{Const: kind}, always)
			s.AllOf = append(s.AllOf, &schema{If: isKind, Then: reference(kind)})
		}
	}
	s.declare("kind", kinds, always)
	return s
}
