package ast

// traversal is the state of one walk over a tree. Exactly one of read and edit is set.
type traversal struct {
	read func(Node)
	edit func(*Cursor)

	cursors []*Cursor // one for each level, kept for reuse
	depth   int
	copies  bool // lists are copied before they are edited
	stopped bool
	err     error
}

// one visits a field that holds a single node.
func one[T Node](v *traversal, field *T) {
	switch n := Unwrap(*field); {
	case n == nil || v.stopped:
	case v.read != nil:
		v.read(n)
	default:
		editOne(v, field, n)
	}
}

// many visits a field that holds a list of nodes.
func many[T Node](v *traversal, field *[]T) {
	if v.read == nil {
		editMany(v, field)
		return
	}
	for _, item := range *field {
		if v.stopped {
			return
		}
		if n := Unwrap(item); n != nil {
			v.read(n)
		}
	}
}

// children passes each field of n that holds nodes to v, in source order.
func (v *traversal) children(n Node) {
	switch n := n.(type) {
	case *Module:
		many(v, &n.Stmts)
	case *Target:
		many(v, &n.Names)
	case *Pragma:
		many(v, &n.Strings)
	case *Alias:
		one(v, &n.Name)
		one(v, &n.Aliasee)
	case *BranchTargets:
		one(v, &n.Label)
		many(v, &n.Targets)
	case *CallTargets:
		one(v, &n.Label)
		many(v, &n.Targets)
	case *CallPrototype:
		one(v, &n.Label)
		one(v, &n.Results)
		one(v, &n.Params)
		many(v, &n.Directives)
	case *File:
		one(v, &n.Dir)
		one(v, &n.Name)
		one(v, &n.Timestamp)
		one(v, &n.Size)
	case *Loc:
		one(v, &n.Inlined)
	case *Inlined:
		one(v, &n.Function)
	case *Section:
		one(v, &n.Name)
		one(v, &n.Body)
	case *Data:
		many(v, &n.Values)
	case *Dwarf:
		many(v, &n.Args)
	case *SourceSection:
		one(v, &n.Body)
	case *CodeBlock:
		one(v, &n.Language)
	case *MetadataSection:
		one(v, &n.Body)
	case *Metadata:
		many(v, &n.Values)
	case *MetadataNumber:
		one(v, &n.Value)
	case *MetadataLabel:
		one(v, &n.Name)
	case *Flag:
		many(v, &n.Args)
	case *Declaration:
		many(v, &n.Flags)
		many(v, &n.Attributes)
		one(v, &n.Align)
		one(v, &n.Pointee)
		many(v, &n.Variables)
	case *Variable:
		one(v, &n.Name)
		one(v, &n.Count)
		many(v, &n.Dims)
		one(v, &n.Init)
	case *Dim:
		one(v, &n.Size)
	case *Attribute:
		many(v, &n.Args)
	case *Pointee:
		one(v, &n.Align)
	case *Function:
		many(v, &n.Attributes)
		one(v, &n.Results)
		one(v, &n.Name)
		one(v, &n.Params)
		many(v, &n.Directives)
		one(v, &n.Body)
	case *ParamList:
		many(v, &n.Decls)
	case *Directive:
		many(v, &n.Args)
	case *Block:
		many(v, &n.Stmts)
	case *Label:
		one(v, &n.Name)
	case *Instruction:
		one(v, &n.Guard)
		many(v, &n.Operands)
	case *Guard:
		one(v, &n.Pred)
	case *Selector:
		one(v, &n.X)
	case *Offset:
		one(v, &n.Base)
		one(v, &n.By)
	case *Address:
		one(v, &n.Base)
		one(v, &n.Offset)
	case *Element:
		one(v, &n.Array)
		one(v, &n.Index)
	case *Coords:
		one(v, &n.Handle)
		many(v, &n.Extra)
		one(v, &n.At)
	case *Vector:
		many(v, &n.Elems)
	case *Paired:
		one(v, &n.X)
	case *List:
		many(v, &n.Elems)
	case *Family:
		one(v, &n.Name)
		one(v, &n.Count)
	case *Unary:
		one(v, &n.X)
	case *Binary:
		one(v, &n.X)
		one(v, &n.Y)
	case *Conditional:
		one(v, &n.Cond)
		one(v, &n.Then)
		one(v, &n.Else)
	case *Cast:
		one(v, &n.X)
	case *Paren:
		one(v, &n.X)
	case *InitList:
		many(v, &n.Elems)
	case *Field:
		one(v, &n.Name)
		one(v, &n.Value)
	case *Generic:
		one(v, &n.X)
	case *Mask:
		one(v, &n.Mask)
		one(v, &n.X)
	}
}
