// Package astutil answers small questions about a tree that several passes ask: which names a node contains, what the
// operands of a call are, and whether a module's header is in order. It also caches what a pass computes for each
// variant of an instruction.
package astutil
