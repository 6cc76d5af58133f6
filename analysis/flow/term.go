package flow

import "slices"

// term is an expression tree over a thread's indices and its block's size. The nil term is 0. Only a [Sample] evaluates
// a term; everything else uses the summaries in its fields.
type term struct {
	op    operator
	typ   integer // the type in which op is computed
	depth uint8
	args  [3]argument // in a leaf, the first offset is the axis

	// id is a fingerprint of the term. Like the rest of a Value, it is linear, so the id of a sum is the sum of the ids.
	// varying is the fingerprint of just the summands that differ between threads.
	id, varying uint64

	interval interval
	zeros    uint8 // every value is a multiple of 1<<zeros
	spread   spreadLevel
	affine   bool // the term is the sum of the thread's indices times strides
	strides  [3]int64
}

// argument is an operand of a term: another term plus a constant.
type argument struct {
	term   *term
	offset int64
}

// maxDepth keeps the work for a term small. Real index arithmetic is a fraction as deep.
const maxDepth = 64

// The following methods also take the nil term.

func (t *term) fingerprint() uint64 {
	if t == nil {
		return 0
	}
	return t.id
}

func (t *term) varyingFingerprint() uint64 {
	if t == nil {
		return 0
	}
	return t.varying
}

func (t *term) lowZeros() uint8 {
	if t == nil {
		return 64
	}
	return t.zeros
}

func (t *term) level() spreadLevel {
	if t == nil {
		return perCTA
	}
	return t.spread
}

// isTooDeep reports whether any of the values has a term that must not grow any deeper.
func isTooDeep(values ...Value) bool {
	return slices.ContainsFunc(values, func(v Value) bool { return v.thread != nil && v.thread.depth >= maxDepth })
}

// leaf returns the term for the lane, or for one axis of the thread's index or the block's size.
func leaf(op operator, axis int, values interval) *term {
	t := &term{op: op, id: hash(uint64(op), uint64(axis)) | 1, interval: values}
	t.args[0].offset = int64(axis)
	if op != opBlockSize {
		t.varying = t.id
		t.spread = perThread
	}
	if op == opThreadIndex {
		t.affine = true
		t.strides[axis] = 1
	}
	return t
}

func sum(a, b *term) *term {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	case a.id+b.id == 0:
		return nil
	}
	t := &term{
		op: opSum, depth: max(a.depth, b.depth) + 1, args: [3]argument{{term: a}, {term: b}},
		id: a.id + b.id, varying: a.varying + b.varying,
		interval: a.interval.plus(b.interval), zeros: min(a.zeros, b.zeros), affine: a.affine && b.affine,
	}
	if t.varying != 0 {
		t.spread = max(a.spread, b.spread)
	}
	for axis := range t.strides {
		t.strides[axis] = a.strides[axis] + b.strides[axis]
	}
	return t
}

// scaled returns a term times a constant. The caller must have checked [keepsFingerprint].
func scaled(a *term, factor int64) *term {
	if a == nil {
		return nil
	}
	t := &term{
		op: opScale, depth: a.depth + 1, args: [3]argument{{term: a}, {offset: factor}},
		id: a.id * uint64(factor), varying: a.varying * uint64(factor),
		interval: a.interval.times(factor), zeros: min(a.zeros+lowZeros(factor), 64), spread: a.spread, affine: a.affine,
	}
	for axis := range t.strides {
		t.strides[axis] = a.strides[axis] * factor
	}
	return t
}

// keepsFingerprint reports whether a fingerprint stays distinctive when it is multiplied. An even factor shifts bits
// out at the top, and at least 40 must remain.
func keepsFingerprint(id uint64, factor int64) bool {
	return id == 0 || lowZeros(int64(id))+lowZeros(factor) <= 24
}

// symbolic applies an operator to known values without evaluating it, by building a term of the given width.
func symbolic(op operator, t integer, width uint8, args ...Value) Value {
	result := &term{op: op, typ: t, id: operatorID(op, t)}
	for i, arg := range args {
		result.args[i] = argument{arg.thread, arg.offset}
		result.id = hash(result.id, arg.fingerprint())
		if arg.thread != nil {
			result.depth = max(result.depth, arg.thread.depth+1)
			result.spread = max(result.spread, arg.thread.spread)
		}
	}
	result.id |= 1
	if result.spread != perCTA {
		result.varying = result.id
	}
	result.interval, result.zeros = resultInterval(op, t, args[0], args[min(1, len(args)-1)])
	return knownValue(result, 0, width)
}
