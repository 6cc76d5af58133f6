package flow

const warpSize = 32

// Sample is one block of threads, of a size that the caller picks. It evaluates values for each of those threads, and
// caches their common subexpressions. It may serve many functions, but only one goroutine.
type Sample struct {
	size   [3]int
	tables map[uint64][]int64 // by the term's id
}

// maxCells bounds the memory of a Sample, which empties its cache when that holds more numbers.
const maxCells = 1 << 18

// NewSample returns a block of x by y by z threads.
func NewSample(x, y, z int) *Sample {
	return &Sample{size: [3]int{max(x, 1), max(y, 1), max(z, 1)}, tables: map[uint64][]int64{}}
}

// Column holds the known part of a [Value] for each thread of a [Sample]. The known part excludes the variable's
// address and the unknown rest.
type Column struct {
	table  []int64
	offset int64
	bits   uint8
}

// Column evaluates the known part of v in each thread.
func (s *Sample) Column(v Value) Column { return Column{s.table(v.thread), v.offset, v.bits} }

// At returns the known part in one thread, sign-extended. Threads are numbered from 0, with x running fastest.
func (c Column) At(thread int) int64 { return signExtend(c.table[thread]+c.offset, c.bits) }

// table returns the value of a term in each thread.
func (s *Sample) table(t *term) []int64 {
	if table := s.tables[t.fingerprint()]; table != nil {
		return table
	}
	table := make([]int64, s.size[0]*s.size[1]*s.size[2])
	if t != nil {
		s.fill(table, t)
	}
	if len(s.tables)*len(table) > max(maxCells, 4*maxDepth*len(table)) {
		clear(s.tables)
	}
	s.tables[t.fingerprint()] = table
	return table
}

// fill computes the table of a term from those of its arguments.
func (s *Sample) fill(table []int64, t *term) {
	a, aOffset := t.args[0].term, t.args[0].offset
	switch t.op {
	case opSum:
		b := s.table(t.args[1].term)
		for i, n := range s.table(a) {
			table[i] = n + b[i]
		}
	case opScale:
		for i, n := range s.table(a) {
			table[i] = n * t.args[1].offset
		}
	case opThreadIndex, opBlockSize, opLane:
		for i := range table {
			table[i] = s.leaf(t.op, int(aOffset), i)
		}
	case opExtend:
		for i, n := range s.table(a) {
			table[i] = extend(t.typ, n+aOffset)
		}
	default:
		b, c := s.table(t.args[1].term), s.table(t.args[2].term)
		for i, n := range s.table(a) {
			result := fold(t.op, t.typ, n+aOffset, b[i]+t.args[1].offset, c[i]+t.args[2].offset)
			table[i] = signExtend(result, t.typ.Bits)
		}
	}
}

func (s *Sample) leaf(op operator, axis, thread int) int64 {
	switch op {
	case opThreadIndex:
		return int64([...]int{thread % s.size[0], thread / s.size[0] % s.size[1], thread / s.size[0] / s.size[1]}[axis])
	case opBlockSize:
		return int64(s.size[axis])
	}
	return int64(thread % warpSize)
}
