package inline

// context is what the C++ around an asm statement says about it. It comes from counting braces and noting a few
// keywords, so it is wrong where macros hide those.
type context struct {
	function int  // numbers the outermost function bodies of the file from 1; 0 outside any
	onDevice bool // the function is compiled only for the GPU
	inlined  bool // the function may be inlined, since it is neither __global__ nor __noinline__
	inLoop   bool

	// region numbers the stretches of straight-line code. It changes at each brace, "else" and #if directive, so
	// two statements with the same number are always compiled together.
	region int
}

// contextTracker follows the context from token to token.
type contextTracker struct {
	blocks    []context // for each open brace
	head      head      // of the declaration or statement under way
	functions int
	region    int
}

// head is what has been seen of a declaration or a statement before its body.
type head struct {
	device, host, notInlined bool
	loop, hasParentheses     bool
	depth                    int // of parentheses
}

// current returns the context of a statement that starts at the last token.
func (t *contextTracker) current() context {
	var c context
	if len(t.blocks) > 0 {
		c = t.blocks[len(t.blocks)-1]
	}
	c.inLoop = c.inLoop || t.head.loop
	c.region = t.region
	return c
}

// advance updates the context for the next token.
func (t *contextTracker) advance(kind tokenKind, spelling string) {
	if kind == directiveIf || kind == directiveElse || kind == directiveEndif {
		t.region++
	}
	switch h := &t.head; spelling {
	case "__global__":
		h.device, h.notInlined = true, true
	case "__device__":
		h.device = true
	case "__host__":
		h.host = true
	case "__noinline__":
		h.notInlined = true
	case "else":
		t.region++
	case "for", "while", "do":
		h.loop = true
	case "(":
		h.depth++
		h.hasParentheses = true
	case ")":
		h.depth--
	case "{":
		t.open()
		t.startRegion()
	case "}":
		t.blocks = t.blocks[:max(0, len(t.blocks)-1)]
		t.startRegion()
	case ";":
		if h.depth <= 0 { // it is not one of the two in "for (;;)"
			t.head = head{}
		}
	case "\n": // a line end is a token only after a #define
		t.startRegion()
	}
}

// startRegion is called after a token that ends both a statement and a stretch of straight-line code.
func (t *contextTracker) startRegion() {
	t.head = head{}
	t.region++
}

// open enters the block that starts at a "{".
func (t *contextTracker) open() {
	c := t.current()
	c.onDevice = (c.onDevice || t.head.device) && !t.head.host
	if c.function == 0 && t.head.hasParentheses {
		t.functions++
		c.function = t.functions
		c.inlined = !t.head.notInlined
	}
	t.blocks = append(t.blocks, c)
}
